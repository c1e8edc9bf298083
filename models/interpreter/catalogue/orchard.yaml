values:
  tree: {things: [bramley tree, pear tree, row 7, plum tree, cherry block, quince, espalier, row 12, apricot tree, young gala]}
  height: {units: [centimetres, feet, inches], range: [2, 90]}
  count: {units: [], range: [2, 20]}
  ripe: {choices: {ripe: [ripe, mature, ready], unripe: [unripe, green, early]}}
  size: {choices: {large: [large, big, hefty], small: [small, little, undersized]}}
  holder: {choices: {bin: [bin, bulk box], crate: [crate, tray], basket: [basket, trug, hamper]}}
  spray: {choices: {copper: [copper, bordeaux mixture], sulphur: [sulphur, brimstone], oil: [oil, winter wash], kaolin: [kaolin, white clay]}}
  way: {choices: {forward: [forward, ahead, onward], back: [back, backwards, in reverse]}}
  distance: {units: [metres, yards], range: [1, 50]}
skills:
  pick:
    about: Harvest fruit from a tree
    args: {tree: tree, "ripeness?": ripe, "size?": size, "container?": holder}
    say:
      - "pick {tree}"
      - "harvest the {ripeness} fruit from {tree}"
      - "pick the {size} fruit from {tree} into a {container}"
      - "pick {size} {ripeness} fruit off {tree}"
      - "fill a {container} from {tree}, {ripeness} ones, {size} only"
      - "bring in the crop on {tree}"
      - "gather whatever's fit to eat on {tree}{ripeness=ripe}"
      - "pluck the whoppers off {tree}{size=large}"
      - "strip the fruit from {tree} before the birds do"
      - "~{tree} needs harvesting"
      - "~i'd like a {container} of fruit off {tree}"
      - "~time to get the crop off {tree}"
  prune:
    about: Cut back branches
    args: {tree: tree, "by?": height}
    say:
      - "prune {tree}"
      - "prune {tree} by {by}"
      - "cut back the branches of {tree}"
      - "trim {by} off {tree}"
      - "take the loppers to {tree}"
      - "shorten the limbs on {tree} by {by}"
      - "get the dead wood out of {tree}"
      - "lop {by} from the leaders on {tree}"
      - "knock {tree} into shape, it's all water shoots"
      - "~{tree} could do with cutting back"
      - "~the boughs on {tree} have to lose {by}"
      - "~i want less wood on {tree}"
  thin_fruit:
    about: Remove young fruitlets to leave a few per branch
    args: {tree: tree, keep: count}
    say:
      - "thin {tree} to {keep} per branch"
      - "thin the fruit on {tree} down to {keep}"
      - "leave {keep} fruitlets per branch on {tree}"
      - "reduce {tree} to {keep} fruitlets a branch"
      - "pinch out all but {keep} a limb on {tree}"
      - "lighten the set on {tree} to {keep} a bough"
      - "spare {keep} babies per limb and nip the rest off {tree}"
      - "cull the fruitlets on {tree} till each branch has {keep}"
      - "get the crop load on {tree} to {keep} a branch"
      - "~{tree} is overloaded, take it down to {keep} a limb"
      - "~only {keep} per branch should stay on {tree}"
      - "~i want just {keep} left on each bough of {tree}"
  spray:
    about: Spray trees against pests and disease
    args: {target: tree, product: spray}
    say:
      - "spray {target} with {product}"
      - "spray {product} on {target}"
      - "treat {target} with {product}"
      - "apply {product} to {target}"
      - "hit {target} with {product} for the scab"
      - "mist some {product} over {target}"
      - "get a coat of {product} onto {target}"
      - "load {product} and do {target}"
      - "dose {target} with the blue stuff{product=copper}"
      - "~{target} is due a round of {product}"
      - "~{product} for {target} while it's dry"
      - "~i want {target} drenched in {product}"
  net:
    about: Cover trees with bird netting
    args: {tree: tree}
    say:
      - "net {tree}"
      - "put netting over {tree}"
      - "cover {tree} with a net"
      - "put the bird net on {tree}"
      - "throw some mesh over {tree}"
      - "make {tree} pigeon proof"
      - "drape {tree} so the starlings can't get in"
      - "get the mesh off the reel and onto {tree}"
      - "wrap {tree} up against the birds"
      - "~{tree} is uncovered and shouldn't be"
      - "~i want {tree} under mesh"
      - "~{tree} needs its net on"
  unnet:
    about: Take the bird netting off trees
    args: {tree: tree}
    say:
      - "unnet {tree}"
      - "take the netting off {tree}"
      - "remove the net from {tree}"
      - "uncover {tree}"
      - "peel the mesh back from {tree}"
      - "free {tree} from its cover"
      - "roll up the net that's on {tree}"
      - "unwrap {tree} so the pickers can get in"
      - "drag that bird stuff away from {tree}"
      - "~{tree} has been netted long enough, off with it"
      - "~the mesh on {tree} can come down"
      - "~i want {tree} out from under the net"
  raise_platform:
    about: Lift the picking platform
    args: {by: height}
    say:
      - "raise the platform {by}"
      - "lift the platform by {by}"
      - "move the platform up {by}"
      - "go up {by}"
      - "boost me {by} so i can reach the top"
      - "hoist the deck another {by}"
      - "put {by} more air under us"
      - "jack the cage {by} skyward"
      - "get me {by} nearer the treetop"
      - "~i'm too low down, give me {by}"
      - "~{by} higher, please"
      - "~the deck needs to climb {by}"
  lower_platform:
    about: Bring the picking platform down
    args: {by: height}
    say:
      - "lower the platform {by}"
      - "bring the platform down by {by}"
      - "move the platform down {by}"
      - "go down {by}"
      - "drop me {by}, i'm in the branches"
      - "let the deck sink {by}"
      - "ease us {by} towards the grass"
      - "lose {by} of height"
      - "have the cage {by} less high"
      - "~we're too far up, take off {by}"
      - "~{by} lower would be great, thanks"
      - "~i need to be {by} nearer the ground"
  drive_row:
    about: Drive forward or back along the row
    args: {direction: way, "distance?": distance}
    say:
      - "drive {direction}"
      - "drive {distance} {direction}"
      - "move {direction} along the row"
      - "go {direction} for {distance}"
      - "creep on to the next trunk{direction=forward}"
      - "reverse {distance}, i missed some{direction=back}"
      - "trundle {direction} a bit"
      - "advance {distance} up the alley{direction=forward}"
      - "retreat the way we came{direction=back}"
      - "~we're too far forward, undo {distance} of that{direction=back}"
      - "~{direction} {distance}, driver"
      - "~we're done here, roll on{direction=forward}"
  gather_windfalls:
    about: Collect fallen fruit from the ground
    args: {}
    say:
      - "gather the windfalls"
      - "collect the fallen fruit"
      - "pick up the windfalls"
      - "clear the fruit off the ground"
      - "sweep up the drops"
      - "scoop up what the gale brought down"
      - "get those apples out of the grass"
      - "rake in the fallers before the wasps come"
      - "leave no fruit lying under the trees"
      - "~the drops need picking up"
      - "~i want every grounder collected"
      - "~there's fruit all over the floor, deal with it"
remarks:
  - "we picked the plums early last year"
  - "pears are best pruned in winter"
  - "don't spray while it's windy"
  - "no need to net the quince"
  - "the students will gather the windfalls on friday"
  - "you thinned that row nicely"
  - "i heard copper is getting banned"
  - "if the platform went higher we'd never use ladders"
  - "the gale took the net off row 7"
  - "don't drive forward yet"
  - "small apples are often the sweetest"
  - "piotr lowered the platform for me earlier"
  - "granddad planted that bramley tree"
  - "i love picking on a cold morning"
lacks:
  - "graft a scion onto the pear tree"
  - "water row 12"
  - "mow between the rows"
  - "fell the old plum tree"
  - "mend the hole in the net"
  - "tilt the platform to the left"
  - "stake the young gala"
  - "pick a name for the new variety"
  - "count the crates in the store"
  - "light the frost candles"
