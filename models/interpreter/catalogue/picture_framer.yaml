values:
  art: {things: [watercolour, diploma, wedding photo, map, etching, poster, oil portrait, charcoal sketch, certificate, screen print]}
  wood: {choices: {oak: [oak], walnut: [walnut], pine: [pine, softwood], aluminium: [aluminium, metal], bamboo: [bamboo]}}
  profile: {choices: {flat: [flat, plain], ornate: [ornate, fancy, baroque], rounded: [rounded, cushion], box: [box, deep]}}
  finish: {choices: {gilded: [gilded, gold leaf, gilt], stained: [stained, tinted], natural: [natural, bare], lacquered: [lacquered, varnished]}}
  width: {units: [millimetres, centimetres, inches], range: [2, 40]}
  colour: {choices: {white: [white, snow], cream: [cream, ivory], black: [black, jet], grey: [grey, slate], navy: [navy, dark blue]}}
  window: {choices: {rectangular: [rectangular, oblong], oval: [oval, elliptical], round: [round, circular], arched: [arched, domed]}}
  layers: {choices: {single: [single, one layer], double: [double, two layer], triple: [triple, three layer]}}
  edge: {choices: {bevelled: [bevelled, sloped, chamfered], straight: [straight, square cut]}}
  pane: {choices: {glass: [glass, real glass], acrylic: [acrylic, perspex, plexiglass]}}
  surface: {choices: {clear: [clear, standard], anti glare: [anti glare, non reflective, matte]}}
  shield: {choices: {uv blocking: [uv blocking, conservation, museum], unfiltered: [unfiltered, basic]}}
  gauge: {choices: {thin: [thin, slim, lightweight], thick: [thick, heavy, sturdy]}}
  way: {choices: {left: [left, anticlockwise], right: [right, clockwise]}}
skills:
  build_frame:
    about: Make a frame from moulding
    args: {"for?": art, "material?": wood, "profile?": profile, "finish?": finish, "width?": width}
    say:
      - "build a frame"
      - "build a frame in {material} for {for}"
      - "make a {profile} {finish} frame"
      - "build a {profile} {material} frame {width} wide"
      - "knock up a surround for {for}"
      - "~{for} needs a {finish} {material} frame"
      - "mitre and join some {width} moulding, {profile}, in {material}"
      - "put together a frame with lots of scrolls and curls{profile=ornate}"
      - "~i'd like {material} moulding round {for}, {finish}, {profile}, {width} across"
      - "frame {for} and leave the wood untreated{finish=natural}"
      - "~one more frame, please"
      - "go {finish} and {profile} on a new frame for {for}"
  cut_mat:
    about: Cut a card mount with a window
    args: {"colour?": colour, "window?": window, "layers?": layers, "edge?": edge, "border?": width}
    say:
      - "cut a mat"
      - "cut a {colour} mat"
      - "cut a {layers} mat with the window {window}"
      - "cut a {colour} mat with a {edge} edge and a border of {border}"
      - "run me off a card mount"
      - "~she wants a {layers} mount in {colour}, opening {window}"
      - "slice a passe-partout with an egg shaped hole{window=oval}"
      - "leave {border} all round on a {edge} {colour} mount"
      - "~it needs a mount cutting"
      - "stack two mats in {colour}{layers=double}"
      - "~{window} aperture, {edge} edge, {layers} board, {colour}, please"
      - "do a window mount with the lip at forty five degrees{edge=bevelled}"
  glaze:
    about: Fit a protective pane over a picture
    args: {picture: art, "pane?": pane, "surface?": surface, "protection?": shield, "thickness?": gauge}
    say:
      - "glaze {picture}"
      - "glaze {picture} with {pane}"
      - "fit {surface} {pane} over {picture}"
      - "glaze {picture} with {thickness} {protection} {pane}"
      - "put {picture} behind {surface} {pane}"
      - "~{picture} needs a pane in front"
      - "cover {picture} with a pane that won't reflect{surface=anti glare}"
      - "drop a {thickness} sheet over {picture} so the sun can't fade it{protection=uv blocking}"
      - "get some glazing on {picture}"
      - "~{protection} grade {pane} for {picture}, {surface} and {thickness}"
      - "front {picture} with shatterproof plastic{pane=acrylic}"
      - "~let's have a {thickness} {surface} pane protecting {picture}"
  hang:
    about: Hang a picture on the wall
    args: {picture: art}
    say:
      - "hang {picture}"
      - "hang {picture} on the wall"
      - "put {picture} up"
      - "hang up {picture}"
      - "get {picture} on display"
      - "~{picture} should go on the wall"
      - "hook {picture} over the nail"
      - "find {picture} a spot on the rail"
      - "~{picture} has been down long enough, up it goes"
      - "show {picture} off on the back wall"
      - "~i want {picture} up where people see it"
      - "suspend {picture} by its wire"
  take_down:
    about: Take a picture off the wall
    args: {picture: art}
    say:
      - "take down {picture}"
      - "take {picture} off the wall"
      - "remove {picture} from the wall"
      - "bring {picture} down"
      - "unhook {picture}"
      - "~{picture} has hung there long enough, fetch it off"
      - "lift {picture} from its nail"
      - "pull {picture} from the display"
      - "~{picture} is sold and has to come down"
      - "clear the wall of {picture}"
      - "~i don't want {picture} up any more"
      - "retire {picture} from the rail"
  tilt:
    about: Tilt a hanging picture to level it
    args: {direction: way}
    say:
      - "tilt it {direction}"
      - "tilt the picture {direction}"
      - "rotate the frame {direction} a little"
      - "tip the picture {direction}"
      - "nudge the top {direction}"
      - "~it leans left, send it the other way{direction=right}"
      - "swivel it a hair {direction}"
      - "cant the frame {direction}"
      - "~it needs a touch {direction} to be level"
      - "~it's listing to the right, correct it{direction=left}"
      - "twist it {direction} till it's straight"
      - "~a whisker {direction} on that frame, please"
  trim:
    about: Cut some off the edges of a picture
    args: {picture: art, amount: width}
    say:
      - "trim {picture} by {amount}"
      - "trim {amount} off {picture}"
      - "cut {amount} from the edges of {picture}"
      - "crop {picture} by {amount}"
      - "shave {amount} from {picture}"
      - "~{picture} is too big, lose {amount}"
      - "guillotine {amount} of margin off {picture}"
      - "take {picture} in {amount} so it fits"
      - "~{amount} has to come off {picture}"
      - "pare {picture} back {amount}"
      - "~i need {picture} {amount} smaller"
      - "lop {amount} off the side of {picture}"
  flatten:
    about: Press the creases out of a picture
    args: {picture: art}
    say:
      - "flatten {picture}"
      - "press {picture} flat"
      - "put {picture} in the press"
      - "press the creases out of {picture}"
      - "smooth out {picture}"
      - "~{picture} is all curled, sort that out"
      - "get the wrinkles out of {picture}"
      - "leave {picture} under weights"
      - "~{picture} needs to lie flat"
      - "iron the cockling from {picture}"
      - "~i want no ripples in {picture}"
      - "uncurl {picture}, it came in a tube"
  tighten_clamps:
    about: Tighten the corner clamps
    args: {}
    say:
      - "tighten the clamps"
      - "tighten the corner clamps"
      - "do up the clamps"
      - "clamp the corners tighter"
      - "cinch the band"
      - "~the clamps are too loose, wind them in"
      - "squeeze those mitres shut"
      - "put more pressure on the joints"
      - "~the corners need gripping harder"
      - "take the slack out of the strap"
      - "~i want the cramps good and snug"
      - "screw the vices down while the glue sets"
  loosen_clamps:
    about: Loosen the corner clamps
    args: {}
    say:
      - "loosen the clamps"
      - "loosen the corner clamps"
      - "undo the clamps"
      - "release the corners"
      - "back the cramps off"
      - "~the clamps are too tight, ease them"
      - "let the band go slack"
      - "take the pressure off the mitres"
      - "~the glue's dry, so the clamps can open"
      - "unwind the vices"
      - "~i want less squeeze on those joints"
      - "relax your grip on the corners"
remarks:
  - "i built that oak frame years ago"
  - "don't trim the etching"
  - "no need to glaze an oil painting"
  - "a cream mat flatters most watercolours"
  - "the customer will hang it herself"
  - "those mitres are beautifully tight"
  - "if we used acrylic it would weigh half as much"
  - "tom took the map down yesterday"
  - "i hear gilded frames are back"
  - "don't loosen the clamps"
  - "posters always arrive curled"
  - "the earthquake tilted every picture in town"
  - "museum glass costs a fortune"
  - "you cut that oval perfectly"
lacks:
  - "restore the oil portrait"
  - "print a copy of the wedding photo"
  - "value the etching"
  - "wrap the diploma for collection"
  - "order more walnut moulding"
  - "stretch this canvas"
  - "wipe the fingerprints off the glass"
  - "take the old frame apart"
  - "sign the certificate"
  - "sharpen the mat cutter"
