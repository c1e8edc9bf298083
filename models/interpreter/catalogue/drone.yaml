values:
  site: {things: [landing pad, water tower, north field, red roof, antenna, bridge, barn, second pylon, lighthouse, old quarry]}
  height: {units: [metres, meters, feet], range: [1, 80]}
  angle: {units: [degrees], range: [5, 180]}
  count: {units: [], range: [2, 9]}
  time: {units: [seconds, minutes], range: [5, 90]}
  pace: {choices: {slow: [slow, gentle, leisurely], fast: [fast, quick, rapid]}}
  sense: {choices: {clockwise: [clockwise], counterclockwise: [counterclockwise, anticlockwise]}}
  message: {texts: [clear the area, help is on the way, we leave at noon, stay where you are, the road is flooded, this is private land, head for high ground, the race starts soon]}
skills:
  climb:
    about: Go higher by a distance
    args: {by: height, "pace?": pace}
    say:
      - "(climb|ascend|rise|go up) [by] {by}"
      - "gain {by} [of altitude] at a {pace} pace"
      - "get {by} higher"
      - "make a {pace} ascent of {by}"
      - "add {by} to your (height|altitude)"
      - "fly {by} (further up|upwards)"
  descend:
    about: Go lower by a distance
    args: {by: height, "pace?": pace}
    say:
      - "(descend|sink|come down) [by] {by}"
      - "(lose|shed) {by} [of altitude] at a {pace} pace"
      - "get {by} lower"
      - "make a {pace} descent of {by}"
      - "take {by} off your (height|altitude)"
      - "fly {by} (closer to the ground|downwards)"
  take_off:
    about: Leave the ground
    args: {}
    say:
      - "(take|lift) off"
      - "get (airborne|in the air)"
      - "leave the ground"
      - "launch [yourself]"
      - "take to the (sky|air)"
      - "(start|begin) (flying|the flight)"
  land:
    about: Come down onto the ground
    args: {"pace?": pace}
    say:
      - "land [right here]"
      - "touch down at a {pace} pace"
      - "make a {pace} (landing|touchdown)"
      - "(end|finish) the flight"
      - "get back on the ground"
      - "settle onto the ground"
  yaw_left:
    about: Rotate to the left
    args: {angle: angle}
    say:
      - "(yaw|turn|rotate) left [by] {angle}"
      - "swing your nose {angle} to the left"
      - "(pivot|spin) {angle} [to the] left"
      - "come {angle} to port"
      - "shift your heading left by {angle}"
      - "face {angle} further left"
  yaw_right:
    about: Rotate to the right
    args: {angle: angle}
    say:
      - "(yaw|turn|rotate) right [by] {angle}"
      - "swing your nose {angle} to the right"
      - "(pivot|spin) {angle} [to the] right"
      - "come {angle} to starboard"
      - "shift your heading right by {angle}"
      - "face {angle} further right"
  orbit:
    about: Fly circles around something
    args: {centre: site, "radius?": height, "laps?": count, "direction?": sense}
    say:
      - "(orbit|circle) {centre}"
      - "(do|fly) {laps} (laps|loops) (of|around) {centre}"
      - "loop {direction} around {centre} at a radius of {radius}"
      - "keep {radius} away and circle {centre} {laps} times"
      - "make {laps} {direction} circuits of {centre} from {radius} out"
      - "wheel around {centre} {direction}"
  map_strip:
    about: Map the ground between two places
    args: {start: site, end: site, "altitude?": height}
    say:
      - "(map|chart) [the ground] from {start} to {end}"
      - "chart the strip up to {end} (starting|beginning) at {start}"
      - "make a map from {start} as far as {end} at {altitude}"
      - "map everything at a height of {altitude} to {end} from {start}"
      - "build a terrain model that ends at {end} and starts at {start}"
      - "plot the terrain from {start} through to {end}"
  hover:
    about: Stay in place in the air
    args: {"duration?": time}
    say:
      - "hover [in place]"
      - "hang in the air for {duration}"
      - "(hold|keep) your position for {duration}"
      - "float (right there|where you are)"
      - "spend {duration} hovering"
      - "stay put in midair"
  broadcast:
    about: Say something over the loudspeaker
    args: {words: message, "repeats?": count}
    say:
      - "(broadcast|announce) {words}"
      - "say {words} over the (loudspeaker|speaker)"
      - "tell everyone below {words}"
      - "call out {words} {repeats} times"
      - "make {repeats} announcements saying {words}"
      - "use the megaphone to say {words}"
  set_ceiling:
    about: Limit the highest allowed altitude
    args: {limit: height}
    say:
      - "set (the|your) ceiling (to|at) {limit}"
      - "(never|don't) fly above {limit}"
      - "(cap|limit) your altitude (at|to) {limit}"
      - "stay (below|under) {limit}"
      - "make {limit} your maximum height"
      - "treat {limit} as the highest you may fly"
