values:
  object: {things: [moon, orion nebula, comet, andromeda galaxy, pole star, ring nebula, globular cluster, asteroid, double star, supernova]}
  time: {units: [seconds, minutes], range: [2, 90]}
  count: {units: [], range: [2, 40]}
  arc: {units: [arcminutes, arcseconds, degrees], range: [2, 50]}
  steps: {units: [steps, microns], range: [5, 300]}
  filter:
    choices:
      red: [red]
      green: [green]
      blue: [blue]
      clear: [clear, luminance]
      hydrogen alpha: [hydrogen alpha, h alpha]
      oxygen: [oxygen, o three]
      infrared: [infrared, ir]
      ultraviolet: [ultraviolet, uv]
  gain: {choices: {low: [low, minimum], medium: [medium, moderate, middling], high: [high, maximum]}}
  compass: {choices: {north: [north, northwards], south: [south, southwards], east: [east, eastwards], west: [west, westwards]}}
  note: {texts: [thin cloud at midnight, seeing is excellent, satellite crossed the field,
    dew on the mirror, wind picking up, visitors in the dome, possible new variable, run finished early]}
skills:
  slew:
    about: Point the telescope at an object in the sky
    args: {target: object}
    say:
      - "slew to {target}"
      - "point at {target}"
      - "aim the telescope at {target}"
      - "go to {target}"
      - "swing round to {target}"
      - "get {target} in the eyepiece"
      - "~let's have a look at {target}"
      - "line up on {target} before it sets"
      - "~{target} is next, head over there"
      - "put the crosshairs on {target}"
      - "~i'd like {target} in the middle of the field"
      - "train the tube on {target}"
  nudge:
    about: Shift the aim a little in one direction
    args: {direction: compass, offset: arc}
    say:
      - "nudge {direction} by {offset}"
      - "move {offset} {direction}"
      - "shift the aim {offset} {direction}"
      - "offset the telescope {direction} by {offset}"
      - "jog the mount {direction}, about {offset}"
      - "~we're too far south, go {offset} the other way{direction=north}"
      - "add {offset} of declination{direction=north}"
      - "bump the field {offset} {direction} to dodge that star"
      - "~{offset} {direction} please"
      - "creep {offset} towards where the sun sets{direction=west}"
      - "~the framing needs to go {direction} by {offset}"
      - "dither {direction} {offset}"
  expose:
    about: Take pictures of an object
    args: {subject: object, "length?": time, "frames?": count, "filter?": filter, "gain?": gain}
    say:
      - "take a picture of {subject}"
      - "expose on {subject} for {length}"
      - "take {frames} frames of {subject} with the {filter} filter"
      - "photograph {subject} at {gain} gain"
      - "grab a shot of {subject}"
      - "shoot {subject} in {filter}, {frames} subs of {length} at {gain} gain"
      - "~i'd like {frames} images of {subject}"
      - "collect {length} of {filter} light from {subject}"
      - "~{subject} needs imaging tonight"
      - "capture {subject} with the sensor at its most sensitive{gain=high}"
      - "~{length} on {subject} with the camera please"
      - "get {subject} on camera before the cloud comes"
  open_dome:
    about: Open the dome to the sky
    args: {}
    say:
      - "open the dome"
      - "open the shutter of the dome"
      - "open the roof"
      - "slide the dome open"
      - "roll back the roof"
      - "let the starlight in"
      - "~the slit's still shut, open up"
      - "get some sky above us"
      - "~time for the lid to come off"
      - "part the shutters, it's dark enough"
      - "~i want the roof out of the way"
      - "unbutton the observatory for the night"
  close_dome:
    about: Close the dome
    args: {}
    say:
      - "close the dome"
      - "shut the dome"
      - "close the roof"
      - "slide the dome shut"
      - "button up, there's rain coming"
      - "get the roof back over us"
      - "~the slit's still open, seal it"
      - "batten down the observatory"
      - "~time for the lid to go back on"
      - "draw the shutters together"
      - "~it's nearly dawn, roof on please"
      - "shut the weather out"
  focus_in:
    about: Move the focuser inwards
    args: {amount: steps}
    say:
      - "focus in by {amount}"
      - "move the focuser in {amount}"
      - "bring the focus inwards {amount}"
      - "shift the focus {amount} in"
      - "rack in {amount}"
      - "~the focuser's too far out, come back {amount}"
      - "shorten the drawtube by {amount}"
      - "wind the camera {amount} towards the tube"
      - "~{amount} inward on the focus please"
      - "go {amount} intrafocal"
      - "~the drawtube needs retracting by {amount}"
      - "tuck the focuser {amount} deeper"
  focus_out:
    about: Move the focuser outwards
    args: {amount: steps}
    say:
      - "focus out by {amount}"
      - "move the focuser out {amount}"
      - "take the focus outwards {amount}"
      - "shift the focus {amount} out"
      - "rack out {amount}"
      - "~the focuser's too far in, back it off {amount}"
      - "lengthen the drawtube by {amount}"
      - "wind the camera {amount} away from the tube"
      - "~{amount} outward on the focus please"
      - "go {amount} extrafocal"
      - "~the drawtube needs extending by {amount}"
      - "let the focuser stick out {amount} more"
  track:
    about: Follow an object as it moves across the sky
    args: {object: object, "duration?": time}
    say:
      - "track {object}"
      - "follow {object} for {duration}"
      - "keep tracking {object}"
      - "track {object} for {duration}"
      - "stay with {object} as it moves"
      - "guide on {object} for the next {duration}"
      - "~{object} keeps drifting, lock on and follow it"
      - "keep pace with {object} across the sky"
      - "~i want {object} held in view for {duration}"
      - "spend {duration} chasing {object}"
      - "~{object} mustn't slip out of the field, stick with it"
      - "shadow {object} wherever it goes"
  select_filter:
    about: Turn the filter wheel to a filter
    args: {filter: filter}
    say:
      - "select the {filter} filter"
      - "switch to the {filter} filter"
      - "turn the filter wheel to {filter}"
      - "use the {filter} filter"
      - "drop {filter} into the light path"
      - "spin the wheel round to {filter}"
      - "~{filter} from here on"
      - "swap this glass for the {filter} one"
      - "~i'd like {filter} in front of the sensor"
      - "pick the slot that lets all the light through{filter=clear}"
      - "~time to change over to {filter}"
      - "pop the {filter} one in"
  log_note:
    about: Write a note in the observing log
    args: {text: note}
    say:
      - "log {text}"
      - "write {text} in the log"
      - "add a note saying {text}"
      - "record the note {text}"
      - "jot down {text}"
      - "put {text} in tonight's book"
      - "~one for the log, {text}"
      - "leave the day crew a line reading {text}"
      - "~i want {text} on the record"
      - "enter {text} against this time"
      - "~the night report needs to say {text}"
      - "scribble {text} so we don't forget"
remarks:
  - "we photographed the comet last april"
  - "don't open the dome yet"
  - "no need to change the filter"
  - "the focus looks razor sharp"
  - "the students will track the asteroid tomorrow"
  - "long exposures bring out the faint arms"
  - "that was a lovely quiet slew"
  - "i read that the supernova is already fading"
  - "if the moon were down we'd see far more"
  - "someone wrote a poem in the log once"
  - "the other observatory closed its dome an hour ago"
  - "do not nudge the mount"
  - "the orion nebula is my favourite"
  - "hydrogen alpha cuts through city light"
lacks:
  - "clean the primary mirror"
  - "delete the last picture"
  - "read me last night's log"
  - "cool the camera down"
  - "tell me how far away the comet is"
  - "switch off the dome lights"
  - "track my parcel"
  - "email the frames to the professor"
  - "check the weather forecast"
  - "order a new blue filter"
