# A robot with a skill for each kind of step. It never reaches the horizon.
format: 1
include: [common]
skills:
  move:
    about: Drive straight
    args: {distance: {type: number, unit: m}}
  turn:
    about: Turn on the spot
    args: {side: {type: choice, choices: [left, right]}, angle: {type: number, unit: degrees, optional: true}}
  announce:
    about: Show some words
    args: {words: {type: text}}
  dim:
    about: Set the headlight
    args: {level: {type: number}}
  read:
    about: Read the display
    returns: {keep: robot.display}
  check_way:
    about: Try the way to a place
    args: {target: {}}
    returns: {keep: target.code}
robots:
  rover:
    position_m: [0, 0]
    numbers: {payload_kg: 1}
    skills: [go_to, pick_up, switch_on, move, turn, announce, dim, read, check_way]
things:
  horizon: {kinds: [place], position_m: [100000, 0]}
  gate: {kinds: [place], position_m: [0, 1]}
  dock: {kinds: [place], position_m: [-1, 0]}
  cup: {kinds: [item], position_m: [1, 0], numbers: {mass_kg: 0.2}}
  lamp: {kinds: [device], position_m: [0, -1]}
  fan: {kinds: [device], position_m: [0, -1]}
