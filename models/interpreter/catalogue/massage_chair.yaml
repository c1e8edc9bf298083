values:
  part: {things: [neck, shoulders, lower back, calves, feet, hips, upper back, thighs, forearms, shoulder blades]}
  time: {units: [minutes], range: [2, 45]}
  steps: {units: [levels, notches, steps], range: [2, 5]}
  heat: {units: [degrees], range: [28, 45]}
  style: {choices: {kneading: [kneading, squeezing], tapping: [tapping, percussion, drumming], shiatsu: [shiatsu, acupressure],
    rolling: [rolling, gliding]}}
  pace: {choices: {slow: [slow, lazy, unhurried], fast: [fast, quick, lively]}}
  way: {choices: {up: [up, higher, upwards], down: [down, lower, downwards]}}
  gap: {units: [centimetres, inches], range: [2, 15]}
  sound: {choices: {rain: [rain, drizzle, rainfall], waves: [waves, surf, the ocean], birdsong: [birdsong, birds, the dawn chorus],
    chimes: [chimes, bells, gongs]}}
skills:
  massage:
    about: Massage a part of the body
    args: {area: part, "style?": style, "pace?": pace, "duration?": time}
    say:
      - "massage {area}"
      - "massage {area} for {duration}"
      - "give {area} a {pace} {style} massage"
      - "use {style} on {area}"
      - "work the knots out of {area}"
      - "spend {duration} on {area}, {style}, nice and {pace}"
      - "rub {area} and don't rush it{pace=slow}"
      - "go over {area} with little chops{style=tapping}"
      - "loosen up {area}"
      - "~{area} could use a good rub"
      - "~i'd like {duration} of {style} on {area}"
      - "~{pace} strokes on {area}, please"
  press_harder:
    about: Increase the massage pressure
    args: {"by?": steps}
    say:
      - "press harder"
      - "increase the pressure by {by}"
      - "go {by} harder"
      - "raise the pressure"
      - "really dig in"
      - "put your back into it"
      - "crank the intensity {by}"
      - "be less gentle"
      - "go deeper by {by}"
      - "~that's too soft, go up {by}"
      - "~i can barely feel it, give me more"
      - "~i want it {by} firmer"
  press_softer:
    about: Decrease the massage pressure
    args: {"by?": steps}
    say:
      - "press softer"
      - "decrease the pressure by {by}"
      - "go {by} softer"
      - "lower the pressure"
      - "ease up"
      - "go easy on me"
      - "knock {by} off the intensity"
      - "be less rough"
      - "lighten your touch by {by}"
      - "~that's too hard, back off {by}"
      - "~ouch, not so deep"
      - "~i want it {by} gentler"
  extend_footrest:
    about: Bring the footrest out
    args: {}
    say:
      - "extend the footrest"
      - "bring the footrest out"
      - "put out the leg rest"
      - "raise the footrest"
      - "put my feet up"
      - "swing the ottoman out"
      - "give my legs something to lie on"
      - "unfold the calf support"
      - "get my heels off the floor"
      - "~the footrest is tucked in, pop it out"
      - "~i'd like my legs propped up"
      - "~out with the leg rest"
  retract_footrest:
    about: Fold the footrest away
    args: {}
    say:
      - "retract the footrest"
      - "fold the footrest away"
      - "put the leg rest in"
      - "lower the footrest"
      - "set my feet on the floor"
      - "tuck the ottoman under"
      - "stow the calf support"
      - "drop my legs so i can stand"
      - "get the foot bit out of the way"
      - "~the footrest is still out, pull it in"
      - "~i'd like my legs down now"
      - "~time for the leg rest to go away"
  move_rollers:
    about: Shift the rollers up or down the back
    args: {direction: way, "distance?": gap}
    say:
      - "move the rollers {direction}"
      - "move the rollers {distance} {direction}"
      - "shift the rollers {direction} by {distance}"
      - "slide the rollers {direction}"
      - "creep {distance} towards my head{direction=up}"
      - "head for my tailbone{direction=down}"
      - "scoot {direction} along my spine"
      - "aim {distance} {direction}"
      - "climb my back a little{direction=up}"
      - "~you're too high on my back, drop {distance}{direction=down}"
      - "~you're just below the spot, rise a bit{direction=up}"
      - "~i need those knuckles {direction}"
  set_heat:
    about: Set the seat heating to a temperature
    args: {temperature: heat}
    say:
      - "set the heat to {temperature}"
      - "heat the seat to {temperature}"
      - "set the seat temperature at {temperature}"
      - "make the seat {temperature}"
      - "toast my back at {temperature}"
      - "put the warmer on {temperature}"
      - "get the cushions to {temperature}"
      - "dial in {temperature} on the pads"
      - "hold the backrest at a cosy {temperature}"
      - "~i'd like {temperature} under me"
      - "~{temperature} on the heater, please"
      - "~it's too hot, take it down to {temperature}"
  set_timer:
    about: Set the total length of the session
    args: {length: time}
    say:
      - "set the timer to {length}"
      - "set the session to {length}"
      - "make the session {length} long"
      - "set a timer for {length}"
      - "put {length} on the clock in total"
      - "wrap up after {length}"
      - "cap this sitting at {length}"
      - "count down from {length}"
      - "switch yourself off in {length}"
      - "~i've only got {length}, so time it for that"
      - "~{length} altogether, please"
      - "~the whole thing should last {length}"
  add_time:
    about: Make the session longer by some minutes
    args: {extra: time}
    say:
      - "add {extra}"
      - "add {extra} to the session"
      - "extend the session by {extra}"
      - "make the session {extra} longer"
      - "tack on {extra}"
      - "keep going an extra {extra}"
      - "top the clock up by {extra}"
      - "push the finish back {extra}"
      - "spoil me for a further {extra}"
      - "~i'd like {extra} more"
      - "~that's too short, throw in another {extra}"
      - "~{extra} on top, please"
  play_sounds:
    about: Play a relaxing sound
    args: {sound: sound}
    say:
      - "play {sound}"
      - "play the sound of {sound}"
      - "put on {sound}"
      - "play a recording of {sound}"
      - "let me hear {sound}"
      - "pipe {sound} through the headrest"
      - "make it sound like the beach{sound=waves}"
      - "lull me with {sound}"
      - "give me that pitter patter on the roof{sound=rain}"
      - "~i fancy listening to {sound}"
      - "~{sound} in the background, please"
      - "~i'd like some tweeting and chirping{sound=birdsong}"
remarks:
  - "that pressure is perfect"
  - "don't press any harder"
  - "no need to add time"
  - "my wife always has the footrest out"
  - "i had shiatsu in osaka once"
  - "heat is good for stiff muscles"
  - "you did wonders for my neck yesterday"
  - "apparently the new model has six rollers"
  - "rain always sends my dad to sleep"
  - "if i had one of these i'd never get up"
  - "the timer ran out on him last week"
  - "don't fold the footrest"
  - "my physio will massage that on friday"
  - "the rollers are right on the spot"
lacks:
  - "recline the backrest"
  - "swivel towards the window"
  - "turn the volume down"
  - "save these settings"
  - "rub some oil in"
  - "take my pulse"
  - "dim the room lights"
  - "clean the footrest"
  - "play the news"
  - "press my shirt"
