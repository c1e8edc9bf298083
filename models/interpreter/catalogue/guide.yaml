values:
  exhibit: {things: [roman mosaic, whale skeleton, steam engine, royal portrait, mummy, moon rock, bronze bell, tapestry, viking ship, marble statue]}
  place: {things: [lobby, gift shop, east wing, cloakroom, sculpture garden, main hall, library, car park, planetarium, ticket desk]}
  duration: {units: [minutes], range: [2, 90]}
  count: {units: [], range: [2, 30]}
  language: {choices: {english: [english], french: [french], spanish: [spanish, castilian], chinese: [chinese, mandarin], german: [german]}}
  length: {choices: {brief: [brief, short, quick], detailed: [detailed, long, thorough]}}
  audience: {choices: {children: [children, kids, youngsters], adults: [adults, grown ups], experts: [experts, specialists, scholars]}}
  level: {choices: {easy: [easy, simple, basic], hard: [hard, difficult, tough]}}
  notice: {texts: [the film begins at three, photos are not allowed, a red scarf was handed in, the lift is out of order, entry is free today, the school bus has arrived, the floor is wet, the talk is in room two]}
skills:
  start_tour:
    about: Begin a guided tour
    args: {"visitors?": count, "language?": language, "duration?": duration}
    say:
      - "(start|begin) the tour"
      - "kick off a tour for {visitors} (people|visitors)"
      - "get the guided visit (going|under way) in {language}"
      - "(launch|start) a tour in {language} lasting {duration}"
      - "show (us|the group) around for {duration}"
      - "spend {duration} showing {visitors} guests around in {language}"
  end_tour:
    about: Finish the guided tour
    args: {}
    say:
      - "(end|finish) the tour"
      - "wrap (up the visit|things up)"
      - "(conclude|round off) the guided (walk|visit)"
      - "say goodbye to the (group|visitors)"
      - "dismiss the (group|guests)"
      - "call it a day [with this group]"
  explain:
    about: Talk about an exhibit
    args: {subject: exhibit, "length?": length, "audience?": audience, "language?": language}
    say:
      - "(explain|describe) {subject}"
      - "tell (me|us) about {subject} in {language}"
      - "do a {length} talk on {subject} for {audience}"
      - "teach the {audience} about {subject}"
      - "share the (story|history) of {subject}"
      - "offer the {audience} a {length} account of {subject} in {language}"
  directions:
    about: Describe the route between two places
    args: {origin: place, destination: place}
    say:
      - "tell me the way from {origin} to {destination}"
      - "(describe|explain) the route to {destination} from {origin}"
      - "say how to reach {destination} (from|starting at) {origin}"
      - "read out directions from {origin} to {destination}"
      - "list the turns (from|after) {origin} to {destination}"
      - "tell them how someone at {origin} gets to {destination}"
  speak_louder:
    about: Raise the speaking volume
    args: {}
    say:
      - "(speak|talk) (louder|more loudly)"
      - "speak up [a bit]"
      - "raise your voice"
      - "(boost|increase) (the|your) volume"
      - "make yourself heard [at the back]"
      - "project [your voice] more"
  speak_softer:
    about: Lower the speaking volume
    args: {}
    say:
      - "(speak|talk) (softer|more quietly)"
      - "keep it down [a bit]"
      - "(lower|drop) your voice"
      - "(reduce|decrease) (the|your) volume"
      - "be less (loud|noisy)"
      - "use your indoor voice"
  add_exhibit:
    about: Include an exhibit in the tour
    args: {exhibit: exhibit, "after?": exhibit}
    say:
      - "add {exhibit} to the (tour|itinerary)"
      - "include {exhibit} [right] after {after}"
      - "(squeeze|fit) in {exhibit}"
      - "after {after} make time for {exhibit}"
      - "make {exhibit} part of the visit"
      - "slot {exhibit} in once we've seen {after}"
  skip_exhibit:
    about: Leave an exhibit out of the tour
    args: {exhibit: exhibit}
    say:
      - "(skip|omit) {exhibit}"
      - "leave {exhibit} out [of the tour]"
      - "(remove|cut) {exhibit} from the (itinerary|tour)"
      - "don't bother with {exhibit}"
      - "cross {exhibit} off the (list|programme)"
      - "forget about {exhibit} (today|this time)"
  announce:
    about: Make a public announcement
    args: {words: notice, "zone?": place}
    say:
      - "announce [that] {words}"
      - "tell everyone in {zone} [that] {words}"
      - "let (the public|the visitors) know {words}"
      - "broadcast {words} (in|throughout) {zone}"
      - "say over the loudspeaker that {words}"
      - "make an announcement in {zone} saying {words}"
  quiz:
    about: Ask visitors questions about an exhibit
    args: {topic: exhibit, "questions?": count, "difficulty?": level}
    say:
      - "quiz (us|the group) (on|about) {topic}"
      - "ask {questions} questions about {topic}"
      - "test our knowledge of {topic} with {difficulty} questions"
      - "fire {questions} {difficulty} questions at us on {topic}"
      - "play some {difficulty} trivia about {topic}"
      - "test what (we|they) remember about {topic}"
  count_visitors:
    about: Count the people present
    args: {"room?": place}
    say:
      - "count the (visitors|people|guests)"
      - "do a headcount in {room}"
      - "tally [up] everyone in {room}"
      - "tell me how many (people|of us) are here"
      - "work out how many are in {room}"
      - "take attendance"
