values:
  module: {things: [laboratory, cupola, node 2, crew quarters, galley, storage module, service module, greenhouse, docking tunnel]}
  craft: {things: [cargo ship, crew capsule, supply freighter, lander, shuttle, tug, lifeboat, tanker]}
  port: {choices: {forward: [forward, front, bow], aft: [aft, rear, stern], zenith: [zenith, top, upper], nadir: [nadir, bottom, lower]}}
  mode: {choices: {automatic: [automatic, autopilot, hands off], manual: [manual, piloted]}}
  pace: {choices: {slow: [slow, gentle, cautious], fast: [fast, quick, brisk]}}
  way: {choices: {up: [up, higher], down: [down, lower]}}
  km: {units: [kilometres, miles], range: [2, 30]}
  temp: {units: [degrees], range: [16, 27]}
  step: {units: [degrees], range: [2, 6]}
  cargo: {things: [toolkit, water bag, sample case, spare filter, laptop, food locker, spacesuit, medical kit, battery pack]}
skills:
  dock:
    about: Bring a spacecraft in to a docking port
    args: {craft: craft, "port?": port, "mode?": mode, "approach?": pace}
    say:
      - "dock {craft}"
      - "dock {craft} at the {port} port"
      - "dock {craft} in {mode} mode"
      - "dock {craft} at the {port} port with a {approach} approach"
      - "bring {craft} alongside and latch on"
      - "~{craft} is waiting, berth it on the {port} side"
      - "mate {craft} to the earth facing hatch{port=nadir}"
      - "reel {craft} in and take your time{approach=slow}"
      - "~i want {craft} attached, {mode} control, {approach} closing speed"
      - "capture {craft}"
      - "~the {port} berth is free, so park {craft} there"
      - "let the computer fly {craft} onto the ring{mode=automatic}"
  undock:
    about: Release a spacecraft from the station
    args: {craft: craft}
    say:
      - "undock {craft}"
      - "release {craft}"
      - "detach {craft} from the station"
      - "undock {craft} from its port"
      - "cast {craft} off"
      - "~{craft} has been docked long enough, let it go"
      - "open the hooks holding {craft}"
      - "send {craft} on its way"
      - "~time for {craft} to leave"
      - "cut {craft} loose"
      - "~we need {craft} separated before sunrise"
      - "push {craft} clear of us"
  pressurise_airlock:
    about: Fill the airlock with air
    args: {}
    say:
      - "pressurise the airlock"
      - "fill the airlock with air"
      - "repressurise the airlock"
      - "bring the airlock up to pressure"
      - "repress the lock"
      - "~it's still a vacuum in the lock, give us air"
      - "flood the chamber with atmosphere"
      - "make the lock breathable"
      - "~we're back inside and need pressure"
      - "pump the chamber up to match the cabin"
      - "~air back in the lock, please"
      - "let some air in so helmets can come off"
  depressurise_airlock:
    about: Empty the air from the airlock
    args: {}
    say:
      - "depressurise the airlock"
      - "empty the airlock of air"
      - "vent the airlock"
      - "take the airlock down to vacuum"
      - "depress the lock"
      - "~there's still pressure in the lock, dump it"
      - "bleed the chamber to zero"
      - "suck the air out so we can go outside"
      - "~we're suited up and need vacuum"
      - "pump down the crew lock"
      - "~air out of the lock, please"
      - "get rid of the atmosphere in the chamber"
  change_orbit:
    about: Move the station to a higher or lower orbit
    args: {direction: way, "distance?": km}
    say:
      - "move the orbit {direction}"
      - "shift the orbit {direction} by {distance}"
      - "take the station {distance} {direction}"
      - "change our orbit, going {direction}"
      - "reboost us {distance}{direction=up}"
      - "~we're too high, shed {distance}{direction=down}"
      - "duck under that debris{direction=down}"
      - "burn for more altitude{direction=up}"
      - "~we've sunk too low, climb {distance}{direction=up}"
      - "drop us nearer the earth{direction=down}"
      - "~ground wants us {distance} {direction}"
      - "thrust {direction} a little"
  set_temperature:
    about: Set the cabin to an exact temperature
    args: {target: temp, "module?": module}
    say:
      - "set the temperature to {target}"
      - "set {module} to {target}"
      - "make it {target} in {module}"
      - "set the cabin to {target}"
      - "hold the air at {target}"
      - "~{target} in {module} from now on"
      - "dial {target} into the thermostat"
      - "get {module} sitting at {target}"
      - "~i sleep best at {target}, so go with that"
      - "bring the cabin to an even {target}"
      - "~{module} should be kept at {target}"
      - "aim for {target} in here"
  cool_by:
    about: Lower the cabin temperature by an amount
    args: {amount: step, "module?": module}
    say:
      - "cool the cabin by {amount}"
      - "cool {module} by {amount}"
      - "lower the temperature by {amount}"
      - "make {module} {amount} cooler"
      - "knock {amount} off the thermostat"
      - "~it's too warm, take it down {amount}"
      - "chill {module} a further {amount}"
      - "shed {amount} through the radiators"
      - "~{module} needs to lose {amount}"
      - "go {amount} colder"
      - "~i'd like it {amount} less hot in {module}"
      - "back the heat off {amount}"
  carry:
    about: Carry cargo to a module
    args: {item: cargo, to: module, "from?": module}
    say:
      - "carry {item} to {to}"
      - "carry {item} from {from} to {to}"
      - "take {item} to {to}"
      - "move {item} to {to} from {from}"
      - "float {item} over to {to}"
      - "~{item} is wanted in {to}, run it across"
      - "grab {item} out of {from} for {to}"
      - "ferry {item} through to {to}"
      - "~we need {item} in {to}"
      - "supply {to} with {item} from {from}"
      - "~{item} should leave {from} and end up in {to}"
      - "drop {item} off at {to}"
  extend_arrays:
    about: Unfold the solar arrays
    args: {}
    say:
      - "extend the solar arrays"
      - "unfold the solar panels"
      - "deploy the arrays"
      - "open the solar wings"
      - "spread our wings"
      - "~the panels are folded and we need them out"
      - "unfurl the blankets to catch some sun"
      - "run the masts out"
      - "~time for the arrays to go out"
      - "stretch the panels to full span"
      - "~solar wings out, please"
      - "roll out the photovoltaics"
  retract_arrays:
    about: Fold the solar arrays away
    args: {}
    say:
      - "retract the solar arrays"
      - "fold the solar panels"
      - "stow the arrays"
      - "close the solar wings"
      - "tuck our wings in"
      - "~the panels are still out, pull them back"
      - "furl the blankets before the debris arrives"
      - "wind the masts in"
      - "~the arrays have to come in"
      - "pack the panels away"
      - "~solar wings in, please"
      - "concertina the photovoltaics into their boxes"
remarks:
  - "the freighter docked on monday"
  - "don't vent the airlock"
  - "no need to cool the galley"
  - "drag lowers our orbit a little every day"
  - "yuki will carry the toolkit over"
  - "the arrays look golden at sunset"
  - "if the capsule undocked we'd have no ride home"
  - "i hear the next crew likes it warm"
  - "that was a really smooth reboost"
  - "don't retract the panels"
  - "pressurising takes about ten minutes"
  - "the old station was kept at eighteen degrees"
  - "i slept in the cupola once"
  - "ground extended our mission by a week"
lacks:
  - "refuel the tug"
  - "call mission control"
  - "dim the lights in the crew quarters"
  - "patch the leak in node 2"
  - "recharge my spacesuit"
  - "clean the solar panels"
  - "photograph the hurricane"
  - "water the greenhouse plants"
  - "extend the robot arm"
  - "spin the station round"
