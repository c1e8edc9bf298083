values:
  bag: {things: [suitcase, rucksack, trunk, holdall, briefcase, ski bag, pushchair, guitar case, duffel, hat box]}
  place: {things: [room 214, lobby, penthouse, car park, suite 9, ballroom, front desk, room 508, spa, side entrance]}
  guest: {texts: [mr alvarez, mrs whitby, the johnsons, doctor chen, miss laurent, the bride, captain moss, ms adeyemi]}
  minutes: {units: [minutes], range: [5, 55]}
  count: {units: [], range: [2, 8]}
  car: {choices: {saloon: [saloon, sedan, standard car], minivan: [minivan, people carrier, van], limousine: [limousine, limo]}}
  pay: {choices: {cash: [cash, banknotes], card: [card, credit card], account: [account, room bill]}}
  amenity: {choices: {towels: [towels, bath sheets], pillows: [pillows, cushions], blankets: [blankets, covers], toiletries: [toiletries, soaps]}}
  pace: {choices: {faster: [faster, quicker, more briskly], slower: [slower, more slowly, more gently]}}
skills:
  load_cart:
    about: Put a piece of luggage on the cart
    args: {luggage: bag}
    say:
      - "load {luggage}"
      - "put {luggage} on the cart"
      - "load {luggage} onto the trolley"
      - "lift {luggage} onto the cart"
      - "heave {luggage} aboard"
      - "stack {luggage} with the rest on your trolley"
      - "get {luggage} off the floor and on the cart"
      - "find room on the trolley for {luggage}"
      - "sling {luggage} on top"
      - "~{luggage} has to go on the cart too"
      - "~i want {luggage} riding on the trolley"
      - "~you left {luggage} off, pop it on"
  unload_cart:
    about: Take a piece of luggage off the cart
    args: {luggage: bag}
    say:
      - "unload {luggage}"
      - "take {luggage} off the cart"
      - "unload {luggage} from the trolley"
      - "lift {luggage} off the trolley"
      - "set {luggage} down on the carpet"
      - "offload {luggage} here"
      - "pull {luggage} out of the pile on your cart"
      - "get {luggage} down for me"
      - "lighten the trolley by removing {luggage}"
      - "~{luggage} can come off now"
      - "~{luggage} was loaded by mistake, take it off"
      - "~i need {luggage} down from the cart"
  carry:
    about: Take luggage to a place in the hotel
    args: {item: bag, to: place, "from?": place}
    say:
      - "carry {item} to {to}"
      - "take {item} from {from} to {to}"
      - "bring {item} to {to}"
      - "carry {item} to {to} from {from}"
      - "run {item} over to {to}"
      - "swing by {from} for {item} and leave it at {to}"
      - "see that {item} ends up in {to}"
      - "head for {to} with {item}"
      - "lug {item} out of {from} and along to {to}"
      - "~{item} needs to get to {to}"
      - "~i'd like {item} sent to {to}, it's in {from}"
      - "~{to} is where i want {item} delivered"
  escort:
    about: Show a guest the way to a place
    args: {guest: guest, destination: place}
    say:
      - "escort {guest} to {destination}"
      - "show {guest} to {destination}"
      - "lead {guest} to {destination}"
      - "guide {guest} to {destination}"
      - "walk {guest} over to {destination}"
      - "make sure {guest} can find {destination}"
      - "go along to {destination} with {guest}"
      - "usher {guest} through to {destination}"
      - "see {guest} safely as far as {destination}"
      - "~{guest} will need showing to {destination}"
      - "~{destination} is hard to find, so accompany {guest}"
      - "~i want you to take {guest} round to {destination}"
  call_taxi:
    about: Book a taxi to the entrance
    args: {"vehicle?": car, "passengers?": count, "delay?": minutes, "payment?": pay}
    say:
      - "call a taxi"
      - "book a {vehicle} for {passengers} people"
      - "call a taxi to come in {delay}"
      - "book a cab paying by {payment}"
      - "flag down a cab"
      - "have a {vehicle} out front in {delay}"
      - "sort out a ride for {passengers} and charge it to my room{payment=account}"
      - "ring for a {vehicle} that takes {payment}"
      - "get me a driver, i'm late for my flight"
      - "~we need a {vehicle} in {delay}, {passengers} of us, paying by {payment}"
      - "~i'd like a cab [to be] called"
      - "~there are {passengers} of us wanting a taxi in {delay}, arrange one"
  bring_amenity:
    about: Bring room supplies
    args: {supply: amenity, "quantity?": count}
    say:
      - "bring some {supply}"
      - "bring {quantity} {supply}"
      - "deliver extra {supply}"
      - "fetch {quantity} more {supply}"
      - "send up something to dry off with{supply=towels}"
      - "rustle up {quantity} spare {supply}"
      - "drop off shampoo and shower gel{supply=toiletries}"
      - "raid housekeeping for {supply}"
      - "find me something warm to put over the bed{supply=blankets}"
      - "~we could do with {quantity} fresh {supply}"
      - "~i'd like something softer under my head{supply=pillows}"
      - "~we're out of {supply}, top us up"
  open_door:
    about: Open the main entrance door
    args: {}
    say:
      - "open the door"
      - "open the main entrance"
      - "open the front door"
      - "pull the entrance door open"
      - "get the door for these guests"
      - "let the people outside in"
      - "swing the doors wide"
      - "clear the way through the front doors, my hands are full"
      - "prop the entrance ajar"
      - "~the door's shut, let us through"
      - "~i need those doors opened"
      - "~time to throw the entrance open"
  close_door:
    about: Close the main entrance door
    args: {}
    say:
      - "close the door"
      - "close the main entrance"
      - "shut the front door"
      - "push the entrance door closed"
      - "pull the door to"
      - "shut out that draught from the entrance"
      - "swing the doors back together"
      - "get that door closed before the rain blows in"
      - "let the door go shut behind them"
      - "~the door's wide open, shut it"
      - "~the entrance wants closing"
      - "~i'd like the front doors shut now"
  change_pace:
    about: Walk faster or slower
    args: {pace: pace}
    say:
      - "walk {pace}"
      - "go {pace}"
      - "speed up{pace=faster}"
      - "slow down{pace=slower}"
      - "get a move on{pace=faster}"
      - "ease off so i can keep up{pace=slower}"
      - "roll along a little {pace}"
      - "step on it, we have a train to catch{pace=faster}"
      - "take your time in the corridor{pace=slower}"
      - "~you're too fast for me, take it easy{pace=slower}"
      - "~a bit {pace} from here on"
      - "~this is too slow, pick it up{pace=faster}"
  store:
    about: Keep luggage in the left luggage room
    args: {piece: bag}
    say:
      - "store {piece}"
      - "put {piece} in left luggage"
      - "keep {piece} in the luggage room"
      - "place {piece} in storage"
      - "look after {piece} until i'm back"
      - "stash {piece} somewhere safe"
      - "hang on to {piece} while we see the town"
      - "stow {piece} away for later"
      - "mind {piece}, our room isn't ready"
      - "~i'd like to leave {piece} with you for safekeeping"
      - "~{piece} needs storing"
      - "~{piece} should go in the baggage hold till we leave"
remarks:
  - "my husband already carried the trunk up"
  - "no need to call a taxi, we'll walk"
  - "don't load the guitar case"
  - "you showed us to the spa yesterday"
  - "the pillows here are wonderful"
  - "the night porter will close the door later"
  - "limousines are a waste of money"
  - "if i had packed less i wouldn't need a cart"
  - "apparently the penthouse has its own lift"
  - "we stored our skis here last winter"
  - "you walk at just the right pace"
  - "housekeeping brought towels this morning"
  - "the driver unloaded everything himself"
  - "that door has been opened for three presidents"
lacks:
  - "unpack my suitcase"
  - "weigh the trunk"
  - "park my car"
  - "call a doctor"
  - "open the window in room 214"
  - "change the sheets"
  - "give me a wake up call at seven"
  - "upgrade us to the penthouse"
  - "fix the wheel on the pushchair"
  - "book a table for dinner"
