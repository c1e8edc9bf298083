values:
  club: {things: [driver, putter, sand wedge, 7 iron, 3 wood, hybrid, pitching wedge, 5 iron, lob wedge, 9 iron]}
  spot: {things: [pin, fairway bunker, water hazard, dogleg, oak tree, green, tee box, cart path, ditch, marker post]}
  strokes: {units: [], range: [2, 11]}
  player: {texts: [martin, mrs doyle, kenji, the captain, sofia, uncle ray, doctor bell, alex]}
  lie: {choices: {fairway: [fairway, short grass], rough: [rough, long grass, thick stuff], sand: [sand, bunker, trap]}}
  wind: {choices: {headwind: [headwind, head on breeze], tailwind: [tailwind, following wind], crosswind: [crosswind, side wind]}}
  flight: {choices: {high: [high, lofted, towering], low: [low, punched, flat]}}
  distance: {units: [yards, metres], range: [20, 240]}
  way: {choices: {forward: [forward, ahead, forwards], back: [back, backwards], left: [left, to the left], right: [right, to the right]}}
  gap: {units: [paces, feet, yards], range: [2, 20]}
skills:
  hand_club:
    about: Hand the player a club from the bag
    args: {club: club}
    say:
      - "hand me {club}"
      - "give me {club}"
      - "pass {club}"
      - "take {club} out of the bag"
      - "dig out {club}"
      - "let me have {club} for this one"
      - "pull {club}"
      - "put {club} in my hands"
      - "toss {club} over here"
      - "~i'll take {club}"
      - "~this calls for {club}, let's have it"
      - "~i want {club} back out"
  stow_club:
    about: Put a club back in the bag
    args: {club: club}
    say:
      - "stow {club}"
      - "put {club} back in the bag"
      - "put {club} away"
      - "return {club} to the bag"
      - "take {club} off my hands"
      - "slot {club} in with the others"
      - "bag {club}"
      - "pack up {club}, i've changed my mind"
      - "get {club} out of my sight"
      - "~{club} can go back in"
      - "~i'm done with {club}, here, take it"
      - "~you gave me {club} but i want it put away"
  clean_club:
    about: Wipe the dirt off a club
    args: {item: club}
    say:
      - "clean {item}"
      - "wipe {item}"
      - "wipe the dirt off {item}"
      - "clean the face of {item}"
      - "towel off {item}"
      - "get the mud out of the grooves on {item}"
      - "give {item} a rub"
      - "have {item} gleaming for the next shot"
      - "brush the grass from {item}"
      - "~{item} needs a once-over with the cloth"
      - "~{item} is caked, sort it out"
      - "~i'd like {item} spotless"
  measure:
    about: Measure the distance to something
    args: {to: spot, "from?": spot}
    say:
      - "measure the distance to {to}"
      - "measure from {from} to {to}"
      - "tell me how far it is to {to}"
      - "give me the distance to {to} from {from}"
      - "laser {to}"
      - "get me a number to {to}"
      - "start at {from} and pace it off to {to}"
      - "shoot {to} with the rangefinder"
      - "work out the carry to reach {to} off {from}"
      - "~how far have i got to {to}"
      - "~i need the yardage from {from} up to {to}"
      - "~what's the range to {to}"
  advise_club:
    about: Recommend a club for a shot
    args: {"distance?": distance, "lie?": lie, "wind?": wind, "flight?": flight}
    say:
      - "recommend a club"
      - "recommend a club for {distance}"
      - "suggest a club for a {flight} shot from the {lie}"
      - "advise me on a club for {distance} in a {wind}"
      - "tell me what to hit"
      - "pick a stick for {distance} with the breeze in my face{wind=headwind}"
      - "club me out of the {lie}, {wind}, {distance} to go"
      - "choose something that stays under the branches{flight=low}"
      - "help me decide what to play from the {lie}"
      - "~what would you hit here"
      - "~{wind}, {lie}, {distance}, i want it {flight}, which club"
      - "~i need your advice on a club with the wind behind me{wind=tailwind}"
  record_score:
    about: Write down the score for this hole
    args: {strokes: strokes, "player?": player}
    say:
      - "record a score of {strokes}"
      - "record {strokes} strokes for {player}"
      - "write down {strokes} for this hole"
      - "enter a score of {strokes} for {player}"
      - "put {player} down for {strokes}"
      - "pencil in {strokes} on the card"
      - "chalk up {strokes} shots to {player}"
      - "mark this hole as {strokes}"
      - "log {strokes}, and the less said the better"
      - "~{player} took {strokes}, get it on the card"
      - "~the scorecard should show {strokes} here"
      - "~{strokes} needs noting against {player}"
  pull_flag:
    about: Take the flag out of the hole
    args: {}
    say:
      - "pull the flag"
      - "take the flag out"
      - "remove the flagstick"
      - "lift the pin out of the hole"
      - "yank the stick"
      - "clear the cup for my putt"
      - "get that pole out of the way"
      - "whip the pin out"
      - "let me putt at an empty hole"
      - "~flag out please"
      - "~the pin's still in, take it away"
      - "~i want the stick gone for this one"
  replace_flag:
    about: Put the flag back in the hole
    args: {}
    say:
      - "replace the flag"
      - "put the flag back"
      - "put the flagstick in the hole"
      - "return the pin to the cup"
      - "plant the stick again"
      - "stand the pin up for the group behind"
      - "drop the pole back in"
      - "get the flag flying again"
      - "pop the pin home, we've holed out"
      - "~flag in please"
      - "~the pin's still out, stick it back"
      - "~the flagstick needs to go in again"
  rake_bunker:
    about: Rake the sand smooth
    args: {}
    say:
      - "rake the bunker"
      - "rake the sand"
      - "smooth the bunker"
      - "rake the sand trap smooth"
      - "get rid of my footprints in the trap"
      - "tidy up the sand after me"
      - "level out the hole i dug in the bunker"
      - "leave the trap as we found it"
      - "comb over the beach"
      - "~that bunker needs smoothing"
      - "~i've churned up the sand, put it right"
      - "~i want the trap flat for the next group"
  move_aside:
    about: Move a short way in a direction
    args: {direction: way, "gap?": gap}
    say:
      - "move {direction}"
      - "move {gap} {direction}"
      - "step {direction}"
      - "go {direction} by {gap}"
      - "shuffle {direction}, you're on my line"
      - "retreat {gap}{direction=back}"
      - "scoot {direction} so your shadow's off the ball"
      - "advance {gap}{direction=forward}"
      - "reverse a little and give me room to swing{direction=back}"
      - "~you're too far left, go the other way{direction=right}"
      - "~i need you {gap} further {direction}"
      - "~a touch {direction} please"
remarks:
  - "i hit the driver well on the front nine"
  - "don't pull the flag"
  - "no need to rake, i never went in"
  - "kenji cleans his own clubs"
  - "your yardage was spot on"
  - "the greenkeeper will move the pins tomorrow"
  - "a headwind always costs a club or two"
  - "if i'd taken the hybrid i'd be on the green"
  - "they say the captain scored a two here"
  - "that putter was a present from my father"
  - "the group ahead put the flag back"
  - "good advice on that last club"
  - "sofia is keeping her own card today"
  - "these bunkers are beautifully raked"
lacks:
  - "find my ball in the rough"
  - "hold the umbrella over me"
  - "regrip the driver"
  - "book a tee time for saturday"
  - "film my swing"
  - "hit this putt for me"
  - "repair the pitch mark on the green"
  - "measure my swing speed"
  - "work out my handicap"
  - "hand me a dry glove"
