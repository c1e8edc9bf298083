# A robot that works in an apiary. Test data: never train on it.
format: 1

skills:
  uncover_hive:
    about: Take the lid off a hive
    args:
      hive: {type: thing}
    examples:
      - uncover the orchard hive
      - take the lid off the cedar hive
      - lift the roof from the nucleus box
  cover_hive:
    about: Put the lid back on a hive
    args:
      hive: {type: thing}
    examples:
      - cover the orchard hive
      - put the lid on the cedar hive
      - set the roof back on the nucleus box
  smoke:
    about: Puff smoke into a hive to calm the bees
    args:
      hive: {type: thing}
      puffs: {type: number, unit: puffs, min: 1, max: 12, optional: true}
    examples:
      - smoke the meadow hive
      - give the river hive three puffs
      - calm the cedar hive with smoke
  feed:
    about: Give a colony food
    args:
      hive: {type: thing}
      food: {type: choice, choices: [syrup, fondant, pollen]}
      amount: {type: number, unit: grams, min: 50, max: 5000, optional: true}
    examples:
      - feed the river hive syrup
      - give the cedar hive 500 grams of fondant
      - put pollen in the nucleus box
  widen_entrance:
    about: Make a hive's entrance wider
    args:
      hive: {type: thing}
      by: {type: number, unit: mm, min: 1, max: 200, optional: true}
    examples:
      - widen the entrance of the meadow hive
      - make the river hive entrance 20 mm wider
      - give the cedar hive a bigger doorway
  narrow_entrance:
    about: Make a hive's entrance narrower
    args:
      hive: {type: thing}
      by: {type: number, unit: mm, min: 1, max: 200, optional: true}
    examples:
      - narrow the entrance of the meadow hive
      - make the river hive entrance 20 mm narrower
      - give the cedar hive a smaller doorway
  mark_queen:
    about: Paint a coloured dot on a hive's queen
    args:
      hive: {type: thing}
      colour: {type: choice, choices: [white, yellow, red, green, blue]}
    examples:
      - mark the queen of the orchard hive red
      - put a blue dot on the river hive queen
      - paint the queen in the cedar hive white
  spin_extractor:
    about: Spin the honey out of the combs
    args:
      duration: {type: number, unit: minutes, min: 1, max: 90}
    examples:
      - spin the extractor for ten minutes
      - extract honey for 5 minutes
      - run the extractor for twenty minutes
  weigh:
    about: Measure how heavy something is
    args:
      item: {type: thing}
    examples:
      - weigh the honey bucket
      - put the wax block on the scales
      - check the weight of the meadow hive
  mow:
    about: Cut the grass around the apiary
    examples:
      - mow the grass
      - cut the grass around the apiary
      - give the lawn a trim

robots:
  robot:
    skills: [uncover_hive, cover_hive, smoke, feed, widen_entrance, narrow_entrance, mark_queen, spin_extractor, weigh, mow]

things:
  orchard_hive: {}
  meadow_hive: {}
  river_hive: {}
  cedar_hive: {}
  rooftop_hive: {}
  nucleus_box: {}
  straw_skep: {}
  honey_bucket: {}
  settling_tank: {}
  wax_block: {}
