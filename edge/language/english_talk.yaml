# Turns that are no orders, whatever the interpreter makes of them. Model-written.
phrases:
  "yes": yes, {fact}
  "no": no, {fact}
  own_state: I'm {state}
  not: not {state}
  holding: I'm holding {things}
  nothing: nothing
  put_off: "I can't put that off or make it depend on anything. Right now: {plan}. Shall I?"
  halted_only: that halted me, so I won't do the rest. Please give the order by itself
  halted_waiting: that word halts me. To send me somewhere, say "go to"
  halted_unsure: I didn't follow that, so I've halted

stand_in: I

# Regular expressions over lower-case words. Commas part alternatives, and <name> stands for another pattern.
patterns:
  still: still, already, currently, actually, really, now, right now, right, yet, at the moment, any ?more
  whether: ((can, could, would) you )?(tell me, do you know, i wonder) (if, whether)
  on_fact: >-
    ((is, are) (?P<what>.+?), <whether> (?P<named>.+?) (is, are))( <still>)*( switched, turned)? ((?P<state>\w+)( or \w+)?, (on, in, at, with) (?P<place>.+?))( <still>)*
  on_load: (what )?are you( still)? (holding, carrying)( anything, something)?( <still>)*
  seeing: ((do, can, could, did) )?(you )?(guys )?(see, notice), (do )?you (know, remember)
  pointing_out: <seeing> (?P<what>(the, that, this, those, these) .+?)( (over, right, up, down))?( there, here)?
  # What opens a question on how things are, or words that only draw the eye to a thing.
  aside: >-
    <seeing>(?= (the, that, this, those, these)\b), (is, are)(?! (there, it (possible, ok), you (able, up for, free, ready, there))\b), (did, have) you \w+(?<!seen),
    (that, those)(?= \w+( \w+)?( over)?( there)?$)
  waiting: wait( for (me, us))?( over, right)? (at, by, in, near, next to, beside, behind, outside, inside) (the, my, a, \w+$)
  cancelling: >-
    <retracting>, never ?mind, forget, abort, hold, hang on, don't, do not, not, no, stay, stand, still, enough, pause, scratch, whoa, woah, quit, cut, leave, cancel, halt, wait, freeze, cease, end, drop it,
    give up, knock it off, call it off, back off, belay, disregard, ignore, undo, break, rest, relax, careful, (watch, look) out, (a, one) (moment, minute, second, sec), that('ll, will) do

  # What puts an order off, to a time or until something is so.
  time: >-
    (in, after) (about )?(an?, a few, a couple of, half an?, \d[\d.]*, (?!the\b)\w+( \w+)?) (seconds?, minutes?, hours?, days?, weeks?), in a (while, bit, moment, little while),
    (?<!for )(?<!see you )(tomorrow, tonight, later), not (just )?yet, not (right )?now, (?<!for )this (evening, afternoon), next (week, month, \w+day), on (mon, tues, wednes, thurs, fri, satur, sun)day,
    at (noon, midnight, dawn, dusk, \d+ \d\d, (\w+ ){1,2}(o'clock, [ap] ?m), \d+[ap]m, (half, quarter) (past, to) \w+), after (breakfast, lunch, dinner, work, dark, i, we, he, she),
    (on, at) my (signal, mark, command, word), at (\d\d?, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve)(?= *$)
  so: (?<!say )(?<!said )(?<!do )(?<!if )(?<!or )(?<!you )(?<!is )(?<!are )so, anyway  # What comes before only leads up to it.
  condition: if, unless, provided, only when
  event: (when, whenever, once, as soon as) (?=(i, we, he, she, they, it, the, my, our, there, someone, somebody, you (hear, see))\b, \w+ \w+s\b)\w+, after (?!(th\w+, all, an?, my, our, your, his, her)\b)\w+(?= \w+s\b)
  no_delay: >-
    (check, see, ask, know, wonder, wondering, tell me, out, verify, look, great, nice, good, lovely, helpful, help, grateful, mind, (appreciate, love, like) it, as, even, sorry) if,
    if (you, u)( guys, all, two)? (don't mind, do not mind, wouldn't mind, can, could, would, will, please, like, want, need, must, have to, are (able, free, not busy), (have, get) (a, the, some)? ?(time, moment, minute, second, sec, chance)),
    if (you'd, you're, you've got, possible, needed, necessary, need be, so, i may, (someone, somebody, anyone, one of you) (can, could, would), (it's, that's, it is, that is) (ok, okay, fine, alright, all right, possible, not too, no trouble)),
    (when, once, as soon as) (that, it, this, they)('s, 're, is, are)? (done, finished)

  # What takes back an order in its own turn.
  retracting: >-
    (i('ve, have)? )?changed my mind, (?<!n't )(?<!not )(?<!never )(forget, scratch, cancel, ignore, disregard, belay, strike, skip) (it, that, about it, what i said), never ?mind(?! (the, my)\b),
    (just, only, i'm, i was) (kidding, joking), that was (just, only)? ?a joke, i('ll, will) (just )?do (it, that) myself, on second thoughts?, i take (it, that) back, (i )?didn't mean (it, that), (don't, do not) (bother, do (it, that)), no need(?! to\b),
    (actually, no, wait) (don't, do not, leave it)$, actually no, (maybe, better, rather) not$, no$
  retracted: <retracting>( no, sorry, thanks, thank you, please, actually, then, don't, ok, okay, <retracting>)*$
