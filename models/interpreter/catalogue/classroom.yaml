values:
  material: {things: [worksheets, rulers, calculators, textbooks, crayons, tablets, glue sticks, atlases, exam papers, whiteboard pens]}
  group: {things: [front row, table 3, back row, window table, reading group, table 6, blue team, middle row]}
  words: {texts: [homework is due friday, turn to page forty, show your working, volcanoes, test on monday, be kind, long division, verbs]}
  pen: {choices: {black: [black], red: [red, scarlet], blue: [blue, navy], green: [green, lime]}}
  time: {units: [minutes, seconds], range: [2, 45]}
  subject: {choices: {maths: [maths, arithmetic, math], spelling: [spelling], history: [history], science: [science], geography: [geography]}}
  level: {choices: {easy: [easy, simple, basic], medium: [medium, middling], hard: [hard, tough, challenging]}}
  style: {choices: {multiple choice: [multiple choice, tick box], true or false: [true or false, right or wrong], open: [open, free answer]}}
  count: {units: [], range: [3, 25]}
  way: {choices: {forward: [forward, ahead, onwards], back: [back, backwards]}}
skills:
  hand_out:
    about: Give materials to the pupils
    args: {materials: material, "to?": group}
    say:
      - "hand out {materials}"
      - "hand out {materials} to {to}"
      - "distribute {materials}"
      - "give {materials} to {to}"
      - "pass {materials} round"
      - "kit {to} out with {materials}"
      - "dish out {materials}, one each"
      - "get {materials} onto the desks"
      - "supply {to} with {materials} so they can begin"
      - "~{materials} need to go round"
      - "~{to} should get {materials} now"
      - "~i want the children to have {materials}"
  collect:
    about: Gather materials back from the pupils
    args: {materials: material, "from?": group}
    say:
      - "collect {materials}"
      - "collect {materials} from {from}"
      - "gather {materials}"
      - "take {materials} back from {from}"
      - "round up {materials} before the bell"
      - "relieve {from} of {materials}"
      - "get {materials} off the desks"
      - "have the class hand {materials} in to you"
      - "go to {from} and scoop up {materials}"
      - "~time for {materials} to come back in"
      - "~{from} can give up {materials} now, fetch them"
      - "~we gave out {materials} and i want them back"
  write_board:
    about: Write something on the board
    args: {text: words, "colour?": pen}
    say:
      - "write {text} on the board"
      - "write {text} in {colour}"
      - "put {text} on the whiteboard"
      - "write up {text}"
      - "chalk up {text} in {colour}"
      - "grab the {colour} marker and scribble {text}"
      - "jot {text} where the class can see it"
      - "head the board with {text}"
      - "letter {text} across the top in {colour}"
      - "~the board should say {text}"
      - "~i want {text} up there in {colour} pen"
      - "~{text} needs to go on the board"
  erase_board:
    about: Wipe the board clean
    args: {}
    say:
      - "erase the board"
      - "wipe the board"
      - "clean the whiteboard"
      - "clear the board"
      - "rub all that out"
      - "get rid of the writing up there"
      - "give me a blank board"
      - "run the duster over yesterday's sums"
      - "take off what i wrote, they've copied it"
      - "~the whiteboard needs a wipe"
      - "~all that writing can come off now"
      - "~i'd like a clean slate to work on"
  quiz:
    about: Give the class a quiz
    args: {subject: subject, "difficulty?": level, "questions?": count, "style?": style}
    say:
      - "quiz the class on {subject}"
      - "give a {difficulty} {subject} quiz"
      - "ask {questions} {subject} questions"
      - "run a {style} quiz on {subject} with {questions} questions"
      - "test them on their times tables{subject=maths}"
      - "fire {questions} {difficulty} {subject} questions at them"
      - "see how much {subject} they remember"
      - "grill them on {subject} and really stretch them{difficulty=hard}"
      - "drill the kids on capitals and rivers, {style}{subject=geography}"
      - "~time for a {subject} test"
      - "~i'd like {questions} {style} questions on {subject}, {difficulty} ones"
      - "~they need testing on {subject}, but go gently{difficulty=easy}"
  set_timer:
    about: Start a countdown of a given length
    args: {duration: time}
    say:
      - "set a timer for {duration}"
      - "start a countdown of {duration}"
      - "set the timer to {duration}"
      - "count down {duration}"
      - "put {duration} on the clock"
      - "time them for {duration}"
      - "sound the buzzer in {duration}"
      - "allow {duration} for this exercise"
      - "let us know when {duration} are up"
      - "~they get {duration}, start the clock"
      - "~i need a fresh countdown from {duration}"
      - "~{duration} on the timer please"
  extend_timer:
    about: Add time to the running countdown
    args: {extra: time}
    say:
      - "extend the timer by {extra}"
      - "add {extra} to the timer"
      - "add {extra} to the countdown"
      - "make the timer {extra} longer"
      - "give them another {extra}"
      - "push the buzzer back {extra}"
      - "top the clock up with {extra}"
      - "let them run over by {extra}"
      - "tack on {extra}, nobody's finished"
      - "~they need {extra} more"
      - "~that was too short, stretch it by {extra}"
      - "~an extra {extra} on the clock please"
  change_slide:
    about: Move the slides forward or back
    args: {direction: way, "steps?": count}
    say:
      - "go {direction} a slide"
      - "move {direction} {steps} slides"
      - "show the next slide{direction=forward}"
      - "show the previous slide{direction=back}"
      - "skip {direction} by {steps} in the deck"
      - "rewind the presentation {steps} slides{direction=back}"
      - "click through to what comes after this{direction=forward}"
      - "flick the slideshow {direction}"
      - "advance {steps} screens{direction=forward}"
      - "~we've gone too far ahead, return to the one before{direction=back}"
      - "~next one please{direction=forward}"
      - "~i need the slide from {steps} earlier{direction=back}"
  take_register:
    about: Record which pupils are present
    args: {}
    say:
      - "take the register"
      - "take attendance"
      - "call the roll"
      - "record who is present"
      - "see who's missing today"
      - "tick off everyone who turned up"
      - "run through the names and mark absences"
      - "log who's in this morning"
      - "check the faces against the class list"
      - "~time for roll call"
      - "~the register still needs doing"
      - "~i need a note of who's here and who's away"
  hush:
    about: Ask the class to be quiet
    args: {}
    say:
      - "hush the class"
      - "ask the class to be quiet"
      - "quiet the pupils"
      - "call for silence"
      - "settle them down"
      - "tell this lot to pipe down"
      - "put an end to the chatter"
      - "bring the room to order"
      - "shush them so i can begin"
      - "~they're too loud, calm them"
      - "~i want to be able to hear a pin drop"
      - "~the noise level has to come down"
remarks:
  - "mr patel handed out the rulers already"
  - "don't erase the board"
  - "no need to take the register on a trip"
  - "the monitors will collect the crayons"
  - "they loved your history quiz"
  - "children work faster with a timer going"
  - "if i gave them more time they'd only chat"
  - "i wrote that on the board last term"
  - "apparently year five never goes quiet"
  - "that slide has a lovely photo"
  - "your handwriting is neater than mine"
  - "attendance was excellent in march"
  - "the back row got every question right"
  - "in my day we had chalk and no calculators"
lacks:
  - "mark the exam papers"
  - "sharpen the crayons"
  - "phone the parents"
  - "stack the chairs"
  - "read the class a story"
  - "take five minutes off the timer"
  - "charge the tablets"
  - "wipe the desks"
  - "collect the children from the playground"
  - "write the end of term reports"
