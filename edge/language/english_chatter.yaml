# Tells the talk around an order from the order.
openers: >-  # Skipped at the start of a clause.
  and, but, or, because, since, although, though, as, well, right, alright, all, anyway, honestly, frankly, actually,
  really, also, plus, then, look, listen, yesterday, today, earlier,
  apparently, unfortunately, luckily, basically, obviously, hopefully, maybe, perhaps, still, first
groups: everyone, everybody, guys, folks, team
answers: sure, again  # Left alone by the dropped talk, one of these or a yes would start something.
subjects: >-  # A clause that goes on with one of these tells of something. An order would go on with its verb.
  i, i'm, i've, i'd, i'll, we, we're, we've, we'd, we'll, he, he's, she, she's, they, they're, they've, it, it's, that,
  that's, this, these, those, there, there's, here, here's, which, the, a, an, my, our, his, her, their, your, some, one,
  nobody, nothing, somebody, someone, something, everything, people, things, last, thanks, thank, sorry, good, welcome,
  you've, you're, you all, you did, you have been, you know, you were, let me
asking: >-  # Unless it holds one of these.
  you to, you could, you can, you would, you'd, you should, you must, you need, you might, you'll, you will, can you,
  could you, would you, will you, please
governing: >-  # With one of these, a clause may change what the next one means.
  if, unless, when, whenever, once, until, after, before, suppose, imagine, pretend, example, tomorrow, later, say, says,
  said, saying, tell, tells, told, shout, shouted, asked
breaks: so, now, anyway  # A clause that opens with one of these is free of the one before.
revising: >-  # After an order, a clause with one of these may change it or take it back.
  mind, mistake, forget, rather, kidding, joking, ignore, scratch, cancel, only, one, ones, other, same, too, also, here,
  there, thought, thoughts, idea
