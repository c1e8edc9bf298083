values:
  text: {texts: [no parking, grand opening, mind the step, staff only, fresh bread daily, rosie's diner, private land, closing down sale, way in]}
  sign: {things: [fascia board, shop sign, pub sign, menu board, nameplate, lightbox, estate board, hanging sign, door plaque]}
  colour:
    choices:
      red: [red, scarlet]
      blue: [blue, cobalt]
      green: [green, emerald]
      white: [white, snow white]
      black: [black, jet black]
      gold: [gold, golden]
      pink: [pink, rose]
  font: {choices: {serif: [serif, roman], sans serif: [sans serif, modern], script: [script, cursive, handwritten], stencil: [stencil, army style]}}
  finish: {choices: {gloss: [gloss, shiny, glossy], matte: [matte, flat, dull], reflective: [reflective, high vis]}}
  facing: {choices: {normal: [normal, right reading], mirrored: [mirrored, reversed, flipped]}}
  size: {units: [centimetres, inches], range: [3, 60]}
  cloth: {choices: {pvc: [pvc, plastic], mesh: [mesh, perforated], canvas: [canvas, cloth, fabric]}}
  fixing: {choices: {eyelets: [eyelets, grommets], pole pockets: [pole pockets, sleeves], velcro: [velcro, hook and loop]}}
  sides: {choices: {single sided: [single sided, one sided], double sided: [double sided, two sided]}}
  layout: {choices: {landscape: [landscape, horizontal], portrait: [portrait, vertical, upright]}}
  stock: {choices: {oak: [oak, wood, timber], brass: [brass, metal], slate: [slate, stone], acrylic: [acrylic, perspex]}}
  relief: {choices: {raised: [raised, embossed], sunken: [sunken, recessed, incised]}}
  shape: {choices: {oval: [oval, elliptical], rectangular: [rectangular, oblong], round: [round, circular]}}
  way: {choices: {up: [up, higher], down: [down, lower]}}
  percent: {units: [percent], range: [5, 80]}
skills:
  cut_vinyl:
    about: Cut self-adhesive vinyl lettering
    args: {text: text, "colour?": colour, "font?": font, "finish?": finish, "facing?": facing, "height?": size}
    say:
      - "cut {text} in vinyl"
      - "cut {text} in {colour} vinyl"
      - "cut {font} vinyl letters {height} tall saying {text}"
      - "cut {text} in {finish} {colour} vinyl, {facing}"
      - "plot {text} as stick-on letters"
      - "~i need a {colour} decal reading {text}, {font}, {finish}"
      - "run {text} through the plotter back to front{facing=mirrored}"
      - "do {text} in sticky film that shows up in headlights{finish=reflective}"
      - "~the van wants {text} in peel and stick lettering"
      - "load {finish} {colour} film and plot {text} at {height}"
      - "~{facing} {font} stickers spelling {text}, please"
      - "knock out a window decal of {text}"
  print_banner:
    about: Print a hanging banner
    args: {text: text, "material?": cloth, "fixings?": fixing, "sides?": sides, "layout?": layout, "background?": colour}
    say:
      - "print a banner saying {text}"
      - "print {text} on a {material} banner"
      - "print a {sides} {layout} banner saying {text}"
      - "make a {background} banner with {fixings} that says {text}"
      - "run off a banner with {text} across it"
      - "~they want {text} on a {layout} {material} banner with {fixings}"
      - "put {text} on a banner the wind can blow through{material=mesh}"
      - "get {text} onto a {background} banner, front and back{sides=double sided}"
      - "~a banner reading {text} is next, please"
      - "splash {text} down a tall narrow banner{layout=portrait}"
      - "~{material}, {sides}, {fixings}, {background} ground, and the banner reads {text}"
      - "whip up a streamer for the railings that goes {text}"
  carve_plaque:
    about: Carve words into a solid plaque
    args: {words: text, "material?": stock, "relief?": relief, "shape?": shape, "font?": font, "infill?": colour}
    say:
      - "carve a plaque saying {words}"
      - "carve {words} in {material}"
      - "carve {words} in {relief} {font} letters"
      - "carve {words} on {shape} {material} with {infill} infill"
      - "rout {words} into a slab"
      - "~she'd like {words} chiselled in {material}, {relief}, filled with {infill}"
      - "engrave {words} so the letters stand proud{relief=raised}"
      - "mill {words} into a disc of {material}{shape=round}"
      - "~{words} needs to go on a plaque"
      - "take a blank that's {shape} and gouge {words} in {font}"
      - "~{material} plaque, {shape}, {font} type, {relief}, reading {words}"
      - "put {words} on a tablet with the cnc"
  install:
    about: Fix a sign in position
    args: {sign: sign}
    say:
      - "install {sign}"
      - "put up {sign}"
      - "mount {sign}"
      - "fix {sign} to the wall"
      - "bolt {sign} over the door"
      - "~{sign} is ready to go up, see to it"
      - "get {sign} on its brackets"
      - "hoist {sign} into place"
      - "~the client wants {sign} hung today"
      - "screw {sign} onto the frontage"
      - "~{sign} has been down all week, rehang it"
      - "rig {sign} outside"
  take_down:
    about: Remove a sign from its position
    args: {sign: sign}
    say:
      - "take down {sign}"
      - "remove {sign}"
      - "uninstall {sign}"
      - "take {sign} off the wall"
      - "unbolt {sign}"
      - "~{sign} can't stay up, fetch it off"
      - "get {sign} off its brackets"
      - "strip the frontage of {sign}"
      - "~the shop's shut, so {sign} has to come down"
      - "de-rig {sign}"
      - "~i want {sign} back on the ground"
      - "unscrew {sign} and lift it away"
  laminate:
    about: Cover a sign with protective film
    args: {sign: sign, "finish?": finish}
    say:
      - "laminate {sign}"
      - "laminate {sign} in {finish}"
      - "put protective film on {sign}"
      - "give {sign} a {finish} laminate"
      - "seal {sign} against the weather"
      - "~{sign} needs a {finish} overlay"
      - "feed {sign} through the rollers"
      - "skin {sign} in film that really shines{finish=gloss}"
      - "~i'd like a clear coat of film on {sign}"
      - "wrap {sign} in a no glare layer{finish=matte}"
      - "~{finish} film over {sign}, please"
      - "graffiti proof {sign}"
  adjust_brightness:
    about: Turn a lit sign up or down
    args: {direction: way, "by?": percent}
    say:
      - "turn the brightness {direction}"
      - "turn the brightness {direction} by {by}"
      - "adjust the leds {direction}"
      - "put the glow {by} {direction}"
      - "dim it by {by}{direction=down}"
      - "~it's too bright, tone it back{direction=down}"
      - "make the letters less dim{direction=up}"
      - "boost the output {by}{direction=up}"
      - "~the neighbours want {by} less glare{direction=down}"
      - "give the backlight more punch{direction=up}"
      - "~the glow should go {direction} a bit"
      - "slide the dimmer {direction}"
  scale_design:
    about: Set the design to an exact width
    args: {width: size}
    say:
      - "scale the design to {width}"
      - "set the design width to {width}"
      - "resize the artwork to {width}"
      - "make the design {width} wide"
      - "fit the layout into {width}"
      - "~the logo has to be {width} across"
      - "blow the artwork up to {width}"
      - "get the graphic measuring {width} edge to edge"
      - "~{width} wide on the drawing, please"
      - "shrink the file until it spans {width}"
      - "~i've only got {width}, so size it to that"
      - "redraw it at {width}"
  neon_on:
    about: Switch the neon on
    args: {}
    say:
      - "switch the neon on"
      - "turn on the neon"
      - "light the neon"
      - "power up the neon sign"
      - "fire up the tubes"
      - "~the neon's off, let's see it lit"
      - "get those letters glowing"
      - "give the transformer some juice"
      - "~time for the neon to shine"
      - "strike the tubes so we can check them"
      - "~i want to see it illuminated"
      - "bring the neon to life"
  neon_off:
    about: Switch the neon off
    args: {}
    say:
      - "switch the neon off"
      - "turn off the neon"
      - "put the neon out"
      - "power down the neon sign"
      - "kill the tubes"
      - "~the neon's still on, cut it"
      - "let those letters go dark"
      - "pull the plug on the transformer"
      - "~that's enough neon for tonight"
      - "douse the tubes before we leave"
      - "~i want it unlit while i work"
      - "black out the neon"
remarks:
  - "we printed that banner last summer"
  - "don't take down the pub sign"
  - "no need to laminate the menu board"
  - "gold on black always looks classy"
  - "ravi will install the lightbox tomorrow"
  - "that plaque is beautifully carved"
  - "if it were brighter the council would object"
  - "i hear neon is making a comeback"
  - "don't switch the neon on"
  - "cheap vinyl shrinks in the sun"
  - "the client scaled the design herself"
  - "my first boss cut every letter by hand"
  - "mesh banners last longer on scaffolding"
  - "the fascia board went up in an hour"
lacks:
  - "peel the old vinyl off the van"
  - "wash the shop sign"
  - "design a new logo"
  - "make the neon flash"
  - "apply for planning permission"
  - "sign for this delivery"
  - "rewire the lightbox"
  - "quote for the pub job"
  - "translate the banner into welsh"
  - "dig a hole for the signpost"
