values:
  meat: {things: [pork shoulder, lamb leg, brisket, sirloin, chuck, venison haunch, gammon, turkey thigh, beef shin, loin]}
  carcass: {things: [side of beef, hog, lamb carcass, hindquarter, forequarter, deer, carcass 12, mutton, veal side]}
  plate: {choices: {coarse: [coarse, chunky, rough], medium: [medium, regular, standard], fine: [fine, smooth]}}
  distance: {units: [centimetres, inches], range: [3, 60]}
  count: {units: [], range: [2, 60]}
  way: {choices: {thicker: [thicker, fatter, wider], thinner: [thinner, finer, slimmer]}}
  gap: {units: [millimetres, mm], range: [1, 20]}
  flavour: {choices: {sage: [sage], garlic: [garlic], chilli: [chilli, hot pepper], leek: [leek], apple: [apple, bramley], fennel: [fennel, aniseed]}}
  casing: {choices: {natural: [natural, gut, traditional], collagen: [collagen, artificial, synthetic]}}
  size: {choices: {small: [small, mini, cocktail], large: [large, jumbo, big]}}
skills:
  mince:
    about: Grind meat through the mincer
    args: {meat: meat, "texture?": plate}
    say:
      - "mince {meat}"
      - "grind {meat}"
      - "mince {meat} on the {texture} plate"
      - "put {meat} through the mincer"
      - "turn {meat} into burger meat"
      - "do a {texture} grind of {meat}"
      - "feed {meat} down the grinder, small holes{texture=fine}"
      - "get {meat} ground up for the pies"
      - "push {meat} through the big holes{texture=coarse}"
      - "~{meat} is for the grinder"
      - "~she'd like {meat} ground, {texture}"
      - "~i need hamburger made out of {meat}"
  debone:
    about: Take the bones out of a cut
    args: {cut: meat}
    say:
      - "debone {cut}"
      - "take the bone out of {cut}"
      - "remove the bones from {cut}"
      - "bone out {cut}"
      - "make {cut} boneless"
      - "fillet {cut} for easy carving"
      - "work the knife round the bone in {cut} and lift it clear"
      - "leave nothing but flesh on {cut}"
      - "separate {cut} from its bone"
      - "~i want {cut} off the bone"
      - "~{cut} needs tunnel boning"
      - "~no bones in {cut} for this customer, please"
  hang:
    about: Hang a carcass on the rail
    args: {carcass: carcass}
    say:
      - "hang {carcass}"
      - "hang {carcass} on the rail"
      - "put {carcass} on a hook"
      - "hook {carcass} onto the rail"
      - "string {carcass} up to age"
      - "get {carcass} off the block and onto the rail"
      - "suspend {carcass} with the others"
      - "find a free hook for {carcass}"
      - "sling {carcass} on the gambrel"
      - "~{carcass} belongs on the rail, see to it"
      - "~up on the hook with {carcass}"
      - "~i'd like {carcass} dangling by lunchtime"
  unhook:
    about: Take a carcass off the rail
    args: {carcass: carcass}
    say:
      - "unhook {carcass}"
      - "take {carcass} off the rail"
      - "take {carcass} off its hook"
      - "remove {carcass} from the rail"
      - "lift {carcass} off and lay it on the block"
      - "fetch {carcass} down so i can break it"
      - "free up the hook {carcass} is on"
      - "slip {carcass} off the gambrel"
      - "get {carcass} onto the table from the rail"
      - "~{carcass} has hung long enough, have it off"
      - "~time for {carcass} to come off the hook"
      - "~i don't want {carcass} hanging any more"
  raise_rail:
    about: Move the meat rail up
    args: {"by?": distance}
    say:
      - "raise the rail"
      - "raise the rail by {by}"
      - "move the rail up {by}"
      - "lift the meat rail"
      - "winch the hooks {by} higher"
      - "get the track further from the floor"
      - "hoist the bar so i can mop underneath"
      - "jack the whole line up {by}"
      - "make the rail less low"
      - "~the rail's too low, give it {by}"
      - "~i want the hooks higher"
      - "~up {by} with the track"
  lower_rail:
    about: Move the meat rail down
    args: {"by?": distance}
    say:
      - "lower the rail"
      - "lower the rail by {by}"
      - "move the rail down {by}"
      - "bring the meat rail down"
      - "drop the hooks {by} so i can reach"
      - "ease the track towards the floor"
      - "take {by} off the rail's height"
      - "let the bar sink a bit"
      - "make the rail less high"
      - "~it's up too high, come down {by}"
      - "~the hooks need to be nearer the ground"
      - "~down {by} with the track"
  adjust_slicer:
    about: Make the slicer cut thicker or thinner
    args: {direction: way, "amount?": gap}
    say:
      - "make the slices {direction}"
      - "adjust the slicer {amount} {direction}"
      - "set the slicer to cut {direction}"
      - "slice {direction} by {amount}"
      - "open the blade gap {amount}{direction=thicker}"
      - "close up the gauge a touch{direction=thinner}"
      - "shave {amount} off each rasher{direction=thinner}"
      - "go less thin on the ham{direction=thicker}"
      - "beef up those slices by {amount}{direction=thicker}"
      - "~these are too thick, dial it back{direction=thinner}"
      - "~{direction} rashers from here on"
      - "~he wants them {amount} {direction}"
  make_sausages:
    about: Stuff and link sausages
    args: {"number?": count, "flavour?": flavour, "casing?": casing, "size?": size}
    say:
      - "make sausages"
      - "make {number} {flavour} sausages"
      - "stuff {size} sausages in {casing} casings"
      - "make {number} {size} {flavour} sausages with {casing} skins"
      - "knock out some bangers"
      - "twist off {number} links, {casing} skins, seasoned with {flavour}"
      - "fire up the stuffer"
      - "fill real intestines with the {flavour} mix{casing=natural}"
      - "run a string of tiny party bangers{size=small}"
      - "~we need {number} more snags for the counter"
      - "~{flavour} links next, {size} ones"
      - "~time to get a batch of bangers on"
  sharpen_knives:
    about: Put a new edge on the knives
    args: {}
    say:
      - "sharpen the knives"
      - "sharpen all the blades"
      - "put a new edge on the knives"
      - "hone the knives"
      - "run my cleaver over the steel"
      - "grind the blades on the wheel"
      - "get these knives cutting like razors"
      - "touch up the edges before we open"
      - "take the whetstone to the set"
      - "~the knives are blunt, sort them out"
      - "~my boning knife needs stropping"
      - "~i'd like keen blades for the morning"
  scrub_block:
    about: Clean the chopping block
    args: {}
    say:
      - "scrub the block"
      - "clean the chopping block"
      - "wash the butcher's block"
      - "scrub down the cutting block"
      - "scrape and salt the board"
      - "get the blood off the cutting table"
      - "give the work surface a going-over"
      - "sanitise where i've been chopping"
      - "leave the slab spotless"
      - "~the block needs a wire brush on it"
      - "~we had chicken on that board, so disinfect it"
      - "~time for the block to have its wash"
remarks:
  - "i minced the chuck before we opened"
  - "beef is better when it hangs three weeks"
  - "don't lower the rail while i'm under it"
  - "no need to sharpen anything today"
  - "tom is going to bone out the lamb"
  - "those leek sausages won a medal"
  - "you scrubbed that block really well"
  - "apparently the supermarket slices theirs thinner"
  - "if the rail were higher we could fit a whole steer"
  - "my grandfather unhooked sides by himself"
  - "don't make any more sausages"
  - "natural casings have more snap"
  - "the driver hung the hog last night"
  - "deboning is the hardest thing to learn"
lacks:
  - "weigh the brisket"
  - "smoke the gammon"
  - "fry a few sausages for tasting"
  - "tie up the loin with string"
  - "hang the open sign on the door"
  - "raise the price of the sirloin"
  - "vacuum pack the lamb leg"
  - "marinate the pork shoulder"
  - "scrub the shop window"
  - "lower the cold room temperature"
