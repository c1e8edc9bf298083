values:
  event: {things: [matinee, harbour cruise, puppet show, castle tour, jazz concert, ghost walk, planetarium show, cup final, opera, comedy night]}
  booking: {things: [booking 418, order k7, group booking, family ticket, day pass, reservation 52, school booking, balcony ticket]}
  count: {units: [], range: [2, 12]}
  fare: {choices: {adult: [adult, full price], child: [child, junior, kids], senior: [senior, pensioner], student: [student, undergraduate]}}
  area: {choices: {front: [front, front rows], middle: [middle, centre], back: [back, rear], balcony: [balcony, gallery, upper circle]}}
  pay: {choices: {cash: [cash, coins], card: [card, contactless, visa], voucher: [voucher, gift certificate, coupon]}}
  money: {units: [pounds, euros, dollars], range: [2, 75]}
  level: {choices: {louder: [louder, higher], quieter: [quieter, softer, lower]}}
skills:
  sell:
    about: Sell tickets for an event
    args: {event: event, "quantity?": count, "fare?": fare, "seats?": area, "payment?": pay}
    say:
      - "sell me a ticket for {event}"
      - "sell {quantity} {fare} tickets for {event}"
      - "book {quantity} seats in the {seats} for {event}"
      - "issue a ticket for {event} paid by {payment}"
      - "get me into {event}"
      - "ring up {quantity} for {event}, they're all under twelve{fare=child}"
      - "put us down for {event} close to the stage{seats=front}"
      - "take {payment} for {quantity} {fare} places at {event}"
      - "sort me out with admission to {event}"
      - "~{quantity} for {event} please, {seats}, {fare} rate, by {payment}"
      - "~i'd like to buy entry to {event}"
      - "~i'm retired and i want a seat at {event}{fare=senior}"
  refund:
    about: Give back the money for a booking
    args: {booking: booking, "method?": pay}
    say:
      - "refund {booking}"
      - "refund {booking} by {method}"
      - "give the money back for {booking}"
      - "process a {method} refund on {booking}"
      - "reimburse me for {booking}"
      - "reverse the sale of {booking}"
      - "pay {booking} back in notes{method=cash}"
      - "return what they paid for {booking} via {method}"
      - "buy {booking} back off me, we can't come"
      - "~i want my money back on {booking}"
      - "~{booking} needs repaying by {method}"
      - "~they're owed the cost of {booking}, hand it over"
  exchange:
    about: Swap a ticket from one event to another
    args: {old: event, new: event}
    say:
      - "exchange my ticket for {old} for one for {new}"
      - "swap my ticket from {old} to {new}"
      - "change the booking to {new} from {old}"
      - "move my ticket from {old} to {new}"
      - "put me on {new} instead of {old}"
      - "take us off {old} and onto {new}"
      - "trade {old} in for {new}"
      - "rebook them for {new} in place of {old}"
      - "switch it so i see {new} and not {old}"
      - "~i can't make {old}, so transfer me to {new}"
      - "~we'd like {new} rather than {old}"
      - "~my seat for {old} needs changing to {new}"
  check_availability:
    about: Say how many seats are left
    args: {show: event}
    say:
      - "check availability for {show}"
      - "tell me how many seats are left for {show}"
      - "check the free seats for {show}"
      - "count the remaining tickets for {show}"
      - "see if {show} has sold out"
      - "find out whether there's room at {show}"
      - "look up how full {show} is"
      - "give me the unsold numbers on {show}"
      - "have a peek at what's still going for {show}"
      - "~is there any space left on {show}"
      - "~i need to know if {show} is fully booked"
      - "~how many more can {show} take"
  set_price:
    about: Set the ticket price to an amount
    args: {event: event, price: money}
    say:
      - "set the price of {event} to {price}"
      - "price {event} at {price}"
      - "make {event} cost {price}"
      - "change the price for {event} to {price}"
      - "charge {price} a head for {event}"
      - "list {event} at {price}"
      - "ask {price} for {event} from now on"
      - "peg entry to {event} at {price}"
      - "bring {event} down to a flat {price}"
      - "~{event} is to be {price} from here on"
      - "~{price} should be the new rate for {event}"
      - "~i want {event} going for {price}"
  discount:
    about: Reduce the ticket price by an amount
    args: {event: event, reduction: money}
    say:
      - "discount {event} by {reduction}"
      - "reduce the price of {event} by {reduction}"
      - "take {reduction} off {event}"
      - "lower the price for {event} by {reduction}"
      - "knock {reduction} off entry to {event}"
      - "make {event} {reduction} cheaper"
      - "mark {event} down by {reduction}"
      - "charge {reduction} less for {event}"
      - "shave {reduction} from {event} to fill the seats"
      - "~{event} is priced too high, drop it by {reduction}"
      - "~{reduction} needs to come off {event}"
      - "~i want {event} {reduction} less expensive"
  reprint:
    about: Print a ticket again
    args: {ticket: booking}
    say:
      - "reprint {ticket}"
      - "print {ticket} again"
      - "print another copy of {ticket}"
      - "make a duplicate of {ticket}"
      - "run off a spare of {ticket}"
      - "replace the lost stub for {ticket}"
      - "spit out {ticket} one more time"
      - "do me a fresh printout of {ticket}"
      - "reissue {ticket} on paper, it got soaked"
      - "~i've mislaid {ticket} and need another copy"
      - "~{ticket} came out smudged, redo it"
      - "~a second printout of {ticket} please"
  open_booth:
    about: Raise the shutter and begin selling
    args: {}
    say:
      - "open the booth"
      - "raise the shutter"
      - "open the ticket window"
      - "start selling"
      - "roll the blind up, there's a queue"
      - "get the box office trading"
      - "begin taking customers"
      - "set up shop for the day"
      - "flip the sign to open"
      - "~time to open up"
      - "~we've been closed long enough, get the window going"
      - "~the shutter needs to go up"
  close_booth:
    about: Lower the shutter and end selling
    args: {}
    say:
      - "close the booth"
      - "lower the shutter"
      - "close the ticket window"
      - "finish selling"
      - "shut up shop"
      - "call it a night at the box office"
      - "pull the blind down"
      - "wrap up sales for today"
      - "flip the sign to closed"
      - "~time to shut the hatch"
      - "~we've been open long enough, pack it in"
      - "~the shutter can come down now"
  intercom_volume:
    about: Make the window intercom louder or quieter
    args: {level: level}
    say:
      - "make the intercom {level}"
      - "set the speaker {level}"
      - "turn the intercom up{level=louder}"
      - "turn the intercom down{level=quieter}"
      - "speak up through the glass{level=louder}"
      - "keep your voice down{level=quieter}"
      - "talk a touch {level}"
      - "boost the speaker over this traffic{level=louder}"
      - "take the blare out of that speaker{level=quieter}"
      - "~you're too loud, tone it down{level=quieter}"
      - "~the intercom needs to be {level}"
      - "~it's too quiet, give it more volume{level=louder}"
remarks:
  - "we bought ours online last night"
  - "don't refund the school booking"
  - "no need to reprint it, i found it"
  - "the opera sold out in an hour last year"
  - "the manager will set the prices on monday"
  - "my sister swapped hers for the matinee"
  - "students love a discount"
  - "if we opened earlier we might sell more"
  - "i hear the ghost walk is very good"
  - "you got through that queue so quickly"
  - "the booth closed early during the storm"
  - "the intercom sounds lovely and clear"
  - "hardly anyone pays cash these days"
  - "the balcony has the best view in my opinion"
lacks:
  - "show me to my seat"
  - "tell me what time the opera ends"
  - "hang up my coat"
  - "sell me some popcorn"
  - "exchange these dollars for euros"
  - "print a poster for the puppet show"
  - "delay the matinee by ten minutes"
  - "check my bag for bottles"
  - "call security"
  - "count the cash in the till"
