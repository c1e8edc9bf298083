values:
  piece: {things: [oak plank, shelf, door stile, joist, table leg, drawer front, pine batten, stair tread, rail b, worktop, plywood panel]}
  length: {units: [centimetres, inches, cm], range: [8, 95]}
  small: {units: [millimetres, mm, mil], range: [2, 25]}
  count: {units: [], range: [2, 12]}
  joint:
    choices:
      dovetail: [dovetail, dovetailed]
      mortise and tenon: [mortise and tenon, tenoned]
      lap: [lap, halving, half lap]
      mitre: [mitre, miter, mitred]
      biscuit: [biscuit, lamello]
  glue: {choices: {pva: [pva, white glue], epoxy: [epoxy, two part resin], hide: [hide glue, animal glue]}}
  fit: {choices: {snug: [snug, tight, close], easy: [easy, loose, sliding]}}
  way: {choices: {up: [up, higher], down: [down, lower]}}
skills:
  cut_to_length:
    about: Saw a piece to a final length
    args: {piece: piece, length: length}
    say:
      - "cut {piece} to {length}"
      - "saw {piece} to a length of {length}"
      - "cut {piece} {length} long"
      - "saw {piece} down to {length}"
      - "dock {piece} at {length}"
      - "~{piece} needs to finish at {length}"
      - "leave me {length} of {piece} and bin the rest"
      - "mark {length} on {piece} and crosscut it there"
      - "~i want {piece} exactly {length} end to end"
      - "chop {piece} so it measures {length}"
      - "~{length} is the size for {piece}, saw it"
      - "shorten {piece} to {length} for the alcove"
  trim:
    about: Saw an amount off the end of a piece
    args: {piece: piece, amount: small}
    say:
      - "trim {amount} off {piece}"
      - "trim {piece} by {amount}"
      - "cut {amount} off the end of {piece}"
      - "shorten {piece} by {amount}"
      - "nip {amount} from the end of {piece}"
      - "~{piece} is {amount} too long, fix that"
      - "make {piece} {amount} shorter"
      - "lop {amount} off {piece} so it drops in"
      - "~{piece} needs to lose {amount} in length"
      - "take {piece} back {amount} with the saw"
      - "~i'd like {amount} less length on {piece}"
      - "slice a {amount} sliver off the tip of {piece}"
  plane:
    about: Plane a piece flat and smooth
    args: {piece: piece}
    say:
      - "plane {piece}"
      - "plane {piece} flat"
      - "smooth {piece} with the plane"
      - "plane the face of {piece}"
      - "true up {piece}"
      - "take the twist out of {piece}"
      - "~{piece} needs a few passes with the jack"
      - "put {piece} through the thicknesser"
      - "~i want {piece} dead flat"
      - "skim the saw marks from {piece}"
      - "~{piece} is cupped, flatten it"
      - "dress the rough face of {piece}"
  clamp:
    about: Hold a piece in the vice
    args: {piece: piece}
    say:
      - "clamp {piece}"
      - "put {piece} in the vice"
      - "clamp {piece} to the bench"
      - "hold {piece} in the vice"
      - "cramp up {piece}"
      - "~{piece} is loose, pin it down"
      - "keep {piece} from shifting while i chisel"
      - "close the jaws on {piece}"
      - "~i need {piece} held fast"
      - "grip {piece} good and firm"
      - "~{piece} wants securing to the bench"
      - "dog {piece} down"
  unclamp:
    about: Release a piece from the vice
    args: {piece: piece}
    say:
      - "unclamp {piece}"
      - "release {piece} from the vice"
      - "take the clamps off {piece}"
      - "take {piece} out of the vice"
      - "let go of {piece}"
      - "~{piece} is still clamped, free it"
      - "open the jaws on {piece}"
      - "undo the cramps round {piece}, the glue's set"
      - "~time for {piece} to come out of the clamps"
      - "slacken your grip so i can have {piece}"
      - "~i'd like {piece} loose now"
      - "back the vice off {piece}"
  join:
    about: Join two pieces together
    args: {piece: piece, onto: piece, "joint?": joint, "glue?": glue, "fit?": fit}
    say:
      - "join {piece} to {onto}"
      - "join {piece} to {onto} with a {joint} joint"
      - "attach {piece} to {onto} using {glue}"
      - "fix {piece} to {onto} with a {fit} {joint} joint"
      - "marry {piece} up with {onto}"
      - "~{piece} needs fastening onto {onto}"
      - "dovetail {piece} into {onto}{joint=dovetail}"
      - "with {glue} and a {joint} joint, put {piece} on {onto}, {fit} fit"
      - "~i want {piece} stuck to {onto} with {glue}"
      - "onto {onto}, assemble {piece}"
      - "~{joint} joint for {piece} into {onto} please"
      - "connect {piece} to {onto} with no play at all{fit=snug}"
  drill:
    about: Drill holes in a piece
    args: {piece: piece, "holes?": count, "diameter?": small}
    say:
      - "drill {piece}"
      - "drill {holes} holes in {piece}"
      - "drill a {diameter} hole in {piece}"
      - "drill {holes} holes of {diameter} in {piece}"
      - "bore through {piece}"
      - "~{piece} needs {holes} pilot holes"
      - "run a {diameter} bit into {piece}"
      - "put a hole in {piece} for the bolt"
      - "~i'd like {piece} bored at {diameter} in {holes} places"
      - "take the brace and bit to {piece}"
      - "~time to make the screw holes in {piece}"
      - "sink {holes} dowel holes into {piece}"
  move_blade:
    about: Move the table saw blade up or down
    args: {direction: way, "by?": small}
    say:
      - "move the blade {direction}"
      - "move the saw blade {direction} by {by}"
      - "adjust the blade {by} {direction}"
      - "wind the blade {direction}"
      - "raise the saw {by}{direction=up}"
      - "~the blade's too high, drop it{direction=down}"
      - "show {by} more tooth above the table{direction=up}"
      - "sink the blade {by} for a shallower groove{direction=down}"
      - "~the saw is too low, bring it up{direction=up}"
      - "crank the arbor {direction} a touch"
      - "~i need the teeth {by} {direction}"
      - "get the blade sticking out less{direction=down}"
  start_extractor:
    about: Switch the dust extractor on
    args: {}
    say:
      - "start the extractor"
      - "switch the dust extractor on"
      - "turn on the extraction"
      - "start the dust collector"
      - "get some suction going"
      - "~the extractor's off, fire it up"
      - "suck this dust out of the air"
      - "kick the chip collector into life"
      - "~we need the vac running for this"
      - "power up the dust fan"
      - "~extraction on please"
      - "have the blower pull the sawdust away"
  shut_extractor:
    about: Switch the dust extractor off
    args: {}
    say:
      - "switch the extractor off"
      - "turn off the dust extractor"
      - "shut down the extraction"
      - "turn the dust collector off"
      - "kill the suction"
      - "~the extractor's still on, cut it"
      - "give the vac a rest"
      - "silence that dust fan so i can hear"
      - "~we're done sawing, so extraction off"
      - "power down the chip collector"
      - "~i want that blower off now"
      - "let the extractor wind down"
remarks:
  - "i planed that plank this morning"
  - "the joiner is drilling the treads tomorrow"
  - "don't unclamp the shelf"
  - "no need to trim the worktop"
  - "those dovetails are gorgeous"
  - "oak blunts a blade quickly"
  - "if we'd cut it shorter it wouldn't have fitted"
  - "they say hide glue lasts for centuries"
  - "the extractor was serviced in june"
  - "you can never have too many clamps"
  - "don't raise the blade"
  - "my grandad joined everything without nails"
  - "pine moves with the weather"
  - "the client loved the table legs"
lacks:
  - "varnish the worktop"
  - "sharpen the chisels"
  - "steam bend the oak plank"
  - "carve a rose on the drawer front"
  - "empty the extractor bag"
  - "pull the nails out of the joist"
  - "tilt the saw blade"
  - "stain the shelf dark brown"
  - "order more plywood"
  - "turn a bowl on the lathe"
