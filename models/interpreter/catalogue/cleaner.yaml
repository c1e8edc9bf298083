values:
  room: {things: [kitchen, hallway, living room, bathroom, guest bedroom, study, landing, dining room, utility room, porch]}
  surface: {things: [counter, mirror, glass table, stove top, sink, window sill, bookshelf, shower screen, desk]}
  power: {choices: {quiet: [quiet, silent, eco], normal: [normal, standard, regular], max: [max, turbo, boost]}}
  wetness: {choices: {damp: [damp, moist, barely wet], soaked: [soaked, dripping, very wet]}}
  effort: {choices: {lightly: [lightly, gently, softly], thoroughly: [thoroughly, hard, deeply]}}
  passes: {units: [times], range: [2, 6]}
  minutes: {units: [minutes, mins], range: [2, 60]}
  percent: {units: [percent], range: [5, 70]}
  gap: {units: [millimetres, millimeters, mm], range: [2, 40]}
skills:
  vacuum:
    about: Suck up dirt in a room
    args: {room: room, "mode?": power, "passes?": passes, "limit?": minutes}
    say:
      - "(vacuum|hoover) {room}"
      - "(hoover|vacuum) {room} {passes} (in|on) {mode} mode"
      - "suck up the (crumbs|dust|fluff) in {room}"
      - "spend {limit} (hoovering|vacuuming) {room}"
      - "use {mode} mode to do the carpet in {room} for {limit}"
      - "run the (hoover|vac) over {room} {passes}"
  mop:
    about: Wash a floor with water
    args: {area: room, "pad?": wetness}
    say:
      - "mop {area}"
      - "wash the floor (in|of) {area}"
      - "swab {area} with a {pad} (pad|cloth)"
      - "run a {pad} mop (over|around) {area}"
      - "wet clean the (tiles|floor) in {area}"
      - "use a {pad} pad on the floor of {area}"
  scrub:
    about: Rub dirt off a surface
    args: {surface: surface, "effort?": effort}
    say:
      - "(scrub|scour) {surface}"
      - "(scrub|rub|scour) {surface} {effort}"
      - "get the (grime|stains|gunk) off {surface}"
      - "work on {surface} {effort} with a sponge"
      - "use some elbow grease on {surface}"
      - "rub the marks off {surface} {effort}"
  sweep:
    about: Sweep from one room to another
    args: {start: room, end: room}
    say:
      - "sweep from {start} to {end}"
      - "sweep (to|towards) {end} [starting] from {start}"
      - "run the broom from {start} (through to|as far as) {end}"
      - "(start|begin) sweeping in {start} and finish in {end}"
      - "brush the floor up to {end} beginning (in|at) {start}"
      - "work the broom out of {start} and into {end}"
  increase_suction:
    about: Make the suction stronger
    args: {"amount?": percent}
    say:
      - "(increase|boost|raise) [the] suction"
      - "suck harder"
      - "(crank|ramp) up the (fan|suction) by {amount}"
      - "use {amount} more (power|airflow)"
      - "make the (fan|airflow) stronger"
      - "add {amount} to the fan speed"
  decrease_suction:
    about: Make the suction weaker
    args: {"amount?": percent}
    say:
      - "(decrease|reduce|lower) [the] suction"
      - "suck (less hard|more gently)"
      - "(dial|ease) down the (fan|suction) by {amount}"
      - "use {amount} less (power|airflow)"
      - "make the (fan|airflow) weaker"
      - "knock {amount} off the fan speed"
  raise_brush:
    about: Move the brush away from the floor
    args: {"distance?": gap}
    say:
      - "raise (the|your) (brush|roller)"
      - "(raise|hike up) the (brush|roller) [by] {distance}"
      - "set the bristles {distance} higher"
      - "retract the (roller|bristles)"
      - "get the roller (clear of|off) the floor"
      - "add {distance} of clearance under the roller"
  lower_brush:
    about: Move the brush toward the floor
    args: {"distance?": gap}
    say:
      - "lower (the|your) (brush|roller)"
      - "(lower|sink) the (brush|roller) [by] {distance}"
      - "set the bristles {distance} (lower|deeper)"
      - "deploy the (roller|bristles)"
      - "get the roller (nearer|touching) the floor"
      - "lose {distance} of clearance under the roller"
  exclude:
    about: Leave a room out of cleaning
    args: {zone: room}
    say:
      - "(exclude|skip|avoid) {zone}"
      - "(stay|keep) out of {zone}"
      - "mark {zone} as off limits"
      - "leave {zone} (alone|out)"
      - "(strike|remove) {zone} from the (rota|schedule)"
      - "steer clear of {zone}"
  include:
    about: Allow cleaning in a room again
    args: {zone: room}
    say:
      - "include {zone} [again]"
      - "add {zone} [back] to the (rota|schedule)"
      - "mark {zone} as allowed"
      - "(unblock|reinstate) {zone}"
      - "end the ban on {zone}"
      - "count {zone} [back] in"
  empty_bin:
    about: Empty the onboard dust bin
    args: {}
    say:
      - "empty (your|the) [dust] bin"
      - "dump (your|the) (dirt|dust)"
      - "clear out your (canister|hopper|bag)"
      - "get rid of what you've collected"
      - "(do|run) a self empty"
      - "purge (your|the) dust (tank|box)"
