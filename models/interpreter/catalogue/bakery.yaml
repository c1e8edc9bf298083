values:
  dough: {things: [sourdough, rye dough, brioche dough, pizza dough, starter batch, wholemeal mix, focaccia dough, batch 3, bagel dough]}
  bake: {things: [baguettes, rolls, croissants, scones, tin loaves, pies, hot cross buns, tray 6, sponge cake, pretzels]}
  heat: {units: [degrees], range: [140, 260]}
  step: {units: [degrees], range: [5, 40]}
  time: {units: [minutes], range: [2, 45]}
  count: {units: [], range: [2, 48]}
  way: {choices: {hotter: [hotter, warmer, higher], cooler: [cooler, colder, lower]}}
  glaze: {choices: {egg wash: [egg wash, beaten egg], syrup: [syrup, sugar water], butter: [butter, melted butter]}}
  seed: {choices: {sesame: [sesame, sesame seeds], poppy: [poppy, poppy seeds], oats: [oats, oat flakes], salt: [salt, sea salt]}}
  coat: {choices: {light: [light, thin, sparing], heavy: [heavy, thick, generous]}}
  cut: {choices: {thin: [thin, fine, slim], thick: [thick, chunky, wide]}}
skills:
  knead:
    about: Work a dough in the mixer
    args: {dough: dough, "duration?": time}
    say:
      - "knead {dough}"
      - "knead {dough} for {duration}"
      - "work {dough} in the mixer"
      - "give {dough} {duration} of kneading"
      - "build up some gluten in {dough}"
      - "put the hook to {dough} for {duration}"
      - "pummel {dough} until it's elastic"
      - "spend {duration} working {dough}, it's still shaggy"
      - "get {dough} smooth and stretchy"
      - "~{dough} needs another {duration} on the hook"
      - "~i want {dough} worked properly"
      - "~{dough} could do with a good pounding"
  divide:
    about: Cut a dough into equal pieces
    args: {dough: dough, pieces: count}
    say:
      - "divide {dough} into {pieces} pieces"
      - "cut {dough} into {pieces}"
      - "split {dough} into {pieces} equal parts"
      - "make {pieces} portions from {dough}"
      - "scale off {pieces} lumps of {dough}"
      - "get {pieces} even bits out of {dough}"
      - "chop {dough} up {pieces} ways so i can shape"
      - "take the scraper to {dough} and leave me {pieces} chunks"
      - "break {dough} down into {pieces}"
      - "~i need {pieces} blobs from {dough}"
      - "~{dough} wants portioning into {pieces}"
      - "~{pieces} equal shares of {dough}, please"
  load_oven:
    about: Put goods into the oven
    args: {goods: bake}
    say:
      - "load {goods} into the oven"
      - "put {goods} in the oven"
      - "load the oven with {goods}"
      - "place {goods} inside the oven"
      - "slide {goods} onto the hot stone"
      - "get {goods} baking"
      - "take {goods} out of the prover and into the oven"
      - "bung {goods} in to bake"
      - "fire {goods}, we open soon"
      - "~time for {goods} to go in"
      - "~oven's empty, in with {goods}"
      - "~{goods} can go on to bake now"
  unload_oven:
    about: Take goods out of the oven
    args: {goods: bake}
    say:
      - "unload {goods} from the oven"
      - "take {goods} out of the oven"
      - "remove {goods} from the oven"
      - "bring {goods} out"
      - "pull {goods} before anything burns"
      - "rescue {goods} from the heat"
      - "grab the peel and fish out {goods}"
      - "empty the oven of {goods}"
      - "whip {goods} off the hot stone"
      - "~that's long enough in the oven, out with {goods}"
      - "~{goods} should come out now"
      - "~i don't want {goods} in there any longer"
  set_oven:
    about: Set the oven to a temperature
    args: {temperature: heat}
    say:
      - "set the oven to {temperature}"
      - "heat the oven to {temperature}"
      - "make the oven temperature {temperature}"
      - "put the oven at {temperature}"
      - "dial in {temperature} for the next bake"
      - "crank it up to {temperature}"
      - "let the deck fall to {temperature}"
      - "preheat to {temperature}"
      - "have the thermostat reading {temperature}"
      - "~{temperature} from here on"
      - "~this recipe calls for {temperature}, so go there"
      - "~i'd like the deck sitting at {temperature}"
  adjust_oven:
    about: Make the oven hotter or cooler by an amount
    args: {direction: way, by: step}
    say:
      - "make the oven {by} {direction}"
      - "adjust the oven {direction} by {by}"
      - "turn the oven up by {by}{direction=hotter}"
      - "turn the oven down by {by}{direction=cooler}"
      - "knock {by} off the heat{direction=cooler}"
      - "bump the deck another {by}, they're pale{direction=hotter}"
      - "run it {by} less hot{direction=cooler}"
      - "go {direction} on the thermostat, about {by}"
      - "add {by} to whatever it's on{direction=hotter}"
      - "~it's too hot, back it off {by}{direction=cooler}"
      - "~the oven's too cool, give it {by} more{direction=hotter}"
      - "~i want it {by} {direction} than this"
  open_damper:
    about: Open the oven vent to let steam out
    args: {}
    say:
      - "open the damper"
      - "open the oven vent"
      - "let the steam out"
      - "vent the oven"
      - "dump the steam so the crust crisps"
      - "get the moisture out of the chamber"
      - "crack the flue"
      - "unblock the vent flap"
      - "finish this bake in dry air"
      - "~the damper's closed and i need it the other way"
      - "~time for the steam to escape"
      - "~it's too humid in the oven, air it"
  close_damper:
    about: Close the oven vent to keep steam in
    args: {}
    say:
      - "close the damper"
      - "shut the oven vent"
      - "keep the steam in"
      - "close the steam vent"
      - "trap the moisture in the chamber"
      - "seal the flue for a better spring"
      - "block the vent off"
      - "make sure no more steam gets out"
      - "flip the flap shut"
      - "~the damper's open and it mustn't be"
      - "~we're losing steam, button it up"
      - "~i want the vent sealed for this one"
  top_goods:
    about: Brush and sprinkle a topping on goods
    args: {goods: bake, "glaze?": glaze, "sprinkle?": seed, "layer?": coat}
    say:
      - "top {goods}"
      - "brush {goods} with {glaze}"
      - "sprinkle {sprinkle} on {goods}"
      - "top {goods} with a {layer} layer of {glaze} and {sprinkle}"
      - "scatter {sprinkle} over {goods} and paint on {glaze}"
      - "slather {goods} in {glaze}{layer=heavy}"
      - "dress {goods} for the window"
      - "dab the barest trace of {glaze} on {goods}{layer=light}"
      - "do the finishing touches on {goods}"
      - "~{sprinkle} and {glaze} for {goods}, a {layer} coat"
      - "~{goods} could use some topping"
      - "~i'd like {goods} smothered in {sprinkle}{layer=heavy}"
  slice:
    about: Run baked goods through the slicer
    args: {goods: bake, "thickness?": cut}
    say:
      - "slice {goods}"
      - "cut {goods} into slices"
      - "run {goods} through the slicer"
      - "slice {goods} on the {thickness} setting"
      - "turn {goods} into doorsteps{thickness=thick}"
      - "shave {goods} wafer thin{thickness=thin}"
      - "feed {goods} to the blades"
      - "saw {goods} up for sandwiches"
      - "carve {thickness} rounds off {goods}"
      - "~the customer wants {goods} sliced"
      - "~{goods} can go through the cutter next"
      - "~i need chunky slabs of {goods}{thickness=thick}"
remarks:
  - "i kneaded the rye by hand this morning"
  - "marta will unload the oven when she's back"
  - "don't open the damper yet"
  - "no need to slice the tin loaves"
  - "steam is what gives a baguette its crust"
  - "you divided that batch beautifully"
  - "the old oven ran twenty degrees hotter"
  - "they say the shop next door tops everything with sesame"
  - "if we loaded earlier we'd sell out by nine"
  - "i prefer poppy seeds myself"
  - "the night shift set the oven to 220"
  - "don't put the scones in"
  - "brioche takes ages to knead"
  - "somebody closed the vent during the last bake"
lacks:
  - "roll out the pizza dough"
  - "scrub the oven floor"
  - "bag up the rolls"
  - "open the shop door"
  - "load the van with bread"
  - "pipe happy birthday on the sponge cake"
  - "plait the brioche dough"
  - "set the fridge to four degrees"
  - "fill the doughnuts with jam"
  - "order more yeast"
