values:
  zone: {things: [car park, loading bay, lobby, east wing, server room, warehouse, perimeter, rooftop, courtyard, vault]}
  door: {things: [front door, side gate, fire exit, main entrance, back door, turnstile, cellar hatch, staff entrance, garage door]}
  person: {things: [contractor, courier, night cleaner, visitor, new intern, electrician, delivery driver, temp, caretaker]}
  manner: {choices: {quietly: [quietly, discreetly, stealthily], visibly: [visibly, conspicuously, in plain sight]}}
  quality: {choices: {high: [high, full, top], low: [low, reduced, basic]}}
  minutes: {units: [minutes, mins], range: [5, 90]}
  hours: {units: [hours], range: [2, 48]}
  laps: {units: [laps, rounds, circuits], range: [2, 10]}
  message: {texts: [this is private property, leave the area now, you are being filmed, the building is shut, show your badge, step away from the fence, guards are on their way, no parking here]}
skills:
  patrol:
    about: Make rounds of an area
    args: {area: zone, "laps?": laps, "duration?": minutes, "manner?": manner}
    say:
      - "patrol {area}"
      - "do {laps} of {area} {manner}"
      - "walk the beat (in|around) {area} for {duration}"
      - "spend {duration} (patrolling|circling) {area} {manner}"
      - "make your rounds (in|of) {area}"
      - "(circle|prowl) {area} for {laps} within {duration}"
  lock:
    about: Lock a door
    args: {door: door}
    say:
      - "lock [up] {door}"
      - "(bolt|deadbolt|padlock) {door}"
      - "make {door} secure"
      - "(engage|throw) the (bolt|latch) on {door}"
      - "make sure nobody gets through {door}"
      - "get {door} locked"
  unlock:
    about: Unlock a door
    args: {door: door, "period?": minutes}
    say:
      - "unlock {door}"
      - "(unbolt|unlatch) {door} for {period}"
      - "(release|disengage) the (lock|bolt) on {door}"
      - "take the padlock off {door}"
      - "for [the next] {period} leave {door} unlocked"
      - "draw back the bolt on {door}"
  arm:
    about: Set the alarm for a zone
    args: {zone: zone, "delay?": minutes}
    say:
      - "arm {zone}"
      - "set the [burglar] alarm (in|for) {zone}"
      - "(arm|alarm) {zone} (in|after) {delay}"
      - "make the (sensors|tripwires) in {zone} live"
      - "in {delay} set {zone} to away mode"
      - "get {zone} (armed|alarmed)"
  disarm:
    about: Unset the alarm for a zone
    args: {zone: zone}
    say:
      - "disarm {zone}"
      - "unset the [burglar] alarm (in|for) {zone}"
      - "stand down the (sensors|alarm) in {zone}"
      - "bypass the (tripwires|detectors) in {zone}"
      - "set {zone} to home mode"
      - "get {zone} disarmed"
  grant_access:
    about: Allow a person into a zone
    args: {whom: person, where: zone, "span?": hours}
    say:
      - "grant {whom} access to {where}"
      - "(allow|let) {whom} into {where} for {span}"
      - "(clear|authorise|approve) {whom} for {where}"
      - "make {where} accessible to {whom}"
      - "issue a pass to {where} for {whom} lasting {span}"
      - "add {whom} to the guest list for {where}"
  revoke_access:
    about: Ban a person from a zone
    args: {whom: person, where: zone}
    say:
      - "revoke access to {where} for {whom}"
      - "(ban|bar|block) {whom} from {where}"
      - "keep {whom} out of {where}"
      - "make {where} off limits to {whom}"
      - "void the pass to {where} held by {whom}"
      - "strike {whom} off the guest list for {where}"
  start_recording:
    about: Begin recording video
    args: {"quality?": quality}
    say:
      - "(start|begin) (recording|filming)"
      - "get this on (tape|video)"
      - "(record|film) [this] in {quality} (quality|resolution)"
      - "roll (camera|tape)"
      - "capture some {quality} resolution footage"
      - "shoot [some] video"
  end_recording:
    about: Finish recording video
    args: {}
    say:
      - "(end|finish) the (recording|video)"
      - "(quit|cease) (filming|recording|taping)"
      - "wrap up the (footage|clip)"
      - "cut the (tape|video)"
      - "be done with the filming"
      - "save the clip and film no more"
  divert:
    about: Redirect people between two entrances
    args: {blocked: door, alternative: door}
    say:
      - "(divert|redirect) (people|visitors) from {blocked} to {alternative}"
      - "(reroute|steer) the crowd to {alternative} [away] from {blocked}"
      - "have everyone use {alternative} instead of {blocked}"
      - "wave people away from {blocked} and towards {alternative}"
      - "set up a detour via {alternative} to avoid {blocked}"
      - "shift the queue at {blocked} over to {alternative}"
  warn:
    about: Speak a warning over the loudspeaker
    args: {warning: message, "target?": person}
    say:
      - "warn (them|everyone) {warning}"
      - "(warn|caution) {target} {warning}"
      - "(shout|yell|bark) {warning} at {target}"
      - "(broadcast|blare out) {warning}"
      - "use the (loudspeaker|megaphone) to say {warning}"
      - "make it clear to {target} {warning}"
