values:
  sample: {things: [blood sample, control tube, first vial, cell culture, stock solution, blue flask, enzyme mix, unknown sample, second beaker, serum]}
  liquid: {things: [buffer, saline, distilled water, ethanol, growth medium, weak acid, solvent, sodium hydroxide]}
  heat: {units: [degrees, degrees celsius], range: [30, 95]}
  cold: {units: [degrees, degrees celsius], range: [1, 20]}
  time: {units: [seconds, minutes], range: [2, 60]}
  rpm: {units: [rpm, revolutions per minute], range: [200, 9000]}
  volume: {units: [millilitres, microlitres, ml], range: [1, 250]}
  count: {units: [], range: [2, 10]}
  vigour: {choices: {gentle: [gentle, light, soft], vigorous: [vigorous, hard, strong]}}
  note: {texts: [the mixture turned blue, batch four is cloudy, we need more tips, no growth after two days, the seal was cracked, repeat this tomorrow, crystals are forming, the yield was low]}
skills:
  heat:
    about: Warm a sample up
    args: {sample: sample, "temperature?": heat, "duration?": time}
    say:
      - "(heat|warm) {sample} [up]"
      - "(heat|warm) {sample} to {temperature} for {duration}"
      - "raise the temperature of {sample} to {temperature}"
      - "get {sample} up to {temperature}"
      - "spend {duration} warming {sample}"
      - "make {sample} (hotter|warmer)"
  cool:
    about: Cool a sample down
    args: {sample: sample, "temperature?": cold, "duration?": time}
    say:
      - "(cool|chill) {sample} [down]"
      - "(cool|chill) {sample} to {temperature} for {duration}"
      - "lower the temperature of {sample} to {temperature}"
      - "get {sample} down to {temperature}"
      - "spend {duration} refrigerating {sample}"
      - "make {sample} (colder|cooler)"
  centrifuge:
    about: Spin a sample in the centrifuge
    args: {sample: sample, "speed?": rpm, "duration?": time, "temperature?": cold}
    say:
      - "centrifuge {sample}"
      - "spin {sample} [down] at {speed} for {duration}"
      - "pellet {sample} for {duration} at {temperature}"
      - "do a spin of {duration} on {sample} at {speed} and {temperature}"
      - "use {speed} to spin down {sample}"
      - "separate {sample} by spinning it"
  dilute:
    about: Make a sample weaker
    args: {sample: sample, "diluent?": liquid, "volume?": volume}
    say:
      - "dilute {sample}"
      - "(thin|cut) {sample} with {diluent}"
      - "water {sample} down by {volume}"
      - "use {volume} of {diluent} to weaken {sample}"
      - "make {sample} less concentrated"
      - "use {diluent} to dilute {sample}"
  concentrate:
    about: Make a sample stronger
    args: {sample: sample, "volume?": volume}
    say:
      - "concentrate {sample}"
      - "(reduce|evaporate) {sample} [down] to {volume}"
      - "make {sample} (stronger|less dilute)"
      - "drive the excess solvent off {sample}"
      - "leave just {volume} of {sample} by evaporation"
      - "(thicken|condense) {sample}"
  shake:
    about: Agitate a sample to mix it
    args: {sample: sample, "strength?": vigour, "duration?": time}
    say:
      - "(shake|agitate) {sample}"
      - "vortex {sample} for {duration}"
      - "do a {strength} mix of {sample}"
      - "swirl {sample} with a {strength} motion for {duration}"
      - "spend {duration} mixing {sample}"
      - "use a {strength} setting to jiggle {sample}"
  calibrate:
    about: Calibrate one sample's reading against another
    args: {subject: sample, reference: sample}
    say:
      - "(calibrate|normalise) {subject} against {reference}"
      - "use {reference} as the (baseline|standard) for {subject}"
      - "express the reading of {subject} relative to {reference}"
      - "let {reference} be the reference for {subject}"
      - "correct {subject} using {reference} as the blank"
      - "take {reference} as the yardstick for {subject}"
  start_run:
    about: Begin the assay run
    args: {"cycles?": count}
    say:
      - "(start|begin) the (run|assay)"
      - "kick off the experiment"
      - "launch the protocol with {cycles} cycles"
      - "get the assay (going|under way)"
      - "run {cycles} (rounds|cycles) of the assay"
      - "commence the experiment"
  end_run:
    about: Finish the assay run
    args: {}
    say:
      - "(end|finish) the (run|assay)"
      - "wrap up the experiment"
      - "(conclude|terminate) the protocol"
      - "call it a day on this assay"
      - "wind the experiment down"
      - "don't run any more cycles"
  log_note:
    about: Write a note in the lab book
    args: {note: note}
    say:
      - "(log|note) [that] {note}"
      - "write {note} in the (lab book|notebook)"
      - "jot down {note}"
      - "make an entry saying {note}"
      - "record [the observation] that {note}"
      - "add a remark that {note}"
  sterilise:
    about: Sterilise the tools
    args: {"duration?": time}
    say:
      - "(sterilise|sterilize) (the|your) tools"
      - "autoclave the instruments for {duration}"
      - "(disinfect|decontaminate) the equipment"
      - "kill the germs on your tools"
      - "spend {duration} sanitising the glassware"
      - "make the instruments sterile"
