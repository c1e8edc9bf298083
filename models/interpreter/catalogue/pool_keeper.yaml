values:
  pool: {things: [main pool, paddling pool, hot tub, diving pit, lap pool, plunge pool, pool 2, teaching pool, lido]}
  surface: {things: [steps, deep end wall, waterline, tiles, ladder, gutter, slide, lane 4, diving board, drain grate]}
  heat: {units: [degrees], range: [18, 39]}
  depth: {units: [centimetres, inches, cm], range: [2, 40]}
  dose: {units: [grams, ounces, scoops], range: [2, 90]}
  chemical: {choices: {chlorine: [chlorine, sanitiser], acid: [acid, ph minus], soda ash: [soda ash, ph plus], algaecide: [algaecide, algae killer]}}
  form: {choices: {granules: [granules, granular, crystals], tablets: [tablets, tabs, pucks], liquid: [liquid, solution]}}
  reading: {choices: {ph: [ph, acidity], chlorine: [chlorine, sanitiser level], hardness: [hardness, calcium], salt: [salt, salinity]}}
  speed: {choices: {faster: [faster, harder, quicker], slower: [slower, gentler, softer]}}
skills:
  skim:
    about: Net floating debris off the water
    args: {pool: pool}
    say:
      - "skim {pool}"
      - "net the leaves out of {pool}"
      - "skim the surface of {pool}"
      - "remove the floating debris from {pool}"
      - "fish the bugs out of {pool}"
      - "go over {pool} with the net"
      - "scoop up whatever's bobbing about in {pool}"
      - "get the top of {pool} clear of twigs"
      - "trawl {pool} for blossom before we open"
      - "~{pool} needs netting"
      - "~there are leaves all over {pool}, lift them off"
      - "~i want nothing floating on {pool}"
  scrub:
    about: Brush a surface clean
    args: {area: surface}
    say:
      - "scrub {area}"
      - "brush {area}"
      - "scrub {area} clean"
      - "clean {area} with the brush"
      - "get the slime off {area}"
      - "put some elbow grease into {area}"
      - "scour {area} before someone slips"
      - "take the stiff bristles to {area}"
      - "work the scum loose from {area}"
      - "~{area} could use a hard brushing"
      - "~i want the grime rubbed off {area}"
      - "~there's green on {area}, shift it"
  dose:
    about: Add a chemical to the water
    args: {chemical: chemical, "amount?": dose, "where?": pool, "form?": form}
    say:
      - "add {chemical}"
      - "dose {where} with {chemical}"
      - "add {amount} of {chemical} to {where}"
      - "dose the water with {chemical} in {form} form"
      - "chlorinate {where}{chemical=chlorine}"
      - "tip in {amount} of {chemical}, use the {form}"
      - "hit the water with something to kill the algae{chemical=algaecide}"
      - "treat {where} with {chemical} {form}, {amount}"
      - "mix in something to bring the ph up{chemical=soda ash}"
      - "~{where} needs {amount} of {chemical}"
      - "~time for more {chemical} to go in"
      - "~i want {chemical} put in, the {form} kind"
  test_water:
    about: Measure the water chemistry
    args: {"measure?": reading, "pool?": pool}
    say:
      - "test the water"
      - "test the {measure} in {pool}"
      - "measure the {measure}"
      - "check the water in {pool}"
      - "dip a strip in {pool}"
      - "get me a {measure} reading"
      - "see how acidic {pool} is{measure=ph}"
      - "pull a sample and run the numbers"
      - "find out how salty it's got{measure=salt}"
      - "~i need to know the {measure} of {pool}"
      - "~the chemistry is due a check, do it now"
      - "~what's the {measure} reading right now"
  fill:
    about: Raise the water level
    args: {pool: pool, "by?": depth}
    say:
      - "fill {pool}"
      - "raise the water in {pool} by {by}"
      - "add water to {pool}"
      - "fill {pool} by {by}"
      - "top up {pool}"
      - "run the hose into {pool} for another {by}"
      - "make {pool} {by} deeper"
      - "replace what's evaporated from {pool}"
      - "let more water into {pool}"
      - "~{pool} is too low, bring it up {by}"
      - "~{pool} needs more water"
      - "~i want {by} more depth in {pool}"
  drain:
    about: Lower the water level
    args: {pool: pool, "by?": depth}
    say:
      - "drain {pool}"
      - "lower the water in {pool} by {by}"
      - "let water out of {pool}"
      - "drain {by} from {pool}"
      - "pull the plug on {pool}"
      - "bleed {by} off {pool}"
      - "make {pool} {by} shallower"
      - "pump out {pool}"
      - "siphon {pool} down before it overflows"
      - "~{pool} is too full, drop it {by}"
      - "~{pool} needs emptying"
      - "~i want less water in {pool}"
  set_temperature:
    about: Set the water temperature
    args: {target: heat, "pool?": pool}
    say:
      - "set the temperature to {target}"
      - "set {pool} to {target}"
      - "heat the water to {target}"
      - "keep {pool} at {target}"
      - "dial the thermostat to {target}"
      - "have {pool} sitting at {target} for the swimmers"
      - "aim for {target} on the heater"
      - "let the water cool to {target}"
      - "warm {pool} until it reads {target}"
      - "~{target} from now on"
      - "~{pool} needs to be {target}"
      - "~i'd like to swim in {target} water"
  extend_cover:
    about: Roll the cover over the pool
    args: {}
    say:
      - "extend the cover"
      - "cover the pool"
      - "roll the cover out"
      - "put the cover on"
      - "pull the blanket across the water"
      - "tuck the pool in for the night"
      - "spread the tarp to keep the heat in"
      - "get the water under wraps"
      - "unreel the sheet before the storm"
      - "~the cover's still off, put it over"
      - "~time for the cover to go on"
      - "~i want the water covered"
  retract_cover:
    about: Roll the cover off the pool
    args: {}
    say:
      - "retract the cover"
      - "uncover the pool"
      - "roll the cover back"
      - "take the cover off"
      - "wind the blanket onto its reel"
      - "peel back the tarp so we can swim"
      - "open the water to the sky"
      - "get that sheet out of the way"
      - "reel the cover in"
      - "~the cover's still on, shift it"
      - "~time for the blanket to come off"
      - "~i want the water uncovered"
  pump_speed:
    about: Run the filter pump faster or slower
    args: {change: speed}
    say:
      - "run the pump {change}"
      - "make the filter pump go {change}"
      - "speed up the pump{change=faster}"
      - "slow down the pump{change=slower}"
      - "step up the circulation{change=faster}"
      - "throttle back the filtration{change=slower}"
      - "push the water round {change}"
      - "put more flow through the filter{change=faster}"
      - "ease the motor to save power{change=slower}"
      - "~the pump's going too fast, rein it in{change=slower}"
      - "~the filter needs to run {change}"
      - "~the flow's too slow, rev it{change=faster}"
remarks:
  - "i skimmed the lido before breakfast"
  - "don't drain the hot tub"
  - "no need to add chlorine today"
  - "the inspector will test the water next week"
  - "the steps look spotless since you scrubbed them"
  - "a cover saves a lot on heating"
  - "if we filled it any higher it would spill"
  - "i hear the hotel keeps theirs at thirty degrees"
  - "the new pump is so quiet"
  - "the ph was perfect all summer"
  - "the lifeguards rolled the cover back on sunday"
  - "it took three days to fill the diving pit"
  - "algae loves warm weather"
  - "the water feels lovely this morning"
lacks:
  - "put out the lane ropes"
  - "turn on the underwater lights"
  - "teach my son to swim"
  - "regrout the tiles"
  - "inflate the armbands"
  - "order more chlorine"
  - "patch the hole in the cover"
  - "count the swimmers"
  - "test the fire alarm"
  - "start the wave machine"
