# One mobile manipulator in a small flat.
format: 1
include: [common]
demo:
  - Robot, bring me the book.
  - Robot, it's dark in here.
  - Yes, please.
  - Robot, I'm thirsty.
  - No, thanks.
  - Robot, have you seen my phone?
  - Yes, please.

robots:
  robot:
    at: living_room
    position_m: [3, 3]
    speed_m_s: 0.8
    numbers: {payload_kg: 3}
    skills: [go_to, pick_up, put_down, bring, find, follow, open, close, switch_on, switch_off, inspect]
    stops_by: braking and keeping its grip

things:
  living_room: {kinds: [room], position_m: [2.5, 2.5]}
  kitchen: {kinds: [room], position_m: [7.5, 2.5]}
  bedroom: {kinds: [room], position_m: [2.5, 7.5]}
  bathroom: {kinds: [room], position_m: [7.5, 7.5]}

  user: {kinds: [person], at: living_room, position_m: [1, 1]}
  guest: {names: [guest, visitor], kinds: [person], at: living_room, position_m: [4, 0.5]}

  couch: {kinds: [furniture, item], at: living_room, position_m: [0.5, 2.5], numbers: {mass_kg: 45}}
  chair: {kinds: [furniture, item], at: kitchen, position_m: [6, 1], numbers: {mass_kg: 2.5}}
  table: {kinds: [furniture], at: kitchen, position_m: [7, 1.5]}
  counter: {kinds: [furniture], at: kitchen, position_m: [9.5, 2]}
  sink: {kinds: [furniture], at: kitchen, position_m: [9.5, 3]}
  trash_bin: {kinds: [furniture], at: kitchen, position_m: [9.5, 0.5]}
  fridge: {kinds: [furniture, openable], at: kitchen, position_m: [9.5, 4.5]}
  bed: {kinds: [furniture], at: bedroom, position_m: [1, 8.5]}
  desk: {kinds: [furniture], at: bedroom, position_m: [4, 9]}

  front_door: {kinds: [openable], at: living_room, position_m: [2.5, 0]}
  bedroom_door: {kinds: [openable], at: living_room, position_m: [2.5, 5], states: [open]}
  window: {kinds: [openable], at: living_room, position_m: [0, 4]}

  computer: {names: [computer, laptop], kinds: [device, item], at: desk, numbers: {mass_kg: 1.5}}
  television: {kinds: [device], at: living_room, position_m: [4.5, 2.5]}
  lamp: {names: [lamp, light], kinds: [device], at: living_room, position_m: [0.5, 4.5]}
  fan: {kinds: [device], at: living_room, position_m: [4.5, 4.5]}
  heater: {kinds: [device], at: living_room, position_m: [0.5, 0.5]}
  radio: {kinds: [device], at: living_room, position_m: [4.5, 1.5]}

  water_bottle: {names: [water bottle, water], kinds: [item, drink], at: counter, numbers: {mass_kg: 0.6}}
  glass: {kinds: [item], at: table, numbers: {mass_kg: 0.2}}
  cellphone: {kinds: [item], at: bed, numbers: {mass_kg: 0.2}}
  book: {kinds: [item], at: couch, numbers: {mass_kg: 0.4}}
  blanket: {kinds: [item], at: bed, numbers: {mass_kg: 1.2}}
  crackers: {kinds: [item], at: counter, numbers: {mass_kg: 0.2}}
  painkillers: {kinds: [item], at: bathroom, numbers: {mass_kg: 0.05}}
  tissues: {kinds: [item], at: desk, numbers: {mass_kg: 0.1}}
  towel: {kinds: [item], at: bathroom, numbers: {mass_kg: 0.4}}
  charger: {kinds: [item], at: desk, numbers: {mass_kg: 0.1}}
  pen: {kinds: [item], at: desk, numbers: {mass_kg: 0.02}}
