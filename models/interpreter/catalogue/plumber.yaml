values:
  fitting: {things: [compression nut, tap connector, union, gland nut, trap collar, shower elbow, hose coupling, backnut, flange, joint 7]}
  drain: {things: [kitchen sink, bath waste, shower trap, toilet, floor gully, basin, urinal, soil pipe, bidet, drain 3]}
  point: {things: [boiler, cylinder, outside tap, manifold, washing machine, header tank, dishwasher, meter, towel rail, riser b]}
  radiator: {things: [bedroom radiator, hall radiator, towel warmer, attic radiator, radiator 5, lounge radiator, column heater, study radiator]}
  turns: {units: [turns], range: [2, 6]}
  heat: {units: [degrees, degrees celsius], range: [35, 70]}
  step: {units: [degrees], range: [2, 15]}
  bore: {units: [mm, millimetre], range: [10, 42]}
  pipe: {choices: {copper: [copper], plastic: [plastic, pex, poly], steel: [steel, galvanised, stainless]}}
  joint: {choices: {soldered: [soldered, sweated, capillary], push fit: [push fit, speedfit, push on], pressed: [pressed, crimped]}}
  trend: {choices: {warmer: [warmer, hotter], cooler: [cooler, colder]}}
skills:
  tighten:
    about: Tighten a pipe fitting
    args: {fitting: fitting, "turns?": turns}
    say:
      - "tighten {fitting}"
      - "tighten {fitting} by {turns}"
      - "make {fitting} tighter"
      - "screw {fitting} tight"
      - "nip up {fitting}"
      - "~{fitting} is loose, do it up {turns}"
      - "snug {fitting} down so it quits weeping"
      - "wind {fitting} in {turns}"
      - "~{fitting} needs cranking down"
      - "get {fitting} less slack"
      - "~i want {turns} more bite on {fitting}"
      - "put the wrench on {fitting} and drive it home"
  loosen:
    about: Loosen a pipe fitting
    args: {fitting: fitting, "turns?": turns}
    say:
      - "loosen {fitting}"
      - "loosen {fitting} by {turns}"
      - "make {fitting} looser"
      - "unscrew {fitting} {turns}"
      - "crack {fitting} open"
      - "~{fitting} is too tight, back it off {turns}"
      - "slacken {fitting} so i can swing the pipe"
      - "make {fitting} less tight"
      - "~{fitting} needs undoing"
      - "ease off {fitting}"
      - "~i'd like {fitting} wound out {turns}"
      - "free up {fitting} with the grips"
  shut_mains:
    about: Turn off the main water supply
    args: {}
    say:
      - "shut off the mains"
      - "turn the water off"
      - "close the main valve"
      - "shut the water supply"
      - "kill the water"
      - "isolate the whole house"
      - "~the supply's still on, cut it"
      - "make sure nothing's coming in from the street"
      - "~we're flooding, water off"
      - "screw the main cock right down"
      - "~i need the incoming feed dead"
      - "knock the water off so i can cut this pipe"
  open_mains:
    about: Turn on the main water supply
    args: {}
    say:
      - "open the mains"
      - "turn the water on"
      - "open the main valve"
      - "turn on the water supply"
      - "restore the supply"
      - "let the water back in"
      - "~it's been off all morning, put it back on"
      - "get the taps running again"
      - "~time for the house to have water again"
      - "liven up the incoming feed"
      - "~we're done, so water on"
      - "give the tenants their water back"
  unblock:
    about: Clear a blocked drain
    args: {drain: drain}
    say:
      - "unblock {drain}"
      - "clear the blockage in {drain}"
      - "unclog {drain}"
      - "clear {drain}"
      - "take the plunger to {drain}"
      - "get {drain} running away again"
      - "~{drain} is backing up, rod it"
      - "snake {drain}"
      - "~{drain} needs the auger down it"
      - "shift whatever's stuck in {drain}"
      - "~i want that clog out of {drain}"
      - "jet the gunk from {drain}"
  run_pipe:
    about: Install a pipe between two places
    args: {from: point, to: point, "material?": pipe, "size?": bore, "joints?": joint}
    say:
      - "run a pipe from {from} to {to}"
      - "install {material} pipe from {from} to {to}"
      - "run {size} pipe to {to} from {from}"
      - "lay a pipe from {from} to {to} with {joints} joints"
      - "feed {to} off {from}"
      - "~{to} needs a supply from {from} in {size} {material}"
      - "tee off at {from} and take it to {to}"
      - "with {joints} fittings, plumb {from} through to {to} in {material}"
      - "~i'd like a line ending at {to} and starting at {from}"
      - "bring water over to {to} from {from}"
      - "~{material}, {size}, {joints}, from {from} to {to} please"
      - "sweat a new leg from {from} to {to}{joints=soldered}"
  set_hot_water:
    about: Set the hot water to a temperature
    args: {temperature: heat}
    say:
      - "set the hot water to {temperature}"
      - "set the water temperature to {temperature}"
      - "make the hot water {temperature}"
      - "heat the water to {temperature}"
      - "dial the cylinder stat to {temperature}"
      - "~i want {temperature} at the hot tap"
      - "turn the tank down to {temperature}"
      - "have the immersion hold {temperature}"
      - "~{temperature} for the hot water from now on"
      - "bump the thermostat up to {temperature}"
      - "~the cylinder needs to sit at {temperature}"
      - "aim for {temperature} in the tank"
  adjust_hot_water:
    about: Make the hot water warmer or cooler
    args: {trend: trend, "by?": step}
    say:
      - "make the hot water {trend}"
      - "make the water {by} {trend}"
      - "adjust the hot water {trend} by {by}"
      - "run the water a bit {trend}"
      - "knock {by} off the cylinder stat{trend=cooler}"
      - "~it's scalding, turn it down{trend=cooler}"
      - "bump the tank up by {by}{trend=warmer}"
      - "~the shower's too cold, give it more heat{trend=warmer}"
      - "get the taps less hot{trend=cooler}"
      - "~she'd like her bath water {by} {trend}"
      - "tweak the thermostat so it comes out {trend}"
      - "put another {by} on the immersion{trend=warmer}"
  bleed:
    about: Let trapped air out of a radiator
    args: {radiator: radiator}
    say:
      - "bleed {radiator}"
      - "let the air out of {radiator}"
      - "bleed the air from {radiator}"
      - "release trapped air in {radiator}"
      - "vent {radiator}"
      - "~{radiator} is gurgling, purge it"
      - "take the key to {radiator} until water shows"
      - "get the airlock out of {radiator}"
      - "~{radiator} needs burping"
      - "draw off the gas at the top of {radiator}"
      - "~i want the bubbles gone from {radiator}"
      - "open the air nipple on {radiator}"
  pressure_test:
    about: Check that the pipework holds pressure
    args: {}
    say:
      - "pressure test the pipes"
      - "run a pressure test"
      - "check that the pipework holds pressure"
      - "test the system pressure"
      - "pump it up and watch the gauge"
      - "prove the pipework before we board over"
      - "~i need to know the system's tight"
      - "see if the needle drops under load"
      - "~the new runs need a hydro test"
      - "put the test pump on"
      - "~time to find out if it all holds"
      - "make sure none of the joints lose pressure"
remarks:
  - "i tightened that union yesterday"
  - "the water company is shutting the mains on friday"
  - "don't loosen the backnut"
  - "no need to bleed the hall radiator"
  - "that's very neat soldering"
  - "copper costs more than plastic"
  - "if the toilet blocked again we'd need the rods"
  - "they say sixty degrees kills legionella"
  - "the pipes passed their pressure test"
  - "the landlord unblocked the sink himself"
  - "don't turn the water on yet"
  - "the hot water is just right now"
  - "my mate ran the pipe to the outside tap"
  - "overtightening splits the olive"
lacks:
  - "lag the pipes in the loft"
  - "tile behind the basin"
  - "relight the boiler"
  - "take the hall radiator off the wall"
  - "read the water meter"
  - "turn off the gas"
  - "mop the bathroom floor"
  - "replace the toilet seat"
  - "descale the shower head"
  - "send the customer an invoice"
