values:
  wagon: {things: [tank wagon, boxcar, flatcar, hopper, sleeper coach, wagon 52, brake van, timber wagon, mail van, car k9]}
  track: {things: [track 3, long siding, repair shed, departure road, coal spur, platform 2, headshunt, loop line, road b6]}
  points: {things: [switch 14, east turnout, crossover, shed switch, junction lever, turnout 8, ladder switch, exit turnout]}
  distance: {units: [metres, yards, car lengths], range: [2, 60]}
  lie: {choices: {straight: [straight, normal, through], diverging: [diverging, reverse, branch]}}
  way: {choices: {forward: [forward, ahead, onward], backward: [backward, back, in reverse]}}
  pace: {choices: {crawl: [crawl, walking, dead slow], yard: [yard, regular, standard]}}
  mode: {choices: {pushing: [pushing, propelling, shoving], pulling: [pulling, hauling, dragging]}}
skills:
  couple:
    about: Join a wagon to the locomotive
    args: {wagon: wagon}
    say:
      - "couple {wagon}"
      - "couple up to {wagon}"
      - "attach {wagon}"
      - "connect {wagon} to the locomotive"
      - "hook on to {wagon}"
      - "make the joint with {wagon}"
      - "~{wagon} is standing loose, tack it on"
      - "add {wagon} to your rake"
      - "~i want {wagon} hitched to you"
      - "buffer up and drop the link over {wagon}"
      - "~{wagon} needs joining on"
      - "get {wagon} on your drawbar"
  uncouple:
    about: Separate a wagon from the locomotive
    args: {wagon: wagon}
    say:
      - "uncouple {wagon}"
      - "detach {wagon}"
      - "disconnect {wagon}"
      - "separate {wagon} from the locomotive"
      - "pull the pin on {wagon}"
      - "cut {wagon} loose"
      - "~{wagon} is still hooked on, let it go"
      - "get {wagon} off your drawbar"
      - "~{wagon} needs unhitching"
      - "break the coupling to {wagon}"
      - "~time for {wagon} to come off the train"
      - "split from {wagon}, it stays here"
  apply_handbrake:
    about: Put the handbrake on a wagon
    args: {car: wagon}
    say:
      - "apply the handbrake on {car}"
      - "put the brake on {car}"
      - "set the handbrake of {car}"
      - "brake {car}"
      - "tie down {car}"
      - "make sure {car} can't roll away"
      - "~the brake is off on {car}, wind it on"
      - "screw the blocks tight on {car}"
      - "~{car} needs securing on this gradient"
      - "pin down the brake lever on {car}"
      - "~brakes on for {car} please"
      - "leave {car} with its wheels clamped"
  release_handbrake:
    about: Take the handbrake off a wagon
    args: {car: wagon}
    say:
      - "release the handbrake on {car}"
      - "take the brake off {car}"
      - "undo the handbrake of {car}"
      - "release the brakes of {car}"
      - "knock off the binders on {car}"
      - "get {car} free to roll"
      - "~the brake is still on {car}, wind it off"
      - "back the blocks away from the wheels of {car}"
      - "~{car} needs its brake let go"
      - "unwind the brake wheel on {car}"
      - "~brakes off for {car} please"
      - "free up the wheels on {car}, it leaves soon"
  shunt:
    about: Move a wagon to another track
    args: {wagon: wagon, to: track, "from?": track, "pace?": pace, "method?": mode}
    say:
      - "shunt {wagon} to {to}"
      - "move {wagon} from {from} to {to}"
      - "shunt {wagon} to {to} at {pace} speed by {method} it"
      - "take {wagon} to {to}"
      - "spot {wagon} on {to}"
      - "propel {wagon} into {to} out of {from}{method=pushing}"
      - "~{wagon} belongs on {to}, put it there"
      - "clear {from} of {wagon} and stable it on {to} at {pace} speed"
      - "~{to} is where i want {wagon}"
      - "tow {wagon} behind you to {to}{method=pulling}"
      - "~{wagon} has to go over to {to} from {from}, {method} it"
      - "creep {wagon} round to {to} as slowly as you can{pace=crawl}"
  drive:
    about: Run the locomotive a distance along the track
    args: {direction: way, distance: distance}
    say:
      - "drive {direction} {distance}"
      - "move {distance} {direction}"
      - "go {direction} by {distance}"
      - "run the locomotive {direction} for {distance}"
      - "set back {distance}{direction=backward}"
      - "draw up another {distance}{direction=forward}"
      - "~you're too far forward, reverse {distance}{direction=backward}"
      - "roll {direction} to clear the crossing, {distance} will do"
      - "~{distance} {direction} please driver"
      - "give me {distance} {direction}"
      - "~i need you to advance {distance}{direction=forward}"
      - "retreat {distance} along the rails{direction=backward}"
  set_points:
    about: Set a track switch to straight or diverging
    args: {switch: points, position: lie}
    say:
      - "set {switch} to {position}"
      - "put {switch} in the {position} position"
      - "change {switch} to {position}"
      - "throw {switch} to {position}"
      - "line {switch} for the {position} route"
      - "make {switch} send trains off to the side{position=diverging}"
      - "~{switch} needs to be lying {position}"
      - "give me the {position} road at {switch}"
      - "~i want the next train to carry straight on at {switch}{position=straight}"
      - "flip the blades of {switch} over to {position}"
      - "~{position} on {switch} please"
      - "normalise {switch}{position=straight}"
  inspect_wheels:
    about: Check the wheels and axles of a wagon
    args: {vehicle: wagon, "track?": track}
    say:
      - "inspect the wheels of {vehicle}"
      - "check the axles of {vehicle} on {track}"
      - "examine the wheels on {vehicle}"
      - "do a wheel inspection of {vehicle} at {track}"
      - "give the bogies of {vehicle} a once-over"
      - "go to {track} and look for flats on {vehicle}"
      - "~{vehicle} needs its running gear looked at"
      - "see whether {vehicle} has a hot bearing"
      - "~over on {track}, i want the flanges of {vehicle} checked"
      - "tap the tyres of {vehicle} for cracks"
      - "~{vehicle} was squealing, have a look at its wheelsets"
      - "scan the axle boxes under {vehicle} at {track}"
  sound_horn:
    about: Blow the warning horn
    args: {}
    say:
      - "sound the horn"
      - "blow the horn"
      - "give a warning blast"
      - "use your horn"
      - "toot so they know you're there"
      - "honk at that track gang"
      - "~let's hear the whistle"
      - "make some noise to warn them"
      - "~a blast on the hooter please"
      - "lean on the klaxon"
      - "~those lads haven't seen you, beep"
      - "whistle up for the crossing"
  drop_sand:
    about: Put sand on the rails for grip
    args: {}
    say:
      - "drop sand"
      - "sand the rails"
      - "put sand on the track"
      - "use the sanders"
      - "throw some grit under your wheels"
      - "~you're slipping, get some sand down"
      - "open the sandboxes"
      - "dust the railhead for traction"
      - "~these greasy rails need gritting"
      - "sprinkle something for the wheels to bite on"
      - "~a shot of sand please"
      - "lay a trail of grit for the climb"
remarks:
  - "the early shift coupled those hoppers"
  - "don't release the handbrake on the tank wagon"
  - "no need to sound the horn at night"
  - "the signaller sets the points on the main line"
  - "that was a very smooth shunt"
  - "sand helps a lot in leaf season"
  - "i heard a boxcar ran away at the other depot"
  - "the wheels were inspected on monday"
  - "if we had a longer siding life would be easy"
  - "uncoupling used to be done with a pole"
  - "marek is going to drive the other loco"
  - "the mail van is older than i am"
  - "do not move the sleeper coach"
  - "you lined that crossover perfectly"
lacks:
  - "unload the timber wagon"
  - "replace the wheels on the hopper"
  - "sand the rust off the boxcar"
  - "weigh the flatcar"
  - "turn the signal to green"
  - "grease the east turnout"
  - "wash the sleeper coach"
  - "lower the crossing barriers"
  - "open the doors of the mail van"
  - "sweep the sand off the rails"
