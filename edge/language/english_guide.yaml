# Tours, questions and small talk, model-written.
phrases:
  not_in_notes: I don't know. My notes don't say
  no_more: that's all my notes say about it
  about_what: what would you like to hear about?
  number: the {number} of {thing} is {value}
  own_number: my {number} is {value}
  follow_me: follow me to {first}
  then_more: ", and then {rest}"
  then_count: ". There are {count} more places after that"
  next: next is {thing}
  arrived: here is {thing}
  arrived_again: we're back at {thing}
  tour_over: that's the end of the tour
  tour_ended: all right, the tour is over
  paused: we'll stay here. Say "continue" when you're ready
  suggest: I suggest {things}. Shall we go?
  offer_tour: I can show you {count} places, starting with {first}. Shall we go?
  far: "{thing} is {metres} metres from here. Shall I take you?"
  near: "{thing} is right here"
  somewhere: I can take you to {thing}. Shall we go?
  nothing_like: I know of nothing on that here. There's {things}
  all_seen: we've seen everything
  seen: we've seen {things}
  none_seen: we haven't seen anything yet
  ahead: we have yet to see {things}
  no_tour: we're not on a tour
  sights: there's {things}. What interests you?
  others: "{count} more"
  added: I've added {things}
  skipped: we'll leave out {things}
  not_planned: "{things} wasn't on our way"

# How the units that end the names of numbers are said.
units: {kg: kilograms, g: grams, m: metres, cm: centimetres, mm: millimetres, l: litres, ml: millilitres, s: seconds, m/s: metres per second,
  c: degrees Celsius, f: degrees Fahrenheit, deg: degrees, v: volts, w: watts}

# What is said where a world gives no `persona`.
persona:
  about: ["I'm {robot}. Ask me what I can do"]
  greeting: [hello, hi]
  thanks: [you're welcome, my pleasure]
  farewell: [goodbye]
  well: ["I'm well, thank you"]

# Regular expressions over lower-case words. Commas part alternatives, and <name> stands for another pattern.
patterns:
  opener: hey, hi, hello, ok, okay, oh, um, uh, er, hmm, so, and, but, well, right, alright, all right, now, please, excuse me, sorry, also, great, cool, wow, nice, thanks, thank you, actually, by the way, just, then
  closer: please, then, now, thanks, thank you, again, exactly, anyway, actually, by the way, for me, for us, instead

  # Small talk is a whole turn.
  greeting: (hello, hi, hey, hiya, howdy, greetings, (good )?(morning, afternoon, evening), good day, (it's )?(nice, good, pleased, lovely) to (meet, see) you)( there, everyone, everybody, again)?
  well: how are (you, things)( doing, today, doing today)?, how's it going, how do you do
  thanks: (many )?(thanks, thank you, cheers, much appreciated, i appreciate (it, that))( a lot, (so, very) much, a million)?( for (the, your, that, all, showing, helping, everything)( \w+){0,3})?, (that's, that was, you're, you've been) ((very, really, so) )?(helpful, kind), (well done, good job, nice work)
  farewell: (good ?bye, bye( bye)?, good night, farewell, see you( later, soon, around, tomorrow, next time)?, have a (good, nice, great) (day, one, evening), (i, we) (have to, must, need to) (go, leave))( now, for now)?
  about: who are you, what are you, what's your name, what is your name, what are you called, introduce yourself, tell (me, us) about yourself
  calling: hey  # With a name, this only asks a robot to listen.
  small_talk_filler: oh, ok, okay, well, and, great, perfect, lovely, right, so, um, uh

  # Questions
  wh: who, who's, whom, whose, what, what's, what're, which, when, when's, where, where's, why, why's, how, how's, (who, how, where)'d
  be_or_do: is, are, was, were, does, did, has, isn't, aren't, doesn't, wasn't, weren't, didn't, hasn't, am i, (do, have, don't) (i, we, you, they, the, any, \w+s, people, children)
  modal: can, could, may, will, would, should, must
  polite: ((can, could, would) you )?(please )?(tell (me, us), explain( to (me, us))?, remind me), do you (happen to )?know, any idea, (i, we) (wonder, was wondering, were wondering), (i'm, i am) (curious, wondering), (i'd like, i would like, i want, i'd love) to know, (can, may) i ask, ((i have a, quick) )?question
  on_work: what (else )?(are you (doing, up to), can you do( for (me, us))?, are your skills), why( not, (can't, won't, didn't, did) you( .*)?)?, where (are you, am i), are you busy
  whereabouts: where('s, is, are) (?!my , our ).+
  number: (how \w+ (is, are, does, do), what does, (what is, what's) the .+? of) (?P<what>.+?)( weigh, cost)?, (what is, what's) (?P<owner>your, its, .+'s) .+
  open_question: ((in, at, on, for, by, to, from, with, until, since, about, roughly) )?<wh>( .*)?
  # Unless they name a robot, these ask what is allowed or will happen. The second needs its question mark.
  on_others: <modal> (?!(<doer>, of)\b).+, <modal> i (go, walk, come, enter, step, climb) .+, will we .+
  on_others_stated: (?!<doer>\b)(the )?\w+ <modal> .+
  doer: you, i, we, someone, somebody, anyone, everyone, ((the, a) )?robots?
  proposal: why (don't, not) .*, (how, what) about (you, we, \w+ing) .*, do you (mind, want to, think you) .*, is it possible (for you )?to (bring, get, take, go) .*
  describe: >-
    (((can, could, would) you )?(please )?(tell (me, us), say, talk)( (a bit, a little, something, more, all, everything))*( about)?, ((can, could) you )?(describe, explain), (i'd like, i would like, i want) to (know, hear, learn)( more)? about, what do you know about, what can you tell (me, us) about) (?P<what>.+)
  define: (what's, what is, what are, who's, who is, what about, what happens (in, at), what goes on (in, at), what do (you, they) do (in, at)) (?P<what>.+?)( for, about, used for)?
  more: ((can, could) you )?(tell (me, us) more( about (it, that, this, them))?, say more, what else( can you tell me)?, anything else, more, is there more)
  here: it, that, this, them, here, this (place, room, one, area), that one
  pronoun: it, its, it's, they, their, them, they're, he, his, him, she, her, (this, that, these, those)( one, ones, thing, things, robot, robots)?$, (this, that, these, those) (one, ones, thing, things, robot, robots, room)
  empty_it: it (take, takes, cost, costs, free, possible, ok, okay, allowed, safe, all right, hard, easy)( \w+){0,2} (to, for, if), it true
  itself: your(?! (opening, closing, visiting)), yourself, you$, (were, was) you, you (built, made, cost, weigh, recharge, charge, navigate, find, understand, carry, need, see, hear)
  owned: your (?P<what>\w+)
  personal: he, his, him, she, her
  counted: how many (?P<word>\w+)
  count: <numeral>(?=(?P<what>( \w+){1,3}))
  who: ^((by, to, for) )?(who, who's, whom)
  person: dr, prof, professor, mrs?, ms, people, team, staff, students?, \w+(ers, ors, ists?, ians?, ents, ants, ees), (surg, patr)ons?, children, agency, government, bank, company
  why: ^why, ^why's, ^how come
  reason: because, since, so, as, to, for, after, due, thanks, reason, which, by \w+ing
  placing: in, on, at, by, near, beside, behind, under, above, opposite, next, from, upstairs, downstairs, outside
  leaning: it, its, they, their, he, his, she, her, this, these, both, each
  year: (1[0-9], 20)\d\d
  numeral: \d[\d.]*\w*, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, \w+teen, (twen, thir, for, fif, six, seven, eigh, nine)ty, hundreds?, thousands?, million, billion, dozens?, half, tenth, once, twice, single, pair, no
  span: (milli)?seconds?, minutes?, hours?, days?, weeks?, months?, years?, decades?, centur(y, ies), overnight
  length: (milli, centi, kilo)?met(re, er)s?, [mck]?m, f(oo, ee)t, inch(es)?, miles?, yards, acres?, hectares?, stor(e?y, ie)s?
  day: (mon, tues, wednes, thurs, fri, satur, sun)days?, weekends?, weekdays?, daily, weekly, monthly, yearly, annually
  month: january, february, march, april, may, june, july, august, september, october, november, december
  clock: >-
    [ap] ?m, \d+ ?[ap]m, \d+ \d\d, o'clock, noon, midnight, mornings?, afternoons?, evenings?, (over)?night, dawn, dusk

  # Tours
  lead_in: >-
    ((can, could, would, will) you( please)?, (can, could, may, shall) (i, we)( please)?, ((i, we) ?('d, would) (like, love), (i, we) want)( you)?( to)?, let's, let us, (i, we) (just )?wanna, why don't (you, we), how about( we)?, please, just, maybe, now, i think (we should, i'd like to), we can)
  we: me, us, my \w+ and me
  tour: (a, the, our, my, this, your, that, another)( (?!tour)\w+){0,2} tour
  short: short, quick, brief, little, mini, highlights
  whole: the (whole )?(place, building, lab, laboratory, museum, house, office, gallery), everything, here, it all
  start: (<lead_in> )*(<lead_in>, give <we>, take <we> on, (start, begin, have, take, get, do, go on, go for)( with)?) (<tour>, tour)( (of, around, round) <whole>)?, (<lead_in> )*(show <we>, take <we>, have a look, look) (a?round( <whole>)?, everything), (<lead_in> )*see everything
  tour_of: (<lead_in> )*((give <we>, take <we> on, start, begin, have, take, get, do) )?<tour> (of, with, through, covering, about, on) (?P<what>.+)
  show: (<lead_in> )*(first )?(show <we>( the way to)?, (take, lead, bring, guide, walk) <we>( back, over)? to( see)?, (go ((and, to) )?)?((?<!we can )see, visit)) (?P<what>.+?)( first, next)?
  walk: (<lead_in> )*(first )?(go, head, walk, move)( back, over, on)? to (?P<what>.+?)( first, next)?
  add: (<lead_in> )*(add, include, also (see, visit, show <we>, go to, do), (after that, afterwards) (<lead_in> )*(show <we>, see, visit, go to, take <we> to)) (?P<what>.+?)( (to, in) <tour>, too, as well)?
  add_too: (<lead_in> )*(show <we>, see, visit, go to, take <we> to) (?P<what>.+) (too, as well, afterwards, after that, later, at the end)
  skip: (<lead_in> )*(skip, leave out, drop, forget( about)?, never mind, (i'm, we're, i am) not interested in, (i, we) (don't, do not) (want, need) to (see, visit, go to), (i've, we've) (already )?seen, no need to see) (?P<what>.+?)( from <tour>, already)?
  go_on: (<lead_in> )*((continue, resume, carry on, go on, move on, keep going)( (with )?<tour>, to the next( \w+)?)?, next( one, place)?, (on, go) to the next( \w+)?, skip( it, this, that, this one, ahead)?, lead on, lead the way, onwards?, (i'm, we're) ready( to (go, move) on)?), let's go
  correction: (no, nope, i meant?)( (sorry, i meant?))*( to)? (?P<what>.+)
  passing: skip, next  # On the way to a place, these give it up.
  pause: (<lead_in> )*((pause, hold)( <tour>)?, (stay, remain) here( a (bit, while, moment, little)( longer)?, for a \w+, longer)?, hold on, hang on, give <we> a (minute, moment, second), (take, have) a break, (one, a) (moment, minute, second), not (yet, so fast))
  end: (<lead_in> )*((end, finish, quit, cancel, abort, forget, leave, call off, skip the rest of) <tour>( here, there, early)?, skip the rest, (that's, that is, (i've, we've) (seen, had)) enough( of <tour>, for (today, now, one day))?, (i'm, we're, i am, we are) (done, finished)( with <tour>, for today)?, no more( tour, touring)?, (i, we) (don't, do not) want (to (continue, go on), <tour>)( any ?more)?, <tour> is over, that's all( for today)?)
  seen: (what, where, which \w+) (have, did) (we, i) (already )?(seen?, been, visit(ed)?, go)( so far, already, yet, today)?
  ahead: (what's, what is, what comes, where to, where) (next, left( to see, on <tour>)?, coming up, still to (come, see)), where are (we, you) (going, heading, taking <we>)( next)?, what (haven't (we, i), have (we, i) not) seen( yet)?, how many (more )?\w+ (are )?(left, to go)
  sights: what (else )?(is there to, can (i, we)) (see, visit, look at)( here, around here)?, what (else )?can you show <we>, (what, which) (landmarks, places, exhibits, sights) (are there, do you have, can (i, we) see)( here)?, where can (we, i) go
  recommend: (what, where, which \w+)( else)? (do, would, can) you (recommend, suggest)( next)?, (what, where) should (i, we) (see, go, visit, start)( first, next)?, any (suggestions, recommendations), surprise <we>, (suggest, recommend, show <we>) something( else, interesting, new, cool)?, what's worth seeing
  tours: do you (give, do, offer) tours, can you be (my, our) guide, (i'm, we're) here for <tour>, is there <tour>, <tour>, tour
  interest: >-
    (.* )?((interested in, curious about, fascinated by, keen on, (i'm, we're, \w+ (is, are))( really)? into, a( big, huge)? fan of, crazy about, passionate about, (i, we, my \w+)( really, just)? (likes?, loves?, enjoys?, stud(y, ies), work (in, on, with, as), care about), my (interest, field, passion, hobby) is, (anything, something) (here )?(about, on, with, to do with, related to, involving, for someone who likes), (i'm, i am) an?(?! bit, little, tad)) (?P<what>(?!to , you\b, it\b, that$, this\b).+))
  way: (where's, where is, where are, where can i find, how do (i, we) get to, how far( away)? is( it to)?, which way is) (?P<what>.+?)( from here)?
  seeking: interested in, anything, something, recommend, suggest, should (i, we) see
  negation: not, don't, never, no, didn't, won't, can't, hate, isn't, aren't

# What a question may ask for: how it is asked, what a sentence must hold to answer it, and what facts call such a number.
# The first whose question fits is taken. Words that only ask are not looked for in the notes.
measures:
  - {asked: "how (much )?(heavy, light)('s)?, (how much .*)?weighs?, weight, mass", only: "heavy, light, weigh, weighs, weight, mass", numbers: "mass, weight",
     told: "<numeral> (kilo, milli)?(gram(me)?s?, kilos?, k?g, tonnes?, tons?, pounds?, lbs?, ounces?)"}
  - {asked: "how (fast, quick, quickly, slow), speed", only: "fast, quick, quickly, slow, speed, top, maximum, go, move, travel, drive", numbers: speed,
     told: "<numeral> .*(per (second, minute, hour), an hour, a (second, minute), mph, km h, m s, knots, every .*<span>), took .*<span>, takes .*<span>"}
  - {asked: "costs?, prices?, how expensive, fees?, salary, wages?, how much (money, is (an?, the, it, entry, admission), are, .*(pay, paid, earn, spend, spent, budget, worth, funding))", only: "cost, costs, price, money, fee, worth, expensive", numbers: "price, cost",
     told: "dollars?, euros?, pounds?, cents?, yen, free, costs? .*<numeral>, no charge"}
  - {asked: "how (hot, cold, warm), temperature", only: "hot, cold, warm, temperature", numbers: temperature, told: "celsius, fahrenheit, centigrade, kelvin, ° [cf], (at, to) <numeral> degrees"}
  - {asked: "how (tall, high), height, altitude", only: "tall, high, height, altitude", numbers: "height, altitude", told: "<length> (tall, high, in height), (height, altitude) .*<length>, (stands, rises, reaches, up to) .*<length>(?! per)"}
  - {asked: "how (deep, far down), depth", only: "deep, depth, far, down, maximum", numbers: depth, told: "<length> (deep, down, below), (depth, dives?, sinks?) .*<length>"}
  - {asked: "how wide, width, diameter, wingspan", only: "wide, width", numbers: "width, diameter", told: "<length> (wide, across), (width, diameter, wingspan) .*<length>, <numeral> by <numeral>"}
  - {asked: "how (big, large, small), size", only: "big, large, small, size", numbers: "size, length, volume", told: "<numeral> (square )?(<length>, lit(re, er)s?)(?! per), <numeral> (people, million)"}
  - {asked: "how far, distance", only: "far, distance", numbers: "distance, range", told: "<numeral> <length>(?! per, high, tall, deep)"}
  - {asked: "how (long, much time), duration, length, battery life, (flight, flying, running, run) time", only: "long, time, duration, length, life, take, last", numbers: "length, duration", told: "(<numeral>, an?) <span>, <length> long, (since, until) <numeral>, (in, from) <year>"}
  - {asked: "how old is, how old are, age of", only: "old, age", numbers: age, told: "<year>, years old, century"}
  - {asked: how often, only: often, numbers: "", told: "once, twice, every, each, times, <day>, overnight"}
  - {asked: "(what, which) colou?rs?", only: "colour, color", numbers: "", told: "red, blue, green, yellow, black, white, purple, pink, brown, gr[ae]y, orange, silver, gold(en)?"}
  - {asked: "(what, which) years?", only: "year, years", numbers: "", told: "<year>"}
  - {asked: "(what, which) (time, days?), (opening, visiting) (hours, times)", only: "time, day, days, hours, times", numbers: "", told: "<clock>, <day>, day"}
  - {asked: "^when, ^since when, what date, deadline", only: date, numbers: "", told: "<year>, <clock>, <day>, <month>, <span>, after, before, during, when, spring, summer, autumn, winter"}
  - {asked: "(why, why's, how come) .*(call(ed)?, named?), (name .*come from, named after, get its name)", only: "call, called, named, name", numbers: "", told: "named (after, for), name (comes, means), called .* because"}
  - {asked: "how (many, much), number of", only: number, numbers: "", told: "<numeral>"}

words:
  # Words that say nothing of what a question is about.
  empty: >-
    a, an, the, this, that, these, those, it, its, it's, they, their, them, they're, he, his, him, she, her, i, i'm, me, my, we, us, our, you, your, yourself,
    is, are, was, were, be, been, being, am, do, does, did, done, doing, have, has, had, got, get, gets, can, could, may, might, will, would, shall, should, must,
    isn't, aren't, doesn't, don't, didn't, can't, cannot, not, no, who, who's, whom, whose, what, what's, which, when, when's, where, where's, why, how, how's, many, much,
    of, in, on, at, to, for, from, by, with, about, as, into, up, out, over, off, around, inside, and, or, but, if, so, than, then, there, there's, here, any, some, anything,
    something, anyone, anywhere, somewhere, one, ones, kind, kinds, sort, type, thing, things, stuff, each, all, every, really, actually, exactly, roughly, just, ever, still, also, too, very,
    please, tell, know, happen, happens, go, goes, going, come, comes, use, uses, used, using, able, such, like, currently, usually, normally, typically, total, altogether, place, guys,
    called, name, named, names, right, days, nowadays, among, true, whether, possible, now, again, own, single, itself, themselves, supposed, per, when, while, put, keep, take, takes, give, need, needs, want,
    anybody, somebody, someone, everything, everyone, everybody, else, other, whole, entire, little, bit, lot, lots, quite, pretty, even, only, special, particular, specific, mainly, mostly, generally,
    basically, approximately, anyway, though, yet, already, always, sometimes, somehow, maybe, perhaps, both, either, why's, what're, who'd, how'd, where'd, you're, you've, we're, we've, i'd, i've, i'll,
    that's, he's, she's, they've, hasn't, haven't, wasn't, weren't, won't, wouldn't, couldn't, getting, gone, came, having, taken, took, through, down, back, mean, think, say, wonder, curious
  abbreviations: dr, prof, mr, mrs, ms, st, mt, no, vs, approx, ca, fig, e.g, i.e, jr, sr, inc, ltd

# Words by which a question and its answer may differ. A word may be in several groups.
alike: [
  "lead, leader, led, run, ran, head, charge, manage, manager, direct, director, boss, chief, responsible, oversee, supervise, look, curator, maintain",
  "make, made, build, built, construct, create, design, develop, invent, manufacture, material, produce",
  "found, founder, start, establish, begin, began, open, create, set, launch", "coach, train, trainer, teach, taught, learn, practise, practice",
  "pay, paid, fund, funding, money, finance, sponsor, budget, grant, earn, salary, wage, stipend, spend", "admission, entry, ticket, pay, enter, entrance, visit, visitor",
  "child, children, kid, pupil, youngster, son, daughter, schoolchildren, teenager", "photo, photograph, photography, picture, film, camera, selfie",
  "people, staff, employee, researcher, person, worker, employ, member, team", "old, older, elderly, senior", "oldest, first, earliest, original", "care, look",
  "allow, permit, ok, okay, let, accept, welcome", "purpose, aim, goal, mission, meant, point, intend, job, help, objective",
  "power, energy, battery, electricity, fuel", "charge, recharge, dock", "talk, communicate, speak, signal, message, send", "see, detect, find, spot, locate, sense, track, vision",
  "way, navigate, navigation, map", "move, swim, drive, walk, fly, travel, propel", "match, game, play", "win, won, champion, championship, title, trophy, award, prize",
  "football, footballer, soccer", "harvest, crop, produce, fruit, vegetable, plant, grow, grown, pick", "machine, equipment, tool, robot, device", "hold, contain, capacity, house, display, show",
  "doctoral, phd, graduate, doctorate", "apply, application, applicant, join, sign, contact, write", "intern, internship, placement", "close, deadline, due, shut, open",
  "country, nationality, international, nation", "company, startup, spinoff, spin, business, firm", "weapon, military, army, defence, defense", "cafe, coffee, eat, lunch, food, restaurant, snack, drink, canteen",
  "locker, bag, coat, luggage, cloakroom", "wheelchair, accessible, disabled, accessibility", "fire, emergency, evacuate, alarm", "chore, task, housework, job",
  "accurate, precise, precision, accuracy", "hard, hardest, difficult, difficulty, struggle, trouble, challenge", "delay, lag, latency", "steep, slope, incline, hill, steepest",
  "kill, remove, rid, destroy, deal", "control, operate, steer, pilot", "wear, worn, wore", "trial, test, study, experiment", "volunteer, participant, subject",
  "before, former, formerly, previously, originally, once, earlier", "expensive, priciest, costliest, cost", "annual, year, yearly", "university, college, affiliate, belong, part",
  "work, function, operational, run", "current, present, today, latest", "tremble, shake, shaky, tremor", "partner, together, collaborate", "lab, laboratory", "toilet, restroom, bathroom, loo, lavatory, washroom, wc, gents, ladies", "weekend, saturday, sunday, monday, friday", "gather, assemble, assembly, meet", "order, arrange, sort", "operation, surgery, procedure", "air, fly, flight, airborne", "internet, online, offline, wifi",
  "paint, painter, artist, draw, drew", "write, wrote, written, author", "born, birth", "die, death, dead", "buy, bought, purchase, acquire", "give, gave, donate, gift", "big, large, biggest, largest",
  "real, actual, genuine, live", "try, tried, trial, test", "bruise, squash, crush, damage, harm, hurt, squish", "scare, frighten, disturb, startle", "repair, fix, mend, service, broken",
  "fail, wrong, bad, faulty, waste, scrap", "recycle, reuse", "imitate, mimic, simulate, simulation, copy, recreate", "search, rescue, seek, look", "survey, inspect, monitor, study, explore",
  "workshop, shop", "apartment, flat, home, house", "tank, pool", "laundry, clothes, washing", "dish, dishwasher, plate", "rock, stone, sand, soil, ground", "hand, finger, gripper, grip",
  "transparent, clear, glass", "wear, glasses, goggles, protection, protective, gear", "adult, parent, alone, accompany, unaccompanied, supervision", "skill, experience, qualification, requirement, require, background",
  "program, programming, code, coding, software", "surgeon, doctor", "doctor, medical, hospital, clinic, clinical", "trainee, student, beginner, novice", "course, training, class, lesson", "wheelchair, ramp, lift, elevator",
  "disaster, earthquake", "watch, demonstrate, show, observe", "fast, quick, slow, speed", "lift, carry, hold", "understand, hear, listen, speech, voice", "retired, old", "ripe, ripeness, ready", "weed, weeding, pest" ]
