values:
  work: {things: [billet, chisel blank, horseshoe, gate hinge, poker, axe head, square bar, rod 3, coat hook, railing spike, bracket]}
  glow:
    choices:
      dull red: [dull red, dark red, blood red]
      cherry: [cherry, cherry red, bright red]
      orange: [orange, amber]
      yellow: [yellow, lemon, straw yellow]
      white: [white, sparkling white]
  bath: {choices: {oil: [oil, quenching oil], water: [water, plain water], brine: [brine, salt water]}}
  force: {choices: {light: [light, gentle, soft], medium: [medium, moderate], heavy: [heavy, hard, mighty]}}
  face: {choices: {flat: [flat face, flatter], peen: [peen, cross peen], sledge: [sledge, big hammer]}}
  spot: {choices: {tip: [tip, point, end], middle: [middle, centre], edge: [edge, side]}}
  sense: {choices: {clockwise: [clockwise, to the right], anticlockwise: [anticlockwise, counterclockwise, to the left]}}
  count: {units: [], range: [2, 30]}
  length: {units: [millimetres, centimetres, mm], range: [3, 40]}
  mark: {texts: [made in sheffield, hill farm, j and k, batch twelve, hand wrought, for grandad, iron oak, number one]}
skills:
  heat:
    about: Heat a piece in the fire
    args: {piece: work, "colour?": glow}
    say:
      - "heat {piece}"
      - "heat {piece} to {colour}"
      - "put {piece} in the fire"
      - "heat {piece} until it glows {colour}"
      - "bury {piece} in the coals"
      - "~{piece} has gone cold, back in the hearth with it"
      - "bring {piece} up to {colour}"
      - "get {piece} hot enough to work"
      - "~i want {colour} showing on {piece}"
      - "soak {piece} in the flames"
      - "~{piece} needs another warm"
      - "take {piece} to sparkling hot{colour=white}"
  quench:
    about: Cool a hot piece quickly in liquid
    args: {piece: work, "bath?": bath}
    say:
      - "quench {piece}"
      - "quench {piece} in {bath}"
      - "cool {piece} in {bath}"
      - "cool {piece} quickly"
      - "dunk {piece}"
      - "~{piece} is hot enough, plunge it"
      - "harden {piece} in {bath}"
      - "drop {piece} in the slack tub{bath=water}"
      - "~into the {bath} with {piece}"
      - "douse {piece} so i can handle it"
      - "~{piece} needs a dip in {bath}"
      - "kill the heat in {piece} fast"
  hammer:
    about: Strike a piece on the anvil
    args: {piece: work, "blows?": count, "force?": force, "tool?": face, "spot?": spot}
    say:
      - "hammer {piece}"
      - "strike {piece} {blows} times"
      - "hammer the {spot} of {piece} with {force} blows"
      - "hit {piece} with the {tool}"
      - "give {piece} {blows} {force} whacks"
      - "~{piece} needs a beating on the anvil"
      - "using the {tool}, land {blows} on the {spot} of {piece}"
      - "tap {piece} ever so softly{force=light}"
      - "~i want {force} strokes on {piece}, at the {spot}, with the {tool}"
      - "wallop {piece} with all you've got{force=heavy}"
      - "~time to pound {piece}"
      - "lay into {piece} while it's hot"
  draw_out:
    about: Forge a piece longer and thinner
    args: {piece: work, by: length}
    say:
      - "draw out {piece} by {by}"
      - "lengthen {piece} by {by}"
      - "make {piece} {by} longer"
      - "forge {piece} longer by {by}"
      - "stretch {piece} {by}"
      - "~{piece} is too short, gain {by}"
      - "work another {by} of length into {piece}"
      - "fuller {piece} until it has grown {by}"
      - "~i need {by} more length on {piece}"
      - "thin {piece} so it reaches {by} further"
      - "~{piece} has to grow by {by}"
      - "pull an extra {by} out of {piece}"
  upset:
    about: Forge a piece shorter and thicker
    args: {piece: work, by: length}
    say:
      - "upset {piece} by {by}"
      - "shorten {piece} by {by}"
      - "make {piece} {by} shorter and thicker"
      - "forge {piece} shorter by {by}"
      - "jump up {piece} {by}"
      - "~{piece} is too long, knock it back {by}"
      - "squash {by} of length out of {piece}"
      - "fatten {piece} until it has lost {by}"
      - "~i want {piece} stubbier by {by}"
      - "drive {piece} into itself by {by}"
      - "~{piece} has to shrink {by} lengthways"
      - "compress {piece} {by} to bulk it up"
  twist:
    about: Twist a hot piece along its length
    args: {piece: work, direction: sense}
    say:
      - "twist {piece} {direction}"
      - "put a twist in {piece} {direction}"
      - "twist {piece} {direction} along its length"
      - "give {piece} a twist {direction}"
      - "wind {piece} {direction}"
      - "~{piece} needs a spiral going {direction}"
      - "corkscrew {piece} {direction}"
      - "going {direction}, wring {piece} round"
      - "~i'd like a right hand barley sugar on {piece}{direction=clockwise}"
      - "wrench {piece} into a spiral against the clock{direction=anticlockwise}"
      - "~rope pattern on {piece} please, {direction}"
      - "crank {piece} {direction} until it looks like rope"
  stoke_fire:
    about: Make the fire hotter
    args: {}
    say:
      - "stoke the fire"
      - "make the fire hotter"
      - "turn the fire up"
      - "build up the fire"
      - "pump the bellows"
      - "~the hearth's too cool, give it more air"
      - "throw on some coke"
      - "get those coals roaring"
      - "~i need a fiercer blaze"
      - "open the blast"
      - "~the fire's dying down, wake it"
      - "feed the flames for the weld"
  damp_fire:
    about: Make the fire cooler
    args: {}
    say:
      - "damp the fire"
      - "make the fire cooler"
      - "turn the fire down"
      - "damp down the coals"
      - "ease off the bellows"
      - "~the hearth's too hot, cut the air"
      - "bank the coals over lunch"
      - "calm those flames before the steel burns"
      - "~i want a gentler blaze"
      - "choke the blast"
      - "~it's roaring, bring it down"
      - "make the hearth less fierce"
  stamp:
    about: Punch lettering into the current piece
    args: {text: mark}
    say:
      - "stamp {text}"
      - "stamp it with {text}"
      - "punch the words {text} into it"
      - "stamp the lettering {text}"
      - "mark it {text}"
      - "~it should read {text}, so get the letter punches"
      - "sink {text} into the steel"
      - "put {text} on as the touchmark"
      - "~the customer wants {text} on it"
      - "letter this one {text}"
      - "~{text} is the inscription, knock it in"
      - "impress {text} while the metal's soft"
  descale:
    about: Brush the scale off a piece
    args: {piece: work}
    say:
      - "descale {piece}"
      - "brush the scale off {piece}"
      - "wire brush {piece}"
      - "remove the scale from {piece}"
      - "give {piece} a scrub"
      - "~{piece} needs the crust knocking off"
      - "get the black flakes off {piece}"
      - "run the butcher block brush over {piece}"
      - "~i want {piece} free of oxide"
      - "scour {piece} before it goes on the anvil"
      - "~{piece} is all scaly, clean it up"
      - "scratch the firescale away from {piece}"
remarks:
  - "i quenched the axe head yesterday"
  - "the apprentice will stoke the fire in the morning"
  - "don't hammer the bracket"
  - "no need to heat the poker"
  - "that twist came out lovely and even"
  - "steel loses its magnetism at cherry red"
  - "if we'd used water it would have cracked"
  - "they say the old smith stamped everything he made"
  - "the fire is just right"
  - "drawing out is slow work by hand"
  - "don't damp the coals yet"
  - "the farrier brushed the scale off himself"
  - "that anvil is older than the village"
  - "he was upset about the price of coke"
lacks:
  - "sharpen the axe head"
  - "paint the gate hinge black"
  - "nail the horseshoe on the pony"
  - "cast a bronze bell"
  - "saw the square bar in half"
  - "rake the ash out of the hearth"
  - "fit a handle to the chisel"
  - "weigh the billet"
  - "order more coke"
  - "rivet the bracket to the gate"
