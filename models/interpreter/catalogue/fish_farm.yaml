values:
  tank: {things: [tank 3, nursery tank, raceway, cage b2, trout pond, quarantine tank, smolt pen, tank 11, broodstock pool, outer cage]}
  weight: {units: [kilos, grams, pounds], range: [2, 90]}
  depth: {units: [centimetres, inches], range: [2, 60]}
  count: {units: [], range: [5, 80]}
  pellet: {choices: {crumb: [crumb, fry feed, starter], grower: [grower, standard feed], medicated: [medicated, antibiotic, treated]}}
  float: {choices: {floating: [floating, buoyant, surface], sinking: [sinking, heavy, bottom]}}
  measure: {choices: {oxygen: [oxygen, o2], acidity: [acidity, ph], ammonia: [ammonia, waste nitrogen], salinity: [salinity, salt, saltiness]}}
  way: {choices: {stronger: [stronger, faster, harder], weaker: [weaker, slower, gentler]}}
skills:
  feed_fish:
    about: Throw feed to the fish
    args: {tank: tank, "amount?": weight, "feed?": pellet, "kind?": float}
    say:
      - "feed the fish in {tank}"
      - "feed {tank} {amount}"
      - "give {tank} {amount} of {feed} pellets"
      - "throw {kind} {feed} pellets into {tank}"
      - "scatter some grub over {tank}"
      - "blow {amount} of the {kind} stuff into {tank}, {feed}"
      - "chuck {tank} the pellets that stay on top{kind=floating}"
      - "serve {tank} the ration with the medicine in{feed=medicated}"
      - "spin the hopper at {tank}, they're hungry"
      - "~{tank} is due a meal"
      - "~{feed} for {tank}, {amount}, the {kind} sort"
      - "~it's supper time for {tank}, go on"
  transfer_fish:
    about: Pump fish from one tank to another
    args: {source: tank, destination: tank}
    say:
      - "transfer the fish from {source} to {destination}"
      - "move the fish to {destination} from {source}"
      - "pump the stock from {source} into {destination}"
      - "take the fish out of {source} and put them in {destination}"
      - "stock {destination} with what's swimming in {source}"
      - "rehouse the lot from {source} in {destination}"
      - "pipe the shoal over to {destination}, out of {source}"
      - "crowd {source} and send them on to {destination}"
      - "get the fingerlings in {source} across to {destination}"
      - "~the fish in {source} need to go to {destination}"
      - "~{destination} gets the stock from {source} today"
      - "~i want them in {destination} instead of {source}"
  add_water:
    about: Raise the water level in a tank
    args: {tank: tank, "by?": depth}
    say:
      - "add water to {tank}"
      - "raise the level in {tank} by {by}"
      - "fill {tank} up"
      - "add {by} of water to {tank}"
      - "top off {tank}"
      - "make {tank} {by} deeper"
      - "run the inlet on {tank} till it gains {by}"
      - "give the fish in {tank} more depth"
      - "bring the waterline up in {tank}"
      - "~{tank} has drained too low, put {by} back"
      - "~{tank} needs topping up"
      - "~i'd like {tank} less shallow"
  drain_water:
    about: Lower the water level in a tank
    args: {tank: tank, "by?": depth}
    say:
      - "drain water from {tank}"
      - "lower the level in {tank} by {by}"
      - "let some water out of {tank}"
      - "drain {by} from {tank}"
      - "pull the standpipe on {tank}"
      - "make {tank} {by} shallower"
      - "bleed {by} off {tank} before it spills"
      - "draw {tank} down so we can wade"
      - "drop the waterline in {tank}"
      - "~{tank} is filled too high, lose {by}"
      - "~some of the water in {tank} has to go"
      - "~i want {tank} less full"
  aerators_on:
    about: Start the aerators
    args: {}
    say:
      - "turn the aerators on"
      - "start the aerators"
      - "switch on the aeration"
      - "start bubbling air into the water"
      - "get the paddlewheels churning"
      - "fire up the blowers, they're gasping"
      - "put some air in the water"
      - "kick in the diffusers"
      - "make the air stones fizz"
      - "~the bubblers are off and they need to be running"
      - "~we need bubbles right now"
      - "~time for the paddles to spin up"
  aerators_off:
    about: Shut down the aerators
    args: {}
    say:
      - "turn the aerators off"
      - "shut down the aerators"
      - "switch off the aeration"
      - "end the aeration"
      - "kill the bubbles so i can see the fish"
      - "rest the paddlewheels"
      - "cut the air to the diffusers"
      - "power down the blowers"
      - "quit pumping air in"
      - "~the bubblers have been on long enough, that'll do"
      - "~no more bubbles, please"
      - "~i want the paddles still"
  test_water:
    about: Measure one quality of the water
    args: {tank: tank, measure: measure}
    say:
      - "test the {measure} in {tank}"
      - "measure {measure} in {tank}"
      - "check {tank} for {measure}"
      - "take a reading of {measure} from {tank}"
      - "dip the {measure} probe in {tank}"
      - "find out how brackish {tank} is{measure=salinity}"
      - "see whether {tank} has turned acid{measure=acidity}"
      - "sample {tank} and tell me the {measure}"
      - "get me a number on {measure} for {tank}"
      - "~what's the {measure} like in {tank}"
      - "~i need to know the {measure} level in {tank}"
      - "~{tank} is due its {measure} check"
  adjust_current:
    about: Make the water current stronger or weaker
    args: {direction: way}
    say:
      - "make the current {direction}"
      - "adjust the flow to be {direction}"
      - "increase the current{direction=stronger}"
      - "decrease the current{direction=weaker}"
      - "give them more to swim against{direction=stronger}"
      - "throttle back the circulation{direction=weaker}"
      - "push the water round {direction}"
      - "tame that swirl, the fry are tiring{direction=weaker}"
      - "ramp up the stream{direction=stronger}"
      - "~the flow's too strong, ease it{direction=weaker}"
      - "~it's too slack, get the water moving{direction=stronger}"
      - "~a {direction} current from now on"
  weigh_sample:
    about: Net and weigh a number of fish
    args: {fish: count}
    say:
      - "weigh a sample of {fish} fish"
      - "weigh {fish} fish"
      - "net and weigh {fish} fish"
      - "take sample weights from {fish} fish"
      - "pop {fish} of them on the scales"
      - "see how heavy {fish} of the trout are"
      - "dip out {fish} for a growth check"
      - "work out an average mass from {fish}"
      - "run {fish} salmon over the balance"
      - "~i need weights on {fish} of them"
      - "~{fish} fish on the scales, please"
      - "~let's find out what {fish} of these come to in grams"
  backwash_filter:
    about: Flush the drum filter clean
    args: {}
    say:
      - "backwash the filter"
      - "flush the drum filter"
      - "clean the filter"
      - "run a filter backwash"
      - "blast the sludge off the screen"
      - "unclog the drum"
      - "send water through the filter the wrong way"
      - "purge the strainer, it's choking"
      - "get the gunk out of the filtration"
      - "~the drum needs a flush"
      - "~the filter's blocked, clear it"
      - "~time for a reverse rinse on the screen"
remarks:
  - "i fed the raceway an hour ago"
  - "trout do well in a strong current"
  - "don't drain the nursery tank"
  - "no need to test the ammonia again"
  - "lars will transfer the smolts next week"
  - "the aerators ran all night"
  - "nice job backwashing that filter"
  - "i'm told floating pellets cost more"
  - "if the blowers failed we'd lose the lot"
  - "we weighed fifty fish on monday"
  - "don't switch the aerators off"
  - "warm water holds less oxygen"
  - "the rain topped up the trout pond for us"
  - "i like watching them feed"
lacks:
  - "vaccinate the smolts"
  - "heat the nursery tank to fourteen degrees"
  - "patch the net on the outer cage"
  - "gut and fillet ten trout"
  - "scare off that heron"
  - "add salt to the quarantine tank"
  - "transfer the money to the feed supplier"
  - "test the fire alarm"
  - "strip the eggs from the broodstock"
  - "order a new filter"
