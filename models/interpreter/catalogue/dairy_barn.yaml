values:
  cow: {things: [cow 114, jersey, heifer, friesian, cow 27, guernsey, old girl, shorthorn, fresh cow, cow 9]}
  pen: {things: [holding yard, calving pen, pen 3, straw yard, sick bay, cubicle shed, dry pen, paddock, race, pen b]}
  weight: {units: [kilos, kilograms, pounds], range: [2, 90]}
  temp: {units: [degrees], range: [2, 9]}
  feed: {choices: {silage: [silage, clamp grass], hay: [hay, dried grass], concentrate: [concentrate, pellets, cake], barley: [barley, rolled grain]}}
  extra: {choices: {minerals: [minerals, mineral mix], molasses: [molasses, treacle], yeast: [yeast, live culture]}}
  way: {choices: {faster: [faster, quicker, harder], slower: [slower, gentler, softer]}}
  time: {units: [minutes], range: [2, 30]}
skills:
  attach_cluster:
    about: Put the milking cups on a cow
    args: {cow: cow}
    say:
      - "attach the cluster to {cow}"
      - "put the cups on {cow}"
      - "start milking {cow}"
      - "connect {cow} to the milking unit"
      - "cup up {cow}"
      - "hook {cow} up, she's bursting"
      - "get the milk flowing from {cow}"
      - "hang a unit on {cow}"
      - "pop the liners onto {cow}"
      - "~{cow} is next for milking, go ahead"
      - "~cups on for {cow}"
      - "~the unit's still off {cow} and i want it on"
  detach_cluster:
    about: Take the milking cups off a cow
    args: {cow: cow}
    say:
      - "detach the cluster from {cow}"
      - "take the cups off {cow}"
      - "finish milking {cow}"
      - "disconnect {cow} from the milking unit"
      - "uncup {cow}"
      - "break the vacuum on {cow} and pull the unit"
      - "free {cow} from the machine"
      - "slip the liners off {cow}, she's empty"
      - "unhook {cow} before she kicks"
      - "~{cow} has had it on long enough, get it off her"
      - "~cups off for {cow}"
      - "~i want the claw away from {cow} now"
  move_herd:
    about: Drive the cows from one pen to another
    args: {from: pen, to: pen}
    say:
      - "move the herd from {from} to {to}"
      - "drive the cows to {to} from {from}"
      - "take the cows out of {from} and into {to}"
      - "herd them from {from} into {to}"
      - "empty {from} into {to}"
      - "fill {to} with the lot standing in {from}"
      - "shoo the girls out of {from} towards {to}"
      - "walk everyone over to {to}, they're in {from}"
      - "run the mob in {from} through to {to}"
      - "~the cattle in {from} need shifting to {to}"
      - "~{to} is where i want the ones from {from}"
      - "~out of {from} and into {to} with them"
  feed_pen:
    about: Put out feed in a pen
    args: {pen: pen, "ration?": feed, "amount?": weight, "additive?": extra}
    say:
      - "feed {pen}"
      - "put out {ration} in {pen}"
      - "feed {amount} of {ration} to {pen}"
      - "give {pen} {amount} of {ration} with {additive}"
      - "fill the troughs in {pen}"
      - "mix {additive} into {ration} and tip it out for {pen}"
      - "drop {amount} along the barrier at {pen}"
      - "get some grub to {pen}, they're bawling"
      - "dish up something sweet and sticky on the {ration} for {pen}{additive=molasses}"
      - "~{pen} needs fodder"
      - "~{ration} for {pen}, {additive} on top, {amount} of it"
      - "~it's dinner time in {pen}, off you go"
  raise_curtains:
    about: Roll up the side curtains to air the barn
    args: {}
    say:
      - "raise the curtains"
      - "roll up the side curtains"
      - "open the barn curtains"
      - "lift the side curtains"
      - "wind the screens up, it's stuffy"
      - "let the breeze in through the sides"
      - "get the sheeting out of the way"
      - "furl the windbreaks"
      - "uncover the side walls"
      - "~the curtains have been down all night, hoist them"
      - "~i want the sides wide open"
      - "~up with the screens"
  lower_curtains:
    about: Roll down the side curtains to shelter the barn
    args: {}
    say:
      - "lower the curtains"
      - "roll down the side curtains"
      - "close the barn curtains"
      - "let the side curtains down"
      - "drop the screens, there's a storm coming"
      - "shut out that draught"
      - "unfurl the windbreaks"
      - "cover the sides so the rain stays out"
      - "close up the side walls"
      - "~the curtains are up and snow's blowing in, fix that"
      - "~the sheeting needs to come down"
      - "~i'd like the sides shut for the night"
  adjust_fans:
    about: Run the barn fans faster or slower
    args: {direction: way}
    say:
      - "run the fans {direction}"
      - "make the fans go {direction}"
      - "speed up the fans{direction=faster}"
      - "slow down the fans{direction=slower}"
      - "crank the blowers, the cows are panting{direction=faster}"
      - "ease off on the airflow{direction=slower}"
      - "have the ventilators blow {direction}"
      - "throttle the blowers back{direction=slower}"
      - "shift more air with those things{direction=faster}"
      - "~the fans are too fast, calm them{direction=slower}"
      - "~they're turning too slowly, give them some welly{direction=faster}"
      - "~{direction} on the fans, please"
  rinse_lines:
    about: Flush the milk lines with plain water
    args: {"duration?": time}
    say:
      - "rinse the lines"
      - "rinse the milk lines for {duration}"
      - "flush the pipes with water"
      - "run water through the lines for {duration}"
      - "swill the pipework out"
      - "chase the last milk out with clean water"
      - "sluice the plant for {duration}, no chemicals"
      - "send a cold flush round"
      - "spend {duration} pumping tap water down the tubes"
      - "~the pipes just need plain water through them"
      - "~{duration} of clear water round the system, please"
      - "~i want the soap flushed out of the plant"
  sanitise_lines:
    about: Wash the milk lines with hot chemical
    args: {"duration?": time}
    say:
      - "sanitise the lines"
      - "sanitise the milk lines for {duration}"
      - "wash the pipes with chemical"
      - "disinfect the lines for {duration}"
      - "circulate hot caustic for {duration}"
      - "kill the bugs in the pipework"
      - "do an acid wash, a rinse isn't enough"
      - "get the plant sterile"
      - "blast detergent round the tubes"
      - "~the pipes need {duration} of hot chemical"
      - "~bacteria count's up, so sterilise the system"
      - "~time for the caustic cycle"
  chill_tank:
    about: Set the bulk tank temperature
    args: {target: temp}
    say:
      - "chill the tank to {target}"
      - "set the bulk tank to {target}"
      - "cool the milk to {target}"
      - "keep the tank at {target}"
      - "pull the vat down to {target} before the tanker comes"
      - "dial {target} on the milk cooler"
      - "get today's milk sitting at {target}"
      - "aim for {target} in the vat"
      - "refrigerate the lot at {target}"
      - "~the milk has to be {target}, see to it"
      - "~{target} in the bulk tank from now on"
      - "~i'd like the vat thermometer to show {target}"
remarks:
  - "i put the cups on the jersey myself"
  - "dad moved the herd to the paddock at dawn"
  - "don't raise the curtains"
  - "no need to rinse the lines again"
  - "cows give more when the fans are running"
  - "the relief milker will feed the dry pen"
  - "you took that cluster off very gently"
  - "i hear the neighbours chill theirs to three degrees"
  - "if we fed more cake the yield might rise"
  - "this year's silage smells lovely"
  - "the pipes were sanitised last night"
  - "don't milk the heifer today"
  - "we used to lower those curtains by hand"
  - "molasses is their favourite"
lacks:
  - "trim the hooves on cow 27"
  - "tag the new calf"
  - "scrape the slurry out of the holding yard"
  - "drain the bulk tank"
  - "rinse my wellies"
  - "weigh the heifer"
  - "mend the torn curtain"
  - "attach the trailer to the tractor"
  - "call the vet about the jersey"
  - "churn some butter"
