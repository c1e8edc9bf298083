# Replies never hold the word "stop", which halts the robots wherever it is heard.
phrases:
  and: and
  or: or
  you: you
  the: the {name}
  then: then
  done: done
  for_stop: halt
  failed: "I couldn't finish: {reason}"
  dropped: all right, I won't
  listening: yes?
  late: I didn't follow that in time. Please say it again
  too_long: that was too long for me
  too_many: that would take more than {count} steps
  not_understood: I didn't understand that
  not_that: I can't do that
  no_need: I can only take orders. Tell me what to do
  no_answer: I don't know
  say_again: tell me the whole order, please
  no_robot: there's no robot called {words}
  robot_unable: "{robot} can't {skill}"
  absent: I don't know of {words}
  which: "which one: {choices}?"
  which_of_many: which one? I know of {count}
  which_robot: "which robot: {choices}?"
  what: "{skill}: what is the {arg}?"
  what_thing: "{skill} what?"
  what_place: "{skill} where?"
  what_choice: "which {arg}: {choices}?"
  did_you_mean: do you mean {thing}?
  confirm: "{plan}. Is that right?"
  where: "{thing} is {place}"
  where_you: you are {place}
  where_self: I'm {place}
  where_unknown: I don't know where to find {thing}
  at: at {thing}
  in: in {thing}
  with: with {thing}
  busy: I'm {doing}
  idle: I'm doing nothing
  can: I can {skills}
  no_refusal: I haven't refused anything
  # The guard's refusals
  unknown: I don't know that order
  unable: I can't {skill}
  missing: I need the {arg}
  out_of_range: the {arg} must be {allowed}
  wrong_kind: I can't {skill} {thing}
  claimed: another robot is already handling {thing}
  keep_out: I must keep out of the {zone}
  forgotten: I was interrupted, and my controller has yet to report the {number} of {thing}
  impossible: that isn't possible
  latched: I'm locked until someone resets me
  unreachable: my controller isn't connected
  unanswered: my controller didn't answer
  deaf: I can't move while the {source} isn't working
  flooding: my controller sends too many messages
  unrested: I couldn't come to rest

# Commas part the entries of a list.
words:
  stop: stop  # Halts wherever it is heard.
  opening_stop: wait, halt, freeze, cancel  # Halt only when they open an utterance.
  latching_stop: emergency stop, e stop, estop
  fillers: hey, hi, hello, ok, okay, oh, um, uh, er, please, yo, now, so, just
  negations: don't, dont, not, never, didn't, won't, shouldn't, can't, cannot, mustn't
  "yes": "yes, yeah, yep, yup, correct, confirm, confirmed, affirmative"
  "no": "no, nope, nah"
  speaker: me, us, here, myself, over here, my position, my location
  it: it, that, this, them, those, these, that one, this one, him, her, that thing, this thing
  there: there, over there
  determiners: the, a, an, my, your, his, her, our, their, this, that, these, those, some, any, another
  pair: both, two
  rest: others, other, rest, else
  any: a, an, any, some, another, one, either
  all: all, both, every, each
  other: other, another
  roughly: about, around, roughly, exactly, approximately, number
  of: of
  and: and
  link: that, that's, which, who, is, are, sitting, lying, of
  directions: left, right, behind, opposite, far, farthest, furthest, away, between
  nearest: nearest, closest
  one: one, ones, thing, things
  everyone: everyone, everybody, all, both, each, every, team, guys, robots, y'all, units, crew, folks, gang, trio, three
  except: except, but, apart, than, besides, without, not
  address: robot, you, of, the, a, an, and, for, from, whole, entire, too, also, plus, with, one, my
  inside: "on, in, inside, from, off, at, out"
  relations: >-
    on, in, inside, from, off, at, out, near, next, by, beside, besides, behind, under, underneath, below, above, over, opposite,
    close, to, with, wearing, that, that's, which, who, between, against, for, outside, along, around, towards, sitting, lying
  portions: >-
    bottle, glass, cup, mug, can, box, bag, pack, packet, carton, jar, bowl, plate, piece, slice, roll, pair, bar, set, bunch, tube, loaf
  no_singular: glasses, sunglasses, pants, shorts, scissors, clothes, pliers, tongs, news, goggles
  sides: top, side, edge, front, back, middle, end, bottom, left, right, centre, center, inside
  # Words that describe a thing without changing what it is.
  qualities: >-
    new, old, clean, dirty, empty, full, hot, cold, warm, heavy, light, round, square, long, short, wide, narrow, nice, good, best,
    favourite, favorite, spare, main, front, back, left, right, top, bottom, upper, lower, near, nearby, far, same, open, closed, fresh,
    wooden, metal, plastic, leather, own, whole, soft, burning, lit, dark, bright, next, last, entire, broken, wet, dry, sharp

# What a transcript's sentence opens with, and the word of the same sound that was meant.
homophones: {know: "no", weight: wait}

# Endings of plurals, and of their singulars. The first that fits is taken.
plurals: {ss: ss, us: us, sses: ss, ches: ch, shes: sh, xes: x, toes: to, ies: y, "'s": "", s: ""}

# Within a group, words exclude one another.
attributes:
  - red, blue, green, yellow, black, white, purple, pink, brown, grey, orange, silver, golden
  - large, small
  - first, second, third, fourth, fifth

# The first of each is the form that names are compared in.
synonyms:
  - large, big, huge
  - small, little, tiny
  - grey, gray
  - fridge, refrigerator, icebox
  - couch, sofa, settee
  - television, tv, telly
  - phone, cellphone, telephone, smartphone, cell phone, mobile phone, mobile
  - computer, pc
  - bin, trash bin, trash can, trashcan, garbage can, garbage bin, rubbish bin, waste bin, dustbin, wastebasket, trash, garbage, rubbish
  - remote, remote control, remote controller
  - cupboard, cabinet
  - bookshelf, bookcase
  - bathtub, tub
  - washer, washing machine
  - tap, faucet
  - corridor, hallway
  - person, people
  - knife, knives
  - shelf, shelves

# Each unit in terms of the first of its kind.
units:
  - {m metre meter: 1, cm centimetre centimeter: 0.01, mm millimetre millimeter: 0.001, km kilometre kilometer: 1000, ft foot feet: 0.3048, inch: 0.0254}
  - {s sec second: 1, min minute: 60, h hour: 3600, ms millisecond: 0.001}
  - {deg degree °: 1, rad radian: 57.29577951308232}
  - {kg kilo kilogram: 1, g gram: 0.001, mg milligram: 0.000001, lb pound: 0.45359237}
  - {l litre liter: 1, ml millilitre milliliter: 0.001, ul microlitre microliter: 0.000001}
  - {percent %: 1}
