values:
  player: {things: [captain, goalkeeper, striker, rookie, left winger, tall defender, midfielder, reserve, point guard, new player]}
  team: {things: [home team, away team, red side, blue side, junior squad, first team, veterans, visitors]}
  count: {units: [], range: [2, 50]}
  points: {units: [], range: [2, 10]}
  duration: {units: [minutes, seconds], range: [2, 60]}
  speed: {units: [miles an hour, kilometres an hour, mph], range: [2, 25]}
  spin: {choices: {topspin: [topspin, forward spin, overspin], backspin: [backspin, underspin, slice]}}
  side: {choices: {left: [left, left hand], right: [right, right hand]}}
  exercise: {choices: {pushups: [pushups, push ups, press ups], situps: [situps, sit ups, crunches], squats: [squats, knee bends], jacks: [jacks, jumping jacks, star jumps]}}
  effort: {choices: {light: [light, gentle, relaxed], hard: [hard, tough, vigorous]}}
  cheer: {texts: [you can do it, one more lap, great effort, keep your head up, nearly there, that's the spirit, dig deep, never give in]}
skills:
  serve:
    about: Launch practice balls
    args: {"balls?": count, "spin?": spin, "side?": side, "receiver?": player}
    say:
      - "(serve|start serving) [some balls]"
      - "fire {balls} balls at {receiver}"
      - "hit [me] some shots with {spin} on the {side} side"
      - "launch {balls} {spin} shots down the {side} side"
      - "serve to {receiver} with {spin}"
      - "lob {receiver} {balls} balls on the {side} side"
  speed_up:
    about: Make the pace faster
    args: {"by?": speed}
    say:
      - "speed (it|things) up"
      - "go {by} (faster|quicker)"
      - "(raise|increase) the (pace|tempo) by {by}"
      - "step on it"
      - "add {by} to the pace"
      - "quicken the (tempo|rhythm)"
  slow_down:
    about: Make the pace slower
    args: {"by?": speed}
    say:
      - "slow (it|things) down"
      - "go {by} slower"
      - "(lower|reduce) the (pace|tempo) by {by}"
      - "ease (off|up) [a little]"
      - "knock {by} off the pace"
      - "don't go so (fast|quickly)"
  award_points:
    about: Add points to a team's score
    args: {team: team, points: points}
    say:
      - "award {team} {points} points"
      - "add {points} [points] to the score of {team}"
      - "chalk up {points} for {team}"
      - "credit {team} with {points} [points]"
      - "(raise|bump up) the score of {team} by {points}"
      - "score {points} [more] for {team}"
  deduct_points:
    about: Subtract points from a team's score
    args: {team: team, points: points}
    say:
      - "deduct {points} points from {team}"
      - "dock {team} {points} [points]"
      - "knock {points} off the score of {team}"
      - "penalise {team} [by] {points} points"
      - "(lower|cut) the score of {team} by {points}"
      - "strip {team} of {points} points"
  substitute:
    about: Replace one player with another
    args: {leaving: player, entering: player}
    say:
      - "replace {leaving} with {entering}"
      - "(substitute|sub in) {entering} for {leaving}"
      - "play {entering} (instead of|in place of) {leaving}"
      - "bench {leaving} and field {entering}"
      - "let {entering} take over from {leaving}"
      - "(rest|sub out) {leaving} in favour of {entering}"
  warm_up:
    about: Lead the warm up before training
    args: {"length?": duration, "intensity?": effort}
    say:
      - "warm (us|me|everyone) up"
      - "(lead|run) a {intensity} warm up for {length}"
      - "get our (blood|hearts) pumping"
      - "spend {length} limbering us up"
      - "get us ready to train with a {intensity} routine"
      - "prepare our muscles for the game"
  cool_down:
    about: Lead the cool down after training
    args: {"length?": duration}
    say:
      - "cool (us|me|everyone) down"
      - "(lead|run) a cool down for {length}"
      - "get our (pulse|heart rate) back to normal"
      - "spend {length} winding us down"
      - "help us recover from the (session|workout)"
      - "finish [training] with {length} of recovery stretches"
  lead_set:
    about: Lead repetitions of an exercise
    args: {exercise: exercise, "reps?": count, "rest?": duration}
    say:
      - "lead [us in] a set of {exercise}"
      - "count (me|us) through {reps} {exercise}"
      - "make (us|them) do {reps} {exercise} then rest for {rest}"
      - "drill (us|the squad) on {exercise}"
      - "run {exercise} for {reps} reps"
      - "allow a break of {rest} after a round of {exercise}"
  encourage:
    about: Shout encouragement to a player
    args: {athlete: player, "phrase?": cheer}
    say:
      - "(encourage|motivate) {athlete}"
      - "(shout|yell) {phrase} (to|at) {athlete}"
      - "cheer {athlete} on"
      - "spur {athlete} on (with|by saying) {phrase}"
      - "tell {athlete} {phrase}"
      - "boost the (morale|spirits) of {athlete}"
  whistle:
    about: Blow the whistle
    args: {}
    say:
      - "blow (the|your) whistle"
      - "whistle [loudly|once]"
      - "let out a (shrill|sharp) blast"
      - "(toot|peep) like a referee"
      - "sound the (referee's|ref's) signal"
      - "do a (quick|loud) peep"
