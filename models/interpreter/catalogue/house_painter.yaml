values:
  surface: {things: [hallway wall, ceiling, front door, skirting board, banister, window frame, fence, radiator, alcove, landing wall]}
  edge: {things: [light switch, door handle, window pane, coving, mantelpiece, carpet edge, socket, hinge, worktop, picture rail]}
  colour:
    choices:
      white: [white, brilliant white]
      cream: [cream, magnolia, ivory]
      grey: [grey, gray, slate]
      blue: [blue, navy]
      green: [green, sage]
      yellow: [yellow, primrose]
      black: [black, jet black]
      terracotta: [terracotta, burnt orange]
  finish: {choices: {matt: [matt, matte, flat], satin: [satin, eggshell, low sheen], gloss: [gloss, shiny, high shine]}}
  tool: {choices: {brush: [brush, paintbrush], roller: [roller], sprayer: [sprayer, spray gun, airless]}}
  grit: {choices: {coarse: [coarse, rough, heavy], fine: [fine, smooth, finishing]}}
  shade: {choices: {lighter: [lighter, paler, brighter], darker: [darker, deeper, moodier]}}
  coats: {units: [], range: [2, 4]}
  share: {units: [percent], range: [5, 40]}
  length: {units: [centimetres, inches, cm], range: [5, 90]}
skills:
  paint:
    about: Paint a surface
    args: {surface: surface, "colour?": colour, "finish?": finish, "tool?": tool, "coats?": coats}
    say:
      - "paint {surface}"
      - "paint {surface} {colour}"
      - "paint {surface} in {colour} {finish} with the {tool}"
      - "put {coats} coats of paint on {surface}"
      - "give {surface} a lick of {colour}"
      - "~{surface} needs a fresh coat"
      - "grab the {tool} and do {surface} in {finish}, {coats} coats"
      - "roll some {colour} onto {surface}{tool=roller}"
      - "~i'd like {surface} in {finish} {colour}"
      - "coat {surface} so it really shines{finish=gloss}"
      - "~{colour} for {surface} please, {coats} coats"
      - "slap some emulsion on {surface}"
  strip:
    about: Remove old paint from a surface
    args: {surface: surface}
    say:
      - "strip {surface}"
      - "strip the paint from {surface}"
      - "remove the old paint from {surface}"
      - "take the paint off {surface}"
      - "get {surface} back to bare"
      - "~all those old coats on {surface} have to go"
      - "scrape {surface} clean of gloss"
      - "burn the layers off {surface}"
      - "~i want no paint left on {surface}"
      - "put the heat gun and scraper to {surface}"
      - "~{surface} needs its flaky finish lifting off"
      - "peel away whatever they painted {surface} with"
  sand:
    about: Smooth a surface with sandpaper
    args: {surface: surface, "grit?": grit}
    say:
      - "sand {surface}"
      - "sand {surface} with {grit} paper"
      - "smooth {surface} with sandpaper"
      - "sand down {surface} using a {grit} grit"
      - "rub {surface} down"
      - "key {surface} so the primer grips"
      - "~{surface} needs a going over with {grit} paper"
      - "run the orbital across {surface}"
      - "~i want the bumps buffed out of {surface}"
      - "fit a {grit} disc and flat back {surface}"
      - "~time to denib {surface}"
      - "scuff up {surface} with your harshest paper{grit=coarse}"
  mask:
    about: Cover something with masking tape
    args: {item: edge}
    say:
      - "mask {item}"
      - "put masking tape on {item}"
      - "cover {item} with tape"
      - "mask off {item}"
      - "tape up {item}"
      - "protect {item} from splashes"
      - "~{item} needs taping before we begin"
      - "run some low tack round {item}"
      - "~i don't want drips on {item}, so cover it"
      - "shield {item} from the overspray"
      - "~tape goes on {item} next"
      - "get {item} wrapped so it stays clean"
  unmask:
    about: Peel masking tape off something
    args: {item: edge}
    say:
      - "unmask {item}"
      - "remove the tape from {item}"
      - "peel the masking tape off {item}"
      - "take the masking off {item}"
      - "uncover {item}"
      - "~{item} is still taped up, pull it off"
      - "rip the low tack away from {item}"
      - "free {item} of its tape now it's dry"
      - "~time for the tape on {item} to go"
      - "unwrap {item}"
      - "~i'd like {item} without the masking now"
      - "lose the protection round {item}"
  tint:
    about: Make the mixed paint lighter or darker
    args: {shade: shade, "amount?": share}
    say:
      - "tint the paint {shade}"
      - "make the paint {amount} {shade}"
      - "mix the colour {shade}"
      - "tint it {shade} by {amount}"
      - "go a shade {shade}"
      - "~it's too dark, lighten the mix{shade=lighter}"
      - "~that's too pale, deepen it by {amount}{shade=darker}"
      - "stir some white into the tin{shade=lighter}"
      - "~the client wants the colour {amount} {shade}"
      - "add a drop of black to the pot{shade=darker}"
      - "get the tone less gloomy{shade=lighter}"
      - "push the batch {shade}, about {amount}"
  extend_pole:
    about: Make the roller pole longer
    args: {by: length}
    say:
      - "extend the pole by {by}"
      - "make the pole {by} longer"
      - "lengthen the pole {by}"
      - "extend the roller pole {by}"
      - "slide out another {by} of handle"
      - "~the pole's too short, add {by}"
      - "give yourself {by} more reach"
      - "telescope out {by} for the stairwell"
      - "~you need an extra {by} on that stick"
      - "let the extension out {by}"
      - "~{by} more pole please"
      - "stretch the handle by {by}"
  retract_pole:
    about: Make the roller pole shorter
    args: {by: length}
    say:
      - "retract the pole by {by}"
      - "make the pole {by} shorter"
      - "shorten the pole {by}"
      - "retract the roller pole {by}"
      - "slide {by} of handle back in"
      - "~the pole's too long, lose {by}"
      - "take {by} off your reach"
      - "telescope in {by} or you'll hit the lamp"
      - "~that stick needs to come in {by}"
      - "collapse the extension by {by}"
      - "~{by} less pole please"
      - "draw the handle back {by}"
  wash_brushes:
    about: Clean the brushes and rollers
    args: {}
    say:
      - "wash the brushes"
      - "clean the brushes and rollers"
      - "wash out the rollers"
      - "clean your brushes"
      - "get the paint out of the bristles"
      - "~the sleeves need a good rinse"
      - "swill your tools in white spirit"
      - "run the rollers under the tap before they harden"
      - "~time to clean up your kit"
      - "leave the brushes spotless for tomorrow"
      - "~i want those bristles like new"
      - "flush the emulsion from the roller"
  lay_sheets:
    about: Spread dust sheets over the floor
    args: {}
    say:
      - "lay the dust sheets"
      - "spread dust sheets on the floor"
      - "put the dust sheets down"
      - "cover the floor with sheets"
      - "sheet up the room"
      - "throw some drop cloths down"
      - "~the floor needs covering first"
      - "roll out the tarps so nothing lands on the boards"
      - "~i want canvas underfoot before you begin"
      - "get the floorboards under cloth"
      - "~drop cloths down please"
      - "unfold the floor covers and spread them about"
remarks:
  - "we painted the hallway last spring"
  - "my brother is sanding the banister on sunday"
  - "don't strip the front door"
  - "no need to mask the hinges"
  - "that ceiling came out beautifully"
  - "gloss shows every bump"
  - "if it were my house i'd have gone darker"
  - "they say sage is in fashion"
  - "i already washed the brushes"
  - "the plasterers laid their own dust sheets"
  - "paint always dries a shade lighter on this plaster"
  - "don't peel the tape yet"
  - "that pole was a bargain"
  - "the neighbours had their fence sprayed"
lacks:
  - "hang wallpaper in the alcove"
  - "fill the cracks in the ceiling"
  - "fold up the dust sheets"
  - "take the front door off its hinges"
  - "buy more masking tape"
  - "bleed the radiator"
  - "wash the windows"
  - "work out a quote for the bedroom"
  - "replace the light switch"
  - "sand the icy driveway"
