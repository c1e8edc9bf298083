values:
  frame: {things: [aviators, reading glasses, bifocals, sunglasses, tortoiseshell pair, rimless frame, varifocals, safety specs, frame 22]}
  lines: {units: [lines, rows], range: [2, 6]}
  turns: {units: [turns], range: [2, 5]}
  days: {units: [days, weeks, months], range: [2, 18]}
  eye: {choices: {left: [left], right: [right]}}
  change: {choices: {stronger: [stronger, more powerful], weaker: [weaker, milder, less powerful]}}
  tint: {choices: {clear: [clear, untinted], grey: [grey, smoke], brown: [brown, amber], green: [green, bottle green]}}
  coating: {choices: {anti glare: [anti glare, non reflective], scratch resistant: [scratch resistant, hard],
    blue light: [blue light, screen filter]}}
  stuff: {choices: {glass: [glass, mineral], plastic: [plastic, resin], polycarbonate: [polycarbonate, poly]}}
  client: {texts: [mrs abara, mr finch, lucy tran, omar haddad, miss novak, george bell, ingrid, doctor rao]}
skills:
  enlarge_letters:
    about: Show bigger letters on the eye chart
    args: {"by?": lines}
    say:
      - "enlarge the letters"
      - "make the letters bigger"
      - "go {by} bigger on the chart"
      - "enlarge the chart by {by}"
      - "blow the type up"
      - "jump {by} towards the big e"
      - "give her something easier to read"
      - "make the print less tiny"
      - "bump the size up {by}"
      - "~those are too small, go up {by}"
      - "~i need larger letters"
      - "~he can't make that out, so grow the text"
  shrink_letters:
    about: Show smaller letters on the eye chart
    args: {"by?": lines}
    say:
      - "shrink the letters"
      - "make the letters smaller"
      - "go {by} smaller on the chart"
      - "shrink the chart by {by}"
      - "scale the type down"
      - "skip {by} towards the fine print"
      - "give him something harder to read"
      - "make the print less large"
      - "knock the size down {by}"
      - "~those are too big, drop {by}"
      - "~i want tinier letters"
      - "~she read that easily, so go finer"
  tighten_hinges:
    about: Tighten the hinge screws of a pair of glasses
    args: {glasses: frame, "turns?": turns}
    say:
      - "tighten {glasses}"
      - "tighten the hinges on {glasses}"
      - "tighten the screws of {glasses} by {turns}"
      - "make {glasses} {turns} tighter"
      - "nip up the screws on {glasses}"
      - "take the wobble out of {glasses}"
      - "drive the screws {turns} further into {glasses}"
      - "firm up the arms of {glasses}"
      - "make {glasses} less floppy"
      - "~the hinges on {glasses} are loose, do them up {turns}"
      - "~i want stiffer hinges on {glasses}"
      - "~{turns} in on {glasses}, please"
  loosen_hinges:
    about: Loosen the hinge screws of a pair of glasses
    args: {glasses: frame, "turns?": turns}
    say:
      - "loosen {glasses}"
      - "loosen the hinges on {glasses}"
      - "loosen the screws of {glasses} by {turns}"
      - "make {glasses} {turns} looser"
      - "free up the arms of {glasses}"
      - "back the screws {turns} out of {glasses}"
      - "get {glasses} folding more easily"
      - "slacken {glasses} off"
      - "make {glasses} less stiff"
      - "~the hinges on {glasses} are too tight, undo them {turns}"
      - "~i want more play in {glasses}"
      - "~{turns} out on {glasses}, please"
  swap_trial_lens:
    about: Make the trial lens stronger or weaker
    args: {change: change, "eye?": eye}
    say:
      - "swap in a {change} trial lens"
      - "make the {eye} lens {change}"
      - "try a {change} lens"
      - "use a {change} lens for the {eye} eye"
      - "add a bit more power{change=stronger}"
      - "take a quarter dioptre off the {eye}{change=weaker}"
      - "go one click {change}"
      - "flip the {eye} side to something {change}"
      - "dial the prescription back{change=weaker}"
      - "~that lens is too weak, step it up{change=stronger}"
      - "~the {eye} one is too strong, ease it{change=weaker}"
      - "~let's see it with a {change} one"
  order_lenses:
    about: Order new lenses for a frame
    args: {glasses: frame, "tint?": tint, "coating?": coating, "material?": stuff}
    say:
      - "order lenses for {glasses}"
      - "order {tint} lenses for {glasses}"
      - "order {material} lenses with {coating} coating for {glasses}"
      - "get new {material} lenses for {glasses}"
      - "send off for a reglaze of {glasses}"
      - "ask the lab for {coating}, {tint}, {material} ones to fit {glasses}"
      - "have {glasses} reglazed so they don't reflect{coating=anti glare}"
      - "put a lens job through for {glasses} with no tint{tint=clear}"
      - "buy in a fresh set of lenses for {glasses}"
      - "~we need replacement lenses for {glasses}"
      - "~{tint} with {coating} finish for {glasses}, place the order"
      - "~i'd like {glasses} glazed in {material}"
  clean_glasses:
    about: Clean a pair of glasses
    args: {glasses: frame}
    say:
      - "clean {glasses}"
      - "wash {glasses}"
      - "clean the lenses of {glasses}"
      - "wipe {glasses} clean"
      - "give {glasses} a once-over with the cloth"
      - "get the smears off {glasses}"
      - "dip {glasses} in the ultrasonic bath"
      - "buff {glasses} till they sparkle"
      - "degrease {glasses} before she collects"
      - "~{glasses} could do with a wipe"
      - "~there are thumbprints on {glasses}, shift them"
      - "~i want {glasses} spotless"
  measure_pupils:
    about: Measure the distance between the pupils
    args: {}
    say:
      - "measure the pupil distance"
      - "measure between the pupils"
      - "take the pupillary distance"
      - "check the distance between her pupils"
      - "get his pd"
      - "see how far apart my eyes are"
      - "run the pupilometer"
      - "find the centres for the fitting"
      - "work out her eye spacing"
      - "~i need a pd on this customer"
      - "~the gap between his pupils needs measuring"
      - "~time to take her centration"
  test_pressure:
    about: Measure eye pressure with a puff of air
    args: {}
    say:
      - "test the eye pressure"
      - "measure her eye pressure"
      - "do the pressure test"
      - "check the pressure in his eyes"
      - "give him the puff"
      - "run the tonometer"
      - "get an iop reading"
      - "screen her for glaucoma"
      - "see if my pressures are raised"
      - "~time for the air puff"
      - "~her pressures need taking"
      - "~i'd like tonometry next"
  set_recall:
    about: Schedule a customer's next check-up
    args: {customer: client, after: days}
    say:
      - "set a recall for {customer} in {after}"
      - "schedule {customer} in {after}"
      - "book a check-up for {customer} in {after}"
      - "recall {customer} after {after}"
      - "have {customer} back in {after}"
      - "look {after} ahead and pencil in {customer}"
      - "put {customer} in the diary {after} from now"
      - "leave it {after} and then get {customer} in"
      - "line up a retest for {customer}, {after} out"
      - "~{customer} needs seeing again in {after}"
      - "~in {after} i want {customer} back here"
      - "~next visit in {after} for {customer}, please"
remarks:
  - "i tightened those hinges on friday"
  - "don't shrink the letters"
  - "no need to order lenses"
  - "everyone flinches at the puff test"
  - "these are beautifully clean"
  - "my colleague will measure your pupils"
  - "a stronger lens isn't always better"
  - "mr finch came back after two years"
  - "i hear brown tints suit driving"
  - "if the letters were bigger anyone could pass"
  - "her pressure was normal last time"
  - "he loosens his own screws with a knife"
  - "that lens is just right"
  - "don't clean the aviators"
lacks:
  - "put in the dilating drops"
  - "photograph the retina"
  - "replace the nose pads"
  - "test for colour blindness"
  - "order a case for the bifocals"
  - "take out my contact lenses"
  - "print the prescription"
  - "solder the broken bridge"
  - "clean the shop window"
  - "post the letters"
