values:
  wall: {things: [garden wall, gable end, chimney breast, inner leaf, porch, parapet, pier 3, boundary wall, archway, garage front]}
  count: {units: [], range: [2, 24]}
  small: {units: [millimetres, millimeters, mm], range: [3, 140]}
  bond:
    choices:
      stretcher: [stretcher, running]
      flemish: [flemish]
      english: [english]
      stack: [stack, stacked, grid]
  brick: {choices: {red: [red, red clay], buff: [buff, yellow, sandy], reclaimed: [reclaimed, salvaged, second hand]}}
  profile: {choices: {flush: [flush, flat], recessed: [recessed, raked, sunken], concave: [concave, bucket handle, half round]}}
  way: {choices: {up: [up, higher, upwards], down: [down, lower, downwards]}}
skills:
  lay_courses:
    about: Add rows of bricks to a wall
    args: {wall: wall, "rows?": count, "bond?": bond, "brick?": brick}
    say:
      - "lay bricks on {wall}"
      - "lay {rows} courses on {wall} in {bond} bond"
      - "add {rows} rows of {brick} bricks to {wall}"
      - "build {wall} with {brick} bricks"
      - "get some more height on {wall}"
      - "~{wall} is too low, it needs another {rows} courses"
      - "use {brick} stock and {bond} bond to run up {wall}"
      - "~i'd like {wall} bricked up in {bond} pattern"
      - "put {rows} rows on {wall}, {bond} bond, {brick} ones"
      - "crack on with the brickwork at {wall}"
      - "~time for {wall} to go up"
      - "bed the salvaged bricks onto {wall}{brick=reclaimed}"
  remove_courses:
    about: Take rows of bricks off a wall
    args: {wall: wall, rows: count}
    say:
      - "remove {rows} courses from {wall}"
      - "take {rows} rows off {wall}"
      - "remove the top {rows} rows of {wall}"
      - "take down {rows} courses of {wall}"
      - "knock {rows} layers off {wall}"
      - "~{wall} went up too high, lose {rows} courses"
      - "make {wall} {rows} rows shorter"
      - "go to {wall} and unpick the last {rows} courses"
      - "~{rows} rows have to come off {wall}"
      - "strip {wall} back by {rows} courses, it's out of true"
      - "~i want {rows} fewer layers on {wall}"
      - "dismantle {rows} rows that we laid on {wall}"
  wet_mortar:
    about: Make the mortar runnier with water
    args: {}
    say:
      - "wet the mortar"
      - "add water to the mortar"
      - "make the mortar runnier"
      - "thin the mortar"
      - "loosen up the mix"
      - "~the muck's too dry, give it a splash"
      - "get the batch less stiff"
      - "~that mix needs more water in it"
      - "slacken the gobbo so it spreads"
      - "run the hose into the mixer for a second"
      - "~i'd like a sloppier mix"
      - "water down what's in the tub"
  stiffen_mortar:
    about: Make the mortar thicker with dry mix
    args: {}
    say:
      - "stiffen the mortar"
      - "add dry mix to the mortar"
      - "make the mortar thicker"
      - "thicken the mortar"
      - "firm up the muck"
      - "~it's too wet, throw in some sand and cement"
      - "get the batch less runny"
      - "~this mix needs more body"
      - "shovel more powder into the mixer"
      - "dry the mix out a bit so it holds on the trowel"
      - "~i want it less like soup"
      - "soak up that extra water with cement"
  point_joints:
    about: Finish the mortar joints of a wall
    args: {wall: wall, "profile?": profile}
    say:
      - "point {wall}"
      - "point the joints of {wall}"
      - "finish the joints on {wall} with a {profile} profile"
      - "give {wall} {profile} pointing"
      - "run the jointing iron over {wall}"
      - "~{wall} is ready for you to strike the joints"
      - "tool the beds and perps on {wall} before they go off"
      - "go {profile} on the joints of {wall}"
      - "~i'd like {profile} joints across {wall}"
      - "dress the mortar on {wall} level with the face{profile=flush}"
      - "neaten the seams between the bricks of {wall}"
      - "~the joints in {wall} need raking back{profile=recessed}"
  move_line:
    about: Move the string line up or down
    args: {direction: way, "by?": small}
    say:
      - "move the line {direction}"
      - "move the string line {direction} by {by}"
      - "shift the line {by} {direction}"
      - "adjust the string {direction}"
      - "raise the string{direction=up}"
      - "drop the line {by}{direction=down}"
      - "~the string's too high, bring it down{direction=down}"
      - "~the line is sitting low, lift it {by}{direction=up}"
      - "nudge the pins and line {direction}"
      - "hitch the string {by} further from the ground{direction=up}"
      - "~i need the guide string {by} {direction}"
      - "slide the line blocks toward the footing{direction=down}"
  set_joint:
    about: Set the mortar bed to an exact thickness
    args: {thickness: small}
    say:
      - "set the joint to {thickness}"
      - "set the bed thickness to {thickness}"
      - "use {thickness} joints"
      - "make the mortar bed {thickness} thick"
      - "work to a bed of {thickness}"
      - "~{thickness} joints from here on"
      - "leave {thickness} of muck between courses"
      - "bring the beds down to {thickness}"
      - "~the drawing calls for {thickness} beds, so go with that"
      - "keep each row {thickness} off the one below"
      - "~i want exactly {thickness} under every brick"
      - "fatten the joints until they measure {thickness}"
  thicken_joint:
    about: Make the mortar bed thicker by an amount
    args: {extra: small}
    say:
      - "thicken the joint by {extra}"
      - "increase the bed thickness by {extra}"
      - "make the joints {extra} thicker"
      - "add {extra} to the mortar bed"
      - "fatten the beds by {extra}"
      - "~the joints are too thin, give them another {extra}"
      - "gain {extra} on every bed so we reach the lintel"
      - "spread {extra} more under each brick"
      - "~each joint needs an extra {extra}"
      - "open the beds up by {extra}"
      - "~{extra} more mortar per course from now on"
      - "go {extra} deeper than you have been on the beds"
  cut_bricks:
    about: Cut bricks to a length
    args: {length: small, "quantity?": count}
    say:
      - "cut a brick to {length}"
      - "cut {quantity} bricks to {length}"
      - "cut bricks {length} long"
      - "saw {quantity} bricks to a length of {length}"
      - "chop me a {length} bat"
      - "~i need {quantity} closers at {length}"
      - "take the bolster to a brick and leave {length}"
      - "trim one down to {length} for the reveal"
      - "~this gap wants a {length} piece sawn for it"
      - "at {length} each, slice {quantity} bricks"
      - "~{length} cuts please, {quantity} of them"
      - "snap a brick so it ends up {length} long"
  check_plumb:
    about: Check that a wall is vertical
    args: {wall: wall}
    say:
      - "check {wall} for plumb"
      - "check that {wall} is vertical"
      - "test whether {wall} is plumb"
      - "measure the lean of {wall}"
      - "put the spirit level up against {wall}"
      - "see if {wall} is standing straight"
      - "~i need to know whether {wall} leans"
      - "hang a bob down {wall}"
      - "~{wall} needs checking for tilt"
      - "make sure {wall} isn't tipping outwards"
      - "~tell me how upright {wall} is"
      - "find out if {wall} has drifted off vertical"
remarks:
  - "we laid nine courses before the rain came"
  - "dave is pointing the chimney tomorrow"
  - "don't add any water to the mortar"
  - "no need to check the porch for plumb"
  - "those joints look really tidy"
  - "flemish bond uses more bricks than stretcher"
  - "if it froze we'd have to take the top rows off"
  - "i heard the other gang cuts everything by hand"
  - "the apprentice moved the line this morning"
  - "lime mortar takes weeks to harden"
  - "you got that arch spot on"
  - "my dad always liked a stiff mix"
  - "don't cut any more bricks"
  - "the old beds were ten millimetres thick"
lacks:
  - "render the garden wall"
  - "order another pallet of bricks"
  - "lay a carpet in the porch"
  - "dye the mortar black"
  - "dig the footings"
  - "cover the wall with hessian"
  - "count the bricks we have left"
  - "put up the scaffold"
  - "drill a vent through the gable end"
  - "wash out the mixer"
