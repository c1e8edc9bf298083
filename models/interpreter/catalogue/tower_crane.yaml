values:
  load: {things: [rebar bundle, concrete skip, steel beam, shutter panel, block pallet, generator, stair flight, toilet cabin, glass crate, truss t4]}
  place: {things: [loading bay, roof slab, deck 6, lift core, laydown area, flatbed, north scaffold, basement ramp, zone c, site gate]}
  distance: {units: [metres, meters, feet], range: [1, 50]}
  angle: {units: [degrees], range: [5, 180]}
  pace: {choices: {creep: [creep, crawling, dead slow], normal: [normal, regular, standard], full: [full, top, maximum]}}
  side: {choices: {left: [left, anticlockwise, counterclockwise], right: [right, clockwise]}}
  reach: {choices: {in: [in, inwards, toward the mast], out: [out, outwards, toward the tip]}}
  rigging: {choices: {chains: [chains, chain slings], straps: [straps, webbing, soft slings], forks: [forks, pallet tines]}}
  words: {texts: [load coming over, clear the deck, ready when you are, i lost you, tag lines on, last lift, wind is picking up, mind your hands]}
skills:
  hoist:
    about: Raise the hook by a distance
    args: {by: distance, "speed?": pace}
    say:
      - "hoist {by}"
      - "raise the hook by {by}"
      - "hoist up {by} at {speed} speed"
      - "lift the hook {by}"
      - "wind in {by} of rope"
      - "~it's hanging too low, take it up {by}"
      - "come up {by} on the wire, {speed} speed"
      - "get the block {by} higher to clear the handrail"
      - "~i need another {by} of air under it"
      - "inch it skyward {by}{speed=creep}"
      - "~up {by} on the hook"
      - "at {speed} speed, winch it {by} further off the ground"
  lower_hook:
    about: Lower the hook by a distance
    args: {by: distance, "speed?": pace}
    say:
      - "lower the hook {by}"
      - "lower by {by}"
      - "lower the hook {by} at {speed} speed"
      - "bring the hook down by {by}"
      - "pay out {by} of rope"
      - "~it's too high, come down {by}"
      - "drop the block {by} so the lads can reach"
      - "ease it {by} nearer the ground at {speed} speed"
      - "~down {by} on the wire"
      - "lose {by} of height, flat out{speed=full}"
      - "~the hook needs to hang {by} less high"
      - "let it sink {by}"
  slew:
    about: Swing the jib left or right
    args: {side: side, "angle?": angle}
    say:
      - "slew {side}"
      - "slew {side} by {angle}"
      - "swing the jib {angle} {side}"
      - "turn the jib {side}"
      - "bring the boom round {side}"
      - "~you're too far left, come right {angle}{side=right}"
      - "give me {angle} of {side} swing"
      - "~the arm needs to go {side}"
      - "rotate with the clock{side=right}"
      - "sweep {side} to miss the church"
      - "~{angle} {side} on the jib please"
      - "pivot {angle} to port{side=left}"
  trolley:
    about: Run the trolley in or out along the jib
    args: {direction: reach, distance: distance}
    say:
      - "trolley {direction} {distance}"
      - "move the trolley {distance} {direction}"
      - "run the trolley {direction} by {distance}"
      - "send the trolley {direction} {distance}"
      - "rack {direction} {distance}"
      - "add {distance} to your radius{direction=out}"
      - "~you're too far out, come back {distance} along the jib{direction=in}"
      - "roll the carriage {distance} {direction}"
      - "~i need {distance} more reach{direction=out}"
      - "pull the hook {distance} closer to the tower{direction=in}"
      - "~the crab has to travel {direction} another {distance}"
      - "shorten the radius by {distance}{direction=in}"
  transfer:
    about: Carry a load to another place on site
    args: {load: load, to: place, "from?": place, "rigging?": rigging, "speed?": pace}
    say:
      - "transfer {load} to {to}"
      - "carry {load} from {from} to {to}"
      - "move {load} to {to} using {rigging}"
      - "take {load} from {from} to {to} at {speed} speed"
      - "fly {load} over to {to}"
      - "~they need {load} at {to}"
      - "land {load} on {to}, it's at {from} now"
      - "with {rigging} and at {speed} speed, ferry {load} to {to}"
      - "~next lift is {load}, going to {to}"
      - "go to {from}, pick {load} with {rigging} and drop it at {to}"
      - "~{to} is where i want {load}"
      - "get {load} across to {to} before lunch"
  lock_slew:
    about: Apply the brake so the jib cannot swing
    args: {}
    say:
      - "lock the slew"
      - "apply the slew brake"
      - "lock the jib"
      - "put the slew brake on"
      - "pin the boom where it points"
      - "keep the jib from drifting round"
      - "~the arm's swinging free, clamp it"
      - "take it out of free slew"
      - "~i want that jib held solid"
      - "secure the turntable"
      - "~brake on for the jib please"
      - "make sure the wind can't turn you"
  free_slew:
    about: Release the brake so the jib turns with the wind
    args: {}
    say:
      - "free the slew"
      - "release the slew brake"
      - "unlock the jib"
      - "take the slew brake off"
      - "let her weathervane"
      - "leave the boom loose for the night"
      - "~the jib's still locked, let it go"
      - "allow the arm to follow the wind"
      - "~storm's coming, so brake off"
      - "unclamp the turntable"
      - "~i want the jib drifting with the breeze"
      - "go into windvane mode"
  set_hook_height:
    about: Put the hook at an exact height above ground
    args: {height: distance}
    say:
      - "set the hook height to {height}"
      - "put the hook at {height}"
      - "move the hook to a height of {height}"
      - "set the hook {height} above ground"
      - "hang the block at {height}"
      - "come up until you read {height}"
      - "~i want the hook sitting at {height}"
      - "bring it down to the {height} mark"
      - "~{height} off the deck is where it should be, take it there"
      - "level off at {height}"
      - "~the hook needs to end up at {height}"
      - "park the hook at an elevation of {height}"
  weigh:
    about: Report the weight of a load
    args: {load: load}
    say:
      - "weigh {load}"
      - "report the weight of {load}"
      - "check the weight of {load}"
      - "measure how heavy {load} is"
      - "read me the load cell for {load}"
      - "~i need the tonnage of {load}"
      - "see what {load} comes in at on the scale"
      - "find out how many kilos {load} is"
      - "~{load} needs weighing before it goes anywhere"
      - "give me a mass for {load}"
      - "~tell me what {load} tips the scales at"
      - "get a figure on how heavy {load} really is"
  radio_banksman:
    about: Send a radio message to the signaller
    args: {message: words}
    say:
      - "radio the banksman {message}"
      - "tell the signaller {message}"
      - "send the banksman the message {message}"
      - "say {message} on the radio"
      - "get on the walkie talkie and say {message}"
      - "let the slinger know {message}"
      - "~the banksman needs to hear {message}"
      - "pass {message} down to the ground crew"
      - "~message for the signaller, {message}"
      - "put out {message} over the two way"
      - "~i'd like the dogman told {message}"
      - "call down with {message}"
remarks:
  - "we hoisted forty loads yesterday"
  - "the other crane is slewing over the road"
  - "don't lower the hook yet"
  - "no need to weigh the skip"
  - "that was a lovely smooth landing"
  - "a crane lifts less the further out the trolley goes"
  - "if the wind got up we'd free the slew"
  - "apparently the beam weighed three tonnes"
  - "the banksman radioed in sick"
  - "the mobile crane will carry the generator on friday"
  - "don't touch the slew brake"
  - "the view from the jib is amazing"
  - "i used to drive one of these"
  - "the night shift left the hook at thirty metres"
lacks:
  - "add a section to the mast"
  - "grease the hoist rope"
  - "tell me the wind speed"
  - "switch on the jib lights"
  - "lock the site gate"
  - "sound the horn"
  - "weld the steel beam"
  - "replace the hook"
  - "photograph the roof slab"
  - "wash out the concrete skip"
