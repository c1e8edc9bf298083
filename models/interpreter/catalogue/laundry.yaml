values:
  load: {things: [shirts, towels, bed sheets, jeans, tablecloths, overalls, duvet, gym kit, curtains, uniforms, pillowcases]}
  machine: {things: [machine 3, washer b, front loader, top loader, drum 2, corner washer, machine 11, industrial washer]}
  heat: {units: [degrees], range: [20, 90]}
  time: {units: [minutes], range: [10, 90]}
  cycle: {choices: {delicate: [delicate, gentle], cotton: [cotton, normal, regular], quick: [quick, express, rapid], eco: [eco, energy saving]}}
  soap: {choices: {powder: [powder, washing powder], liquid: [liquid, gel], pods: [pods, capsules, tabs]}}
  mark: {choices: {grease: [grease, oil, fat], ink: [ink, biro, pen], grass: [grass, lawn], blood: [blood], mud: [mud, dirt, soil]}}
  trend: {choices: {up: [up, higher], down: [down, lower]}}
skills:
  wash:
    about: Wash laundry with detergent
    args: {items: load, "program?": cycle, "temperature?": heat, "detergent?": soap}
    say:
      - "wash {items}"
      - "wash {items} at {temperature}"
      - "wash {items} on the {program} program with {detergent}"
      - "run a {program} wash for {items}"
      - "get {items} clean"
      - "launder {items} using {detergent} at {temperature}"
      - "go easy on the fabric when you launder {items}{program=delicate}"
      - "do a {temperature} {program} load of {items}"
      - "use {detergent} to clean {items} with as little power as you can{program=eco}"
      - "~{items} could do with a proper soapy clean"
      - "~{program} cycle, {detergent}, {temperature} for {items} please"
      - "~i want {items} laundered"
  rinse:
    about: Rinse laundry in plain water
    args: {items: load}
    say:
      - "rinse {items}"
      - "give {items} a rinse"
      - "rinse {items} in clean water"
      - "run a rinse cycle on {items}"
      - "get the suds out of {items}"
      - "flush {items} through with fresh water"
      - "swill {items} out, no soap"
      - "sluice the leftover detergent from {items}"
      - "put {items} through water only"
      - "~there's still soap in {items}, flush it out"
      - "~just plain water for {items} please"
      - "~{items} will need rinsing again"
  dry:
    about: Tumble dry laundry
    args: {batch: load, "duration?": time}
    say:
      - "dry {batch}"
      - "tumble dry {batch} for {duration}"
      - "put {batch} in the dryer"
      - "dry {batch} for {duration}"
      - "get the damp out of {batch}"
      - "give {batch} {duration} of hot air"
      - "tumble {batch} till there's no moisture left"
      - "spend {duration} tumbling {batch}"
      - "make {batch} less wet"
      - "~{batch} came out soaking, sort that with the tumbler"
      - "~another {duration} in the dryer for {batch} please"
      - "~i need {batch} bone dry"
  iron:
    about: Iron out the creases
    args: {garment: load}
    say:
      - "iron {garment}"
      - "press {garment}"
      - "iron the creases out of {garment}"
      - "run the iron over {garment}"
      - "get rid of the wrinkles in {garment}"
      - "make {garment} crisp and smooth"
      - "feed {garment} through the hot press"
      - "steam {garment} flat"
      - "smooth out {garment} before the customer comes"
      - "~{garment} will need pressing"
      - "~i want {garment} crease free"
      - "~there are crumples all over {garment}, take them out"
  treat_stain:
    about: Treat a stain before washing
    args: {fabric: load, "stain?": mark}
    say:
      - "treat the stain on {fabric}"
      - "treat the {stain} stain on {fabric}"
      - "put stain remover on {fabric}"
      - "pretreat {fabric} for {stain}"
      - "dab that blotch off {fabric}"
      - "lift the {stain} out of {fabric}"
      - "spot clean {fabric} where the butter landed{stain=grease}"
      - "tackle the splodge on {fabric}"
      - "work on {fabric}, there's a patch of {stain}"
      - "~a pen leaked on {fabric}, deal with the mark{stain=ink}"
      - "~that spot on {fabric} has to come out"
      - "~i need the {stain} marks gone from {fabric}"
  load_machine:
    about: Put laundry into a machine
    args: {laundry: load, machine: machine}
    say:
      - "load {laundry} into {machine}"
      - "put {laundry} in {machine}"
      - "load {machine} with {laundry}"
      - "place {laundry} inside {machine}"
      - "bung {laundry} in {machine}"
      - "fill {machine} up with {laundry}"
      - "stuff {laundry} into {machine}"
      - "tip {laundry} out of the basket into {machine}"
      - "feed {machine} {laundry}"
      - "~{machine} is empty, so chuck {laundry} in"
      - "~{laundry} should go into {machine}"
      - "~i want {machine} packed with {laundry}"
  unload_machine:
    about: Take the laundry out of a machine
    args: {machine: machine}
    say:
      - "unload {machine}"
      - "empty {machine}"
      - "take the laundry out of {machine}"
      - "remove the clothes from {machine}"
      - "free up {machine} for the next customer"
      - "pull the load out of {machine}"
      - "clear out {machine}"
      - "drag everything from {machine} into a basket"
      - "fish the washing out of {machine}"
      - "~{machine} is still loaded, get it all out"
      - "~{machine} needs emptying"
      - "~time for the stuff in {machine} to come out"
  adjust_spin:
    about: Turn the spin speed up or down
    args: {change: trend}
    say:
      - "turn the spin speed {change}"
      - "adjust the spin {change}"
      - "increase the spin speed{change=up}"
      - "reduce the spin speed{change=down}"
      - "give the drum more revs{change=up}"
      - "back off the rpm{change=down}"
      - "nudge the revs {change}"
      - "whirl it harder{change=up}"
      - "make the spin less fierce{change=down}"
      - "~the drum's going too fast, calm it{change=down}"
      - "~the rpm needs to go {change}"
      - "~that spin is too slow, crank it{change=up}"
  raise_rack:
    about: Raise the ceiling airer
    args: {}
    say:
      - "raise the rack"
      - "raise the airer"
      - "lift the drying rack"
      - "move the rack up"
      - "hoist the airer to the ceiling"
      - "winch the rails out of the way overhead"
      - "haul the pulley maid up"
      - "get the rack above head height"
      - "send the hanging rails higher"
      - "~the airer's hanging too low, pull it up"
      - "~the rack can go back up now"
      - "~i want the airer up by the rafters"
  lower_rack:
    about: Lower the ceiling airer
    args: {}
    say:
      - "lower the rack"
      - "lower the airer"
      - "bring the drying rack down"
      - "move the rack down"
      - "drop the airer to where i can reach it"
      - "let the rails down"
      - "pay out the rope on the pulley maid"
      - "get the rack off the ceiling"
      - "wind the hanging rails towards the floor"
      - "~the airer's too high, bring it to me"
      - "~time for the rack to come down"
      - "~i need the rails lower than that"
remarks:
  - "i washed the curtains at home last week"
  - "don't iron the gym kit"
  - "no need to rinse those twice"
  - "maria will unload machine 3 after lunch"
  - "that ink stain came out perfectly"
  - "towels take forever to dry in winter"
  - "you press shirts better than my mother did"
  - "if the spin were any faster it would take off"
  - "they say pods are dearer than powder"
  - "the night shift raised the rack"
  - "hot washes fade dark colours"
  - "my grandmother had an airer just like that"
  - "somebody once loaded a phone into the washer"
  - "the hotel does its own bed sheets these days"
lacks:
  - "fold the towels"
  - "dye the jeans black"
  - "pair up the socks"
  - "weigh the bed sheets"
  - "deliver the uniforms to the hotel"
  - "descale machine 3"
  - "clean the lint filter"
  - "order more washing powder"
  - "raise the price of a service wash"
  - "mop the floor"
