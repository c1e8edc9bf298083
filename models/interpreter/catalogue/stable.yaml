values:
  horse: {things: [bay mare, grey gelding, pony, cob, stallion, chestnut, shetland, thoroughbred, piebald, hunter]}
  stall: {things: [stall 2, end box, foaling box, corner stable, box 9, field shelter, loose box, isolation stall, stall 14]}
  holes: {units: [holes, notches], range: [2, 5]}
  saddle: {choices: {dressage: [dressage, flatwork], jumping: [jumping, close contact], western: [western, cowboy, ranch]}}
  bit: {choices: {snaffle: [snaffle, loose ring], pelham: [pelham, curb], hackamore: [hackamore, bitless bridle]}}
  colour: {choices: {navy: [navy, dark blue], white: [white, snowy], red: [red, scarlet], black: [black, jet]}}
  bedding: {choices: {straw: [straw, wheat straw], shavings: [shavings, wood chips, sawdust], hemp: [hemp, flax]}}
  way: {choices: {faster: [faster, quicker, brisker], slower: [slower, steadier, lazier]}}
skills:
  tack_up:
    about: Put saddle and bridle on a horse
    args: {horse: horse, "saddle?": saddle, "bit?": bit, "pad?": colour}
    say:
      - "tack up {horse}"
      - "saddle {horse} with the {saddle} saddle"
      - "tack up {horse} with a {bit} and a {pad} pad"
      - "put the {saddle} saddle, {pad} pad and {bit} on {horse}"
      - "get {horse} ready to ride"
      - "kit {horse} out for going over fences{saddle=jumping}"
      - "throw the gear on {horse}, {pad} numnah"
      - "rig {horse} with nothing in the mouth{bit=hackamore}"
      - "have {horse} dressed for my lesson"
      - "~{horse} needs saddling"
      - "~{bit} and {saddle} saddle for {horse} today"
      - "~i'm riding {horse} in ten, so on with the tack"
  untack:
    about: Take saddle and bridle off a horse
    args: {horse: horse}
    say:
      - "untack {horse}"
      - "take the saddle off {horse}"
      - "remove the tack from {horse}"
      - "unsaddle {horse}"
      - "strip the gear off {horse}"
      - "get {horse} out of that bridle"
      - "relieve {horse} of the saddle"
      - "pull the kit from {horse}, we've finished"
      - "leave {horse} bareback"
      - "~{horse} is still tacked up and shouldn't be"
      - "~the saddle can come off {horse}"
      - "~ride's over, off with the leather on {horse}"
  tighten_girth:
    about: Make the girth tighter
    args: {"by?": holes}
    say:
      - "tighten the girth"
      - "tighten the girth by {by}"
      - "make the girth tighter"
      - "do the girth up {by}"
      - "cinch her in, the saddle's slipping"
      - "take up {by} on the belly strap"
      - "get the slack out of the cinch"
      - "make the girth less loose"
      - "snug it {by} more"
      - "~the girth's too loose, pull it in {by}"
      - "~i want the cinch firmer"
      - "~that strap needs hitching up"
  loosen_girth:
    about: Make the girth looser
    args: {"by?": holes}
    say:
      - "loosen the girth"
      - "loosen the girth by {by}"
      - "make the girth looser"
      - "let the girth out {by}"
      - "slacken the cinch so he can breathe"
      - "ease the belly strap {by}"
      - "give her some room round the middle"
      - "make the girth less tight"
      - "drop the buckles {by}"
      - "~it's too tight, back it off {by}"
      - "~the cinch is pinching, relax it"
      - "~i'd like more slack in that girth"
  groom:
    about: Brush a horse's coat
    args: {horse: horse}
    say:
      - "groom {horse}"
      - "brush {horse}"
      - "brush the coat of {horse}"
      - "give {horse} a grooming"
      - "run the curry comb over {horse}"
      - "flick the dust off {horse}"
      - "go over {horse} with the dandy"
      - "get the loose hair out of {horse}"
      - "buff {horse} up with the body brush"
      - "~{horse} could do with a brush"
      - "~i want {horse} curried before the show"
      - "~just a dry brushing for {horse}"
  hose_down:
    about: Wash a horse with water
    args: {horse: horse}
    say:
      - "hose down {horse}"
      - "wash {horse}"
      - "wash {horse} with the hose"
      - "hose {horse} off"
      - "give {horse} a bath"
      - "sluice the sweat off {horse}"
      - "stand {horse} under the shower"
      - "turn the water on {horse}, a brush won't do"
      - "shampoo and rinse {horse}"
      - "~{horse} needs a soaking after that gallop"
      - "~bath time for {horse}"
      - "~i'd like {horse} sponged and sprayed"
  muck_out:
    about: Clean a stall and lay fresh bedding
    args: {stall: stall, "bedding?": bedding}
    say:
      - "muck out {stall}"
      - "clean {stall}"
      - "muck out {stall} and lay {bedding}"
      - "clean {stall} and bed it with {bedding}"
      - "skip out {stall}"
      - "fork the dung from {stall}"
      - "put fresh {bedding} down in {stall}"
      - "swap the wet bed in {stall} for {bedding}"
      - "get {stall} fit to lie in"
      - "~{stall} stinks, shovel it out"
      - "~new {bedding} for {stall}, please"
      - "~the droppings in {stall} have to go"
  adjust_walker:
    about: Make the horse walker go faster or slower
    args: {direction: way}
    say:
      - "make the walker go {direction}"
      - "run the horse walker {direction}"
      - "speed up the walker{direction=faster}"
      - "slow the walker down{direction=slower}"
      - "pick up the pace on the exerciser{direction=faster}"
      - "rein the carousel in a bit{direction=slower}"
      - "send them round {direction}"
      - "put more zip in the walker{direction=faster}"
      - "wind the exerciser back so they cool off{direction=slower}"
      - "~the walker's too fast for the old boy, ease it{direction=slower}"
      - "~that's too slow, hurry them round{direction=faster}"
      - "~a {direction} pace on the walker from here"
  harrow_arena:
    about: Level the surface of the riding arena
    args: {}
    say:
      - "harrow the arena"
      - "level the arena"
      - "rake the riding arena"
      - "smooth the arena surface"
      - "drag the school"
      - "get the hoofprints out of the sand"
      - "even out the footing before the lesson"
      - "tow the grader round the manege"
      - "fill in that rut round the track"
      - "~the ring needs dragging"
      - "~i want the sand flat for tomorrow"
      - "~the school's all churned up, sort it"
  fill_haynets:
    about: Stuff the hay nets
    args: {}
    say:
      - "fill the hay nets"
      - "stuff the hay nets"
      - "put hay in the nets"
      - "refill the haynets"
      - "make up tonight's nets"
      - "cram some forage into the bags"
      - "top up everyone's hay"
      - "break a bale and load the nets"
      - "see that they've all got hay to pull at"
      - "~the nets are empty, do them"
      - "~they all need haying"
      - "~time for the evening forage to go up"
remarks:
  - "i groomed the pony before breakfast"
  - "sophie is going to tack up the cob"
  - "don't tighten the girth yet"
  - "no need to muck out the end box"
  - "that mare loves being hosed down"
  - "you harrowed the arena beautifully"
  - "they say hemp is less dusty than straw"
  - "if the walker went faster they'd be trotting"
  - "the kids filled the hay nets for me"
  - "a good rider always loosens the girth afterwards"
  - "don't untack the hunter"
  - "i think navy suits the grey"
  - "he came with a western saddle"
  - "mucking out kept me fit as a girl"
lacks:
  - "plait the mane on the chestnut"
  - "lead the pony to the field"
  - "worm the shetland"
  - "tighten the hinge on the gate"
  - "polish the dressage saddle"
  - "fill the water buckets"
  - "put up some jumps in the arena"
  - "load the hunter into the trailer"
  - "shorten my stirrups"
  - "take the bay mare's temperature"
