values:
  load: {things: [blue pallet, top carton, wooden crate, returns cage, mixed pallet, big parcel, steel drum, export order, last shipment, tyre stack]}
  account: {things: [main stock, returns account, damaged goods list, spring order, reserve stock, outlet account, clearance list, web shop]}
  height: {units: [centimetres, centimeters, inches], range: [5, 200]}
  count: {units: [], range: [2, 12]}
  quantity: {units: [], range: [2, 400]}
  percent: {units: [percent], range: [5, 60]}
  tension: {choices: {tight: [tight, firm, snug], loose: [loose, slack, light]}}
  film: {choices: {clear: [clear, transparent], black: [black, opaque, dark]}}
  label: {texts: [this side up, handle with care, keep dry, do not stack, for the leeds depot, heavy load, ships on friday, glass inside]}
skills:
  raise_forks:
    about: Move the forks higher
    args: {"by?": height}
    say:
      - "(raise|elevate) (the|your) forks"
      - "(raise|hoist) the (forks|tines) [by] {by}"
      - "run the carriage up {by}"
      - "get the forks {by} higher"
      - "add {by} to the fork height"
      - "jack the (tines|prongs) up [a bit]"
  lower_forks:
    about: Move the forks lower
    args: {"by?": height}
    say:
      - "lower (the|your) forks"
      - "(lower|sink) the (forks|tines) [by] {by}"
      - "run the carriage down {by}"
      - "get the forks {by} nearer the floor"
      - "take {by} off the fork height"
      - "ease the (tines|prongs) down [a bit]"
  wrap:
    about: Cover a load in stretch film
    args: {load: load, "layers?": count, "tension?": tension, "film?": film}
    say:
      - "[shrink] wrap {load}"
      - "wind {layers} layers of {film} film around {load}"
      - "cover {load} in {film} plastic"
      - "do a {tension} wrap on {load} with {layers} (turns|layers)"
      - "use {film} film to bundle {load} in {layers} {tension} layers"
      - "cocoon {load} in stretch film"
  unwrap:
    about: Remove the film from a load
    args: {load: load}
    say:
      - "unwrap {load}"
      - "(strip|peel) the (film|plastic) (off|from) {load}"
      - "cut {load} out of its wrapping"
      - "get rid of the shrink wrap on {load}"
      - "free {load} from the plastic"
      - "unwind the film around {load}"
  tighten_straps:
    about: Make a load's straps tighter
    args: {load: load, "clicks?": count}
    say:
      - "tighten the straps (on|around) {load}"
      - "(cinch|ratchet) {load} down [harder]"
      - "take up the slack in the bands on {load}"
      - "add {clicks} clicks of tension to {load}"
      - "ratchet {load} tighter by {clicks} (clicks|notches)"
      - "lash {load} more firmly"
  loosen_straps:
    about: Make a load's straps looser
    args: {load: load, "clicks?": count}
    say:
      - "(loosen|slacken) the straps (on|around) {load}"
      - "ease the lashing on {load}"
      - "let some slack into the bands on {load}"
      - "take {clicks} clicks of tension off {load}"
      - "back the ratchet on {load} off by {clicks} (clicks|notches)"
      - "make {load} less tightly strapped"
  speed_up:
    about: Drive faster
    args: {"by?": percent}
    say:
      - "speed up"
      - "(drive|roll) {by} (faster|quicker)"
      - "(increase|boost) your speed by {by}"
      - "(hurry up|get a move on)"
      - "accelerate [by] {by}"
      - "step on it"
  slow_down:
    about: Drive slower
    args: {"by?": percent}
    say:
      - "slow down"
      - "(drive|roll) {by} slower"
      - "(reduce|cut) your speed by {by}"
      - "(take it easy|don't drive so fast)"
      - "decelerate [by] {by}"
      - "ease off the (throttle|gas)"
  rebook:
    about: Rebook units between stock accounts
    args: {units: quantity, source: account, target: account}
    say:
      - "rebook {units} (units|items) from {source} to {target}"
      - "credit {target} with {units} units (from|out of) {source}"
      - "reassign {units} items to {target} from {source}"
      - "debit {source} by {units} in favour of {target}"
      - "book {units} pieces out of {source} and into {target}"
      - "allocate to {target} {units} units from {source}"
  print_label:
    about: Print a label with some text
    args: {text: label, "copies?": count}
    say:
      - "print a label (saying|that says) {text}"
      - "run off {copies} stickers reading {text}"
      - "make a tag with the words {text}"
      - "write {text} on {copies} labels"
      - "print {text} {copies} times"
      - "type {text} on a sticker"
  weigh:
    about: Measure the weight of a load
    args: {load: load}
    say:
      - "weigh {load}"
      - "(get|measure) the weight of {load}"
      - "tell me how heavy {load} is"
      - "work out how many kilos {load} is"
      - "take a scale reading for {load}"
      - "record the mass of {load}"
