values:
  area: {things: [driveway, north plot, building pad, river bank, old footing, back yard, access road, gravel bed, east slope, trench floor]}
  rubble: {things: [concrete slab, boulder, brick wall, old kerb, asphalt patch, granite block, stone step, ruined chimney]}
  distance: {units: [centimetres, inches, cm], range: [2, 90]}
  angle: {units: [degrees], range: [5, 180]}
  count: {units: [], range: [2, 12]}
  pace: {choices: {slow: [slow, gentle, leisurely], fast: [fast, quick, rapid]}}
  fill: {choices: {soil: [soil, earth, dirt], gravel: [gravel, pebbles, crushed stone], sand: [sand, fine grit]}}
skills:
  raise_boom:
    about: Move the boom higher
    args: {"by?": distance}
    say:
      - "(raise|elevate) (the|your) (boom|arm)"
      - "(raise|hoist) the boom [by] {by}"
      - "get (the|your) arm {by} higher"
      - "boom up [a bit]"
      - "come up {by} (on|with) the arm"
      - "angle (the|your) arm (upwards|toward the sky)"
  lower_boom:
    about: Move the boom lower
    args: {"by?": distance}
    say:
      - "lower (the|your) (boom|arm)"
      - "(lower|dip) the boom [by] {by}"
      - "get (the|your) arm {by} (lower|nearer the ground)"
      - "boom down [a bit]"
      - "come down {by} (on|with) the arm"
      - "let (the|your) arm sink"
  swing_left:
    about: Rotate the cab to the left
    args: {angle: angle, "pace?": pace}
    say:
      - "swing [the cab] left [by] {angle}"
      - "slew {angle} to (the|your) left"
      - "rotate [the cab] {angle} (anticlockwise|counterclockwise)"
      - "make a {pace} left swing of {angle}"
      - "pivot leftwards {angle} at a {pace} pace"
      - "spin the cab (anticlockwise|counterclockwise) through {angle}"
  swing_right:
    about: Rotate the cab to the right
    args: {angle: angle, "pace?": pace}
    say:
      - "swing [the cab] right [by] {angle}"
      - "slew {angle} to (the|your) right"
      - "rotate [the cab] {angle} clockwise"
      - "make a {pace} right swing of {angle}"
      - "pivot rightwards {angle} at a {pace} pace"
      - "spin the cab clockwise through {angle}"
  dig:
    about: Dig a hole
    args: {site: area, "depth?": distance, "width?": distance, "pace?": pace}
    say:
      - "(dig|excavate) [a hole in] {site}"
      - "dig {depth} (down|deep) (in|at) {site}"
      - "(make|scoop out) a pit in {site} {width} wide and {depth} deep"
      - "hollow out {site} at a {pace} pace"
      - "sink a hole {depth} deep and {width} across at {site}"
      - "excavate {site} to a width of {width} at a {pace} rate"
  backfill:
    about: Fill a hole back in
    args: {site: area, "material?": fill}
    say:
      - "(backfill|refill) {site}"
      - "fill [in] the (hole|pit) (in|at) {site} with {material}"
      - "use {material} to backfill {site}"
      - "plug the (hole|gap) in {site}"
      - "get rid of the (hole|crater) in {site} using {material}"
      - "fill {site} back in"
  cut_trench:
    about: Cut a trench between two places
    args: {start: area, end: area}
    say:
      - "(cut|dig) a trench from {start} to {end}"
      - "run a (ditch|channel) to {end} from {start}"
      - "trench from {start} (as far as|through to) {end}"
      - "carve a ditch (starting|beginning) at {start} and ending at {end}"
      - "make a channel that (ends|finishes) at {end} and starts at {start}"
      - "(gouge|plough) a furrow toward {end} starting from {start}"
  compact:
    about: Press loose ground firm
    args: {ground: area, "passes?": count}
    say:
      - "(compact|tamp) {ground}"
      - "pack {ground} (hard|tight|solid)"
      - "firm up {ground} (with|in) {passes} passes"
      - "do {passes} (tamping|compacting) passes over {ground}"
      - "(pound|ram) {ground} until it's firm"
      - "compress {ground} {passes} times"
  break_up:
    about: Smash something with the hammer
    args: {target: rubble}
    say:
      - "break (up|apart) {target}"
      - "(smash|shatter) {target} [to pieces]"
      - "(demolish|jackhammer) {target}"
      - "use the (hammer|breaker) on {target}"
      - "reduce {target} to rubble"
      - "knock {target} to bits"
  deploy_stabilisers:
    about: Extend the support legs
    args: {}
    say:
      - "(deploy|extend) (the|your) (stabilisers|outriggers)"
      - "brace yourself"
      - "plant (the|your) [support] legs"
      - "get (the|your) outriggers out"
      - "steady the machine [on its legs]"
      - "spread (the|your) supports"
  retract_stabilisers:
    about: Draw the support legs in
    args: {}
    say:
      - "(retract|stow) (the|your) (stabilisers|outriggers)"
      - "tuck (the|your) legs (in|away)"
      - "pull in (the|your) supports"
      - "get (the|your) outriggers back in"
      - "come off (the|your) [support] legs"
      - "fold (the|your) supports away"
