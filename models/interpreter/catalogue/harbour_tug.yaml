values:
  vessel: {things: [tanker, container ship, coal barge, ferry, cruise liner, dredger, bulk carrier, trawler, floating crane, frigate]}
  place: {things: [berth 7, dry dock, oil jetty, outer anchorage, grain terminal, pier c, turning basin, lock entrance, east quay]}
  length: {units: [metres, feet, fathoms], range: [3, 90]}
  percent: {units: [percent], range: [5, 100]}
  knots: {units: [knots], range: [2, 12]}
  end: {choices: {bow: [bow, front end, stem], stern: [stern, back end, aft end], midships: [midships section, middle, waist]}}
  channel: {choices: {north channel: [north channel, northern fairway], south channel: [south channel, southern fairway]}}
  way: {choices: {up: [up, higher], down: [down, lower]}}
  words: {texts: [we are on our way, the line is secure, keep clear of the basin, ready when you are,
    fog is closing in, the berth is occupied, we need a second boat, job complete]}
skills:
  make_fast:
    about: Attach the towline to a vessel
    args: {vessel: vessel, "point?": end}
    say:
      - "make fast to {vessel}"
      - "attach the towline to {vessel} at the {point}"
      - "connect to {vessel}"
      - "secure the line to the {point} of {vessel}"
      - "hook up to {vessel}"
      - "get a rope on {vessel} up forward{point=bow}"
      - "~{vessel} is still loose, tie on to her"
      - "pass {vessel} your hawser"
      - "~the pilot wants you tied to the {point} of {vessel}, go ahead"
      - "latch on to the tail of {vessel}{point=stern}"
      - "~time we had a line on {vessel}"
      - "put the eye over the bitts at the {point} of {vessel}"
  cast_off:
    about: Release the towline from the vessel
    args: {}
    say:
      - "cast off"
      - "release the towline"
      - "disconnect from the vessel"
      - "let go the tow"
      - "unhook, she can manage from here"
      - "slip the hawser"
      - "~we've been tied on long enough, turn her loose"
      - "get yourself free of that ship"
      - "~time for the line to come off"
      - "throw the eye off her bitts"
      - "~all done here, untie please"
      - "part company with the tow"
  pay_out:
    about: Lengthen the towline
    args: {extra: length}
    say:
      - "pay out {extra}"
      - "lengthen the towline by {extra}"
      - "let out {extra} of line"
      - "add {extra} to the towline"
      - "veer {extra} of wire"
      - "give her {extra} more rope"
      - "~the tow's too short, run off another {extra}"
      - "unspool {extra} from the drum"
      - "~i want the hawser {extra} longer"
      - "feed {extra} over the stern roller"
      - "~{extra} more scope please"
      - "slack away {extra} for the swell"
  heave_in:
    about: Shorten the towline
    args: {length: length}
    say:
      - "heave in {length}"
      - "shorten the towline by {length}"
      - "pull in {length} of line"
      - "take {length} off the towline"
      - "reel {length} back on the drum"
      - "~there's too much wire out, recover {length}"
      - "winch her {length} closer"
      - "make the hawser less long by {length}"
      - "~{length} less rope please"
      - "gather up {length} before the narrows"
      - "~the tow needs to be {length} shorter"
      - "wind {length} of it home"
  push:
    about: Push against a vessel with the bow fender
    args: {target: vessel, "spot?": end}
    say:
      - "push {target}"
      - "push on the {spot} of {target}"
      - "press against {target}"
      - "shove {target} at the {spot}"
      - "lean on {target}"
      - "put your nose against {target} halfway along{spot=midships}"
      - "~{target} needs a nudge at the {spot}"
      - "pin {target} with your fender"
      - "~let's have some weight against {target}"
      - "butt up to the {spot} of {target} and drive"
      - "~don't pull {target}, give her a shove"
      - "shoulder {target} over from right aft{spot=stern}"
  tow:
    about: Pull a vessel to a place
    args: {vessel: vessel, to: place, "from?": place, "via?": channel, "speed?": knots}
    say:
      - "tow {vessel} to {to}"
      - "tow {vessel} from {from} to {to} at {speed}"
      - "pull {vessel} to {to} through the {via}"
      - "take {vessel} to {to}"
      - "drag {vessel} over to {to} from {from}"
      - "~{vessel} needs shifting to {to}"
      - "use the {via} and bring {vessel} round to {to} at {speed}"
      - "collect {vessel} at {from} and deliver her to {to}"
      - "~{to} is ready for {vessel}, haul her there"
      - "get {vessel} into {to} before the tide turns"
      - "~i want {vessel} out of {from} and at {to}, {speed} by the {via}"
      - "walk {vessel} along to {to}, keeping to the northern side{via=north channel}"
  set_power:
    about: Set the engines to a power level
    args: {level: percent}
    say:
      - "set power to {level}"
      - "run the engines at {level}"
      - "go to {level} power"
      - "put the throttle at {level}"
      - "bring her up to {level}"
      - "back the engines down to {level}"
      - "~{level} thrust from here on"
      - "hold the drives on {level}"
      - "~i want to see {level} on the load gauge"
      - "ring for {level}"
      - "~the levers need to be at {level}"
      - "settle at {level} of full output"
  adjust_power:
    about: Change engine power up or down by an amount
    args: {direction: way, step: percent}
    say:
      - "adjust power {direction} by {step}"
      - "turn the engines {direction} by {step}"
      - "increase power by {step}{direction=up}"
      - "reduce power by {step}{direction=down}"
      - "knock {step} off the throttle{direction=down}"
      - "pour on another {step}{direction=up}"
      - "~that's too strong, ease off by {step}{direction=down}"
      - "nudge the levers {step} {direction}"
      - "~i need {step} more grunt{direction=up}"
      - "shed {step} of thrust, the line's creaking{direction=down}"
      - "~the revs are too low, add {step}{direction=up}"
      - "go {step} {direction} on the drives"
  radio_control:
    about: Send a radio message to port control
    args: {message: words}
    say:
      - "radio port control {message}"
      - "tell port control {message}"
      - "send the message {message}"
      - "transmit {message} to port control"
      - "let the harbour master know {message}"
      - "get on the vhf and say {message}"
      - "~the port office needs to hear {message}"
      - "call it in as {message}"
      - "~message for the tower, {message}"
      - "pass the word ashore that {message}"
      - "~i want {message} sent over the air"
      - "raise vessel traffic and report {message}"
  return_to_base:
    about: Go back to the tug station
    args: {}
    say:
      - "return to base"
      - "go back to the tug station"
      - "head back to base"
      - "sail back to your station"
      - "call it a day and steam home"
      - "~no more jobs tonight, home you go"
      - "get yourself back to your own pontoon"
      - "rejoin the other tugs at the depot"
      - "~i'd like you back at the station"
      - "make for home"
      - "~time to head in to headquarters"
      - "run back to where you live"
remarks:
  - "we towed that dredger in last winter"
  - "don't cast off yet"
  - "the other tug is pushing on the stern"
  - "no need to tell port control"
  - "a long towline rides better in a swell"
  - "you made fast very neatly there"
  - "if the hawser had parted we'd have been in trouble"
  - "i hear the new tugs have twice the power"
  - "the linesmen will heave in the mooring ropes"
  - "the night crew got back to base at four"
  - "that tanker is the biggest i've seen here"
  - "never pay out with someone standing by the drum"
  - "the pilot said he was pleased with the job"
  - "berth 7 used to be a timber wharf"
lacks:
  - "grease the towline"
  - "pay the harbour dues"
  - "sound the foghorn"
  - "spray water on the burning barge"
  - "refuel the trawler"
  - "push the job back to tomorrow"
  - "measure the depth at the oil jetty"
  - "lower the pilot ladder"
  - "turn the radio volume down"
  - "unload the coal barge"
