values:
  gift: {things: [teddy bear, perfume, jigsaw, scarf, picture frame, watch, candle, toy train, vase, chocolate box]}
  paper: {choices: {gold: [gold], silver: [silver, silvery], kraft: [kraft, plain brown], striped: [striped, stripy], floral: [floral, flowery]}}
  finish: {choices: {gloss: [gloss, glossy, shiny], matte: [matte, dull]}}
  occasion: {choices: {birthday: [birthday], wedding: [wedding, marriage, bridal], christmas: [christmas, xmas], baby: [baby, newborn, christening]}}
  colour: {choices: {red: [red, scarlet, crimson], blue: [blue, navy], white: [white, ivory], green: [green, emerald], pink: [pink, rose]}}
  length: {units: [centimetres, inches, cm], range: [5, 95]}
  note: {texts: [happy birthday mum, with love from sam, congratulations, open me first, get well soon, thanks for all, from santa, good luck]}
  way: {choices: {left: [left, anticlockwise], right: [right, clockwise]}}
skills:
  wrap:
    about: Wrap a gift in paper
    args: {gift: gift, "paper?": paper, "finish?": finish, "occasion?": occasion}
    say:
      - "wrap {gift}"
      - "wrap {gift} in {paper} paper"
      - "gift wrap {gift} in {finish} {paper}"
      - "wrap {gift} with a {occasion} theme"
      - "do {gift} up nicely in paper"
      - "cover {gift} in something that catches the light{finish=gloss}"
      - "use the {paper} roll on {gift}, {occasion} style"
      - "dress {gift} in paper for under the tree{occasion=christmas}"
      - "put some paper round {gift} so she can't guess"
      - "~{gift} needs papering, {finish} finish, {paper}, {occasion} look"
      - "~i'd like {gift} done up as a present"
      - "~it's a {occasion} present, so parcel {gift} up in {finish} paper"
  unwrap:
    about: Take the paper off a gift
    args: {parcel: gift}
    say:
      - "unwrap {parcel}"
      - "take the paper off {parcel}"
      - "remove the wrapping from {parcel}"
      - "undo the wrapping on {parcel}"
      - "strip {parcel} bare again"
      - "peel the gift wrap away from {parcel}"
      - "get {parcel} out of its paper"
      - "tear the covering off {parcel}"
      - "open {parcel} back up so i can check it"
      - "~{parcel} got wrapped by mistake, undo it"
      - "~the paper has to come off {parcel}"
      - "~i want {parcel} without the wrapping after all"
  tie_bow:
    about: Tie a ribbon bow on a gift
    args: {present: gift, "ribbon?": colour}
    say:
      - "tie a bow on {present}"
      - "tie a {ribbon} bow on {present}"
      - "put a ribbon on {present}"
      - "add a {ribbon} ribbon to {present}"
      - "finish {present} off with a bow"
      - "loop some {ribbon} satin round {present}"
      - "top {present} with a ribbon the colour of snow{ribbon=white}"
      - "knot a ribbon around {present}"
      - "give {present} a big floppy bow"
      - "~{present} needs a bow, make it {ribbon}"
      - "~i'd like some ribbon round {present}"
      - "~a {ribbon} bow for {present} please"
  write_tag:
    about: Write a message on a gift tag
    args: {message: note, "ink?": colour}
    say:
      - "write {message} on the tag"
      - "write a tag saying {message}"
      - "write {message} in {ink} ink"
      - "make a gift tag that says {message}"
      - "put {message} on the little card"
      - "pen {message} on the label in {ink}"
      - "take the {ink} pen and jot down {message}"
      - "inscribe the card with {message}"
      - "sign it {message}"
      - "~the tag should read {message}"
      - "~i want {message} on the label in {ink} lettering"
      - "~{message} is what needs to go on the card"
  cut_paper:
    about: Cut a length of paper from the roll
    args: {length: length, "design?": paper}
    say:
      - "cut {length} of paper"
      - "cut {length} of the {design} paper"
      - "cut a sheet {length} long"
      - "cut off {length} from the {design} roll"
      - "snip me {length} off the roll"
      - "slice a {design} piece measuring {length}"
      - "pull out {length} and run the blade across"
      - "tear off {length} of the one with roses on{design=floral}"
      - "chop the roll at {length}"
      - "~i need a sheet of {length}"
      - "~{length} of the {design} off the roll please"
      - "~i'll take {length} of loose paper"
  box:
    about: Pack a gift in a padded box
    args: {item: gift}
    say:
      - "box {item}"
      - "put {item} in a box"
      - "pack {item} in a gift box"
      - "box up {item}"
      - "find a carton for {item} and pop it in"
      - "nestle {item} in a padded case"
      - "get {item} into some cardboard so it won't break"
      - "crate {item} with plenty of padding"
      - "tuck {item} inside a presentation box"
      - "~{item} needs a box"
      - "~i'd like {item} boxed"
      - "~{item} should go in a carton first"
  tighten_ribbon:
    about: Pull the ribbon tighter
    args: {}
    say:
      - "tighten the ribbon"
      - "pull the ribbon tighter"
      - "tighten the bow"
      - "make the ribbon tighter"
      - "cinch the knot"
      - "take up the slack in the ribbon"
      - "snug that bow down so it won't slip"
      - "make the ribbon less loose"
      - "draw the ends taut"
      - "~the bow's too loose, give it a tug"
      - "~that ribbon needs more tension"
      - "~i want the knot firmer"
  loosen_ribbon:
    about: Make the ribbon looser
    args: {}
    say:
      - "loosen the ribbon"
      - "make the ribbon looser"
      - "loosen the bow"
      - "slacken the ribbon"
      - "ease the knot a little"
      - "give the ribbon some play"
      - "relax that bow, it's denting the corners"
      - "make the ribbon less tight"
      - "let out a bit of slack"
      - "~the bow's too tight, back it off"
      - "~that ribbon needs less tension"
      - "~i want room to slip a finger under the ribbon"
  turn_table:
    about: Rotate the wrapping turntable
    args: {direction: way}
    say:
      - "turn the table {direction}"
      - "rotate the turntable {direction}"
      - "spin the turntable {direction}"
      - "turn the parcel {direction}"
      - "swivel it {direction} so i can see the back"
      - "give the platter a twirl {direction}"
      - "send it round the way a clock goes{direction=right}"
      - "revolve the stand against the clock{direction=left}"
      - "nudge the lazy susan {direction}"
      - "~the turntable needs to go {direction}"
      - "~a little more {direction} with the table"
      - "~i want the stand swung {direction}"
  remove_price:
    about: Take the price sticker off a gift
    args: {product: gift}
    say:
      - "remove the price from {product}"
      - "take the price sticker off {product}"
      - "peel the price label off {product}"
      - "remove the price tag on {product}"
      - "make sure {product} doesn't show what i paid"
      - "scrape the shop sticker from {product}"
      - "lose the price on {product}"
      - "pick that sale label off {product}"
      - "get rid of the cost marked on {product}"
      - "~{product} still has the price on, get it off"
      - "~the sticker on {product} has to go"
      - "~i want {product} with no price showing"
remarks:
  - "you wrapped that vase beautifully"
  - "don't tie a bow on the jigsaw"
  - "no need to box the scarf"
  - "i'll write the tag myself at home"
  - "the kids unwrap everything in seconds"
  - "the cashier already took the price off"
  - "gold paper always sells out in december"
  - "if the ribbon were any tighter it would have snapped"
  - "my aunt saves the paper and uses it again"
  - "i hear kraft paper is fashionable now"
  - "jo cut those sheets this morning"
  - "that turntable is a clever idea"
  - "a handwritten tag means so much more"
  - "last year the bow came loose on the bus"
lacks:
  - "post the teddy bear to my niece"
  - "engrave the watch"
  - "tell me the price of the vase"
  - "put batteries in the toy train"
  - "blow up some balloons"
  - "print a gift receipt"
  - "suggest a present for my dad"
  - "light the candle"
  - "weigh the parcel"
  - "raise the table a bit"
