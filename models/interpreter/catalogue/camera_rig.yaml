values:
  subject: {things: [presenter, lead actor, drummer, doorway, red car, guest, vase, skyline, singer, candle]}
  angle: {units: [degrees], range: [2, 120]}
  factor: {units: [percent], range: [5, 90]}
  time: {units: [seconds], range: [2, 30]}
  rate: {units: [frames per second, fps], range: [24, 120]}
  pace: {choices: {slow: [slow, gentle, gradual], fast: [fast, quick, snappy]}}
  quality: {choices: {high: [high, best, full], low: [low, draft, preview]}}
  title: {texts: [kitchen scene, opening credits, the big chase, interview part two, rooftop at dawn, final goodbye, morning rehearsal, crowd reaction]}
skills:
  pan_left:
    about: Swing the camera to the left
    args: {"angle?": angle, "pace?": pace}
    say:
      - "pan [to the] left"
      - "(pan|swing|swivel) {angle} [to the] left"
      - "do a {pace} pan left"
      - "sweep the camera left by {angle} at a {pace} pace"
      - "aim {angle} further left"
      - "show more of the left side"
  pan_right:
    about: Swing the camera to the right
    args: {"angle?": angle, "pace?": pace}
    say:
      - "pan [to the] right"
      - "(pan|swing|swivel) {angle} [to the] right"
      - "do a {pace} pan right"
      - "sweep the camera right by {angle} at a {pace} pace"
      - "aim {angle} further right"
      - "show more of the right side"
  tilt_up:
    about: Angle the camera upwards
    args: {"angle?": angle}
    say:
      - "tilt (up|upwards)"
      - "(tip|angle) the camera up [by] {angle}"
      - "aim {angle} higher"
      - "pitch the lens {angle} toward the ceiling"
      - "show more (sky|headroom)"
      - "nose the camera up [a touch]"
  tilt_down:
    about: Angle the camera downwards
    args: {"angle?": angle}
    say:
      - "tilt (down|downwards)"
      - "(tip|angle) the camera down [by] {angle}"
      - "aim {angle} lower"
      - "pitch the lens {angle} toward the floor"
      - "show more (floor|ground)"
      - "dip the lens [a touch]"
  zoom_in:
    about: Make the framing tighter
    args: {"subject?": subject, "amount?": factor, "pace?": pace}
    say:
      - "zoom in"
      - "(punch|zoom) in on {subject}"
      - "tighten the (shot|frame) by {amount}"
      - "do a {pace} push in on {subject} by {amount}"
      - "make {subject} {amount} bigger in the frame"
      - "magnify the picture at a {pace} pace"
  zoom_out:
    about: Make the framing wider
    args: {"amount?": factor, "pace?": pace}
    say:
      - "zoom out"
      - "(widen|loosen) the (shot|frame) by {amount}"
      - "do a {pace} zoom out of {amount}"
      - "go {amount} wider"
      - "fit more of the scene in"
      - "pull out to a wide shot at a {pace} pace"
  rack_focus:
    about: Shift focus from one subject to another
    args: {from: subject, to: subject, "duration?": time}
    say:
      - "(rack|pull) focus from {from} to {to}"
      - "shift the focus (to|onto) {to} from {from}"
      - "let {from} blur and make {to} sharp"
      - "take {duration} to refocus from {from} to {to}"
      - "sharpen {to} as {from} goes soft"
      - "throw focus onto {to} and off {from} in {duration}"
  start_recording:
    about: Begin recording a take
    args: {"name?": title, "rate?": rate, "quality?": quality, "duration?": time}
    say:
      - "(start|begin) (recording|filming)"
      - "roll (camera|the camera) at {rate}"
      - "shoot {duration} in {quality} quality"
      - "film a take called {name}"
      - "capture {duration} of {quality} quality video at {rate} and name it {name}"
      - "get rolling"
  end_recording:
    about: Finish the current take
    args: {}
    say:
      - "(end|finish) the (recording|take)"
      - "cut [the take]"
      - "(quit|cease) filming"
      - "call it a wrap"
      - "wrap (up this take|this shot up)"
      - "don't record any more"
  rename_clip:
    about: Change the last clip's name
    args: {name: title}
    say:
      - "rename the (clip|last take) [to] {name}"
      - "call that last (one|clip) {name}"
      - "change the clip's title to {name}"
      - "use {name} as the name of the last take"
      - "(retitle|relabel) the footage {name}"
      - "file that shot under {name}"
  white_balance:
    about: Correct the colour balance
    args: {"reference?": subject}
    say:
      - "(set|redo) the white balance"
      - "white balance (on|off) {reference}"
      - "(fix|correct) the colour cast"
      - "use {reference} to neutralise the colours"
      - "get rid of that (orange|blue) tint"
      - "take your colour reference from {reference}"
