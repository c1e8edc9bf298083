values:
  feature: {things: [crater rim, basalt outcrop, dune, dry riverbed, clay layer, ice patch, dark boulder, mesa, landing site, lava ridge]}
  station: {things: [orbiter, lander, base camp, relay satellite, ground station, habitat, second rover, control room]}
  device: {things: [heater, left battery, spectrometer, radio, reserve cell, drill motor, solar array, main computer, robotic arm]}
  depth: {units: [centimetres, millimetres, inches], range: [1, 60]}
  power: {units: [watts], range: [5, 300]}
  duration: {units: [minutes, hours], range: [2, 48]}
  count: {units: [], range: [2, 9]}
  priority: {choices: {urgent: [urgent, high, top], routine: [routine, low, normal]}}
  detail: {choices: {coarse: [coarse, rough, low], fine: [fine, high, maximum]}}
  message: {texts: [all systems are healthy, a dust storm is coming, the left wheel is stuck, we have signs of water, battery is running low, the survey is complete, we need a new route, contact resumes at dawn]}
skills:
  drill_core:
    about: Drill core samples from the ground
    args: {site: feature, "depth?": depth, "cores?": count}
    say:
      - "(drill|bore) into {site}"
      - "drill {cores} cores (from|out of) {site}"
      - "bore {depth} (down|deep) into {site}"
      - "sample {site} to a depth of {depth}"
      - "make {cores} boreholes {depth} deep in {site}"
      - "extract a [rock] core from {site}"
  raise_mast:
    about: Extend the camera mast
    args: {"by?": depth}
    say:
      - "(raise|extend) (the|your) mast"
      - "(raise|elevate) the [camera] mast [by] {by}"
      - "get the camera {by} higher"
      - "stretch your neck [up]"
      - "telescope the pole (up|out) {by}"
      - "make yourself taller"
  lower_mast:
    about: Retract the camera mast
    args: {"by?": depth}
    say:
      - "(lower|retract) (the|your) mast"
      - "(lower|shorten) the [camera] mast [by] {by}"
      - "get the camera {by} lower"
      - "pull your neck in"
      - "telescope the pole (down|in) {by}"
      - "make yourself shorter"
  hibernate:
    about: Enter low power sleep
    args: {"duration?": duration}
    say:
      - "hibernate [now]"
      - "(sleep|hibernate) for {duration}"
      - "(take|have) a nap"
      - "spend {duration} (asleep|in standby)"
      - "(enter|drop into) (sleep|low power) mode"
      - "(doze|stay dormant) for the next {duration}"
  wake:
    about: Leave low power sleep
    args: {}
    say:
      - "wake [yourself] up"
      - "come out of (hibernation|standby)"
      - "rise and shine"
      - "(exit|leave) (sleep|low power) mode"
      - "(end|finish) your nap"
      - "rouse yourself"
  transmit:
    about: Radio a message to a station
    args: {recipient: station, text: message, "priority?": priority}
    say:
      - "(tell|inform) {recipient} [that] {text}"
      - "transmit {text} to {recipient}"
      - "radio {recipient} with {priority} priority saying {text}"
      - "let {recipient} know [that] {text}"
      - "beam the message {text} to {recipient} at {priority} priority"
      - "report to {recipient} that {text}"
  divert_power:
    about: Reroute power between two devices
    args: {source: device, target: device, "amount?": power}
    say:
      - "(divert|reroute) power from {source} to {target}"
      - "(divert|redirect) {amount} to {target} from {source}"
      - "feed {target} (from|off) {source}"
      - "let {target} draw {amount} from {source}"
      - "siphon {amount} out of {source} into {target}"
      - "have {source} supply {target} [with energy]"
  warm:
    about: Heat a device
    args: {part: device, "time?": duration}
    say:
      - "(warm|heat) [up] {part}"
      - "(thaw|defrost) {part} for {time}"
      - "take the chill off {part}"
      - "spend {time} heating {part}"
      - "get {part} (warmer|hotter)"
      - "raise the temperature of {part}"
  cool:
    about: Cool a device
    args: {part: device, "time?": duration}
    say:
      - "cool [down] {part}"
      - "chill {part} for {time}"
      - "(vent|shed) [some] heat from {part}"
      - "spend {time} cooling {part}"
      - "get {part} (colder|cooler)"
      - "(lower|reduce) the temperature of {part}"
  map_terrain:
    about: Build a map of an area
    args: {region: feature, "resolution?": detail}
    say:
      - "(map|chart) {region}"
      - "map [out] {region} (in|at) {resolution} (detail|resolution)"
      - "(build|make) a {resolution} resolution model of {region}"
      - "plot the (contours|topography) of {region}"
      - "draw up a [terrain] chart of {region}"
      - "model {region} in three dimensions"
  dust_panels:
    about: Clear dust from the solar panels
    args: {}
    say:
      - "dust [off] (the|your) [solar] panels"
      - "shake the (sand|dust) off"
      - "(brush|wipe) (the|your) solar cells [clean]"
      - "clean (the|your) panels"
      - "get the grime off your array"
      - "sweep the sand from your wings"
