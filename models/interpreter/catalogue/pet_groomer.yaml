values:
  pet: {things: [poodle, spaniel, terrier, tabby, husky, puppy, beagle, rabbit, labrador, collie]}
  pen: {things: [crate, kennel 3, carrier, playpen, cage b1, basket, holding pen, travel box]}
  heat: {units: [degrees], range: [25, 39]}
  step: {units: [degrees], range: [2, 8]}
  count: {units: [], range: [2, 5]}
  time: {units: [minutes], range: [2, 15]}
  soap: {choices: {oatmeal: [oatmeal, oat], flea: [flea, anti parasite, insecticidal], medicated: [medicated, antiseptic, prescription],
    unscented: [unscented, fragrance free]}}
  spray: {choices: {gentle: [gentle, soft, light], strong: [strong, powerful, forceful]}}
  paws: {choices: {front: [front, fore], back: [back, hind, rear]}}
  way: {choices: {up: [up, higher], down: [down, lower]}}
skills:
  bathe:
    about: Give an animal a bath
    args: {animal: pet, "soap?": soap, "spray?": spray, "soak?": time}
    say:
      - "bathe {animal}"
      - "bathe {animal} with {soap} soap"
      - "wash {animal} with a {spray} spray"
      - "give {animal} a bath with a soak of {soak}"
      - "dunk {animal} in the tub"
      - "suds up {animal}, {spray} jet, {soap} wash, and let it sit {soak}"
      - "get the mud off {animal}"
      - "use the {soap} stuff on {animal}"
      - "hose {animal} down at full blast{spray=strong}"
      - "~{animal} needs a good scrub"
      - "~{animal} is crawling, use the bug killing wash{soap=flea}"
      - "~bath time for {animal}, {soak} in the {soap} suds"
  file_claws:
    about: File down an animal's claws
    args: {animal: pet, "paws?": paws}
    say:
      - "file the claws of {animal}"
      - "file the {paws} claws of {animal}"
      - "do the nails on {animal}"
      - "grind down the {paws} nails on {animal}"
      - "give {animal} a pedicure"
      - "blunt those talons on {animal}"
      - "take the points off the {paws} claws for {animal}"
      - "run the dremel over the toenails of {animal}"
      - "make {animal} less scratchy in the {paws} feet"
      - "~{animal} needs its nails doing"
      - "~{paws} claws only for {animal}, please"
      - "~i want shorter claws on {animal}"
  put_in_pen:
    about: Put an animal into an enclosure
    args: {animal: pet, enclosure: pen}
    say:
      - "put {animal} in {enclosure}"
      - "place {animal} in {enclosure}"
      - "shut {animal} in {enclosure}"
      - "move {animal} into {enclosure}"
      - "pop {animal} back inside {enclosure}"
      - "open {enclosure} and coax {animal} in"
      - "tuck {animal} away in {enclosure}"
      - "load {enclosure} with {animal}"
      - "confine {animal} to {enclosure} until pickup"
      - "~{animal} has been out long enough, into {enclosure}"
      - "~{animal} needs to go in {enclosure}"
      - "~i want {enclosure} to have {animal} in it"
  let_out:
    about: Take an animal out of its enclosure
    args: {animal: pet}
    say:
      - "let {animal} out"
      - "take {animal} out of its pen"
      - "release {animal}"
      - "get {animal} out of the cage"
      - "spring {animal}, the owner's here"
      - "set {animal} free"
      - "uncrate {animal}"
      - "open the door and lift {animal} out"
      - "turn {animal} loose"
      - "~{animal} has been shut in for ages, free it"
      - "~time for {animal} to come out"
      - "~i need {animal} out from behind those bars"
  tighten_harness:
    about: Make the table harness tighter
    args: {"notches?": count}
    say:
      - "tighten the harness"
      - "tighten the harness by {notches} notches"
      - "make the harness tighter"
      - "pull the strap in {notches} notches"
      - "cinch him in"
      - "take up the slack in the belly band"
      - "snug the restraint {notches} holes"
      - "make the strap less loose"
      - "shorten the loop by {notches} clicks"
      - "~it's too loose, do her up {notches} notches"
      - "~that harness needs to be snugger"
      - "~he's wriggling free, strap him firmer"
  loosen_harness:
    about: Make the table harness looser
    args: {"notches?": count}
    say:
      - "loosen the harness"
      - "loosen the harness by {notches} notches"
      - "make the harness looser"
      - "let the strap out {notches} notches"
      - "give him some slack"
      - "ease off the belly band"
      - "relax the restraint {notches} holes"
      - "make the strap less tight"
      - "lengthen the loop by {notches} clicks"
      - "~it's too tight, back it off {notches} notches"
      - "~that harness needs more give"
      - "~the strap's pinching, allow her more room"
  set_water:
    about: Set the bath water to a temperature
    args: {temperature: heat}
    say:
      - "set the water to {temperature}"
      - "set the bath temperature at {temperature}"
      - "make the water {temperature}"
      - "change the water to {temperature}"
      - "run the tap at {temperature}"
      - "dial the mixer to {temperature}"
      - "warm the tub up to {temperature}"
      - "aim for {temperature} in the bath"
      - "bring the shower down to {temperature}"
      - "~{temperature} water from here on"
      - "~i want the tub at {temperature}"
      - "~the bath has to be {temperature} for this one"
  warm_water:
    about: Make the bath water warmer by some degrees
    args: {by: step}
    say:
      - "warm the water by {by}"
      - "make the water {by} warmer"
      - "raise the water temperature by {by}"
      - "heat the bath by {by}"
      - "add {by} to the tub"
      - "nudge the mixer up {by}"
      - "go {by} hotter"
      - "run it {by} less cold"
      - "put another {by} on the shower"
      - "~the water's too cool, come up {by}"
      - "~she's shivering, so {by} more heat please"
      - "~i'd like an extra {by} in that bath"
  move_table:
    about: Move the grooming table up or down
    args: {direction: way}
    say:
      - "move the table {direction}"
      - "bring the table {direction}"
      - "adjust the table {direction}"
      - "take the grooming table {direction}"
      - "hoist the platform{direction=up}"
      - "drop the deck so he can hop off{direction=down}"
      - "pump the bench {direction} a bit"
      - "get the tabletop nearer the floor{direction=down}"
      - "lift the bench to spare my back{direction=up}"
      - "~the table's too low, raise it{direction=up}"
      - "~the table's too high, sink it{direction=down}"
      - "~i need the platform {direction}"
  give_treat:
    about: Give the animal a treat
    args: {}
    say:
      - "give a treat"
      - "give the dog a treat"
      - "hand out a treat"
      - "offer her a treat"
      - "slip him a biscuit"
      - "reward her with something tasty"
      - "bribe him with a bit of liver"
      - "toss the pup a snack"
      - "break out the chews"
      - "~he's earned a biscuit, let him have one"
      - "~time for a little nibble for her"
      - "~one doggy snack over here, please"
remarks:
  - "the owner bathed him last week"
  - "don't give her any treats"
  - "no need to tighten the harness"
  - "huskies hate having their claws filed"
  - "jo will let the beagle out later"
  - "the water is just right"
  - "that poodle smells wonderful now"
  - "i put the tabby in its carrier already"
  - "apparently oatmeal soap soothes itching"
  - "if the table were wider we could take great danes"
  - "he slipped a loose harness once"
  - "don't warm the water"
  - "you handled that puppy beautifully"
  - "rabbits wash themselves"
lacks:
  - "clean the spaniel's ears"
  - "brush the terrier's teeth"
  - "weigh the puppy"
  - "walk the labrador round the block"
  - "disinfect the crate"
  - "wipe the table"
  - "drain the bath"
  - "file this invoice"
  - "scan the tabby for a microchip"
  - "treat the cut on his paw"
