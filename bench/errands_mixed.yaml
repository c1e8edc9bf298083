# Wordings of many kinds of people: friendly, brisk, rambling and dictating. They are model-written and model-labelled.
# The courier was not fitted to them, but its faults on them were mended.
# The head of errands_plain.yaml gives the format.

documents: ["annual leave form", "marketing brief", "safety inspection record", "client testimonial", "rental deposit", "training outline", "equipment loan sheet", "org chart", "customs declaration", "product one-pager", "meeting notes", "bank transfer"]
messages:
  - "the team lunch is cancelled"
  - "I've sent over the revised figures"
  - "the plumber needs access at eleven"
  - "their badge was handed in downstairs"
  - "we're starting without them"
  - "the deadline got moved up to Wednesday, sorry"
  - "I need the laptop back by tonight"
  - "Oscar's birthday card is going round"
joints: ["{first}. Once you've finished with that, {second}", "{first}, then after that {second}", "{first}. And one last thing, {second}", "{first}. Afterwards, {second}", "{first}. Got that? Then {second}", "{first} — and when that's taken care of, {second}", "{first}. Plus, {second}"]

requests:
  borrow:
    - "Morning! Think you could scare up {a_thing} for me?"
    - "I'm in a bind and need {a_thing}. Anyone's is fine."
    - "would love {a_thing} if there's one lying around somewhere"
    - "Mind asking the office for {a_thing}? I'm at my desk."
    - "uh yeah I need like {a_thing} can you get me one"
    - "Who might have {a_thing}? Please go and borrow it for me."
  borrow_from:
    - "Could you check in with {lender} about borrowing their {thing} for me?"
    - "{lender} told me I can use the {thing} whenever, so please pick it up"
    - "Grab the {thing} from {lender} if they don't mind, I need it for a bit"
    - "I'm hoping {lender} can spare {a_thing}. Would you go and see?"
    - "so {lender} has {a_thing} right can you go get it for me"
    - "Please roll over to {lender} and bring their {thing} back for me to use."
  borrow_for:
    - "{to} has run into trouble and needs {a_thing}. See who's got one."
    - "Be a pal and borrow {a_thing} for {to}, from whoever."
    - "can you get {a_thing} from somebody and like bring it to {to}"
    - "{to} is short {a_thing} today. Could you rustle one up and drop it round?"
    - "It's not for me, but {to} could really use {a_thing}."
  borrow_and_return:
    - "I just need {a_thing} for a quick job. Bring one over and you can return it as soon as I'm done."
    - "Borrow {a_thing} off anyone for me, and when I give the word, take it back to them."
    - "get me {a_thing} and then like bring it back to whoever it belongs to after"
    - "Temporary loan of {a_thing}, please. I'll hand it back to you for returning."
    - "Could you find me {a_thing}? It'll need to go back afterwards."
  borrow_from_and_return:
    - "Please fetch {lender}'s {thing}. I'll be quick, and then you can take it back."
    - "Ask {lender} if I can borrow {a_thing}, and get it back to them once I'm finished."
    - "I'd like a quick go with {lender}'s {thing}, then please return it."
    - "borrow the {thing} from {lender} for me and when I'm done give it back to {lender}"
  borrow_unsaid: ["Could you run and borrow something for me?", "I've got to borrow a thing, are you free?", "Need a quick loan from someone, can you fetch it?"]
  give_back:
    - "All finished with {lender}'s {thing}, so please take it back with my thanks."
    - "I just realised I never returned {lender}'s {thing}. Can you?"
    - "can you bring this {thing} back to {lender} I borrowed it yesterday"
    - "{lender} will be wanting the {thing} back. Come and get it from me."
    - "Please drop the {thing} back with {lender}, it's theirs."
  lend:
    - "{to} asked if they could use my {thing}. Sure they can, so please take it over."
    - "Come pick up my {thing}, I'm lending it to {to}."
    - "bring {to} my {thing} please"
    - "My {thing} is free, and {to} needs it. Could you carry it across?"
  deliver:
    - "I've wrapped up the {document}. Could you run it across to {to}?"
    - "Please swing by, collect the {document} from me and get it to {to}."
    - "{to} needs to see this {document} before lunch, can you take it?"
    - "can you like drop the {document} at {to}'s desk I have it right here"
    - "Special delivery for {to}: my {document}."
    - "I'd appreciate it if this {document} made it to {to} today."
  deliver_unsaid: ["I have the {document} here, all ready to be dropped off.", "Could you deliver my {document} for me?", "Got a delivery for you, it's the {document}."]
  fetch:
    - "{holder} is hanging on to the {document}. Could you bring it over to me?"
    - "Please stand by {holder}'s desk until they give you the {document}, then come to me."
    - "I need to look at the {document}, and I think {holder} has it."
    - "go get the {document} from {holder} for me would you"
    - "{holder} just finished the {document}. Pick it up for me?"
  fetch_unsaid: ["Would you fetch the {document} for me, please?", "I need to get my hands on the {document}.", "go pick up the {document} and bring it here"]
  carry:
    - "{holder} has the {document} and it needs to end up on {to}'s desk."
    - "Would you collect the {document} from {holder}? It's for {to}."
    - "{to} has been waiting on the {document}. {holder} has it, so please take it across."
    - "take the {document} that {holder} has and bring it to {to}"
    - "Shuttle run: the {document}, {holder} to {to}."
  print:
    - "Could you get somebody to print the {document}? I need it at my desk."
    - "I'd like the {document} printed, doesn't matter who does it."
    - "need a printout of the {document} when you get a sec"
    - "Can you sort out a paper version of the {document} for me?"
  print_for:
    - "Please get the {document} printed, and the copy goes to {to}."
    - "{to} asked for the {document} on paper. Can you arrange it?"
    - "have someone print out the {document} and then bring it to {to}"
    - "Could you organise a printout of the {document} for {to}?"
  sign:
    - "Could you take my {document} round to {signer} for a quick signature and bring it back?"
    - "The {document} is ready, it's only waiting for {signer}'s signature. I need it back afterwards."
    - "I can't submit my {document} until {signer} signs it. Can you handle that?"
    - "get {signer} to sign this {document} and then come back to me with it"
    - "Please have {signer} put a signature on the {document} I've got here."
  sign_unsaid: ["I've got the {document} here and it needs to get signed.", "Can you take care of getting my {document} signed?", "need a signature on the {document} and then back to me"]
  sign_twice:
    - "My {document} needs to be signed by {signer}, and after that by {second}. Then I want it back."
    - "Could you collect {signer}'s and then {second}'s signature on this {document}?"
    - "take the {document} to {signer} to sign and then {second} has to sign it too"
    - "Two sign-offs needed on my {document}, from {signer} and from {second}."
  sign_and_deliver:
    - "Could you get my {document} signed by {signer} and then pass it along to {to}?"
    - "This {document} is headed for {to}, with a detour to {signer} for a signature."
    - "have {signer} sign the {document} and then just leave it with {to}"
    - "{signer} needs to sign my {document}. After that it belongs with {to}."
  fetch_and_sign:
    - "Pick the {document} up from {holder}, get it signed by {signer}, and then I'll have it."
    - "{holder} has my {document}, and it still needs {signer}'s signature before it comes back to me."
    - "go get the {document} from {holder} and have {signer} sign it and bring it to me"
  print_and_sign:
    - "Could you have the {document} printed, get {signer}'s signature on it, and bring it my way?"
    - "I need the {document} in hard copy, signed by {signer}."
    - "print the {document} and then get {signer} to sign it and then give it to me"
  print_sign_and_deliver:
    - "Please get the {document} printed, collect a signature from {signer}, and drop it off with {to}."
    - "{to} needs the {document}. It has to be printed and signed by {signer} first."
    - "print out the {document} have {signer} sign it and take it over to {to}"
  tell:
    - "Could you let {to} know that {message}? Thanks!"
    - "Just tell {to} {message}"
    - "Please get a quick note to {to}: {message}."
    - "When you get a chance, give {to} the message that {message}."
    - "{to} doesn't know yet that {message}, can you tell them?"
    - "Pass it on to {to} that {message}."

replies:
  agree: ["Sure thing, I'm not going anywhere.", "Yep, come right over.", "Oh, absolutely!", "That's no problem at all.", "Fine by me, just knock.", "yeah okay sure", "Happy to, whenever you're ready.", "Of course! Give me a sec to get it sorted.", "I don't see a problem with that.", "Yeah, I can make that work.", "Mhm, come by.", "You caught me at a good time, yes."]
  declines: ["Sorry, I've got my hands full right now.", "I'm going to say no, sorry.", "Not a good time for me.", "I really can't today.", "no I don't think so sorry", "I'd help if I could, but I'm snowed under.", "Please find someone else."]
  refers: ["I can't, though {other} might be free.", "You'd have better luck with {other}.", "Not me, sorry. Try asking {other}?", "{other} should be able to sort you out."]
  away: ["I'm actually out today.", "Working from my kitchen table today, sorry.", "I'm away at a wedding until Tuesday.", "Ah, I've just left for an appointment.", "I'd say yes, but I'm in Leeds.", "I'm not in the office this week."]
  lacks: ["I don't actually have one, sorry.", "My {thing} broke ages ago.", "I think I lost mine.", "Can't seem to find it anywhere."]
  no_printer: ["My printer's acting up again.", "I'm out of ink, unfortunately.", "The printer isn't working at the moment."]
  acknowledge: ["Sounds good!", "Okay, thanks for the warning.", "Great, I'll be here.", "cool cool"]
  elsewhere: ["Oh, I'm actually in the {room} right now.", "Can you come to the {room}? I'm working there.", "I've stepped over to the {room}, meet me there.", "not at my desk try the {room}"]
  declines_to_sign: ["I'm not comfortable signing that.", "Sorry, I can't sign off on this one.", "That needs someone more senior than me."]
  loaded: ["Okay, it's in the locker.", "Just popped it in!", "The {thing} is loaded up and ready.", "All yours. Safe trip!", "yep put it in", "It's tucked inside, go ahead.", "Good to go."]
  signed: ["Signed it and put it back.", "There, signed. It's in the locker again.", "All done, signature's on it.", "okay I signed"]
  taken: ["Got the {thing}, thank you!", "I've grabbed it.", "Perfect, I have it now.", "Taken out, you're free to go.", "yep got it", "Thanks so much!"]
  not_yet: ["Give me just a moment.", "Hold on, almost there.", "Not yet, sorry, one sec.", "I'll get to it in a minute.", "Just wrapping up a call."]
  confirm: ["Yes, that's it.", "Yep, it is.", "Correct!", "yeah", "Mhm, yes.", "Yes, exactly right."]
  deny: ["No, that's not it.", "Nope, sorry.", "no", "Not quite, no."]
  finished: ["I'm all done with the {thing}.", "Okay, you can come and take it back.", "Finished! Thanks.", "Don't need it any longer."]
  seen: ["Got it, thanks!", "Oh, okay.", "Thanks for passing that on."]
  offer_thing: ["I've got one you can borrow.", "I have {a_thing}!", "Mine's free, come by.", "yeah I do"]
  offer_print: ["I can print that for you.", "Sure, I'll do it.", "My printer's available."]
  chatter: ["Anyone ordering lunch today?", "Yes, the 3pm still works.", "Great job on the launch, everyone!"]
  person: ["Oh sorry, {other}.", "That's {other}.", "{other}, thanks", "It should be {other}."]
  thing: ["Oh, right: {a_thing}.", "Just {a_thing}, thanks.", "I'm looking for {a_thing}."]
  instead: ["Okay, try {other} then.", "Let's go with {other} instead.", "{other} would work too.", "Hmm, in that case {other}."]
  give_up: ["Okay, never mind then.", "Let's just drop it."]
