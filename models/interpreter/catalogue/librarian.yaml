values:
  book: {things: [atlas, thesaurus, cookbook, biography, crime novel, poetry anthology, encyclopedia, travel guide, paperback, audiobook]}
  shelf: {things: [shelf 12, aisle c, reference section, returns trolley, window display, reading room, basement stack, bay 7, history section]}
  period: {units: [days, weeks], range: [2, 21]}
  reader: {texts: [mrs okafor, daniel, professor lind, priya, mr tanaka, hannah cole, doctor reyes, oliver]}
  key: {choices: {author: [author, writer, surname], title: [title, book name], year: [year, publication date, age], subject: [subject, topic]}}
  way: {choices: {up: [up, higher, upwards], down: [down, lower, downwards]}}
  ink: {choices: {colour: [colour, full colour], monochrome: [monochrome, black and white, greyscale]}}
  paper: {choices: {a4: [a4, regular size], a3: [a3, large format], a5: [a5, half size]}}
  count: {units: [], range: [2, 30]}
skills:
  lend:
    about: Check a book out to a reader
    args: {book: book, "borrower?": reader}
    say:
      - "lend {book} to {borrower}"
      - "check out {book}"
      - "loan {book} [out]"
      - "issue {book} to {borrower}"
      - "put {book} on the card of {borrower}"
      - "sign {book} out"
      - "let {borrower} take {book} home"
      - "mark {book} as borrowed"
      - "stamp {book} out, it's been in long enough"
      - "~i'd like to borrow {book}"
      - "~{borrower} is here to take out {book}, put it through"
      - "~{book} needs to go down as on loan"
  take_back:
    about: Check a returned book in
    args: {item: book}
    say:
      - "take back {item}"
      - "check in {item}"
      - "register the return of {item}"
      - "mark {item} as returned"
      - "clear {item} off my account"
      - "discharge {item}"
      - "close the loan on {item}"
      - "sign {item} back in so it doesn't show as out"
      - "log {item} as handed in"
      - "~i'm here to return {item}"
      - "~{item} isn't out any more, book it in"
      - "~here's {item} back, take it off my card"
  renew:
    about: Extend a loan by some time
    args: {book: book, "extra?": period}
    say:
      - "renew {book}"
      - "extend the loan of {book} by {extra}"
      - "renew {book} for {extra}"
      - "extend the loan on {book}"
      - "give me {extra} more with {book}"
      - "push back the due date of {book}"
      - "let me hang on to {book} a bit longer"
      - "tack {extra} onto the deadline for {book}"
      - "roll {book} over, i'm only halfway through"
      - "~i need another {extra} to finish {book}"
      - "~{book} is due too soon, make it later"
      - "~i'd like to keep {book} for a further {extra}"
  relocate:
    about: Move all the books from one place to another
    args: {source: shelf, target: shelf}
    say:
      - "move the books from {source} to {target}"
      - "relocate the stock in {source} to {target}"
      - "transfer everything to {target} from {source}"
      - "carry the books from {source} over to {target}"
      - "empty {source} into {target}"
      - "fill {target} with what's in {source}"
      - "cart the lot out of {source} and across to {target}"
      - "clear {source} and rehouse it all in {target}"
      - "restock {target} using the volumes from {source}"
      - "~whatever is in {source} has to go to {target}"
      - "~{target} should get all the books off {source}"
      - "~i want the contents of {source} shifted to {target}"
  sort_shelf:
    about: Put the books in one place in order
    args: {area: shelf, "by?": key}
    say:
      - "sort {area}"
      - "sort {area} by {by}"
      - "put {area} in order"
      - "arrange {area} according to {by}"
      - "get {area} back in sequence"
      - "run {area} from oldest to newest{by=year}"
      - "group the books in {area} by what they're about{by=subject}"
      - "file {area} by who wrote them{by=author}"
      - "use {by} to organise {area}"
      - "~{area} is a jumble, straighten it out"
      - "~i want {area} in {by} order"
      - "~{area} needs reordering"
  locate:
    about: Tell where a book is kept
    args: {wanted: book}
    say:
      - "locate {wanted}"
      - "find {wanted}"
      - "tell me where {wanted} is"
      - "look up the location of {wanted}"
      - "track down {wanted}"
      - "point me towards {wanted}"
      - "give me the shelf mark for {wanted}"
      - "see where {wanted} has got to"
      - "work out which aisle has {wanted}"
      - "~where do you keep {wanted}"
      - "~i need the whereabouts of {wanted}"
      - "~i can't see {wanted} anywhere, help me hunt for it"
  photocopy:
    about: Make photocopies from a book
    args: {original: book, "copies?": count, "ink?": ink, "size?": paper}
    say:
      - "photocopy {original}"
      - "make {copies} copies of {original}"
      - "copy {original} in {ink} on {size}"
      - "photocopy {original} on {size} paper {copies} times"
      - "run off {copies} {ink} sets of {original}"
      - "xerox {original} without any colour{ink=monochrome}"
      - "stick {original} through the copier"
      - "use {size} sheets to duplicate {original} in {ink}"
      - "reproduce {original} for my class"
      - "~i'd like {copies} {size} duplicates of {original} in {ink}"
      - "~{original} needs copying"
      - "~{ink} is fine, just get {original} copied"
  shift_ladder:
    about: Move the ladder platform up or down
    args: {direction: way}
    say:
      - "move the ladder platform {direction}"
      - "shift the ladder {direction}"
      - "raise the platform{direction=up}"
      - "lower the platform{direction=down}"
      - "hoist me to the top shelves{direction=up}"
      - "bring me back to the floor{direction=down}"
      - "crank the step {direction} a notch"
      - "give me more height on this ladder{direction=up}"
      - "ease the platform {direction} so i can reach"
      - "~i'm too high up here, drop the ladder{direction=down}"
      - "~the platform has to go {direction}"
      - "~it's too low, lift me a bit{direction=up}"
  unlock_archive:
    about: Unlock the rare books archive
    args: {}
    say:
      - "unlock the archive"
      - "open the rare books room"
      - "unlock the archive door"
      - "open up the archive"
      - "let me in with the manuscripts"
      - "buzz us into special collections"
      - "take the lock off the vault"
      - "grant access to the rare books"
      - "unbolt the strongroom, a researcher is here"
      - "~the archive is locked and i need you to let me in"
      - "~time to open special collections"
      - "~i want the vault door released"
  lock_archive:
    about: Lock the rare books archive
    args: {}
    say:
      - "lock the archive"
      - "close the rare books room"
      - "lock the archive door"
      - "secure the archive"
      - "seal off special collections"
      - "make sure nobody can get at the manuscripts"
      - "bolt the strongroom for the night"
      - "put the rare books under lock and key"
      - "shut the vault behind me"
      - "~the archive is still open, see that it's locked"
      - "~special collections needs closing up"
      - "~time to make the vault secure again"
remarks:
  - "i borrowed that atlas last spring"
  - "priya renewed hers online"
  - "no need to lock the archive yet"
  - "don't photocopy the manuscripts"
  - "you sorted the history section beautifully"
  - "the volunteers will move the paperbacks on friday"
  - "most people return their books on time"
  - "if we sorted by colour nobody would find anything"
  - "i hear the city branch lends out telescopes"
  - "that ladder is older than i am"
  - "daniel found the thesaurus by himself"
  - "colour copies used to cost a fortune"
  - "the archive was unlocked for the mayor's visit"
  - "crime novels get checked out more than anything"
lacks:
  - "waive my late fee"
  - "read the biography aloud"
  - "order a new edition of the atlas"
  - "recommend a good thriller"
  - "issue me a new library card"
  - "dust the reference section"
  - "translate the travel guide into french"
  - "lock the front entrance"
  - "shorten the loan on the cookbook"
  - "tell those students to be quiet"
