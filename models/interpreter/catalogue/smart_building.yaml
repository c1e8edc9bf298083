values:
  room: {things: [boardroom, lobby, main office, canteen, gym, library, small meeting room, atrium, studio, training room]}
  air: {choices: {low: [low, minimum, gentle], medium: [medium, moderate, normal], high: [high, maximum, full]}}
  day: {choices: {today: [today, this afternoon], tomorrow: [tomorrow, tomorrow morning], friday: [friday, this friday], monday: [monday, next monday]}}
  way: {choices: {up: [up, upwards], down: [down, downwards]}}
  degrees: {units: [degrees], range: [2, 8]}
  percent: {units: [percent], range: [5, 80]}
  minutes: {units: [minutes, mins], range: [10, 120]}
  people: {units: [people, guests, attendees], range: [2, 40]}
  floor: {units: [], range: [1, 30]}
skills:
  warmer:
    about: Raise a room's temperature
    args: {room: room, "change?": degrees}
    say:
      - "make {room} (warmer|hotter|less cold)"
      - "(heat|warm) {room} [up] by {change}"
      - "(bump|nudge) the thermostat up {change} in {room}"
      - "take the chill off {room}"
      - "add {change} to the temperature in {room}"
      - "get {room} (toasty|cosier)"
  cooler:
    about: Lower a room's temperature
    args: {room: room, "change?": degrees}
    say:
      - "make {room} (cooler|colder|less hot)"
      - "(cool|chill) {room} [down] by {change}"
      - "(knock|nudge) the thermostat down {change} in {room}"
      - "get some heat out of {room}"
      - "take {change} off the temperature in {room}"
      - "crank up the (air con|ac) in {room}"
  brighten:
    about: Increase the light in a room
    args: {space: room, "step?": percent}
    say:
      - "brighten [up] {space}"
      - "make {space} {step} (brighter|lighter)"
      - "(raise|boost) the (lights|lighting) in {space} by {step}"
      - "get more light in {space}"
      - "make {space} less (gloomy|dark|dim)"
      - "add {step} to the lamps in {space}"
  dim:
    about: Decrease the light in a room
    args: {space: room, "step?": percent}
    say:
      - "(dim|darken) {space}"
      - "make {space} {step} (darker|dimmer)"
      - "(lower|soften|fade) the (lights|lighting) in {space} by {step}"
      - "tone down the glare in {space}"
      - "make {space} less (bright|dazzling)"
      - "knock {step} off the lamps in {space}"
  reserve:
    about: Book a room
    args: {venue: room, "day?": day, "length?": minutes, "size?": people}
    say:
      - "(reserve|book) {venue}"
      - "(book|hold) {venue} {day} for {length}"
      - "get us {venue} for {size} {day}"
      - "block out {length} in {venue} for {size}"
      - "schedule {size} in {venue} {day} for {length}"
      - "(pencil|slot) me in for {venue}"
  release:
    about: Remove a room booking
    args: {venue: room, "day?": day}
    say:
      - "(release|unbook) {venue}"
      - "free up {venue} {day}"
      - "(scrap|delete) (my|the) (booking|reservation) (of|for) {venue}"
      - "mark {venue} as (available|vacant) {day}"
      - "call off our slot {day} in {venue}"
      - "take my name off {venue}"
  ventilate:
    about: Refresh the air in a room
    args: {area: room, "level?": air, "time?": minutes}
    say:
      - "(ventilate|air|air out) {area}"
      - "get some fresh air into {area} for {time}"
      - "flush the stale air from {area} at {level} (flow|power)"
      - "spend {time} airing {area} on {level} flow"
      - "make {area} less stuffy"
      - "use {level} airflow to freshen {area}"
  copy_settings:
    about: Copy one room's settings to another
    args: {model: room, target: room}
    say:
      - "copy the settings from {model} to {target}"
      - "make {target} match {model}"
      - "set {target} up (like|the same as) {model}"
      - "apply the (presets|scene) of {model} to {target}"
      - "(clone|duplicate) the setup to {target} from {model}"
      - "use {model} as the template for {target}"
  call_elevator:
    about: Summon the elevator to a floor
    args: {floor: floor, "heading?": way}
    say:
      - "call (the|an) elevator to (floor|level) {floor}"
      - "(summon|hail) (the|a) lift (on|at) (floor|level) {floor}"
      - "request a ride {heading} from (level|floor) {floor}"
      - "have a lift ready on (floor|level) {floor} heading {heading}"
      - "press {heading} for the lift on floor {floor}"
      - "buzz for a car at (storey|level) {floor}"
  tilt_blinds:
    about: Angle the slats of the blinds
    args: {direction: way, "room?": room}
    say:
      - "tilt the (blinds|slats) {direction}"
      - "angle the (slats|louvres) in {room} {direction}"
      - "point the slats {direction} in {room}"
      - "(slant|tip) the louvres {direction}"
      - "in {room} pivot the blinds {direction}"
      - "have the slats face {direction}"
  fire_drill:
    about: Run a practice evacuation
    args: {}
    say:
      - "(run|start|hold) a fire drill"
      - "(practise|rehearse) (an|the) evacuation"
      - "stage a mock (evacuation|emergency)"
      - "do a dry run of the escape plan"
      - "simulate a (fire|blaze)"
      - "have everyone practise getting out"
