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
    was, were, wasn't, weren't, used to, couldn't, (?<!haven't )(?<!not )(?<!'ve )(?<!have )(?<!wish i )had, felt, needed, wanted, back (then, in, when), that (day, time, night, year), remember,
    (?<!since )(yesterday, last (night, week\w*, month, year, time, summer, winter, spring, autumn, \w+day), earlier, ago, the other day), as a (kid, child)
  unreal: >-
    will, \w+'ll, won't be, (going to, gonna) (be, get, need), might, may be, would be, \w+'d be, supposed to, forecast, tomorrow, later, next (week\w*, month, year, time, summer, winter), by the time, in case
  others: he, she, he's, she's, his, her, him, they, they're, their, (my, our, the, your, that, some, those) (\w+ )?<relative>('s)?, ^<relative>, (are, do, did, aren't) you (?!know, seen?, happen, have any idea), you('re, are, look, must, seem, sound), your, everyone, everybody, nobody, no one
  elsewhere: outside, out there, outdoors, over there, up there, down there, in there, at (work, school, night), in (the )?(winter, summer, mornings, evenings), this time of year, abroad
  denied: not, never, no longer, no, isn't, aren't, don't, doesn't, hardly, nor, neither, without, less
  denied_inside: (?<=. )(not, isn't, aren't, no longer, doesn't, don't)
  over: (?<!n't )(?<!not )(stopped, is gone, has gone$, went away, eased, is over)
  # And these only look as if they did.
  stressing: (won't, not, never, doesn't, don't) (stop, quit), never been (so, this), isn't it, no wonder, oh no, (there's, there is, there isn't, i have, i've got, i don't have) (no, not)?
  wishing: (wish, if only) \w+ (was, were, had), couldn't be (more, \w+er), i'd better, i had better, (i, we)'ll (freeze, starve, melt, faint), (going to, gonna) (freeze, starve, melt, faint)
  involving: (call, ring, phone, text, email, give, message) (him, her, them, (my, our, the) <relative>), (they're, they are)(?= (killing, like, so, freezing, hurting))
  # With any of these, nothing in the whole turn does.
  void: >-
    (?<!wonder )(?<!know )(?<!as )if(?! only), whenever, when (i, it, it's, i'm, we, you, the), every time, usually, always, often, sometimes, normally, tends? to, rarely, imagine, suppose, pretend,
    said, says, saying, told, tells, called, titled, song, lyrics, quote, the word, spell, joking, kidding, dreamt, dreamed, metaphorically, figuratively,
    never mind, no need, myself$, found, turned up, (here, there) (it is, they are), (i'm, it's, that's, is, are, feel, feeling, am)( \w+)? (fine, ok, okay, alright, better, gone now, perfect, comfortable, comfy, cosy, cozy, just right),
    (i, we) (\w+ )?(like, love, enjoy, prefer, don't mind)(?! a\b, some), (?<!n't )(?<!not )any ?more but, finally, at last, (nice, lovely, good) and, pleasantly, nicely, plenty, already (got, have, had, took, taken, ate, eaten), (have, has) (gone, cleared, passed, stopped, worn off)(?! missing, dead, flat, numb, dry, dark, cold, blue), i('ll, will) (get, grab, fetch, do), don't (bother, worry)
  # What follows a word of need when it is a figure of speech: "hungry for fame", "sick of this".
  figure: (for(?! a\b, an\b, some, me\b, us\b, this, my, ages, hours, \w+ing), (of, about, towards?, on) (?!thirst, hunger, cold, (my, the) (floor, table, counter, shirt, desk, carpet, couch, sofa, \w+s\b), here))\w*
  figurative: >-
    cold (feet about, shoulder, turkey, case, war, call\w*, comfort, blood\w*, hearted), (getting, got) cold feet, in the dark (about, on, as to), dark (horse, side, humou?r, times, ages, chocolate, secret, comedy, matter),
    hot (topic, take, mess, seat, potato, streak, water, shot, property), (food, appetite) for, pain in the (neck, butt, ass, backside), (is, what, such) a (\w+ )?(headache, pain), spill\w* the (beans, tea about), spilt milk, spilled milk,
    see (the point, why, how, what you, any (reason, point), myself, that happening), shed\w* (some )?light, light at the end, lost (my (mind, temper, patience, way, train, touch, cool, voice, place, nerve, appetite, job), track, count, in), (my, social) (social )?batteries are, key to

  ordering: >-
    (?<!to )(?<!i )(?<!we )(?<!n't )(?<!not )(?<!'ll )(?<!'ve )(?<!could )(?<!can )(?<!should )(?<!must )(?<!the )(?<!my )(?<!is )(?<!a )(bring, get, fetch, grab, take, go, come, turn, switch, (?<!'s )(?<!still )(?<!wide )open(?!$), close, shut, find, look for, search, put, give, pass, hand, carry, move, pick, follow, check, inspect),
    (can, could, would, will) (you, someone, somebody), (need, want, like) you to, (can, could, may) (i, we) (have, get), please, let's
  asking_for: (i, we)('d)?( would)? (want, like)(?! to\b), need (the, my) .+ (in, on, at, into, to the, open, shut, off, brought, \w+ed)

  # Needs that name their thing.
  missing: >-
    ((has, have, did) <someone> (seen, see, got, moved?, taken?), (does, do) <someone> (happen to )?(know, have any idea) where( i (put, left))?, (any, no) (idea, clue) where( i (put, left))?, (i wonder, i (don't know, forget, forgot, can't remember, can't think)) where( i('ve)? (put, left))?,
    where('s, is, are, did, has, have, could, can)?( on earth, the \w+)?( is, are, did, has, have)?( i)?( put, leave, left)?, (can't, cannot, can not, unable to) (seem to )?(find, locate), (i, we)('ve, have, seem to have, think i('ve)?, must have)? ?(just )?(lost, misplaced, mislaid, forgot, forgotten, left),
    (looking, searching, hunting, looked, searched)( everywhere, all over, around)? for, who('s, has)? ?(took, taken, moved, got, hid, has), what (happened to, did i do with, have i done with), no sign of, ^(seen, anyone seen, anybody seen)) (?P<what>.+)
  gone: ((and, now, oh, ugh, i think) )*(?P<what>(my, the, our) .+?)('s)? ((is, are, has, have, seems? to (be, have)) )?(gone( missing)?, missing, lost, disappeared, vanished, nowhere, ringing, buzzing, out of reach, too far, (all the way, over) (in, on, across), in the other room)
  wanted: >-
    (needs?, want, (could, can) (\w+ly )?(use, do with, go for), (dying, desperate, gasping, longing, ready, time, in the mood) for, craving, fancy, feel like, would (love, kill for), i'd (love, kill for, like), (wish, if only) (i, we) had, (can't, cannot) reach, (is there, do we have, have we got, are there)) (?P<what>.+)
  described: (the, my, our, a, an, some) \w+ \w+  # "My good pen": what the world does not record passes.
  after_name: $, in, on, at, to, for, from, and, or, of, is, are, was, went, got, go, gone, be, has, have, lying, anywhere, somewhere, again, around, right, now, about, here, today, lately, by, so, too, please, open, closed, shut, off, handy, all, upstairs, downstairs, \w+ly, this, that, at all, before
  welcome: (?P<what>.+?) would (\w+ly )?(be (\w+ )?(nice, good, great, lovely, handy, useful, welcome, perfect, amazing, wonderful), help, hit the spot, go down well, come in handy)
  doing: ((need, want, have, got, like, love, going) to, nothing to, something to, anything to) (?P<what>\w+)
  left: (left, forgot to \w+( off)?) (?P<what>(the, my) .+?) (?P<state>on, open, running)(?! (the, my)), (?P<what2>(the, my) .+?)('s, is, are)? ?(still, been left, was left) (?P<state2>on, open, running)(?! (the, my))
  lacking: need, needs, can't, cannot, too, wish, want, could (use, do with), have to, must, nothing, is there, help, (i'm, i am, i feel), keeps?, again, so, really, getting

words:
  exactly: medicine, pill, door, paper, cloth  # Not every member of these kinds will do for what the kind is listed for.

# `for` is matched to what a world says its things are for. `cues` are words that voice the lack, and `voiced` sentences that
# do, to which others are compared by meaning. `helps` holds what to do and to which kinds of thing, the best first.
purposes:
  thirst:
    for: drinking, quenching thirst
    cues: thirst\w*, parched, dehydrat\w+, (mouth, throat, lips)('s)? .*(dry, sandpaper, desert), dry (mouth, throat), (a, to) (drink, sip), (haven't, not) .*(drunk, drink, water), (glass, cup)('s, is) empty, hydrat\w+, wet my whistle
    voiced: I'm thirsty; my mouth is so dry; I need something to drink; I haven't had anything to drink all day; I could do with a sip of water; all that running has left me parched; that salty food made me want a drink; I feel dehydrated; my glass is empty; I need something to wash this down; this curry is so spicy my mouth is burning; I've got the hiccups; I need something to swallow my pills with
    helps: bring water, bring juice, bring soda, bring drink
  hunger:
    for: eating, satisfying hunger, a snack
    cues: hungry, hunger, starv\w+, famished, peckish, ravenous, munchies, (stomach, tummy, belly)('s)? .*(growl\w*, rumbl\w*, grumbl\w*, empty), (haven't, not) .*(eaten, eat, breakfast, lunch, dinner), (skipped, missed) (breakfast, lunch, dinner), (to, could) (eat, nibble, munch, snack), a (bite, snack, nibble), blood sugar, empty stomach
    voiced: I'm hungry; my stomach is growling; I haven't eaten all day; I skipped lunch and I'm feeling it; I need something to eat; I could eat a horse; I feel like a little snack; my blood sugar is low; I want something to nibble on; I'm running on an empty stomach; is there anything to eat
    helps: bring snack, bring food
  cold:
    for: keeping warm, warming up, heating
    cues: cold, chilly, chill, chilled, freez\w+, frozen, shiver\w*, nippy, goose ?(bumps, pimples), chattering, icy, like (ice, an? (icebox, fridge, freezer)), br+, arctic, numb, frosty, warm(er)? up, (can't, not) .*warm, warmer, blocks of ice, icicles?
    voiced: I'm cold; it's freezing in here; I'm shivering; it's a bit chilly in this room; my feet are like ice; I can't get warm; my teeth are chattering; I've got goosebumps; this room is like a fridge; I wish it were warmer in here; my hands are frozen; the temperature has really dropped in here
    helps: close window, on heater, bring blanket, bring sweater, bring coat, bring duvet, off fan, off air conditioner
  heat:
    for: cooling down, keeping cool
    cues: hot, boiling, roasting, baking, swelter\w+, sweat\w*, melting, overheat\w*, (too, so, very, really, bit, awfully, rather, getting, uncomfortably) warm, sauna, oven, furnace, heat, cool (down, off), cooler, scorching, muggy, humid, breeze
    voiced: I'm too hot; it's boiling in here; I'm sweating; this room is like a sauna; I'm melting in this heat; it's far too warm in here; I need to cool down; it's so humid and sticky in here; I could use a breeze; I'm burning up in this room
    helps: off heater, on air conditioner, on fan, open window, bring water
  air:
    for: fresh air, airing a room, ventilation
    cues: stuffy, airless, stale, musty, stifling, (fresh, some, no) air, stinks?, smell[sy]?, reeks?, smoky, fumes, airing, ventilat\w+, suffocating
    voiced: it's stuffy in here; I need some fresh air; the air in this room is stale; it smells awful in here; there's no air in here; this room needs airing; it stinks of burnt toast in here; it's getting smoky in here
    helps: open window, on range hood, on fan
  draught:
    for: keeping out draughts, rain and street noise
    cues: draught\w*, draft[sy]?, (wind, rain, air, bugs, flies, mosquitoes, wasps)('s)? .*(coming, blowing, getting) in, (traffic, street, road) noise, noise from, (traffic, street, roadworks, sirens) .*(loud, noisy)
    voiced: there's a draught in here; cold air is blowing in; the rain is coming in; the traffic noise is driving me mad; the street is so noisy; the wind is blowing my papers around; mosquitoes keep getting in
    helps: close window, close door, bring blanket
  dark:
    for: giving light, lighting a room, seeing in the dark
    cues: dark, darker, darkness, dim, gloomy, murky, dingy, pitch black, (can't, cannot, barely, hardly, hard to, struggling to) (\w+ )?(see, make out), (more, some, enough, no, bad, poor, better) light(ing)?, light(ing)?('s, is) .*(bad, poor, low, fading, terrible), brighter, squinting, cave, straining
    voiced: it's dark in here; I can't see a thing; it's too dim to read; I need more light; this room is so gloomy; I can barely make out the words on the page; it's getting dark; I'm straining my eyes in this light; I keep bumping into things in the dark; it's like a cave in here; I wish it were brighter in here
    helps: on lamp, open curtain, open blind, bring flashlight
  glare:
    for: shade, dimming the light
    cues: (too, so, really, very, awfully) bright, glar\w+, blinding, dazzl\w+, (light, lamp, sun)('s)? .*(eyes, awake, harsh)
    voiced: it's too bright in here; the light is hurting my eyes; the glare is blinding me; I can't sleep with this light on; the sun is in my eyes; that lamp is dazzling
    helps: off lamp, close curtain, close blind, bring sunglasses
  noise:
    for: quiet, silence
    cues: loud, noisy, noise, racket, din, blaring, deafening, hear myself, (some, peace and) (quiet, peace), (can't, cannot) (concentrate, focus, think) (with, over), distracting
    voiced: it's too loud in here; I can't hear myself think; that noise is driving me crazy; I need some peace and quiet; I can't concentrate with the TV blaring; what a racket; the music is too loud; I'm trying to sleep and it's so noisy
    helps: off tv, off radio, off stereo, off speaker, close window, bring earplug, bring headphones
  pain:
    for: easing pain, a headache
    cues: \w*ache, \w*aches, aching, migraine, hurts?, hurting, pain, painful, sore, throbbing, pounding, splitting, killing me, cramps?, fever\w*, hangover, hungover
    voiced: I have a headache; my head is pounding; my back is killing me; my tooth really hurts; I feel a migraine coming on; my knee is aching; I'm in a lot of pain; I think I have a fever; I've got terrible cramps; my neck is stiff and sore
    helps: bring painkiller, bring medicine, bring pill, bring ice pack
  wound:
    for: dressing a cut, first aid
    cues: bleeding, (cut, grazed, scraped, burnt, burned, nicked, sliced) (my, myself), blister, paper ?cut
    voiced: I've cut my finger; my knee is bleeding; ouch I just burned my hand; I've got a paper cut; I have a blister on my heel
    helps: bring bandage, bring first aid kit, bring tissue
  nose:
    for: blowing your nose, wiping away tears
    cues: (my, runny) nose, sneez\w+, sniff\w+, a?t?choo, snotty, bunged up, (got, have, caught, with) a (\w+ )?cold, hay ?fever, allergies, tears, tearing up, cry, crying, eyes .*(water\w*, streaming), nosebleed
    voiced: my nose is running; I can't help sneezing; I need to blow my nose; I've got the sniffles; I've caught a cold; this is making me cry; my eyes are streaming; my hay fever is acting up; I have a nosebleed
    helps: bring tissue, bring handkerchief, bring napkin, bring paper towel, bring toilet paper
  spill:
    for: wiping up a spill, cleaning
    cues: spill\w*, spilt, knocked .*over, puddle, all over the, (mop, wipe, soak) (\w+ )?up, to wipe, (floor, table, counter, hands, fingers)('s)? .*(wet, sticky, greasy), a mess
    voiced: I've spilled my coffee; oops I knocked my drink over; there's juice all over the floor; there's a puddle on the table; I need to wipe this up; my hands are all sticky; I've made a mess on the counter; I got sauce on my shirt
    helps: bring paper towel, bring cloth, bring towel, bring sponge, bring mop, bring napkin, bring tissue
  wet:
    for: drying off, drying hands or hair
    cues: wet, soaked, soaking, drenched, dripping, damp, dry (off, my, myself), caught in the rain, out of the (shower, bath)
    voiced: I'm soaking wet; my hair is dripping; my hands are wet; I got caught in the rain; I need to dry off; I've just got out of the shower and have nothing to dry myself with
    helps: bring towel, bring hair dryer, bring paper towel
  crumbs:
    for: sweeping the floor
    cues: crumbs, dusty, broken glass, to sweep
    voiced: there are crumbs all over the floor; the floor is so dusty; there's broken glass on the floor; I need to sweep up
    helps: bring broom, bring dustpan, bring vacuum
  battery:
    for: charging a phone or laptop
    cues: battery, (to, needs?, of, on) (a )?(charge, charging, juice, power), recharge, (phone, laptop, tablet, mobile, cellphone, computer)('s)? .*(dead, dying, die, died, flat, percent, %), plug
    voiced: my phone is about to die; my battery is low; my phone is down to two percent; I need to charge my phone; my laptop is running out of power; my phone's dead; the battery is nearly flat
    helps: bring charger, bring power bank
  call:
    for: making a call, sending a message
    cues: (to, should, must, better) (call, ring, phone, text), (make, expecting, waiting for) an? (\w+ )?call, give .* a (call, ring), (send, check) .*(texts?, messages?), can't (breathe, get up), chest pains?, ambulance
    voiced: I need to make a call; I should ring my mother; I have to text my boss back; I'm expecting an important call; I must check my messages; I've fallen and I can't get up; I need a doctor; I want to order a taxi
    helps: bring phone
  work:
    for: working, email, the internet
    cues: e ?mails?, inbox, work (done, to do), to work on, online, spreadsheet, (video, zoom) (call, meeting), (finish, type, write) .*(report, essay, presentation, slides)
    voiced: I need to check my email; I have to get some work done; I need to look something up online; I must finish my report; I have a video meeting in five minutes; I should pay the bills online
    helps: bring laptop, bring tablet, on computer, bring phone
  write:
    for: writing, taking a note
    cues: (write, jot, note, scribble) (\w+ ){0,3}down, to (write, sign, jot), make a (note, (\w+ )?list), fill (in, out), crossword
    voiced: I need to write this down; I have nothing to write with; I have to sign this form; let me jot that number down; I want to make a shopping list
    helps: bring pen, bring pencil, bring notebook
  read:
    for: reading
    cues: (to, like, some, of) read(ing)?, chapter, good story
    voiced: I feel like reading; I need something to read; I want to finish my chapter; I'd love to curl up with a good story
    helps: bring book, bring publication, bring e-reader
  sight:
    for: seeing clearly, reading small print
    cues: blurry, blurred, fuzzy, (small, fine, tiny) print, (print, text, writing, letters) .*(small, tiny), can't read
    voiced: everything is blurry; I can't read this small print; the letters are too tiny for me; I can't read the label
    helps: bring glasses, bring magnifying glass, on lamp
  boredom:
    for: entertainment, passing the time
    cues: bored, boredom, nothing to do, (pass, kill) (the, some) time, entertain\w+, twiddling
    voiced: I'm bored; there's nothing to do; I need something to pass the time; I'm bored out of my mind; I could use some entertainment
    helps: on tv, bring book, on radio, bring publication, bring game, bring tablet
  watch:
    for: watching television, films or the news
    cues: (to, like) watch(ing)?, (show, programme, program, match, game, news, film, movie, episode)('s)? .*(start\w*, begin\w*, on now, on in, about to, is on, kick\w* off), (see, catch, miss, missing) (the, my) (news, match, game, show)
    voiced: I want to watch the news; my show is about to start; the match is on now; I feel like watching a film; I don't want to miss my programme
    helps: on tv, bring remote
  channel:
    for: changing the channel or the volume
    cues: channels?, volume
    voiced: I want to change the channel; I can't hear the TV, the volume is too low; there must be something better on another channel
    helps: bring remote
  music:
    for: playing music, listening
    cues: (some, no, for, of, to) (\w+ )?(music, tunes), (too, so, awfully) (quiet, silent), to listen, background noise, silence
    voiced: I'd love some music; it's too quiet in here; I want to listen to something; I feel like dancing to some tunes; this silence is getting to me
    helps: on radio, on stereo, on speaker, bring headphones, on tv
  sit:
    for: sitting down, resting your legs
    cues: to sit, a (seat, sit down), (legs, feet) .*(tired, giving, killing), on my feet, standing, dizzy, faint, light ?headed, weight off
    voiced: I need to sit down; my legs are tired; I've been on my feet all day; there's nowhere to sit; I feel dizzy; my feet are killing me; I can't stand up much longer
    helps: bring chair, bring stool, bring seat
  sleep:
    for: sleeping, lying down
    cues: sleepy, exhausted, drowsy, a nap, lie down, eyes open, worn out, (so, really, very) tired, knackered
    voiced: I'm exhausted; I need a nap; I can't keep my eyes open; I want to lie down; I'm so sleepy
    helps: bring pillow, bring blanket, bring bed, bring couch
  rain:
    for: keeping dry in the rain
    cues: (raining, pouring, rain) .*(go, leave, going, heading), (go, leave, going, heading) .*(raining, pouring, rain)
    voiced: I have to go out and it's raining; it's pouring and I'm about to leave; I don't want to get wet on the way
    helps: bring umbrella, bring raincoat
  lock:
    for: unlocking, locking up, starting the car
    cues: to (unlock, lock), locked out, (start, drive, take, into) the car
    voiced: I need to lock up; I have to unlock the shed; I can't get into the car; I'm about to drive to the shops
    helps: bring key
  caller:
    for: letting someone in
    cues: at the (front )?door, doorbell, knocking
    voiced: someone's at the door; that's the doorbell; somebody is knocking
    helps: open front door
  reach:
    for: reaching high up, climbing
    cues: can't reach the (top, high\w*, ceiling), too high
    voiced: I can't reach the top shelf; it's too high up for me
    helps: bring step stool, bring ladder, bring stool, bring chair
  cut:
    for: cutting, opening a parcel
    cues: to (cut, snip, trim), (parcel, package, packet) open, open this (parcel, package, packet, box)
    voiced: I need to cut this string; I can't get this parcel open; I need something sharp
    helps: bring scissors, bring knife
  time:
    for: telling the time
    cues: track of (the )?time, what time it is
    voiced: I've no idea what time it is; I need to know the time
    helps: bring watch, bring clock, bring phone

# Talk that is near to some of the above, and asks for nothing.
idle: >-
  I'm thirsty for knowledge; she has a thirst for adventure; I'm hungry for success; the team is hungry for a win; I'm starved of attention; that's food for thought; I'm full; that was a delicious meal;
  I've just eaten; dinner is at seven; I'm making pasta tonight; this soup tastes great; I like apples; water is good for you; camels can go for weeks without drinking; I just had a big glass of water; this wine is dry;
  he has a dry sense of humour; this lecture is so dry; that was a cold thing to say; the trail has gone cold; my tea has gone cold; I like my beer cold; winters are cold in Canada; the sea is freezing; my computer keeps freezing;
  my bank account is frozen; that gives me chills, it's so beautiful; I'm just chilling; that's so cool; that actor is hot; this topic is hot right now; the coffee is hot; the oven is hot; the water is boiling; my blood is boiling;
  I'm baking a cake; I'm on fire today; the debate is heating up; no sweat; don't sweat it; the desert is very hot; what a warm welcome; it's nice and warm in here; the temperature is just right; it's a lovely day; the weather is nice;
  this film is really dark; the plot is getting dark; I'm in the dark about the plans; I like dark colours; my hair is getting darker; the future looks gloomy; the future is bright; she is very bright; what a bright idea; I can't see the point;
  I can't see it happening; I see what you mean; the light is lovely in here; this bag is light; the sun sets early now; that shirt is loud; loud and clear; it's nice and quiet; the economy is making a lot of noise; something smells fishy about this deal;
  that idea stinks; the flowers smell lovely; dinner smells good; this bread is stale; he is a bit stuffy; a breath of fresh air; I've finished the first draft; taxes are a headache; this project is a pain; the truth hurts; that hurts my feelings;
  my heart aches; I'm a sore loser; this job is killing me; it can't hurt to try; my headache is gone; I feel great; I'm sick of this weather; I'm tired of these meetings; I'm fed up with politics; I'm dying to see that film; I laughed until I cried;
  don't cry over spilt milk; spill the beans; my life is a mess; I'm drowning in paperwork; I'm soaking up the sun; the paint is still wet; I need to recharge my batteries on holiday; my phone is fully charged; the battery lasts all day; I'm in charge here;
  I bought a new phone; this phone has a good camera; it's your call; let's call it a day; that rings a bell; I got a nice email; work is going well; I work from home; I've written a poem; this book is really good; I'm reading a novel about spies;
  I can read you like a book; the ending is boring; that was a good show; I'm watching a documentary; the news is depressing; the television is on the wall; I love this music; that's music to my ears; this chair is comfortable; I'm sitting on the couch;
  I slept well; I can't stand him; I need a holiday; I need a new job; I need to think about it; I need a haircut; I need to lose weight; I want to learn Spanish; I wish I were rich; I can't believe it; I can't wait for the weekend; I have no idea;
  I've lost my train of thought; I can't find the words; I'm going to the shops; I'm home; good morning; how was your day; what do you want for dinner; what time is it; it's raining; the door is open; the window is closed; the lamp is in the corner;
  the fan is new; there is a bottle on the table; this is the kitchen; the blanket is soft; the keys are on the hook; the room is large; it's a nice room; the heating bill is high; opportunity is knocking; I'm happy; I'm nervous about the exam; I'm late; I'm so busy; I'm confused; I'm sorry
