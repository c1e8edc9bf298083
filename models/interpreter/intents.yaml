# Wordings of every kind of call that is not an order.
values:
  thing: {things: [<item>, <item>, <place>, <opening>, <device>]}
  pair: {texts: ["the [<adjective>] <solid> (and|and|with|for) the [<adjective>] <solid>", "the (two|<adjective>) <solid>s", "(these|those|them|these two)"]}
  several: {texts: ["all (four|three|five) [objects|blocks|things|of them]", "(all the|the|all of the|the four) (<solid>s|objects|things|pieces)", "(everything|them all)"]}
  anyone: {texts: [you, <name>, <person>]}
  state: {texts: [<state>, <state>, <onto> the <place>]}
  choice: {texts: ["the <adjective> (one|<item>)", "the (<item>|<place>|<room>)", "the (first|second|third|last|nearest|left|right|other) one", "the one <relation> the <place>", <adjective>, "(any|either) [one|of them]", "the other [<item>|one]", "(to|on|in) the (<place>|<room>)", "(both|all) of them", "number <digit>"]}
  topic: {texts: ["the (<item>|<place>|<device>|<room>)", "this (<room>|<device>)", <name>]}
  question: {texts: ["what (time is it|day is it|is the weather like|is your name|is this place|happened here)", "(who|what) (made|built|owns|is in|is on) the (<item>|<place>|<device>)", "how (many|much|big|old|heavy) (is|are) the <item>", "(is|was) the (<device>|<opening>) <state>", "what (colour|color) is the <item>", "is there (a|any) <item> [in the <room>]", "how does the <device> work", "(did|have) you [already] (open|opened|close|pick up|found|move|bring) the <item>"]}
  need: {texts: [<need>]}
  setting: {texts: ["(step|plan|auto|automatic|quiet) mode", "ask me (first|before each step|before you start)", "(speak|talk) (louder|more quietly|slower|less)", "(show|tell) me (the|your) plan first", "be quiet", "(go|work|do it) step by step", "(don't ask me|no need to ask) [any more|first]", "(check|confirm) (each|every) step with me", "(work|act|decide) on your own", "(remember|learn|keep) (that|this) [wording|phrase]"]}
skills:
  goal:
    args: {thing: thing, state: state}
    say:
      - "(make sure|ensure|see to it) [that] {thing} (is|are|ends up) {state}"
      - "{thing} (should be|needs to be|has to be|must end up) {state}"
  goal/swap:
    args: {thing: pair, state: state}
    say:
      - "(swap{state=swap}|swap{state=swap}|exchange{state=exchange}|switch{state=switch}|interchange{state=interchange}) {thing} [around|over]"
      - "(swap{state=swap}|exchange{state=exchange}|switch{state=switch}) the (places|positions) of {thing}"
      - "(make|let|have) {thing} (swap{state=swap}|trade{state=trade}|switch{state=switch}|change{state=change}) places"
  goal/tower:
    args: {thing: several, state: state}
    say:
      - "(make|build|form|create) (a|one|a single) (tower{state=tower}|stack{state=stack}|pile{state=pile}) (of|from|with|out of|using) {thing}"
      - "(make|build) (a|one) [big|single] (tower{state=tower}|stack{state=stack})"
      - "(stack{state=stack}|pile{state=pile}) [up] {thing} [up|on top of each other|into one tower|in a tower]"
      - "(put|arrange|get) {thing} (in|into) (a|one) (tower{state=tower}|stack{state=stack}|pile{state=pile})"
  where:
    weight: 1.5
    args: {thing: thing}
    say:
      - "(where is|where's|where are|where did i leave|where can i find|where did you put) {thing} [now]"
      - "(do you know|tell me|can you tell me|any idea) where {thing} (is|are)"
      - "(who has|who's got|who is holding|which room has) {thing}"
      - "where are you [now|right now]"
  doing:
    weight: 0.7
    say: ["what are you (doing|up to|working on|holding|carrying) [now|right now]", "(where are you going|are you busy|are you done|what's your status|status|status report|how is it going)"]
  can:
    weight: 0.5
    say: ["what (can you do|are you able to do|are your skills|else can you do|can i ask you|commands do you know)", "(help|list your skills|tell me what you can do|how can you help)"]
  why:
    weight: 0.5
    say: ["why [not|is that|can't you|won't you|did you refuse|didn't you do it]", "(what's the problem|what went wrong|how come|what's wrong)"]
  about:
    args: {topic: question}
    say: ["[tell me|do you know|i wonder] {topic}"]
  "yes":
    weight: 0.8
    say: ["(yes|yeah|yep|sure|correct|that's right|okay|ok|affirmative|absolutely|sounds good|alright) [please|go ahead|do it|thanks]", "(go ahead|do it|please do|confirm|go for it)"]
  "no":
    weight: 0.6
    say: ["(no|nope|nah|negative|no thanks|no thank you|that's wrong|not that|not now|neither|no don't|better not)"]
  this:
    weight: 1.5
    args: {thing: choice}
    say: ["[i mean|i meant|um|it's|let's say] {thing} [please]", "{thing}"]
  instead:
    weight: 1.5
    args: {thing: choice}
    say: ["(no|no no|not that one|wrong one|no i meant|no i said|actually|sorry i meant) {thing}", "[make it|make that] {thing} instead", "[no] not (that one|that|this one|the <item>) {thing}"]
  again:
    weight: 0.7
    say: ["(again|do it again|do that again|once more|one more time|repeat that|try again|same again|do the same|do that one more time|you too)"]
  cancel:
    say: ["(never mind|forget it|forget that|abort|hold on|hold it|hold still|don't move|stay there|stay where you are|stand still|that's enough|enough|pause|hang on|scratch that|stay put|whoa|quit it|cut it out|leave it|don't do that|stand down)"]
  need:
    args: {words: need}
    say: ["[oh|wow|ugh|you know] {words} [today|right now]"]
  set:
    weight: 0.9
    args: {words: setting}
    say: ["[from now on|switch to|please] {words} [from now on]"]
  listen:
    say: ["[hey|hi|hello|okay|excuse me] {who} [listen|are you there|can you|i want you to|could you please|um]"]
