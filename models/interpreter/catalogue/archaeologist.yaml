values:
  area: {things: [trench 3, test pit, ditch, posthole, square d5, hearth, midden, grave cut, sondage, cellar]}
  find: {things: [coin, flint blade, jawbone, buckle, arrowhead, mosaic, bronze pin, spearhead, amulet, antler pick]}
  depth: {units: [centimetres, inches], range: [2, 50]}
  mesh: {choices: {fine: [fine, small, narrow], coarse: [coarse, large, wide]}}
  label: {texts: [context twelve, late roman, topsoil find, handle with care, iron age, north section, unstratified, for dating]}
  view: {choices: {overhead: [overhead, plan, top down], side: [side, profile], oblique: [oblique, angled]}}
  light: {choices: {daylight: [daylight, natural light], raking: [raking light, low side light], ultraviolet: [ultraviolet, uv, black light]}}
  count: {units: [], range: [2, 12]}
  way: {choices: {up: [up, higher], down: [down, lower]}}
skills:
  excavate:
    about: Dig soil out of an area
    args: {area: area, "depth?": depth}
    say:
      - "excavate {area}"
      - "dig {area} down {depth}"
      - "dig out {area}"
      - "excavate {depth} from {area}"
      - "trowel back {area}"
      - "~{area} has to go down another {depth}"
      - "take a spit of {depth} off {area}"
      - "get the fill out of {area}"
      - "~time to break ground on {area}"
      - "mattock through {area}, it's only rubble"
      - "~i want {area} deeper"
      - "peel {depth} of soil away in {area}"
  backfill:
    about: Put the soil back into an area
    args: {area: area}
    say:
      - "backfill {area}"
      - "fill in {area}"
      - "put the soil back in {area}"
      - "refill {area} with earth"
      - "shovel the spoil back into {area}"
      - "~we're done digging, so close up {area}"
      - "rebury {area}"
      - "bring {area} level with the field again"
      - "~{area} needs its dirt returning"
      - "heap earth into {area} before a sheep falls in"
      - "~the farmer wants {area} filled today"
      - "reinstate the ground over {area}"
  brush:
    about: Brush loose dirt off a find
    args: {find: find}
    say:
      - "brush {find}"
      - "brush the dirt off {find}"
      - "dust {find}"
      - "clean {find} with a brush"
      - "whisk the crumbs from {find}"
      - "~{find} needs a light dusting"
      - "take the soft bristles to {find}"
      - "sweep {find} clear so we can see it"
      - "~i'd like the loose soil off {find}"
      - "flick the sand away from {find}"
      - "~{find} is all dusty, tidy it up"
      - "give {find} a dry once-over"
  sieve:
    about: Sieve the spoil for small finds
    args: {"mesh?": mesh}
    say:
      - "sieve the spoil"
      - "sieve the soil with the {mesh} mesh"
      - "sift the spoil"
      - "use the {mesh} sieve"
      - "riddle those buckets"
      - "~that heap needs screening"
      - "shake the dirt through a {mesh} screen"
      - "sift with the tiniest holes we have{mesh=fine}"
      - "~{mesh} mesh for this barrowload, please"
      - "pass the earth over the shaker in case we missed beads"
      - "~i want all that soil sifted"
      - "screen it just for the big bits{mesh=coarse}"
  bag_find:
    about: Put a find in a labelled bag
    args: {find: find, label: label}
    say:
      - "bag {find} as {label}"
      - "bag {find} and label it {label}"
      - "put {find} in a bag marked {label}"
      - "bag up {find} with the label {label}"
      - "write {label} on a pouch and pop {find} in"
      - "~{find} goes in a bag saying {label}"
      - "pack {find} away under {label}"
      - "seal {find} up, tagged {label}"
      - "~i need {find} bagged, with {label} on it"
      - "slip {find} into a ziplock reading {label}"
      - "~{label} is the tag, now pack {find}"
      - "wrap and ticket {find} as {label}"
  photograph:
    about: Take record photographs of a find
    args: {subject: find, "view?": view, "lighting?": light, "shots?": count}
    say:
      - "photograph {subject}"
      - "take {shots} photos of {subject}"
      - "photograph {subject} in {view} view"
      - "photograph {subject} under {lighting}"
      - "snap {subject} before we lift it"
      - "~we need {shots} {view} pictures of {subject}"
      - "shoot {subject} from straight above{view=overhead}"
      - "get {subject} on camera using only the sun{lighting=daylight}"
      - "~{subject} should have its picture taken"
      - "grab a record shot of {subject}"
      - "use {lighting} for {shots} {view} frames of {subject}"
      - "~an image of {subject} for the report, please"
  measure_between:
    about: Measure the distance from one feature to another
    args: {start: area, end: area}
    say:
      - "measure from {start} to {end}"
      - "measure the distance to {end} from {start}"
      - "get the distance from {start} to {end}"
      - "measure how far {start} is to {end}"
      - "run a tape from {start} over to {end}"
      - "~how far is it from {start} to {end}"
      - "pace out the gap to {end}, beginning at {start}"
      - "hook the zero end on {start} and read off at {end}"
      - "~i need the metres from {start} to {end}"
      - "laser {end} from {start}"
      - "~the plan needs a length to {end} from {start}"
      - "work out the span from {start} across to {end}"
  move_hoist:
    about: Move the bucket hoist up or down
    args: {direction: way}
    say:
      - "move the hoist {direction}"
      - "send the bucket {direction}"
      - "winch the bucket {direction}"
      - "run the hoist {direction}"
      - "haul away, the bucket's full{direction=up}"
      - "drop me the bucket{direction=down}"
      - "~the bucket's too high, pay out rope{direction=down}"
      - "pull the pail to the surface{direction=up}"
      - "~the hook needs to come {direction}"
      - "let the rope descend to us{direction=down}"
      - "~it's hanging too low, reel it in{direction=up}"
      - "crank the pulley {direction}"
  cover_site:
    about: Pull the tarpaulin over the dig
    args: {}
    say:
      - "cover the site"
      - "put the tarpaulin on"
      - "cover the dig with the tarp"
      - "pull the tarp over"
      - "sheet everything up for the night"
      - "~rain's coming, get the covers on"
      - "spread the plastic across the trenches"
      - "tuck the dig in under canvas"
      - "~the site's uncovered and needs protecting"
      - "roll out the sheeting"
      - "~time for the tarp to go on"
      - "batten down the excavation"
  uncover_site:
    about: Take the tarpaulin off the dig
    args: {}
    say:
      - "uncover the site"
      - "take the tarpaulin off"
      - "remove the tarp from the dig"
      - "pull the tarp back"
      - "peel away the sheeting"
      - "~the rain's passed, covers off"
      - "roll up the plastic so we can start"
      - "let the trenches see daylight"
      - "~the tarp's still on and i need it gone"
      - "fold the canvas out of the way"
      - "~time for the sheets to come off"
      - "unwrap the excavation"
remarks:
  - "we excavated that ditch last season"
  - "don't backfill the test pit"
  - "no need to sieve the topsoil"
  - "the students bagged everything already"
  - "raking light shows up inscriptions"
  - "that's a lovely photograph of the buckle"
  - "helen will brush the jawbone herself"
  - "if we'd covered the site it wouldn't have flooded"
  - "they say a hoard was dug up near here"
  - "the victorians never measured anything"
  - "don't take the tarp off"
  - "the hoist came from an old quarry"
  - "flint survives almost anywhere"
  - "i found my first coin at twelve"
lacks:
  - "carbon date the jawbone"
  - "pump the water out of the trench"
  - "glue the mosaic back together"
  - "translate this inscription"
  - "weigh the coin"
  - "sweep the field with a metal detector"
  - "draw the section"
  - "post the amulet to the museum"
  - "sharpen my trowel"
  - "dig up the old site reports"
