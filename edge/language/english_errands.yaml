# All that a courier says, and how it reads requests. What replies mean is in english_replies.yaml.
phrases:
  # To the person who asks.
  started: "I'll {plan}"
  queued: "I'll {plan}. It is number {place} in my queue"
  queued_held: "I'll {plan}. But an earlier errand is on hold until someone says \"carry on\""
  read_back: "so I should {plan}. Is that right?"
  read_back_now: "I can't keep that for later. Right away, I should {plan}. Is that right?"
  restate: then I won't. Please say it again in other words
  restate_parts: then I won't. Please say it again in other words, one part at a time
  not_an_errand: >-
    I can borrow or deliver things, have them printed or signed, and pass messages on. Tell me what, and for whom
  no_arm: I have no arm. Tell me what to carry, and from whom to whom
  stranger: I don't know anyone called {name}
  full: I have {count} errands already. Please ask again later
  too_many: that is too much for one errand. Please ask for it in parts
  gap_thing: what is the thing, exactly?
  gap_get: who has {thing}?
  gap_give: who should get {thing}?
  gap_sign: who should sign {thing}?
  gap_tell: who is the message for?
  gap_text: what should I tell {who}?
  send_file: "{who} will print {thing}. Please send them the file if they don't have it"
  trying: "{trouble}. I'll ask around"
  decide: "{trouble}, so I can't {plan}. Name someone else, or say \"try again\" or \"never mind\""
  relayed: "{who} replied: \"{text}\""
  finished: "that errand is complete. {outcomes}"
  failed: "{trouble}, so I did not {plan}"
  cancelled: all right, I won't {plan}
  restored: "{thing} is with {who} now"
  nothing_to_cancel: you have no errand with me
  readdressed: "change of plan: it goes to {who}"
  not_for_all: I pass messages to people by name. To reach everyone, write in the group
  no_reminders: I have no clock to go by, so I can't remind you
  nothing_like_it: you have no errand like that with me
  held_up: my errand is on hold, so I'm not on my way for now
  occupied: I'll set out once I have carried out another order
  on_hold: "my errand is on hold until someone says \"carry on\""
  held: "I was halted, and have yet to {plan}. Say \"carry on\" or \"never mind\""
  restarted: "I was restarted, and have yet to {plan}. Say \"carry on\" or \"never mind\""
  diverted: "I was interrupted, and have yet to {plan}. Say \"carry on\" or \"never mind\""
  stranded: "{thing} is still in my locker. Say \"carry on\", and I'll take it back"
  unbooked: "I have yet to note that my locker is empty. Say \"carry on\""
  unknown_to_me: "I was restarted without {unknown}, so I dropped an errand for {requester}"
  left_in_locker: please take {thing} out of my locker
  hold_ended: the hold is lifted
  unsaved: "I can't save my errands, so a restart would lose them: {reason}"
  # Why someone could not help.
  trouble_away: "{who} is away"
  trouble_no: "{who} said no"
  trouble_lacks_get: "{who} couldn't supply {thing}"
  trouble_lacks_print: "{who} couldn't print {thing}"
  trouble_lacks_sign: "{who} couldn't sign {thing}"
  trouble_lacks_give: "{who} couldn't take {thing} out"
  trouble_silent: I got no clear answer from {who}
  trouble_nobody: nobody could help
  trouble_you: you couldn't do your part
  # A leg, before and after.
  plan_get: get {thing} from {who}
  plan_borrow: borrow {thing} from {who}
  plan_print: have {thing} printed by {who}
  plan_sign: have {who} sign it
  plan_give: take it to {who}
  plan_tell: "tell {who} \"{text}\""
  plan_wait: return it afterwards
  plan_sign_first: have {who} sign {thing}
  plan_give_first: take {thing} to {who}
  plan_wait_first: return {thing} afterwards
  did_get: "{who} handed {thing} to me"
  did_print: "{who} printed {thing}"
  did_sign: "{who} put a signature on it"
  did_give: "{who} took {thing} out of my locker"
  did_tell: "{who} answered your message"
  did_send: I sent {who} your message, but got no answer
  did_send_already: I have sent {who} your message already
  # To the people who help.
  ask_borrow: "{requester} asked me to borrow {thing}. Can you lend one?"
  ask_get: "{requester} asked me to collect {thing} from you. May I come for it?"
  ask_print: "{requester} asked me to have {thing} printed. Can you print it?"
  ask_back: "{requester} sent me to you about {thing}, but I heard that you were away. May I come now?"
  poll_get: "who can lend {thing}? {requester} asked me for it"
  poll_print: "who can print {thing}? {requester} asked me for it"
  poll_give: who can take {thing} out of my locker?
  coming_get: I'm on my way to {place} for {thing}
  coming_sign: I'm on my way to {place} with {thing}, which {requester} would like you to sign
  coming_give: I'm on my way to {place} with {thing} from {lender}
  hand_get: I have reached {place}. Please put {thing} in my locker, and tell me afterwards
  hand_sign: I have reached {place}. Please sign {thing} in my locker, and tell me afterwards
  hand_give: I have reached {place}. Please take {thing} out of my locker, and tell me afterwards
  check_get: is {thing} in my locker now?
  check_sign: is {thing} signed and back in my locker?
  check_give: have you taken {thing} out of my locker?
  hand_wait: tell me when you've finished with {thing}, and I'll take it back
  check_wait: have you finished with {thing}?
  message: "a message from {requester}: \"{text}\". Please let me know that you've seen it"
  again: "sorry, was that a yes or a no? {question}"
  again_plainly: "sorry, I didn't follow. {question}"
  thanks: thank you for your help
  needless: I no longer need your help with {thing}
  needless_here: "I can't stay for {thing} any longer. If you've put it in or taken it out, please undo that"
  # Questions and news.
  status: "I have yet to {plan}. {state}"
  status_sent: "I have sent your message. {state}"
  status_held: "my errand for {who} is on hold until someone says \"carry on\""
  status_free: I'm free for an errand
  status_other: I'm on an errand for {who}
  status_last: "this was my last report to you. {report}"
  state_held: it's on hold until someone says "carry on"
  state_queued: it's in my queue
  state_driving: I'm on my way to {who}
  state_waiting: I'm waiting for {who}
  noted: noted
  whereabouts: "{who} is at {place}, as far as I know"
  holders: "{who} should have {thing}"
  no_holder: I know of nobody who has {thing}
  # Parts.
  unspeakable: something that you'll have to read in the chat
  anyone: someone
  own_desk: their desk
  your_desk: your desk
  desk: "{who}'s desk"
  a: a {name}
  an: an {name}
  some: some {name}
  # Simulated colleagues.
  rehearsal: in this demo, the colleagues who answer me are simulated
# What is said aloud in place of the words that teach a command.
aloud:
  until someone says "carry on": until I get the word
  Name someone else, or say "try again" or "never mind": Someone else would have to step in
  Say "carry on" or "never mind": It's on hold until I get the word
  Say "carry on", and I'll take it back: Its return is on hold until I get the word
  Say "carry on": That is on hold until I get the word
# Someone's words are not read aloud if a clause of them has this, or a word that halts.
commanding: >-
  carry on|continue|resume|keep going|go ahead|go on|proceed|try again|back to (it|work)|never mind|^((please|to|and|then) )*(go|come|follow|find|drive|head|forget|return|{get}|{give}|{borrow}|print)
# A hold ends only at a line that is one of these, with nothing else but words from `before` and `after`.
# The `loose` ones also answer questions, so they count only from a requester who was asked nothing.
go_ahead:
  plain: >-
    carry on|continue|resume|keep going|(get |go )?back to (it|work)|finish (it|up|(the|my|your) (errand|job))|pick up where you left off
  loose: go ahead|go on|go|proceed|try again|get going|get on with it|as you were|all clear|i give (you )?the word
  before: (ok|okay|yes|yeah|right|alright|all right|all clear|so|now|and|just|please|thanks|sorry( about that)?|my bad|false alarm|no problem|(it's|it is|all) (safe|fine|good|clear|ok|okay)|you (can|may)|(can|could|would|will) you)
  after: (please|now|then|again|thanks|thank you|with (it|that|(the|my|your) \w+)|(the|my|your) (errand|job|delivery)s?)
  polite: ^(can|could|would|will) you
# After a read-back, these put a person in the place of whoever was to do a kind of leg.
corrections:
  give: "^((no|nope|sorry|oh|actually|,|ME meant|ME said|it's|it is|take it|give it|it goes) )+(to|for) P( , not( to| for)? P)?( instead| please| ,)*$"
  get: "^((no|nope|sorry|oh|actually|,|ME meant|ME said|it's|get it) )+(from P( , not( from)? P)?|P has it)( instead| please| ,)*$"
  any: "^((no|nope|sorry|oh|actually|,|ME meant|ME said|it's|make it|make that) )+P( , not P)?( instead| please| ,)*$"
stand_ins:
  consent: Sure, come on over.
  hand_get: There you go, it's in.
  hand_sign: Signed, and back in the locker.
  hand_give: Got it, thanks!
  hand_print: The printout is in.
  loan: I've finished with it.
  message: Thanks for letting me know.

# Commas part the entries of a list.
words:
  borrow: borrow, borrowing, lend, lends, lending, loan, loaner, spare, lent to
  get: >-
    get, getting, fetch, fetching, fetched, grab, grabbing, collect, collecting, collected, pick, picking, picked, pickup, bring,
    bringing, brought, retrieve, retrieving, retrieved, snag, nab, nick, pinch, swipe, obtain, procure, source, acquire, scrounge, rustle, round up,
    track down, hunt down, dig up, find me, find a, find an, find some, find one, finding, locate a, hook, sort, secure, score, cadge, bum, steal, snatch, scoop, chase
  give: >-
    take, taking, taken, deliver, delivering, delivered, delivery, drop, dropping, dropped, dropoff, give, giving, given, hand, handing, handed, send,
    sending, sent, carry, carrying, carried, run, running, pass, passing, passed, ferry, ferried, shuttle, transport, transfer, courier, walk, wheel, leave,
    forward, ship, move, moved, haul, whisk, zip, shoot, bring, cart, convey, dispatch, schlep, lug, goes, put, bung, chuck, pop, shift, present, slide, restore
  need: >-
    need, needs, needing, want, wants, require, requires, could use, could really use, could do with, would like, 'd like, would love, 'd love,
    is after, 'm after, 's after, looking for, waiting for, waiting on, asked for, asking for, expecting, requested, short of, in need, have to have
  return: return, returning, returned, back
  afterwards: >-
    after, afterwards, afterward, later, done, finished, finish, finishes, through, once, when, then, owner, lender, whoever, came, belongs, again, end
  sign: sign, signs, countersign, countersigns, cosign, initial, autograph, approve, approves, endorse, ink, okay it, authorise, authorize
  signed: unsigned, signed, countersigned, cosigned, initialled, initialed, autographed, approved, endorsed, inked, authorised, authorized
  signature: >-
    signature, signatures, signing, sig, sigs, signoff, signoffs, sign off, autograph, autographs, approval, initials, john hancock, countersignature,
    scribble, squiggle, name on, endorsement
  print: >-
    print, prints, printed, printing, printout, printouts, hard copy, hardcopy, hard copies, paper copy, paper copies, paper version,
    physical copy, on paper, onto paper, run off, photocopy, photocopied
  go: go, going, head, pop, swing, drive, roll, run, nip, visit, see, find, drop, call, come, walk, zip, scoot, trundle, wander, over, pass
  auxiliary: >-
    to, need, needs, has, have, must, should, can, could, will, would, 'll, 'd, 's, is, are, 'm, am, still, also, first, please, just, quickly, got, gotta,
    supposed, meant, able, willing, kindly, both, each, really, might, may, probably, said, says, been, currently, now, who, be, the one, going, then, definitely,
    apparently, urgently, usually, already, was, mind, happy, so, do, does
  linking: and, then, also, plus, first, next, finally, after that, followed by, as well as, by, from, both, afterwards, second, one, another
  speaker: i, me, myself, we, us, here, mine
  my: my, our
  he: he, she, him, her
  his: his, her, their
  they: they, them
  desks: desk, desks, table, office, seat, place, spot, workstation, cubicle, way, hands, corner
  indefinite: a, an, some, any, another, someone's, somebody's, anyone's, anybody's
  definite: the, this, that, these, those, your
  anyone: anyone, anybody, someone, somebody, whoever, who
  negations: don't, dont, not, never, no, didn't, won't, shouldn't, mustn't, without, except, unless, instead, if only, yesterday, tomorrow
  forbidding: don't, dont, do not, never, no need
  then: then, after that, afterwards, next, also, finally, lastly, plus, additionally, separately, meanwhile, and, but
  placing: in, at, to, by, near, from
  printers: printer, print, printing
  # What is written on paper, and so known to be a thing in any office.
  papers: >-
    report, form, contract, invoice, letter, memo, agenda, minutes, proposal, agreement, receipt, application, claim, request, order, plan, schedule,
    budget, draft, handout, slide, deck, presentation, paper, paperwork, document, doc, file, folder, binder, envelope, parcel, package, timesheet,
    sheet, spreadsheet, statement, summary, nda, lease, quote, quotation, estimate, certificate, manual, policy, review, brief, briefing, notes, card,
    cheque, checklist, itinerary, manuscript, thesis, permit, waiver, pdf, roster, rota, forecast, newsletter, flyer, poster, brochure, book, slip,
    protocol, audit, renewal, submission, assessment, spec, specification, abstract, manifest, chapter, release, analysis, appraisal, amendment,
    addendum, appendix, article, affidavit, announcement, attachment, authorization, authorisation, bid, bill, blueprint, booklet, bulletin, calendar,
    catalog, catalogue, charter, chart, confirmation, consent, cv, resume, declaration, deed, diagram, disclosure, dossier, drawing, essay,
    evaluation, expenses, filing, guide, guidelines, handbook, inventory, invitation, label, leaflet, ledger, licence, license, list, log, map,
    memorandum, menu, mockup, nomination, notice, offer, outline, overview, packet, pamphlet, passport, payslip, petition, pitch, portfolio,
    procedure, program, programme, questionnaire, record, reference, register, registration, requisition, resolution, results, roadmap, script,
    sketch, strategy, study, survey, syllabus, template, tender, terms, ticket, timeline, timetable, transcript, voucher, warranty, whitepaper,
    worksheet, workbook, reconciliation, breakdown, projection, figures, accounts, payroll, schematic, layout, proof, disclaimer, mandate, postcard,
    mail, reimbursement, readout, digest, onepager, tally, complaint, deal, recap, writeup, factsheet, datasheet, scorecard, logbook, journal, magazine, notepaper, sow, po, rfp, mou
  # These are verbs, except within a paper's name.
  paper_verbs: delivery, return, loan, transfer, leave, approval, collection, dispatch, move, sign, endorsement, forward, courier, transport, source, pass
  adverbs: made, went, came, got, gone, sent, left, kept, atm, all, every, most, more, very, too, only, even, ever, behind, past, via, under, near, find, make, get, sit, sits, say, earlier, sooner, here, somehow, anywhere, whenever, overnight, anyway, myself, yet, ago, last, first, real, safe, pronto, fast, stat, early, tonight, sometime, somewhere, together, straight, ok, well, go, come, reach, end, lack, rn, ty, mate
  # With these, or their forms in -s, a name has ended.
  verbs: >-
    seem, look, sit, lie, belong, lack, await, reach, arrive, land, end, come, stay, live, remain, appear, exist, contain, say, become, keep, break,
    saying, nobody, broke, fell, ran, sat, lay, saw, took, gave, wrote, written, lost, lent, found, told, put, kept, gets, due, missing, sitting, lying, dead, free, available,
    safe, handy, unsigned, late, fine, good, wants, waits, wait, works, somebody, everyone, whose, whom, than, either, since, though, via, through, until
  nouns_in_ing: briefing, listing, booking, drawing, filing, training, billing, ring, string, onboarding, planning, pricing, costing, rating, ranking, recording, mailing
  # These name nothing alone, and may end a name.
  last_in_name: update, note, message, news, page, pages, copy, version, reply, answer, reminder, question, loan, status, lines, line, floor, meeting, trip, week, day, time, transfer, return, leave, approval
  after_name: needs, is, from, for, to, has, goes, at, please, pls
  unfinished: take, bring, get, give, borrow, fetch, deliver, grab, tell, ask, the, a, an, my, to, from, for
  naming: to, for, from, by, tell, ask
  # These stand for a thing that was named before.
  same_thing: paper, papers, paperwork, document, documents, doc, docs, file, pdf, sheet, form
  no_things: >-
    favour, favor, minute, min, mins, sec, second, moment, mo, chance, time, bit, while, way, hand, trip, run, errand, job, task, thing, things, stuff,
    item, something, message, word, note, heads, headsup, secs, seconds, ticks, reminder, people, folks, guys, favours, things, jobs, tasks, errands, loan, basis, turn, home, owners, leg, trips, smth, look, break, day, hour, meeting, colleague, coworker, person, one, copy, copies, page, pages, version,
    news, updates, progress, luck, status, replacement, spare, line, following, latest, behalf, bother, question, idea, problem, second, trouble, answer, reply, update, shout, week, fact, room, floor, building, place, moment, meantime, road, walk, owner, sender, leg, step, steps, lines, rounds, loop, go, try, colleagues, coworkers, pleasure,
    locker, lot, few, couple, quick, little, rush, hurry, help, owner, lender, end, afternoon, morning, rest, same, other, right, office, desk, team, robot, lift, ride, tour
  # Words that change nothing in a request. With any other, it is read back.
  plain: >-
    a, an, the, this, that, these, those, it, one, you, your, please, pls, plz, kindly, thanks, thank, thx, cheers, hey, hi, hello, ok, okay, oh, um, uh, just, now, asap,
    quick, quickly, real, right, away, for, to, from, off, of, with, at, on, in, by, up, over, out, down, across, along, round, around, and, or, so, if, as, is, it's,
    ask, mind, possible, chance, any, some, someone, somebody, anyone, something, there, when, 've, 's, 'm, 'd, 'll, pair, roll, copy, today, urgently, into, onto,
    but, because, before, about, which, what, where, while, until, they, them, upstairs, downstairs, too, again, soon, ready, sitting, lying, are, were, had, own

# A sentence is matched as its words, with P for a person, ME for the speaker, THING and PLACE, and `,` for any
# punctuation. "My" is `ME 's`, and "Ann's desk" is P. `{list}` stands for any entry of a list above.
#
# A hint at a person's part in an errand: the first rule whose two patterns fit what comes before and after them.
# The classifier that is fitted to english_requests.yaml has the last word.
roles:
  - [signer, "", "'s (\\w+ )?{signature}"]
  - [signer, "", "(and |, )+P 's {signature}"]
  - [signer, "({signed}|{signature})( off)?(( on| for)( (P|ME) 's)? (it|THING))?( \\w+)? (by|from|of|off|with)( both| first)?", ""]
  - [signer, "", "(, )?({auxiliary} )*({sign}|{signed}|(put|add|give|provide) ((P|ME) 's|a) {signature})"]
  - [signer, "have|get|ask|need|want|both|,|^", "((and|then|,) )+(to )?P ({auxiliary} |for )*({sign}|{signature})"]
  - [signer, "({signed}|{signature}) (by|from) P( 's)? ((and|then|,|by) )*(and|then|,|by)", "(,|$|and|on|too|as|then)"]
  - [signer, "", "((and|then|,|so|to) )*(for|get|have|be|collect|obtain|it can be|it gets)( it| THING)?( a| the| a quick)? ({signature}|{signed})(?! (off )?(by|from|of))"]
  - [signer, "{signature}( \\w+)?( ,| is| it 's)+", "(,|$)"]
  - [printer, "{print}( out| off| up)?( of THING)?( it| THING)?( out| off)? (by|at|on|via|through)", ""]
  - [printer, "{print}( of THING)? from", ""]
  - [printer, "", "(, )?({auxiliary} )*(print|prints|run off|run (it|THING) off|(make|do|for) a {print})"]
  - [owner, "", "'s (own )?THING"]
  - [owner, "(borrow|use|get|grab|try|belongs to|belonging to)", "'s( one)?( ,|$| and| for| if)"]
  - [owner, "(belongs|belonging) to", ""]
  - [source, "(from|off of)", ""]
  - [source, "(THING|it|one|them) off", ""]
  - [wanter, "(can|could|may|might)", "(please |possibly )?(have|get|borrow|use)"]
  - [wanter, "", "({auxiliary} )*({need}|borrow|gets? (it|THING)|receives?|has no|hasn't|doesn't|lost|forgot|can (have|use) (ME 's|mine))"]
  - [source, "", "({auxiliary} )*(has|have|'ve|got|owns|keeps|holding|hanging|lend|lends|spare|loan|hand over|give (ME|you))(?! to| finished| done| been)"]
  - [recipient, "({give}|be|end up|ends up|land|lands)( (P|ME) 's)?( it| them| THING)?( off| over| back)? (with|at|on|by|in)", ""]
  - [source, "(is|'s|it's|are|sitting|left|waiting|lying|currently|ready|THING|it|up)( right| over)? (with|at|on)", ""]
  - [source, "(is|'s|it's|are|sitting|up)( right)?", ""]
  - [source, "(ask|asking|try|see if|check if|see whether|check whether|check with|hit up|bug|ping)", ""]
  - [recipient, "({give}|{get}|{borrow}|{print}|find|return)", "(back |over |up with |out )?(THING|it|one|them|something|this|a|P 's|ME 's)"]
  - [source, "(^|,|and|then|you|please) ?{go}( on)?( over| round| down| up| across| and see)?( to| by| see| past| at)?", "((and|then|,|to) )+({get}|{borrow}|ask)"]
  - [wanter, "(for|on behalf of)", ""]
  - [recipient, "(to|onto|into|towards|reach|reaches|with)", ""]
  - [recipient, "({give}|{get})( it| them| THING)?( back| over| up| down| round| straight| right)*", "(,|$|please|and|when|once|after)"]

# Where a message starts. The text follows, and ends where another errand begins.
messages:
  - "(find|see|visit|go to|pop (by|over to)|swing by|drop by|go (and )?see|catch) P( ,)?( and)? (say|mention|pass on|tell P|let P know)"
  - "let P know( from ME| for ME)?"
  - "(give|send|drop|shoot|leave|take|get) P (a|the|this|ME 's) (quick |short |little |following )?(message|note|heads up|headsup|word|line|reminder|shout|nudge|ping|update)( from ME| for ME)?"
  - "(message|note|word|heads up|reminder|fyi|update|news)( on| along| over| out)? (to|for|with) P( from ME| for ME)?"
  - "(pass|relay|forward|send)( the following)?( on| along)( \\w+)? to P( from ME| for ME)?"
  - "(pass|relay|forward|send) (this|it(?=( \\w+)? to P that))( on| along)? to P( from ME| for ME)?(?= (that|,) (?!then|and|please|also|after|thanks|pls|once|when|next)\\S+ \\S)"
  - "(say|mention|relay|explain|convey|communicate|flag|announce|point out|break it)( this| it| the following)? to P( from ME| for ME)?"
  - "(pass|send|get)( this)? to P(?= (that|the message))"
  - "(make sure|ensure|be sure|see that|check)( that)? P (knows|is aware|hears|is told|gets the message)"
  - "(make|keep) P (aware|posted|informed)"
  - "(fill|clue) P in"
  - "P (should|needs to|has to|must|ought to|to|doesn't|does not|might want to|would want to|will want to)( be)? (know|hear|told|informed|aware|reminded|notified)"
  - "(tell|telling|inform|informing|notify|notifying|remind|reminding|message|messaging|text|warn|alert|update|advise|dm|msg|letting) P(?! 's)( know)?( from ME| for ME)?"
  - "(ping|nudge|buzz|contact|reach out to|write to|get in touch with|get hold of) P(?! 's| for| and ask)"
  - "ask P(?= (if|whether|when|what|where|why|how|to|about) (?!.*({borrow}|{sign}|{print}|{signature}|THING)))"
  - "(pass|relay|send|deliver|take|give)( on| along)?( a| this| the| ME 's)( quick)? message( on| along)?(?! (on |along )?(to|for) P)"
  - "(tell|let)( someone| somebody| a colleague| them)( know)?(?= that)"
  - "(pass|relay|forward|send) (that|the word|the news)( on| along)? to P"
  - "P( ,| and| and please| to)? (say|mention|pass on|pass along|relay|explain)(?= (that|,|\\w+ \\w))"
  - "(heads up|fyi|psa)( ,)? P"
  - "let P in on( the fact)?"
  - "(break|share|give|spread) the (news|word|message|update) (to|with) P"
  - "(pass on|pass along|relay|mention|say|pass the word|send word)( the message| the news| word)?( that| ,)? (?P<text>[^,]+?)( ,)? to P(?=( please| for ME| thanks| ,)*$)"

forms:
  # A line that is nothing else may be a message.
  loose_message: "P( (?!,)\\S+){0,5}?(?= (that|saying|,) \\S+ \\S+ \\S)"
  signing: "{sign}|{signed}|{signature}"
  printing: "{print}|run (it|THING) off"
  borrowing: "{borrow}|use"
  returning: "{return}|again|home|owner|restore"
  my_thing: "ME 's THING"
  verb: "{need}|is|has|should|must"
  # Words that ask for an errand, and those that do it as an order.
  errand: >-
    ({get}|{give}|{need}|return|has|have|got|find|locate)( \S+){0,3} THING|THING( \S+){0,3} ({get}|{give}|{need}|{return}|from|to|for)|{borrow}|{sign}|{signed}|{signature}|{print}|({give}|return) (it|this|these)|THING.* {get} it|delivery
  order: "(^|please|pls|you|,) ?({get}|{give}|{borrow}|{print}|return)(?! (a look|care))|ME ({auxiliary} )*(need|want|'d like)"
  about_errand: "THING|P|{sign}|{print}|{borrow}|,"
  forbidding: "^(please |, )*{forbidding} (?!forget)"
  forbidden: "{forbidding}( ever)?$"
  doubt: "{negations}|{return}|if"
  later: >-
    ^(, )?(tomorrow|tonight|later)|(tomorrow|tonight|next \w+|on \w+day|after lunch|at (\d\w*|noon)( , \d+)?( pm| am)?|in (\d+|an|five|ten|twenty|half an) (minutes|mins|hours?))( ,| please)*$
  # No other form of request starts an errand without a read-back.
  plain_request: >-
    ^((please|pls|hey|hi|ok|okay|,|(can|could|would|will) you) )*({get}|{give}|{borrow}|{print}|ME (need|want|'d like)|(can|could|may) ME (borrow|have|get))( (?!and |then |, (?!to |from |for ))\S+)+( (,|please|thanks))*$
  # What joins the parts of a chain, and what in it says that one part follows another.
  joint: >-
    ((,|{then}|oh|so|now|ok|okay|first( of all| off| up)?|firstly|second|secondly|third|thirdly|last(?= ,| of)( of all)?|(right |straight |just )?(after|following|besides|on top of|as well as|apart from) (that|this|which)|(right|straight) after|after(?= ,)|later( on)?(?= ,)|followed by (this|that)|(job|task|errand|number|step) (one|two|three|\d)|that's (the first|one) (thing|job)|the (second|third|other|last)(?= ,)|subsequently|thereafter|in addition|in the meantime|by the way|btw|got that|(start|begin) with this|to (start|begin|finish)( with| off| up)?(?= ,)|when (done|finished)|(one more|another|one other|one last|the next|next|second|last|final|other|a second|first|two|three|a couple of|a few)( (thing|job|task|errand|favour|favor|request|up|one|step)s?|(?= ,))|(while|since|as) you('re| are) (at it|out|there|up|around|about|on the move|out and about)|(if|when) you(( have|'ve got|'ve| get| find) (the )?(time|a (sec|second|moment|minute|chance))| don't mind| can| could)(?= ,| after)|(once|when|after|as soon as|with|having) (that|that's|this|you|you're|you've|it's|all|everything|done)( (?!,|THING|P|ME)\S+){0,4}? (done|finished|sorted|complete|completed|handled|free|back|way|care of|dealt with|through|over|wrapped up|that|settled|behind you|did that|squared away)( with)?( that| this)?(?! (signed|printed))|with that done|that done|having done that) )+
  sequence: "(?!and|but){then}|secondly|second|third|thing|job|task|errand|that|that's|done|finished|addition|at it|way|btw|oh and|you're|more|another|later|right after|which|last|subsequently|followed by"
  and: and
  thanking: thanks
  pointing_back: "(?<!is )(?<!would )(?<!appreciate )(?<!love )(?<!see to )(it|them)(?! (possible|be|would|if|that|'d)( |$))|back"
  listed: "(, )?(and )?(ME 's|P 's)?|(, )?and"
  listed_people: "P (and|and then|then) P"
  and_person: "and P(?! ({auxiliary}|'s)( |$))"
  and_errand: "(, )?and (please )?({get}|{give}|{borrow}|{print}|return)( \\S+){0,2} THING"
  message_opening: >-
    ((,|that|yet|saying|to say|and say|and tell P|to tell P|telling P|to let P know|letting P know|and let P know|know|this ,|the following|the message is|the message|it's that|it is that|just say|say that|tell P|please|from ME) )*
  message_closing: "( (,|please|pls|thanks|thank you|thx|cheers|for ME|would you|will you|could you|can you|(can|could|would|will) you (please )?(tell P|let P know|pass (it|that|this) (on|along))|tell P|if you (can|could|don't mind)|when you (can|get a chance)|ta|ok|okay))*"

# What people say of themselves and of others.
news:
  has: "(?P<who>ME|P) (also |now |do |does )?(have|has|own|owns|keep|keeps|'ve got|'s got|has got|have got|got) (ME 's own |P 's own )?THING"
  lacks: "(?P<who>ME|P) (don't|doesn't|do not|does not|no longer|haven't|hasn't) (have|has|own|owns|got) THING"
  at: "(?P<who>ME|P) ('m|am|is|'s|'ll be|will be|moved|'ve moved|has moved|went|has gone)( \\w+){0,2} (in|at|to|from|by)( the)? PLACE"
  back: "(?P<who>ME|P) ('m|am|is|'s) (back|at (ME|P))"
  away: "(?P<who>P) ('s|is) (away|out|off|on leave|on holiday|on vacation|sick|not in|working from home)"
  where: "(where ('s|is)|^is(?= P (in|around|ME|at P|away|out)( today| now)?( ,)?$)) (?P<who>P)(?! 's)"
  where_is: "where ('s|is|are|can ME (find|get)) ((ME|P) 's )?THING( ,)?$"
  who_has: "who (has|owns|'s got|has got) THING( ,)?$"

verb_form: "\\w+([^lp]ly|[^e]ed)|\\w*'\\w+|(?!{nouns_in_ing}$)\\w+ing"
reporting: "((tell|telling|remind|inform|warn|notify|to) P|know|say|saying|mention|message|knows|hear)$"
no_name: "in (that|this|any|the same) order|\\S+ (a|an) (few|couple of|couple|quick \\w+) (minutes|moments|seconds|hours|days|mins|secs)"
before_name: "(pair|roll|set|couple) of|(spare|signed|approved|completed|filled in|filled out)(?= (?!copy|hard|paper|version|by|and|,)\\S)"
wanted_after: "\\S+( \\S+){0,5} to (borrow|fetch|get|collect|deliver)(?! THING| a| the| P)|a (quick |short )?loan (from|,|$)"
unsaid_thing: "(a little )?something|smth|sth|a (quick |short )?loan(?! of)|(a|an|some|one) (quick |small |little )?(thing|item|stuff|supplies|equipment|tool)|a (couple of|few) things"
understood: "^((ok|okay|yep|yes|yeah|right|,) )*((ME )?('ve )?(got|have) (it|that|THING)|received)( (,|thanks|thank you|cheers))*$"
all_errands: everything|all of them|them all|both|all (of )?ME
asking_after: "^any (news|updates?|progress)( ,)?$|^(did (P|you)|(have you|has (P|THING|ME 's THING))(?! got| a| any)) (?!have )\\w+"
# What the courier does not do, by the phrase that says so.
beyond:
  not_for_all: "^((please|can|could|would|you|,) )*(tell|inform|remind|message|let) (everyone|everybody|all|the (team|group|office))"
  no_reminders: "^((please|can|could|would|you|,) )*remind ME (to|at|in|about|that)"
agreeing: "^(yes|yeah|yep|sure|ok|okay|of course|no problem|fine)"
refusing_a_person: "(don't|dont|not|never|except|but)( (?!,)\\S+){0,4} P(?! ,.* P)"
# The robot's name as a call, in a line as it was written. "The robot is slow" and "robot is slow" call nobody.
call: >-
  ^\W*(?:(?:hey|hi|hello|ok|okay|dear|yo)\W+)?(?:{name})\b(?!'|\s+(?:is|was|has|had|just|keeps|seems)\b)[\s,:.!-]*|@(?:{name})\b[,:]?|,\s*(?:{name})(?=\W*$)
