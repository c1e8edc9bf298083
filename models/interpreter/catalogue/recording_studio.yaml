values:
  track: {things: [lead vocal, bass, snare, kick drum, rhythm guitar, channel 6, saxophone, synth, backing vocal, track 12, cello]}
  gain: {units: [decibels, db], range: [1, 18]}
  tempo: {units: [bpm, beats per minute], range: [60, 190]}
  side: {choices: {left: [left, left side, left speaker], right: [right, right side, right speaker], centre: [centre, middle]}}
  format: {choices: {wav: [wav, wave], mp3: [mp3, mpeg], flac: [flac], aiff: [aiff, aif]}}
  layout: {choices: {mono: [mono, single channel], stereo: [stereo, two channel], surround: [surround, multichannel]}}
  quality: {choices: {draft: [draft, rough, preview], master: [master, final, top]}}
  effect: {choices: {reverb: [reverb, room sound, ambience], delay: [delay, echo, slapback], distortion: [distortion, fuzz, overdrive]}}
skills:
  start_recording:
    about: Begin recording a take
    args: {}
    say:
      - "start recording"
      - "begin a take"
      - "record a new take"
      - "start the recorder"
      - "roll tape"
      - "hit the red button"
      - "get this one down"
      - "punch in, the band's ready"
      - "capture what we play next"
      - "~time to lay one down"
      - "~we're done rehearsing, put us on tape"
      - "~i want the tape running from now"
  end_recording:
    about: Finish recording the take
    args: {}
    say:
      - "end the recording"
      - "finish the take"
      - "finish recording"
      - "end this take"
      - "cut it there"
      - "punch out"
      - "kill the red light"
      - "quit rolling, we've got it"
      - "drop out of record"
      - "~that's a wrap, tape off"
      - "~we're still rolling, shut it off"
      - "~the recorder can go off now"
  boost:
    about: Make a track louder
    args: {track: track, "by?": gain}
    say:
      - "boost {track}"
      - "boost {track} by {by}"
      - "make {track} louder"
      - "turn {track} up {by}"
      - "push the fader on {track}"
      - "give {track} another {by}"
      - "bring {track} forward in the mix"
      - "find {by} more for {track}"
      - "crank {track} so it cuts through"
      - "~{track} is too quiet, lift it {by}"
      - "~i need more of {track}"
      - "~{track} has to be {by} hotter"
  attenuate:
    about: Make a track quieter
    args: {track: track, "by?": gain}
    say:
      - "attenuate {track} by {by}"
      - "lower {track}"
      - "make {track} quieter"
      - "turn {track} down {by}"
      - "pull the fader back on {track}"
      - "shave {by} off {track}"
      - "tuck {track} further under the others"
      - "duck {track} by {by}"
      - "make {track} less loud"
      - "~{track} is too high in the mix, dip it {by}"
      - "~i want a bit less of {track}"
      - "~{track} needs taming, volume wise"
  mute:
    about: Silence a track completely
    args: {channel: track}
    say:
      - "mute {channel}"
      - "silence {channel}"
      - "put {channel} on mute"
      - "switch off the sound of {channel}"
      - "kill {channel}"
      - "take {channel} right out of the mix"
      - "let me hear it without {channel}"
      - "shut {channel} up altogether"
      - "lose {channel} for this pass"
      - "~i want no sound at all from {channel}"
      - "~{channel} needs to go silent"
      - "~everything but {channel} please"
  pan:
    about: Place a track left, right or centre
    args: {source: track, position: side}
    say:
      - "pan {source} to the {position}"
      - "move {source} to the {position}"
      - "place {source} in the {position}"
      - "set the pan of {source} to {position}"
      - "throw {source} over to the {position}"
      - "sit {source} evenly between the speakers{position=centre}"
      - "have the {position} carry {source}"
      - "steer {source} into my left ear{position=left}"
      - "swing {source} hard right{position=right}"
      - "~i want {source} coming from the {position}"
      - "~{source} should go dead ahead in the image{position=centre}"
      - "~the {position} is where {source} needs to be"
  add_effect:
    about: Put an effect on a track
    args: {target: track, effect: effect}
    say:
      - "add {effect} to {target}"
      - "put {effect} on {target}"
      - "apply {effect} to {target}"
      - "give {target} some {effect}"
      - "make {target} sound like it's in a cathedral{effect=reverb}"
      - "dirty up {target}{effect=distortion}"
      - "run {target} through the {effect}"
      - "drench {target} in {effect}"
      - "patch the {effect} across {target}"
      - "~{target} needs a splash of {effect}"
      - "~i want trailing repeats on {target}{effect=delay}"
      - "~a touch of {effect} on {target} please"
  set_click:
    about: Set the tempo of the metronome
    args: {tempo: tempo}
    say:
      - "set the click to {tempo}"
      - "set the tempo to {tempo}"
      - "put the metronome at {tempo}"
      - "change the tempo to {tempo}"
      - "tick along at {tempo}"
      - "dial in {tempo}"
      - "give the drummer {tempo} in his cans"
      - "take the song down to {tempo}"
      - "lock the grid at {tempo}"
      - "~{tempo} from here on"
      - "~let's try it at {tempo}"
      - "~the pulse needs to be {tempo}"
  play_back:
    about: Play the last take
    args: {}
    say:
      - "play back the take"
      - "play the last take"
      - "replay the recording"
      - "play it back"
      - "let us hear what we just did"
      - "put that last pass through the monitors"
      - "spin it again for the singer"
      - "run that by me once more"
      - "cue up what we recorded and let it go"
      - "~let's have a listen"
      - "~i'd like to hear how that came out"
      - "~time for a playback"
  export:
    about: Save the mix as an audio file
    args: {"format?": format, "channels?": layout, "quality?": quality}
    say:
      - "export the mix"
      - "export the mix as {format}"
      - "save a {channels} {format} file"
      - "export in {channels} at {quality} quality"
      - "bounce it down"
      - "render a {quality} version to {format}"
      - "print the mix to disk, good enough to release{quality=master}"
      - "write the song out as {format}, {quality} grade, {channels}"
      - "turn the session into a file"
      - "~i need a {format} to take home"
      - "~a quick and dirty bounce in {channels} please{quality=draft}"
      - "~time for a mixdown"
remarks:
  - "we recorded the cello on tuesday"
  - "don't mute the bass"
  - "no need to export it yet"
  - "that reverb sounds gorgeous"
  - "the producer will pan the guitars himself"
  - "every singer thinks the vocal should be louder"
  - "if we'd played it slower it would be a ballad"
  - "i hear they cut that album in one take"
  - "our drummer never plays to a click"
  - "you got the snare level spot on"
  - "i played it back in the car last night"
  - "old records were all mixed in mono"
  - "the last take ended on a lovely chord"
  - "jess turned the synth down earlier"
lacks:
  - "unmute the bass"
  - "delete the last take"
  - "take the reverb off the snare"
  - "transpose the song up a tone"
  - "restring the guitar"
  - "raise the microphone stand"
  - "write a second verse"
  - "dim the lights in the booth"
  - "book the studio for friday"
  - "rename track 12"
