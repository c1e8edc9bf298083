values:
  place: {things: [kitchen, bus shelter, lift, bedroom, front door, reception, ward 5, dining table, bathroom, platform 2]}
  distance: {units: [metres, feet, yards], range: [2, 30]}
  angle: {units: [degrees], range: [10, 180]}
  rise: {units: [centimetres, inches], range: [2, 25]}
  speed: {units: [kilometres an hour, miles an hour], range: [2, 8]}
  side: {choices: {left: [left, anticlockwise], right: [right, clockwise]}}
  pace: {choices: {slow: [slow, gentle, careful], brisk: [brisk, quick, fast]}}
  route: {choices: {shortest: [shortest, most direct], smoothest: [smoothest, least bumpy, flattest], sheltered: [sheltered, covered, indoor]}}
skills:
  roll_forward:
    about: Drive straight ahead by a distance
    args: {distance: distance, "pace?": pace}
    say:
      - "roll forward {distance}"
      - "go forward {distance}"
      - "drive ahead {distance} at a {pace} pace"
      - "move {distance} forwards"
      - "scoot me up {distance}"
      - "creep on {distance}{pace=slow}"
      - "carry straight on for {distance}"
      - "keep it {pace} and advance {distance}"
      - "close up {distance} on the person in front"
      - "~we're too far back, pull up {distance}"
      - "~onwards {distance}, nice and {pace}"
      - "~i need to be {distance} further ahead"
  reverse:
    about: Drive backwards by a distance
    args: {distance: distance, "pace?": pace}
    say:
      - "reverse {distance}"
      - "go back {distance}"
      - "reverse {distance} at a {pace} pace"
      - "move {distance} backwards"
      - "back me up {distance}"
      - "inch rearwards {distance}{pace=slow}"
      - "retreat {distance} to let them by"
      - "keep it {pace} and pull back {distance}"
      - "shoot backwards {distance} in a hurry{pace=brisk}"
      - "~we're too far forward, give up {distance}"
      - "~{distance} astern, please"
      - "~i need to be {distance} further back"
  turn:
    about: Turn on the spot to the left or right
    args: {direction: side, "angle?": angle}
    say:
      - "turn {direction}"
      - "turn {angle} {direction}"
      - "rotate {direction} by {angle}"
      - "turn me {direction}"
      - "swing {direction} a bit"
      - "spin me {angle} {direction}"
      - "pivot to port{direction=left}"
      - "bring my knees round {direction}"
      - "swivel {angle} to starboard{direction=right}"
      - "~i'm facing too far left, correct it by {angle}{direction=right}"
      - "~round we go, {direction}"
      - "~i want to be pointing {angle} further {direction}"
  go_to:
    about: Drive to a place
    args: {destination: place, "via?": place, "route?": route, "pace?": pace}
    say:
      - "go to {destination}"
      - "take me to {destination} via {via}"
      - "drive to {destination} by the {route} route"
      - "go to {destination} at a {pace} pace"
      - "wheel me over to {destination}"
      - "swing past {via} on the way to {destination}"
      - "make for {destination} and avoid the bumps{route=smoothest}"
      - "find the {route} way through {via} to {destination}, and keep it {pace}"
      - "get me to {destination} and step on it{pace=brisk}"
      - "~i need to get to {destination}"
      - "~it's raining, so {destination} without getting me wet{route=sheltered}"
      - "~off to {destination} we go"
  apply_brakes:
    about: Lock the wheels
    args: {}
    say:
      - "apply the brakes"
      - "lock the wheels"
      - "put the brakes on"
      - "set the parking brake"
      - "make sure i can't roll"
      - "anchor us here"
      - "clamp the wheels while i transfer"
      - "secure the chair on this slope"
      - "engage the wheel locks"
      - "~brakes on, please"
      - "~the wheels are free, lock them"
      - "~i need the chair held rock steady"
  release_brakes:
    about: Unlock the wheels
    args: {}
    say:
      - "release the brakes"
      - "unlock the wheels"
      - "take the brakes off"
      - "release the parking brake"
      - "free the wheels"
      - "let her roll again"
      - "unclamp so my carer can push"
      - "knock the anchors off"
      - "disengage the wheel locks"
      - "~brakes off, please"
      - "~the wheels are locked, undo them"
      - "~time for the handbrake to come off"
  raise_seat:
    about: Lift the seat higher
    args: {"by?": rise}
    say:
      - "raise the seat"
      - "raise the seat by {by}"
      - "lift the seat {by}"
      - "make the seat higher"
      - "bring me up to eye level"
      - "boost me {by}"
      - "hoist me so i can reach the shelf"
      - "add {by} to my height"
      - "get me further off the ground"
      - "~i'm too low, take me up {by}"
      - "~i'd like to sit taller"
      - "~the seat needs to go up {by}"
  lower_seat:
    about: Bring the seat lower
    args: {"by?": rise}
    say:
      - "lower the seat"
      - "lower the seat by {by}"
      - "bring the seat down {by}"
      - "make the seat lower"
      - "drop me so my knees fit under the desk"
      - "sink me {by}"
      - "let me down a little"
      - "take {by} off my height"
      - "get me nearer the floor"
      - "~i'm too high, come down {by}"
      - "~i'd like to sit less tall"
      - "~the seat needs to go down {by}"
  limit_speed:
    about: Set the top speed
    args: {limit: speed}
    say:
      - "limit the speed to {limit}"
      - "set the top speed to {limit}"
      - "cap the speed at {limit}"
      - "set a speed limit of {limit}"
      - "keep it under {limit}"
      - "govern yourself to {limit}"
      - "treat {limit} as flat out"
      - "allow up to {limit} out here"
      - "peg the motors at {limit}"
      - "~{limit} tops from here on"
      - "~nothing over {limit}, please"
      - "~i want {limit} as the maximum"
  report_battery:
    about: Say how much charge is left
    args: {}
    say:
      - "report the battery level"
      - "check the battery"
      - "tell me the charge"
      - "say how much battery is left"
      - "see how much juice we've got"
      - "read out the power gauge"
      - "let me know the remaining range"
      - "give me the percentage left"
      - "find out if we're running flat"
      - "~how's the battery doing"
      - "~i'd like a charge reading"
      - "~i need to know how much power is left"
remarks:
  - "we went to the kitchen earlier"
  - "don't reverse"
  - "no need for the brakes"
  - "the battery lasted all weekend"
  - "this seat height is just right"
  - "my carer will take me to the lift"
  - "that was a very neat turn"
  - "i hear the new ones do ten miles an hour"
  - "brakes wear faster in the wet"
  - "if the seat went any higher i'd get dizzy"
  - "my old chair rolled forward by itself"
  - "don't lower the seat"
  - "the bus driver reversed into a bollard"
  - "ramps are smoother than kerbs"
lacks:
  - "sound the horn"
  - "recline the backrest"
  - "fold yourself up for the car"
  - "swap the battery"
  - "turn on the headlights"
  - "pump up the tyres"
  - "heat the seat"
  - "raise the armrests"
  - "open the front door"
  - "lock the house"
