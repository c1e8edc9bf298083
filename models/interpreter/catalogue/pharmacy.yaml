values:
  drug: {things: [amoxicillin, ibuprofen, metformin, warfarin, aspirin, omeprazole, cetirizine, prednisolone, naproxen, ramipril]}
  place: {things: [fridge, shelf b2, drawer 7, carousel, stockroom, returns bin, front counter, bay 4, overflow rack]}
  count: {units: [], range: [2, 90]}
  person: {texts: [mrs okafor, mr lindqvist, priya shah, tom reilly, miss duarte, old mr chen, hannah weiss, doctor malik]}
  wording: {texts: [take with food, shake well before use, may cause drowsiness, two at bedtime, finish the course, for external use only,
    avoid sunlight, once daily]}
  pack: {choices: {bottle: [bottle, pot, vial], blister: [blister, foil strip, bubble pack], carton: [carton, box]}}
  cap: {choices: {childproof: [childproof, child resistant, safety], easy open: [easy open, plain, arthritis friendly]}}
  way: {choices: {up: [up, open], down: [down, shut, closed]}}
skills:
  dispense:
    about: Count out and pack tablets
    args: {medicine: drug, "tablets?": count, "container?": pack, "closure?": cap}
    say:
      - "dispense {medicine}"
      - "dispense {tablets} tablets of {medicine}"
      - "pack {medicine} in a {container}"
      - "dispense {medicine} with a {closure} top"
      - "fill a script for {medicine}"
      - "count {tablets} of {medicine} into a {container} with a {closure} closure"
      - "bottle up {medicine}{container=bottle}"
      - "put up {medicine} so that toddlers can't get in{closure=childproof}"
      - "grab a {container} and tip in {tablets} of {medicine}"
      - "~i need {tablets} of {medicine} made up"
      - "~{medicine} wants packing for this customer"
      - "~{closure} top, {container}, make up {medicine}"
  print_label:
    about: Print a label with given words
    args: {text: wording, "copies?": count}
    say:
      - "print a label saying {text}"
      - "print {copies} labels saying {text}"
      - "make a label that reads {text}"
      - "label it {text}"
      - "run off {copies} stickers with {text}"
      - "put {text} on a sticker"
      - "type up {text} for the side of the box"
      - "do me a tag with the words {text}"
      - "churn out {text} on {copies} labels"
      - "~i need a sticker that says {text}"
      - "~the label should read {text}"
      - "~{copies} stickers please, reading {text}"
  lock_cabinet:
    about: Lock the controlled drugs cabinet
    args: {}
    say:
      - "lock the cabinet"
      - "lock the controlled drugs cabinet"
      - "secure the drugs cabinet"
      - "lock up the controlled drugs"
      - "bolt the cd cupboard"
      - "put the opiates under lock and key"
      - "make sure nobody can get into the safe"
      - "seal the narcotics cupboard for the night"
      - "throw the bolt on the safe"
      - "~the cabinet's unlocked, make it secure"
      - "~the cd safe needs locking"
      - "~i'm done with the morphine, so lock it away"
  unlock_cabinet:
    about: Unlock the controlled drugs cabinet
    args: {}
    say:
      - "unlock the cabinet"
      - "unlock the controlled drugs cabinet"
      - "open the drugs cabinet"
      - "release the cabinet lock"
      - "let me into the cd cupboard"
      - "pop the safe"
      - "give the locum access to the narcotics"
      - "draw back the bolt on the safe"
      - "take the lock off the opiates"
      - "~the cabinet's locked, get it open"
      - "~i need to be let into the cd safe"
      - "~time to open up the controlled cupboard"
  move_stock:
    about: Move stock from one place to another
    args: {source: place, destination: place}
    say:
      - "move the stock from {source} to {destination}"
      - "transfer stock from {source} to {destination}"
      - "move stock to {destination} from {source}"
      - "carry the boxes from {source} to {destination}"
      - "empty {source} into {destination}"
      - "fill {destination} with what's in {source}"
      - "shift the lot out of {source} and over to {destination}"
      - "top up {destination} out of {source}"
      - "clear {source} and stash it all in {destination}"
      - "~everything in {source} has to go to {destination}"
      - "~{destination} needs the packs from {source}"
      - "~i want {source} decanted into {destination}"
  book_in:
    about: Add packs to the stock record
    args: {medicine: drug, packs: count}
    say:
      - "book in {packs} packs of {medicine}"
      - "add {packs} packs of {medicine} to the record"
      - "log {packs} boxes of {medicine} as received"
      - "enter {packs} new packs of {medicine}"
      - "put {medicine} up by {packs} on the system"
      - "credit the inventory with {packs} of {medicine}"
      - "sign in {medicine}, {packs} boxes"
      - "show {packs} more of {medicine} on the books"
      - "register a delivery of {medicine}, {packs} packs"
      - "~the count for {medicine} is too low, add {packs}"
      - "~{packs} boxes of {medicine} need checking in"
      - "~{medicine} just came, record {packs} extra"
  write_off:
    about: Remove packs from the stock record
    args: {medicine: drug, packs: count}
    say:
      - "write off {packs} packs of {medicine}"
      - "remove {packs} packs of {medicine} from the record"
      - "log {packs} boxes of {medicine} as lost"
      - "deduct {packs} packs of {medicine}"
      - "knock {medicine} down by {packs} on the system"
      - "strike {packs} of {medicine} from the inventory"
      - "book out {medicine}, {packs} damaged boxes"
      - "show {packs} fewer of {medicine} on the books"
      - "put {packs} of {medicine} down as wastage"
      - "~the count for {medicine} is too high, drop {packs}"
      - "~{packs} boxes of {medicine} need taking off the books"
      - "~{medicine} got wet, subtract {packs}"
  check_expiry:
    about: Look up when a medicine expires
    args: {medicine: drug}
    say:
      - "check the expiry of {medicine}"
      - "look up when {medicine} expires"
      - "check the date on {medicine}"
      - "tell me the expiry date of {medicine}"
      - "see if {medicine} is still in date"
      - "find out how long {medicine} has left"
      - "read me the use by on {medicine}"
      - "make sure {medicine} hasn't gone off"
      - "work out whether {medicine} is short dated"
      - "~{medicine} needs a date check"
      - "~i want the shelf life left on {medicine}"
      - "~when does {medicine} expire"
  notify_customer:
    about: Tell a customer that the prescription is ready
    args: {customer: person}
    say:
      - "notify {customer}"
      - "tell {customer} the prescription is ready"
      - "send {customer} a ready message"
      - "notify {customer} that it's ready"
      - "ping {customer} to come and collect"
      - "let {customer} know the bag is here"
      - "drop {customer} a text about picking up"
      - "give {customer} the nod to come in"
      - "get word to {customer} that we've filled it"
      - "~{customer} needs telling it's done"
      - "~the script is bagged, so message {customer}"
      - "~a collection alert to {customer}, please"
  move_shutter:
    about: Roll the counter shutter up or down
    args: {direction: way}
    say:
      - "roll the shutter {direction}"
      - "move the shutter {direction}"
      - "put the counter shutter {direction}"
      - "slide the shutter {direction}"
      - "hoist the grille{direction=up}"
      - "drop the screen for lunch{direction=down}"
      - "wind the hatch {direction}"
      - "get the grille out of the way{direction=up}"
      - "close off the counter{direction=down}"
      - "~the shutter's still down, lift it{direction=up}"
      - "~the grille's been left up, lower it{direction=down}"
      - "~i want the hatch {direction}"
remarks:
  - "i locked the cabinet myself"
  - "the locum dispensed that yesterday"
  - "don't print any more labels"
  - "no need to notify mr chen"
  - "we wrote off a lot last winter"
  - "insulin expires quickly once opened"
  - "those labels came out beautifully"
  - "sam will book in the delivery"
  - "i hear the other branch has an electric shutter"
  - "if the fridge failed we'd lose thousands"
  - "childproof caps defeat most adults"
  - "don't unlock the safe"
  - "the night staff moved all that stock"
  - "you count faster than any of us"
lacks:
  - "order more amoxicillin"
  - "crush the aspirin"
  - "give mrs okafor her flu jab"
  - "peel the label off this bottle"
  - "defrost the fridge"
  - "lock the till"
  - "check her blood pressure"
  - "refund this customer"
  - "book a table for lunch"
  - "oil the shutter"
