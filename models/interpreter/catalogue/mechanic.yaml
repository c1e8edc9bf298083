values:
  fastener: {things: [wheel nut, drain plug, hose clamp, head bolt, spark plug, battery terminal, axle nut, bracket screw, caliper bolt]}
  tyre: {things: [front tyre, rear tyre, spare, left front tire, right rear tire, trailer tyre, inner tube, nearside tyre]}
  vehicle: {things: [van, blue hatchback, pickup, taxi, old sedan, minibus, tow truck, estate car, camper, jeep]}
  part: {things: [exhaust pipe, hinge, bracket, tow bar, door panel, chassis rail, bumper, suspension arm, cross member]}
  torque: {units: [newton metres, foot pounds], range: [5, 200]}
  pressure: {units: [psi, pounds], range: [10, 70]}
  height: {units: [centimetres, inches], range: [3, 70]}
  volume: {units: [litres, liters, quarts], range: [1, 8]}
  turns: {units: [], range: [2, 10]}
  fluid: {choices: {oil: [oil, engine oil, motor oil], coolant: [coolant, radiator fluid], fuel: [fuel, petrol, gasoline], screenwash: [screenwash, washer fluid]}}
  grade: {choices: {standard: [standard, regular, ordinary], premium: [premium, top grade, high end]}}
skills:
  tighten:
    about: Tighten a fastener
    args: {fastener: fastener, "torque?": torque}
    say:
      - "tighten [up] {fastener}"
      - "torque {fastener} to {torque}"
      - "(do|snug|nip) up {fastener}"
      - "screw {fastener} in (tight|firmly)"
      - "use {torque} to secure {fastener}"
      - "crank {fastener} down to {torque}"
  loosen:
    about: Loosen a fastener
    args: {fastener: fastener, "turns?": turns}
    say:
      - "loosen {fastener}"
      - "back {fastener} off {turns} turns"
      - "(undo|unscrew) {fastener}"
      - "slacken {fastener} by {turns} turns"
      - "(crack|work) {fastener} (loose|free)"
      - "make {fastener} less tight"
  inflate:
    about: Add air to a tyre
    args: {tyre: tyre, "pressure?": pressure}
    say:
      - "inflate {tyre}"
      - "pump {tyre} up to {pressure}"
      - "add [some] air to {tyre}"
      - "(raise|increase) the pressure in {tyre} to {pressure}"
      - "(blow|air) up {tyre}"
      - "go up to {pressure} on {tyre}"
  deflate:
    about: Let air out of a tyre
    args: {tyre: tyre, "pressure?": pressure}
    say:
      - "deflate {tyre}"
      - "bleed {tyre} down to {pressure}"
      - "let [some] air out of {tyre}"
      - "(lower|reduce) the pressure in {tyre} to {pressure}"
      - "make {tyre} softer"
      - "go down to {pressure} on {tyre}"
  top_up:
    about: Add a fluid to a vehicle
    args: {fluid: fluid, "vehicle?": vehicle, "amount?": volume, "grade?": grade}
    say:
      - "top (up|off) the {fluid}"
      - "add {amount} of {fluid} to {vehicle}"
      - "fill {vehicle} [up] with {grade} {fluid}"
      - "pour in {amount} of {grade} {fluid}"
      - "(replenish|refill) the {fluid} (in|on) {vehicle}"
      - "top {vehicle} up with {amount} of {grade} {fluid}"
  drain:
    about: Empty a fluid from a vehicle
    args: {fluid: fluid, "vehicle?": vehicle}
    say:
      - "drain [off] the {fluid}"
      - "empty {vehicle} of {fluid}"
      - "let the [old] {fluid} run out"
      - "(siphon|suck) the {fluid} out of {vehicle}"
      - "get rid of the {fluid} in {vehicle}"
      - "flush out [all] the {fluid}"
  jump_start:
    about: Start one vehicle from another's battery
    args: {dead: vehicle, donor: vehicle}
    say:
      - "jump start {dead} (from|with) {donor}"
      - "use {donor} to (jump|boost) {dead}"
      - "get {dead} running off the battery of {donor}"
      - "borrow power from {donor} for {dead}"
      - "revive {dead} using {donor}"
      - "have {donor} lend its charge to {dead}"
  jack_up:
    about: Raise a vehicle on the jack
    args: {car: vehicle, "height?": height}
    say:
      - "jack up {car}"
      - "jack {car} up [by] {height}"
      - "(raise|elevate) {car} on the (ramp|jack)"
      - "get {car} {height} off the (floor|ground)"
      - "make {height} of clearance under {car}"
      - "crank the (ramp|hoist) up under {car}"
  weld:
    about: Weld one part onto another
    args: {piece: part, base: part}
    say:
      - "weld {piece} (to|onto) {base}"
      - "(tack|braze) {piece} onto {base}"
      - "fuse {piece} to {base}"
      - "onto {base} weld {piece}"
      - "use the torch to (join|attach) {piece} to {base}"
      - "reinforce {base} by welding on {piece}"
  grease:
    about: Lubricate a part
    args: {joint: part}
    say:
      - "(grease|lubricate) {joint}"
      - "lube [up] {joint}"
      - "(cure|fix) the squeak in {joint}"
      - "(smear|dab) some grease on {joint}"
      - "spray {joint} with lubricant"
      - "get {joint} sliding smoothly"
  reset_codes:
    about: Erase the stored fault codes
    args: {}
    say:
      - "(reset|clear) the [fault] codes"
      - "(wipe|erase) the (error|fault) memory"
      - "delete the stored (errors|faults)"
      - "get rid of the dashboard warnings"
      - "purge the diagnostic log"
      - "make the engine computer forget its errors"
