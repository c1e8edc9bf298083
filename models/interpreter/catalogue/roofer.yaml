values:
  area: {things: [south slope, dormer, porch roof, garage roof, lean-to, rear pitch, extension, bay roof, section 4, barn roof]}
  detail: {things: [chimney, skylight, vent pipe, valley, parapet, flue, abutment, roof hatch, aerial mount, soil stack]}
  gutter: {things: [front gutter, back gutter, downpipe, hopper, box gutter, side gutter, outlet 2, rain channel]}
  covering: {choices: {slate: [slate, welsh slate], clay: [clay, terracotta], concrete: [concrete, cement], shingle: [shingle, asphalt shingle]}}
  fixing: {choices: {nails: [nails, clouts], clips: [clips, hooks], screws: [screws]}}
  seal: {choices: {lead: [lead, lead sheet], bitumen: [bitumen, tar, pitch], silicone: [silicone, mastic, caulk]}}
  way: {choices: {up: [up, to the top, to the eaves], down: [down, to the ground, to the bottom]}}
  gap: {units: [millimetres, mm, millimeters], range: [10, 340]}
  count: {units: [], range: [2, 40]}
skills:
  tile:
    about: Cover part of the roof with tiles
    args: {area: area, "material?": covering, "fixing?": fixing, "overlap?": gap}
    say:
      - "tile {area}"
      - "tile {area} in {material}"
      - "lay {material} tiles on {area} with {fixing}"
      - "tile {area} with an overlap of {overlap}"
      - "get the new covering on {area}"
      - "~{area} is battened and wants its tiles hung"
      - "slate {area}{material=slate}"
      - "using {fixing} and a {overlap} headlap, clad {area} in {material}"
      - "~i'd like {material} across {area}"
      - "nail the tiles onto {area}{fixing=nails}"
      - "~time to roof {area}"
      - "course out {area} from eaves to ridge, lapped {overlap}"
  strip_tiles:
    about: Take the tiles off part of the roof
    args: {area: area}
    say:
      - "strip {area}"
      - "strip the tiles from {area}"
      - "remove the tiles on {area}"
      - "take the tiles off {area}"
      - "tear off {area}"
      - "get {area} back to the rafters"
      - "~the old slates on {area} have to come away"
      - "rip up the shingles we laid on {area}"
      - "~i want {area} bare by noon"
      - "pull every tile from {area} so we can see the timber"
      - "~{area} needs its old covering gone"
      - "unhook all the slates across {area}"
  flash:
    about: Seal around something that meets the roof
    args: {around: detail, "sealant?": seal}
    say:
      - "flash {around}"
      - "seal around {around}"
      - "flash {around} with {sealant}"
      - "seal {around} using {sealant}"
      - "make {around} watertight"
      - "dress some {sealant} round {around}"
      - "~rain's getting in by {around}, close it up"
      - "weather in {around}"
      - "~{around} needs a {sealant} collar"
      - "tar the join at {around}{sealant=bitumen}"
      - "~i want no gaps where {around} meets the tiles"
      - "fit an apron and soakers to {around}"
  spread_tarp:
    about: Pull the tarpaulin over the open roof
    args: {}
    say:
      - "spread the tarp"
      - "put the tarpaulin on"
      - "cover the roof with the tarp"
      - "pull the tarpaulin over the roof"
      - "sheet it over"
      - "~rain's on the way, get the cover on"
      - "throw the plastic across the open bit"
      - "keep the loft dry overnight with the sheet"
      - "~the rafters need to be under cover"
      - "unroll the big blue sheet"
      - "~i don't want it left uncovered, tarp it"
      - "drape something waterproof over the hole"
  remove_tarp:
    about: Take the tarpaulin off the roof
    args: {}
    say:
      - "remove the tarp"
      - "take the tarpaulin off"
      - "uncover the roof"
      - "pull the tarp off the roof"
      - "roll the sheet back"
      - "~rain's passed, lose the cover"
      - "whip the plastic away so we can work"
      - "fold up the big blue sheet"
      - "~time for the tarp to come off"
      - "unsheet the rafters"
      - "~it's still covered, open it up"
      - "drag that waterproof out of our way"
  run_hoist:
    about: Send the ladder hoist up or down
    args: {direction: way, "tiles?": count}
    say:
      - "send the hoist {direction}"
      - "run the hoist {direction}"
      - "send {tiles} tiles {direction} on the hoist"
      - "move the hoist {direction} with {tiles} tiles"
      - "raise the ladder lift{direction=up}"
      - "~the carriage is up here, drop it back{direction=down}"
      - "winch {tiles} slates {direction}"
      - "~i need {tiles} tiles on the scaffold, lift them{direction=up}"
      - "lower the platform{direction=down}"
      - "get the bumpa going {direction}"
      - "~these {tiles} tiles have to ride {direction}"
      - "bring the cradle {direction} for the next load"
  set_gauge:
    about: Set the batten spacing to an exact value
    args: {spacing: gap}
    say:
      - "set the gauge to {spacing}"
      - "set the batten spacing to {spacing}"
      - "space the battens at {spacing}"
      - "use a gauge of {spacing}"
      - "keep the laths {spacing} apart"
      - "~{spacing} centres from here on"
      - "work to {spacing} between battens"
      - "open the gauge up to {spacing}"
      - "~these tiles need battens every {spacing}"
      - "pitch the rows at {spacing}"
      - "~i want {spacing} from lath to lath"
      - "close the spacing down until it's {spacing}"
  widen_gauge:
    about: Increase the batten spacing by an amount
    args: {by: gap}
    say:
      - "widen the gauge by {by}"
      - "increase the batten spacing by {by}"
      - "add {by} to the gauge"
      - "space the battens {by} wider"
      - "open the laths up by {by}"
      - "~they're too close, give them another {by}"
      - "stretch each row {by} so we save a course"
      - "put {by} more between battens"
      - "~the centres need an extra {by}"
      - "spread the laths {by} further apart"
      - "~{by} more on the spacing please"
      - "go {by} less tight with the battens"
  clear_gutter:
    about: Remove leaves and dirt from a gutter
    args: {gutter: gutter}
    say:
      - "clear {gutter}"
      - "clean out {gutter}"
      - "remove the leaves from {gutter}"
      - "clear the dirt out of {gutter}"
      - "unblock {gutter}"
      - "get {gutter} flowing again"
      - "~{gutter} needs the muck scooping out"
      - "dig the moss out of {gutter}"
      - "~{gutter} is choked, sort it out"
      - "give {gutter} a good rake through"
      - "~i'd like {gutter} free of debris"
      - "fish the twigs from {gutter} before it rains"
  find_leaks:
    about: Inspect part of the roof for leaks
    args: {area: area}
    say:
      - "find leaks in {area}"
      - "inspect {area} for leaks"
      - "check {area} for leaks"
      - "look for leaks on {area}"
      - "see where the water's getting through {area}"
      - "give {area} a once-over for holes"
      - "~i need to know if {area} is weathertight"
      - "trace the drip under {area}"
      - "~{area} needs a damp survey"
      - "hunt down whatever lets rain into {area}"
      - "~tell me whether {area} lets water in"
      - "go over {area} with the moisture probe"
remarks:
  - "we stripped the garage roof on monday"
  - "the owner clears his own gutters"
  - "don't take the tarp off"
  - "no need to flash the flue"
  - "that dormer looks a picture"
  - "slate lasts a hundred years"
  - "if it rained we'd have to sheet over"
  - "i heard lead has doubled in price"
  - "the surveyor found no leaks"
  - "another firm is tiling the extension"
  - "don't send the hoist up yet"
  - "the old battens were at a hundred mil gauge"
  - "you sealed that chimney nicely"
  - "steep roofs shed snow better"
lacks:
  - "install solar panels on the south slope"
  - "sweep the chimney"
  - "paint the front gutter"
  - "insulate the loft"
  - "cut a hole for a skylight"
  - "order more slates"
  - "replace the rotten rafter"
  - "flash your lights"
  - "take down the scaffolding"
  - "point the aerial at the transmitter"
