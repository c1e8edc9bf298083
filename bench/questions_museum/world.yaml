# An invented museum, to show how answering carries over to other notes than the tour's.
format: 1
include: [common]
notes: [notes.md]
robots:
  skipper: {names: [Skipper], skills: [go_to]}
