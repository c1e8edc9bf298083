values:
  stretch: {things: [slip road, bus lane, car park, hard shoulder, lane 2, cycle path, roundabout, driveway, lay-by, high street]}
  mix: {choices: {base: [base, roadbase], binder: [binder, intermediate], surface: [surface, wearing, top course], porous: [porous, permeable]}}
  slope: {choices: {crowned: [crowned, cambered, domed], flat: [flat, level], crossfall: [crossfall, one sided, tilted]}}
  depth: {units: [millimetres, mm, millimeters], range: [20, 120]}
  width: {units: [centimetres, inches, cm], range: [5, 90]}
  distance: {units: [metres, yards, feet], range: [2, 60]}
  heat: {units: [degrees, degrees celsius], range: [100, 180]}
  step: {units: [degrees], range: [3, 30]}
  passes: {units: [], range: [2, 8]}
  side: {choices: {left: [left, left hand, port], right: [right, right hand, starboard]}}
  way: {choices: {forward: [forward, ahead, onwards], back: [back, backwards, in reverse]}}
skills:
  pave:
    about: Lay asphalt on a stretch of road
    args: {stretch: stretch, "mix?": mix, "depth?": depth, "profile?": slope}
    say:
      - "pave {stretch}"
      - "lay {mix} asphalt on {stretch}"
      - "pave {stretch} {depth} deep with a {profile} profile"
      - "lay {depth} of {mix} mix on {stretch}"
      - "get some blacktop down on {stretch}"
      - "~{stretch} is ready for its tarmac, go ahead"
      - "put a {profile} mat over {stretch}, {mix} mix, {depth}"
      - "asphalt {stretch} before the rain"
      - "~i'd like {depth} of hot stuff across {stretch}"
      - "tarmac {stretch} so it's highest in the middle{profile=crowned}"
      - "~{mix} material on {stretch} next"
      - "cover {stretch} with the mix that lets water drain through{mix=porous}"
  mill:
    about: Grind the old asphalt off a stretch of road
    args: {stretch: stretch, "depth?": depth}
    say:
      - "mill {stretch}"
      - "mill {depth} off {stretch}"
      - "grind the old asphalt off {stretch}"
      - "remove {depth} of asphalt from {stretch}"
      - "plane out {stretch}"
      - "~the worn tarmac on {stretch} has to come up"
      - "shave {stretch} down by {depth}"
      - "chew the top off {stretch} so we can relay it"
      - "~i want {depth} scraped from {stretch}"
      - "run the cutter drum along {stretch}"
      - "~{stretch} needs its old paving ripped out"
      - "scarify {stretch} to a depth of {depth}"
  compact:
    about: Roll fresh asphalt to make it dense
    args: {stretch: stretch, "passes?": passes}
    say:
      - "compact {stretch}"
      - "roll {stretch}"
      - "compact {stretch} with {passes} passes"
      - "roll {stretch} {passes} times"
      - "pack {stretch} down while it's hot"
      - "~{stretch} needs {passes} runs with the roller"
      - "squeeze the voids out of {stretch}"
      - "get {stretch} up to density"
      - "~i want {stretch} pressed hard"
      - "do {passes} trips over {stretch} with the steel wheel"
      - "~time to flatten the fresh mat on {stretch}"
      - "tamp {stretch} solid"
  extend_screed:
    about: Make the screed wider
    args: {by: width, "side?": side}
    say:
      - "extend the screed by {by}"
      - "widen the screed {by}"
      - "extend the {side} side of the screed by {by}"
      - "make the screed {by} wider"
      - "push the {side} wing out {by}"
      - "~the mat's too narrow, add {by}"
      - "spread {by} further to meet the kerb"
      - "slide the end gate out {by} on the {side} side"
      - "~we need another {by} of width"
      - "open out by {by}"
      - "~{by} more on the {side} extension please"
      - "broaden your pass by {by}"
  retract_screed:
    about: Make the screed narrower
    args: {by: width, "side?": side}
    say:
      - "retract the screed by {by}"
      - "narrow the screed {by}"
      - "retract the {side} side of the screed by {by}"
      - "make the screed {by} narrower"
      - "tuck the {side} wing in {by}"
      - "~the mat's too wide, lose {by}"
      - "pull in {by} to miss the gully"
      - "draw the end gate back {by} on the {side} side"
      - "~we need {by} less width"
      - "slim your pass by {by}"
      - "~{by} off the {side} extension please"
      - "go {by} less wide"
  drive:
    about: Travel forward or back without paving
    args: {direction: way, distance: distance}
    say:
      - "drive {direction} {distance}"
      - "move {distance} {direction}"
      - "travel {direction} for {distance}"
      - "go {direction} by {distance}"
      - "reverse {distance}{direction=back}"
      - "creep up {distance} to meet the lorry{direction=forward}"
      - "~you're too far forward, back off {distance}{direction=back}"
      - "track {distance} {direction}"
      - "~i need the machine {distance} further on{direction=forward}"
      - "shunt her {direction} about {distance}"
      - "~{distance} {direction} please driver"
      - "advance {distance}{direction=forward}"
  open_hopper:
    about: Open the hopper wings to take a delivery
    args: {}
    say:
      - "open the hopper"
      - "open the hopper wings"
      - "unfold the hopper"
      - "lower the hopper wings"
      - "get ready for the lorry to tip"
      - "drop the sides of the bin"
      - "~the wagon's here, open up"
      - "spread the front flaps for the next load"
      - "~the hopper's shut and i need it open"
      - "make room for the truck to dump"
      - "~hopper wings down please"
      - "let the bin fall open"
  close_hopper:
    about: Fold the hopper wings shut
    args: {}
    say:
      - "close the hopper"
      - "fold the hopper wings"
      - "shut the hopper"
      - "raise the hopper wings"
      - "bring the sides of the bin up"
      - "~the wagon's gone, fold in"
      - "tip the leftovers to the middle with the flaps"
      - "button up the front bin for the move"
      - "~the hopper's hanging open, shut it"
      - "get those front flaps together"
      - "~hopper wings up please"
      - "stow the bin sides"
  set_heat:
    about: Heat the screed to an exact temperature
    args: {temperature: heat}
    say:
      - "set the screed heat to {temperature}"
      - "heat the screed to {temperature}"
      - "set the temperature to {temperature}"
      - "set the heaters at {temperature}"
      - "warm the plates up to {temperature}"
      - "~i want {temperature} on the irons"
      - "hold the burners at {temperature}"
      - "let the plate come down to {temperature}"
      - "~this mix needs the screed at {temperature}"
      - "dial in {temperature}"
      - "~{temperature} on the plates from here on"
      - "get the iron reading {temperature} before we set off"
  boost_heat:
    about: Raise the screed temperature by an amount
    args: {extra: step}
    say:
      - "boost the heat by {extra}"
      - "raise the screed temperature by {extra}"
      - "make the screed {extra} hotter"
      - "increase the heat {extra}"
      - "give the plates another {extra}"
      - "~the iron's too cold, go up {extra}"
      - "crank the burners by {extra}, it's dragging"
      - "put {extra} more into the screed"
      - "~it needs to run {extra} warmer"
      - "bump the heaters {extra}"
      - "~an extra {extra} on the plates please"
      - "add {extra} so the mix won't stick"
remarks:
  - "we paved the bus lane last night"
  - "the other crew is milling the roundabout"
  - "don't open the hopper yet"
  - "no need to roll the driveway"
  - "that mat is as smooth as glass"
  - "asphalt compacts best when it's hot"
  - "if the road were wider we'd extend the screed"
  - "i heard the council ran out of money"
  - "the screed held its heat well today"
  - "the lorry driver reversed into a cone"
  - "don't drive forward"
  - "porous mix is quieter to drive on"
  - "the high street was last surfaced in the nineties"
  - "pete closed the hopper before lunch"
lacks:
  - "paint white lines on the car park"
  - "put out the traffic cones"
  - "lay kerbstones along the cycle path"
  - "sweep the slip road"
  - "order another load of asphalt"
  - "grit the high street"
  - "wash out the hopper"
  - "lift the manhole cover"
  - "turn on the beacons"
  - "open the road to traffic"
