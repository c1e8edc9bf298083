# A robot that works in a glass studio. Test data: never train on it.
format: 1

skills:
  gather:
    about: Collect molten glass on the blowpipe
    args:
      amount: {type: number, unit: grams, min: 20, max: 3000}
    examples:
      - gather 200 grams of glass
      - collect three hundred grams on the pipe
      - take a gather of 150 grams
  blow:
    about: Blow air into a piece to inflate it
    args:
      piece: {type: thing}
      duration: {type: number, unit: seconds, min: 1, max: 120, optional: true}
    examples:
      - blow into the bauble
      - inflate the decanter for five seconds
      - puff some air into the goblet
  raise_flame:
    about: Make the torch flame bigger
    args:
      by: {type: number, unit: percent, min: 1, max: 100, optional: true}
    examples:
      - raise the flame
      - turn the torch up ten percent
      - make the flame bigger
  lower_flame:
    about: Make the torch flame smaller
    args:
      by: {type: number, unit: percent, min: 1, max: 100, optional: true}
    examples:
      - lower the flame
      - turn the torch down ten percent
      - make the flame smaller
  load_annealer:
    about: Put a piece into the annealing oven
    args:
      piece: {type: thing}
      rack: {type: choice, choices: [top, middle, bottom], optional: true}
    examples:
      - load the goblet into the annealer
      - put the swan on the top rack of the annealer
      - the bauble goes in the annealing oven
  unload_annealer:
    about: Take a piece out of the annealing oven
    args:
      piece: {type: thing}
    examples:
      - unload the goblet
      - take the swan out of the annealer
      - fetch the bauble from the annealing oven
  tint:
    about: Add colour to a piece
    args:
      piece: {type: thing}
      colour: {type: choice, choices: [blue, green, red, amber, purple]}
    examples:
      - tint the goblet blue
      - add red to the bauble
      - colour the swan amber
  stretch:
    about: Pull a piece to make it longer
    args:
      piece: {type: thing}
      by: {type: number, unit: cm, min: 1, max: 50, optional: true}
    examples:
      - stretch the bud vase
      - pull the decanter five centimetres longer
      - lengthen the goblet by 2 cm
  polish:
    about: Polish a piece until it is smooth
    args:
      piece: {type: thing}
    examples:
      - polish the paperweight
      - buff the goblet smooth
      - give the swan a polish
  sweep_shards:
    about: Sweep broken glass off the floor
    examples:
      - sweep up the shards
      - clear the broken glass
      - sweep the floor

robots:
  robot:
    skills: [gather, blow, raise_flame, lower_flame, load_annealer, unload_annealer, tint, stretch, polish, sweep_shards]

things:
  goblet: {}
  decanter: {}
  paperweight: {}
  bauble: {}
  tumbler: {}
  perfume_bottle: {}
  lampshade: {}
  fruit_dish: {}
  bud_vase: {}
  swan: {}
