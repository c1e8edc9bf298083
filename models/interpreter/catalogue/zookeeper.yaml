values:
  animal: {things: [giraffe, otter, red panda, tapir, gorilla, lemur, rhino, tortoise, meerkat, sloth bear]}
  pen: {things: [paddock, night house, aviary, pen 5, quarantine bay, holding yard, reptile room, outdoor run, den b2]}
  food: {choices: {hay: [hay, dried grass], fish: [fish, herring], fruit: [fruit, apples], pellets: [pellets, dry feed], insects: [insects, bugs]}}
  weight: {units: [kilos, pounds, scoops], range: [2, 25]}
  style: {choices: {trough: [trough, manger], scatter: [scatter, spread out], puzzle: [puzzle, enrichment]}}
  degrees: {units: [degrees], range: [2, 12]}
  way: {choices: {up: [up, higher], down: [down, lower]}}
  note: {texts: [limping, ate everything today, seems off colour, slept until noon, very playful, has a runny nose, shedding a lot, hid all day]}
skills:
  feed:
    about: Give an animal its food
    args: {animal: animal, "food?": food, "amount?": weight, "style?": style}
    say:
      - "feed {animal}"
      - "feed {food} to {animal}"
      - "give {animal} {amount} of {food}"
      - "feed {animal} {style} style"
      - "dish up dinner for {animal}"
      - "~{animal} is due {amount} of {food}, take it over"
      - "put out {food} for {animal} as a {style} feed"
      - "strew {food} about so {animal} can forage{style=scatter}"
      - "~time {animal} had breakfast"
      - "get some grub into {animal}"
      - "~{amount} for {animal} at this meal, please"
      - "throw {animal} a few mackerel{food=fish}"
  move_animal:
    about: Move an animal to an enclosure
    args: {animal: animal, to: pen, "from?": pen}
    say:
      - "move {animal} to {to}"
      - "move {animal} from {from} to {to}"
      - "take {animal} into {to}"
      - "transfer {animal} to {to} from {from}"
      - "coax {animal} through to {to}"
      - "~{animal} needs to be in {to} tonight"
      - "get {animal} out of {from} and into {to}"
      - "shift {animal} over to {to}"
      - "~{to} is ready, so bring {animal} across"
      - "herd {animal} toward {to}, away from {from}"
      - "~i want {animal} housed in {to}"
      - "lure {animal} inside {to}"
  lock_enclosure:
    about: Lock the gate of an enclosure
    args: {enclosure: pen}
    say:
      - "lock {enclosure}"
      - "lock the gate of {enclosure}"
      - "secure {enclosure}"
      - "lock up {enclosure}"
      - "bolt {enclosure} for the night"
      - "~{enclosure} is unlocked, fix that"
      - "snap the padlock shut on {enclosure}"
      - "make sure nothing gets out of {enclosure}"
      - "~{enclosure} needs latching"
      - "drop the bar across {enclosure}"
      - "~i want {enclosure} under lock and key"
      - "fasten the door to {enclosure}"
  unlock_enclosure:
    about: Unlock the gate of an enclosure
    args: {enclosure: pen}
    say:
      - "unlock {enclosure}"
      - "unlock the gate of {enclosure}"
      - "open {enclosure}"
      - "undo the lock on {enclosure}"
      - "let the vet into {enclosure}"
      - "~{enclosure} is locked and i need to get in"
      - "slide back the bolt on {enclosure}"
      - "take the padlock off {enclosure}"
      - "~{enclosure} needs unlatching"
      - "buzz me through to {enclosure}"
      - "~time for the gate of {enclosure} to come open"
      - "release the catch at {enclosure}"
  muck_out:
    about: Remove dung and dirty bedding
    args: {area: pen}
    say:
      - "muck out {area}"
      - "remove the dung from {area}"
      - "clear the dirty bedding in {area}"
      - "shovel out {area}"
      - "poo pick {area}"
      - "~{area} stinks, fork the manure out"
      - "rake up the droppings around {area}"
      - "get the soiled straw out of {area}"
      - "~{area} needs its dung barrowing away"
      - "scoop the poop in {area}"
      - "~i want no mess underfoot in {area}"
      - "skip out {area} before we open"
  hose_down:
    about: Wash an enclosure with water
    args: {area: pen}
    say:
      - "hose down {area}"
      - "wash {area}"
      - "spray {area} with water"
      - "hose the floor of {area}"
      - "sluice out {area}"
      - "~{area} could use a jet wash"
      - "blast the walls of {area} clean"
      - "turn the hose on {area}"
      - "~it's mucked out, so now {area} wants rinsing"
      - "give {area} a good swill"
      - "~i'd like {area} pressure washed"
      - "flush the concrete in {area}"
  adjust_heat:
    about: Turn the heat lamps up or down
    args: {direction: way, "by?": degrees}
    say:
      - "turn the heat {direction}"
      - "turn the heat lamps {direction} by {by}"
      - "adjust the heating {direction}"
      - "put the temperature {by} {direction}"
      - "warm them up by {by}{direction=up}"
      - "~it's too hot in there, ease off{direction=down}"
      - "make the basking spot less chilly{direction=up}"
      - "knock {by} off the lamps{direction=down}"
      - "~the snakes need it {by} warmer{direction=up}"
      - "cool things a little{direction=down}"
      - "~the thermostat should go {direction} a notch"
      - "tweak the heaters {direction}"
  log_observation:
    about: Write a note in the keepers' diary
    args: {note: note, "about?": animal}
    say:
      - "log {note}"
      - "log {note} for {about}"
      - "record the observation {note}"
      - "write {note} in the diary for {about}"
      - "jot down {note}"
      - "~the chart for {about} should say {note}"
      - "add {note} to the day book"
      - "put {about} down as {note}"
      - "~one for the records, {note}"
      - "update the file on {about} with {note}"
      - "~i want {note} in writing"
      - "pencil in {note} so the vet sees it"
  start_misting:
    about: Turn on the misters
    args: {}
    say:
      - "start misting"
      - "turn on the misters"
      - "start the mist system"
      - "switch the misters on"
      - "fog up the tropical house"
      - "~the air's too dry, run the foggers"
      - "get some spray drifting over the ferns"
      - "make it rain for the frogs"
      - "~time for a bit of mist"
      - "fire up the humidifiers"
      - "~the misters are off and should be going"
      - "open the fog nozzles"
  end_misting:
    about: Turn off the misters
    args: {}
    say:
      - "end the misting"
      - "turn off the misters"
      - "shut down the mist system"
      - "switch the misters off"
      - "kill the foggers"
      - "~that's enough mist, cut it"
      - "close the fog nozzles"
      - "quit spraying so the air can dry"
      - "~the misters are still on, shut them"
      - "give the humidifiers a rest"
      - "~no more fog, thanks"
      - "knock off the rain, the visitors are soaked"
remarks:
  - "i fed the otters at nine"
  - "don't unlock the aviary"
  - "no need to hose down the paddock"
  - "the rhino was moved last spring"
  - "tortoises love a heat lamp"
  - "jo is mucking out this afternoon"
  - "if we misted all day the moss would take over"
  - "you logged that very neatly"
  - "they say the tapir is expecting"
  - "the night house locks itself at dusk"
  - "don't feed the gorilla"
  - "giraffes eat thirty kilos a day"
  - "the children adored the meerkats"
  - "the heat went up by itself last winter"
lacks:
  - "weigh the red panda"
  - "vaccinate the lemur"
  - "trim the giraffe's hooves"
  - "mend the paddock fence"
  - "order more hay"
  - "count the penguins"
  - "give the visitors a tour"
  - "lay fresh straw in the den"
  - "drain the otter pool"
  - "sedate the gorilla"
