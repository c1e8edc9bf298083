values:
  part: {things: [bonnet, windscreen, roof, tailgate, front bumper, grille, wing mirror, door sill, wheel arch, number plate]}
  car: {things: [hatchback, taxi, pickup, estate car, minibus, convertible, delivery van, limousine, jeep]}
  inside: {things: [boot, back seat, footwell, floor mat, child seat, parcel shelf, door pocket, dog blanket]}
  time: {units: [seconds, minutes], range: [2, 45]}
  degrees: {units: [degrees], range: [2, 20]}
  programme: {choices: {express: [express, quick, basic], standard: [standard, regular, normal], deluxe: [deluxe, premium, top of the range]}}
  wax: {choices: {ceramic: [ceramic, nano], carnauba: [carnauba, natural], spray: [spray, liquid]}}
  scent: {choices: {lemon: [lemon, citrus], pine: [pine, forest], vanilla: [vanilla], new car: [new car, showroom]}}
  brush: {choices: {soft: [soft, gentle, microfibre], stiff: [stiff, hard, bristle]}}
  way: {choices: {forward: [forward, ahead, onwards], back: [back, backwards, in reverse]}}
  distance: {units: [feet, metres], range: [2, 15]}
skills:
  full_wash:
    about: Run a whole wash programme on a vehicle
    args: {vehicle: car, "programme?": programme, "wax?": wax, "scent?": scent}
    say:
      - "wash {vehicle}"
      - "give {vehicle} the {programme} wash"
      - "wash {vehicle} with {wax} wax and {scent} scent"
      - "run the {programme} programme on {vehicle} with {wax} wax"
      - "put {vehicle} through the tunnel"
      - "give {vehicle} the works, best we offer{programme=deluxe}"
      - "~{vehicle} needs cleaning from end to end"
      - "do {vehicle} with {scent} fragrance, {programme} package, {wax} wax"
      - "~{programme} cycle for {vehicle} please"
      - "get {vehicle} spotless all over and smelling of {scent}"
      - "~{vehicle} is next, do the whole car"
      - "send {vehicle} through on the fastest cycle{programme=express}"
  rinse:
    about: Spray one part with clean water
    args: {area: part, "duration?": time}
    say:
      - "rinse {area}"
      - "rinse {area} for {duration}"
      - "spray {area} with water"
      - "give {area} a rinse of {duration}"
      - "hose down {area}"
      - "get the suds off {area}"
      - "~{area} needs {duration} under the jets"
      - "sluice {area}, no brushes"
      - "~just plain water on {area} please"
      - "spend {duration} flushing the soap from {area}"
      - "~there's foam left on {area}, swill it away"
      - "run clean water over {area} for {duration}"
  scrub:
    about: Clean one part with a brush
    args: {area: part, "brush?": brush}
    say:
      - "scrub {area}"
      - "scrub {area} with the {brush} brush"
      - "brush {area}"
      - "use the {brush} brush on {area}"
      - "put some elbow grease into {area}"
      - "scour the dead flies off {area}"
      - "~{area} needs a going-over with the {brush} head"
      - "rub at {area} with something that won't scratch{brush=soft}"
      - "~rinsing won't shift the tar on {area}, brush it"
      - "take the {brush} roller to {area}"
      - "~i want the mud brushed off {area}"
      - "attack {area} with the roughest brush you have{brush=stiff}"
  vacuum:
    about: Vacuum something inside the vehicle
    args: {target: inside}
    say:
      - "vacuum {target}"
      - "hoover {target}"
      - "use the vacuum on {target}"
      - "vacuum clean {target}"
      - "suck the crumbs out of {target}"
      - "run the nozzle over {target}"
      - "~{target} needs a good hoovering"
      - "get the dog hair out of {target}"
      - "~{target} is full of sand, suck it up"
      - "go over {target} with the suction hose"
      - "~a quick vac of {target} please"
      - "lift the dust and fluff from {target}"
  warmer_water:
    about: Raise the water temperature
    args: {"by?": degrees}
    say:
      - "make the water warmer"
      - "raise the water temperature by {by}"
      - "heat the water up"
      - "warm the water by {by}"
      - "take the chill off the spray"
      - "~the water's too cold, add {by}"
      - "bump the boiler up {by}"
      - "mix in more hot"
      - "~i want the jets {by} hotter"
      - "make the spray less cold"
      - "~more heat in the water please"
      - "go up {by} on the thermostat to cut the grease"
  cooler_water:
    about: Lower the water temperature
    args: {"by?": degrees}
    say:
      - "make the water cooler"
      - "lower the water temperature by {by}"
      - "cool the water down"
      - "cool the water by {by}"
      - "take some heat out of the spray"
      - "~the water's too hot, knock off {by}"
      - "back the boiler off {by}"
      - "mix in more cold"
      - "~i want the jets {by} colder"
      - "make the spray less warm"
      - "~it's scalding, turn the heat down"
      - "come down {by} on the thermostat to spare the paint"
  open_door:
    about: Open the door of the wash bay
    args: {}
    say:
      - "open the bay door"
      - "open the door"
      - "raise the bay door"
      - "open up the wash bay"
      - "roll the shutter up"
      - "~the bay's still shut, let the next one in"
      - "get that door out of the way"
      - "lift the roller so he can drive out"
      - "~door up please"
      - "unblock the entrance, there's a queue"
      - "~i need the shutter open"
      - "send the gate up"
  close_door:
    about: Close the door of the wash bay
    args: {}
    say:
      - "close the bay door"
      - "shut the door"
      - "lower the bay door"
      - "close up the wash bay"
      - "roll the shutter down"
      - "~the bay's wide open, shut it"
      - "seal the entrance to keep the spray in"
      - "bring the roller to the floor"
      - "~door down please"
      - "drop the gate behind him"
      - "~i need the shutter closed"
      - "get the doorway covered, there's a draught"
  move_conveyor:
    about: Move the vehicle along the track
    args: {direction: way, "distance?": distance}
    say:
      - "move the conveyor {direction}"
      - "move the car {direction} {distance}"
      - "run the track {direction}"
      - "roll the vehicle {distance} {direction}"
      - "advance the car {distance}{direction=forward}"
      - "~it's gone too far forward, reverse it{direction=back}"
      - "jog the chain {direction}"
      - "pull it {distance} nearer the exit{direction=forward}"
      - "~{distance} {direction} on the rollers please"
      - "draw the car towards the entrance again{direction=back}"
      - "~the car needs to come {direction}"
      - "shuffle it {direction} by {distance} to line up"
  blow_dry:
    about: Dry the vehicle with air blowers
    args: {"duration?": time}
    say:
      - "blow dry the car"
      - "dry the vehicle for {duration}"
      - "run the dryers"
      - "turn on the blowers for {duration}"
      - "get the drips off it"
      - "give it {duration} of air"
      - "~it's still wet, hit it with the fans"
      - "chase the water off the paintwork"
      - "~{duration} under the blowers please"
      - "blast it with air so it won't spot"
      - "~this one needs drying off"
      - "let the turbines work on it for {duration}"
remarks:
  - "we washed that taxi twice last week"
  - "don't scrub the convertible's roof"
  - "no need to vacuum the boot"
  - "the water temperature is perfect"
  - "ceramic wax lasts for months apparently"
  - "the owner says she'll dry it herself"
  - "that windscreen came up lovely"
  - "somebody opened the bay door at six this morning"
  - "if it rains nobody will come for a wash"
  - "warm water shifts grease better than cold"
  - "the conveyor was serviced in march"
  - "my brother only ever rinses his jeep"
  - "do not close the door yet"
  - "the deluxe wash is our best seller"
lacks:
  - "pump up the tyres on the taxi"
  - "change the oil in the pickup"
  - "take the dent out of the bonnet"
  - "open the boot"
  - "raise the water pressure"
  - "top up the screenwash"
  - "print a receipt for the customer"
  - "replace the wing mirror"
  - "touch up the paint on the tailgate"
  - "park the minibus round the back"
