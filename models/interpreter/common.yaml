# Wordings of the common requests, whose cards are in robots/common.yaml.
values:
  item: {things: [<item>, <item>, <item>, <item>, <item>, <compound>, <gadget>, <item> (from|from|from|off|out of) <landmark>]}
  load: {things: [<item>, <item>, <item>, <compound>, <gadget>, <located>, <located>, <located>, (<item>|<gadget>) (from|from|off|out of) <landmark>]}
  destination: {things: [<place>, <place>, <place>, <place>, <place>, <room>, <room>, <container>, <item>, <device>, <human>, <part>]}
  place: {things: [<place>, <place>, <room>, <room>, <item>, <device>, <opening>, <compound>]}
  surface: {things: [<place>, <place>, <place>, <container>]}
  anything: {things: [<item>, <item>, <item>, <compound>, <place>, <room>, <device>, <human>]}
  opening: {things: [<opening>, <opening>, <container>]}
  device: {things: [<device>]}
  wish: {texts: [<wish>]}
  each: {texts: ["(each|every) <adjective> (one|object|<solid>)", "the <adjective> (ones|objects|<solid>s)", "the <adjective> <solid>"]}
  match: {texts: ["the <adjective> (one|object|<solid>) (of|with) (its|the same) (shape|colour|kind)", "(its|the|their) (matching|corresponding) <adjective> (one|object|<solid>)", "the <adjective> (ones|objects|<solid>s) [of the same shape]", "the <adjective> <solid>"]}
  person: {texts: [<person>]}
skills:
  go_to:
    weight: 5
    args: {target: place}
    say:
      - "(go|move|drive|walk|head|fly) [<manner>] to {target}"
      - "(go|move|come) to {target}"
      - "<travel> [<manner>] <toward> {target}"
      - "<travel> <toward> {target} [<manner>]"
      - "<travel> [over|back|up|out|across|straight|right] to {target}"
      - "(approach|reach|enter|visit|get to|get near|get close to|get over to|make for|head for|return to|report to) {target} [<manner>]"
      - "(make|find|work) your (way|ways) [over] (to|towards) {target}"
      - "(get|take|bring|move|position|place|put|park|station) (yourself|yourselves) (to|at|by|next to|near|beside) {target}"
      - "[go|go and] (stand|park|hover|land|sit|step|stay|wait|be|line up) (on|at|by|next to|near|beside|in front of) {target}"
      - "(meet|gather|assemble|meet up|regroup|rally|converge|get together|come together|join me|meet me|gather round) (at|by|near|around|on) {target}"
      - "(come|come here|come over|come back|come over here|get over here|come to me|come closer|come back here|join me){target=me}"
      - "(come|come over|go|move|come back|drive|fly) (to|next to|over to|near) (me|us){target=me}"
      - "(send|move|get|direct|dispatch|drive|fly) {who} [over] to {target}"
      - "(i want|i need|i'd like|let's have|can i get|we need) {who} (at|by|near|next to|over at) {target}"
      - "{who} [off you go|over|now] to {target}"
      - "{who} (goes|moves|heads|is going|is to go|you're going|your destination is|your target is|your spot is) [to] {target}"
      - "(<travel> to where {target} is|(drive|walk|go|fly|roll) on over to {target})"
      - "(step|stand|get|climb|hop|drive|roll) (on|onto|on top of) {target}"
      - "(go|meet|gather|head|assemble|meet up|wait|move|come together) (there{target=there}|over there{target=there}|at it{target=it})"
      - "(end up|finish|stay|wait|remain|be|stand|gather|regroup) ((at|by|next to|around) {target}|there{target=there}|next to it{target=it})"
      - "(i want|i need|with|and) {who} ((at|by|next to) {target}|there{target=there}|next to it{target=it}|beside it{target=it}) [at the end|afterwards|too]"
      - "(go|move|come|get|drive|stay) (close|closer|near|nearer) to {target}"
      - "(set a course|plot a route|set off|leave|aim|head out) for {target}"
  pick_up:
    weight: 5
    args: {item: load}
    say:
      - "[go|go and] (pick up|grab|take|get) {item}"
      - "(pick up|grab|take|lift|grasp) {item} [<manner>]"
      - "(pick|lift|scoop|take|hoist|raise) {item} up"
      - "(lift|lift up|hoist|raise|hold|catch|collect|seize|snatch|grip|pick|heave|snag|gather up|carry) {item}"
      - "(take|get|grab|catch) [a] hold of {item}"
      - "[go|go and] (take|get|grab|lift|pick up) {item}"
      - "{who} (takes|picks up|grabs|lifts|gets|you're lifting|you take|you get|is picking up|is to lift) {item}"
      - "(take|take|get) {item}"
      - "(move|get|take|clear|put|set) {item} (out of the way|aside|somewhere safe|off|out of harm's way|to safety) [first]"
      - "(remove|take out|hold on to|pick up and hold) {item}"
  put_down:
    weight: 1.2
    args: {item: item}
    say:
      - "(put|set|lay|place) {item} down [<manner>|here|there]"
      - "(put down|set down|lay down|drop|release|let go of|leave|lower) {item} [here|where you are]"
      - "let {item} go"
  bring:
    weight: 11
    args: {item: item, to: destination}
    say:
      - "(bring|take|carry|move) {item} [<manner>] to {to}"
      - "(bring|take|carry|move|deliver|transport|transfer|get|return|haul|run|fly|shift|relocate|send) {item} [over|back|up|down] (to|into|onto|over to) {to}"
      - "(bring|carry|move) {item} (near|next to|close to|in|on|by) {to}"
      - "(put|place) {item} <onto> {to}"
      - "(put|put|place|leave) {item} (on|on|in) {to}"
      - "(put|place|set|leave|lay|drop|stick|store|hang|position|stack|release|throw|toss|keep|insert|dump|stow|putting|stand|rest|deposit|load) {item} [down|back] <onto> {to}"
      - "(pick up|grab|take|get|fetch|lift|collect) {item} (and|then|and then) (put|place|set|drop|leave) (it|them) [down] <onto> {to}"
      - "(pick up|grab|take|get|fetch) {item} (and|then|and then) (bring|take|carry|move) (it|them) [over] to {to}"
      - "[go|go and] (bring|get|fetch|give|hand|pass|bring|grab) (me|me|me|us) {item}{to=me}"
      - "(bring|give|get|pass|hand) me {item}{to=me}"
      - "(bring|give|hand|pass|carry|take|deliver) {item} [over|back] (to me|to me|here|over here){to=me}"
      - "(pick up|grab|take|get|fetch) {item} and (bring|give|hand|pass) (it|them) (to me|here|over|back){to=me}"
      - "[go|go and] (fetch|bring|retrieve|bring over|hand over|bring back) {item} [for me]{to=me}"
      - "(give|hand|pass|bring|take|offer) {item} to {to}"
      - "((throw|toss|chuck) (away|out) {item}|(throw|toss|chuck) {item} (away|out)|(discard|dispose of|get rid of|trash|bin) {item}){to=trash}"
      - "~(can i have|could i get|may i have|i'd like to have|let me have|i'll have|can we get|how about) {item}{to=me}"
      - "~(i want|i need|i'd like|i would like|i'd love|i could use|we need|i feel like|i fancy|i'm after|i could do with) {item}{to=me}"
      - "(put|place|set|put) {item} [down] (on|on|in|to|onto) {to}"
      - "((put|place|leave|bring|take) {item} there{to=there}|(put|place|set) {item} [back] on {to})"
      - "(stack|put|place|set) {item} (on|on top of|onto) {to}"
      - "(bring|give|hand|pass) (him{to=him}|her{to=her}|sam{to=sam}|anna{to=anna}|david{to=david}|maria{to=maria}) {item}"
  bring/from:
    weight: 3
    args: {item: load, to: destination}
    say:
      - "(move|move|bring|take|carry|transfer|relocate) {item} [over] to {to}"
  bring/pairs:
    weight: 0.9
    args: {item: each, to: match}
    say:
      - "(stack|stack|put|place|set|pile) {item} (on|on|on top of|onto) {to}"
  bring/told:
    weight: 0.9
    args: {item: item, to: destination}
    say:
      - "~{item} (go|goes|should go|need to go|belong|has to go|must go) (in|into|on|to) {to}"
      - "~(i want|i need|i'd like) {item} (thrown|put|moved|taken|dropped|dumped) (in|into|on|to) {to}"
      - "(clear|tidy|get|dump|toss|throw) {item} [away] (into|in) {to}"
  bring/wish:
    weight: 1.2
    args: {item: wish, to: destination}
    say:
      - "(bring|get|fetch|give|hand|grab|pass) me {item}{to=me}"
      - "~(i want|i need|i'd like|i'd love|i could use|i feel like|i fancy|i'm dying for|can i have|i'm craving|i could go for|i'd like to have) {item}{to=me}"
  find:
    weight: 3.5
    args: {target: anything}
    say:
      - "[go|go and] find {target} [for me]"
      - "(find|look for|search for) {target}"
      - "(find|locate) (me|us) {target}"
      - "[go|go and] (look for|search for|locate|hunt for|track down|seek|seek out|search|look around for|hunt down|spot|scout for) {target}"
      - "(help me|try to|try and|see if you can) (find|locate|look for) {target}"
      - "(search|look in|look through|look around|search in|scan) the (<room>|<place>) for {target}"
      - "(find out|see|go see|figure out) where {target} is"
  follow:
    weight: 1.5
    args: {person: person}
    say:
      - "follow {person} [<manner>]"
      - "follow {person} [<manner>] (to|into|around|through) the <room>"
      - "(go after|tail|trail|shadow|escort|accompany|chase|keep up with|stay behind|walk behind|go behind|come after|stick with|go with|start following|keep following|tag along with|stay close to) {person}"
      - "(come with me|come along|walk with me|follow my lead|follow along|stay with me|come along with me){person=me}"
  open:
    weight: 1.3
    args: {target: opening}
    say:
      - "[go|go and] open [up] {target} [<manner>|for me]"
      - "(unlock|unlatch|unbolt|pull open|slide open|crack open|unlock and open) {target}"
      - "(pull|push|swing|slide|get) {target} open"
      - "(open|unlock) {target} (with|using) the [<adjective>] (key|handle|card)"
      - "use the [<adjective>] key (on|to open|to unlock) {target}"
  close:
    weight: 1.2
    args: {target: opening}
    say:
      - "[go|go and] (close|shut) {target} [<manner>|for me|behind you]"
      - "(close up|seal|slam|push shut|latch) {target}"
      - "(push|pull|swing|slide|get) {target} (shut|closed)"
  switch_on:
    weight: 1.4
    args: {device: device}
    say:
      - "[go|go and] (turn|switch|power|put|flick) on {device} [for me]"
      - "(turn|turn|turn|switch|switch|power|put|flip) {device} [back] on"
      - "(start|activate|power up|fire up|boot|boot up|start up|enable) {device}"
  switch_off:
    weight: 1.4
    args: {device: device}
    say:
      - "[go|go and] (turn|switch|power|shut|flick) off {device} [for me]"
      - "(turn|switch|power|shut|flip) {device} [back] off"
      - "(kill|deactivate|power down|shut down|disable|cut|turn out|put out|cut the power to) {device}"
  inspect:
    weight: 1.1
    args: {target: place}
    say:
      - "[go|go and] (inspect|check|examine|look at|check on|check out|study|look over|scan|observe|survey) {target}"
      - "(take|have) a [close|good|quick] look (at|in|inside) {target}"
      - "(check|see|go see) (if|whether) {target} is <state>"
  flip:
    about: Turn something upside down
    weight: 2
    args: {target: surface}
    say:
      - "flip {target} [over] [together]"
      - "(turn|tip|roll) {target} (over|upside down) [together]"
      - "(overturn|upend|invert|turn over|flip over) {target} [together]"
      - "~(i want|i need|let's get|we need) {target} (flipped|turned over|upside down)"
  # No card describes these, so they teach the model to say that no skill fits.
  chores:
    weight: 10
    say:
      - "(make|cook|bake|prepare|fix) (me|us) (a|some) <food>"
      - "(wash|clean|wipe|dry|paint|fix|repair|break|smash|eat|fold|iron|cut|fill|empty|polish|count|hide|burn|kick|shake|read|sell|buy|water|charge|push|pull|weigh|describe|draw|touch|hit|destroy) the (<item>|<place>)"
      - "(sing|play|write|whistle) (a|me a) (song|tune|poem)"
      - "(dance|jump|spin around|turn left|turn right|go faster|slow down|back up|move forward|do a flip|go to sleep|go away|call <name>|order a <food>|take a picture|take a break|take a seat|get lost|give up|go crazy)"
