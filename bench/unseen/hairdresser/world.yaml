# A robot that works in a hair salon. Test data: never train on it.
format: 1

skills:
  wash_hair:
    about: Shampoo a client's hair
    args:
      client: {type: thing}
      water: {type: choice, choices: [cold, warm, hot], optional: true}
    examples:
      - wash Leo's hair
      - shampoo Hannah with warm water
      - give Mrs Patel a cold wash
  dry_hair:
    about: Blow-dry a client's hair
    args:
      client: {type: thing}
      duration: {type: number, unit: minutes, min: 1, max: 40, optional: true}
    examples:
      - dry Leo's hair
      - blow-dry Hannah for ten minutes
      - put Mrs Patel under the dryer
  trim:
    about: Cut some length off
    args:
      part: {type: thing}
      length: {type: number, unit: millimetres, min: 1, max: 200, optional: true}
    examples:
      - trim the fringe
      - take ten millimetres off the beard
      - cut the ponytail by fifty millimetres
  shave:
    about: Remove hair completely with a razor
    args:
      part: {type: thing}
    examples:
      - shave the beard
      - razor off the sideburns
      - take the beard right down to the skin
  dye:
    about: Colour a client's hair
    args:
      client: {type: thing}
      colour: {type: choice, choices: [blonde, brown, black, red, grey]}
      duration: {type: number, unit: minutes, min: 5, max: 60, optional: true}
    examples:
      - dye Hannah's hair red
      - colour Leo black for twenty minutes
      - make Mrs Patel blonde
  curl:
    about: Put curls in a client's hair
    args:
      client: {type: thing}
      size: {type: choice, choices: [tight, loose], optional: true}
    examples:
      - curl Hannah's hair
      - give Leo tight curls
      - put loose waves in Mrs Patel's hair
  straighten:
    about: Make a client's hair straight
    args:
      client: {type: thing}
      temperature: {type: number, unit: degrees, min: 120, max: 230, optional: true}
    examples:
      - straighten Hannah's hair
      - flat iron Leo at 180 degrees
      - take the curls out of Mrs Patel's hair
  raise_chair:
    about: Move the salon chair up
    args:
      height: {type: number, unit: centimetres, min: 1, max: 40, optional: true}
    examples:
      - raise the chair
      - chair up ten centimetres
      - lift the seat by five centimetres
  lower_chair:
    about: Move the salon chair down
    args:
      height: {type: number, unit: centimetres, min: 1, max: 40, optional: true}
    examples:
      - lower the chair
      - chair down ten centimetres
      - drop the seat by five centimetres
  sweep_clippings:
    about: Clear cut hair from the floor
    args: {}
    examples:
      - sweep up the clippings
      - clear the hair off the floor
      - get the broom out

robots:
  robot:
    skills: [wash_hair, dry_hair, trim, shave, dye, curl, straighten, raise_chair, lower_chair, sweep_clippings]

things:
  mrs_patel: {}
  leo: {}
  hannah: {}
  mr_okafor: {}
  fringe: {}
  sideburns: {}
  beard: {}
  ponytail: {}
