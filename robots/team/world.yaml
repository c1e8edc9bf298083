# Three unlike robots in a room with locked side rooms.
# After Lakhnati, Pascher and Gerken's study of a GPT-driven robot team in virtual reality.
format: 1
include: [common]
demo:
  - Neptune, go to the candle.
  - Jupiter, pick up the dumbbell, and Neptune and Pluto, go to the fridge.

skills:
  flip:
    about: Turn something upside down
    args: {target: {kind: flippable}}
    examples: [flip the table, turn the crate over, overturn the bench]
    robots: 2
    requires:
      - {that: target holds nothing, otherwise: "what is on {target} would break"}
      - {that: robot holds nothing, otherwise: I need my hands free}
      - {that: robot at target, otherwise: "I'm not at {target}"}
    effects: [target is flipped]
    doing: flipping {target}
    confirm: true

robots:
  jupiter:
    names: [Jupiter]
    looks: [yellow, large]
    at: main_room
    position_m: [4, 3.5]
    speed_m_s: 0.8
    numbers: {payload_kg: 5, reach_m: 1.2, width_m: 1.1, mass_kg: 60}
    skills: [go_to, pick_up, put_down, bring, find, follow, open, close, inspect, flip]
    stops_by: braking and keeping its grip
  neptune:
    names: [Neptune]
    looks: [blue, small]
    at: main_room
    position_m: [6, 3.5]
    speed_m_s: 1
    numbers: {payload_kg: 2, reach_m: 0.9, width_m: 0.5, mass_kg: 15}
    skills: [go_to, pick_up, put_down, bring, find, follow, open, close, inspect, flip]
    stops_by: braking and keeping its grip
  pluto:
    names: [Pluto]
    kinds: [drone]
    looks: [red, flying]
    at: main_room
    position_m: [5, 4.5]
    speed_m_s: 1.5
    numbers: {payload_kg: 0.5, reach_m: 3, width_m: 0.4, mass_kg: 2}
    skills: [go_to, pick_up, put_down, bring, find, follow, open, close, inspect]
    stops_by: hovering

things:
  main_room: {kinds: [room], position_m: [5, 7]}
  user: {kinds: [person], at: main_room, position_m: [5, 0.5]}
  candle: {kinds: [item], at: main_room, position_m: [8, 6.5], numbers: {mass_kg: 0.2}}
  fridge: {kinds: [furniture, openable], at: main_room, position_m: [0.5, 6]}
  trash_bin: {names: [trash bin], kinds: [furniture], looks: [blue], at: main_room, position_m: [0.5, 1]}
  dumbbell: {names: [dumbbell, weight], kinds: [item], at: main_room, position_m: [2, 7], numbers: {mass_kg: 4}}
  plate_1: {names: [first plate, plate 1, plate, dinner plate, dish], kinds: [item], at: main_room, position_m: [1, 3], numbers: {mass_kg: 0.4}}
  plate_2: {names: [second plate, plate 2, plate, dinner plate, dish], kinds: [item], at: main_room, position_m: [1, 3.5], numbers: {mass_kg: 0.4}}
  plate_3: {names: [third plate, plate 3, plate, dinner plate, dish], kinds: [item], at: main_room, position_m: [1, 4], numbers: {mass_kg: 0.4}}
  pressure_plate:
    names: [pressure plate, floor switch]
    kinds: [fixture]
    at: main_room
    position_m: [2.5, 0.5]
    trigger: {that: robot.mass_kg >= 50, otherwise: I'm too light for the pressure plate, sets: glass_door is open, for_s: 3.5}
  bed: {kinds: [furniture, flippable], at: main_room, position_m: [8.5, 1.5]}
  vase: {kinds: [item], at: bed, numbers: {mass_kg: 1}}

  ledge:
    kinds: [fixture]
    at: main_room
    position_m: [4, 8]
    numbers: {height_m: 2.5}
    requires:
      - {that: ledge.height_m <= robot.reach_m, otherwise: I can't reach the ledge}
  red_key: {kinds: [item], at: ledge, numbers: {mass_kg: 0.05}}
  red_door:
    kinds: [openable]
    at: main_room
    position_m: [10, 4]
    requires:
      - {skills: [open], that: red_key at robot, otherwise: I need the red key to open the red door}
  narrow_room:
    kinds: [room]
    position_m: [11.5, 4]
    requires:
      - {that: robot.width_m <= 0.7, otherwise: I'm too wide for the narrow room}
      - {that: red_door is open, otherwise: the red door is closed}
  yellow_key: {kinds: [item], at: narrow_room, position_m: [12.5, 4], numbers: {mass_kg: 0.05}}

  glass_door:
    kinds: [openable]
    at: main_room
    position_m: [6.5, 8]
    requires:
      - {skills: [open, close], that: never, otherwise: only the pressure plate moves the glass door}
  glass_room:
    kinds: [room]
    position_m: [6.5, 9.5]
    requires:
      - {that: glass_door is open, otherwise: the glass door is closed}
  chair: {kinds: [furniture], at: glass_room, position_m: [5.5, 10.5]}
  chest:
    kinds: [furniture, openable]
    at: glass_room
    position_m: [7.5, 10.5]
    requires:
      - {skills: [open], that: yellow_key at robot, otherwise: I need the yellow key to open the chest}
