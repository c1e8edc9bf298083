values:
  part: {things: [bracket, base plate, steel tube, flange, left rail, gusset, hinge, cross beam, end cap, frame]}
  seam: {things: [top seam, corner joint, root pass, long bead, inner fillet, lap joint, last weld, outer seam]}
  current: {units: [amps, amperes], range: [5, 200]}
  length: {units: [millimetres, millimeters, mm], range: [2, 90]}
  count: {units: [], range: [2, 12]}
  turns: {units: [], range: [2, 6]}
  time: {units: [seconds], range: [2, 40]}
  heat: {units: [degrees, degrees celsius], range: [60, 300]}
  pattern: {choices: {straight: [straight, stringer, linear], weave: [weave, zigzag, wavy]}}
  finish: {choices: {smooth: [smooth, fine, mirror], rough: [rough, coarse, basic]}}
skills:
  weld:
    about: Weld one part onto another
    args: {part: part, base: part, "current?": current, "pattern?": pattern}
    say:
      - "(weld|fuse) {part} (to|onto) {base}"
      - "join {part} to {base} at {current}"
      - "fit {base} with {part} using a {pattern} bead"
      - "use a {pattern} pass at {current} to attach {part} to {base}"
      - "use {base} as the base and fuse {part} on"
      - "run a bead fixing {part} to {base}"
  cut_off:
    about: Cut one part away from another
    args: {part: part, base: part}
    say:
      - "(cut|slice) {part} (off|away from) {base}"
      - "(sever|separate) {part} from {base}"
      - "torch through where {base} holds {part}"
      - "rid {base} of {part} with the plasma cutter"
      - "burn {part} free of {base}"
      - "trim {base} by cutting away {part}"
  increase_current:
    about: Weld with more current
    args: {"by?": current}
    say:
      - "(increase|raise) the (current|amperage)"
      - "(bump|crank) the current up [by] {by}"
      - "run {by} hotter"
      - "add {by} [to the arc]"
      - "use more (amps|power)"
      - "make the arc stronger"
  decrease_current:
    about: Weld with less current
    args: {"by?": current}
    say:
      - "(decrease|lower) the (current|amperage)"
      - "(dial|knock) the current down [by] {by}"
      - "run {by} colder"
      - "take {by} off [the arc]"
      - "use (fewer amps|less power)"
      - "make the arc weaker"
  tighten_clamp:
    about: Clamp a part more firmly
    args: {"part?": part, "turns?": turns}
    say:
      - "tighten the (clamp|vice)"
      - "clamp {part} (harder|more firmly)"
      - "screw the vice in {turns} turns"
      - "snug up the jaws on {part} by {turns} turns"
      - "squeeze {part} tighter in the fixture"
      - "add some clamping pressure"
  loosen_clamp:
    about: Clamp a part less firmly
    args: {"part?": part, "turns?": turns}
    say:
      - "(loosen|slacken) the (clamp|vice)"
      - "clamp {part} less (hard|firmly)"
      - "back the vice off {turns} turns"
      - "ease the jaws on {part} by {turns} turns"
      - "let {part} have some play in the fixture"
      - "relieve some clamping pressure"
  feed_wire:
    about: Push welding wire out
    args: {"length?": length}
    say:
      - "(feed|advance) the wire"
      - "(feed|pay) out {length} of wire"
      - "inch the filler forward [by] {length}"
      - "make the stickout {length} longer"
      - "push [some] more wire out"
      - "unspool {length} of filler"
  retract_wire:
    about: Pull welding wire back
    args: {"length?": length}
    say:
      - "(retract|withdraw) the wire"
      - "(reel|wind) in {length} of wire"
      - "inch the filler back [by] {length}"
      - "make the stickout {length} shorter"
      - "pull [some] wire back in"
      - "respool {length} of filler"
  grind:
    about: Grind a seam down
    args: {seam: seam, "finish?": finish, "passes?": count}
    say:
      - "(grind|dress) {seam}"
      - "(sand|grind) {seam} to a {finish} finish"
      - "make {passes} passes over {seam} with the grinder"
      - "get a {finish} surface on {seam} in {passes} passes"
      - "knock the high spots off {seam}"
      - "take the flap disc to {seam}"
  preheat:
    about: Warm a part before welding
    args: {part: part, "temperature?": heat, "duration?": time}
    say:
      - "preheat {part}"
      - "(warm|heat) {part} [up] to {temperature}"
      - "take the chill off {part}"
      - "play the flame over {part} for {duration}"
      - "soak {part} at {temperature} for {duration}"
      - "spend {duration} getting {part} hot"
  clean_nozzle:
    about: Clear spatter from the torch nozzle
    args: {}
    say:
      - "clean (the|your) (nozzle|torch)"
      - "ream [out] the gas cup"
      - "get the spatter off the tip"
      - "unclog the (torch|nozzle)"
      - "scrape the gunk out of the shroud"
      - "run a tip cleaning cycle"
