values:
  paper: {things: [invoice, lease, expense claim, tax form, permit application, contract, purchase order, timesheet, holiday request, insurance claim]}
  account: {things: [savings account, travel budget, petty cash fund, payroll account, reserve fund, marketing budget, current account, pension fund]}
  meeting: {things: [budget review, interview, board meeting, audit, staff briefing, sales call, training session, hearing]}
  person: {things: [manager, accountant, supplier, tenant, auditor, new client, contractor, landlord, director]}
  money: {units: [dollars, euros, pounds], range: [5, 900]}
  delay: {units: [days, hours, weeks], range: [2, 14]}
  order: {choices: {ascending: [ascending, increasing, rising], descending: [descending, decreasing, falling]}}
  method: {choices: {email: [email, electronic mail], post: [post, letter, snail mail], text: [text, sms]}}
  reason: {texts: [the signature is missing, the total is wrong, it came in late, the date is unreadable, we are over budget, it is a duplicate, the address has changed, there is no receipt]}
skills:
  approve:
    about: Accept a document
    args: {request: paper}
    say:
      - "(approve|authorise) {request}"
      - "sign off on {request}"
      - "(okay|green light) {request}"
      - "mark {request} [as] (accepted|approved)"
      - "say yes to {request}"
      - "let {request} go through"
  reject:
    about: Refuse a document
    args: {request: paper, "reason?": reason}
    say:
      - "(reject|decline) {request}"
      - "turn down {request} because {reason}"
      - "(refuse|deny) {request} on the grounds that {reason}"
      - "mark {request} [as] (refused|rejected)"
      - "say no to {request}"
      - "don't let {request} go through (as|since) {reason}"
  transfer_funds:
    about: Transfer money between accounts
    args: {amount: money, payer: account, payee: account}
    say:
      - "transfer {amount} from {payer} to {payee}"
      - "(wire|pay) {amount} into {payee} (from|out of) {payer}"
      - "top up {payee} with {amount} from {payer}"
      - "debit {payer} {amount} and credit {payee}"
      - "draw {amount} from {payer} for {payee}"
      - "credit {payee} with {amount} charged to {payer}"
  postpone:
    about: Make a meeting later
    args: {event: meeting, "by?": delay}
    say:
      - "(postpone|defer) {event}"
      - "push {event} back [by] {by}"
      - "(hold|schedule) {event} {by} later"
      - "delay {event} (by|for) {by}"
      - "reschedule {event} for a later (date|time)"
      - "add a delay of {by} to {event}"
  advance:
    about: Make a meeting earlier
    args: {event: meeting, "by?": delay}
    say:
      - "advance {event} by {by}"
      - "pull {event} forward"
      - "(hold|schedule) {event} {by} (earlier|sooner)"
      - "make {event} happen sooner"
      - "reschedule {event} for an earlier (date|time)"
      - "have {event} start {by} ahead of schedule"
  bill:
    about: Charge someone money
    args: {customer: person, sum: money, "due?": delay, "via?": method}
    say:
      - "(bill|charge) {customer} {sum}"
      - "invoice {customer} for {sum} by {via}"
      - "request {sum} from {customer} payable within {due}"
      - "ask {customer} by {via} to pay {sum} within {due}"
      - "raise a bill of {sum} for {customer} due in {due}"
      - "demand {sum} from {customer} via {via}"
  refund:
    about: Pay someone their money back
    args: {customer: person, "sum?": money}
    say:
      - "(refund|reimburse) {customer}"
      - "pay {customer} back {sum}"
      - "refund {sum} to {customer}"
      - "(reverse|undo) the charge to {customer}"
      - "(repay|compensate) {customer} {sum}"
      - "make sure {customer} gets the money back"
  shred:
    about: Destroy a document
    args: {record: paper}
    say:
      - "shred {record}"
      - "destroy {record} [for good]"
      - "(cut|slice) {record} into (strips|ribbons)"
      - "(tear|rip) up {record}"
      - "make confetti [out] of {record}"
      - "use the shredder on {record}"
  sort_records:
    about: Sort the records in order
    args: {order: order}
    say:
      - "sort the (records|files) in {order} order"
      - "arrange the entries by {order} date"
      - "do the {order} sort on the ledger"
      - "rank the rows by {order} value"
      - "use {order} order for the list"
      - "(organise|reorder) the register so the numbers are {order}"
  remind:
    about: Remind someone about a document
    args: {whom: person, about: paper, "channel?": method}
    say:
      - "remind {whom} about {about}"
      - "(nudge|prod) {whom} by {channel} about {about}"
      - "chase up {about} with {whom}"
      - "jog the memory of {whom} (on|regarding) {about}"
      - "issue a reminder about {about} to {whom} via {channel}"
      - "make sure {whom} doesn't forget {about}"
  next_customer:
    about: Call the next person in the queue
    args: {}
    say:
      - "call the next (customer|person|number)"
      - "(serve|summon) whoever is next"
      - "get the (queue|line) moving"
      - "shout out the next ticket"
      - "invite the first in line to the (desk|counter)"
      - "see who's up next and call them"
