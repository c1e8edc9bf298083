values:
  bike: {things: [tandem, road bike, cargo bike, bmx, hybrid, tourer, fixie, mountain bike, folder, rental 6]}
  part: {things: [stem bolt, headset, seat clamp, crank arm, brake cable, axle nut, left pedal, lockring, spoke nipple]}
  drive: {things: [chain, cassette, derailleur, jockey wheel, chainring, freehub, bottom bracket, sprocket]}
  pressure: {units: [psi, pounds], range: [5, 110]}
  torque: {units: [newton metres, newton meters], range: [3, 45]}
  length: {units: [millimetres, centimetres], range: [2, 25]}
  wheel: {choices: {front: [front, forward], rear: [rear, back]}}
  way: {choices: {up: [up, higher, upwards], down: [down, lower, downwards]}}
  tread: {choices: {slick: [slick, smooth, racing], knobbly: [knobbly, off road, chunky], studded: [studded, spiked, winter]}}
  system: {choices: {tubeless: [tubeless, sealant], tubed: [tubed, inner tube]}}
skills:
  set_pressure:
    about: Bring the tyres to an exact pressure
    args: {target: pressure, "wheel?": wheel}
    say:
      - "set the tyre pressure to {target}"
      - "inflate the {wheel} tyre to {target}"
      - "pump the tyres to {target}"
      - "set the {wheel} tyre at {target}"
      - "get the gauge reading {target}"
      - "~she rides at {target}, so make it that"
      - "take the {wheel} one to exactly {target}"
      - "air them up until you hit {target}"
      - "~{target} is what i want in the {wheel} tyre"
      - "blow the tubes up as far as {target}"
      - "leave the {wheel} tyre sitting on {target}"
      - "~the tyres should end up at {target}"
  add_air:
    about: Raise the tyre pressure by an amount
    args: {extra: pressure, "wheel?": wheel}
    say:
      - "add {extra} of air"
      - "add {extra} to the {wheel} tyre"
      - "raise the pressure by {extra}"
      - "put {extra} more in the {wheel} tyre"
      - "top the tyres up by {extra}"
      - "~it's too soft, give it another {extra}"
      - "firm the {wheel} one up by {extra}"
      - "squeeze in an extra {extra}"
      - "~the {wheel} tyre needs {extra} more"
      - "go {extra} harder on the tyres"
      - "~i'd like {extra} on top of what's in there"
      - "bump the air up {extra}"
  tighten:
    about: Tighten a part
    args: {part: part, "torque?": torque}
    say:
      - "tighten {part}"
      - "tighten {part} to {torque}"
      - "do up {part}"
      - "torque {part} to {torque}"
      - "nip {part} up"
      - "~{part} is loose, sort it out"
      - "take the play out of {part}"
      - "put {torque} on {part} with the wrench"
      - "~{part} wants cinching down"
      - "make {part} less slack"
      - "snug {part} so it won't rattle"
      - "~i need {part} screwed home at {torque}"
  loosen:
    about: Loosen a part
    args: {part: part}
    say:
      - "loosen {part}"
      - "slacken {part}"
      - "undo {part} a little"
      - "loosen off {part}"
      - "back {part} off a turn"
      - "~{part} is too tight, ease it"
      - "crack {part} free"
      - "make {part} less tight"
      - "~{part} needs unscrewing a bit"
      - "let some tension out of {part}"
      - "~i want some slack in {part}"
      - "unwind {part} so i can adjust it"
  move_saddle:
    about: Move the saddle up or down
    args: {direction: way, "distance?": length}
    say:
      - "move the saddle {direction}"
      - "move the saddle {direction} by {distance}"
      - "shift the seat {distance} {direction}"
      - "put the seat {direction}"
      - "drop the seat {distance}{direction=down}"
      - "~the saddle's too low, hoist it{direction=up}"
      - "show {distance} more seatpost{direction=up}"
      - "slam the saddle{direction=down}"
      - "~her seat has to go {direction}"
      - "sink the post so his feet reach the ground{direction=down}"
      - "~i'd like to sit {distance} taller{direction=up}"
      - "slide the seatpost {direction} a smidge"
  lubricate:
    about: Oil a moving part
    args: {component: drive}
    say:
      - "lubricate {component}"
      - "oil {component}"
      - "put lube on {component}"
      - "grease {component}"
      - "give {component} a squirt of oil"
      - "~{component} is bone dry, lube it"
      - "drip some wet lube over {component}"
      - "get {component} well oiled"
      - "~{component} could use some grease"
      - "work a bit of oil into {component}"
      - "slick up {component} to kill the squeak"
      - "~a few drops on {component}, please"
  degrease:
    about: Clean old oil off a part
    args: {component: drive}
    say:
      - "degrease {component}"
      - "clean {component}"
      - "clean the oil off {component}"
      - "use degreaser on {component}"
      - "scrub the gunk out of {component}"
      - "~{component} is caked in grease, wash it"
      - "dunk {component} in the parts washer"
      - "strip the old lube from {component}"
      - "~{component} needs a solvent bath"
      - "get {component} free of grime"
      - "~i want no oil left on {component}"
      - "flush the muck off {component}"
  fit_tyre:
    about: Put on a new tyre
    args: {"bike?": bike, "wheel?": wheel, "tread?": tread, "setup?": system}
    say:
      - "fit a new tyre"
      - "fit a {tread} tyre to {bike}"
      - "replace the {wheel} tyre"
      - "fit a {tread} {wheel} tyre with a {setup} setup"
      - "throw some fresh rubber on {bike}"
      - "~{bike} needs a new {wheel} tyre"
      - "swap the bald tyre for one that grips on ice{tread=studded}"
      - "go {setup} and mount something {tread} on the {wheel} rim"
      - "~time for new rubber"
      - "lever a fresh tyre on, no tube inside{setup=tubeless}"
      - "~a {tread} tyre on the {wheel} of {bike}, please"
      - "change that worn out tyre"
  raise_stand:
    about: Raise the repair stand
    args: {}
    say:
      - "raise the stand"
      - "lift the repair stand"
      - "move the stand up"
      - "raise the workstand"
      - "hoist the bike to eye level"
      - "~the stand's too low, bring it up"
      - "crank the clamp higher"
      - "get it off the floor so i'm not stooping"
      - "~up with the workstand"
      - "winch the bike into the air"
      - "~i need the bike higher"
      - "give the stand more height"
  lower_stand:
    about: Lower the repair stand
    args: {}
    say:
      - "lower the stand"
      - "bring the repair stand down"
      - "move the stand down"
      - "lower the workstand"
      - "let the bike back onto the floor"
      - "~the stand's too high, drop it"
      - "wind the clamp down"
      - "get the wheels on the ground again"
      - "~down with the workstand"
      - "take some height off the stand"
      - "~the bike can come down now"
      - "ease the lift down so i can reach"
remarks:
  - "i tightened the headset last week"
  - "don't oil the chain"
  - "no need to add any air"
  - "racers run their saddles really high"
  - "that stand lowers so smoothly"
  - "pete is going to degrease the cassette"
  - "if you loosened that the bars would swing round"
  - "tubeless tyres hardly ever puncture"
  - "apparently she rides at ninety psi"
  - "nice job fitting that tyre"
  - "the tandem came in on tuesday"
  - "don't raise the stand yet"
  - "too much grease just attracts dirt"
  - "he moved the seat down himself"
lacks:
  - "true the rear wheel"
  - "bleed the brakes"
  - "wrap the handlebars"
  - "index the gears"
  - "shorten the chain by two links"
  - "respray the frame"
  - "charge the e-bike battery"
  - "raise the handlebars"
  - "take the tandem for a test ride"
  - "print the customer's bill"
