values:
  feature: {things: [wreck, reef, pipeline, hot vent, anchor chain, sea mount, marker buoy, trench, kelp bed, mooring block]}
  tank: {things: [bow tank, stern tank, port tank, starboard tank, main tank, trim tank, reserve tank, middle tank]}
  depth: {units: [metres, feet, fathoms], range: [2, 300]}
  angle: {units: [degrees], range: [5, 170]}
  volume: {units: [litres, liters, gallons], range: [5, 400]}
  count: {units: [], range: [2, 10]}
  time: {units: [seconds], range: [2, 30]}
  pace: {choices: {slow: [slow, gentle, gradual], fast: [fast, quick, rapid]}}
  pitch: {choices: {high: [high, shrill], low: [low, deep]}}
  message: {texts: [all systems are fine, the battery is low, we have a small leak, visibility is poor, the current is strong, back in one hour, the job is done, prepare the crane]}
skills:
  dive:
    about: Go deeper by a distance
    args: {"by?": depth, "pace?": pace}
    say:
      - "(dive|submerge)"
      - "(dive|descend|sink) [by] {by}"
      - "go {by} deeper"
      - "make a {pace} descent of {by}"
      - "take her down at a {pace} pace"
      - "add {by} to your depth"
  ascend:
    about: Go shallower by a distance
    args: {"by?": depth, "pace?": pace}
    say:
      - "(ascend|rise)"
      - "(rise|come up|float up) [by] {by}"
      - "go {by} shallower"
      - "make a {pace} ascent of {by}"
      - "take her up at a {pace} pace"
      - "knock {by} off your depth"
  flood_tank:
    about: Let seawater into a ballast tank
    args: {tank: tank, "amount?": volume}
    say:
      - "(flood|fill) {tank}"
      - "let {amount} of seawater into {tank}"
      - "take on ballast in {tank}"
      - "make {tank} heavier by {amount}"
      - "ballast {tank} with {amount}"
      - "let the sea into {tank}"
  blow_tank:
    about: Force seawater out of a ballast tank
    args: {tank: tank, "amount?": volume}
    say:
      - "(blow|empty|purge) {tank}"
      - "force {amount} of seawater out of {tank}"
      - "(dump|shed) ballast from {tank}"
      - "make {tank} lighter by {amount}"
      - "expel {amount} from {tank} into the sea"
      - "drain {tank} overboard"
  steer_port:
    about: Turn to the left
    args: {"angle?": angle}
    say:
      - "(steer|turn) to port"
      - "come left {angle}"
      - "(veer|bear) {angle} to port"
      - "swing the bow [to the] left"
      - "alter course {angle} to the left"
      - "use left rudder"
  steer_starboard:
    about: Turn to the right
    args: {"angle?": angle}
    say:
      - "(steer|turn) to starboard"
      - "come right {angle}"
      - "(veer|bear) {angle} to starboard"
      - "swing the bow [to the] right"
      - "alter course {angle} to the right"
      - "use right rudder"
  trim:
    about: Pump ballast from one tank to another
    args: {source: tank, destination: tank, "amount?": volume}
    say:
      - "trim from {source} to {destination}"
      - "pump {amount} from {source} into {destination}"
      - "pump water into {destination} (from|out of) {source}"
      - "top up {destination} with {amount} from {source}"
      - "let {source} drain into {destination}"
      - "balance the boat by feeding {destination} from {source}"
  ping:
    about: Send sonar pulses
    args: {"target?": feature, "pulses?": count, "pitch?": pitch, "interval?": time}
    say:
      - "(ping|send a ping)"
      - "ping {target} {pulses} times"
      - "bounce a {pitch} pulse off {target}"
      - "fire {pulses} {pitch} sonar pulses at {target} {interval} apart"
      - "chirp the sonar every {interval}"
      - "get an echo off {target}"
  transmit:
    about: Send a message to the support ship
    args: {message: message}
    say:
      - "(transmit|radio) {message}"
      - "tell (the ship|topside) [that] {message}"
      - "send {message} over the acoustic link"
      - "let the crew know {message}"
      - "signal the surface saying {message}"
      - "report [that] {message}"
  extend_mast:
    about: Raise the periscope mast
    args: {}
    say:
      - "(extend|raise) the (mast|periscope)"
      - "run the scope up"
      - "(hoist|deploy) the mast"
      - "poke the periscope out"
      - "get the scope above the water"
      - "stick the mast up"
  retract_mast:
    about: Lower the periscope mast
    args: {}
    say:
      - "(retract|lower) the (mast|periscope)"
      - "run the scope down"
      - "(stow|house) the mast"
      - "pull the periscope in"
      - "get the scope back inside"
      - "tuck the mast away"
