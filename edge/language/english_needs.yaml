# What things are for, and how people voice the lack of it. Model-written.
phrases:
  bring_it: shall I bring it?
  bring_them: shall I bring them?
  underway: I'm seeing to that
  bring: shall I bring you {thing}?
  "on": shall I switch {thing} on?
  "off": shall I switch {thing} off?
  open: shall I open {thing}?
  close: shall I close {thing}?
  is: "{thing} is {state}"
  are: "{thing} are {state}"
  already_on: on already
  already_off: off already
  already_open: open already
  already_close: closed already
  cannot: "{where}, but {reason}"
  declined: I won't offer that again, but you can ask for it
  no_help: I know of nothing here that would help

# Regular expressions over lower-case words. Commas part alternatives, and <name> stands for another pattern.
patterns:
  assent: >-
    yes, yeah, yep, yup, sure, ok, okay, alright, all right, please, please do, do, do it, do that, go ahead, go on, go for it, why not, of course, certainly, absolutely, definitely,
    (sounds, that sounds) (good, great, fun, lovely, interesting), (that would, that'd, it would, it'd) (be (great, good, nice, lovely, kind, helpful, wonderful, perfect), help), good idea,
    i'd (love, like) (that, to), if you (would, could, don't mind), let's( go, do (it, that))?, lead the way
  dissent: "no, nope, nah, not (now, really, yet, right now), don't( bother, worry)?, no need, never mind, leave it, (i'm, it's, that's) (fine, good, ok, okay, all right, alright), maybe later, i'd rather not, i'll (get, do) it( myself)?"
  politeness: oh, um, uh, well, then, thanks, thank you, great, lovely, actually, though

  clause_end: but, because, although, though, (and, so) (?=i\b, it\b, it's, my, the, now, there)
  me: i, i'm, i've, i'd, i'll, me, my, we, we're, we've, us, our
  someone: anyone, anybody, someone, somebody, you
  relative: >-
    mother, mum, mom, father, dad, sister, brother, son, daughter, wife, husband, grand\w+, granny, aunt, uncle, cousin, niece, nephew, friends?, boss, colleagues?, coworker, neighbou?rs?, kids?, child(ren)?,
    baby, toddler, partner, (girl, boy)friend, roommate, flatmate, parents, guests?, visitors?, teacher, doctor, dogs?, cats?, puppy, kitten, plants?, people, man, woman, guy, lady, characters?, hero

  # A clause with any of these voices no need of the speaker's, here and now.
  past: >-
    was, were, wasn't, weren't, used to, couldn't, (?<!haven't )(?<!not )(?<!'ve )(?<!have )(?<!wish i )had, felt, needed, wanted, back (then, in, when), that (day, time, night, year), remember, during, once, on (\w+day, holiday, vacation), at (christmas, easter), (?<!since )this morning,
    (?!need\b)(\w+(ed, lt), went, lost, froze, ran) .*at the(?! moment),
    (?<!since )(yesterday, last (night, week\w*, month, year, time, summer, winter, spring, autumn, \w+day), earlier, ago, the other day), as a (kid, child)
  unreal: >-
    will, \w+'ll, won't be, (going to, gonna) (be, get, need), might, may be, would be, \w+'d be, supposed to, forecast, tomorrow, later, next (week\w*, month, year, time, summer, winter), by the time, in case
  others: he, she, he's, she's, his, her, him, they, they're, their, (my, our, the, your, that, some, those) (\w+ )?<relative>('s)?, ^<relative>(?! it\b, i\b), (are, do, did, aren't) you(?! know, seen?, happen, have any idea), you('re, are, look, must, seem, sound), your, everyone, everybody, <named_subject>
  named_subject: >-
    ^((poor, little, apparently, i think, and) )?(?!<own_subject>('s)?\b)[a-z]+('s, \b is, \b has, \b needs, \b wants, \b can't, \b gets, \b feels, \b lost, \b keeps)
  own_subject: >-
    i, we, it, this, that, there, here, what, where, who, why, how, let, some\w+, any\w+, every\w+, nobody, and, just, really, now, still, so, but, ugh, oh, man, god, boy, wow,
    head, back, throat, nose, stomach, tummy, hair, battery, phone, laptop, light, room, air, tv
  elsewhere: outside, out there, outdoors, over there, up there, down there, in there, at (work, school, night), in (the )?(winter, summer, mornings, evenings), this time of year, abroad
  denied: haven't, hasn't, not, never, no longer, no, isn't, aren't, don't, doesn't, hardly, nor, far from, anything but, wouldn't say, can't say, neither, without, less
  denied_inside: (?<=. )(not, isn't, aren't, no longer, doesn't, don't)
  over: (?<!n't )(?<!not )(stopped, is gone, has gone$, went away, eased, is over)
  # And these only look as if they did.
  stressing: (haven't, not) had, not a (breath, drop, bite), never got, (won't, not, never, doesn't, don't) (stop, quit), never been (so, this), isn't it, no wonder, oh no, there isn't, there's not
  wishing: would be (\w+ )?(nice, good, great, lovely, welcome, perfect, amazing, wonderful), that was the doorbell, (wish, if only) \w+ (was, were, had), couldn't be (more, \w+er), i'd better, i had better, (i, we)'ll (freeze, starve, melt, faint), (going to, gonna) (freeze, starve, melt, faint)
  involving: (call, ring, phone, text, email, give, message) (him, her, them, (my, our, the) <relative>), my \w+ they're
  # With any of these, nothing in the whole turn does.
  void: >-
    (?<!wonder )(?<!know )(?<!as )if(?! only), whenever, when (i, it, it's, i'm, we, you, the), every time, usually, always, often, sometimes, normally, easily, in (the )?(winter, summer), tends? to, rarely, imagine, suppose, pretend,
    said, says, saying, told, tells, called, titled, song, lyrics, quote, the word, spell, joking, kidding, dreamt, dreamed, metaphorically, figuratively,
    never mind, no need, nothing hurts, (is, are) ((really, very, so, quite) )?(fast, good, nice, soft, great, new, lovely), off to, myself$, found, turned up, (here, there) (it is, they are), (i'm, it's, that's, is, are, feel, feeling, am)( \w+)? (fine, ok, okay, alright, better, gone now, perfect, comfortable, comfy, cosy, cozy, just right),
    (i, we) (really )?(like, love, enjoy, prefer, don't mind)(?! a\b, some), (?<!n't )(?<!not )any ?more but, finally, at last, (nice, lovely, good) and, pleasantly, nicely, plenty, (i've, i have) got (a, my, some) \w+( right)? (here, thanks), plugged, already (got, have, had, took, taken, ate, eaten), (have, has) (gone, cleared, passed, stopped, worn off)(?! missing, dead, flat, numb, dry, dark, cold, blue), i('ll, will) (get, grab, fetch, do), don't (bother, worry)
  # What follows a word of need when it is a figure of speech: "hungry for fame", "sick of this".
  figure: (for(?! (an?, some) (\w+ )?(drink, glass, snack, bite, bit, while, minute, moment, second, nap, water, food, lunch)\b, me\b, us\b, this, my, ages, hours, \w+ing), (of, about, towards?, on, over) (?!thirst, hunger, cold, (my, the) (floor, table, counter, shirt, desk, carpet, couch, sofa, \w+s\b), here))\w*
  figurative: >-
    cold (feet about, shoulder, turkey, case, war, call\w*, comfort, blood\w*, hearted), (getting, got) cold feet, in the dark (about, on, as to), dark (horse, side, humou?r, times, ages, chocolate, secret, comedy, matter),
    hot (topic, take, mess, seat, potato, streak, water, shot, property), (food, appetite) for, pain in the (neck, butt, ass, backside), (is, what, such) a (\w+ )?(headache, pain), spill\w* the (beans, tea about), spilt milk, spilled milk,
    see (the point, why, how, what you, any (reason, point), myself, that happening), shed\w* (some )?light, light at the end, lost (my (mind, temper, patience, way, train, touch, cool, voice, place, nerve, appetite, job), track, count, in), (my, social) (social )?batteries are, key to

  ordering: >-
    (?<!to )(?<!i )(?<!we )(?<!n't )(?<!not )(?<!'ll )(?<!'ve )(?<!could )(?<!can )(?<!should )(?<!must )(?<!the )(?<!my )(?<!is )(?<!a )(?<!never )(?<!just )(?<!won't )(?<!gonna )(bring, get, fetch, grab, take, go(?!$, away), come, turn, switch, (?<!'s )(?<!still )(?<!wide )open(?!$), close, shut, find, look for, search, put, give, pass, hand, carry, move, pick, follow, check, inspect),
    (can, could, would, will) (you, someone, somebody), (need, want, like) you to, (can, could, may) (i, we) (have, get), please, let's, you (can, could, should, may, need to, have to), for me$
  # A clause that opens with any other word than these, and then an object, opens with a verb.
  imperative: >-
    ((and, then, now, just, so, also, robot) )*(?!<opening>\b)\w+ (the, my, your, a, an, that, this, those, some, it, them, me, up, down, out, off, on, if)
  opening: >-
    \w+'\w+, \w+(ed, ing, ly), i, we, is, are, was, has, have, had, does, did, do, got, seen, been, lost, left, spilt, need, want, wish, fancy, what, where, who, why, how, when, all, with, in, on, at, after, from, of,
    and, but, so, now, just, then, also, not, even, ugh, oh, ow, ouch, oops, whoops, wow, man, god, gosh, boy, phew, brr, hmm, well, damn, darn, great, such, quite, bit, robot, honestly, okay, hey
  statement: ^(i, i'm, i've, we, we're, my, he, she, they, it's, it was, there's, there (is, are), here's, that's)(?! (want, need, would, meant?, said, asked, choose, think you)\b), ^(the, that, this, those, these)( \w+){1,3}('s, \b is, \b are) (?!to\b, going\b)\w+
  asking_for: (i, we)('d)?( would)? (want, like)(?! to\b), need (the, my) .+ (in, on, at, into, to the, open, shut, off, brought, \w+ed)

  # Needs that name their thing.
  missing: >-
    ((has, have, did) <someone> (seen, see, got, moved?, taken?), (does, do) <someone> (happen to )?(know, have any idea) where( i (put, left))?, (any, no) (idea, clue) where( i (put, left))?, (i wonder, i (don't know, forget, forgot, can't remember, can't think)) where( i('ve)? (put, left))?,
    where('s, is, are, did, has, have, could, can)?( on earth, the \w+)?( is, are, did, has, have)?( i)?( put, leave, left)?, (can't, cannot, can not, can never, unable to) (seem to )?(find, locate), (i, we)('ve, have, seem to have, think i('ve)?, must have)? ?(just )?(lost, misplaced, mislaid, forgot, forgotten, left),
    (looking, searching, hunting, looked, searched)( everywhere, all over, around)? for, who('s, has)? ?(took, taken, moved, got, hid, has), (don't know )?what (happened to, did i do with, (have i, i've, i have) done with), no sign of, ^(seen, anyone seen, anybody seen)) (?P<what>.+)
  gone: ((and, now, oh, ugh, i think) )*(?P<what>(my, the, our) .+?)('s)? ((is, are, has, have, seems? to (be, have)) )?((?<!nearly )(?<!almost )gone( missing)?$, missing, not where, lost, disappeared, vanished, nowhere, ringing, buzzing, out of reach, too far, (all the way, over) (in, on, across), in the other room)
  wanted: >-
    (needs?, want, (could, can) (\w+ly )?(use, do with, go for), (dying, desperate, gasping, longing, ready, time, in the mood) for, craving, fancy, feel like, would (love, kill for), i'd (love, kill for, like), (wish, if only) (i, we) had, (can't, cannot) reach, (is there, do we have, have we got, are there)) (?P<what>.+)
  described: (the, my, our, a, an, some) \w+ \w+  # "My good pen": what the world does not record passes.
  after_name: $, in, on, at, to, for, from, and, or, of, is, are, was, went, got, go, gone, be, has, have, lying, anywhere, somewhere, again, around, right, now, about, here, today, lately, by, so, too, please, open, closed, shut, off, handy, all, upstairs, downstairs, \w+ly, this, that, at all, before
  welcome: (?P<what>.+?) (would (\w+ly )?(be (\w+ )?(nice, good, great, lovely, handy, useful, welcome, perfect, amazing, wonderful), help, hit the spot, go down well, come in handy), sounds (good, great, amazing, nice, lovely))
  doing: ((need, want, have, got, like, love, going) to, nothing to, something to, anything to) (?P<what>\w+)
  left: (left, forgot to \w+( off)?) (?P<what>(the, my) .+?) (?P<state>on, open, running, off$)(?! (the, my)), (?P<what2>(the, my) .+?)('s, is, are)? ?(still, been left, was left) (?P<state2>on, open, running)(?! (the, my))
  lacking: my, here, this, ugh, could, need, needs, can't, cannot, too, wish, want, could (use, do with), have to, must, nothing, is there, help, (i'm, i am, i feel), keeps?, again, so, really, getting

words:
  exactly: medicine, pill, door, paper, cloth  # Not every member of these kinds will do for what the kind is listed for.

# `for` is matched to what a world says its things are for. `cues` are words that voice the lack, as the
# sentences of english_voiced.yaml do. `helps` holds what to do and to which kinds of thing, the best first.
purposes:
  thirst:
    for: drinking, quenching thirst
    cues: thirst\w*, parched, dehydrat\w+, (mouth, throat, lips)('s)? .*(dry, sandpaper, desert), dry (mouth, throat), dried, (for, some, any, of) water, (a, to) (drink, sip), (haven't, not) .*(drunk, drink, water), (glass, cup)('s, is) empty, hydrat\w+, wet my whistle
    helps: bring water, bring juice, bring soda, bring drink
  hunger:
    for: eating, satisfying hunger, a snack
    cues: hungry, hunger, starv\w+, famished, peckish, ravenous, munchies, (stomach, tummy, belly)('s)? .*(growl\w*, rumbl\w*, grumbl\w*, empty), (haven't, not, never) .*(eaten, eat, breakfast, lunch, dinner), (skipped, missed) (breakfast, lunch, dinner), (to, could) (eat, nibble, munch, snack), a (bite, snack, nibble), blood sugar, empty stomach
    helps: bring snack, bring food
  cold:
    for: keeping warm, warming up, heating
    cues: (?<!something )cold(?! drink, water, beer, glass), chilly, chill, chilled, freez\w+, frozen, shiver\w*, nippy, goose ?(bumps, pimples), chattering, icy, like (ice, an? (icebox, fridge, freezer)), br+, arctic, numb, frosty, warm(er)? up, (can't, not, never) .*warms?, bitter, north pole, siberia, antarctica, igloo, warmer, blocks of ice, icicles?
    helps: close window, on heater, bring blanket, bring sweater, bring coat, bring duvet, off fan, off air conditioner
  heat:
    for: cooling down, keeping cool
    cues: hot(?! drink, tea, coffee, meal), boiling, roasting, baking, swelter\w+, sweat\w*, melting, overheat\w*, (too, so, very, really, bit, awfully, rather, getting, uncomfortably) warm, sauna, sahara, desert, oven, furnace, (?<!face the )(?<!feeling the )heat, cool (down, off), cooler, scorching, muggy, humid, breeze
    helps: off heater, on air conditioner, on fan, open window, bring water
  air:
    for: fresh air, airing a room, ventilation
    cues: stuffy(?! nose), airless, stale, musty, stifling, (fresh, some, no) air, stinks?, smell[sy]?, reeks?, smoky, fumes, airing, ventilat\w+, suffocating
    helps: open window, on range hood, on fan
  draught:
    for: keeping out draughts, rain and street noise
    cues: draught\w*, draft[sy]?, (wind, rain, air, bugs, flies, mosquitoes, wasps)('s)? .*(coming, blowing, getting) in, (traffic, street, road) noise, noise from, (traffic, street, roadworks, sirens) .*(loud, noisy)
    helps: close window, close door, bring blanket
  dark:
    for: giving light, lighting a room, seeing in the dark
    cues: dark, darker, darkness, dim, gloomy, murky, dingy, pitch black, (can't, cannot, barely, hardly, hard to, struggling to) (\w+ )?(see, make out), (more, some, enough, no, bad, poor, better) light(ing)?, light(ing)?('s, is) .*(bad, poor, low, fading, terrible), brighter, squinting, cave, straining
    helps: on lamp, open curtain, open blind, bring flashlight
  glare:
    for: shade, dimming the light
    cues: (too, so, really, very, awfully) bright, glar\w+, blinding, dazzl\w+, (light, lamp, sun)('s)? .*(eyes, awake, harsh)
    helps: off lamp, close curtain, close blind, bring sunglasses
  noise:
    for: quiet, silence
    cues: loud, noisy, noise, racket, din, blaring, deafening, hear myself, (some, peace and) (quiet, peace), (can't, cannot) (concentrate, focus, think) (with, over), distracting
    helps: off tv, off radio, off stereo, off speaker, close window, bring earplug, bring headphones
  pain:
    for: easing pain, a headache
    cues: \w*ache, \w*aches, aching, migraine, hurts?, hurting, pain, painful, sore, throbbing, pounding, splitting, my .*killing me, cramps?, fever\w*, hangover, hungover, agony, (ugh, ow, ouch, oh) my, stiff, playing up, bothering
    helps: bring painkiller, bring medicine, bring pill, bring ice pack
  wound:
    for: dressing a cut, first aid
    cues: bleeding, (cut, grazed, scraped, burnt, burned, nicked, sliced) (my, myself), blister, paper ?cut
    helps: bring bandage, bring first aid kit, bring tissue
  nose:
    for: blowing your nose, wiping away tears
    cues: (my, runny, stuffy, blocked) nose(?! is (frozen, cold, freezing)), sneez\w+, sniff\w+, a?t?choo, snotty, bunged up, (got, have, caught, with) a (\w+ )?cold, hay ?fever, allergies, tears, tearing up, cry, crying, eyes .*(water\w*, streaming), nosebleed
    helps: bring tissue, bring handkerchief, bring napkin, bring paper towel, bring toilet paper
  spill:
    for: wiping up a spill, cleaning
    cues: spill\w*, spilt, slopped, splashed, tipped, wet patch, knocked .*over, puddle, all over the, (mop, wipe, soak) (\w+ )?up, to wipe, (floor, table, counter, hands, fingers)('s)? .*(wet, sticky, greasy), a mess
    helps: bring paper towel, bring cloth, bring towel, bring sponge, bring mop, bring napkin, bring tissue
  wet:
    for: drying off, drying hands or hair
    cues: wet, soaked, soaking, drenched, dripping, damp, dry (off, my, myself), caught in the rain, out of the (shower, bath)
    helps: bring towel, bring hair dryer, bring paper towel
  crumbs:
    for: sweeping the floor
    cues: crumbs, dusty, broken glass, to sweep
    helps: bring broom, bring dustpan, bring vacuum
  battery:
    for: charging a phone or laptop
    cues: battery, (to, needs?, of, on) (a )?(charge(?! more, less, for), charging, juice, power), recharge, (phone, laptop, tablet, mobile, cellphone, computer)('s)? .*(dead, dying, die, died, flat, percent, %), plug
    helps: bring charger, bring power bank
  call:
    for: making a call, sending a message
    cues: (to, should, must, better) (call, ring, phone, text), (make, expecting, waiting for) an? (\w+ )?call, give .* a (call, ring), (send, check) .*(texts?, messages?), can't (breathe, get up), chest pains?, ambulance
    helps: bring phone
  work:
    for: working, email, the internet
    cues: e ?mails?, inbox, work (done, to do), to work on, online, spreadsheet, (video, zoom) (call, meeting), (finish, type, write) .*(report, essay, presentation, slides), (report, essay, presentation, slides) to
    helps: bring laptop, bring tablet, on computer, bring phone
  write:
    for: writing, taking a note
    cues: (write, jot, note, scribble) (\w+ ){0,3}down, to (write, sign, jot), make a (note, (\w+ )?list), fill (in, out), crossword
    helps: bring pen, bring pencil, bring notebook
  read:
    for: reading
    cues: (to, like, some, of) read(ing)?, chapter, good story
    helps: bring book, bring publication, bring e-reader
  sight:
    for: seeing clearly, reading small print
    cues: blurry, blurred, fuzzy, (small, fine, tiny) print, (print, text, writing, letters) .*(small, tiny), can't read
    helps: bring glasses, bring magnifying glass, on lamp
  boredom:
    for: entertainment, passing the time
    cues: bored, boredom, nothing to do, (pass, kill) (the, some) time, entertain\w+, twiddling
    helps: on tv, bring book, on radio, bring publication, bring game, bring tablet
  watch:
    for: watching television, films or the news
    cues: (to, like, for) watch(ing)?, (show, soap, series, football, programme, program, match, game, news, film, movie, episode)('s)? .*(start\w*, begin\w*, on now, on in, about to, is on, kick\w* off), (see, catch, miss, missing) (the, my) (news, match, game, show)
    helps: on tv, bring remote
  channel:
    for: changing the channel or the volume
    cues: channels?, volume
    helps: bring remote
  music:
    for: playing music, listening
    cues: (some, no, for, of, to) (\w+ )?(music, tunes), (too, so, awfully) (quiet, silent), to listen, background noise, silence
    helps: on radio, on stereo, on speaker, bring headphones, on tv
  sit:
    for: sitting down, resting your legs
    cues: to sit, a (seat, sit down), (legs, feet) .*(tired, giving, killing), on my feet, standing, dizzy, faint, light ?headed, weight off
    helps: bring chair, bring stool, bring seat
  sleep:
    for: sleeping, lying down
    cues: sleepy, exhausted, drowsy, a nap, lie down, eyes open, worn out, (so, really, very) tired, knackered
    helps: bring pillow, bring blanket, bring bed, bring couch
  rain:
    for: keeping dry in the rain
    cues: (raining, pouring, rain) .*(go, leave, going, heading), (go, leave, going, heading) .*(raining, pouring, rain)
    helps: bring umbrella, bring raincoat
  lock:
    for: unlocking, locking up, starting the car
    cues: to (unlock, lock), locked out, (start, drive, take, into) the car
    helps: bring key
  caller:
    for: letting someone in
    cues: at the (front )?door, doorbell, knocking
    helps: open front door
  reach:
    for: reaching high up, climbing
    cues: can't reach the (top, high\w*, ceiling), too high
    helps: bring step stool, bring ladder, bring stool, bring chair
  cut:
    for: cutting, opening a parcel
    cues: to (cut, snip, trim), (parcel, package, packet) open, open this (parcel, package, packet, box)
    helps: bring scissors, bring knife
  time:
    for: telling the time
    cues: track of (the )?time, what time it is
    helps: bring watch, bring clock, bring phone
