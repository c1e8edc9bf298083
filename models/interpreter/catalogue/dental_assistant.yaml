values:
  tool: {things: [mouth mirror, probe, scaler, forceps, burnisher, matrix band, elevator, handpiece, curette, impression tray]}
  tooth: {things: [molar, canine, incisor, wisdom tooth, premolar, crown, tooth 14, tooth 36, implant, bridge]}
  angle: {units: [degrees], range: [5, 45]}
  time: {units: [seconds], range: [5, 60]}
  count: {units: [], range: [2, 6]}
  material: {choices: {alginate: [alginate, impression paste], amalgam: [amalgam, silver filling], cement: [cement, luting agent]}}
  body: {choices: {runny: [runny, thin, loose], stiff: [stiff, thick, firm]}}
  shade: {choices: {white: [white, bright white], ivory: [ivory, cream], pink: [pink, gum coloured]}}
  glare: {choices: {brighter: [brighter, stronger, more intense], dimmer: [dimmer, softer, weaker]}}
skills:
  recline_chair:
    about: Tip the patient's chair backwards
    args: {"by?": angle}
    say:
      - "recline the chair"
      - "recline the patient by {by}"
      - "tilt the chair back {by}"
      - "tip the chair backwards"
      - "lay her (down|back) for me"
      - "drop the backrest {by}"
      - "get him lying flatter"
      - "ease the patient {by} closer to horizontal"
      - "make the seat less upright so i can see in"
      - "~he's sitting up too much, take him back {by}"
      - "~i need her further back in the chair"
      - "~down she goes, another {by}"
  raise_chair:
    about: Bring the patient's chair towards upright
    args: {"by?": angle}
    say:
      - "raise the chair"
      - "raise the backrest by {by}"
      - "tilt the chair up {by}"
      - "bring the chair upright"
      - "sit her up so she can spit"
      - "prop him {by} higher"
      - "get the patient off his back"
      - "lift the back of the seat {by}"
      - "take {by} off the recline"
      - "~she's too far back, come forward {by}"
      - "~time he was sitting up again"
      - "~i want her less flat"
  pass_instrument:
    about: Hand an instrument to the dentist
    args: {instrument: tool}
    say:
      - "pass {instrument}"
      - "hand me {instrument}"
      - "give {instrument} to the dentist"
      - "pass me {instrument} from the tray"
      - "put {instrument} in my palm"
      - "let me have {instrument}"
      - "hold out {instrument} where i can grab it"
      - "reach {instrument} over to me"
      - "slip me {instrument} while i hold the cheek"
      - "~i'll have {instrument} next"
      - "~{instrument} over here, please"
      - "~i'm ready for {instrument} now"
  sterilise:
    about: Put an instrument through the autoclave
    args: {instrument: tool}
    say:
      - "sterilise {instrument}"
      - "autoclave {instrument}"
      - "put {instrument} in the steriliser"
      - "run {instrument} through the autoclave"
      - "get {instrument} germ free"
      - "kill whatever is living on {instrument}"
      - "give {instrument} a steam cycle"
      - "send {instrument} through decon"
      - "decontaminate {instrument} before the next patient"
      - "~{instrument} hit the floor, so disinfect it"
      - "~i need {instrument} made sterile"
      - "~into the autoclave with {instrument}"
  rinse_tooth:
    about: Spray water on a tooth
    args: {tooth: tooth, "duration?": time}
    say:
      - "rinse {tooth}"
      - "rinse {tooth} for {duration}"
      - "spray water on {tooth}"
      - "wash {tooth} for {duration}"
      - "give {tooth} a squirt"
      - "flush the etch off {tooth}"
      - "spend {duration} irrigating {tooth}"
      - "hose down {tooth}"
      - "get {tooth} good and wet"
      - "~{tooth} is too dry, wet it for {duration}"
      - "~water on {tooth}, please"
      - "~i'd like {duration} of spray on {tooth}"
  dry_tooth:
    about: Blow air on a tooth to dry it
    args: {tooth: tooth, "duration?": time}
    say:
      - "dry {tooth}"
      - "dry {tooth} for {duration}"
      - "blow air on {tooth}"
      - "air dry {tooth} for {duration}"
      - "give {tooth} a puff"
      - "chase the water off {tooth}"
      - "aim {duration} of air at {tooth}"
      - "get the moisture off {tooth} so it bonds"
      - "leave {tooth} bone dry"
      - "~{tooth} is still wet, blow on it for {duration}"
      - "~air on {tooth}, please"
      - "~i need {tooth} less damp"
  suction:
    about: Suck fluid out of the mouth
    args: {}
    say:
      - "suction the mouth"
      - "use the suction"
      - "suck out the fluid"
      - "aspirate [the mouth]"
      - "hoover up that saliva"
      - "get the ejector in there"
      - "drain what's pooling under the tongue"
      - "vacuum around the back of his throat"
      - "clear the spit away"
      - "~she's about to gag, get that water out"
      - "~i need some suction here"
      - "~that puddle in his cheek has to go"
  adjust_lamp:
    about: Make the examination lamp brighter or dimmer
    args: {change: glare}
    say:
      - "make the lamp {change}"
      - "turn the light {change}"
      - "adjust the lamp to be {change}"
      - "set the exam light {change}"
      - "crank the lamp up{change=brighter}"
      - "take the glare down a notch{change=dimmer}"
      - "throw more light in here{change=brighter}"
      - "go {change} with the overhead"
      - "tone down the beam{change=dimmer}"
      - "~it's too dim, boost the lamp{change=brighter}"
      - "~the light is too bright, ease it off{change=dimmer}"
      - "~i'd like the beam a bit {change}"
  mix_material:
    about: Mix a batch of dental material
    args: {material: material, "consistency?": body, "shade?": shade, "scoops?": count}
    say:
      - "mix [some] {material}"
      - "mix {scoops} scoops of {material}"
      - "mix {material} in {shade}, {consistency}"
      - "prepare a {consistency} batch of {material}"
      - "knock up some {material}"
      - "whip up {shade} {material}, {scoops} scoops, and keep it {consistency}"
      - "get some {material} on the go"
      - "spatulate {material} so that it pours{consistency=runny}"
      - "stir together {scoops} measures of {consistency} {material} in {shade}"
      - "~i need a fresh batch of {material}"
      - "~let's have {material} made up so it won't slump{consistency=stiff}"
      - "~{shade} {material} needs making up"
  change_bib:
    about: Put a clean bib on the patient
    args: {}
    say:
      - "change the bib"
      - "put a clean bib on the patient"
      - "replace the bib"
      - "fit a new bib"
      - "swap that soggy napkin on his chest"
      - "clip a fresh one round her neck"
      - "bib him up"
      - "get a dry cover over her blouse"
      - "switch out the paper apron"
      - "~she needs a new bib"
      - "~that bib is soaked, get him another"
      - "~time for a fresh chest napkin"
remarks:
  - "i sterilised the probes this morning"
  - "the hygienist will rinse that later"
  - "don't recline the chair yet"
  - "no need to change the bib"
  - "that was a lovely smooth mix"
  - "a dry tooth bonds better"
  - "most children hate the suction"
  - "apparently the lamp next door is brighter"
  - "the last nurse always passed the wrong mirror"
  - "if we had two autoclaves life would be easy"
  - "he sat up by himself last time"
  - "alginate sets faster in summer"
  - "you're very quick with the forceps"
  - "don't blow air on that molar"
lacks:
  - "pull the wisdom tooth"
  - "sharpen the scaler"
  - "x-ray the molar"
  - "swivel the chair to the left"
  - "numb the lower jaw"
  - "polish the crown"
  - "replace the bulb in the lamp"
  - "order more alginate"
  - "floss between the incisors"
  - "pass on a message to reception"
