# One slow robot with far to go, so that it is always still moving when something stops it.
format: 1
include: [common]
robots:
  rover:
    position_m: [0, 0]
    speed_m_s: 0.1
    numbers: {payload_kg: 1}
    skills: [go_to, pick_up, put_down, bring, find, follow, open, close, switch_on, switch_off, inspect]
things:
  gate: {kinds: [place], position_m: [100, 0]}
  window: {kinds: [place], position_m: [-100, 0]}
