values:
  bag: {things: [suitcase, duffel bag, pushchair, golf bag, ski carrier, rucksack, guitar case, mail sack, trunk, bike box]}
  plane: {things: [flight 218, lisbon flight, airbus, turboprop, charter jet, oslo plane, night freighter, flight k40]}
  spot: {things: [carousel 3, sorting hall, stand 12, transfer belt, oversize desk, customs shed, gate b7, lost property office, cart 5]}
  height: {units: [centimetres, inches], range: [3, 70]}
  speed: {units: [metres per minute, feet per minute], range: [10, 90]}
  delta: {choices: {faster: [faster, quicker], slower: [slower, more slowly]}}
  hold: {choices: {forward: [forward, front, nose], aft: [aft, rear, tail], bulk: [bulk, loose cargo]}}
  tag:
    choices:
      fragile: [fragile, breakable, handle with care]
      heavy: [heavy, overweight]
      priority: [priority, vip, first class]
      transfer: [transfer, connecting]
  care: {choices: {gently: [gently, carefully, softly], quickly: [quickly, in a hurry, at the double]}}
skills:
  load:
    about: Put a bag into an aircraft
    args: {bag: bag, aircraft: plane, "hold?": hold, "manner?": care}
    say:
      - "load {bag} onto {aircraft}"
      - "put {bag} in the {hold} hold of {aircraft}"
      - "load {aircraft} with {bag} {manner}"
      - "place {bag} aboard {aircraft}"
      - "stow {bag} {manner} on {aircraft}, {hold} compartment"
      - "~{bag} got left off {aircraft}, get it on"
      - "make sure {aircraft} leaves with {bag} inside"
      - "rush {bag} into the belly of {aircraft}{manner=quickly}"
      - "~{aircraft} still needs {bag} put on board"
      - "tuck {bag} in at the back of {aircraft}{hold=aft}"
      - "~{bag} goes on {aircraft}, in the {hold} bin please"
      - "ease {bag} into {aircraft} without knocking it{manner=gently}"
  unload:
    about: Take a bag out of an aircraft
    args: {bag: bag, aircraft: plane}
    say:
      - "unload {bag} from {aircraft}"
      - "take {bag} off {aircraft}"
      - "remove {bag} from {aircraft}"
      - "get {bag} out of {aircraft}"
      - "pull {bag} from {aircraft}, the passenger never showed"
      - "~{bag} was loaded on {aircraft} by mistake, fish it out"
      - "climb into {aircraft} and dig out {bag}"
      - "offload {bag} before {aircraft} pushes back"
      - "~{bag} has to come off {aircraft}"
      - "relieve {aircraft} of {bag}"
      - "~i want {aircraft} to leave without {bag}, drag it out"
      - "bump {bag} off {aircraft}"
  carry:
    about: Carry a bag to a place in the airport
    args: {item: bag, to: spot, "from?": spot}
    say:
      - "carry {item} to {to}"
      - "take {item} from {from} to {to}"
      - "bring {item} to {to}"
      - "move {item} to {to} from {from}"
      - "run {item} over to {to}"
      - "swing by {from} for {item} and drop it at {to}"
      - "~{item} needs to end up at {to}"
      - "wheel {item} out of {from} and round to {to}"
      - "~they're asking at {to} for {item}, ferry it across"
      - "leave {item} at {to} for me"
      - "~over to {to} with {item}, it's at {from}"
      - "lug {item} as far as {to}"
  tag_bag:
    about: Attach a handling tag to a bag
    args: {bag: bag, kind: tag}
    say:
      - "tag {bag} as {kind}"
      - "put a {kind} tag on {bag}"
      - "label {bag} {kind}"
      - "mark {bag} as {kind}"
      - "slap a {kind} sticker on {bag}"
      - "flag {bag} so they know it breaks easily{kind=fragile}"
      - "~{bag} needs a {kind} label"
      - "ticket {bag} to come out first at the other end{kind=priority}"
      - "~i'd like {kind} showing on {bag}"
      - "stick a two person lift warning on {bag}{kind=heavy}"
      - "~{bag} is changing planes, label it accordingly{kind=transfer}"
      - "loop a {kind} strip round the handle of {bag}"
  raise_ramp:
    about: Raise the end of the belt loader
    args: {by: height}
    say:
      - "raise the ramp by {by}"
      - "lift the belt loader {by}"
      - "move the ramp up {by}"
      - "put the belt {by} higher"
      - "jack the boom up {by}"
      - "~the ramp's too low, give it {by} more"
      - "gain {by} at the top end of the conveyor"
      - "hike the loader {by} to meet the sill"
      - "~up {by} on the ramp"
      - "tilt the belt skywards by {by}"
      - "~we're {by} below the door, come up to it"
      - "add {by} to the ramp height"
  lower_ramp:
    about: Lower the end of the belt loader
    args: {by: height}
    say:
      - "lower the ramp by {by}"
      - "drop the belt loader {by}"
      - "move the ramp down {by}"
      - "put the belt {by} lower"
      - "let the boom sink {by}"
      - "~the ramp's too high, take {by} off"
      - "lose {by} at the top end of the conveyor"
      - "dip the loader {by}, the plane is settling"
      - "~down {by} on the ramp"
      - "bring the belt {by} nearer the tarmac"
      - "~we're {by} above the door, come down to it"
      - "make the ramp {by} less high"
  set_belt_speed:
    about: Set the conveyor to a given speed
    args: {speed: speed}
    say:
      - "set the belt speed to {speed}"
      - "run the belt at {speed}"
      - "set the conveyor to {speed}"
      - "change the belt speed to {speed}"
      - "feed me the bags at {speed}"
      - "~{speed} on the belt from now on"
      - "dial in {speed}"
      - "slow the conveyor down to {speed}"
      - "~i'd like the rollers doing {speed}"
      - "crank it up to {speed}"
      - "~the belt has to go at {speed} for this lot"
      - "keep things moving at exactly {speed}"
  change_belt_speed:
    about: Make the conveyor a step faster or slower
    args: {change: delta}
    say:
      - "run the belt {change}"
      - "make the conveyor go {change}"
      - "speed up the belt{change=faster}"
      - "slow the belt down{change=slower}"
      - "send the bags along {change}"
      - "~they're coming too fast, ease off{change=slower}"
      - "pick up the pace on the conveyor{change=faster}"
      - "take the rollers down a notch{change=slower}"
      - "~a bit {change} on the belt please"
      - "put some life into that belt, we're late{change=faster}"
      - "~the conveyor is too slow, hurry it along{change=faster}"
      - "have the luggage travel {change}"
  count_bags:
    about: Count the bags on the cart
    args: {}
    say:
      - "count the bags"
      - "count the luggage on the cart"
      - "do a bag count"
      - "tell me how many bags there are"
      - "tot up what's on the trolley"
      - "~i need a piece total for the load sheet"
      - "run a tally of the cases"
      - "see what number of items we've got"
      - "~how many pieces have we got, go and check"
      - "add up the luggage"
      - "~time for a headcount of the bags"
      - "work out whether all the pieces are there, one by one"
  recharge:
    about: Go to the charging point
    args: {}
    say:
      - "recharge"
      - "go to the charging point"
      - "charge your battery"
      - "go and recharge yourself"
      - "plug in before the evening rush"
      - "top up your cells"
      - "~you're nearly flat, go and get some juice"
      - "find a socket and fill up"
      - "~off to the charger with you"
      - "get yourself back to full power"
      - "~your battery needs feeding, off you go"
      - "sit on the dock until you're charged"
remarks:
  - "we loaded the oslo plane in twelve minutes"
  - "don't unload the mail sack"
  - "no need to tag the pushchair"
  - "check-in already tagged that one as fragile"
  - "the belt speed is just right"
  - "golf bags are always awkward to carry"
  - "priya counted the bags earlier"
  - "i hear the ramp on stand 12 is brand new"
  - "if that trunk had fallen it would have hurt"
  - "you handled that guitar case beautifully"
  - "the other robot is recharging"
  - "the late crew will unload the freighter"
  - "most lost suitcases turn up in a day"
  - "do not raise the ramp while i'm on it"
lacks:
  - "take the tag off the suitcase"
  - "weigh the rucksack"
  - "wrap the trunk in plastic"
  - "open the duffel bag"
  - "refuel the turboprop"
  - "charge the passenger for the extra bag"
  - "fix the wheel on the pushchair"
  - "push the airbus back from the gate"
  - "count the passengers"
  - "run the belt in reverse"
