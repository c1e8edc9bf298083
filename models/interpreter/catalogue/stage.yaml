values:
  lamp: {things: [front wash, spotlight, footlights, backlight, side boom, house lights, chandelier, centre special, balcony lamp]}
  scenery: {things: [forest backdrop, castle wall, paper moon, banner, gauze, lighting truss, cloud piece, projection screen, mirror ball]}
  track: {things: [overture, rain effect, waltz, crowd noise, finale, love theme, drum loop, birdsong, interval music]}
  percent: {units: [percent, per cent], range: [5, 95]}
  seconds: {units: [seconds], range: [2, 60]}
  height: {units: [metres, feet, meters], range: [1, 15]}
  colour: {choices: {red: [red, crimson, scarlet], blue: [blue, azure, navy], amber: [amber, orange, gold], green: [green, emerald]}}
  density: {choices: {thin: [thin, light, wispy], thick: [thick, heavy, dense]}}
  side: {choices: {left: [left, left hand], right: [right, right hand]}}
  line: {texts: [ten years later, welcome to the show, act two, meanwhile in paris, thank you for coming, the morning after, please silence your phones, to be continued]}
skills:
  brighten:
    about: Make a light brighter
    args: {light: lamp, "by?": percent}
    say:
      - "brighten {light}"
      - "make {light} {by} brighter"
      - "(boost|intensify) {light} [by] {by}"
      - "get more (light|glow) out of {light}"
      - "add {by} to the level of {light}"
      - "(nudge|push) {light} up a (notch|touch)"
  dim:
    about: Make a light dimmer
    args: {light: lamp, "by?": percent}
    say:
      - "dim {light}"
      - "make {light} {by} (dimmer|darker)"
      - "(soften|dim) {light} [by] {by}"
      - "get less (light|glare) out of {light}"
      - "knock {by} off the level of {light}"
      - "(nudge|ease) {light} down a (notch|touch)"
  tint:
    about: Change the colour of a light
    args: {fixture: lamp, colour: colour}
    say:
      - "(tint|colour) {fixture} {colour}"
      - "(make|turn) {fixture} {colour}"
      - "use the {colour} (gel|filter) on {fixture}"
      - "change {fixture} to {colour}"
      - "go {colour} (on|with) {fixture}"
      - "have {fixture} glow {colour}"
  hoist_scenery:
    about: Winch hanging scenery upward
    args: {piece: scenery, "distance?": height}
    say:
      - "(hoist|raise) {piece}"
      - "winch {piece} up {distance}"
      - "haul {piece} up into the (flies|rafters)"
      - "hang {piece} {distance} higher"
      - "fly {piece} up [and out]"
      - "add {distance} to the height of {piece}"
  lower_scenery:
    about: Winch hanging scenery downward
    args: {piece: scenery, "distance?": height}
    say:
      - "lower {piece}"
      - "winch {piece} down {distance}"
      - "let {piece} descend from the (flies|rafters)"
      - "hang {piece} {distance} lower"
      - "fly {piece} down [and in]"
      - "knock {distance} off the height of {piece}"
  crossfade:
    about: Blend one sound into another
    args: {old: track, new: track, "time?": seconds}
    say:
      - "crossfade from {old} to {new}"
      - "(blend|melt) {old} into {new} over {time}"
      - "(segue|transition) to {new} from {old}"
      - "fade {new} in and {old} out"
      - "take {time} to replace {old} with {new}"
      - "ease into {new} out of {old} in {time}"
  fog:
    about: Release stage fog
    args: {"density?": density, "side?": side, "duration?": seconds}
    say:
      - "(fog|haze) [up] the stage"
      - "pump out [some] {density} (smoke|fog)"
      - "blow mist from the {side} wing for {duration}"
      - "release {duration} of {density} haze on the {side} side"
      - "make it (misty|smoky)"
      - "roll {density} smoke in from the {side} side"
  mute:
    about: Silence a sound track
    args: {sound: track}
    say:
      - "(mute|silence) {sound}"
      - "kill the (sound|audio) (of|on) {sound}"
      - "make {sound} (silent|inaudible)"
      - "cut {sound} from the mix"
      - "don't let them hear {sound}"
      - "(hush|shush) {sound}"
  unmute:
    about: Make a silenced track audible again
    args: {sound: track}
    say:
      - "unmute {sound}"
      - "restore the (sound|audio) (of|on) {sound}"
      - "make {sound} audible [again]"
      - "let {sound} back into the mix"
      - "let (them|us) hear {sound} again"
      - "take {sound} off mute"
  caption:
    about: Project words above the stage
    args: {text: line, "hold?": seconds}
    say:
      - "(project|display) [the words] {text}"
      - "show the caption {text} for {hold}"
      - "make the surtitles (read|say) {text}"
      - "flash {text} above the stage"
      - "for {hold} have the screen say {text}"
      - "caption (this|the scene) {text}"
  confetti:
    about: Fire the confetti cannons
    args: {}
    say:
      - "(fire|launch) the confetti"
      - "shower the (crowd|audience) with glitter"
      - "(shoot|pop) the (cannons|streamers)"
      - "make it rain (paper|glitter)"
      - "let the streamers fly"
      - "blast [some] ticker tape over the (cast|stalls)"
