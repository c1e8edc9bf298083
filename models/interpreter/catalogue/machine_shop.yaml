values:
  part: {things: [shaft, bushing, flange, brass blank, spacer, pulley, casting, job 42, piston, bearing housing, steel plate]}
  size: {units: [millimetres, mm, millimeters], range: [4, 90]}
  rpm: {units: [rpm, revs], range: [200, 3000]}
  share: {units: [percent], range: [5, 50]}
  count: {units: [], range: [2, 12]}
  tool:
    choices:
      end mill: [end mill, slot cutter]
      face mill: [face mill, fly cutter, shell mill]
      reamer: [reamer]
      boring bar: [boring bar, boring head]
      parting blade: [parting blade, cutoff tool]
      chamfer tool: [chamfer tool, bevel cutter]
      touch probe: [touch probe, edge finder]
  thread: {choices: {coarse: [coarse, standard pitch], fine: [fine, close pitch]}}
  hole: {choices: {blind: [blind, closed bottom], through: [through, full depth]}}
  pace: {choices: {faster: [faster, quicker], slower: [slower, more slowly, gentler]}}
skills:
  load_part:
    about: Put a part in the chuck
    args: {part: part}
    say:
      - "load {part}"
      - "put {part} in the chuck"
      - "load {part} into the machine"
      - "mount {part} in the chuck"
      - "chuck up {part}"
      - "get {part} in the jaws"
      - "~{part} goes in next"
      - "take {part} off the bench and set it up in the lathe"
      - "~i need {part} gripped and ready to cut"
      - "fixture {part}"
      - "~the machine's empty, stick {part} in"
      - "seat {part} on the spindle nose"
  unload_part:
    about: Take a part out of the chuck
    args: {part: part}
    say:
      - "unload {part}"
      - "take {part} out of the chuck"
      - "unload {part} from the machine"
      - "remove {part} from the chuck"
      - "pull {part}, it's finished"
      - "~{part} is still loaded, get it out"
      - "open the jaws and hand me {part}"
      - "pop {part} off the lathe"
      - "~time for {part} to come out"
      - "unchuck {part}"
      - "~i want {part} back on the bench"
      - "clear {part} from the fixture for the next job"
  turn_diameter:
    about: Turn a part down to a diameter
    args: {part: part, diameter: size}
    say:
      - "turn {part} to {diameter}"
      - "turn {part} down to a diameter of {diameter}"
      - "machine {part} to {diameter} diameter"
      - "cut the diameter of {part} to {diameter}"
      - "skim {part} until it mics {diameter}"
      - "~{part} needs to finish at {diameter} across"
      - "bring the od of {part} to {diameter}"
      - "aim for {diameter} on the outside of {part}"
      - "~i want {part} {diameter} round"
      - "slim {part} to {diameter} so the bearing fits"
      - "~the print says {diameter} for {part}, take it there"
      - "peel {part} down to {diameter}"
  tap_holes:
    about: Make threaded holes in a part
    args: {part: part, "size?": size, "holes?": count, "pitch?": thread, "kind?": hole}
    say:
      - "tap {part}"
      - "tap {holes} holes in {part}"
      - "tap a {size} {pitch} thread in {part}"
      - "make {holes} {kind} threaded holes in {part}"
      - "thread {part} for bolts"
      - "~{part} needs {holes} screw holes at {size}"
      - "put {kind} holes in {part}, {pitch} thread, {size}, {holes} of them"
      - "cut internal threads right through {part}{kind=through}"
      - "~i'd like {pitch} female threads in {part}"
      - "get {part} ready to take screws"
      - "~{size} bolt holes in {part} please, {kind} ones"
      - "run a tap into {part} without breaking out the back{kind=blind}"
  change_tool:
    about: Put a different tool in the spindle
    args: {tool: tool}
    say:
      - "change to the {tool}"
      - "change the tool to the {tool}"
      - "put the {tool} in the spindle"
      - "switch to the {tool}"
      - "swap in the {tool}"
      - "~this op needs the {tool}"
      - "grab the {tool} from the carousel"
      - "index round to the {tool}"
      - "~i want the {tool} next"
      - "load up the {tool}"
      - "~{tool} for this one please"
      - "trade that cutter for the {tool}"
  set_spindle:
    about: Set the spindle to an exact speed
    args: {speed: rpm}
    say:
      - "set the spindle to {speed}"
      - "set the speed to {speed}"
      - "run the spindle at {speed}"
      - "set the spindle speed at {speed}"
      - "spin it at {speed}"
      - "~{speed} from here on"
      - "wind her up to {speed}"
      - "drop to {speed} for the finishing cut"
      - "~brass likes {speed}, so use that"
      - "dial in {speed}"
      - "~i want {speed} on the tacho"
      - "have the chuck doing {speed}"
  adjust_feed:
    about: Make the feed faster or slower
    args: {pace: pace, "by?": share}
    say:
      - "feed {pace}"
      - "make the feed {by} {pace}"
      - "run the feed {pace} by {by}"
      - "adjust the feed to go {pace}"
      - "back off the feed {by}{pace=slower}"
      - "~it's going in too fast, ease up{pace=slower}"
      - "push the cut harder{pace=faster}"
      - "~the feed's too slow, add {by}{pace=faster}"
      - "advance the cutter {pace}"
      - "~i'd like the table travelling {by} {pace}"
      - "knock {by} off the override, it's chattering{pace=slower}"
      - "hurry the traverse along{pace=faster}"
  coolant_on:
    about: Start the coolant flow
    args: {}
    say:
      - "turn the coolant on"
      - "start the coolant"
      - "switch on the coolant pump"
      - "start the coolant flow"
      - "flood the cut"
      - "~it's running dry, get the suds going"
      - "hose the tool with cutting fluid"
      - "open the nozzle before the tip burns"
      - "~this cut needs to be wet"
      - "give it some soluble oil"
      - "~coolant's off and i want it on"
      - "keep the cutter drenched"
  coolant_off:
    about: Shut off the coolant flow
    args: {}
    say:
      - "turn the coolant off"
      - "shut off the coolant"
      - "switch off the coolant pump"
      - "end the coolant flow"
      - "kill the suds"
      - "run it dry"
      - "~the flood's still on, cut it"
      - "close the nozzle so i can see the tip"
      - "~that's enough cutting fluid"
      - "quit spraying the work"
      - "~i want this one machined without coolant"
      - "lose the flood for the cast iron"
  deburr:
    about: Remove sharp edges from a part
    args: {part: part}
    say:
      - "deburr {part}"
      - "remove the burrs from {part}"
      - "take the sharp edges off {part}"
      - "deburr the edges of {part}"
      - "break the corners on {part}"
      - "~{part} needs the rag knocking off"
      - "make {part} safe to handle"
      - "run a file round {part}"
      - "~i don't want anyone cut on {part}, smooth its edges"
      - "fettle {part}"
      - "~{part} is razor sharp, soften it"
      - "tidy the jagged bits on {part} before it ships"
remarks:
  - "i turned that shaft yesterday"
  - "night shift will unload the casting"
  - "don't turn the coolant off"
  - "no need to deburr the spacer"
  - "that's a mirror finish on the piston"
  - "aluminium likes a fast spindle"
  - "if the feed were any higher the tap would snap"
  - "i heard they're buying a five axis"
  - "maria changed the tool at lunch"
  - "fine threads hold better under vibration"
  - "don't load the flange yet"
  - "the old lathe topped out at nine hundred rpm"
  - "these reamers cost a fortune"
  - "the coolant was replaced last month"
lacks:
  - "weld the flange to the shaft"
  - "anodise the spacer"
  - "harden the piston"
  - "empty the swarf bin"
  - "top up the coolant tank"
  - "sharpen the end mill"
  - "engrave a serial number on the pulley"
  - "weigh the casting"
  - "turn the shop lights off"
  - "print the drawing for the next job"
