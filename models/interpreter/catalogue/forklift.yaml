values:
  load: {things: [pallet, crate, brick pack, steel coil, drum, timber bundle, paper reel, cement stack, stillage, skid 14]}
  place: {things: [bay 4, rack c2, yard, cold store, loading dock, mezzanine, aisle 9, dispatch lane, quarantine cage]}
  truck: {things: [lorry, trailer, box van, flatbed, container, curtainsider, rail wagon, truck 6]}
  height: {units: [centimetres, inches], range: [4, 95]}
  angle: {units: [degrees], range: [2, 12]}
  lean: {choices: {forward: [forward, forwards, away from you], back: [back, backwards, towards you]}}
  pace: {choices: {slowly: [slowly, gently, at walking pace], quickly: [quickly, briskly, at full speed]}}
  facing: {choices: {forks first: [forks first, nose first, facing forward], in reverse: [in reverse, backwards, tail first]}}
skills:
  raise_forks:
    about: Lift the forks by a distance
    args: {by: height}
    say:
      - "raise the forks by {by}"
      - "lift the forks {by}"
      - "move the forks up {by}"
      - "go up by {by}"
      - "give me another {by} of lift"
      - "~you're too low, come up {by}"
      - "hoist the carriage {by} to clear the beam"
      - "get the tines {by} higher"
      - "~up {by} on the blades"
      - "add {by} to the fork height"
      - "~i need {by} more air under the forks"
      - "climb the mast a further {by}"
  lower_forks:
    about: Lower the forks by a distance
    args: {by: height}
    say:
      - "lower the forks by {by}"
      - "drop the forks {by}"
      - "move the forks down {by}"
      - "go down by {by}"
      - "let the carriage sink {by}"
      - "~you're too high, lose {by}"
      - "dip the tines {by} to get under the door"
      - "bring the blades {by} nearer the floor"
      - "~down {by} on the blades"
      - "take {by} off the fork height"
      - "~i need {by} less lift"
      - "make the forks {by} less high"
  set_fork_height:
    about: Put the forks at a given height above the floor
    args: {height: height}
    say:
      - "set the fork height to {height}"
      - "put the forks at {height}"
      - "move the forks to {height}"
      - "position the forks {height} above the floor"
      - "bring the tines up to {height}"
      - "come down to {height} exactly"
      - "~{height} off the ground is where i want the blades"
      - "hold the carriage at {height}"
      - "~forks to {height} please"
      - "level off at {height}"
      - "~the pockets are at {height}, match that"
      - "get the height readout saying {height}"
  tilt_mast:
    about: Tilt the mast forward or back
    args: {direction: lean, "angle?": angle}
    say:
      - "tilt the mast {direction}"
      - "tilt {direction} by {angle}"
      - "lean the mast {direction}"
      - "angle the mast {angle} {direction}"
      - "point the fork tips at the floor{direction=forward}"
      - "cradle the load against the backrest by {angle}{direction=back}"
      - "~the mast's too far forward, rock it the other way{direction=back}"
      - "tip the uprights {direction} so nothing slides"
      - "~{angle} of tilt {direction} please"
      - "nod the mast out by {angle}{direction=forward}"
      - "~the mast needs to slope {direction}"
      - "cant it {direction}, about {angle}"
  move_load:
    about: Carry a load to a place on the site
    args: {load: load, to: place, "from?": place, "pace?": pace, "travel?": facing}
    say:
      - "move {load} to {to}"
      - "carry {load} from {from} to {to}"
      - "take {load} to {to} {pace}"
      - "drive {load} to {to} {travel}"
      - "run {load} over to {to}"
      - "fetch {load} out of {from} and drop it at {to}, {pace} and {travel}"
      - "~{load} belongs in {to}, shift it"
      - "back {load} round to {to} so you can see{travel=in reverse}"
      - "~{to} needs {load} bringing over from {from}"
      - "creep across to {to} with {load}{pace=slowly}"
      - "~i want {load} at {to}"
      - "get {load} put away in {to}"
  load_truck:
    about: Put a load onto a vehicle
    args: {cargo: load, vehicle: truck}
    say:
      - "load {cargo} onto {vehicle}"
      - "put {cargo} on {vehicle}"
      - "load {vehicle} with {cargo}"
      - "lift {cargo} into {vehicle}"
      - "get {cargo} aboard {vehicle}"
      - "~{cargo} got left off {vehicle}, stick it on"
      - "make sure {vehicle} leaves with {cargo}"
      - "sling {cargo} in the back of {vehicle}"
      - "~{vehicle} is ready for {cargo}, on it goes"
      - "ship {cargo} out on {vehicle}"
      - "~{cargo} has to go on {vehicle}"
      - "fill the gap on {vehicle} with {cargo}"
  unload_truck:
    about: Take a load off a vehicle
    args: {cargo: load, vehicle: truck}
    say:
      - "unload {cargo} from {vehicle}"
      - "take {cargo} off {vehicle}"
      - "remove {cargo} from {vehicle}"
      - "lift {cargo} out of {vehicle}"
      - "get {cargo} down from {vehicle}"
      - "~{cargo} was loaded on {vehicle} by mistake, pull it"
      - "relieve {vehicle} of {cargo}"
      - "reach into {vehicle} and fish out {cargo}"
      - "~{vehicle} has brought {cargo}, off it comes"
      - "offload {cargo} so {vehicle} can leave"
      - "~{cargo} has to come out of {vehicle}"
      - "strip {cargo} from the deck of {vehicle}"
  weigh:
    about: Weigh a load on the forks
    args: {item: load}
    say:
      - "weigh {item}"
      - "check the weight of {item}"
      - "measure how heavy {item} is"
      - "get the weight of {item}"
      - "see what {item} comes to in kilos"
      - "~i need the tonnage of {item} for the docket"
      - "put {item} on your scale"
      - "find out if {item} is over a tonne"
      - "~{item} needs weighing"
      - "read me the load cell with {item} on"
      - "~how heavy is {item}, have a check"
      - "give me a gross figure for {item}"
  widen_forks:
    about: Move the forks further apart
    args: {}
    say:
      - "widen the forks"
      - "move the forks apart"
      - "spread the forks"
      - "open the forks wider"
      - "put more space between the tines"
      - "~the blades are too close together, part them"
      - "splay the tines for this big one"
      - "make the gap less narrow"
      - "~i need a broader fork spacing"
      - "slide both blades outwards"
      - "~wider on the forks please"
      - "send the tines out to the ends of the carriage"
  narrow_forks:
    about: Move the forks closer together
    args: {}
    say:
      - "narrow the forks"
      - "move the forks together"
      - "close up the forks"
      - "bring the forks closer to each other"
      - "shrink the gap between the tines"
      - "~the blades are too far apart, pull them in"
      - "pinch the tines in for this little one"
      - "make the spacing less wide"
      - "~i need a tighter fork spacing"
      - "slide both blades inwards"
      - "~narrower on the forks please"
      - "gather the tines in the middle of the carriage"
remarks:
  - "we unloaded that trailer before breakfast"
  - "don't raise the forks under the sprinklers"
  - "no need to weigh the drum"
  - "the driver will load the box van himself"
  - "that fork height is spot on"
  - "a load is steadier with the mast tilted back"
  - "you placed that steel coil beautifully"
  - "i heard someone dropped a pallet in aisle 9"
  - "if the yard were flat this would be easy"
  - "the old truck's forks had to be widened by hand"
  - "dana moved the brick pack yesterday"
  - "do not lower the forks while i'm here"
  - "paper reels weigh more than they look"
  - "the cold store is nearly full this week"
lacks:
  - "shrink wrap the pallet"
  - "open the crate"
  - "sound your horn"
  - "change your gas bottle"
  - "strap down the load on the flatbed"
  - "raise the roller door"
  - "drive the lorry to the depot"
  - "print a label for the drum"
  - "grease the mast chains"
  - "sweep the loading dock"
