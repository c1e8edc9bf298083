values:
  sail: {things: [mainsail, jib, genoa, spinnaker, staysail, mizzen, gennaker, trysail, topsail]}
  mark: {things: [fairway buoy, headland, marina, fishing village, sandy cove, committee boat, outer beacon, waypoint 6, island, river mouth]}
  length: {units: [inches, centimetres], range: [2, 60]}
  chain: {units: [metres, feet, fathoms], range: [5, 70]}
  bearing: {units: [degrees], range: [5, 355]}
  angle: {units: [degrees], range: [2, 45]}
  side: {choices: {port: [port, the left, the port side], starboard: [starboard, the right, the starboard side]}}
  drive: {choices: {sail: [sail, canvas, wind power], engine: [engine, motor, diesel power]}}
  route: {choices: {inshore: [inshore, coastal], offshore: [offshore, open water, deep water]}}
  speed: {units: [knots], range: [2, 12]}
skills:
  hoist:
    about: Raise a sail
    args: {sail: sail}
    say:
      - "hoist {sail}"
      - "raise {sail}"
      - "put {sail} up"
      - "haul up {sail}"
      - "run {sail} up the mast"
      - "get {sail} flying"
      - "~{sail} is no use down there, up with it"
      - "send {sail} aloft while the breeze holds"
      - "~i want {sail} up and drawing"
      - "jump the halyard until {sail} reaches the top"
      - "~time for {sail} to go up"
      - "break out {sail} and fly it"
  douse:
    about: Lower a sail
    args: {sail: sail}
    say:
      - "douse {sail}"
      - "lower {sail}"
      - "take {sail} down"
      - "drop {sail}"
      - "strike {sail} before the squall hits"
      - "get {sail} on deck"
      - "~{sail} has been up long enough, down with it"
      - "let the halyard go on {sail} and gather it in"
      - "~we need {sail} down now"
      - "bring {sail} off the mast"
      - "~{sail} has to come down"
      - "claw down {sail}, we're overpowered"
  trim_in:
    about: Tighten the sheet of a sail
    args: {sail: sail, "amount?": length}
    say:
      - "trim in {sail}"
      - "tighten {sail} by {amount}"
      - "sheet in {sail}"
      - "pull {sail} in {amount}"
      - "harden up {sail}"
      - "grind in {amount} on {sail}"
      - "~{sail} is too loose, winch it in"
      - "take the slack out of {sail}"
      - "~i'd like {sail} {amount} tighter"
      - "make {sail} less slack by {amount}"
      - "~{sail} needs more sheet tension"
      - "crank {sail} closer to the centreline"
  ease_out:
    about: Loosen the sheet of a sail
    args: {sail: sail, "amount?": length}
    say:
      - "ease out {sail}"
      - "loosen {sail} by {amount}"
      - "let {sail} out"
      - "slacken {sail} {amount}"
      - "give {sail} {amount} more sheet"
      - "~{sail} is in too tight, let it breathe"
      - "pay out {amount} on {sail}"
      - "make {sail} less tight"
      - "~{sail} wants {amount} of slack"
      - "crack off {sail}, we're heeling badly"
      - "~less sheet tension on {sail} please"
      - "take some strain off {sail}"
  set_heading:
    about: Steer a given compass course
    args: {course: bearing}
    say:
      - "set the heading to {course}"
      - "steer {course}"
      - "hold a course of {course}"
      - "change the heading to {course}"
      - "put her on {course}"
      - "get the compass reading {course}"
      - "~{course} is your new course"
      - "come round until you're on {course}"
      - "~i want the bow pointing at {course}"
      - "dial {course} into the autopilot"
      - "~steady on {course} from here"
      - "make it {course} by the compass"
  alter_course:
    about: Turn by an angle to one side
    args: {by: angle, towards: side}
    say:
      - "alter course {by} to {towards}"
      - "turn to {towards} by {by}"
      - "change the heading by {by} to {towards}"
      - "steer {by} further to {towards}"
      - "come left {by}{towards=port}"
      - "nudge the bow {by} rightwards{towards=starboard}"
      - "~we're too far left, go {by} the other way{towards=starboard}"
      - "give me {by} to {towards}, there's a lobster pot ahead"
      - "~over to {towards} by another {by} please"
      - "swing her {by} anticlockwise{towards=port}"
      - "~i need her nose {by} more to {towards}"
      - "dodge to {towards}, {by} should do it"
  drop_anchor:
    about: Let the anchor down
    args: {"scope?": chain}
    say:
      - "drop anchor"
      - "anchor with {scope} of chain"
      - "lower the anchor"
      - "let the anchor down on {scope} of chain"
      - "throw the hook over"
      - "put out {scope} of rode and dig in"
      - "~time for the anchor to go over the side"
      - "get us fixed to the seabed for the night"
      - "~i'd like us lying to {scope} of cable"
      - "set the pick with {scope} out"
      - "~this is the spot, hook down"
      - "send the anchor to the bottom"
  weigh_anchor:
    about: Bring the anchor back aboard
    args: {}
    say:
      - "weigh anchor"
      - "raise the anchor"
      - "pull the anchor up"
      - "bring the anchor aboard"
      - "get the hook out of the mud"
      - "wind in all the chain, we're leaving"
      - "~the anchor's been down long enough, haul it in"
      - "break us free of the seabed"
      - "~anchor up please"
      - "recover the ground tackle"
      - "~i want that pick back on the bow roller"
      - "heave the anchor home"
  pump_bilge:
    about: Pump water out of the hull
    args: {}
    say:
      - "pump the bilge"
      - "run the bilge pump"
      - "empty the bilge"
      - "pump the water out of the hull"
      - "bail her out"
      - "get it dry under the floorboards"
      - "~the bilge needs draining"
      - "send that water down below back overboard"
      - "~we've shipped a lot of water, get rid of it"
      - "suck the sump dry"
      - "~time to give the bilges a pumping"
      - "clear whatever is sloshing about under the cabin sole"
  make_passage:
    about: Travel to a place
    args: {destination: mark, "under?": drive, "route?": route, "speed?": speed}
    say:
      - "make a passage to {destination}"
      - "go to {destination} under {under}"
      - "travel to {destination} by the {route} route at {speed}"
      - "head for {destination}"
      - "motor over to {destination} at {speed}{under=engine}"
      - "hug the coast as far as {destination}{route=inshore}"
      - "~next port of call is {destination}, take us there"
      - "use {under} and the {route} track to reach {destination}"
      - "~i'd like {speed} under {under} all the way to {destination}"
      - "keep well out to sea and let the wind carry us to {destination}{route=offshore}{under=sail}"
      - "~{destination} please, skipper"
      - "get us to {destination} before dark"
remarks:
  - "we hoisted the spinnaker twice in yesterday's race"
  - "no need to pump the bilge"
  - "don't drop anchor here"
  - "that jib is trimmed beautifully"
  - "my grandfather could steer a course by the stars"
  - "the boat ahead is dousing her genoa"
  - "if we had eased the main we might have won"
  - "they say the holding is good in that cove"
  - "a passage always feels longer at night"
  - "nice work getting the anchor up"
  - "the ferry usually alters course at the beacon"
  - "ingrid will take the mizzen down herself"
  - "new sails cost a fortune these days"
  - "do not touch the sheets"
lacks:
  - "wash the salt off the mainsail"
  - "raise the coastguard on the radio"
  - "lower the dinghy"
  - "tighten the shrouds"
  - "pump up the fenders"
  - "paint the anchor chain"
  - "tell me how deep it is here"
  - "switch on the masthead light"
  - "fill the fresh water tank"
  - "drop the cabin temperature by two degrees"
