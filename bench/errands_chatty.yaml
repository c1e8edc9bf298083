# Wordings in the style of a busy group chat. They are model-written and model-labelled.
# The head of errands_plain.yaml gives the format.

documents: [Q3 forecast, NDA, vendor agreement, onboarding checklist, grant application, safety audit, offer letter, sales deck, delivery slip, holiday request, lab protocol, insurance renewal]
messages:
  - standup is pushed to 10:30
  - I can't make the 1:1 today
  - there's cake in the lounge
  - the printer guy is coming at four
  - IT wants everyone to restart their laptops
  - I signed the lease this morning
  - the demo went well and they want a quote
  - we're out of coffee, sorry
joints: ["{first}. oh and {second}", "{first} - once that's sorted, {second}", "{first}. One more thing: {second}", "{first}, and after that {second}", "{first}. When you've done that, {second}", "{first}. Second job: {second}"]

requests:
  borrow:
    - any chance of {a_thing}? mine's vanished
    - ugh, no {thing}. can you rustle one up
    - could really do with {a_thing} rn
    - who's got {a_thing} I can nick for a sec? grab it for me pls
    - I'm after {a_thing}, whoever has a spare
    - hook me up with {a_thing} would you
    - "{a_thing} please, from anybody"
  borrow_from:
    - nip over to {lender} and see if I can use their {thing}
    - pretty sure {lender}'s got {a_thing}, mind grabbing it for me?
    - grab {lender}'s {thing} for me if they're ok with it
    - would {lender} lend me {a_thing}? go ask
    - need {a_thing}, try {lender}
    - pinch {a_thing} off {lender} for me
  borrow_for:
    - "{to} is stuck without {a_thing}, can you track one down for them"
    - sort {to} out with {a_thing} pls
    - poor {to} has no {thing}. borrow one and run it over?
    - "{to} was asking for {a_thing} - see who has one and drop it at their desk"
    - scrounge {a_thing} on {to}'s behalf
  borrow_and_return:
    - need {a_thing} for 5 mins, you can run it back after
    - grab me {a_thing} and drop it back with whoever lent it when I'm through
    - quick loan of {a_thing} pls, then back to its owner
    - I only need {a_thing} briefly, so fetch one and hang around to return it
  borrow_from_and_return:
    - nab {lender}'s {thing} for me, it can go straight back once I'm done
    - ask {lender} if I can have their {thing} for a bit and then get it back to them
    - "{thing} from {lender} pls, and return to sender after"
    - lemme borrow {lender}'s {thing}, you can take it back later
  borrow_unsaid: [hey can I borrow something, need to borrow a thing off someone, "could you go borrow something for me real quick?"]
  give_back:
    - "{lender}'s {thing} is still on my desk, run it back pls"
    - finished with the {thing}, it goes back to {lender}
    - can you reunite {lender} with their {thing}? I've got it here
    - oops I still have {lender}'s {thing}. return it for me?
    - "{lender} wants their {thing} back, it's with me"
  lend:
    - "{to} can have my {thing}, come grab it"
    - run my {thing} over to {to} would ya
    - I promised {to} my {thing}, can you take it across
    - swing by for my {thing} and drop it with {to}
  deliver:
    - got the {document} here for {to}, can you run it over
    - this {document} needs to get to {to} asap
    - pop the {document} on {to}'s desk for me
    - mind walking my {document} over to {to}?
    - "delivery for {to}: the {document}, pickup at my desk"
    - come grab the {document} off me and hand it to {to}
  deliver_unsaid: ["got a {document} that needs dropping off", "can you run this {document} over for me", "my {document} has to go out to someone"]
  fetch:
    - "{holder}'s sitting on the {document}, go get it for me"
    - swing by {holder}'s and grab the {document}
    - I left the {document} with {holder}, can you bring it back
    - the {document} should be ready at {holder}'s desk, I need it
    - chase {holder} for the {document} and bring it over
  fetch_unsaid: ["go grab the {document} for me", "need the {document} over here pls", "can you track down the {document} and bring it?"]
  carry:
    - "{holder} has the {document}, {to} wants it. do your thing"
    - ferry the {document} from {holder} over to {to}
    - grab the {document} off {holder} and drop it with {to}
    - "{to} is waiting on {holder}'s {document}, can you shuttle it across"
    - "{document}: pick up at {holder}, drop off at {to}"
  print:
    - need the {document} on paper pls
    - can someone run off the {document} for me
    - printout of the {document} to my desk pls
    - I can't print, could you get the {document} printed somewhere
  print_for:
    - "{to} likes paper, so get the {document} printed and drop it over"
    - hard copy of the {document} for {to} pls
    - get {to} a printout of the {document}
    - can the {document} be printed and left with {to}?
  sign:
    - need {signer}'s autograph on this {document}
    - run the {document} past {signer} for a signature, then back to me
    - "{signer} still hasn't signed my {document}, can you take it over and wait for it"
    - get {signer} to scribble on the {document} so it's signed, and bring it back
    - my {document} needs sign-off from {signer}
    - can {signer} sign this {document} real quick? come get it
  sign_unsaid: ["this {document} needs signing", "gotta get my {document} signed", "can you get a signature on the {document} for me"]
  sign_twice:
    - "{document} needs two signatures: {signer} first, then {second}"
    - get {signer} and then {second} to sign my {document}
    - take the {document} round to {signer} and {second} for signing
    - I need both {signer}'s and {second}'s signatures on this {document}
  sign_and_deliver:
    - get {signer}'s signature on this {document} then leave it with {to}
    - "{to} needs my {document} but {signer} has to sign it first"
    - "my {document} goes to {signer} for signing and ends up with {to}"
    - once {signer} signs this {document}, hand it to {to}
  fetch_and_sign:
    - grab the {document} off {holder}, get {signer} to sign, back to me
    - the {document}'s with {holder}. needs {signer}'s signature and then I want it
    - "{signer} has to sign the {document} that {holder} is holding, then bring it here"
  print_and_sign:
    - print the {document}, {signer} signs, bring it to me
    - need a paper copy of the {document} with {signer}'s signature on it
    - get the {document} printed off and have {signer} put their name on it
  print_sign_and_deliver:
    - "{document}: print, signature from {signer}, deliver to {to}"
    - get a hard copy of the {document} signed by {signer} and over to {to}
    - "{to} is expecting a printed {document} with {signer}'s signature"
  tell:
    - ping {to} and say {message}
    - give {to} a heads up that {message}
    - "fyi for {to}: {message}"
    - could you mention to {to} that {message}
    - "{message} - pls let {to} know"
    - make sure {to} knows {message}

replies:
  agree: [yeah go for it, "sure thing, swing by", np!, "ofc", "yep all good, come thru", "for you? anything", "go on then", "not a prob", "ye that's cool", "absolutely, I'm here all day", "can't see why not", "👍", "sounds fine to me, whenever"]
  declines: [nah sorry, "can't atm, drowning in work", "gonna have to pass", "ugh no, bad timing", "sure... next week maybe", "hmm, I'd prefer not to tbh", "no chance, flat out today", "love to but no"]
  refers: ["not me but {other} should be able to", "bug {other}, they're free", "can't - {other}'s your person", "nope, have you tried {other}?", "{other} could probably help, I can't"]
  away: ["wfh, sorry", "not in til thurs", "on a beach in Portugal lol", "yeah but I'm offsite all day", "I'm at the doc's", "ooo this week", "gone for the day!", "stuck at the airport"]
  lacks: ["mine's kaput", "don't have one anymore soz", "someone walked off with my {thing}", "no idea where mine is", "think mine's at home", "nope, none"]
  no_printer: ["printer's dead", "no toner, sorry", "mine just eats paper these days", "it's been on the blink all week"]
  acknowledge: [cool, "ta", "ok see you in a sec", "nice one", "kk"]
  elsewhere: ["in the {room} atm, come find me", "oh I'm camped in the {room}", "not there! {room}", "head to the {room}, I moved"]
  declines_to_sign: ["not signing that, sorry", "above my pay grade, can't sign", "nope, the numbers are off", "I'd rather not put my name to it"]
  loaded: ["in!", "popped the {thing} in, go go", "yep it's in there", "loaded 👍", "k done", "it's all yours, locker's shut", "chucked it in for you", "she's aboard"]
  signed: ["signed!", "scribbled and back in", "done and dusted", "signed, it's back in there", "you have my autograph"]
  taken: ["got it ta", "grabbed the {thing}, cheers", "have it!", "nice, it's out", "cheers mate", "mine now", "yoink, thanks"]
  not_yet: ["2 secs", "gimme a mo", "hang on", "on a call, one min", "yep just a tick", "almost there"]
  confirm: [yep, "yup!", "ye", "yeah that's it", "uh-huh", "indeed", "you got it"]
  deny: [nah, "nope", "no no", "erm no", "negative"]
  finished: ["done with it, cheers", "ok it can go home now", "all finished w the {thing}", "don't need it anymore, come get it", "that's me done"]
  seen: [ok ta, "lol ok", "gotcha", "👍"]
  offer_thing: ["got one!", "mine's going spare", "I have {a_thing} somewhere, come by", "yep over here", "take mine"]
  offer_print: ["I can", "mine's working, send it over", "I'll do it", "happy to print"]
  chatter: ["pub later?", "yes! finally", "whose sandwich is in the fridge", "can someone bring me a coffee lol", "ok see you there"]
  person: ["{other}", "oh, {other}", "that'd be {other}", "{other} pls"]
  thing: ["{a_thing}", "oh yeah, {a_thing}", "{thing} pls"]
  instead: ["{other} will do", "ok use {other}", "ah. {other} then", "no worries, go with {other}"]
  give_up: [nvm, "ah forget it", "don't worry about it"]
