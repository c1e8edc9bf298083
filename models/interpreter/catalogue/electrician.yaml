values:
  circuit: {things: [kitchen ring, cooker circuit, upstairs lighting, garage feed, circuit 6, shower circuit, way b4, shed supply, car charger]}
  point: {things: [consumer unit, junction box, loft, isolator, ceiling rose, meter cupboard, panel d2, utility room, porch, workshop]}
  cable: {choices: {twin and earth: [twin and earth, flat twin, romex], armoured: [armoured, swa, steel wire], flex: [flex, flexible cord]}}
  route: {choices: {conduit: [conduit, tubing], trunking: [trunking, raceway], floor void: [floor void, underfloor space]}}
  reading: {choices: {voltage: [voltage, volts], current: [current, amps, amperage], insulation: [insulation, megohms], continuity: [continuity]}}
  way: {choices: {brighter: [brighter, stronger], dimmer: [dimmer, softer, fainter]}}
  share: {units: [percent], range: [5, 95]}
  count: {units: [], range: [2, 8]}
  label: {texts: [do not switch, kitchen sockets, spare, fed from loft, smoke alarms, tested in march, outside lights, danger live, freezer only]}
skills:
  isolate:
    about: Cut the power to a circuit
    args: {circuit: circuit}
    say:
      - "isolate {circuit}"
      - "cut the power to {circuit}"
      - "switch off {circuit}"
      - "turn {circuit} off"
      - "kill {circuit}"
      - "make {circuit} dead"
      - "~{circuit} is still live, drop it"
      - "pull the fuse on {circuit} so i can work"
      - "~i need the juice off {circuit}"
      - "knock out the breaker for {circuit}"
      - "~{circuit} has to be powered down"
      - "take {circuit} offline"
  energise:
    about: Restore the power to a circuit
    args: {circuit: circuit}
    say:
      - "energise {circuit}"
      - "restore power to {circuit}"
      - "switch on {circuit}"
      - "turn {circuit} back on"
      - "liven up {circuit}"
      - "~{circuit} is still off, bring it back"
      - "put the juice through {circuit}"
      - "flip the breaker up for {circuit}, i'm clear"
      - "~i want {circuit} live again"
      - "fire up {circuit}"
      - "~time for {circuit} to get its power back"
      - "get {circuit} out of isolation"
  pull_cable:
    about: Run a cable between two places
    args: {start: point, end: point, "cable?": cable, "route?": route}
    say:
      - "pull a cable from {start} to {end}"
      - "run {cable} from {start} to {end}"
      - "run a cable to {end} from {start} through the {route}"
      - "pull {cable} from {start} to {end} in the {route}"
      - "wire {start} through to {end}"
      - "~{end} needs a feed from {start}"
      - "fish some {cable} over to {end} out of {start}"
      - "via the {route}, draw {cable} from {start} to {end}"
      - "~i'd like a new leg ending at {end} and beginning at {start}"
      - "thread a line from {start} to {end} under the boards{route=floor void}"
      - "~first fix next, {start} to {end} in {cable}"
      - "supply {end} off {start} with a fresh wire"
  measure:
    about: Take an electrical reading on a circuit
    args: {circuit: circuit, quantity: reading}
    say:
      - "measure the {quantity} on {circuit}"
      - "test {circuit} for {quantity}"
      - "take a reading of {quantity} on {circuit}"
      - "check the {quantity} of {circuit}"
      - "megger {circuit}{quantity=insulation}"
      - "see how much {circuit} is drawing{quantity=current}"
      - "~i need the {quantity} figure for {circuit}"
      - "bell out {circuit} end to end{quantity=continuity}"
      - "put the probes on {circuit} and read me the {quantity}"
      - "~{circuit} needs its {quantity} checking"
      - "~tell me how many volts {circuit} has{quantity=voltage}"
      - "meter {circuit} for {quantity} before we sign off"
  fit_sockets:
    about: Install power sockets at a place
    args: {place: point, "number?": count}
    say:
      - "fit a socket at {place}"
      - "install {number} sockets at {place}"
      - "fit {number} sockets by {place}"
      - "install a power socket near {place}"
      - "add an outlet next to {place}"
      - "~we need somewhere to plug in by {place}"
      - "go to {place} and mount {number} receptacles"
      - "sink a back box and plug point beside {place}"
      - "~i'd like {number} more outlets around {place}"
      - "pop in a power point at {place} for the freezer"
      - "~{place} needs {number} plug points"
      - "give {place} a wall outlet"
  set_dimmer:
    about: Set the lights to an exact brightness
    args: {level: share}
    say:
      - "set the dimmer to {level}"
      - "set the lights to {level}"
      - "set the brightness at {level}"
      - "put the lights at {level}"
      - "dim down to {level}"
      - "~{level} on the downlights please"
      - "bring the lamps up to {level}"
      - "run the spots at {level} so i can look for flicker"
      - "~i want the room lit at {level}"
      - "fade to {level}"
      - "~the bulbs need to sit at {level}"
      - "dial in {level} on the lighting"
  nudge_dimmer:
    about: Make the lights brighter or dimmer
    args: {direction: way, "by?": share}
    say:
      - "make the lights {direction}"
      - "make the lights {by} {direction}"
      - "turn the lights {direction} by {by}"
      - "adjust the lighting to be {direction}"
      - "knock {by} off the lamps{direction=dimmer}"
      - "~it's too bright, bring them down{direction=dimmer}"
      - "crank the spots up by {by}{direction=brighter}"
      - "~too dim in here, give me more light{direction=brighter}"
      - "go a touch {direction} on the downlights"
      - "~i'd like the bulbs {by} {direction}"
      - "get the room less glaring{direction=dimmer}"
      - "boost the lighting{direction=brighter}"
  print_label:
    about: Print a label for the fuse board
    args: {text: label}
    say:
      - "print a label saying {text}"
      - "print the label {text}"
      - "make a label that reads {text}"
      - "label the board {text}"
      - "run off a sticker with {text} on it"
      - "tag this breaker {text}"
      - "~i need a tag that says {text}"
      - "put {text} on a strip of label tape"
      - "~this way should be marked {text}, do the sticker"
      - "mark it up as {text}"
      - "~{text} is what i want on the label"
      - "type out {text} for the fuse board"
  lock_board:
    about: Padlock the fuse board
    args: {}
    say:
      - "lock the board"
      - "padlock the fuse board"
      - "lock the fuse box"
      - "put the padlock on the board"
      - "secure the breaker panel"
      - "make sure nobody can get at the breakers"
      - "~the board's unlocked, snap the hasp shut"
      - "hang your lock on the panel"
      - "~i want the fuses under lock and key"
      - "do the lockout on the cabinet"
      - "~the panel needs securing before we leave"
      - "keep the kids out of the fuse box with the padlock"
  unlock_board:
    about: Take the padlock off the fuse board
    args: {}
    say:
      - "unlock the board"
      - "take the padlock off the fuse board"
      - "unlock the fuse box"
      - "remove the lock from the board"
      - "let me into the breaker panel"
      - "~the board's locked, open it up"
      - "undo the hasp on the cabinet"
      - "lift the lockout, we're finished"
      - "~i need access to the fuses"
      - "use your key on the panel so i can get in"
      - "~time for that padlock to come off"
      - "release the lock you hung on the breakers"
remarks:
  - "i isolated the cooker circuit an hour ago"
  - "the inspector will measure everything on thursday"
  - "don't energise the garage feed"
  - "no need to lock the board"
  - "those cables are beautifully dressed"
  - "armoured is a pig to bend"
  - "if the shower tripped we'd test the insulation"
  - "apparently the last owner fitted his own sockets"
  - "the lights are perfect at this level"
  - "sam printed all the labels yesterday"
  - "don't pull any cable through the loft"
  - "cheap bulbs buzz on a dimmer"
  - "the board was unlocked all last week"
  - "it's the current that kills you"
lacks:
  - "change the bulb in the porch"
  - "take out the socket by the door"
  - "plaster over the chase"
  - "measure the width of the utility room"
  - "install a smoke alarm"
  - "lock the van"
  - "make the lights flash red"
  - "write up the test certificate"
  - "order a drum of cable"
  - "repair the toaster"
