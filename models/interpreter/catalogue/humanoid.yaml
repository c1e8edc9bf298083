values:
  person: {things: [visitor, little boy, teacher, tall man, audience, new guest, old lady, photographer, manager, tourist]}
  side: {choices: {left: [left, left side], right: [right, right side]}}
  style: {choices: {waltz: [waltz, ballroom], disco: [disco, funk], salsa: [salsa, latin], breakdance: [breakdance, hip hop]}}
  tempo: {choices: {slow: [slow, relaxed, gentle], fast: [fast, quick, lively]}}
  voice: {choices: {quietly: [quietly, softly, in a whisper], loudly: [loudly, at full volume, in a big voice]}}
  angle: {units: [degrees], range: [5, 180]}
  steps: {units: [steps, paces], range: [2, 12]}
  seconds: {units: [seconds, secs], range: [5, 90]}
  count: {units: [times], range: [2, 10]}
  message: {texts: [welcome to the museum, good morning everyone, the show starts soon, happy birthday, thanks for coming, mind the step, lunch is served, see you tomorrow]}
skills:
  sit:
    about: Sit down
    args: {}
    say:
      - "sit [down]"
      - "(take|have) a seat"
      - "get off your feet"
      - "rest your legs"
      - "be seated"
      - "take (a load|the weight) off"
  stand:
    about: Stand upright
    args: {}
    say:
      - "stand [up]"
      - "get (on|to) your feet"
      - "(rise|get up)"
      - "get out of (your seat|the chair)"
      - "get [yourself] upright"
      - "straighten your legs and rise"
  turn_left:
    about: Rotate the body to the left
    args: {"angle?": angle}
    say:
      - "(turn|rotate) [to the] left"
      - "(pivot|swivel|turn) {angle} [to the] left"
      - "(spin|rotate) (anticlockwise|counterclockwise) [by] {angle}"
      - "face (left|your left)"
      - "swing round to your left by {angle}"
      - "do a pivot of {angle} (anticlockwise|counterclockwise)"
  turn_right:
    about: Rotate the body to the right
    args: {"angle?": angle}
    say:
      - "(turn|rotate) [to the] right"
      - "(pivot|swivel|turn) {angle} [to the] right"
      - "(spin|rotate) clockwise [by] {angle}"
      - "face (right|your right)"
      - "swing round to your right by {angle}"
      - "do a pivot of {angle} clockwise"
  advance:
    about: Take steps forward
    args: {distance: steps, "pace?": tempo}
    say:
      - "advance [by] {distance}"
      - "take {distance} (forward|forwards)"
      - "(walk|march) ahead {distance} at a {pace} speed"
      - "shuffle {distance} to the front"
      - "do {distance} straight on"
      - "at a {pace} speed (stride|edge) forward {distance}"
  retreat:
    about: Take steps backward
    args: {distance: steps, "pace?": tempo}
    say:
      - "retreat [by] {distance}"
      - "take {distance} (back|backwards)"
      - "back (up|away|off) {distance} at a {pace} speed"
      - "shuffle {distance} to the rear"
      - "do {distance} in reverse"
      - "at a {pace} speed (walk|edge) backward {distance}"
  wave:
    about: Wave a hand in greeting
    args: {"audience?": person, "hand?": side, "repeats?": count}
    say:
      - "(wave|do a wave)"
      - "wave (at|to) {audience} {repeats}"
      - "greet {audience} with your {hand} hand"
      - "(waggle|flap) your {hand} hand {repeats}"
      - "use your {hand} arm to wave at {audience}"
      - "gesture (hello|goodbye) to {audience}"
  dance:
    about: Perform a dance
    args: {"style?": style, "tempo?": tempo, "length?": seconds, "partner?": person}
    say:
      - "(dance|boogie|bust a move)"
      - "do (a|some) {tempo} {style} for {length}"
      - "(dance|groove) with {partner} for {length}"
      - "show [us] your {style} moves"
      - "join {partner} in a {style} routine at a {tempo} tempo"
      - "strut your stuff to a {tempo} beat"
  speak:
    about: Say something aloud
    args: {words: message, "listener?": person, "volume?": voice}
    say:
      - "say {words}"
      - "tell {listener} {words}"
      - "(announce|say) {volume} {words}"
      - "repeat after me {words}"
      - "address {listener} {volume} with the words {words}"
      - "(recite|say) {words} to {listener}"
  introduce:
    about: Present one person to another
    args: {newcomer: person, host: person}
    say:
      - "introduce {newcomer} to {host}"
      - "present {newcomer} to {host}"
      - "let {host} meet {newcomer}"
      - "to {host} introduce {newcomer}"
      - "make {newcomer} known to {host}"
      - "acquaint {host} with {newcomer}"
  balance:
    about: Balance on one leg
    args: {leg: side, "time?": seconds}
    say:
      - "balance on your {leg} (leg|foot)"
      - "stand on [just] your {leg} (foot|leg) for {time}"
      - "do a flamingo on the {leg} leg"
      - "spend {time} on your {leg} foot"
      - "keep all your weight on the {leg} foot"
      - "for {time} (perch|teeter) on your {leg} leg"
