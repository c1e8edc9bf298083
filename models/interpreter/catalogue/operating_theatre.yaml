values:
  tool: {things: [scalpel, artery clamp, metzenbaum, bone saw, trocar, diathermy pen, rongeur, kocher, tissue forceps, curette]}
  site: {things: [incision, abdomen, chest, left knee, wound, pelvis, graft, scalp, port site]}
  length: {units: [millimetres, centimetres], range: [2, 20]}
  angle: {units: [degrees], range: [3, 30]}
  pressure: {units: [millimetres of mercury, mmhg], range: [150, 350]}
  volume: {units: [millilitres, mils, cc], range: [20, 900]}
  tilt: {choices: {head down: [head down, trendelenburg, feet up], head up: [head up, reverse trendelenburg, feet down], left: [left, leftwards],
    right: [right, rightwards]}}
  fluid: {choices: {saline: [saline, salt solution], sterile water: [sterile water, plain water], iodine: [iodine, betadine, povidone]}}
  warmth: {choices: {warm: [warm, heated, body temperature], cold: [cold, chilled, iced]}}
  flow: {choices: {pulsed: [pulsed, intermittent], steady: [steady, continuous, constant]}}
skills:
  hand_over:
    about: Give an instrument to the surgeon
    args: {instrument: tool}
    say:
      - "hand over {instrument}"
      - "pass {instrument}"
      - "give me {instrument}"
      - "hand {instrument} to the surgeon"
      - "slap {instrument} in my hand"
      - "let the registrar have {instrument}"
      - "get {instrument} off the trolley for me"
      - "offer up {instrument}, handle first"
      - "send {instrument} my way"
      - "~i'll take {instrument} now"
      - "~{instrument} to me, quickly"
      - "~i'm ready for {instrument}"
  take_back:
    about: Take an instrument from the surgeon
    args: {instrument: tool}
    say:
      - "take back {instrument}"
      - "take {instrument} from me"
      - "collect {instrument} from the surgeon"
      - "return {instrument} to the trolley"
      - "relieve me of {instrument}"
      - "get {instrument} out of my hand"
      - "park {instrument} on the mayo stand"
      - "grab {instrument} off me"
      - "clear {instrument} from the field"
      - "~i'm finished with {instrument}, have it back"
      - "~{instrument} coming back to you"
      - "~you gave me {instrument} too soon, put it away"
  open_retractor:
    about: Spread the retractor wider
    args: {"by?": length}
    say:
      - "open the retractor"
      - "open the retractor by {by}"
      - "spread the retractor {by}"
      - "widen the retractor"
      - "give me more exposure"
      - "crank the blades {by} apart"
      - "pull the edges further back"
      - "make the gap {by} bigger"
      - "stretch the opening so i can get a hand in"
      - "~it's too narrow in here, spread another {by}"
      - "~i need more retraction"
      - "~the blades are too close, part them {by}"
  close_retractor:
    about: Bring the retractor blades closer together
    args: {"by?": length}
    say:
      - "close the retractor"
      - "close the retractor by {by}"
      - "narrow the retractor {by}"
      - "bring the blades together"
      - "ease off the retraction"
      - "wind the spreader in {by}"
      - "let the edges fall back in"
      - "make the gap {by} less wide"
      - "relax the blades before the tissue tears"
      - "~it's open too far, come in {by}"
      - "~i want less spread"
      - "~the ribs need letting in by {by}"
  tilt_table:
    about: Tilt the operating table
    args: {direction: tilt, "angle?": angle}
    say:
      - "tilt the table {direction}"
      - "tilt the table {angle} {direction}"
      - "tip the table {direction} by {angle}"
      - "angle the table {direction}"
      - "give me {angle} of {direction} tilt"
      - "slope the patient {direction}"
      - "drop the head end{direction=head down}"
      - "lift the head end {angle}{direction=head up}"
      - "airplane the bed {angle} over to port{direction=left}"
      - "~i need her tipped {direction}"
      - "~{direction} on the table, {angle}"
      - "~the head's too low, bring that end up{direction=head up}"
  irrigate:
    about: Wash out an area with fluid
    args: {site: site, "fluid?": fluid, "volume?": volume, "warmth?": warmth, "flow?": flow}
    say:
      - "irrigate {site}"
      - "irrigate {site} with {fluid}"
      - "wash out {site} with {volume} of {warmth} {fluid}"
      - "irrigate {site} with a {flow} stream"
      - "flush {site}"
      - "run {volume} through {site}, {flow}, {warmth}"
      - "lavage {site} in short bursts{flow=pulsed}"
      - "pour {warmth} {fluid} over {site}"
      - "sluice {site} with the brown antiseptic{fluid=iodine}"
      - "~{site} needs a washout"
      - "~let's have {fluid} into {site}, {volume}"
      - "~i want {site} rinsed clean"
  aim_light:
    about: Point the overhead light at an area
    args: {target: site}
    say:
      - "aim the light at {target}"
      - "point the lamp at {target}"
      - "shine the light on {target}"
      - "move the light to {target}"
      - "light up {target}"
      - "get {target} out of shadow"
      - "swing the overhead onto {target}"
      - "centre the beam over {target}"
      - "put {target} in the spotlight"
      - "~i can't see {target}, bring the lamp round"
      - "~{target} needs the beam on it"
      - "~light on {target}, please"
  inflate_tourniquet:
    about: Pump the tourniquet up to a pressure
    args: {pressure: pressure}
    say:
      - "inflate the tourniquet to {pressure}"
      - "pump the tourniquet to {pressure}"
      - "set the tourniquet at {pressure}"
      - "inflate the cuff to {pressure}"
      - "blow the cuff up to {pressure}"
      - "squeeze the limb at {pressure}"
      - "put {pressure} on the thigh cuff"
      - "get me a bloodless field at {pressure}"
      - "cut off the leg's flow with {pressure}"
      - "~tourniquet up, {pressure}"
      - "~the cuff's still down, take it to {pressure}"
      - "~i want {pressure} in that cuff"
  deflate_tourniquet:
    about: Let the tourniquet down
    args: {}
    say:
      - "deflate the tourniquet"
      - "let the tourniquet down"
      - "release the tourniquet"
      - "deflate the cuff"
      - "let the blood back into the leg"
      - "dump the cuff pressure"
      - "bleed the air out of the cuff"
      - "reperfuse the limb"
      - "take the squeeze off that arm"
      - "~tourniquet down, please"
      - "~the cuff's been up too long, drop it"
      - "~time for the cuff to go slack"
  count_swabs:
    about: Check that all swabs are accounted for
    args: {}
    say:
      - "count the swabs"
      - "do a swab count"
      - "check the swab count"
      - "count all the sponges"
      - "tally the gauze"
      - "make sure we've left no packs inside"
      - "reconcile the sponges with the board"
      - "tot up the swabs before we close"
      - "account for every raytec"
      - "~time for the final count"
      - "~i need the sponge numbers confirmed"
      - "~we may be a swab short, go through them again"
remarks:
  - "the swab count was correct"
  - "don't deflate the tourniquet yet"
  - "no need to irrigate"
  - "she passed me the wrong clamp last week"
  - "the exposure is excellent"
  - "the anaesthetist will tilt the table herself"
  - "warm saline is kinder to tissue"
  - "i hear theatre two has new lights"
  - "that was a neat handover"
  - "if the retractor slipped we'd be in trouble"
  - "we inflated the cuff at ten past"
  - "professor adams never gives a scalpel back"
  - "don't move the lamp"
  - "retractors used to be held by students"
lacks:
  - "make the incision"
  - "sterilise the bone saw"
  - "dim the lights"
  - "give more anaesthetic"
  - "staple the wound"
  - "open the theatre doors"
  - "wipe my brow"
  - "send the specimen to pathology"
  - "warm the table"
  - "read out the heart rate"
