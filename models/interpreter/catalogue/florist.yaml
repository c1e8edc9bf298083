values:
  stems: {things: [roses, tulips, lilies, peonies, carnations, sunflowers, freesias, dahlias, hydrangeas, gerberas]}
  piece: {things: [bridal bouquet, wreath, posy, centrepiece, order 31, buttonhole, casket spray, gift basket, hand-tie]}
  length: {units: [centimetres, inches], range: [1, 12]}
  count: {units: [], range: [2, 36]}
  colour: {choices: {red: [red, crimson], white: [white, ivory, cream], pink: [pink, blush], yellow: [yellow, golden], purple: [purple, violet]}}
  style: {choices: {rustic: [rustic, country, wild], formal: [formal, classic, elegant], modern: [modern, contemporary, minimalist]}}
  size: {choices: {small: [small, petite, dainty], large: [large, big, lavish]}}
  filler: {choices: {eucalyptus: [eucalyptus, gum leaves], fern: [fern, leatherleaf], gypsophila: [gypsophila, baby's breath, gyp]}}
  wrap: {choices: {kraft paper: [kraft paper, brown paper], cellophane: [cellophane, clear film], hessian: [hessian, burlap]}}
  message: {texts: [happy birthday, with sympathy, get well soon, thinking of you, sorry about friday, all my love, welcome home, thanks a million]}
  way: {choices: {tighter: [tighter, firmer, snugger], looser: [looser, slacker]}}
skills:
  make_bouquet:
    about: Arrange a new bouquet
    args: {"colour?": colour, "style?": style, "size?": size, "filler?": filler}
    say:
      - "make a bouquet"
      - "make a {size} {colour} bouquet"
      - "arrange a {style} bouquet with {filler}"
      - "make a {size} {style} bouquet in {colour} with {filler}"
      - "put a bunch together"
      - "whip up something {style}, {filler} through it, mostly {colour}"
      - "build a huge armful of {colour} blooms{size=large}"
      - "do a bunch that looks picked from a meadow{style=rustic}"
      - "create an arrangement for the lady waiting"
      - "~i need a bunch in {colour}, a {size} one"
      - "~this gentleman would like some flowers made up"
      - "~just a tiny bunch with {filler}, please{size=small}"
  trim_stems:
    about: Cut the ends off stems
    args: {flowers: stems, "by?": length}
    say:
      - "trim {flowers}"
      - "trim {flowers} by {by}"
      - "cut the ends off {flowers}"
      - "cut {by} off {flowers}"
      - "snip the bottoms of {flowers}"
      - "make {flowers} {by} shorter"
      - "recut {flowers} on the slant"
      - "take the secateurs to {flowers} so they fit the vase"
      - "nip {by} from the foot of {flowers}"
      - "~{flowers} are too long, lose {by}"
      - "~{flowers} need fresh ends"
      - "~i'd like {flowers} less tall"
  strip_stems:
    about: Remove thorns and lower leaves
    args: {flowers: stems}
    say:
      - "strip {flowers}"
      - "remove the thorns from {flowers}"
      - "take the lower leaves off {flowers}"
      - "strip the leaves from {flowers}"
      - "dethorn {flowers}"
      - "get the stalks of {flowers} bare"
      - "pull the foliage off {flowers} below the waterline"
      - "make sure {flowers} can't prick anyone"
      - "clean up the sides of the stems on {flowers}"
      - "~{flowers} need de-leafing"
      - "~no prickles on {flowers}, please"
      - "~the bottom leaves on {flowers} have to go"
  wrap:
    about: Wrap an arrangement
    args: {item: piece, "paper?": wrap}
    say:
      - "wrap {item}"
      - "wrap {item} in {paper}"
      - "gift wrap {item}"
      - "put {paper} around {item}"
      - "bundle {item} up for the journey"
      - "tear off some {paper} and do {item}"
      - "sleeve {item} in the see-through stuff{paper=cellophane}"
      - "dress {item} in {paper}"
      - "get {item} covered, it's a present"
      - "~{item} is still unwrapped, see to it"
      - "~{paper} for {item}, please"
      - "~she wants {item} done up in {paper}"
  unwrap:
    about: Take the wrapping off an arrangement
    args: {item: piece}
    say:
      - "unwrap {item}"
      - "take the wrapping off {item}"
      - "remove the paper from {item}"
      - "undo the wrapping on {item}"
      - "peel the film away from {item}"
      - "get {item} out of its sleeve"
      - "open {item} up so i can look"
      - "ditch the packaging round {item}"
      - "free {item} from all that tissue"
      - "~{item} shouldn't be wrapped, undo it"
      - "~the paper can come off {item}"
      - "~i want {item} bare for the display"
  chill:
    about: Put flowers into the cooler
    args: {flowers: stems}
    say:
      - "chill {flowers}"
      - "put {flowers} in the cooler"
      - "move {flowers} into the cold room"
      - "store {flowers} in the fridge"
      - "keep {flowers} cold till saturday"
      - "get {flowers} out of this heat"
      - "tuck {flowers} away in the chiller"
      - "refrigerate {flowers} before they blow"
      - "pop {flowers} somewhere cool overnight"
      - "~{flowers} have been out too long, fridge them"
      - "~into the cold with {flowers}"
      - "~{flowers} need to go in the walk-in"
  fetch_from_cooler:
    about: Bring flowers out of the cooler
    args: {flowers: stems, "stems?": count}
    say:
      - "fetch {flowers} from the cooler"
      - "take {flowers} out of the cooler"
      - "bring {stems} stems of {flowers} from the cold room"
      - "get {stems} of {flowers} out of the fridge"
      - "let {flowers} warm up on the bench"
      - "raid the chiller for {flowers}"
      - "dig {stems} of {flowers} out of the walk-in"
      - "go in the fridge and grab {flowers}"
      - "carry {flowers} through from the cold"
      - "~{flowers} have chilled enough, out they come"
      - "~i need {stems} of {flowers} from the chiller"
      - "~time for {flowers} to leave the fridge"
  adjust_ribbon:
    about: Tie the ribbon tighter or looser
    args: {direction: way}
    say:
      - "make the ribbon {direction}"
      - "tie the ribbon {direction}"
      - "tighten the ribbon{direction=tighter}"
      - "loosen the ribbon{direction=looser}"
      - "cinch that bow, the stems are sliding{direction=tighter}"
      - "ease the knot a little{direction=looser}"
      - "redo the bow {direction}"
      - "make the tie less tight{direction=looser}"
      - "pull the slack out of the raffia{direction=tighter}"
      - "~the bow's too loose, draw it in{direction=tighter}"
      - "~that knot is strangling them, let it out{direction=looser}"
      - "~i'd like the bow a bit {direction}"
  write_tag:
    about: Write a message on the gift tag
    args: {message: message}
    say:
      - "write {message} on the tag"
      - "write a gift tag saying {message}"
      - "put {message} on the gift tag"
      - "make a tag that reads {message}"
      - "jot {message} on the little note"
      - "pen the words {message} to go with it"
      - "sign it {message}"
      - "slip in a note with {message} on it"
      - "letter {message} in your best hand"
      - "~the note should say {message}"
      - "~he wants {message} as the greeting"
      - "~{message} is what goes on the tag"
  change_water:
    about: Refill the buckets with fresh water
    args: {}
    say:
      - "change the water"
      - "refill the buckets"
      - "put fresh water in the buckets"
      - "change the water in the vases"
      - "tip out the pails and fill them again"
      - "swap that murky stuff for clean"
      - "freshen up the vases"
      - "get everything standing in clean water"
      - "do the morning bucket round"
      - "~the buckets smell, redo them"
      - "~all the vases need new water"
      - "~time for clean water all round"
remarks:
  - "i trimmed the tulips when they arrived"
  - "lilies last longer in the cooler"
  - "don't wrap the wreath"
  - "no need to change the water today"
  - "priya will write the tags this afternoon"
  - "that bouquet you made was gorgeous"
  - "i hear rustic is going out of fashion"
  - "if we stripped every rose by hand we'd be here all night"
  - "the bride unwrapped it in the car"
  - "don't take the peonies out of the fridge"
  - "brown paper looks best in my opinion"
  - "my old boss always tied ribbons tighter"
  - "the wholesaler chills everything on the lorry"
  - "red roses sell themselves in february"
lacks:
  - "deliver the wreath to the church"
  - "dye the carnations blue"
  - "press the freesias in a book"
  - "ring up order 31 on the till"
  - "defrost the cooler"
  - "trim the hedge out front"
  - "blow up a dozen balloons"
  - "write to the wholesaler about the late roses"
  - "plant the tulips in the window box"
  - "sweep up the petals"
