values:
  person: {things: [visitor, little girl, trainer, guard, postman, tall man, new student, nurse, judge]}
  obstacle: {things: [log, puddle, low fence, hose, toolbox, gap, hurdle, kerb, sandbag]}
  count: {units: [], range: [2, 12]}
  height: {units: [centimetres, inches, cm], range: [2, 40]}
  time: {units: [seconds], range: [3, 60]}
  side: {choices: {left: [left], right: [right]}}
  gait: {choices: {walk: [walk, stroll, amble], trot: [trot, jog], gallop: [gallop, run, sprint]}}
  volume: {choices: {loud: [loud, noisy, big], quiet: [quiet, soft, low]}}
  style: {choices: {happy: [happy, cheerful, lively], calm: [calm, mellow, relaxed]}}
skills:
  sit:
    about: Sit on the hind legs
    args: {"duration?": time}
    say:
      - "sit [down]"
      - "(take|have) a seat"
      - "rest on your haunches for {duration}"
      - "park your (rear|bottom)"
      - "spend {duration} sitting"
      - "settle back on your hind legs"
  stand:
    about: Get up onto all four legs
    args: {}
    say:
      - "stand [up]"
      - "get (up|on your feet)"
      - "rise [to your feet]"
      - "get up on all fours"
      - "quit sitting"
      - "get off your haunches"
  raise_body:
    about: Carry the body higher
    args: {"by?": height}
    say:
      - "raise your (body|chassis)"
      - "(ride|walk) {by} taller"
      - "increase your ground clearance by {by}"
      - "straighten your legs [a bit]"
      - "hold your belly {by} higher"
      - "make yourself taller"
  lower_body:
    about: Carry the body lower
    args: {"by?": height}
    say:
      - "lower your (body|chassis)"
      - "(crouch|hunker down) [by] {by}"
      - "reduce your ground clearance by {by}"
      - "bend your knees [a bit]"
      - "hold your belly {by} nearer the floor"
      - "make yourself shorter"
  lengthen_stride:
    about: Take longer steps
    args: {"by?": height}
    say:
      - "lengthen your (stride|steps)"
      - "take (bigger|longer) steps"
      - "add {by} to each (step|pace)"
      - "stretch your stride by {by}"
      - "cover {by} more with every step"
      - "stride out [more]"
  shorten_stride:
    about: Take shorter steps
    args: {"by?": height}
    say:
      - "shorten your (stride|steps)"
      - "take (smaller|shorter|baby) steps"
      - "knock {by} off each (step|pace)"
      - "trim your stride by {by}"
      - "cover {by} less with every step"
      - "don't take such big steps"
  change_gait:
    about: Change from one gait to another
    args: {new: gait, "old?": gait}
    say:
      - "(change|shift) [your gait] to a {new}"
      - "break into a {new}"
      - "go from a {old} (to|into) a {new}"
      - "(shift|ease) into a {new} from a {old}"
      - "do a {new} instead of a {old}"
      - "trade the {old} for a {new}"
  jump:
    about: Leap over an obstacle
    args: {obstacle: obstacle, "clearance?": height}
    say:
      - "(jump|leap|hop) over {obstacle}"
      - "clear {obstacle} by {clearance}"
      - "vault {obstacle}"
      - "spring across {obstacle} with {clearance} to spare"
      - "leave {clearance} of room as you bound over {obstacle}"
      - "take {obstacle} in one bound"
  shake_paw:
    about: Offer a paw to shake
    args: {"person?": person, "paw?": side}
    say:
      - "shake (hands|paws)"
      - "shake hands with {person}"
      - "hold out your {paw} paw"
      - "greet {person} with your {paw} paw"
      - "use your {paw} foot for a handshake with {person}"
      - "let {person} shake your paw"
  bark:
    about: Make a barking sound
    args: {"target?": person, "times?": count, "volume?": volume}
    say:
      - "(bark|woof)"
      - "(bark|yap) at {target} {times} times"
      - "let out a {volume} (woof|bark)"
      - "do {times} {volume} barks at {target}"
      - "sound like a dog"
      - "aim a {volume} woof at {target}"
  dance:
    about: Perform a dance
    args: {"audience?": person, "style?": style, "duration?": time}
    say:
      - "dance [a bit]"
      - "(boogie|dance) for {duration}"
      - "do a {style} (jig|dance) for {audience}"
      - "show {audience} your moves"
      - "entertain {audience} with {duration} of {style} dancing"
      - "bust a move"
