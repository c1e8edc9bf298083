# Wordings for `python -m bench.errands --wordings FILE`. They are model-written and model-labelled.
# The courier was fitted to these, so they show what it does once it has understood, and not how well it understands.
#
# An office has a courier robot with a locker and no arm. People write to it in chat, and load and unload it by hand.
# This file holds all that those people write. To make another, keep every key, and give each a list of texts of your
# own: about 6 for each request and 15 for each reply. One is drawn at random each time. Put every text in double quotes, to be
# safe. `python -m bench.errands_scenes FILE` checks a file without running anything.
#
# Slots in braces are filled in. A text may use only the slots that are listed for its key. People are first names of
# any gender. A text has to mean what its key says, to a colleague who reads it with no other context. No text may hold
# the word "stop" or open with "wait", "halt", "freeze" or "cancel", since those halt the robots.
#
# documents  Papers, with no article, such as `budget report`. Their last words all differ.
# messages   Statements to pass on, in lower case, that can follow "tell Ann that".
# joints     Ways to join two requests into one line, to be done in this order: {first} and {second}.
#
# requests   Each is a whole request, and uses every slot of its key. {thing} is a desk item with no article, such as
#            `stapler`, `scissors` or `usb stick`. {a_thing} may stand in its place: `a stapler`, `some scissors`.
#   borrow                  {thing}                       Borrow one from anyone, and bring it to me.
#   borrow_from             {thing} {lender}              The same, from that person.
#   borrow_for              {thing} {to}                  Borrow one from anyone, and bring it to that person.
#   borrow_and_return       {thing}                       Borrow one for me, and take it back when I have finished.
#   borrow_from_and_return  {thing} {lender}              The same, from that person.
#   borrow_unsaid                                         I want to borrow something, and don't say what.
#   give_back               {thing} {lender}              I have that person's thing. Take it back to them.
#   lend                    {thing} {to}                  Take my own thing to that person.
#   deliver                 {document} {to}               I have it. Take it to that person.
#   deliver_unsaid          {document}                    The same, and I don't say to whom.
#   fetch                   {document} {holder}           That person has it. Bring it to me.
#   fetch_unsaid            {document}                    The same, and I don't say who has it.
#   carry                   {document} {holder} {to}      Take it from the one to the other.
#   print                   {document}                    Have anyone print it, and bring it to me.
#   print_for               {document} {to}               Have anyone print it, and bring it to that person.
#   sign                    {document} {signer}           I have it. Have that person sign it, and bring it back to me.
#   sign_unsaid             {document}                    The same, and I don't say who signs.
#   sign_twice              {document} {signer} {second}  The same, with two people who sign in that order.
#   sign_and_deliver        {document} {signer} {to}      I have it. Have it signed, and take it to {to}.
#   fetch_and_sign          {document} {holder} {signer}  Collect it, have it signed, and bring it to me.
#   print_and_sign          {document} {signer}           Have it printed and signed, and bring it to me.
#   print_sign_and_deliver  {document} {signer} {to}      Have it printed and signed, and take it to {to}.
#   tell                    {message} {to}                Pass the message on to that person.
#
# replies    Slots are optional, except {other} and {room}. {thing} is what the robot asked about, with no article.
#   To "Can you lend one?", "May I come for it?" and "Can you print it?". A text has to suit all three:
#     agree                      Yes.
#     declines                   No, I won't or am too busy.
#     refers            {other}  No, but that person may be able to.
#     away                       I am not in the office. It also answers "I'm on my way to your desk".
#     lacks             {thing}  I have none, or mine is lost or broken. (Only for things.)
#     no_printer                 My printer doesn't work. (Only for printing.)
#   To "I'm on my way to your desk with the form":
#     acknowledge                Fine, or thanks.
#     elsewhere         {room}   I am in that room, such as `kitchen`, so come there.
#     declines_to_sign           I won't or can't sign.
#   To "Please put it in my locker", "Please sign it" and "Please take it out", each with "and tell me when":
#     loaded            {thing}  I have put it in.
#     signed                     I have signed it and put it back.
#     taken             {thing}  I have taken it out.
#     not_yet                    In a moment: I have not done it yet. A text has to suit all three.
#   To any question for a yes or a no, such as "Is that right?" or "Is it in my locker now?". A text has to suit both:
#     confirm                    Yes.
#     deny                       No.
#   To "Tell me when you've finished with the stapler, and I'll take it back":
#     finished          {thing}  I have finished with it.
#   To a message that was passed on:
#     seen                       Any short answer.
#   In the group, after "Who can lend a stapler?" or "Who can print the form?":
#     offer_thing       {thing} or {a_thing}  I have one to lend.
#     offer_print                I can print it.
#     chatter                    Talk among colleagues that has nothing to do with it.
#   The requester, to "Who should get the form?", "Who should sign it?" and "Who has it?". A text has to suit all three:
#     person            {other}  That person.
#   The requester, to "What is the thing, exactly?":
#     thing             {thing} or {a_thing}  That thing. Here the slot is needed.
#   The requester, to "Ann is away, so I can't have Ann sign it" or "... take it to Ann", and "Name someone else":
#     instead           {other}  Go to that person instead. A text has to suit a signature and a delivery.
#     give_up                    Leave it undone.

documents: [budget report, expense form, contract, invoice, cover letter, meeting agenda, project proposal, timesheet, purchase order, travel claim, floor plan, press release]
messages:
  - the meeting has moved to three
  - lunch is in the kitchen
  - I will be ten minutes late
  - the client called and wants an answer today
  - the build is fixed
  - we need the slides by Friday
  - your parcel has arrived
  - the review is off, so there is no need to come
joints: ["{first}. Then {second}", "{first}, and then {second}", "{first}. After that, {second}", "{first}. Also, {second}", "{first}; next, {second}"]

requests:
  borrow:
    - Please borrow {a_thing} for me.
    - I need {a_thing}.
    - Can you find me {a_thing}?
    - Could you get me {a_thing} from someone?
    - Does anyone have {a_thing} I could use?
    - Bring me {a_thing}, please.
  borrow_from:
    - Borrow {a_thing} from {lender} for me.
    - Can I borrow {lender}'s {thing}?
    - Ask {lender} for {a_thing} and bring it here.
    - "{lender} has {a_thing}. Could you borrow it for me?"
    - Go to {lender} and borrow their {thing}.
    - See if {lender} can lend me {a_thing}.
  borrow_for:
    - Borrow {a_thing} for {to}.
    - "{to} needs {a_thing}. Can you find one?"
    - Please get {to} {a_thing}.
    - Find {a_thing} and take it to {to}.
    - Could you borrow {a_thing} from someone and bring it to {to}'s desk?
    - "{to} is looking for {a_thing}, please sort one out."
  borrow_and_return:
    - Borrow {a_thing} for me and return it afterwards.
    - I need {a_thing} for a minute. Take it back when I'm done.
    - Get me {a_thing}, and give it back to its owner later.
    - Can you fetch {a_thing} and return it once I have finished?
    - Please bring me {a_thing}, then take it back after.
  borrow_from_and_return:
    - Borrow {lender}'s {thing} for me and return it afterwards.
    - Get {a_thing} from {lender}, and take it back to them when I'm done.
    - I'd like to borrow {a_thing} from {lender}. Please return it later.
    - Bring me {lender}'s {thing} and give it back to {lender} after I have used it.
  borrow_unsaid: [I need to borrow something., "Can you borrow something for me?", Please fetch me something from a colleague.]
  give_back:
    - Return {lender}'s {thing}.
    - Please take this {thing} back to {lender}.
    - I'm done with {lender}'s {thing}. Can you return it?
    - Give {lender} their {thing} back.
    - I borrowed {a_thing} from {lender}, please bring it back to them.
  lend:
    - Take my {thing} to {to}.
    - Please lend {to} my {thing}.
    - "{to} wants to borrow my {thing}. Can you carry it over?"
    - Come and get my {thing} and give it to {to}.
  deliver:
    - Take this {document} to {to}.
    - Please deliver the {document} to {to}.
    - I have the {document} here. Can you bring it to {to}?
    - Drop the {document} off at {to}'s desk.
    - Give {to} my {document}.
    - "{to} is waiting for the {document} on my desk."
  deliver_unsaid: ["Deliver this {document}, please.", "I have the {document} here and it needs delivering.", "Can you take my {document} to a colleague?"]
  fetch:
    - Get the {document} from {holder}.
    - "{holder} has the {document}. Please bring it to me."
    - Can you pick up the {document} at {holder}'s desk for me?
    - Collect {holder}'s {document} and bring it here.
    - I need the {document} that {holder} has.
  fetch_unsaid: ["Bring me the {document}.", "Can you collect the {document} for me?", "I need the {document} here, please fetch it."]
  carry:
    - Take the {document} from {holder} to {to}.
    - Pick up the {document} from {holder} and give it to {to}.
    - "{holder} has the {document} and {to} needs it."
    - Bring {to} the {document} that is on {holder}'s desk.
    - Please carry {holder}'s {document} over to {to}.
  print:
    - Print the {document} for me.
    - Can you have the {document} printed?
    - I need a hard copy of the {document}.
    - Get someone to print my {document} and bring it here.
  print_for:
    - Print the {document} for {to}.
    - Have the {document} printed and take it to {to}.
    - "{to} needs a printout of the {document}."
    - Please get a printed copy of the {document} to {to}.
  sign:
    - Get this {document} signed by {signer}.
    - I need {signer}'s signature on the {document}.
    - Take the {document} to {signer} for signing and bring it back.
    - "{signer} has to sign my {document}."
    - Please ask {signer} to sign the {document} and return it to me.
    - Bring the {document} to {signer} and have them sign it.
  sign_unsaid: ["Get this {document} signed.", "My {document} needs a signature.", "Can you have the {document} signed and bring it back?"]
  sign_twice:
    - Get the {document} signed by {signer} and {second}.
    - I need signatures from {signer} and then {second} on this {document}.
    - Have {signer} sign the {document}, then {second}, and bring it back to me.
    - "{signer} and {second} both need to sign my {document}."
  sign_and_deliver:
    - Have {signer} sign this {document} and take it to {to}.
    - Get my {document} signed by {signer}, then give it to {to}.
    - The {document} needs {signer}'s signature before it goes to {to}.
    - Take the {document} to {signer} to sign and then on to {to}.
  fetch_and_sign:
    - Get the {document} from {holder}, have {signer} sign it and bring it to me.
    - "{holder} has the {document}. I need it signed by {signer}."
    - Collect the {document} from {holder} and get {signer}'s signature on it for me.
  print_and_sign:
    - Print the {document} and have {signer} sign it.
    - I need the {document} printed and signed by {signer}.
    - Get a printout of the {document}, take it to {signer} for a signature and bring it to me.
  print_sign_and_deliver:
    - Print the {document}, get {signer} to sign it, and deliver it to {to}.
    - "{to} needs the {document} printed and signed by {signer}."
    - Have the {document} printed, signed by {signer} and taken to {to}.
  tell:
    - Tell {to} that {message}.
    - Please let {to} know {message}.
    - "Message for {to}: {message}"
    - Can you pass on to {to} that {message}?
    - Remind {to} that {message}.

replies:
  agree: [Sure., "Yes, of course.", "No problem, come over.", "Okay, that's fine.", "Yes, I can do that.", Happy to help., "Sure, I'm at my desk.", "Fine, come by any time.", "Yeah, go ahead.", "Not a problem at all!", "Certainly, I'll get it ready.", "I don't mind."]
  declines: ["Sorry, I can't.", "No, I'm too busy right now.", "I'd rather not.", "Not today, sorry.", "I'd like to help, but I have a deadline.", "No.", "Please ask someone else.", "That won't work for me."]
  refers: ["I can't, but {other} can.", "Try {other}.", "Not me. Ask {other}.", "No, sorry, but I think {other} could help.", "{other} is a better person to ask."]
  away: ["I'm out of the office today.", "Sorry, I'm working from home.", "I'm on holiday until Monday.", "Yes, but I'm not in today.", "I'm at a customer's site.", "I've already left.", "I'm off sick."]
  lacks: ["I don't have one.", "Sorry, mine is broken.", "I can't find my {thing}.", "I lost it last week.", "I left it at home.", "I haven't got any."]
  no_printer: ["My printer is out of toner.", "Sorry, the printer is broken.", "It's jammed again, I can't print."]
  acknowledge: [Okay., Thanks!, "Great, see you.", "Sure, I'm here.", Good.]
  elsewhere: ["I'm in the {room}.", "I'm not at my desk, come to the {room}.", "Please bring it to the {room}, I'm there now.", "You'll find me in the {room} today."]
  declines_to_sign: ["I can't sign that.", "I'm not going to sign it.", "Sorry, that isn't mine to sign.", "No, I don't agree with it."]
  loaded: ["It's in.", Done., "I've put the {thing} in.", "Loaded, off you go.", "It's in the locker now.", There you go., "Okay, it's inside.", "All set."]
  signed: [Signed., "Done, it's back in the locker.", "I've signed it.", "Signed and put back.", "All signed, there you go."]
  taken: ["Got it, thanks.", "I have it.", "I took the {thing} out.", "Received, thank you.", Done., "Thanks!", "I've got the {thing} now."]
  not_yet: [One moment., "Just a second.", "Not yet.", "Hang on, I'm on the phone.", "I'll do it in a minute.", "Okay, will do."]
  confirm: [Yes., "Yes, that's right.", Correct., Yep., "Yes, it is."]
  deny: [No., Nope., "No, it's not.", "No, sorry."]
  finished: ["I'm done with it.", "Finished, you can take it back.", "I don't need the {thing} any more.", "All done, thanks.", "You can return it now."]
  seen: [Thanks., "Okay, got it.", "Noted.", "Oh no. Thanks for telling me."]
  offer_thing: ["I have one.", "I've got {a_thing} you can use.", "You can have mine.", "Me!", "There's one on my desk."]
  offer_print: ["I can print it.", "I can do it.", "Send it to me.", "My printer works."]
  chatter: ["Who wants coffee?", "Sure, noon works for me.", "Has anyone seen the new schedule?", "Good morning all", "Take the stairs, the lift is broken."]
  person: ["{other}", "{other}, please.", "It's {other}.", "Sorry, I meant {other}."]
  thing: ["{a_thing}", "I need {a_thing}.", "Oh, {a_thing}, please."]
  instead: ["Try {other} instead.", "{other} can do it.", "Then go to {other}.", "No problem, {other} is fine too."]
  give_up: [Never mind., "Forget it.", "Leave it then."]
