values:
  crop: {things: [tomatoes, cucumbers, seedlings, peppers, basil, bench 4, orchids, lettuces, aubergines, bay c]}
  volume: {units: [litres, gallons], range: [1, 60]}
  percent: {units: [percent], range: [35, 95]}
  change: {units: [percent, points], range: [2, 25]}
  way: {choices: {up: [up, higher], down: [down, lower]}}
  count: {units: [], range: [2, 30]}
  seed: {choices: {kale: [kale, borecole], rocket: [rocket, arugula], coriander: [coriander, cilantro], courgette: [courgette, zucchini]}}
  medium: {choices: {compost: [compost, potting soil], coir: [coir, coconut fibre], rockwool: [rockwool, stone wool]}}
  depth: {choices: {shallow: [shallow, near the surface], deep: [deep, well down]}}
  hours: {units: [hours], range: [2, 16]}
skills:
  irrigate:
    about: Water a crop at the roots
    args: {crop: crop, "volume?": volume}
    say:
      - "irrigate {crop}"
      - "water {crop}"
      - "give {crop} {volume} of water"
      - "water {crop} with {volume}"
      - "run the drippers on {crop}"
      - "soak the roots of {crop}"
      - "put {volume} through the line to {crop}"
      - "get the soil wet under {crop}"
      - "pour {volume} round the base of {crop}"
      - "~{crop} could use a good drench"
      - "~{volume} for {crop}, it's bone dry there"
      - "~i want {crop} watered before noon"
  mist:
    about: Spray a fine fog over the leaves
    args: {crop: crop}
    say:
      - "mist {crop}"
      - "spray a fine mist on {crop}"
      - "fog {crop}"
      - "mist the leaves of {crop}"
      - "spritz {crop}"
      - "dampen just the foliage on {crop}"
      - "put a bit of dew on {crop}"
      - "puff the atomiser over {crop}"
      - "freshen {crop} with a light haze"
      - "~{crop} could do with a spritz"
      - "~only a fine spray for {crop}, not a soaking"
      - "~i'd like the foggers on over {crop}"
  extend_shade:
    about: Draw the shade screen across the roof
    args: {}
    say:
      - "extend the shade"
      - "draw the shade screen across"
      - "close the shade cloth"
      - "put the shading on"
      - "block some of that sun"
      - "pull the blinds over before things scorch"
      - "get the plants out of the glare"
      - "roll the cloth out overhead"
      - "cover the roof glass"
      - "~it's too sunny in here, screen it off"
      - "~we need shade now"
      - "~time for the screen to go across"
  retract_shade:
    about: Pull the shade screen back
    args: {}
    say:
      - "retract the shade"
      - "pull the shade screen back"
      - "open the shade cloth"
      - "take the shading off"
      - "let the sun in"
      - "stow the blinds, it's clouded over"
      - "wind the cloth away"
      - "give the plants full daylight"
      - "uncover the roof glass"
      - "~there's too much shade, get rid of it"
      - "~the screen can go back now"
      - "~i want to see the sky again"
  lamps_on:
    about: Switch the grow lamps on
    args: {"duration?": hours}
    say:
      - "switch the lamps on"
      - "turn on the grow lights"
      - "turn the lamps on for {duration}"
      - "run the grow lamps for {duration}"
      - "fire up the leds"
      - "stretch the day by {duration} with the sodiums"
      - "light the place up"
      - "get those bulbs glowing"
      - "power the top lighting for {duration}"
      - "~the lamps are off and i need them lit"
      - "~{duration} of artificial light, please"
      - "~it's dark already, let's have the leds"
  lamps_off:
    about: Switch the grow lamps off
    args: {}
    say:
      - "switch the lamps off"
      - "turn off the grow lights"
      - "put the lamps out"
      - "shut off the grow lamps"
      - "kill the leds"
      - "give the plants their darkness"
      - "cut the power to the top lighting"
      - "douse the sodiums to save money"
      - "make it night in here"
      - "~those lamps have been on long enough"
      - "~lights out"
      - "~i want the bulbs dark now"
  set_humidity:
    about: Set the air humidity to a level
    args: {level: percent}
    say:
      - "set the humidity to {level}"
      - "make the humidity {level}"
      - "keep humidity at {level}"
      - "bring the humidity to {level}"
      - "aim for {level} moisture in the air"
      - "dry the air down to {level}"
      - "take the rh up to {level}"
      - "have the hygrometer read {level}"
      - "dial in {level} for the cuttings"
      - "~{level} humidity from here on"
      - "~the air should sit at {level}"
      - "~i'd like {level} rh overnight"
  shift_humidity:
    about: Move the humidity up or down by an amount
    args: {direction: way, amount: change}
    say:
      - "shift the humidity {direction} by {amount}"
      - "move the humidity {amount} {direction}"
      - "raise the humidity by {amount}{direction=up}"
      - "reduce the humidity by {amount}{direction=down}"
      - "make the air {amount} drier{direction=down}"
      - "add {amount} to the rh{direction=up}"
      - "nudge the moisture {direction} {amount}"
      - "knock {amount} off the rh, i've seen mould{direction=down}"
      - "get it {amount} less dry in here{direction=up}"
      - "~it's too humid, lose {amount}{direction=down}"
      - "~i want it {amount} muggier{direction=up}"
      - "~the rh needs to go {direction} by {amount}"
  sow_trays:
    about: Sow seed into trays
    args: {variety: seed, "trays?": count, "medium?": medium, "depth?": depth}
    say:
      - "sow {variety}"
      - "sow {trays} trays of {variety}"
      - "sow {variety} {depth} in {medium}"
      - "seed {trays} trays of {medium} with {variety}, {depth}"
      - "get some {variety} started"
      - "fill {trays} flats with {medium} and drop {variety} in"
      - "dib {variety} in, barely covered{depth=shallow}"
      - "bury {variety} seed right at the bottom of the cells{depth=deep}"
      - "run the seeder with {variety}"
      - "~we need {trays} more flats of {variety} germinating"
      - "~{medium} this time, {depth}, for a sowing of {variety}"
      - "~time to put in the next lot of {variety}"
  pollinate:
    about: Shake the flowers so they set fruit
    args: {crop: crop}
    say:
      - "pollinate {crop}"
      - "shake the flowers on {crop}"
      - "pollinate the flowers of {crop}"
      - "spread pollen on {crop}"
      - "buzz the trusses on {crop}"
      - "tickle the blossoms on {crop} with the brush"
      - "help {crop} set fruit"
      - "go along {crop} with the vibrating wand"
      - "get the pollen moving in {crop}"
      - "~the blooms on {crop} need a tap"
      - "~i want {crop} hand pollinated"
      - "~flowers are open on {crop}, so give them a jiggle"
remarks:
  - "i watered the peppers first thing"
  - "orchids love being misted"
  - "don't extend the shade today"
  - "no need to turn the lamps on"
  - "anna is sowing the kale tomorrow"
  - "the humidity was ninety percent last night"
  - "you pollinated those tomatoes perfectly"
  - "they reckon coir holds more water"
  - "if the lamps went off we'd lose a week"
  - "the fitter retracted the screen to measure it"
  - "don't mist the basil"
  - "damp air is what cucumbers like"
  - "i think rocket is the easiest thing to sow"
  - "we set the humidity by guesswork in the old house"
lacks:
  - "harvest the cucumbers"
  - "set the heating to twenty degrees"
  - "repot the orchids"
  - "wash the roof glass"
  - "tie the tomatoes to their canes"
  - "change the bulb in the end lamp"
  - "extend the bench by two metres"
  - "weed bay c"
  - "label the seed trays"
  - "check the peppers for aphids"
