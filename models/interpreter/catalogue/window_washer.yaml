values:
  pane: {things: [skylight, shopfront, bay window, atrium glass, pane 14, revolving door, conservatory roof, balcony door, lobby window, transom]}
  distance: {units: [metres, feet, floors], range: [2, 30]}
  count: {units: [], range: [2, 6]}
  side: {choices: {left: [left, leftwards], right: [right, rightwards]}}
  step: {units: [metres, feet], range: [2, 15]}
  soap: {choices: {detergent: [detergent, soap, suds], vinegar: [vinegar, vinegar mix], ammonia: [ammonia, ammonia solution]}}
  face: {choices: {inside: [inside, interior, inner face], outside: [outside, exterior, outer face]}}
  effort: {choices: {gentle: [gentle, light, soft], hard: [hard, heavy, vigorous]}}
  deposit: {choices: {paint: [paint, overspray], stickers: [stickers, decals], droppings: [droppings, bird mess], limescale: [limescale, scale]}}
skills:
  wash:
    about: Scrub glass with a cleaning solution
    args: {window: pane, "solution?": soap, "face?": face, "effort?": effort, "passes?": count}
    say:
      - "wash {window}"
      - "wash {window} with {solution}"
      - "wash the {face} of {window}"
      - "give {window} a {effort} wash {passes} times"
      - "lather up {window}"
      - "~{window} needs a {effort} scrub on the {face}"
      - "put some elbow grease into cleaning {window}{effort=hard}"
      - "take {solution} to the street side of {window}{face=outside}"
      - "~{window} is filthy, get it clean"
      - "sponge {window} down {passes} times"
      - "~{solution} on the {face} of {window}, with a {effort} touch"
      - "mop the grime off {window}"
  rinse:
    about: Rinse glass with plain water
    args: {window: pane}
    say:
      - "rinse {window}"
      - "rinse off {window}"
      - "spray {window} with plain water"
      - "give {window} a rinse"
      - "hose {window} down"
      - "~{window} is still soapy, flush it"
      - "sluice the suds off {window}"
      - "run pure water over {window}"
      - "~just water on {window}, no scrubbing"
      - "splash {window} clear of foam"
      - "~{window} could do with a quick swill"
      - "douse {window} from the clean tank"
  squeegee:
    about: Dry glass with the rubber blade
    args: {window: pane}
    say:
      - "squeegee {window}"
      - "dry {window}"
      - "wipe {window} dry"
      - "use the squeegee on {window}"
      - "blade off {window}"
      - "~{window} is dripping, take the water off"
      - "pull the rubber across {window}"
      - "get {window} dry before it spots"
      - "~i don't want a drop left on {window}"
      - "fan the wet off {window}"
      - "~{window} is ready for the rubber, go ahead"
      - "swipe the drips from {window}"
  scrape:
    about: Scrape a stuck deposit off glass
    args: {deposit: deposit, surface: pane}
    say:
      - "scrape the {deposit} off {surface}"
      - "remove the {deposit} from {surface}"
      - "scrape {surface} to remove the {deposit}"
      - "use the scraper on the {deposit} on {surface}"
      - "razor the {deposit} from {surface}"
      - "~{surface} has {deposit} that must come off"
      - "chip away what the pigeons left on {surface}{deposit=droppings}"
      - "rid {surface} of the {deposit}"
      - "~i want the {deposit} gone from {surface}"
      - "shave the hard water crust off {surface}{deposit=limescale}"
      - "pick at {surface} until the {deposit} will lift"
      - "~the {deposit} on {surface} will need a razor, get to it"
  raise_cradle:
    about: Move the cradle up the building
    args: {by: distance}
    say:
      - "raise the cradle {by}"
      - "go up {by}"
      - "raise the platform by {by}"
      - "move {by} up the building"
      - "winch yourself {by} nearer the roof"
      - "~you're too low, climb {by}"
      - "haul the gondola up {by}"
      - "gain {by} on the facade"
      - "~the next row is {by} above, head there"
      - "hoist away for {by}"
      - "~i need you {by} higher"
      - "reel in the ropes and rise {by}"
  lower_cradle:
    about: Move the cradle down the building
    args: {by: distance}
    say:
      - "lower the cradle {by}"
      - "go down {by}"
      - "lower the platform by {by}"
      - "move {by} down the building"
      - "drop {by} toward the street"
      - "~you're too high, come back {by}"
      - "pay out rope for {by}"
      - "abseil {by}"
      - "~the next row is {by} below, head there"
      - "let the gondola sink {by}"
      - "~i need you {by} nearer the pavement"
      - "lose {by} of height"
  traverse:
    about: Move sideways along the facade
    args: {direction: side, "distance?": step}
    say:
      - "traverse {direction}"
      - "move {distance} {direction}"
      - "go {direction} along the wall"
      - "traverse {direction} by {distance}"
      - "shuffle {direction} a bit"
      - "~you're too far left, go the other way {distance}{direction=right}"
      - "slide the rig {distance} {direction}"
      - "crab along {direction} to the next column"
      - "~i want you {distance} further {direction}"
      - "scoot over {direction}"
      - "~you've overshot to the right, come back{direction=left}"
      - "track {direction} on the roof rail for {distance}"
  extend_pole:
    about: Extend the telescopic pole
    args: {}
    say:
      - "extend the pole"
      - "make the pole longer"
      - "lengthen the pole"
      - "push the pole out"
      - "telescope out to full reach"
      - "~the pole's too short, let it out"
      - "run out the extra sections"
      - "give yourself more reach"
      - "~we need the pole at full stretch"
      - "slide the wand out further"
      - "~all sections out, please"
      - "deploy the long handle"
  retract_pole:
    about: Retract the telescopic pole
    args: {}
    say:
      - "retract the pole"
      - "make the pole shorter"
      - "shorten the pole"
      - "pull the pole in"
      - "collapse the sections"
      - "~the pole's too long, bring it in"
      - "telescope back to the shortest length"
      - "tuck the wand away before it hits a wire"
      - "~the pole can come in now"
      - "draw the handle back"
      - "~i want less pole sticking out"
      - "close the extension up"
  refill_tank:
    about: Refill the water tank
    args: {}
    say:
      - "refill the tank"
      - "fill the water tank"
      - "refill your water"
      - "fill up with water"
      - "top off the reservoir"
      - "~you're nearly dry, take on water"
      - "hook up to the tap and load up"
      - "get the tank brimming"
      - "~the tank needs topping up"
      - "replenish your supply at the standpipe"
      - "~time to take more water aboard"
      - "stock up on water before the next drop"
remarks:
  - "we washed the skylight in march"
  - "don't lower the cradle"
  - "no need to rinse the shopfront"
  - "vinegar leaves fewer streaks"
  - "the lobby window looks spotless"
  - "sam is refilling the tank himself"
  - "if the wind got up we'd never raise the platform"
  - "that pole extends to twelve metres"
  - "i heard they scraped paint all day next door"
  - "my dad could squeegee a pane in seconds"
  - "don't move left just yet"
  - "the rain rinsed everything overnight"
  - "tenants love a clean view"
  - "the other crew goes up on friday"
lacks:
  - "drain the tank"
  - "replace the cracked pane"
  - "clear the gutters"
  - "open the bay window"
  - "tint the shopfront"
  - "reseal the skylight"
  - "wash the van"
  - "lower the blinds"
  - "paint the window frames"
  - "check the wind speed"
