values:
  plant: {things: [roses, tomato plants, apple tree, hedge, lavender, ferns, young maple, grape vine, seedlings, box bush]}
  plot: {things: [flower bed, vegetable patch, herb garden, raised bed, front border, rockery, greenhouse bed, far corner, orchard]}
  lawn: {things: [lawn, front lawn, back yard, verge, meadow, grass strip, side garden, bowling green]}
  seed: {choices: {carrots: [carrots, carrot seed], beans: [beans, runner beans], grass: [grass, lawn seed], flowers: [flowers, poppies, marigolds]}}
  pattern: {choices: {stripes: [stripes, lines, rows], spirals: [spirals, circles, rings]}}
  degree: {choices: {lightly: [lightly, gently, sparingly], heavily: [heavily, drastically, severely]}}
  litres: {units: [litres, liters, gallons], range: [2, 40]}
  length: {units: [centimetres, cm, inches], range: [2, 15]}
  spacing: {units: [centimetres, cm, inches], range: [5, 60]}
skills:
  water:
    about: Water a plant
    args: {plant: plant, "amount?": litres}
    say:
      - "(water|irrigate) {plant}"
      - "(soak|drench|douse) {plant} with {amount}"
      - "hose {plant} [down]"
      - "sprinkle {amount} (over|on) {plant}"
      - "get the soil wet around {plant}"
      - "use {amount} of water on {plant}"
  mow:
    about: Cut the grass
    args: {area: lawn, "height?": length, "pattern?": pattern}
    say:
      - "mow {area}"
      - "cut the grass (on|in) {area} [down] to {height}"
      - "run the mower over {area} in {pattern}"
      - "(mow|shave) {pattern} into {area} at {height}"
      - "get the turf on {area} (short|shorter)"
      - "leave {height} of grass on {area}"
  prune:
    about: Cut back a plant
    args: {shrub: plant, "extent?": degree}
    say:
      - "(prune|trim|clip) {shrub}"
      - "cut {shrub} back {extent}"
      - "{extent} (prune|shear|trim) {shrub}"
      - "(snip|lop) the dead (bits|branches) off {shrub}"
      - "use the (shears|secateurs) on {shrub}"
      - "thin out {shrub} {extent}"
  sow:
    about: Plant seeds in a plot
    args: {crop: seed, "plot?": plot, "depth?": length, "gap?": spacing}
    say:
      - "(sow|plant) [some] {crop}"
      - "seed {plot} with {crop}"
      - "(sow|plant) {crop} {depth} deep and {gap} apart in {plot}"
      - "get [some] {crop} (started|growing) in {plot}"
      - "drill {crop} every {gap} at a depth of {depth}"
      - "in {plot} (sow|plant) {crop} {gap} apart"
  dig:
    about: Dig a hole
    args: {spot: plot, "depth?": spacing}
    say:
      - "dig a hole in {spot}"
      - "(dig|burrow) {depth} down in {spot}"
      - "excavate (a pit in|part of) {spot}"
      - "make a (pit|hole) {depth} deep in {spot}"
      - "break ground in {spot}"
      - "hollow out {spot} to [a depth of] {depth}"
  backfill:
    about: Fill a hole with soil
    args: {spot: plot}
    say:
      - "backfill {spot}"
      - "fill [in] the (hole|pit) in {spot}"
      - "shovel the (earth|dirt) back in at {spot}"
      - "get rid of the hole in {spot}"
      - "plug the pit in {spot} with soil"
      - "make {spot} level again"
  cover:
    about: Protect a plant with fleece
    args: {plant: plant}
    say:
      - "cover [up] {plant}"
      - "wrap {plant} [up|in fleece]"
      - "(protect|shield) {plant} from the (frost|cold)"
      - "drape (a sheet|the fleece) over {plant}"
      - "tuck {plant} in for the night"
      - "get {plant} under (wraps|the netting)"
  uncover:
    about: Remove the fleece from a plant
    args: {plant: plant}
    say:
      - "uncover {plant}"
      - "unwrap {plant}"
      - "expose {plant} to the (sun|air)"
      - "(pull|strip) the (fleece|cover|sheet) off {plant}"
      - "let {plant} (breathe|see daylight) [again]"
      - "get {plant} out from under the netting"
  loosen_soil:
    about: Break up hard soil
    args: {bed: plot, "depth?": length}
    say:
      - "loosen the (soil|earth) in {bed}"
      - "(till|aerate|rotavate) {bed}"
      - "break up the top {depth} of {bed}"
      - "fork through {bed} to [a depth of] {depth}"
      - "make the ground in {bed} (softer|crumbly)"
      - "fluff up the dirt in {bed}"
  compact_soil:
    about: Press soil down firmly
    args: {bed: plot}
    say:
      - "compact the (soil|earth) in {bed}"
      - "(tamp|firm|pack) down {bed}"
      - "run the roller over {bed}"
      - "tread {bed} (down|flat)"
      - "make the ground in {bed} (firmer|harder)"
      - "press the dirt down in {bed}"
  trench:
    about: Cut a channel between two plots
    args: {origin: plot, outlet: plot}
    say:
      - "(cut|make) a (trench|channel) from {origin} to {outlet}"
      - "run a (ditch|gully) to {outlet} from {origin}"
      - "drain {origin} into {outlet} with a ditch"
      - "carve a furrow ending at {outlet} and starting at {origin}"
      - "start a ditch at {origin} and finish it at {outlet}"
      - "trench towards {outlet} beginning (at|in) {origin}"
