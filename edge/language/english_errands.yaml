# All that a courier says, and how it reads requests. What replies mean is in english_replies.yaml.
phrases:
  # To the person who asks.
  started: "I'll {plan}"
  queued: "I'll {plan}. It is number {place} in my queue"
  queued_held: "I'll {plan}. But an earlier errand is on hold until someone says \"carry on\""
  read_back: "so I should {plan}. Is that right?"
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
  finished: "all done. {outcomes}"
  failed: "{trouble}, so I did not {plan}"
  cancelled: all right, I won't {plan}
  restored: "{thing} is with {who} now"
  nothing_to_cancel: you have no errand with me
  held: "I was halted, and have yet to {plan}. Say \"carry on\" or \"never mind\""
  restarted: "I was restarted, and have yet to {plan}. Say \"carry on\" or \"never mind\""
  diverted: "I was interrupted, and have yet to {plan}. Say \"carry on\" or \"never mind\""
  stranded: "{thing} is still in my locker. Say \"carry on\", and I'll take it back"
  unbooked: "say \"carry on\", and I'll note that my locker is empty"
  unknown_to_me: "I was restarted without {unknown}, so I dropped an errand for {requester}"
  left_in_locker: please take {thing} out of my locker
  carrying_on: carrying on
  unsaved: "I can't save my errands, so a restart would lose them: {reason}"
  # Why someone could not help.
  trouble_away: "{who} is away"
  trouble_no: "{who} said no"
  trouble_lacks: "{who} didn't have what it takes"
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
  did_get: I got {thing} from {who}
  did_print: "{who} printed {thing}"
  did_sign: "{who} signed it"
  did_give: "{who} took it out"
  did_tell: "{who} answered your message"
  did_send: I sent {who} your message, but got no answer
  # To the people who help.
  ask_borrow: "{requester} asked me to borrow {thing}. Can you lend one?"
  ask_get: "{requester} asked me to collect {thing} from you. May I come for it?"
  ask_print: "{requester} asked me to have {thing} printed. Can you print it?"
  poll_get: "who can lend {thing}? {requester} asked me for it"
  poll_print: "who can print {thing}? {requester} asked me for it"
  poll_give: who can take {thing} out of my locker?
  coming_get: I'm on my way to {place} for {thing}
  coming_sign: I'm on my way to {place} with {thing}, which {requester} would like you to sign
  coming_give: I'm on my way to {place} with {thing} from {lender}
  hand_get: I'm at {place}. Please put {thing} in my locker, and tell me when it's in
  hand_sign: I'm at {place}. Please sign {thing} in my locker, and tell me when it's back in
  hand_give: I'm at {place}. Please take {thing} out of my locker, and tell me when you have it
  check_get: is {thing} in my locker now?
  check_sign: is {thing} signed and back in my locker?
  check_give: have you taken {thing} out of my locker?
  hand_wait: tell me when you've finished with {thing}, and I'll take it back
  check_wait: have you finished with {thing}?
  message: "a message from {requester}: \"{text}\". Please let me know that you've seen it"
  again: "sorry, was that a yes or a no? {question}"
  again_plainly: "sorry, I didn't follow. {question}"
  thanks: thank you
  needless: I no longer need your help with {thing}
  needless_here: "I can't wait for {thing} any longer. If you've put it in or taken it out, please undo that"
  # Questions and news.
  status: "I have yet to {plan}. {state}"
  status_other: I'm on an errand for {who}
  status_none: I have no errands
  state_held: it's on hold until someone says "carry on"
  state_queued: it's in my queue
  state_driving: I'm on my way to {who}
  state_waiting: I'm waiting for {who}
  noted: noted
  whereabouts: "{who} is at {place}, as far as I know"
  holders: "{who} should have {thing}"
  no_holder: I know of nobody who has {thing}
  # Parts.
  anyone: someone
  your_desk: your desk
  desk: "{who}'s desk"
  a: a {name}
  an: an {name}
  some: some {name}
  # Simulated colleagues.
  rehearsal: in this demo, the colleagues who answer me are simulated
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
  after_name: needs, is, from, for, to, has, goes, at, please, pls
  unfinished: take, bring, get, give, borrow, fetch, deliver, grab, tell, ask, the, a, an, my, to, from, for
  naming: to, for, from, by, tell, ask
  # These stand for a thing that was named before.
  same_thing: paper, papers, paperwork, document, documents, doc, docs, file, pdf, sheet, form
  no_things: >-
    favour, favor, minute, min, mins, sec, second, moment, mo, chance, time, bit, while, way, hand, trip, run, errand, job, task, thing, things, stuff,
    item, something, message, word, note, heads, look, break, day, hour, meeting, colleague, coworker, person, one, copy, copies, page, pages, version,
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
  - "let P know( from ME| for ME)?"
  - "(give|send|drop|shoot|leave|take|get) P (a|the|this|ME 's) (quick |short |little |following )?(message|note|heads up|headsup|word|line|reminder|shout|nudge|ping|update)( from ME| for ME)?"
  - "(message|note|word|heads up|reminder|fyi|update|news)( on| along| over| out)? (to|for|with) P( from ME| for ME)?"
  - "(pass|relay|forward|send)( the following)?( on| along)( \\w+)? to P( from ME| for ME)?"
  - "(pass|relay|forward|send) (this|it)( on| along)? to P( from ME| for ME)?(?= (that|,) (?!then|and|please|also|after|thanks|pls|once|when|next)\\S+ \\S)"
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
  - "(pass on|pass along|relay|mention|say|pass the word|send word)( the message| the news| word)?( that| ,)? (?P<text>.+?)( ,)? to P(?=( please| for ME| thanks| ,)*$)"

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
    ({get}|{give}|{need}|return|has|have|got)( \S+){0,3} THING|THING( \S+){0,3} ({get}|{give}|{need}|{return}|from|to|for)|{borrow}|{sign}|{signed}|{signature}|{print}|({give}|return) (it|this|these)|delivery
  order: "(^|please|pls|you|,) ?({get}|{give}|{borrow}|{print}|return)(?! (a look|care))|ME ({auxiliary} )*(need|want|'d like)"
  about_errand: "THING|P|{sign}|{print}|{borrow}|,"
  forbidding: "^(please |, )*{forbidding} (?!forget)"
  forbidden: "{forbidding}( ever)?$"
  doubt: "{negations}|{return}|if"
  # No other form of request starts an errand without a read-back.
  plain_request: >-
    ^((please|pls|hey|hi|ok|okay|,|(can|could|would|will) you) )*({get}|{give}|{borrow}|{print}|ME (need|want|'d like)|(can|could|may) ME (borrow|have|get))( (?!and |then |, (?!to |from |for ))\S+)+( (,|please|thanks))*$
  # What joins the parts of a chain, and what in it says that one part follows another.
  joint: >-
    ((,|{then}|oh|so|now|ok|okay|first|second|secondly|third|thirdly|after this|following that|in addition|on top of that|besides that|as well as that|by the way|btw|when (done|finished)|(one more|another|one other|one last|the next|next|second|last|other|a second) (thing|job|task|errand|favour|favor|request|up)|while you('re| are) (at it|out|there|up)|(once|when|after|as soon as) (that|that's|this|you|you're|you've|it's|all)( \S+){0,3}? (done|finished|sorted|complete|completed|handled|free|back|way|care of|dealt with)( with)?( that| this)?|with that done|that done) )+
  sequence: "(?!and|but){then}|secondly|second|thing|job|task|errand|that|that's|done|finished|addition|at it|way|btw|oh and"
  and: and
  pointing_back: "(?<!is )(?<!would )(?<!appreciate )(?<!love )(?<!see to )(it|them)(?! (possible|be|would|if|that|'d))|back|{signature}$|{sign}$"
  listed: "(, )?(and )?(ME 's|P 's)?|(, )?and"
  and_person: "and P(?! ({auxiliary}|'s)( |$))"
  and_errand: "(, )?and (please )?({get}|{give}|{borrow}|{print}|return)( \\S+){0,2} THING"
  message_opening: >-
    ((,|that|yet|saying|to say|and say|and tell P|to tell P|telling P|to let P know|letting P know|and let P know|know|this ,|the following|the message is|the message|it's that|it is that|just say|say that|tell P|please|from ME) )*
  message_closing: "( (,|please|pls|thanks|thank you|thx|cheers|for ME|would you|will you|could you|can you|(can|could|would|will) you (tell P|let P know|pass (it|that) on)|tell P))*"

# What people say of themselves and of others.
news:
  has: "(?P<who>ME|P) (also |now |do |does )?(have|has|own|owns|keep|keeps|'ve got|'s got|has got|have got|got) (ME 's own |P 's own )?THING"
  lacks: "(?P<who>ME|P) (don't|doesn't|do not|does not|no longer|haven't|hasn't) (have|has|own|owns|got) THING"
  at: "(?P<who>ME|P) ('m|am|is|'s|'ll be|will be|moved|'ve moved|has moved|went|has gone)( \\w+){0,2} (in|at|to|from|by)( the)? PLACE"
  back: "(?P<who>ME|P) ('m|am|is|'s) (back|at (ME|P))"
  away: "(?P<who>P) ('s|is) (away|out|off|on leave|on holiday|on vacation|sick|not in|working from home)"
  where: "where ('s|is) (?P<who>P)( ,| now| today|$)"
  who_has: "who (has|owns|'s got|has got) THING( ,)?$"

verb_form: "\\w+([^l]ly|[^e]ed|ing|[^su]s)"
no_name: "in (that|this|any|the same) order"
before_name: "(pair|roll|set|couple) of|(spare|signed|approved|completed|filled in|filled out)(?= (?!copy|hard|paper|version|by|and|,)\\S)"
unsaid_thing: "something|(a|an|some|one) (quick |small |little )?(thing|item|stuff|supplies|equipment|tool)|a (couple of|few) things"
agreeing: "^(yes|yeah|yep|sure|ok|okay|of course|no problem|fine)"
refusing_a_person: "(don't|dont|not|never|except|but)( (?!,)\\S+){0,4} P(?! ,.* P)"
# The robot's name as a call, in a line as it was written. "The robot is slow" and "robot is slow" call nobody.
call: >-
  ^\W*(?:(?:hey|hi|hello|ok|okay|dear|yo)\W+)?(?:{name})\b(?!'|\s+(?:is|was|has|had|just|keeps|seems)\b)[\s,:.!-]*|@(?:{name})\b[,:]?|,\s*(?:{name})(?=\W*$)
