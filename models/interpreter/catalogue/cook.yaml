values:
  food: {things: [onion, carrots, red pepper, potatoes, ginger, apple, cucumber, sweet potato, courgette, pears]}
  dish: {things: [soup, tomato sauce, curry, stew, risotto, gravy, porridge, chilli, broth]}
  pot: {things: [saucepan, mixing bowl, jug, wok, big pot, blender, measuring cup, casserole dish, frying pan]}
  bake: {things: [bread, lasagne, cookies, apple pie, chicken, muffins, salmon, sponge cake, pizza]}
  spice: {choices: {salt: [salt, sea salt], pepper: [pepper, black pepper], chilli: [chilli, cayenne], herbs: [herbs, parsley, basil]}}
  cut: {choices: {thin: [thin, fine, slim], thick: [thick, chunky, fat]}}
  pace: {choices: {slowly: [slowly, gently, lazily], quickly: [quickly, briskly, vigorously]}}
  shelf: {choices: {top: [top, upper, highest], middle: [middle, centre], bottom: [bottom, lower, lowest]}}
  minutes: {units: [minutes, mins], range: [2, 90]}
  heat: {units: [degrees, degrees celsius], range: [100, 250]}
  volume: {units: [millilitres, ml], range: [10, 900]}
skills:
  slice:
    about: Cut food into pieces
    args: {food: food, "size?": cut}
    say:
      - "(slice|chop|cut) [up] {food}"
      - "(cut|chop|slice) {food} into {size} (pieces|slices|strips)"
      - "make {size} slices (of|out of) {food}"
      - "(dice|cube|julienne) {food}"
      - "run (a|the|your) knife through {food}"
      - "carve {size} (rounds|wedges) from {food}"
  peel:
    about: Remove the skin from food
    args: {item: food}
    say:
      - "peel {item}"
      - "(skin|pare) {item}"
      - "(get|strip) the (skin|peel) off {item}"
      - "use the peeler on {item}"
      - "get rid of the skin on {item}"
      - "make sure {item} (gets|ends up) peeled"
  stir:
    about: Mix a dish with a spoon
    args: {dish: dish, "pace?": pace, "time?": minutes}
    say:
      - "(stir|mix|whisk) {dish}"
      - "{pace} (stir|swirl|beat) {dish}"
      - "keep {dish} moving for {time}"
      - "work the spoon through {dish} {pace} for {time}"
      - "spend {time} (stirring|mixing) {dish}"
      - "swirl {dish} (around|round) {pace}"
  pour:
    about: Pour liquid between two containers
    args: {source: pot, target: pot, "amount?": volume}
    say:
      - "(pour|empty|drain) {source} into {target}"
      - "(pour|decant) {amount} from {source} (into|to) {target}"
      - "(fill|top up) {target} from {source}"
      - "(ladle|pour) {amount} into {target} (from|out of) {source}"
      - "top up {target} with {amount} from {source}"
      - "tip (what's in|the contents of) {source} into {target}"
  warm:
    about: Make a dish hotter
    args: {meal: dish, "duration?": minutes}
    say:
      - "(warm|heat) [up] {meal}"
      - "(reheat|microwave) {meal} for {duration}"
      - "get {meal} (piping|nice and) hot"
      - "(warm|heat) {meal} through for {duration}"
      - "spend {duration} heating {meal}"
      - "take the chill off {meal}"
  chill:
    about: Make a dish colder
    args: {meal: dish, "duration?": minutes}
    say:
      - "(chill|cool|cool down) {meal}"
      - "(refrigerate|chill) {meal} for {duration}"
      - "get {meal} (ice|nice and) cold"
      - "let {meal} cool [off] for {duration}"
      - "spend {duration} cooling {meal}"
      - "take the heat out of {meal}"
  thicken:
    about: Make a dish less runny
    args: {dish: dish}
    say:
      - "thicken [up] {dish}"
      - "make {dish} (thicker|less runny|less watery)"
      - "(reduce|boil down) {dish}"
      - "cook some water (off|out of) {dish}"
      - "stiffen {dish} [up] with (flour|cornstarch)"
      - "get more body into {dish}"
  dilute:
    about: Thin a dish with water
    args: {dish: dish, "water?": volume}
    say:
      - "(dilute|thin|thin out) {dish}"
      - "make {dish} (thinner|runnier|less thick)"
      - "water {dish} down"
      - "loosen {dish} with {water} [of water]"
      - "use {water} of water to thin {dish}"
      - "water down {dish} by {water}"
  season:
    about: Flavour a dish
    args: {dish: dish, "spice?": spice}
    say:
      - "season {dish}"
      - "(season|flavour|dust) {dish} with {spice}"
      - "(sprinkle|shake) [some] {spice} (over|on) {dish}"
      - "(spice|liven) up {dish}"
      - "add a (pinch|dash) of {spice} to {dish}"
      - "make {dish} less bland"
  bake:
    about: Cook something in the oven
    args: {item: bake, "temperature?": heat, "time?": minutes, "rack?": shelf}
    say:
      - "(bake|roast|oven cook) {item}"
      - "(bake|roast) {item} at {temperature} for {time}"
      - "do {item} in the oven for {time}"
      - "cook {item} on the {rack} (rack|shelf) for {time} at {temperature}"
      - "use the {rack} oven shelf to cook {item}"
      - "at {temperature} (roast|bake) {item} on the {rack} rack"
  sharpen:
    about: Sharpen the kitchen knives
    args: {}
    say:
      - "sharpen (the|your) (knife|knives|blades)"
      - "hone (the|your) (knife|blade)"
      - "get an edge back on the knives"
      - "run the blades over the whetstone"
      - "do something about (the|those) blunt knives"
      - "make the (knives|blades) sharp [again]"
