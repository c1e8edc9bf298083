values:
  log: {things: [oak log, spruce trunk, larch butt, log 42, cedar pole, ash stem, douglas fir, walnut log, pine sawlog]}
  stock: {things: [planks, beams, fence rails, pack 7, sleepers, floorboards, joists, oak slabs, battens]}
  size: {units: [millimetres, mm], range: [12, 200]}
  nudge: {units: [millimetres, mm], range: [1, 15]}
  length: {units: [metres, feet], range: [2, 16]}
  travel: {units: [centimetres, inches, feet], range: [2, 60]}
  way: {choices: {thicker: [thicker, fatter, heavier], thinner: [thinner, slimmer, skinnier]}}
  heat: {choices: {low: [low, mild, gentle], high: [high, fierce, intense]}}
  days: {units: [days, hours], range: [2, 40]}
  moisture: {units: [percent], range: [6, 22]}
skills:
  clamp_log:
    about: Grip the log on the carriage
    args: {}
    say:
      - "clamp the log"
      - "grip the log on the carriage"
      - "close the log clamps"
      - "lock the log in place"
      - "dog it down"
      - "make sure that trunk can't roll"
      - "sink the dogs in"
      - "pin the cant to the bed"
      - "get a firm bite on the timber"
      - "~the log's loose, secure it"
      - "~dogs on, please"
      - "~i want that stem held fast"
  release_log:
    about: Let go of the log on the carriage
    args: {}
    say:
      - "release the log"
      - "unclamp the log"
      - "open the log clamps"
      - "let go of the log"
      - "pull the dogs out"
      - "free the cant so i can turn it"
      - "back the jaws off the timber"
      - "undog it"
      - "take your grip off that trunk"
      - "~it's still clamped and i need it loose"
      - "~dogs off, please"
      - "~the jaws can open up now"
  advance_carriage:
    about: Move the carriage toward the blade
    args: {"distance?": travel}
    say:
      - "advance the carriage"
      - "advance the carriage {distance}"
      - "move the carriage forward {distance}"
      - "move the carriage toward the blade"
      - "feed it in"
      - "creep {distance} closer to the saw"
      - "send the sled up to the teeth"
      - "push the bed on by {distance}"
      - "close the gap to the headrig"
      - "~it's too far back, come ahead {distance}"
      - "~forward with the carriage"
      - "~i need the sled {distance} nearer the band"
  return_carriage:
    about: Move the carriage away from the blade
    args: {"distance?": travel}
    say:
      - "return the carriage"
      - "move the carriage back {distance}"
      - "reverse the carriage by {distance}"
      - "move the carriage away from the blade"
      - "gig back"
      - "withdraw the sled {distance}"
      - "get the bed clear of the teeth"
      - "put {distance} more between the log and the saw"
      - "run it home for the next pass"
      - "~you're too far forward, give up {distance}"
      - "~back with the carriage"
      - "~the sled needs to retreat from the band"
  set_thickness:
    about: Set the board thickness to a size
    args: {size: size}
    say:
      - "set the thickness to {size}"
      - "make the boards {size} thick"
      - "set the board size at {size}"
      - "saw at a thickness of {size}"
      - "dial the setworks to {size}"
      - "switch over to {size} stock"
      - "have them coming off {size} thick"
      - "go down to {size} boards"
      - "gauge it for {size}, that's what the order says"
      - "~{size} boards from here on"
      - "~the joiner wants them {size} thick"
      - "~next run needs to be {size} exactly"
  change_thickness:
    about: Make the boards thicker or thinner by an amount
    args: {direction: way, by: nudge}
    say:
      - "make the boards {by} {direction}"
      - "change the cut to be {direction} by {by}"
      - "increase the thickness by {by}{direction=thicker}"
      - "decrease the thickness by {by}{direction=thinner}"
      - "allow an extra {by} for shrinkage{direction=thicker}"
      - "shave {by} off the setting{direction=thinner}"
      - "go {direction}, say {by}"
      - "pad each board out by {by}{direction=thicker}"
      - "saw them {by} less thick{direction=thinner}"
      - "~they're too thin, add {by}{direction=thicker}"
      - "~these are running fat, lose {by}{direction=thinner}"
      - "~i'd like the next ones {by} {direction}"
  debark:
    about: Strip the bark from a log
    args: {log: log}
    say:
      - "debark {log}"
      - "strip the bark from {log}"
      - "remove the bark on {log}"
      - "run {log} through the debarker"
      - "peel {log}"
      - "skin {log} to spare the blade"
      - "get {log} down to bare wood"
      - "knock the rind off {log}"
      - "take the jacket off {log}"
      - "~{log} needs peeling"
      - "~i want no bark left on {log}"
      - "~through the rosser with {log}"
  crosscut:
    about: Cut timber to a length
    args: {timber: stock, length: length}
    say:
      - "crosscut {timber} to {length}"
      - "cut {timber} to {length}"
      - "cut {length} lengths from {timber}"
      - "saw {timber} to a length of {length}"
      - "dock {timber} at {length}"
      - "trim the ends so {timber} measure {length}"
      - "mark {length} and chop {timber} there"
      - "shorten {timber} to {length} to fit the lorry"
      - "buck {timber} into {length} pieces"
      - "~i need {timber} {length} long"
      - "~{length} is the length for {timber}, go ahead"
      - "~{timber} must come down to {length}"
  kiln_dry:
    about: Dry timber in the kiln
    args: {timber: stock, "heat?": heat, "time?": days, "moisture?": moisture}
    say:
      - "kiln dry {timber}"
      - "dry {timber} for {time}"
      - "dry {timber} to {moisture} on {heat} heat"
      - "put {timber} in the kiln on {heat} heat for {time} down to {moisture}"
      - "season {timber}"
      - "bake the sap out of {timber}"
      - "cook {timber} as hot as it goes{heat=high}"
      - "aim for {moisture} and give {timber} {time} in the chamber"
      - "get the damp out of {timber}, barely warm so nothing splits{heat=low}"
      - "~{timber} can go in the dryer"
      - "~{time} of {heat} heat for {timber}"
      - "~the buyer wants {timber} at {moisture} moisture"
  stack:
    about: Pile timber in the yard
    args: {timber: stock}
    say:
      - "stack {timber}"
      - "pile {timber} in the yard"
      - "stack up {timber} outside"
      - "make a stack of {timber}"
      - "sticker {timber}"
      - "lay {timber} up in neat tiers"
      - "heap {timber} on the bearers"
      - "build a tidy pile out of {timber}"
      - "get {timber} off the floor and onto the pile"
      - "~{timber} could do with piling up"
      - "~i want {timber} layered on sticks"
      - "~onto the stack with {timber}"
remarks:
  - "we debarked the larch yesterday"
  - "oak takes forever to dry"
  - "don't release the log"
  - "no need to stack the battens"
  - "joe will crosscut the joists after lunch"
  - "you clamped that one dead straight"
  - "i heard the other mill saws theirs thinner"
  - "if the carriage jumped we'd ruin the blade"
  - "the last sawyer set the thickness by eye"
  - "don't advance the carriage while i'm here"
  - "cedar smells wonderful in the kiln"
  - "thick boards cup less"
  - "the carriage came back on its own last week"
  - "that's the neatest stack in the yard"
lacks:
  - "sharpen the band saw"
  - "plane the floorboards smooth"
  - "pressure treat the fence rails"
  - "sweep up the sawdust"
  - "deliver the beams to the site"
  - "chip the offcuts"
  - "release the invoice to the customer"
  - "scan the walnut log for nails"
  - "grease the carriage wheels"
  - "paint the ends of the oak slabs"
