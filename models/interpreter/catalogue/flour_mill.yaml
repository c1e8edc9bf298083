values:
  grain: {things: [wheat, rye, spelt, barley, einkorn, buckwheat, lot 18, durum, maize, oats]}
  bin: {things: [silo 1, silo 4, intake pit, day bin, hopper, loft bin, garner, bin c2, holding tank]}
  flour: {things: [wholemeal, bread flour, rye meal, semolina, pastry flour, batch 9, cornmeal, spelt flour]}
  turn: {units: [notches, turns, clicks], range: [2, 12]}
  count: {units: [], range: [2, 90]}
  mesh: {choices: {fine: [fine, silk, tight], medium: [medium, middle, ordinary], coarse: [coarse, open, wide]}}
  size: {choices: {small: [small, retail, little], large: [large, trade, big]}}
  material: {choices: {paper: [paper, kraft], cloth: [cloth, cotton, calico], plastic: [plastic, poly]}}
  label: {texts: [stoneground, best before june, organic, for hill street bakery, keep dry, new harvest, not for resale, market stall]}
  way: {choices: {faster: [faster, quicker, heavier], slower: [slower, lighter, steadier]}}
skills:
  grind:
    about: Mill a grain into flour
    args: {grain: grain}
    say:
      - "grind {grain}"
      - "mill {grain}"
      - "grind {grain} into flour"
      - "put {grain} through the stones"
      - "make meal out of {grain}"
      - "crush {grain} for tomorrow's order"
      - "do a run of {grain}"
      - "reduce {grain} to powder"
      - "let the burrs loose on {grain}"
      - "~{grain} can go through next"
      - "~i need flour from {grain}"
      - "~time to get {grain} between the stones"
  sift:
    about: Sieve the bran out of flour
    args: {flour: flour, "mesh?": mesh}
    say:
      - "sift {flour}"
      - "sieve {flour}"
      - "sift {flour} through the {mesh} mesh"
      - "use the {mesh} sieve on {flour}"
      - "bolt {flour}"
      - "get the bran out of {flour}"
      - "shake {flour} over the smallest holes we have{mesh=fine}"
      - "dress {flour} with a {mesh} screen"
      - "riddle {flour}, only for the biggest lumps{mesh=coarse}"
      - "~{flour} needs a pass through the bolter"
      - "~i don't want any husk left in {flour}"
      - "~{mesh} screen for {flour}, please"
  narrow_stones:
    about: Bring the millstones closer for finer flour
    args: {"by?": turn}
    say:
      - "narrow the stones"
      - "narrow the stone gap by {by}"
      - "bring the millstones closer"
      - "close the gap {by}"
      - "screw the runner down {by}"
      - "make it come out finer"
      - "pinch the burrs together"
      - "go {by} tighter on the tentering"
      - "get the meal less coarse"
      - "~the gap's too wide, take it in {by}"
      - "~it feels gritty, squeeze the stones"
      - "~i want a silkier grind"
  widen_stones:
    about: Move the millstones apart for coarser flour
    args: {"by?": turn}
    say:
      - "widen the stones"
      - "widen the stone gap by {by}"
      - "move the millstones apart"
      - "open the gap {by}"
      - "lift the runner {by}"
      - "make it come out coarser"
      - "give the burrs some breathing room"
      - "slacken the tentering {by}"
      - "get the meal less fine"
      - "~they're too close, back them off {by}"
      - "~the stones are rubbing, part them"
      - "~i'd like a rougher grind"
  open_sluice:
    about: Let water onto the wheel
    args: {}
    say:
      - "open the sluice"
      - "let water onto the wheel"
      - "raise the sluice gate"
      - "open the water gate"
      - "get the wheel turning"
      - "draw the hatch on the leat"
      - "send the river down the race"
      - "wind up the penstock"
      - "give us some water power"
      - "~the gate's shut and we need it flowing"
      - "~time to wake the waterwheel"
      - "~i want the race running"
  close_sluice:
    about: Cut the water off from the wheel
    args: {}
    say:
      - "close the sluice"
      - "cut the water off from the wheel"
      - "lower the sluice gate"
      - "shut the water gate"
      - "bring the wheel to rest"
      - "drop the hatch on the leat"
      - "hold the river back"
      - "dam the race for the night"
      - "wind down the penstock"
      - "~the gate's been open all day, put it down"
      - "~no more water on the wheel"
      - "~i want the race dry"
  adjust_feed:
    about: Feed grain to the stones faster or slower
    args: {direction: way}
    say:
      - "feed the grain {direction}"
      - "make the feed {direction}"
      - "increase the feed rate{direction=faster}"
      - "decrease the feed rate{direction=slower}"
      - "tip the shoe so more runs in{direction=faster}"
      - "choke the flow of corn to a trickle{direction=slower}"
      - "pour it into the eye {direction}"
      - "hold some grain back, the stones are clogging{direction=slower}"
      - "step up the stream of grain{direction=faster}"
      - "~it's feeding too fast, ease up{direction=slower}"
      - "~the stones are starving, give them more{direction=faster}"
      - "~a {direction} feed from now on"
  convey_grain:
    about: Move grain from one bin to another
    args: {from: bin, to: bin}
    say:
      - "convey the grain from {from} to {to}"
      - "move grain to {to} from {from}"
      - "transfer the grain in {from} to {to}"
      - "send grain from {from} into {to}"
      - "auger {from} across to {to}"
      - "top up {to} out of {from}"
      - "empty {from} into {to}"
      - "run the elevator to {to}, drawing on {from}"
      - "blow what's in {from} over to {to}"
      - "~{to} needs filling from {from}"
      - "~everything in {from} has to end up in {to}"
      - "~i want the corn in {to} rather than {from}"
  bag_flour:
    about: Fill sacks with flour
    args: {flour: flour, "bags?": count, "size?": size, "material?": material, "label?": label}
    say:
      - "bag {flour}"
      - "fill {bags} bags with {flour}"
      - "bag {flour} in {size} {material} sacks"
      - "fill {bags} {size} bags of {flour} labelled {label}"
      - "sack up {flour}"
      - "pack {flour} in {material} and mark it {label}"
      - "weigh off {bags} {material} sacks of {flour}, {size} ones"
      - "put {flour} up in tiny packets{size=small}"
      - "get {flour} packaged for the van"
      - "~i need {bags} sacks of {flour}"
      - "~{flour} can go into bags now"
      - "~{material} sacks for {flour}, {bags} of them, stamped {label}"
  test_moisture:
    about: Measure how damp a grain is
    args: {grain: grain}
    say:
      - "test the moisture of {grain}"
      - "measure the moisture in {grain}"
      - "check {grain} for damp"
      - "take a moisture reading of {grain}"
      - "stick the probe in {grain}"
      - "see if {grain} came in dry enough"
      - "find out the water content of {grain}"
      - "try a scoop of {grain} in the damp meter"
      - "tell me how wet {grain} got"
      - "~i need a dampness figure for {grain}"
      - "~how much water is there in {grain}"
      - "~{grain} should be checked for wetness"
remarks:
  - "we ground the spelt on tuesday"
  - "rye gums up the stones more than wheat"
  - "don't open the sluice"
  - "no need to sift the wholemeal"
  - "ellen is bagging the semolina later"
  - "you set that gap just right"
  - "they say the old miller tested moisture with his teeth"
  - "if the river rose we'd have to close the gate"
  - "the driver moved the barley to silo 4 himself"
  - "don't widen the stones any more"
  - "a slow feed keeps the flour cool"
  - "i think cloth sacks look nicer"
  - "the wheel has been turning since 1820"
  - "someone narrowed the gap over the weekend"
lacks:
  - "recut the furrows on the millstones"
  - "fumigate silo 1"
  - "bake a test loaf"
  - "dry the barley"
  - "grind the rust off this shovel"
  - "open the loft window"
  - "load the sacks onto the lorry"
  - "test the protein in the bread flour"
  - "set some mouse traps"
  - "grease the wheel bearings"
