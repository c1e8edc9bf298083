# Replies never hold the word "stop", which halts the robots wherever it is heard.
phrases:
  and: and
  or: or
  you: you
  the: the {name}
  then: then
  done: done
  spot: marked spot
  lead_ack: Okay.  # These two open a reply while the rest of it is being made.
  lead_answer: Well,
  for_stop: halt
  failed: "I couldn't finish: {reason}"
  dropped: all right, I won't
  listening: yes?
  late: I didn't follow that in time. Please say it again
  too_long: that was too long for me
  too_many: that would take more than {count} steps
  not_understood: I didn't understand that
  no_goal: I can't tell what should end up where
  no_match: I can't tell which of {words} goes with {thing}
  not_that: I can't do that
  no_need: I can't tell what would help. Tell me what to do
  no_answer: I don't know
  say_again: tell me the whole order, please
  go_on: go on. What's the whole order?
  no_order_yet: I have no order to repeat
  kept: I'll remember what "{words}" means
  nothing_to_keep: there's no confirmed wording to remember
  unkept: "I couldn't save that: {reason}"
  no_interpreter: "my interpreter failed: {reason}"
  no_robot: there's no robot called {words}
  robot_unable: "{robot} can't {skill}"
  absent: I don't know of {words}
  which: "which one: {choices}?"
  which_of_many: which one? I know of {count}
  which_of_more: "which one: {choices} or another?"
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
  # The planner's
  no_way: no robot has a way to do that
  obstacle: "{reason}, and {missing}"
  obstacle_of: "{reason}, and {robot} says: {missing}"
  too_brief: "{seconds:g} seconds are too few for me to get there"
  out_of_time: I found no plan in time. Try it in smaller parts
  already: that's so already
  retrying: "{reason}. I'll try again"
  gave_up: "I gave up after {count} tries: {reason}"
  offer_plan: "my plan: {steps}. Shall I?"
  offer_step: "next: {steps}. Shall I?"
  offer_others: "other ways. {steps}. Say a number, no, or another step"
  offer_all: "all I can do now. {steps}. Say a number, no for more, or another step"
  numbered: "{number}: {step}"
  and_others: "I know of {count} more"
  interrupted: I was interrupted
  dropped_too: so I won't do what was to follow
  and_more: "{steps}, and {count} more steps"
  autonomy_auto: I'll act at once
  autonomy_plan: I'll tell you my plan first
  autonomy_step: I'll ask before each step
  making: "getting {thing} {state}"
  unremembered: "I couldn't save this plan: {reason}"
  # The guard's refusals
  unknown: I don't know that order
  unable: I can't {skill}
  missing: I need the {arg}
  out_of_range: the {arg} must be {allowed}
  wrong_kind: I can't {skill} {thing}
  claimed: another robot is already handling {thing}
  keep_out: I must keep out of the {zone}
  forgotten: I was interrupted, and my controller has yet to report the {number} of {thing}
  crew: "{skill} takes {count} robots at once"
  simulated_fault: a simulated fault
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
  correcting: "no, nope, nah, mean, meant, actually, instead, wrong, sorry"
  answer_padding: i, it's, make, it, say, let's, thanks, thank, you
  keep: remember, learn, memorise, memorize  # As in "remember that".
  kept_thing: that, this, it, the, wording, phrase, sentence, for, next, time
  undoing: un, de, dis  # "Unload" undoes "load".
  dangling: and, but, or, the, an, my, your, to, into, onto, towards, except, because, of, and then, and also, um, uh  # No order ends in one.
  banning: >-  # What is named after one of these may be unwanted.
    no, not, don't, dont, never, isn't, without, except, neither, nor, free, skip, hold, minus, too, anything but, all but, other than,
    leave out, leave off, off the, sorry, actually, mean, instead, rather, scratch, wait, make that
  free: free
  forbidding: don't, dont, never, mustn't, shouldn't, do not
  enough: enough
  copulas: is, are, it's, that's, looks, seems, feels
  inverting: nobody, too, less, not, isn't, aren't, overly  # "Too high" asks for lower.
  indefinite: something, anything
  excluding: except, but, apart, than, besides, not, isn't, aren't, doesn't, don't, without, nothing
  excluded_by: for, from
  purpose: to, with, for, i, can, we
  lateral: near, next, by, beside, behind, under, underneath, front, close, between, opposite
  joining: with, and  # Bring in one more argument.
  reaching: to, until, till
  heading: to, into, onto, on, in  # "No, to the sink" corrects where, not what.
  subjects: i, i'd, i'll, i'm, we, we'd, can, could, may, would, the, a, an, one, my, it, it's, this, that, time, how, let's  # Open a whole sentence.
  trailing: with, without, for  # In a name, what follows only describes it.
  anyone: whoever's, someone, somebody, anyone, anybody, whoever, one of you, any of you, any robot, a robot
  swap: swap, exchange, switch, interchange, trade, change
  goal_padding: make, one, of, sure, build, form, create, put, arrange, get, let, have, single, big, up, top, another, places, positions, around, using, into, tower, stack, pile, be, should, must, needs, has, end, ends, ensure, see, can, could, would, will, want, need, like, i'd, we
  leaving: from, off, instead, than, leave, exit, quit, end, disable, enough, no
  switching_to: to
  henceforth: from now on
  "off": "off"
  robots: robots, everyone, everybody, you, team
  group: everyone, everybody, all, robots
  them: them, those, these
  seldom_numbers: one, ones, first, second, seconds
  prepositions: "on, onto, in, into, off, out, from, with, to, over, under"
  into: in, into
  like_and: end  # What a last "and" is heard as when speech breaks off.
  pairing: and, with, for
  tower: tower, stack, pile
  matching: its, their, own, same, matching, similar, corresponding, respective
  colour: colour, color
  adding: after that, afterwards, and then, also, when you're done, when you are done, once you're done, when you have finished, when you've finished
  choosing: number, option, choice, the, take, do, one's
  speaker: me, us, my hand, my hands, here, myself, over here, my position, my location
  it: it, that, this, them, those, these, that one, this one, him, her, that thing, this thing
  own: you, your
  there: there, over there
  here: here, over here, right here
  half_said: to there, to it, to that  # What a drawn-out "to the" is heard as.
  asking: can, could, would, will, should, must, to, have, tell, ask, let
  coming: come
  pointing: this, that, these, those
  place: place, spot, point, position, location
  determiners: the, a, an, my, your, his, her, our, their, this, that, these, those, some, any, another
  definite: the, my, your, his, her, our, their
  articles: the, a, an
  pair: both, two
  rest: others, other, rest, else
  any: a, an, any, some, another, one, either
  all: all, both, every, each
  other: other, another
  roughly: about, around, roughly, exactly, approximately, number, just, only, more, further, extra, like, by, for, to, at
  of: of
  and: and
  sequencing: and, then, while
  link: that, that's, which, who, is, are, sitting, lying, of
  directions: left, right, behind, opposite, far, farthest, furthest, away, between
  nearest: nearest, closest
  one: one, ones, thing, things, object, objects, piece, pieces
  everything: everything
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
  sides: top, side, edge, front, back, middle, end, bottom, left, right, centre, center, inside, corner, head, foot, surface, rim, base
  # Words that describe a thing without changing what it is.
  qualities: >-
    new, old, clean, dirty, empty, full, hot, cold, warm, heavy, light, round, square, long, short, wide, narrow, nice, good, best,
    favourite, favorite, spare, main, front, back, left, right, top, bottom, upper, lower, near, nearby, far, same, open, closed, fresh,
    wooden, metal, plastic, leather, own, whole, soft, tall, burning, lit, dark, bright, next, last, entire, broken, wet, dry, sharp

# What switches each level of autonomy. The most careful comes first.
autonomy:
  step: step mode, step by step, each step, every step, one step at a time
  plan: plan mode, planning mode, the plan, your plan, your plans, ask me first, ask first, before you start
  auto: auto, automatic, automatically, autonomous, on your own, don't ask, no need to ask, without asking, just do it

# What orders for the common skills most often open with.
usual_verbs: bring, put, take, go, find, open

# What a transcript's sentence opens with, and the word of the same sound that was meant.
homophones: {know: "no", weight: wait}
# The same, for a word that is the whole transcript.
lone_homophones: {now: "no"}

# Endings of plurals, and of their singulars. The first that fits is taken.
plurals: {ss: ss, us: us, sses: ss, ches: ch, shes: sh, xes: x, toes: to, ies: y, "'s": "", s: ""}

# Within a group, words exclude one another.
attributes:
  - red, blue, green, yellow, black, white, purple, pink, brown, grey, orange, silver, golden
  - large, small
  - first, second, third, fourth, fifth

# Describing words. The first of each is the form that they are compared in.
synonyms:
  - large, big, huge
  - small, little, tiny
  - grey, gray

# Numbers that are said without a numeral, and the words that they stand for.
amounts: {half a: "0.5", half an: "0.5", a half: "0.5", half: "0.5", a quarter of a: "0.25", a quarter of an: "0.25", a quarter: "0.25",
  three quarters of a: "0.75", three quarters of an: "0.75", half a dozen: "6", a dozen: "12", a couple of: "2", a couple: "2", a pair of: "2",
  a single: "1", single: "1", once: "1", twice: "2", thrice: "3"}

# Each unit in terms of the first of its kind.
units:
  - {m metre meter: 1, cm centimetre centimeter: 0.01, mm millimetre millimeter: 0.001, km kilometre kilometer: 1000, micron micrometre micrometer: 0.000001,
     ft foot feet: 0.3048, inch: 0.0254, yd yard: 0.9144, mile: 1609.344}
  - {s sec second: 1, min minute: 60, h hr hour: 3600, ms millisecond: 0.001, day: 86400, week: 604800}
  - {deg degree °: 1, rad radian: 57.29577951308232, turn revolution: 360}
  - {kg kilo kilogram kilogramme: 1, g gram gramme: 0.001, mg milligram: 0.000001, lb pound: 0.45359237, oz ounce: 0.028349523125, tonne: 1000}
  - {l litre liter: 1, ml millilitre milliliter cc: 0.001, cl centilitre centiliter: 0.01, ul μl microlitre microliter: 0.000001}
  - {percent % per_cent: 1}
  - {m/s mps metre_per_second meter_per_second metre_a_second meter_a_second: 1, mph mile_per_hour mile_an_hour: 0.44704,
     km/h kph kilometre_per_hour kilometer_per_hour kilometre_an_hour kilometer_an_hour: 0.2777777777777778, knot: 0.5144444444444445}
  - {pa pascal: 1, kpa kilopascal: 1000, bar: 100000, mbar millibar: 100, psi: 6894.757293168}
  - {rpm rev rev_per_minute revolution_per_minute: 1}
  - {dollar buck usd: 1}
  - {v volt: 1, mv millivolt: 0.001}
  - {w watt: 1, kw kilowatt: 1000}
  - {n newton: 1, kn kilonewton: 1000}

# These never convert, since "by 9 degrees" and "to 9 degrees" would differ. A bare "degrees" stands for any.
temperatures: [c °_c celsius centigrade degree_c degree_celsius degree_centigrade, f °_f fahrenheit degree_f degree_fahrenheit, kelvin]
