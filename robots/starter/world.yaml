# yaml-language-server: $schema=../world.schema.json
format: 1
include: [common]  # The skills go_to, inspect, bring, open and more
wake_words: [hey robot]
demo:
  - Rover, go to the desk.

things:  # Positions are x and y in metres, in the frame that the controller uses.
  user: {kinds: [person], position_m: [0, -1]}
  dock: {names: [dock, charger], position_m: [0, 0]}
  desk: {position_m: [2, 0]}
  window: {position_m: [2, 2]}
  shelf_{1..3}: {position_m: [-2, 0], spacing_m: [0, 1]}

robots:
  rover:
    names: [Rover]
    position_m: [0, 0]
    skills: [go_to, inspect]
