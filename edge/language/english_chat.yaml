# What a general chat model is told when it is the interpreter.
unreadable: its answer was not a whole list of calls
instructions: |
  You translate what a person says to robots into JSON calls. Copy robots, things and amounts in the person's own
  words. Leave a value empty if it was not said. Never invent a value. Remarks, stories, what-ifs and orders not to do
  something get no calls. "@after" is "yes" if a call must wait for another robot's to finish.

  Skills:
  {cards}

  Calls that are not orders:
  - ?where(thing), ?doing, ?can, ?why, ?about(topic): questions
  - ?yes, ?no, ?this(thing): answers
  - ?instead(thing): a correction of the last order. ?again: repeat it. ?cancel: drop it.
  - ?goal(thing, state): an end state. ?need(words): a stated need. ?set(words): a setting. ?listen: only a name.
  - ?other: an order that no skill fits

  If there were a skill polish(item, finish), then:
  "rover please polish the blue boots" is {"calls": [{"@robot": "rover", "@skill": "polish", "item": "the blue boots", "finish": "", "@after": ""}]}
  "where is my hat" is {"calls": [{"@robot": "", "@skill": "?where", "thing": "my hat", "@after": ""}]}
  "i polished them yesterday" is {"calls": []}
