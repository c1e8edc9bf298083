values:
  rock: {things: [face, left wall, hanging wall, footwall, pillar 4, crosscut, ore seam, quartz vein, heading b2, brow]}
  hole: {things: [hole 7, pilot hole, lifter, corner hole, relief hole, hole d3, probe hole, centre cut, drain hole]}
  place: {things: [workshop, level 9, north drift, shaft station, ramp, stope 12, passing bay, fuel bay, east decline]}
  depth: {units: [metres, feet], range: [2, 20]}
  reach: {units: [centimetres, inches], range: [5, 90]}
  rpm: {units: [rpm, revs per minute], range: [60, 400]}
  count: {units: [], range: [2, 24]}
  bit: {choices: {button: [button, carbide], cross: [cross, cruciform], diamond: [diamond, diamond tipped], reaming: [reaming, oversize]}}
  slope: {choices: {level: [level, horizontal, flat], upward: [upward, rising, uphill], downward: [downward, dipping, downhill]}}
  medium: {choices: {water: [water], air: [air, compressed air], foam: [foam, suds]}}
  way: {choices: {up: [up, faster], down: [down, slower]}}
skills:
  drill:
    about: Bore holes in the rock
    args: {rock: rock, "depth?": depth, "holes?": count, "slope?": slope, "bit?": bit}
    say:
      - "drill {rock}"
      - "drill {holes} holes in {rock}, {depth} deep"
      - "bore into {rock} with the {bit} bit"
      - "drill {holes} {slope} holes in {rock}"
      - "put a round into {rock}"
      - "punch {depth} into {rock}, angled at the floor{slope=downward}"
      - "~{rock} needs boring for the next blast"
      - "take the {bit} bit and give me {holes} {slope} holes of {depth} in {rock}"
      - "~i want {holes} holes in {rock}"
      - "collar on {rock} and go in {depth}, neither up nor down{slope=level}"
      - "~{rock} is marked up, start making holes"
      - "get the steel chewing into {rock}"
  flush:
    about: Clean the cuttings out of a hole
    args: {hole: hole, "with?": medium}
    say:
      - "flush {hole}"
      - "flush {hole} with {with}"
      - "clean out {hole}"
      - "use {with} to clear {hole}"
      - "blow out {hole}{with=air}"
      - "get the chips out of {hole}"
      - "~{hole} is choked, run {with} through it"
      - "hose the sludge from {hole}{with=water}"
      - "~{hole} needs purging before they charge it"
      - "shoot some {with} down {hole}"
      - "~i want {hole} free of cuttings"
      - "unclog {hole}"
  extend_boom:
    about: Push the boom out towards the rock
    args: {by: reach}
    say:
      - "extend the boom by {by}"
      - "push the boom out {by}"
      - "move the boom forward {by}"
      - "lengthen the boom by {by}"
      - "reach {by} further"
      - "~you're too far back from the rock, close in {by} with the arm"
      - "crowd the feed {by} nearer the face"
      - "telescope out by {by}"
      - "~{by} more boom please"
      - "stick the arm out another {by}"
      - "~the boom's {by} short, make it up"
      - "get the stinger {by} closer to the wall"
  retract_boom:
    about: Pull the boom back from the rock
    args: {by: reach}
    say:
      - "retract the boom by {by}"
      - "pull the boom in {by}"
      - "move the boom back {by}"
      - "shorten the boom by {by}"
      - "draw the arm {by} away from the face"
      - "~the boom's out too far, lose {by}"
      - "tuck the feed in by {by}"
      - "back the stinger off {by}"
      - "~{by} less boom please"
      - "give up {by} of reach so i can get past"
      - "~the arm has to come home by {by}"
      - "suck the telescope in {by}"
  lower_jacks:
    about: Put the stabiliser legs down
    args: {}
    say:
      - "lower the jacks"
      - "put the stabilisers down"
      - "set the legs down"
      - "deploy the jacks"
      - "plant your feet"
      - "get the rig standing firm on its outriggers"
      - "~the legs are still up, drop them"
      - "take the weight off the tyres"
      - "~jacks down please"
      - "brace yourself on the floor so you don't rock"
      - "~i want all four pads on the ground"
      - "stand on your stabilisers"
  raise_jacks:
    about: Pull the stabiliser legs up
    args: {}
    say:
      - "raise the jacks"
      - "lift the stabilisers"
      - "pull the legs up"
      - "retract the jacks"
      - "pick up your feet"
      - "get the rig back on its wheels"
      - "~the legs are still down, tuck them away"
      - "stow the outriggers, we're moving soon"
      - "~jacks up please"
      - "let the tyres take the weight again"
      - "~i want those pads off the floor"
      - "come off your stabilisers"
  set_rotation:
    about: Set the drill to a rotation speed
    args: {speed: rpm}
    say:
      - "set the rotation to {speed}"
      - "spin the drill at {speed}"
      - "set the drill speed to {speed}"
      - "rotate at {speed}"
      - "wind the steel up to {speed}"
      - "~{speed} for this ground"
      - "bring the drifter down to {speed}"
      - "keep the rod turning at {speed}"
      - "~i'd like {speed} on the dial"
      - "lock in {speed}"
      - "~the chuck needs to be doing {speed}"
      - "get the tacho showing {speed}"
  change_rotation:
    about: Make the drill turn faster or slower
    args: {direction: way, "by?": rpm}
    say:
      - "adjust the rotation {direction}"
      - "turn the drill speed {direction} by {by}"
      - "speed the drill up by {by}{direction=up}"
      - "slow the rotation{direction=down}"
      - "pile on another {by}{direction=up}"
      - "~it's spinning too fast, ease off{direction=down}"
      - "knock {by} off, the bit's running hot{direction=down}"
      - "give the steel more revs{direction=up}"
      - "~{by} {direction} on the drifter please"
      - "make the rod turn less quickly{direction=down}"
      - "~the revs are too low, lift them{direction=up}"
      - "tweak the spin {direction} by {by}"
  tram:
    about: Drive the rig to another place in the mine
    args: {to: place, "via?": place}
    say:
      - "tram to {to}"
      - "drive to {to} via {via}"
      - "go to {to}"
      - "move the rig through {via} to {to}"
      - "trundle over to {to}"
      - "take {via} to reach {to}"
      - "~you're wanted at {to}, get going"
      - "relocate to {to} before they fire"
      - "~next job is at {to}, go by way of {via}"
      - "get yourself to {to}"
      - "~i need the jumbo at {to}"
      - "cut through {via} and finish up at {to}"
  bolt:
    about: Secure the rock with support bolts
    args: {area: rock}
    say:
      - "bolt {area}"
      - "put rock bolts in {area}"
      - "secure {area} with bolts"
      - "install bolts in {area}"
      - "pin {area} before it slabs off"
      - "get some ground support into {area}"
      - "~{area} needs anchoring"
      - "knock split sets into {area}"
      - "~{area} sounds drummy, pin it up"
      - "tie {area} back so it can't come down"
      - "~i want support in {area} before anyone goes under"
      - "reinforce {area} with steel dowels"
remarks:
  - "night shift drilled the whole face"
  - "don't raise the jacks yet"
  - "no need to flush the pilot hole"
  - "diamond bits cost a small fortune"
  - "the contractors will bolt the crosscut"
  - "that rotation speed sounds about right"
  - "you lined the boom up perfectly"
  - "i heard they hit water on level 9"
  - "if the rock were softer we'd be done by now"
  - "the old rig took an hour to tram up the ramp"
  - "my dad drilled this seam by hand"
  - "do not extend the boom while i'm in front"
  - "the geologist likes the look of that vein"
  - "wet drilling keeps the dust down"
lacks:
  - "load explosives into the lifter"
  - "take the bolts out of the hanging wall"
  - "muck out the broken rock"
  - "sharpen the button bit"
  - "test the air for methane"
  - "swing the boom to the left"
  - "plug the drain hole"
  - "run a fire drill"
  - "spray concrete on the brow"
  - "call the cage to the shaft station"
