values:
  resident: {texts: [edith, mr bannerman, gladys, mrs patel, walter, miss holloway, stanley, doreen, mr kowalski]}
  room: {things: [lounge, dining room, conservatory, garden, room 12, chapel, day room, library, sun porch]}
  note: {texts: [ate a full lunch, slept badly, daughter visited at three, refused a shower, seemed cheerful today, new glasses arrived,
    slight cough, walked unaided]}
  height: {units: [centimetres, inches], range: [2, 30]}
  time: {units: [minutes], range: [10, 60]}
  game: {choices: {bingo: [bingo, housey housey], quiz: [quiz, trivia], singing: [singing, singalong, karaoke],
    painting: [painting, watercolours, art]}}
  level: {choices: {easy: [easy, simple, undemanding], hard: [hard, challenging, tricky]}}
  side: {choices: {left: [left], right: [right]}}
skills:
  help_stand:
    about: Help a resident to stand up
    args: {resident: resident}
    say:
      - "help {resident} stand up"
      - "stand {resident} up"
      - "help {resident} to stand"
      - "assist {resident} in standing"
      - "get {resident} out of that armchair"
      - "give {resident} a boost off the sofa"
      - "have {resident} up on both feet"
      - "lend {resident} an arm to rise"
      - "do a sit to stand with {resident}"
      - "~{resident} has sat long enough, help them up"
      - "~{resident} needs a hand getting up"
      - "~i want {resident} on their feet"
  help_sit:
    about: Help a resident to sit down
    args: {resident: resident}
    say:
      - "help {resident} sit down"
      - "sit {resident} down"
      - "help {resident} to sit"
      - "seat {resident}"
      - "ease {resident} into the armchair"
      - "get {resident} off their feet"
      - "settle {resident} on the sofa"
      - "lower {resident} onto a chair"
      - "guide {resident} down onto the cushion"
      - "~{resident} can't stand any longer, get them seated"
      - "~{resident} needs a hand into the seat"
      - "~i want {resident} sitting"
  raise_bed:
    about: Make the bed higher
    args: {"by?": height}
    say:
      - "raise the bed"
      - "raise the bed by {by}"
      - "make the bed higher"
      - "lift the bed {by}"
      - "bring the mattress up to working height"
      - "jack the frame up {by}"
      - "put another {by} under the bed"
      - "elevate the bed to save my back"
      - "get the mattress further off the floor"
      - "~the bed's too low, come up {by}"
      - "~i need this bed higher"
      - "~up with the bed, {by}"
  lower_bed:
    about: Make the bed lower
    args: {"by?": height}
    say:
      - "lower the bed"
      - "lower the bed by {by}"
      - "make the bed lower"
      - "bring the bed down {by}"
      - "drop the mattress so her feet touch"
      - "sink the frame {by}"
      - "take {by} off the bed height"
      - "get the bed nearer the floor"
      - "make the bed less high for the night"
      - "~the bed's too high, let it down {by}"
      - "~this bed has to come down"
      - "~down with the mattress, {by}"
  escort:
    about: Walk a resident to a room
    args: {resident: resident, destination: room}
    say:
      - "escort {resident} to {destination}"
      - "walk {resident} to {destination}"
      - "take {resident} to {destination}"
      - "accompany {resident} to {destination}"
      - "see {resident} safely along to {destination}"
      - "head for {destination} with {resident}"
      - "show {resident} the way to {destination}"
      - "toddle over to {destination} with {resident} on your arm"
      - "get {resident} as far as {destination}"
      - "~{resident} needs walking to {destination}"
      - "~off to {destination} with {resident}, please"
      - "~they want {resident} in {destination}, so go along together"
  turn_in_bed:
    about: Roll a resident onto the left or right side
    args: {resident: resident, side: side}
    say:
      - "turn {resident} to the {side}"
      - "roll {resident} onto the {side} side"
      - "turn {resident} onto their {side}"
      - "lay {resident} on the {side} side"
      - "reposition {resident} facing {side}"
      - "get {resident} lying {side} side down"
      - "tip {resident} over to the {side} to spare the skin"
      - "do a {side} tilt for {resident}"
      - "shift {resident} off the left hip and onto the other{side=right}"
      - "~{resident} is due a roll to the {side}"
      - "~{side} side now for {resident}, please"
      - "~{resident} has been on the right for hours, swap sides{side=left}"
  run_activity:
    about: Host a group activity
    args: {activity: game, "venue?": room, "length?": time, "level?": level}
    say:
      - "run a {activity} session"
      - "host {activity} in {venue}"
      - "run {activity} for {length}"
      - "host a {level} {activity} session"
      - "get some {activity} going"
      - "put on {length} of {activity} in {venue} and keep it {level}"
      - "call the numbers for everyone{activity=bingo}"
      - "gather folk in {venue} for {activity}, nothing too taxing{level=easy}"
      - "lead them in some old songs{activity=singing}"
      - "~time for {activity}"
      - "~let's have a {level} round of {activity} lasting {length}"
      - "~{venue} is free, so do {activity} there"
  record_note:
    about: Add a note to the care log
    args: {note: note}
    say:
      - "record {note}"
      - "add a note saying {note}"
      - "write {note} in the care log"
      - "log {note}"
      - "jot down {note}"
      - "put {note} in the handover book"
      - "chart that as {note}"
      - "leave the night shift a line reading {note}"
      - "get {note} on file"
      - "~the daily notes should say {note}"
      - "~one for the log, {note}"
      - "~i want {note} written down"
  call_nurse:
    about: Summon the nurse on duty
    args: {}
    say:
      - "call the nurse"
      - "summon the duty nurse"
      - "get the nurse"
      - "page the nurse"
      - "buzz for sister"
      - "fetch whoever's nursing tonight"
      - "ring the bell for matron"
      - "have the rn come down here"
      - "send for someone medical"
      - "~we need a nurse in here"
      - "~i'd like the nurse to come"
      - "~this looks bad, bleep the nurse"
  plump_pillows:
    about: Shake up and rearrange the pillows
    args: {}
    say:
      - "plump the pillows"
      - "shake up the pillows"
      - "rearrange the pillows"
      - "fluff my pillows"
      - "sort out what's behind my head"
      - "knock the lumps out of this pillow"
      - "puff the bolster up"
      - "give the cushions a good shake"
      - "bash some life into these pillows"
      - "~my pillows need doing"
      - "~the pillow's gone flat, fatten it up"
      - "~i'd like these pillows fluffier"
remarks:
  - "edith stood up on her own today"
  - "don't lower the bed"
  - "no need to call the nurse"
  - "we turned walter an hour ago"
  - "gladys always wins at bingo"
  - "her son will walk her to the garden"
  - "these pillows are lovely and plump"
  - "i logged all that this morning"
  - "low beds prevent falls"
  - "i hear the quiz got rather heated"
  - "if he sat down he'd nod off"
  - "you're so patient with stanley"
  - "the new nurse starts on monday"
  - "doreen used to run a choir"
lacks:
  - "give edith a bath"
  - "strip the bed"
  - "feed walter his lunch"
  - "wash the pillowcases"
  - "call gladys a taxi"
  - "turn the television over"
  - "find stanley's teeth"
  - "delete yesterday's note"
  - "raise the blinds"
  - "help doreen get dressed"
