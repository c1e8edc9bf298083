# A robot that works in a shoe repair shop. Test data: never train on it.
format: 1

skills:
  resole:
    about: Fit new soles to a pair of shoes
    args:
      shoes: {type: thing}
      material: {type: choice, choices: [leather, rubber, cork], optional: true}
    examples:
      - resole the brogues
      - put rubber soles on the loafers
      - give the sandals new cork soles
  raise_heels:
    about: Make the heels of a pair higher
    args:
      shoes: {type: thing}
      by: {type: number, unit: mm, min: 1, max: 50, optional: true}
    examples:
      - raise the heels of the brogues
      - make the loafers' heels 5 mm higher
      - build up the heels on the clogs
  lower_heels:
    about: Make the heels of a pair lower
    args:
      shoes: {type: thing}
      by: {type: number, unit: mm, min: 1, max: 50, optional: true}
    examples:
      - lower the heels of the brogues
      - make the loafers' heels 5 mm lower
      - cut down the heels on the clogs
  lace:
    about: Thread laces into a pair of shoes
    args:
      shoes: {type: thing}
      style: {type: choice, choices: [crossed, straight, ladder], optional: true}
    examples:
      - lace the trainers
      - put laces in the brogues, straight style
      - thread the hiking boots with crossed laces
  unlace:
    about: Pull the laces out of a pair of shoes
    args:
      shoes: {type: thing}
    examples:
      - unlace the trainers
      - take the laces out of the brogues
      - pull the laces from the hiking boots
  shine:
    about: Polish a pair of shoes
    args:
      shoes: {type: thing}
      coats: {type: number, unit: coats, min: 1, max: 5, optional: true}
    examples:
      - shine the brogues
      - give the loafers two coats of polish
      - buff the riding boots
  dye:
    about: Change the colour of a pair of shoes
    args:
      shoes: {type: thing}
      colour: {type: choice, choices: [black, brown, red, navy]}
    examples:
      - dye the loafers black
      - colour the sandals red
      - turn the brogues brown
  stretch:
    about: Widen a pair of shoes on the stretcher
    args:
      shoes: {type: thing}
      duration: {type: number, unit: hours, min: 1, max: 72}
    examples:
      - stretch the loafers for six hours
      - put the brogues on the stretcher for 12 hours
      - widen the clogs for three hours
  waterproof:
    about: Spray a pair of shoes to keep water out
    args:
      shoes: {type: thing}
    examples:
      - waterproof the hiking boots
      - spray the moccasins against rain
      - make the trainers watertight
  oil_machine:
    about: Oil the stitching machine
    examples:
      - oil the machine
      - lubricate the stitcher
      - put some oil in the stitching machine

robots:
  robot:
    skills: [resole, raise_heels, lower_heels, lace, unlace, shine, dye, stretch, waterproof, oil_machine]

things:
  brogues: {}
  loafers: {}
  hiking_boots: {}
  sandals: {}
  trainers: {}
  riding_boots: {}
  ballet_flats: {}
  clogs: {}
  moccasins: {}
  wedding_shoes: {}
