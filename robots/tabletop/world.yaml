# One arm, four tables and four objects that stack.
# After Gramopadhye and Szafir's study of approving a robot's steps one by one.
format: 1
include: [common]
demo:
  - Robot, swap the big cube and the small cylinder.

also_require:
  pick_up:
    - &on_top {that: item holds nothing, otherwise: "something is on {item}"}
  bring:
    - *on_top
    - {that: to holds nothing but item, otherwise: "there's no room on {to}"}

robots:
  robot:
    names: [robot, arm]
    position_m: [0, 0]
    numbers: {payload_kg: 1}
    skills: [pick_up, bring]
    stops_by: braking and keeping its grip

things:
  user: {kinds: [person], position_m: [0, -0.8]}
  table_1: {names: [table 1, first table], kinds: [furniture], position_m: [-0.6, 0.3]}
  table_2: {names: [table 2, second table], kinds: [furniture], position_m: [-0.2, 0.6]}
  table_3: {names: [table 3, third table], kinds: [furniture], position_m: [0.2, 0.6]}
  table_4: {names: [table 4, fourth table], kinds: [furniture], position_m: [0.6, 0.3]}
  big_cube: {kinds: [item, block], at: table_1, numbers: {mass_kg: 0.4}}
  small_cylinder: {kinds: [item, block], at: table_2, numbers: {mass_kg: 0.1}}
  small_cube: {kinds: [item, block], at: table_3, numbers: {mass_kg: 0.1}}
  big_cylinder: {kinds: [item, block], at: table_4, numbers: {mass_kg: 0.3}}
