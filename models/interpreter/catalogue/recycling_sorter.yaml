values:
  item: {things: [milk jug, pizza box, jam jar, aerosol can, egg carton, foil tray, yoghurt pot, newspaper, shampoo bottle, paint tin]}
  bin: {things: [bunker 2, skip, hopper, bay 7, cage, wheelie bin, tipper, overflow tub, container c4]}
  material:
    choices:
      paper: [paper, newsprint]
      cardboard: [cardboard, corrugated]
      glass: [glass, cullet]
      aluminium: [aluminium, aluminum, ally]
      steel: [steel, ferrous metal]
      hard plastic: [hard plastic, rigid plastic]
      film: [film, soft plastic]
  rate: {units: [percent], range: [5, 60]}
  count: {units: [], range: [2, 20]}
  tie: {choices: {wire: [wire, metal ties], twine: [twine, string, cord], strapping: [strapping, bands]}}
  density: {choices: {loose: [loose, light], dense: [dense, tight, compact]}}
  way: {choices: {forward: [forward, ahead, onward], backward: [backward, back, in reverse]}}
skills:
  speed_up_belt:
    about: Make the conveyor faster
    args: {"by?": rate}
    say:
      - "speed up the belt"
      - "speed the conveyor up by {by}"
      - "make the belt faster"
      - "increase the belt speed by {by}"
      - "pick up the pace on the line"
      - "~the belt's too slow, give it {by} more"
      - "crank the conveyor {by} quicker"
      - "push it through faster, we're behind"
      - "~we need the line moving quicker"
      - "make the feed less sluggish"
      - "~another {by} of belt speed, please"
      - "hurry that conveyor along"
  slow_belt:
    about: Make the conveyor slower
    args: {"by?": rate}
    say:
      - "slow the belt"
      - "slow the conveyor by {by}"
      - "make the belt slower"
      - "reduce the belt speed by {by}"
      - "ease off the line so the pickers can cope"
      - "~it's coming too fast, knock {by} off"
      - "throttle the feed back {by}"
      - "take the pace down a notch"
      - "~the line needs to go gentler"
      - "rein that conveyor in"
      - "~i'd like {by} less speed on the belt"
      - "send the stuff through less quickly"
  jog_belt:
    about: Nudge the conveyor a short way in one direction
    args: {direction: way}
    say:
      - "jog the belt {direction}"
      - "nudge the conveyor {direction}"
      - "move the belt {direction} a little"
      - "inch the belt {direction}"
      - "back the line up a touch{direction=backward}"
      - "advance the conveyor a hair{direction=forward}"
      - "~it went past me, rewind a bit{direction=backward}"
      - "bump the line {direction} to free the jam"
      - "~the belt has to creep {direction} a little"
      - "tap the feed on a few inches{direction=forward}"
      - "~just a smidge {direction} on the conveyor"
      - "give the belt a short blip {direction}"
  sort_item:
    about: Put an item into a material stream
    args: {item: item, stream: material}
    say:
      - "sort {item} as {stream}"
      - "put {item} with the {stream}"
      - "sort {item} into {stream}"
      - "send {item} to the {stream} stream"
      - "chuck {item} in with the {stream}"
      - "~{item} belongs in {stream}, move it there"
      - "use the {stream} chute for {item}"
      - "class {item} under {stream}"
      - "~the {stream} pile should get {item}"
      - "divert {item} down the {stream} line"
      - "~i want {item} counted as {stream}"
      - "toss {item} on the {stream} heap"
  reject:
    about: Pull an item off the line as unrecyclable
    args: {item: item}
    say:
      - "reject {item}"
      - "send {item} to landfill"
      - "pull {item} off as waste"
      - "mark {item} as unrecyclable"
      - "bin {item}, it's contaminated"
      - "~{item} can't be recycled, get rid of it"
      - "kick {item} out to residual"
      - "fish {item} out for the incinerator"
      - "~{item} has to go in general rubbish"
      - "write {item} off as trash"
      - "~no recycling for {item}, ditch it"
      - "weed out {item} before it spoils the batch"
  make_bales:
    about: Press a material into bales
    args: {material: material, "bales?": count, "binding?": tie, "density?": density}
    say:
      - "bale the {material}"
      - "make {bales} bales of {material}"
      - "bale the {material} with {binding}"
      - "make {density} bales of {material}"
      - "squash the {material} into blocks"
      - "~the buyer wants {bales} {density} cubes of {material}"
      - "run the {material} through the press"
      - "use {binding} and bundle {bales} lots of {material}"
      - "~all that {material} needs compacting"
      - "pack the {material} rock hard{density=dense}"
      - "cube up the {material}, {density}, tied with {binding}"
      - "~time the {material} went in the baler"
  transfer:
    about: Tip the contents of one container into another
    args: {source: bin, destination: bin}
    say:
      - "transfer {source} into {destination}"
      - "tip {source} into {destination}"
      - "move the load from {source} to {destination}"
      - "empty {source} into {destination}"
      - "fill {destination} from {source}"
      - "~everything in {source} has to go to {destination}"
      - "dump what's in {source} over in {destination}"
      - "top {destination} up out of {source}"
      - "~{destination} should get the contents of {source}"
      - "shovel {source} across to {destination}"
      - "~i need {destination} loaded from {source}"
      - "clear out {source}, using {destination} for the lot"
  weigh:
    about: Weigh a container
    args: {container: bin}
    say:
      - "weigh {container}"
      - "get the weight of {container}"
      - "put {container} on the scales"
      - "measure the weight of {container}"
      - "see how heavy {container} is"
      - "~i need the tonnage on {container}"
      - "run {container} over the weighbridge"
      - "tell me the kilos in {container}"
      - "~how much does {container} weigh"
      - "take a load cell reading for {container}"
      - "~{container} is due on the scale next"
      - "find out what {container} comes to in tonnes"
  magnet_on:
    about: Switch on the overhead magnet
    args: {}
    say:
      - "switch on the magnet"
      - "turn the magnet on"
      - "start the magnet"
      - "activate the overhead magnet"
      - "energise the overband"
      - "~the magnet's off and i need it running"
      - "fire up the magnetic separator"
      - "get the magnet pulling"
      - "~time for the magnet to kick in"
      - "put current through the coil"
      - "~let's have the electromagnet live"
      - "bring the overband online"
  magnet_off:
    about: Switch off the overhead magnet
    args: {}
    say:
      - "switch off the magnet"
      - "turn the magnet off"
      - "shut down the magnet"
      - "deactivate the overhead magnet"
      - "kill the overband"
      - "~the magnet's still on, cut it"
      - "pull the power from the coil"
      - "make the magnet let go"
      - "~i want the electromagnet dead before i climb up"
      - "take the magnetic separator offline"
      - "~the magnet can go off now"
      - "de-energise the overband"
remarks:
  - "we baled forty tonnes last week"
  - "don't speed up the belt"
  - "no need to weigh the skip"
  - "greasy boxes often get rejected"
  - "the night shift runs the line slower"
  - "that magnet is a marvel"
  - "dev will tip the hopper later"
  - "if the belt ran backward we'd be buried"
  - "aluminium can be recycled forever"
  - "i hear paper prices are up"
  - "you sorted that lot really well"
  - "don't turn the magnet off"
  - "the council weighs every truck"
  - "somebody found a ring on the conveyor once"
lacks:
  - "shred these documents"
  - "rinse out the jam jars"
  - "replace the conveyor belt"
  - "load the bales onto the lorry"
  - "peel the labels off the bottles"
  - "hose down the hopper"
  - "sort out next week's rota"
  - "melt the aluminium"
  - "raise the magnet higher"
  - "cut open that bale"
