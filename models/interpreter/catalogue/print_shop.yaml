values:
  job: {things: [wedding invitation, flyer, annual report, poster, menu, brochure, thesis, price list, newsletter, concert programme]}
  count: {units: [], range: [2, 500]}
  percent: {units: [percent, per cent], range: [5, 90]}
  margin: {units: [millimetres, mm, centimetres], range: [1, 25]}
  page: {units: [], range: [1, 120]}
  ink: {choices: {colour: [colour, color, full colour], monochrome: [monochrome, black and white, greyscale]}}
  finish: {choices: {glossy: [glossy, shiny, gloss], matte: [matte, dull, non reflective]}}
  binding: {choices: {spiral: [spiral, coil, wire], glue: [glue, adhesive, paste], thread: [thread, sewn, stitched]}}
  mark: {texts: [draft, do not copy, confidential, for review only, sample, property of the library, final version, not for sale]}
skills:
  print:
    about: Print copies of a job
    args: {document: job, "copies?": count, "ink?": ink, "paper?": finish}
    say:
      - "print [out] {document}"
      - "run off {copies} copies of {document}"
      - "print {document} in {ink} on {paper} paper"
      - "(make|produce) {copies} {ink} copies of {document} on {paper} stock"
      - "(do|make) a hard copy of {document} in {ink}"
      - "use {paper} paper to print {document} {copies} times"
  enlarge:
    about: Scale a job up
    args: {image: job, "by?": percent}
    say:
      - "(enlarge|magnify) {image}"
      - "blow {image} up [by] {by}"
      - "make {image} {by} (bigger|larger)"
      - "scale up {image}"
      - "add {by} to the size of {image}"
      - "(increase|boost) the size of {image}"
  shrink:
    about: Scale a job down
    args: {image: job, "by?": percent}
    say:
      - "(shrink|downsize) {image}"
      - "scale {image} down [by] {by}"
      - "make {image} {by} smaller"
      - "scale down {image}"
      - "knock {by} off the size of {image}"
      - "(reduce|decrease) the size of {image}"
  darken:
    about: Make the print darker
    args: {"amount?": percent}
    say:
      - "darken (it|the print|the output)"
      - "make the (pages|text) {amount} darker"
      - "use more (ink|toner)"
      - "(increase|boost) the [ink] density by {amount}"
      - "go heavier on the (ink|toner)"
      - "deepen the blacks by {amount}"
  lighten:
    about: Make the print lighter
    args: {"amount?": percent}
    say:
      - "lighten (it|the print|the output)"
      - "make the (pages|text) {amount} (lighter|paler)"
      - "use less (ink|toner)"
      - "(decrease|reduce) the [ink] density by {amount}"
      - "go easy on the (ink|toner)"
      - "fade the blacks by {amount}"
  bind:
    about: Bind pages into a book
    args: {item: job, "style?": binding}
    say:
      - "bind {item}"
      - "(do|use) a {style} binding (on|for) {item}"
      - "make {item} into a (book|booklet)"
      - "fasten the pages of {item} together"
      - "hold {item} together with a {style} spine"
      - "get {item} bound"
  unbind:
    about: Separate a book into loose pages
    args: {item: job}
    say:
      - "unbind {item}"
      - "(remove|strip) the (binding|spine) from {item}"
      - "(split|separate) {item} into loose (sheets|pages)"
      - "take {item} apart"
      - "undo the binding (on|of) {item}"
      - "free the pages of {item} from the spine"
  trim:
    about: Cut the edges off a job
    args: {sheet: job, margin: margin}
    say:
      - "trim {sheet} by {margin}"
      - "(cut|slice) {margin} off [the edges of] {sheet}"
      - "shave {margin} from {sheet}"
      - "crop the (edges|borders) of {sheet} by {margin}"
      - "guillotine {sheet} {margin} in from the edge"
      - "lose {margin} around the edge of {sheet}"
  scan_pages:
    about: Digitise a range of pages
    args: {first: page, last: page}
    say:
      - "scan pages {first} (to|through) {last}"
      - "digitise everything from page {first} to page {last}"
      - "scan up to page {last} (from|starting at) page {first}"
      - "make a pdf (starting|beginning) at page {first} and ending at {last}"
      - "digitize as far as page {last} beginning with page {first}"
      - "save pages {first} through {last} as a file"
  watermark:
    about: Mark each page with some words
    args: {document: job, text: mark}
    say:
      - "watermark {document} with [the words] {text}"
      - "stamp {text} (on|across) {document}"
      - "mark every page of {document} {text}"
      - "overlay [the text] {text} on {document}"
      - "add a watermark to {document} (saying|that reads) {text}"
      - "write {text} faintly behind the text of {document}"
  clear_jam:
    about: Free paper stuck in the press
    args: {}
    say:
      - "(clear|fix) the [paper] jam"
      - "unjam the (printer|press|copier)"
      - "free the stuck (paper|sheet)"
      - "unblock the (rollers|feeder)"
      - "sort out the misfeed"
      - "deal with the (crumpled|trapped) paper in the machine"
