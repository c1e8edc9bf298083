values:
  fastener: {things: [bolt, hex nut, top screw, wing nut, hose clamp, set screw, left bolt, lock ring, end cap]}
  part: {things: [bracket, steel plate, housing, aluminium bar, oak panel, base frame, flange, copper pipe, side rail, hinge]}
  tool: {things: [gripper, suction cup, drill head, welding torch, screwdriver, sanding disc, glue gun, probe, magnet]}
  point: {things: [left corner, top edge, centre mark, first hole, far end, notch, red dot, lower lip, chalk line]}
  grit: {choices: {coarse: [coarse, rough, heavy], fine: [fine, smooth, light]}}
  speed: {choices: {slow: [slow, low, gentle], fast: [fast, high, rapid]}}
  spin: {choices: {clockwise: [clockwise, to the right], anticlockwise: [anticlockwise, counterclockwise, to the left]}}
  torque: {units: [newton metres, newton meters, foot pounds], range: [2, 90]}
  turns: {units: [turns, revolutions], range: [2, 10]}
  reach: {units: [centimetres, cm, inches], range: [2, 60]}
  bore: {units: [millimetres, mm], range: [2, 30]}
  angle: {units: [degrees], range: [5, 270]}
  percent: {units: [percent], range: [5, 60]}
skills:
  tighten:
    about: Make a fastener tighter
    args: {fastener: fastener, "torque?": torque}
    say:
      - "tighten [up] {fastener}"
      - "(torque|tighten) {fastener} to {torque}"
      - "do {fastener} up"
      - "(snug|cinch|screw) down {fastener}"
      - "use {torque} to (fasten|secure) {fastener}"
      - "make {fastener} (tighter|less loose)"
  loosen:
    about: Make a fastener looser
    args: {fastener: fastener, "amount?": turns}
    say:
      - "loosen {fastener}"
      - "back {fastener} (off|out) [by] {amount}"
      - "(undo|unscrew) {fastener}"
      - "(slacken|ease off) {fastener} by {amount}"
      - "do {amount} to free up {fastener}"
      - "make {fastener} (looser|less tight)"
  extend:
    about: Reach the arm outward
    args: {"distance?": reach}
    say:
      - "extend [your arm|the arm]"
      - "(reach|stretch) out [by] {distance}"
      - "push the (wrist|tip) {distance} (outward|further out)"
      - "(unfold|straighten) (your|the) arm"
      - "add {distance} to your reach"
      - "get {distance} further from your base"
  retract:
    about: Pull the arm inward
    args: {"distance?": reach}
    say:
      - "retract [your arm|the arm]"
      - "(pull|draw) (back|in) [by] {distance}"
      - "ease the (wrist|tip) {distance} (inward|further in)"
      - "(fold|tuck) (your|the) arm in"
      - "take {distance} off your reach"
      - "get {distance} nearer to your base"
  faster:
    about: Increase the working speed
    args: {"change?": percent}
    say:
      - "(work|move|go) faster"
      - "speed up [by] {change}"
      - "(hurry up|get a move on)"
      - "run {change} quicker"
      - "(raise|boost) the feed rate by {change}"
      - "step up the (pace|tempo)"
  slower:
    about: Decrease the working speed
    args: {"change?": percent}
    say:
      - "(work|move|go) slower"
      - "slow down [by] {change}"
      - "take (it easy|your time)"
      - "run with {change} less speed"
      - "(cut|reduce) the feed rate by {change}"
      - "ease off the (pace|tempo)"
  drill:
    about: Make a hole in a part
    args: {piece: part, "width?": bore, "depth?": bore, "speed?": speed}
    say:
      - "(drill|bore) [into] {piece}"
      - "make a hole {width} (wide|across) in {piece}"
      - "(drill|bore) {depth} deep into {piece} at {speed} speed"
      - "(pierce|drill) {piece} to a depth of {depth} with a diameter of {width}"
      - "at {speed} rpm (sink|bore) a hole in {piece}"
      - "cut a hole in {piece} {width} wide and {depth} deep"
  weld:
    about: Weld a seam between two points
    args: {start: point, finish: point}
    say:
      - "weld from {start} to {finish}"
      - "run a (bead|seam) to {finish} from {start}"
      - "strike an arc at {start} and carry on to {finish}"
      - "fuse the joint up to {finish} starting at {start}"
      - "(begin|start) the seam at {start} and end it at {finish}"
      - "make a weld that ends at {finish} and begins at {start}"
  change_tool:
    about: Replace one tool with another
    args: {old: tool, new: tool}
    say:
      - "(change|swap) from {old} to {new}"
      - "replace {old} with {new}"
      - "(use|fit|mount) {new} instead of {old}"
      - "change over to {new} from {old}"
      - "(trade|swap out|exchange) {old} for {new}"
      - "(equip|attach) {new} in place of {old}"
  sand:
    about: Smooth a part's surface
    args: {workpiece: part, "grit?": grit}
    say:
      - "sand [down] {workpiece}"
      - "rub {workpiece} down with {grit} (paper|grit)"
      - "(smooth|deburr) {workpiece}"
      - "use a {grit} (disc|abrasive) on {workpiece}"
      - "(grind|get) the burrs off {workpiece}"
      - "do a {grit} sanding pass on {workpiece}"
  twist_wrist:
    about: Rotate the wrist joint
    args: {direction: spin, "angle?": angle}
    say:
      - "twist (your|the) wrist {direction}"
      - "(rotate|roll) the (hand|wrist) {angle} {direction}"
      - "swivel {direction} by {angle}"
      - "spin the (end effector|last joint) {direction}"
      - "do {angle} of roll {direction}"
      - "turn your hand {direction} through {angle}"
