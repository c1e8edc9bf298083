values:
  fire: {things: [skip, garage, burning van, shed, haystack, fuel tank, transformer, timber stack, shop front, hedge]}
  room: {things: [basement, stairwell, kitchen, attic, flat 6, loading bay, boiler room, back bedroom, corridor, ward c]}
  barrier: {things: [front door, side gate, roller shutter, cellar hatch, padlock, fire exit, window grille, trapdoor]}
  length: {units: [metres, feet], range: [2, 30]}
  pressure: {units: [bar], range: [2, 16]}
  time: {units: [seconds, minutes], range: [3, 60]}
  agent: {choices: {water: [water, plain water], foam: [foam, suds], powder: [powder, dry chemical], carbon dioxide: [carbon dioxide, co2]}}
  pattern: {choices: {jet: [jet, straight stream, solid stream], fog: [fog, mist, fine spray]}}
  tool: {choices: {axe: [axe, hatchet], ram: [ram, battering ram], saw: [saw, disc cutter], crowbar: [crowbar, pry bar, halligan]}}
  way: {choices: {up: [up, higher], down: [down, lower]}}
skills:
  extinguish:
    about: Put out a fire
    args: {target: fire, "agent?": agent, "pattern?": pattern, "duration?": time}
    say:
      - "extinguish {target}"
      - "put out {target} with {agent}"
      - "spray {target} with a {pattern} of {agent} for {duration}"
      - "put out the fire at {target}"
      - "knock down the flames on {target}"
      - "hit {target} with a {pattern} for {duration}"
      - "~{target} is well alight, get {agent} on it"
      - "smother {target} under a foam blanket{agent=foam}"
      - "~i want {duration} of {agent} on {target}, as a {pattern}"
      - "mist {target} until nothing glows{pattern=fog}"
      - "~{target} needs dousing"
      - "kill that blaze at {target}"
  search:
    about: Look for people in a room
    args: {area: room}
    say:
      - "search {area}"
      - "look for people in {area}"
      - "check {area} for casualties"
      - "do a search of {area}"
      - "sweep {area} for anyone trapped"
      - "see if somebody is still in {area}"
      - "~a child may be in {area}, go and look"
      - "make sure nobody's left in {area}"
      - "~{area} needs a primary for victims"
      - "comb {area} for survivors"
      - "~i want every corner of {area} checked for occupants"
      - "hunt through {area} for the missing man"
  force_entry:
    about: Break open a door or other barrier
    args: {barrier: barrier, "tool?": tool}
    say:
      - "force {barrier}"
      - "break open {barrier} with the {tool}"
      - "force entry through {barrier}"
      - "use the {tool} to open {barrier}"
      - "get us past {barrier}, never mind the damage"
      - "chop through {barrier}{tool=axe}"
      - "~{barrier} is locked, bust it"
      - "lever {barrier} open{tool=crowbar}"
      - "~{barrier} needs the {tool} taken to it"
      - "breach {barrier}"
      - "~i want {barrier} broken so we can get in"
      - "grab the {tool} and make short work of {barrier}"
  extend_ladder:
    about: Make the ladder longer
    args: {by: length}
    say:
      - "extend the ladder by {by}"
      - "run the ladder out {by}"
      - "lengthen the ladder by {by}"
      - "push the ladder out {by}"
      - "give me {by} more ladder"
      - "~the ladder's too short, add {by}"
      - "telescope out another {by}"
      - "send the fly section {by} further"
      - "~i need {by} more reach"
      - "stretch the stick {by} to get to that sill"
      - "~out {by} on the aerial"
      - "feed the top section up by {by}"
  retract_ladder:
    about: Make the ladder shorter
    args: {by: length}
    say:
      - "retract the ladder by {by}"
      - "pull the ladder in {by}"
      - "shorten the ladder by {by}"
      - "bring the ladder back {by}"
      - "take {by} off the reach"
      - "~the ladder's out too far, lose {by}"
      - "house {by} of the fly section"
      - "draw the stick in {by}, it's near the wires"
      - "~i need {by} less ladder"
      - "collapse the sections by {by}"
      - "~in {by} on the aerial"
      - "make the ladder {by} less long"
  set_pressure:
    about: Set the pump to a given pressure
    args: {pressure: pressure}
    say:
      - "set the pressure to {pressure}"
      - "pump at {pressure}"
      - "set the pump to {pressure}"
      - "make the pressure {pressure}"
      - "get the gauge reading {pressure}"
      - "~{pressure} at the branch from now on"
      - "throttle up to {pressure}"
      - "drop the line to {pressure}"
      - "~i want exactly {pressure} in this hose"
      - "hold the delivery at {pressure}"
      - "~the crew need it sitting on {pressure}"
      - "settle the needle on {pressure}"
  adjust_pressure:
    about: Raise or lower the pump pressure by an amount
    args: {direction: way, amount: pressure}
    say:
      - "adjust the pressure {direction} by {amount}"
      - "turn the pump {direction} by {amount}"
      - "raise the pressure by {amount}{direction=up}"
      - "lower the pressure by {amount}{direction=down}"
      - "give the branch another {amount}{direction=up}"
      - "bleed off {amount}, they can't hold the hose{direction=down}"
      - "~pressure's too low, boost it by {amount}{direction=up}"
      - "go {amount} {direction} on the gauge"
      - "~{amount} less in the line please{direction=down}"
      - "squeeze {amount} more out of the pump{direction=up}"
      - "~it's too high, back off {amount}{direction=down}"
      - "trim the delivery {direction} by {amount}"
  ventilate:
    about: Blow the smoke out of a room
    args: {space: room, "duration?": time}
    say:
      - "ventilate {space}"
      - "blow the smoke out of {space} for {duration}"
      - "clear the smoke from {space}"
      - "ventilate {space} for {duration}"
      - "get some fresh air into {space}"
      - "put the fan on {space} for {duration}"
      - "~{space} needs airing out"
      - "push the fumes out of {space}"
      - "~{duration} of positive pressure on {space} please"
      - "make {space} breathable again"
      - "~we can't see a thing in {space}, shift that smoke"
      - "spend {duration} venting {space}"
  run_out_hose:
    about: Unroll the hose
    args: {}
    say:
      - "run out the hose"
      - "unroll the hose"
      - "lay out the hose"
      - "deploy the hose"
      - "stretch a line"
      - "bowl out a length"
      - "~the hose is still rolled up, get it out"
      - "pull the line off the reel"
      - "~we need hose on the ground"
      - "flake out the attack line"
      - "~time to get that hose unwound"
      - "uncoil the line, we're going in"
  stow_hose:
    about: Roll the hose back up
    args: {}
    say:
      - "stow the hose"
      - "roll up the hose"
      - "put the hose away"
      - "reel the hose in"
      - "make up the line, we're finished"
      - "get the hose back on the truck"
      - "~the hose is still run out, pack it"
      - "coil those lengths before someone trips"
      - "~time for the line to go back in its locker"
      - "wind the line onto the drum"
      - "~i want that hose off the road and rolled"
      - "rebed the attack line"
remarks:
  - "red watch put out that skip last night"
  - "don't force the front door"
  - "no need to search the attic"
  - "foam is best for fuel fires"
  - "the pressure is holding nicely"
  - "the second crew will ventilate the stairwell"
  - "you ran that hose out in record time"
  - "if the ladder had been shorter we'd never have reached her"
  - "apparently it started in the boiler room"
  - "smoke does more harm than flames"
  - "the probationers rolled hose all afternoon"
  - "do not retract the ladder"
  - "the police already searched the basement"
  - "my first axe had a wooden handle"
lacks:
  - "board up the front door"
  - "call an ambulance"
  - "shut off the gas in the boiler room"
  - "patch the hole in the hose"
  - "swing the ladder to the left"
  - "pump the floodwater out of the basement"
  - "sound the siren"
  - "fit a smoke alarm in the kitchen"
  - "put out some traffic cones"
  - "refill my air cylinder"
