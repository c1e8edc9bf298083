# A robot that works in a pottery studio. Test data: never train on it.
format: 1

skills:
  throw:
    about: Form a new piece on the wheel
    args:
      shape: {type: choice, choices: [cylinder, cone, sphere, disc]}
      clay: {type: number, unit: grams, min: 100, max: 5000, optional: true}
    examples:
      - throw a cylinder
      - make a cone from 500 grams of clay
      - form a sphere on the wheel
  speed_up_wheel:
    about: Make the wheel turn faster
    args:
      by: {type: number, unit: rpm, min: 1, max: 150, optional: true}
    examples:
      - speed up the wheel
      - go twenty rpm faster
      - spin it quicker
  slow_down_wheel:
    about: Make the wheel turn slower
    args:
      by: {type: number, unit: rpm, min: 1, max: 150, optional: true}
    examples:
      - slow down the wheel
      - go twenty rpm slower
      - spin it more gently
  glaze:
    about: Coat a piece with glaze
    args:
      piece: {type: thing}
      finish: {type: choice, choices: [glossy, matte, speckled]}
      coats: {type: number, unit: coats, min: 1, max: 5, optional: true}
    examples:
      - glaze the mug matte
      - give the teapot two glossy coats
      - dip the milk jug in speckled glaze
  load_kiln:
    about: Put a piece into the kiln
    args:
      piece: {type: thing}
      shelf: {type: choice, choices: [top, middle, bottom], optional: true}
    examples:
      - load the mug into the kiln
      - put the teapot on the top shelf of the kiln
      - the figurine goes in the kiln
  unload_kiln:
    about: Take a piece out of the kiln
    args:
      piece: {type: thing}
    examples:
      - unload the mug
      - take the teapot out of the kiln
      - fetch the figurine from the kiln
  fire:
    about: Heat the kiln to bake its contents
    args:
      temperature: {type: number, unit: degrees, min: 600, max: 1300}
      duration: {type: number, unit: hours, min: 1, max: 24, optional: true}
    examples:
      - fire at 1000 degrees
      - heat the kiln to 900 degrees for eight hours
      - run a firing at 1200
  carve:
    about: Cut a pattern into a piece
    args:
      piece: {type: thing}
      pattern: {type: choice, choices: [stripes, dots, waves, leaves]}
    examples:
      - carve stripes into the mug
      - cut waves in the teapot
      - decorate the flowerpot with dots
  attach_handle:
    about: Join a handle onto a piece
    args:
      piece: {type: thing}
    examples:
      - attach a handle to the mug
      - give the teapot a handle
      - join a handle onto the milk jug
  recycle:
    about: Crush a piece back into clay
    args:
      piece: {type: thing}
    examples:
      - recycle the mug
      - crush the figurine
      - turn the teapot back into clay

robots:
  robot:
    skills: [throw, speed_up_wheel, slow_down_wheel, glaze, load_kiln, unload_kiln, fire, carve, attach_handle, recycle]

things:
  tall_vase: {}
  teapot: {}
  salad_bowl: {}
  mug: {}
  serving_platter: {}
  flowerpot: {}
  figurine: {}
  milk_jug: {}
