values:
  plot: {things: [north field, lower meadow, orchard, third row, potato patch, vineyard, seed bed, east paddock, top terrace, river strip]}
  mark: {things: [gate, oak tree, ditch, hedge, barn, stone wall, pond, lane, windmill]}
  depth: {units: [centimetres, inches, cm], range: [2, 30]}
  volume: {units: [litres, liters, gallons], range: [5, 500]}
  time: {units: [minutes], range: [5, 90]}
  percent: {units: [percent], range: [5, 60]}
  crop: {choices: {wheat: [wheat], maize: [maize, corn], barley: [barley], canola: [canola, rapeseed], beans: [beans]}}
  density: {choices: {dense: [dense, thick, heavy], sparse: [sparse, thin, light]}}
skills:
  sow:
    about: Plant seed in a plot
    args: {plot: plot, "crop?": crop, "depth?": depth, "density?": density}
    say:
      - "(sow|seed) {plot}"
      - "plant {plot} with {crop}"
      - "drill {crop} {depth} deep in {plot}"
      - "do a {density} sowing of {crop} in {plot} at a depth of {depth}"
      - "scatter a {density} layer of seed over {plot}"
      - "get {crop} planted in {plot}"
  harvest:
    about: Reap the crop of a plot
    args: {plot: plot, "crop?": crop}
    say:
      - "(harvest|reap) {plot}"
      - "(harvest|reap) the {crop} in {plot}"
      - "run the combine over {plot}"
      - "cut and thresh the {crop} in {plot}"
      - "do the harvesting in {plot}"
      - "strip {plot} of its ripe {crop}"
  irrigate:
    about: Water a plot
    args: {plot: plot, "amount?": volume, "duration?": time}
    say:
      - "(irrigate|water) {plot}"
      - "(soak|drench) {plot} with {amount}"
      - "sprinkle {plot} for {duration}"
      - "spray {amount} of water over {plot} in {duration}"
      - "spend {duration} watering {plot}"
      - "wet the soil in {plot}"
  drain:
    about: Remove standing water from a plot
    args: {plot: plot, "amount?": volume}
    say:
      - "drain {plot}"
      - "pump {amount} (out of|off) {plot}"
      - "dry {plot} out"
      - "get rid of the standing water in {plot}"
      - "suck up the puddles in {plot}"
      - "relieve {plot} of {amount} of floodwater"
  raise_boom:
    about: Move the spray boom higher
    args: {"by?": depth}
    say:
      - "(raise|elevate) the boom"
      - "(hoist|raise) the spray (bar|arm) [by] {by}"
      - "get the nozzles {by} higher"
      - "crank the boom up [a bit]"
      - "add {by} to the boom height"
      - "hold the nozzles further from the ground"
  lower_boom:
    about: Move the spray boom lower
    args: {"by?": depth}
    say:
      - "lower the boom"
      - "(dip|lower) the spray (bar|arm) [by] {by}"
      - "get the nozzles {by} lower"
      - "crank the boom down [a bit]"
      - "take {by} off the boom height"
      - "hold the nozzles nearer the ground"
  plough:
    about: Plough from one landmark to another
    args: {from: mark, to: mark, "depth?": depth}
    say:
      - "(plough|plow|till) from {from} to {to}"
      - "cut a furrow to {to} from {from}"
      - "break the soil {depth} deep from {from} as far as {to}"
      - "till up to {to} (starting|beginning) at {from}"
      - "start at {from} and plough to {to} at a depth of {depth}"
      - "dig furrows that end at {to} and begin at {from}"
  more_feed:
    about: Increase the animals' feed ration
    args: {"by?": percent}
    say:
      - "(increase|boost) the (feed|ration)"
      - "feed the (cows|herd) {by} more"
      - "up the fodder by {by}"
      - "make the rations {by} bigger"
      - "be more generous with the hay"
      - "let the animals eat more"
  less_feed:
    about: Decrease the animals' feed ration
    args: {"by?": percent}
    say:
      - "(decrease|reduce) the (feed|ration)"
      - "feed the (cows|herd) {by} less"
      - "cut the fodder by {by}"
      - "make the rations {by} smaller"
      - "go easy on the hay"
      - "don't let the animals eat so much"
  weed:
    about: Remove weeds from a plot
    args: {plot: plot}
    say:
      - "(weed|hoe) {plot}"
      - "(pull|root out) the weeds in {plot}"
      - "(rid|clear) {plot} of (thistles|nettles)"
      - "deal with the dandelions in {plot}"
      - "do some weeding in {plot}"
      - "get {plot} free of weeds"
  scare_birds:
    about: Frighten birds away
    args: {}
    say:
      - "scare (off|away) the birds"
      - "shoo the (crows|pigeons) [away]"
      - "frighten the starlings"
      - "(play|act as a) scarecrow"
      - "drive those rooks off"
      - "get rid of the (birds|gulls)"
