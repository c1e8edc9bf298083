# A robot that alters and mends clothes. Test data: never train on it.
format: 1

skills:
  shorten:
    about: Make a garment shorter
    args:
      garment: {type: thing}
      length: {type: number, unit: centimetres, min: 1, max: 30}
    examples:
      - shorten the skirt by three centimetres
      - take the trousers up two centimetres
      - cut five centimetres off the curtains
  lengthen:
    about: Make a garment longer
    args:
      garment: {type: thing}
      length: {type: number, unit: centimetres, min: 1, max: 30}
    examples:
      - lengthen the skirt by three centimetres
      - let the trousers down two centimetres
      - add five centimetres to the bottom of the curtains
  take_in:
    about: Make a garment tighter
    args:
      garment: {type: thing}
      area: {type: choice, choices: [waist, chest, hips, sleeves], optional: true}
    examples:
      - take in the jacket
      - tighten the skirt at the waist
      - make the shirt sleeves narrower
  let_out:
    about: Make a garment looser
    args:
      garment: {type: thing}
      area: {type: choice, choices: [waist, chest, hips, sleeves], optional: true}
    examples:
      - let out the jacket
      - loosen the skirt at the waist
      - make the shirt sleeves wider
  sew_buttons:
    about: Attach buttons to a garment
    args:
      garment: {type: thing}
      count: {type: number, unit: buttons, min: 1, max: 20}
      material: {type: choice, choices: [brass, wood, pearl, plastic], optional: true}
    examples:
      - sew two buttons on the shirt
      - put four brass buttons on the jacket
      - attach one button to the skirt
  mend:
    about: Repair a tear or hole
    args:
      garment: {type: thing}
      method: {type: choice, choices: [patch, darn, glue], optional: true}
    examples:
      - mend the shirt
      - put a patch on the trousers
      - darn the hole in the jacket
  embroider:
    about: Stitch a decoration on a garment
    args:
      garment: {type: thing}
      motif: {type: choice, choices: [flower, star, bird, anchor]}
      thread: {type: choice, choices: [gold, silver, red], optional: true}
    examples:
      - embroider a star on the jacket
      - stitch a gold anchor on the shirt
      - decorate the skirt with a flower
  press:
    about: Iron a garment smooth
    args:
      garment: {type: thing}
      heat: {type: choice, choices: [low, medium, high], optional: true}
    examples:
      - press the trousers
      - iron the shirt on high
      - steam the skirt on low heat
  dress_mannequin:
    about: Put a garment on the mannequin
    args:
      garment: {type: thing}
    examples:
      - put the jacket on the mannequin
      - dress the dummy in the shirt
      - display the skirt on the form
  undress_mannequin:
    about: Take whatever it wears off the mannequin
    args: {}
    examples:
      - undress the mannequin
      - take that off the dummy
      - clear the form

robots:
  robot:
    skills: [shorten, lengthen, take_in, let_out, sew_buttons, mend, embroider, press, dress_mannequin, undress_mannequin]

things:
  trousers: {}
  wedding_dress: {}
  jacket: {}
  skirt: {}
  shirt: {}
  waistcoat: {}
  overcoat: {}
  curtains: {}
