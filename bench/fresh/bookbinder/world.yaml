# A robot that works in a bindery. Test data: never train on it.
format: 1

skills:
  fold_sheets:
    about: Fold flat sheets of paper into sections
    args:
      count: {type: number, unit: sheets, min: 1, max: 500}
    examples:
      - fold twenty sheets
      - fold 8 sheets into sections
      - crease twelve sheets down the middle
  sew:
    about: Stitch a book's sections together
    args:
      book: {type: thing}
      thread: {type: choice, choices: [linen, silk, cotton], optional: true}
    examples:
      - sew the diary
      - stitch the atlas with linen thread
      - sew up the novel in silk
  load_press:
    about: Put a book into the press
    args:
      book: {type: thing}
    examples:
      - put the atlas in the press
      - load the diary into the press
      - the novel goes in the press
  unload_press:
    about: Take a book out of the press
    args:
      book: {type: thing}
    examples:
      - take the atlas out of the press
      - unload the diary
      - fetch the novel from the press
  warm_glue:
    about: Make the glue pot hotter
    args:
      by: {type: number, unit: degrees, min: 1, max: 40, optional: true}
    examples:
      - warm the glue
      - make the glue pot five degrees hotter
      - heat up the glue pot
  cool_glue:
    about: Make the glue pot cooler
    args:
      by: {type: number, unit: degrees, min: 1, max: 40, optional: true}
    examples:
      - cool the glue
      - make the glue pot five degrees cooler
      - turn down the heat under the glue
  trim:
    about: Cut a strip off the edges of a book's pages
    args:
      book: {type: thing}
      amount: {type: number, unit: mm, min: 1, max: 30}
      edge: {type: choice, choices: [top, bottom, front], optional: true}
    examples:
      - trim 3 mm off the novel
      - cut five millimetres from the top edge of the atlas
      - trim the front of the diary by 2 mm
  cover:
    about: Wrap a book's boards in a covering material
    args:
      book: {type: thing}
      material: {type: choice, choices: [leather, cloth, vellum, paper]}
    examples:
      - cover the diary in leather
      - give the atlas a cloth cover
      - wrap the novel in vellum
  stamp_title:
    about: Stamp a book's title on its spine in foil
    args:
      book: {type: thing}
      foil: {type: choice, choices: [gold, silver, copper], optional: true}
    examples:
      - stamp the title on the novel
      - letter the spine of the atlas in gold
      - put a silver title on the diary
  sharpen_blade:
    about: Sharpen the blade of the guillotine
    examples:
      - sharpen the blade
      - hone the guillotine
      - put a new edge on the blade

robots:
  robot:
    skills: [fold_sheets, sew, load_press, unload_press, warm_glue, cool_glue, trim, cover, stamp_title, sharpen_blade]

things:
  atlas: {}
  diary: {}
  cookbook: {}
  dictionary: {}
  photo_album: {}
  hymnal: {}
  ledger: {}
  sketchbook: {}
  thesis: {}
  novel: {}
