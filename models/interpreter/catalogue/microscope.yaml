values:
  slide: {things: [blood smear, slide 12, onion skin, liver section, pollen sample, slide c4, biopsy, pond water sample, control slide,
    yeast culture]}
  gap: {units: [microns, micrometres, millimetres], range: [2, 90]}
  power: {units: [], range: [4, 100]}
  exposure: {units: [milliseconds], range: [5, 500]}
  way: {choices: {left: [left, west], right: [right, east], forward: [forward, away from me], back: [back, towards me]}}
  mode: {choices: {brightfield: [brightfield, plain white light], darkfield: [darkfield, dark ground], phase contrast: [phase contrast, phase],
    fluorescence: [fluorescence, epi, uv]}}
  format: {choices: {tiff: [tiff, tif], jpeg: [jpeg, jpg], png: [png]}}
  tone: {choices: {colour: [colour, rgb], monochrome: [monochrome, greyscale, black and white]}}
  title: {texts: [day three, mitosis one, treated batch, figure two, before staining, odd nucleus, edge of wound, thesis cover]}
skills:
  load_slide:
    about: Put a slide on the stage
    args: {specimen: slide}
    say:
      - "load {specimen}"
      - "put {specimen} on the stage"
      - "mount {specimen}"
      - "load {specimen} onto the stage"
      - "clip {specimen} in"
      - "get {specimen} under the lens"
      - "pop {specimen} in the holder"
      - "feed in {specimen} from the rack"
      - "queue up {specimen} for viewing"
      - "~let's have {specimen} on next"
      - "~{specimen} needs to go under the scope"
      - "~the stage is empty, so stick {specimen} on"
  unload_slide:
    about: Take the current slide off the stage
    args: {}
    say:
      - "unload the slide"
      - "take the slide off the stage"
      - "remove the slide"
      - "eject the slide"
      - "clear the stage"
      - "put this one back in the rack"
      - "unclip the specimen"
      - "get that sample out from under the lens"
      - "leave the holder empty"
      - "~i'm done with this one, take it away"
      - "~time for the glass to come off"
      - "~the wrong one's loaded, pull it out"
  zoom_in:
    about: Go one step up in magnification
    args: {}
    say:
      - "zoom in"
      - "increase the magnification"
      - "magnify more"
      - "go up one magnification step"
      - "blow it up a bit"
      - "get in closer on that cell"
      - "swing round to the next stronger lens"
      - "make everything look bigger"
      - "punch in"
      - "~it's too small, enlarge it"
      - "~i want a tighter view"
      - "~we're too far out, give me more power"
  zoom_out:
    about: Go one step down in magnification
    args: {}
    say:
      - "zoom out"
      - "decrease the magnification"
      - "magnify less"
      - "go down one magnification step"
      - "pull back for an overview"
      - "show me more of the tissue at once"
      - "drop to the next weaker lens"
      - "shrink the view"
      - "widen the field"
      - "~it's too big, back out a step"
      - "~i want the bigger picture"
      - "~we're zoomed in too far, ease off"
  set_objective:
    about: Choose an exact magnification
    args: {power: power}
    say:
      - "set the objective to {power} times"
      - "set the magnification to {power}"
      - "use the {power} times objective"
      - "switch to {power} times magnification"
      - "swing in the {power} x"
      - "zoom to exactly {power} times"
      - "put the turret on {power}"
      - "show it {power} times life size"
      - "click round to the {power} lens"
      - "~i want this at {power} x"
      - "~{power} power from here on"
      - "~let's view it through the {power}"
  move_stage:
    about: Slide the stage in a direction
    args: {direction: way, "distance?": gap}
    say:
      - "move the stage {direction}"
      - "move the stage {distance} {direction}"
      - "slide {direction} by {distance}"
      - "shift the stage {direction}"
      - "nudge it {direction}"
      - "pan {distance} {direction}"
      - "scoot the sample {direction} a touch"
      - "track {direction} for {distance}"
      - "draw the slide nearer to me{direction=back}"
      - "~we overshot to the right, go {distance} the other way{direction=left}"
      - "~{direction} a bit with the stage"
      - "~i need the field {distance} further {direction}"
  autofocus:
    about: Bring the image into focus
    args: {}
    say:
      - "autofocus"
      - "focus the image"
      - "run the autofocus"
      - "bring it into focus"
      - "sharpen that up"
      - "get rid of the blur"
      - "find the focal plane"
      - "make the edges crisp"
      - "tweak the fine knob until it's clear"
      - "~it's all fuzzy, fix that"
      - "~this needs refocusing"
      - "~i want it pin sharp"
  set_illumination:
    about: Choose the illumination mode
    args: {mode: mode}
    say:
      - "set the illumination to {mode}"
      - "use {mode}"
      - "switch to {mode} illumination"
      - "change the lighting to {mode}"
      - "flip over to {mode}"
      - "light it with {mode}"
      - "excite the dye so it glows{mode=fluorescence}"
      - "go back to ordinary transmitted light{mode=brightfield}"
      - "show them lit against a black background{mode=darkfield}"
      - "~let's see it in {mode}"
      - "~{mode} from now on"
      - "~i'd like the condenser on {mode}"
  capture_image:
    about: Save a picture of the view
    args: {"name?": title, "format?": format, "tone?": tone, "exposure?": exposure}
    say:
      - "capture an image"
      - "capture an image called {name}"
      - "save a {tone} picture as {format}"
      - "take a picture with an exposure of {exposure}"
      - "snap that"
      - "grab a {format} in {tone} at {exposure} and name it {name}"
      - "keep a shot of this with no colour{tone=monochrome}"
      - "expose for {exposure} and write out a {format}"
      - "photograph the field"
      - "~i want a micrograph of this"
      - "~one {tone} still please, titled {name}"
      - "~this view needs saving as a {format}"
  count_cells:
    about: Count the cells on a slide
    args: {specimen: slide}
    say:
      - "count the cells on {specimen}"
      - "do a cell count on {specimen}"
      - "count cells in {specimen}"
      - "get a cell count for {specimen}"
      - "tally up the nuclei in {specimen}"
      - "tell me how many cells {specimen} has"
      - "do a head count on {specimen}"
      - "go over {specimen} and total the cells"
      - "work out the population of {specimen}"
      - "~{specimen} needs its cells totting up"
      - "~i want cell numbers for {specimen}"
      - "~how many cells are on {specimen}"
remarks:
  - "i loaded that slide yesterday"
  - "don't zoom in any further"
  - "no need to save this one"
  - "the focus is perfect"
  - "mira will count those by hand"
  - "fluorescence fades if you look too long"
  - "that's a gorgeous image"
  - "they say the new scope unloads itself"
  - "we used darkfield in my old lab"
  - "if the stage drifted we'd lose the cell"
  - "tiff files are enormous"
  - "the students always crash the objective"
  - "don't move the stage"
  - "he zoomed out and there it was"
lacks:
  - "stain the blood smear"
  - "clean the objective"
  - "delete the last image"
  - "measure that nucleus"
  - "email the picture to mira"
  - "heat the stage"
  - "cut a thinner liver section"
  - "record a video"
  - "replace the bulb"
  - "load the dishwasher"
