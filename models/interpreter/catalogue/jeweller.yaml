values:
  piece: {things: [locket, bangle, brooch, signet ring, pendant, cufflink, tiara, wedding band, anklet, earring]}
  ring: {things: [engagement ring, wedding band, signet ring, eternity ring, class ring, thumb ring, gold band, solitaire]}
  gem: {things: [sapphire, ruby, opal, diamond, garnet, emerald, topaz, amethyst, moonstone]}
  gap: {units: [millimetres, millimeters], range: [2, 9]}
  microns: {units: [microns], range: [2, 20]}
  finish: {choices: {mirror: [mirror, high gloss, shiny], satin: [satin, brushed, silky], matte: [matte, dull, frosted]}}
  metal: {choices: {gold: [gold, yellow gold], rhodium: [rhodium], silver: [silver, sterling], rose gold: [rose gold, pink gold]}}
  script: {choices: {cursive: [cursive, joined up, flowing], block: [block, capital], gothic: [gothic, old english]}}
  side: {choices: {inside: [inside, inner face, interior], outside: [outside, outer face, exterior]}}
  way: {choices: {up: [up, higher], down: [down, lower]}}
  words: {texts: [forever yours, love from nan, anna and theo, my north star, semper fidelis, to the moon, always, well done kit]}
skills:
  enlarge_ring:
    about: Make a ring bigger
    args: {ring: ring, "by?": gap}
    say:
      - "enlarge {ring}"
      - "make {ring} bigger by {by}"
      - "size {ring} up"
      - "enlarge {ring} by {by}"
      - "stretch {ring} {by} on the mandrel"
      - "~{ring} is too small, let it out {by}"
      - "make {ring} less snug"
      - "open {ring} up a touch so it clears her knuckle"
      - "~{ring} needs to go up a size"
      - "add {by} to the shank of {ring}"
      - "~i want more finger room in {ring}"
      - "give {ring} a looser fit"
  shrink_ring:
    about: Make a ring smaller
    args: {ring: ring, "by?": gap}
    say:
      - "shrink {ring}"
      - "make {ring} smaller by {by}"
      - "size {ring} down"
      - "reduce {ring} by {by}"
      - "cut {by} out of the shank of {ring}"
      - "~{ring} is way too big, take it in"
      - "make {ring} less roomy"
      - "compress {ring} so it won't slip off"
      - "~{ring} has to come down {by}"
      - "get {ring} fitting more snugly"
      - "~she'd like {ring} tighter on the finger"
      - "nip {ring} in by {by}"
  set_stone:
    about: Mount a gem in a piece
    args: {stone: gem, "mount?": piece}
    say:
      - "set {stone}"
      - "mount {stone} in {mount}"
      - "put {stone} into its setting"
      - "set {stone} in {mount}"
      - "seat {stone} and fold the claws over"
      - "~{stone} goes into {mount} next"
      - "fit {mount} with {stone}"
      - "burnish the bezel down around {stone}"
      - "~it's fallen out, so {stone} needs putting back"
      - "pop {stone} in the empty collet"
      - "~let's have {stone} sitting in {mount}"
      - "secure {stone} under the prongs"
  remove_stone:
    about: Take a gem out of its setting
    args: {stone: gem, "mount?": piece}
    say:
      - "remove {stone}"
      - "take {stone} out of {mount}"
      - "unset {stone}"
      - "remove {stone} from {mount}"
      - "bend the claws back and free {stone}"
      - "~{stone} has to come out before we solder"
      - "strip {mount} of {stone}"
      - "ease {stone} from its bezel"
      - "~i want {stone} loose, not mounted"
      - "pluck {stone} off {mount}"
      - "~{stone} is set crooked, get it out"
      - "lift {stone} clear of the prongs"
  polish:
    about: Buff the surface of a piece
    args: {piece: piece, "finish?": finish}
    say:
      - "polish {piece}"
      - "buff {piece}"
      - "polish {piece} to a {finish} finish"
      - "give {piece} a {finish} polish"
      - "make {piece} gleam so i can see my face in it{finish=mirror}"
      - "run {piece} over the mop"
      - "~{piece} could do with a good buffing"
      - "rub the scratches out of {piece}"
      - "take all the shine off {piece}{finish=matte}"
      - "~a {finish} surface on {piece}, please"
      - "hit {piece} with some rouge"
      - "~the customer wants {piece} worked up to a {finish} look"
  engrave:
    about: Cut an inscription
    args: {text: words, "piece?": piece, "script?": script, "side?": side}
    say:
      - "engrave {text}"
      - "engrave {text} on {piece}"
      - "inscribe {text} in {script} letters"
      - "engrave {text} on the {side} of {piece}"
      - "cut the words {text} into the metal"
      - "~{piece} should read {text} on the {side}"
      - "use {script} lettering to etch {text}"
      - "put {text} where it's hidden against the skin{side=inside}"
      - "~he wants it to say {text}"
      - "personalise {piece} with {text}"
      - "mark the {side} in {script} style with {text}"
      - "~{script} letters on {piece}, and the wording is {text}"
  plate:
    about: Coat a piece with a layer of metal
    args: {item: piece, metal: metal, "thickness?": microns}
    say:
      - "plate {item} with {metal}"
      - "coat {item} in {metal}"
      - "put {thickness} of {metal} on {item}"
      - "electroplate {item} in {metal}"
      - "gild {item}{metal=gold}"
      - "dip {item} in the {metal} bath"
      - "~{item} needs a fresh skin of {metal}"
      - "flash some {metal} over {item}"
      - "build up {metal} on {item} to {thickness}"
      - "~i'd like {item} silvered{metal=silver}"
      - "cover {item} with a {metal} layer {thickness} thick"
      - "~{metal} is the coating we want on {item}"
  adjust_torch:
    about: Turn the torch flame up or down
    args: {direction: way}
    say:
      - "turn the torch {direction}"
      - "adjust the flame {direction}"
      - "turn the flame {direction} a bit"
      - "set the torch {direction}"
      - "give me more heat{direction=up}"
      - "ease off the gas{direction=down}"
      - "~the flame's too high, calm it{direction=down}"
      - "~i need a fiercer flame for this joint{direction=up}"
      - "nudge the burner {direction}"
      - "cool the flame before it melts{direction=down}"
      - "~the fire's too low, feed it{direction=up}"
      - "crank the gas {direction} a notch"
  lock_safe:
    about: Lock the safe
    args: {}
    say:
      - "lock the safe"
      - "shut and lock the safe"
      - "secure the safe"
      - "lock up the vault"
      - "throw the bolts on the strongbox"
      - "~the safe's still open, see to it"
      - "seal the vault for the night"
      - "spin the dial so nobody gets in"
      - "~time the safe was shut"
      - "make sure no one can open the vault"
      - "close up the strongroom"
      - "~i want that safe bolted before lunch"
  unlock_safe:
    about: Unlock the safe
    args: {}
    say:
      - "unlock the safe"
      - "open the safe"
      - "unlock the vault"
      - "open up the strongbox"
      - "dial in the combination"
      - "~the safe's locked and i need to get in"
      - "draw back the bolts on the vault"
      - "let me into the strongroom"
      - "~time for the safe to come open"
      - "release the lock on the vault door"
      - "give me access to the safe"
      - "~we need that vault unbolted"
remarks:
  - "i polished that locket yesterday"
  - "her grandmother had the ring sized down years ago"
  - "don't unlock the safe"
  - "no need to plate the bangle"
  - "opals crack easily when you set them"
  - "that engraving came out beautifully"
  - "maria will remove the ruby herself"
  - "if we enlarged it the pattern would distort"
  - "they say rhodium has doubled in price"
  - "the torch was turned up all morning"
  - "the owner always locks the vault at six"
  - "satin finishes are in fashion this year"
  - "don't engrave anything yet"
  - "fingers shrink in cold weather"
lacks:
  - "weigh the sapphire"
  - "value this brooch for insurance"
  - "restring the pearls"
  - "melt down the scrap gold"
  - "change the combination on the safe"
  - "cut new facets on the emerald"
  - "gift wrap the pendant"
  - "replace the watch battery"
  - "set the shop alarm"
  - "shorten the necklace chain"
