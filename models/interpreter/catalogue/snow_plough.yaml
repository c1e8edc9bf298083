values:
  road: {things: [high street, ring road, school car park, mountain pass, hospital drive, bus lane, route 9, flyover, cycle path, runway 2]}
  stuck: {things: [bus, post van, ambulance, lorry, tractor, police car, camper, hatchback]}
  rate: {units: [grams per square metre, grams], range: [5, 40]}
  angle: {units: [degrees], range: [5, 40]}
  count: {units: [], range: [2, 6]}
  side: {choices: {left: [left, left hand side], right: [right, right hand side]}}
  material: {choices: {salt: [salt, rock salt], sand: [sand, grit], brine: [brine, liquid deicer]}}
  pace: {choices: {slow: [slow, careful, crawling], brisk: [brisk, fast, quick]}}
  way: {choices: {up: [up, higher], down: [down, lower]}}
skills:
  plough:
    about: Push the snow off a road
    args: {road: road, "side?": side, "passes?": count, "pace?": pace}
    say:
      - "plough {road}"
      - "clear the snow from {road} in {passes} passes"
      - "plough {road} at a {pace} pace, pushing snow to the {side}"
      - "push the snow off {road}"
      - "open up {road} before the rush"
      - "make {passes} {pace} runs along {road} and bank it on the {side}"
      - "~{road} needs digging out"
      - "scrape {road} down to the tarmac, taking your time{pace=slow}"
      - "~there are drifts on {road}, shove them to the {side}"
      - "get {road} free of snow"
      - "~i want the snow on {road} shifted, {passes} passes"
      - "cut a way through {road} as fast as you can{pace=brisk}"
  treat:
    about: Spread salt, sand or brine on a road
    args: {surface: road, material: material}
    say:
      - "treat {surface} with {material}"
      - "spread {material} on {surface}"
      - "put {material} down on {surface}"
      - "salt {surface}{material=salt}"
      - "grit {surface} before it ices over{material=sand}"
      - "give {surface} a dose of {material}"
      - "~{surface} needs {material} on it"
      - "scatter {material} the length of {surface}"
      - "~{material} for {surface} please"
      - "wet {surface} with salty water{material=brine}"
      - "~{surface} is like glass, throw some {material} at it"
      - "get a coat of {material} over {surface}"
  raise_blade:
    about: Lift the blade off the road
    args: {}
    say:
      - "raise the blade"
      - "lift the blade"
      - "put the blade up"
      - "take the blade off the road"
      - "pick up the plough, there's a speed bump"
      - "~the blade's still down, hoist it"
      - "get the cutting edge clear of the ground"
      - "carry the blade in travel position"
      - "~blade up please"
      - "quit scraping and hold the edge in the air"
      - "~i want daylight under that blade"
      - "hitch the mouldboard up"
  lower_blade:
    about: Put the blade down on the road
    args: {}
    say:
      - "lower the blade"
      - "drop the blade"
      - "put the blade down"
      - "set the blade on the road"
      - "get the cutting edge on the tarmac"
      - "~the blade's still up, let it down"
      - "rest the mouldboard on the ground"
      - "bring the blade to working position"
      - "~blade down please"
      - "plant the edge on the surface"
      - "~i want steel touching the road"
      - "sink the plough until it makes contact"
  angle_blade:
    about: Swivel the blade to the left or right
    args: {side: side, "angle?": angle}
    say:
      - "angle the blade to the {side}"
      - "turn the blade {angle} to the {side}"
      - "swivel the blade to the {side}"
      - "angle the blade to the {side} by {angle}"
      - "cock the mouldboard {angle} leftwards{side=left}"
      - "~the blade's too far left, swing it the other way{side=right}"
      - "skew the edge towards the {side}"
      - "put {angle} of slant on the blade, to the {side}"
      - "~i'd like the blade facing the {side}"
      - "pivot the front blade clockwise by {angle}{side=right}"
      - "~blade over to the {side}, {angle} please"
      - "point the blade away from the right{side=left}"
  set_spread_rate:
    about: Set how much the spreader puts down
    args: {rate: rate}
    say:
      - "set the spread rate to {rate}"
      - "spread at {rate}"
      - "set the spreader to {rate}"
      - "use a rate of {rate}"
      - "dial the spinner to {rate}"
      - "~{rate} from here on"
      - "take the dosage up to {rate}"
      - "cut the feed back to {rate}, stocks are low"
      - "~i want the hopper giving {rate}"
      - "meter it out at exactly {rate}"
      - "~tonight's rate is to be {rate}"
      - "have the gate deliver {rate}"
  change_spread_rate:
    about: Turn the spreader up or down by an amount
    args: {direction: way, by: rate}
    say:
      - "turn the spread rate {direction} by {by}"
      - "adjust the spreader {by} {direction}"
      - "increase the spread rate by {by}{direction=up}"
      - "decrease the spread rate by {by}{direction=down}"
      - "throw an extra {by}{direction=up}"
      - "shave {by} off the dosage{direction=down}"
      - "~it's going on too thick, back off by {by}{direction=down}"
      - "tweak the feed {direction} by {by}"
      - "~that's too thin, i want {by} more{direction=up}"
      - "go lighter by {by} to make it last{direction=down}"
      - "~{by} {direction} on the spinner please"
      - "lay it on {by} heavier{direction=up}"
  beacons_on:
    about: Switch the warning beacons on
    args: {}
    say:
      - "turn the beacons on"
      - "switch on the warning lights"
      - "start the beacons"
      - "put the flashing lights on"
      - "light up the ambers"
      - "get the strobes going"
      - "~your flashers are off, fire them up"
      - "show your warning lamps so traffic sees you"
      - "~let's have the light bar flashing"
      - "set the roof lights spinning"
      - "~beacons on for the main road please"
      - "hit the strobes, we're pulling out"
  beacons_off:
    about: Switch the warning beacons off
    args: {}
    say:
      - "turn the beacons off"
      - "switch off the warning lights"
      - "shut off the beacons"
      - "put the flashing lights out"
      - "kill the ambers"
      - "cut the strobes, people are sleeping"
      - "~your flashers are still on, douse them"
      - "let the light bar go dark"
      - "~that's enough flashing, lights out"
      - "give the roof lamps a rest"
      - "~no more beacons please"
      - "lose the warning lights in the depot"
  pull_out:
    about: Tow a stuck vehicle out of the snow
    args: {vehicle: stuck}
    say:
      - "pull out {vehicle}"
      - "tow {vehicle} out of the snow"
      - "pull {vehicle} free"
      - "tow out {vehicle}"
      - "get {vehicle} unstuck"
      - "put a chain on {vehicle} and heave"
      - "~{vehicle} needs dragging out of the ditch"
      - "give {vehicle} a tug"
      - "~{vehicle} is bogged in a drift, go and rescue it"
      - "winch {vehicle} back onto the road"
      - "~i'd like {vehicle} recovered"
      - "yank {vehicle} out of that snowbank"
remarks:
  - "we ploughed the ring road three times last night"
  - "don't salt the cycle path"
  - "no need to raise the blade here"
  - "brine works faster than rock salt"
  - "the county crew will clear the mountain pass"
  - "that spread rate is spot on"
  - "a farmer pulled the bus out this morning"
  - "i could see your beacons from my kitchen"
  - "if it thaws we'll all get a night off"
  - "they say the new blades angle themselves"
  - "the high street has never looked better"
  - "it snowed far more when i was small"
  - "do not turn the beacons off"
  - "olav lowered his blade on a manhole cover once"
lacks:
  - "sharpen the blade"
  - "refill the salt hopper"
  - "clear the snow off the roof"
  - "jump start the lorry"
  - "put the snow chains on"
  - "turn the cab heater up"
  - "fill the potholes on the high street"
  - "measure how deep the snow is"
  - "close the mountain pass to traffic"
  - "turn the wipers on"
