values:
  joint: {things: [knee, elbow, wrist, ankle, hip, shoulder, thumb, index finger, big toe]}
  muscle: {things: [hamstring, calf, quad, forearm, achilles, lower back, neck, glute, bicep, shin]}
  angle: {units: [degrees], range: [5, 120]}
  load: {units: [kilos, kilograms, pounds], range: [1, 40]}
  time: {units: [seconds, minutes], range: [2, 45]}
  count: {units: [], range: [2, 20]}
  drill: {choices: {squats: [squats, knee dips], bridges: [bridges, pelvic lifts], heel raises: [heel raises, tiptoe lifts],
    lunges: [lunges, split steps]}}
  tempo: {choices: {slow: [slow, steady, unhurried], brisk: [brisk, quick, snappy]}}
  side: {choices: {left: [left], right: [right]}}
  pack: {choices: {hot: [hot, warm, heated], cold: [cold, chilled, frozen]}}
skills:
  flex_joint:
    about: Bend a joint for the patient
    args: {joint: joint, "angle?": angle}
    say:
      - "flex {joint}"
      - "bend {joint}"
      - "flex {joint} by {angle}"
      - "bend {joint} {angle}"
      - "fold {joint} in"
      - "put {angle} of bend into {joint}"
      - "curl {joint} up for her"
      - "make {joint} less straight"
      - "crook {joint} another {angle}"
      - "~{joint} is too straight, close it up {angle}"
      - "~i want {joint} bent"
      - "~{joint} needs taking into flexion"
  extend_joint:
    about: Straighten a joint for the patient
    args: {joint: joint, "angle?": angle}
    say:
      - "extend {joint}"
      - "straighten {joint}"
      - "extend {joint} by {angle}"
      - "straighten {joint} {angle}"
      - "unfold {joint}"
      - "take {angle} of bend out of {joint}"
      - "open {joint} out another {angle}"
      - "get {joint} ruler straight"
      - "uncurl {joint} for him"
      - "~{joint} is too bent, ease it out {angle}"
      - "~i want {joint} less flexed"
      - "~{joint} needs taking into extension"
  add_resistance:
    about: Increase the resistance by an amount
    args: {amount: load}
    say:
      - "add {amount} of resistance"
      - "increase the resistance by {amount}"
      - "add {amount}"
      - "raise the load by {amount}"
      - "stick another {amount} on"
      - "make it {amount} heavier"
      - "bump me up by {amount}"
      - "push back {amount} harder"
      - "pile on an extra {amount}"
      - "~this is too light, go up {amount}"
      - "~i'll take {amount} more"
      - "~{amount} extra for this set, please"
  reduce_resistance:
    about: Decrease the resistance by an amount
    args: {amount: load}
    say:
      - "reduce the resistance by {amount}"
      - "remove {amount} of resistance"
      - "lower the load by {amount}"
      - "take off {amount}"
      - "knock {amount} off"
      - "make it {amount} less heavy"
      - "back off by {amount}"
      - "shed {amount} before she strains something"
      - "go {amount} easier on me"
      - "~that's too heavy, lose {amount}"
      - "~i'd like {amount} less"
      - "~{amount} has to come off the stack"
  set_resistance:
    about: Set the resistance to an exact load
    args: {load: load}
    say:
      - "set the resistance to {load}"
      - "set the load at {load}"
      - "make the resistance {load}"
      - "change the resistance to {load}"
      - "dial in {load}"
      - "put the pin at {load}"
      - "take it down to {load}"
      - "work me up to exactly {load}"
      - "have him pushing {load} in total"
      - "~{load} on the stack from here on"
      - "~i want it at {load} even"
      - "~let's go with a load of {load}"
  lead_exercise:
    about: Guide the patient through an exercise
    args: {exercise: drill, "reps?": count, "tempo?": tempo, "side?": side, "rest?": time}
    say:
      - "lead {exercise}"
      - "guide me through {reps} {exercise}"
      - "lead {tempo} {exercise} on the {side} side"
      - "do {reps} {exercise} with {rest} of rest"
      - "put her through some {exercise}"
      - "count me through {reps} {tempo} {exercise}, {side} leg"
      - "coach {exercise} and take your time{tempo=slow}"
      - "favour the {side} side and run {exercise} with {rest} breaks"
      - "get him doing {exercise}"
      - "~time for my {exercise}"
      - "~let's rattle through {reps} {exercise} at speed{tempo=brisk}"
      - "~{side} leg, {tempo} pace, take me through {exercise}"
  apply_pack:
    about: Hold a hot or cold pack on a muscle
    args: {area: muscle, kind: pack}
    say:
      - "apply a {kind} pack to {area}"
      - "put a {kind} pack on {area}"
      - "hold a {kind} compress on {area}"
      - "treat {area} with a {kind} pack"
      - "ice {area}{kind=cold}"
      - "get some heat into {area}{kind=hot}"
      - "press something {kind} against {area}"
      - "cool {area} to calm the swelling{kind=cold}"
      - "wrap {area} in a {kind} pad"
      - "~{area} is cold and stiff, warm it up{kind=hot}"
      - "~{area} feels hot, chill it{kind=cold}"
      - "~i'd like something {kind} on {area}"
  tape_up:
    about: Support a joint with tape
    args: {joint: joint}
    say:
      - "tape {joint}"
      - "tape up {joint}"
      - "put tape on {joint}"
      - "support {joint} with tape"
      - "strap {joint} before the match"
      - "bind {joint} up"
      - "run some kinesio strips over {joint}"
      - "get {joint} strapped"
      - "wind zinc oxide round {joint}"
      - "~{joint} needs strapping"
      - "~i'd like a tape job on {joint}"
      - "~{joint} is wobbly, so stick some strips on it"
  analyse_gait:
    about: Watch and assess how the patient walks
    args: {}
    say:
      - "analyse my gait"
      - "assess her walking"
      - "do a gait analysis"
      - "watch the patient walk"
      - "see whether i'm limping"
      - "have a look at his stride"
      - "tell me if my steps are even"
      - "size up the way she moves down the corridor"
      - "check for overpronation as i stroll past"
      - "~i'd like your verdict on my walk"
      - "~his footfall needs assessing"
      - "~i'll pace up and down and you score it"
  test_grip:
    about: Measure hand grip strength
    args: {}
    say:
      - "test my grip"
      - "measure grip strength"
      - "do a grip test"
      - "check her grip strength"
      - "see how hard i can squeeze"
      - "get a dynamometer reading"
      - "find out how strong his hand is"
      - "put a number on my clench"
      - "gauge the power in her fist"
      - "~time for the squeeze test"
      - "~i want to know what my grip scores today"
      - "~his hand strength needs measuring"
remarks:
  - "i iced my calf last night"
  - "don't bend that knee"
  - "no need to add any weight"
  - "the coach will tape his ankle"
  - "squats are good for the hips"
  - "her grip has improved a lot"
  - "you straightened that very gently"
  - "they say heat helps old injuries"
  - "i managed twenty kilos in march"
  - "if i'd done my lunges i'd be fit by now"
  - "everyone's gait is a little uneven"
  - "my sister leads an exercise class"
  - "this resistance feels just right"
  - "don't take any load off"
lacks:
  - "peel the tape off my knee"
  - "massage my hamstring"
  - "extend my appointment"
  - "x-ray the wrist"
  - "adjust my crutches"
  - "inject the shoulder"
  - "test my hearing"
  - "write me a sick note"
  - "pack my gym bag"
  - "needle the calf"
