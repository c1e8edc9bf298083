values:
  part: {things: [capacitor, resistor r12, diode, microcontroller, crystal, usb socket, regulator, inductor, relay, chip u3]}
  board: {things: [motherboard, prototype, panel 3, daughterboard, power board, sensor module, backplane, controller card]}
  point: {things: [pin 4, ground pad, test point 2, via, supply rail, pad j7, clock line, shield, output terminal]}
  temp: {units: [degrees, degrees celsius], range: [180, 420]}
  step: {units: [degrees], range: [5, 60]}
  way: {choices: {up: [up, higher], down: [down, lower]}}
  alloy: {choices: {leaded: [leaded, tin lead], lead free: [lead free, unleaded, rohs]}}
  coat: {choices: {acrylic: [acrylic], silicone: [silicone, rubbery], urethane: [urethane, polyurethane]}}
  face: {choices: {top: [top, upper, component], bottom: [bottom, lower, reverse]}}
  method: {choices: {spray: [spray, aerosol, mist], brush: [brush, paintbrush]}}
  count: {units: [], range: [2, 5]}
skills:
  solder:
    about: Solder a component onto the board
    args: {part: part, "alloy?": alloy}
    say:
      - "solder {part}"
      - "solder {part} with {alloy} solder"
      - "solder {part} onto the board"
      - "attach {part} using {alloy} solder"
      - "tack {part} down"
      - "~{part} needs its legs joining to the pads"
      - "flow some {alloy} wire onto {part}"
      - "fix {part} in place with no lead in the mix{alloy=lead free}"
      - "~{part} goes on next"
      - "mount {part} for good"
      - "~{part} came off, so put it back on"
      - "use the {alloy} stuff to fit {part}"
  desolder:
    about: Take a soldered component off the board
    args: {part: part}
    say:
      - "desolder {part}"
      - "remove {part}"
      - "take {part} off the board"
      - "unsolder {part}"
      - "wick the solder away from {part}"
      - "~{part} is blown and has to come off"
      - "lift {part} with hot air"
      - "pull {part}, it's the wrong value"
      - "~i want {part} gone from the board"
      - "suck the joints clean and free {part}"
      - "depopulate {part}"
      - "~{part} is soldered on backwards, get it out"
  set_iron:
    about: Set the iron to an exact temperature
    args: {temperature: temp}
    say:
      - "set the iron to {temperature}"
      - "heat the iron to {temperature}"
      - "set the tip temperature to {temperature}"
      - "make the iron {temperature}"
      - "dial in {temperature}"
      - "~{temperature} on the tip from here on"
      - "run the station at {temperature}"
      - "take the heat to exactly {temperature}"
      - "~the datasheet says {temperature}, so use that"
      - "hold the bit at {temperature}"
      - "~i want the display reading {temperature}"
      - "go for {temperature} on this job"
  trim_iron:
    about: Change the iron temperature by an amount
    args: {direction: way, amount: step}
    say:
      - "turn the iron {direction} by {amount}"
      - "adjust the tip {amount} {direction}"
      - "move the temperature {direction} {amount}"
      - "trim the iron {direction} by {amount}"
      - "go {amount} hotter{direction=up}"
      - "~it's too hot, knock off {amount}{direction=down}"
      - "cool the tip by {amount}{direction=down}"
      - "~the joints are cold, add {amount}{direction=up}"
      - "shave {amount} from the heat{direction=down}"
      - "tweak the station {amount} {direction}"
      - "~i need another {amount} of heat{direction=up}"
      - "back the iron off {amount}{direction=down}"
  test_continuity:
    about: Check that two points are connected
    args: {from: point, to: point}
    say:
      - "test continuity from {from} to {to}"
      - "check the connection from {from} to {to}"
      - "test that {from} connects to {to}"
      - "measure continuity to {to} from {from}"
      - "buzz out {from} to {to}"
      - "~i need to know if {from} reaches {to}"
      - "see whether {to} gets a path from {from}"
      - "beep the trace from {from} through to {to}"
      - "~is there a break going from {from} to {to}"
      - "probe for a short to {to}, starting at {from}"
      - "ring {from} against {to}"
      - "~the track from {from} to {to} wants metering"
  coat:
    about: Apply a protective coating to a board
    args: {board: board, "coating?": coat, "side?": face, "method?": method, "layers?": count}
    say:
      - "coat {board}"
      - "coat {board} with {coating}"
      - "coat the {side} side of {board} by {method}"
      - "apply {layers} layers of {coating} to {board}"
      - "seal {board} against damp"
      - "~{board} needs conformal on the {side} face"
      - "paint {coating} over {board} with bristles{method=brush}"
      - "lacquer the underside of {board}{side=bottom}"
      - "~i'd like {layers} passes of varnish on {board}"
      - "weatherproof {board} before it ships"
      - "use the {method} to get {coating} on the {side} side of {board}"
      - "~time {board} got its protective film"
  flash:
    about: Write firmware to a board
    args: {target: board}
    say:
      - "flash {target}"
      - "program {target}"
      - "write the firmware to {target}"
      - "load firmware onto {target}"
      - "burn the latest build into {target}"
      - "~{target} is blank, put the code on it"
      - "push the image to {target}"
      - "get our software onto {target}"
      - "~{target} needs its firmware"
      - "upload the hex file to {target}"
      - "~let's have the new release on {target}"
      - "send the binary down to {target}"
  erase:
    about: Wipe the firmware from a board
    args: {target: board}
    say:
      - "erase {target}"
      - "wipe {target}"
      - "erase the firmware on {target}"
      - "clear the memory of {target}"
      - "blank {target}"
      - "~the code has to come off {target}"
      - "nuke the flash on {target}"
      - "leave {target} with no program in it"
      - "~i want {target} empty of software"
      - "zero out the rom on {target}"
      - "~{target} got the wrong build, delete it"
      - "purge our firmware from {target}"
  clamp:
    about: Clamp the board in the fixture
    args: {}
    say:
      - "clamp the board"
      - "close the fixture"
      - "grip the board in the holder"
      - "clamp it in place"
      - "pin it down so it can't shift"
      - "~the board's loose, hold it tight"
      - "snug the jaws up"
      - "lock the pcb into the jig"
      - "~i need that pcb held still"
      - "get a firm hold on the card"
      - "~jaws shut, please"
      - "do up the vice"
  unclamp:
    about: Release the board from the fixture
    args: {}
    say:
      - "unclamp the board"
      - "open the fixture"
      - "release the board"
      - "undo the clamps"
      - "let go of the pcb"
      - "~it's still clamped and i need it out"
      - "back the jaws off"
      - "free the card from the jig"
      - "~jaws open, please"
      - "slacken the vice so i can lift it"
      - "~the holder can let it loose now"
      - "take your grip off the board"
remarks:
  - "i soldered that relay by hand"
  - "don't erase the prototype"
  - "no need to coat the backplane"
  - "lead free solder needs more heat"
  - "priya will flash the boards tomorrow"
  - "those joints look perfect"
  - "if the iron were hotter the pads would lift"
  - "continuity was fine this morning"
  - "they say that regulator is discontinued"
  - "don't unclamp it yet"
  - "the old fixture gripped much harder"
  - "desoldering takes a lot of patience"
  - "we set the iron to three fifty at my last job"
  - "silicone coating stays flexible for years"
lacks:
  - "drill the mounting holes"
  - "x-ray the motherboard"
  - "order more capacitors"
  - "change the tip on the iron"
  - "flash the warning light"
  - "crimp this cable"
  - "draw up the schematic"
  - "snap the panel into single boards"
  - "turn on the fume extractor"
  - "pack the prototype in an antistatic bag"
