values:
  patient: {things: [patient, new patient, old man, young woman, boy, elderly lady, stroke patient, little girl, gentleman]}
  bed: {things: [bed, corner bed, stretcher, exam table, cot, window bed, operating table, gurney, spare bed]}
  ward: {things: [cardiac ward, icu, recovery room, maternity unit, isolation room, day clinic, emergency room, burns unit, children's ward]}
  staff: {choices: {nurse: [nurse, ward sister], doctor: [doctor, physician, consultant], porter: [porter, orderly]}}
  urgency: {choices: {urgent: [urgent, emergency, high priority], routine: [routine, normal, low priority]}}
  vital: {choices: {pulse: [pulse, heart rate], temperature: [temperature, body heat], pressure: [pressure, blood pressure, bp], oxygen: [oxygen, sats]}}
  method: {choices: {light: [light, uv, ultraviolet], spray: [spray, mist, fog]}}
  height: {units: [centimetres, cm, inches], range: [2, 40]}
  rate: {units: [ml an hour, millilitres per hour], range: [5, 120]}
  minutes: {units: [minutes, mins], range: [5, 90]}
  message: {texts: [lunch is at noon, the scan is tomorrow, visiting hours are over, it is time for the tablets, the results are back, we need more gloves, surgery is running late, the family has arrived]}
skills:
  raise_bed:
    about: Make a bed higher
    args: {bed: bed, "by?": height}
    say:
      - "(raise|elevate) {bed}"
      - "(crank|jack|wind) {bed} up [by] {by}"
      - "make {bed} {by} higher"
      - "add {by} to the height of {bed}"
      - "(pump|crank) up {bed}"
      - "adjust {bed} upwards"
  lower_bed:
    about: Make a bed lower
    args: {bed: bed, "by?": height}
    say:
      - "lower {bed}"
      - "(crank|wind|ease) {bed} down [by] {by}"
      - "make {bed} {by} lower"
      - "take {by} off the height of {bed}"
      - "get {bed} nearer the floor"
      - "adjust {bed} downwards"
  faster_drip:
    about: Increase a patient's infusion rate
    args: {patient: patient, "step?": rate}
    say:
      - "speed up the (drip|iv) for {patient}"
      - "(increase|up) the infusion for {patient} by {step}"
      - "run the fluids faster for {patient}"
      - "add {step} to the (iv|drip) for {patient}"
      - "let {patient} have {step} more"
      - "get the saline into {patient} quicker"
  slower_drip:
    about: Decrease a patient's infusion rate
    args: {patient: patient, "step?": rate}
    say:
      - "slow [down] the (drip|iv) for {patient}"
      - "(decrease|cut|reduce) the infusion for {patient} by {step}"
      - "run the fluids slower for {patient}"
      - "take {step} off the (iv|drip) for {patient}"
      - "let {patient} have {step} less"
      - "ease off the saline for {patient}"
  admit:
    about: Register a patient as staying
    args: {person: patient, "ward?": ward}
    say:
      - "admit {person}"
      - "(admit|book) {person} into {ward}"
      - "sign {person} in"
      - "(register|enrol) {person} as an inpatient"
      - "do the intake (forms|paperwork) for {person}"
      - "on behalf of {ward} sign in {person}"
  discharge:
    about: Register a patient as leaving
    args: {person: patient, "ward?": ward}
    say:
      - "discharge {person}"
      - "(discharge|release) {person} from {ward}"
      - "sign {person} out"
      - "clear {person} to (leave|head home)"
      - "do the (release|exit) (forms|paperwork) for {person}"
      - "on behalf of {ward} sign out {person}"
  measure:
    about: Take a patient's vital sign
    args: {sign: vital, whom: patient, "interval?": minutes}
    say:
      - "(measure|take) the {sign} of {whom}"
      - "get a reading of {sign} (from|for) {whom}"
      - "(record|log) {sign} for {whom} every {interval}"
      - "test {whom} for {sign}"
      - "every {interval} chart the {sign} of {whom}"
      - "hook {whom} up and read the {sign}"
  page:
    about: Call a member of staff
    args: {role: staff, "place?": ward, "priority?": urgency, "note?": message}
    say:
      - "(page|bleep|buzz) (a|the) {role}"
      - "(call|summon) (a|the) {role} to {place}"
      - "(page|beep) the {role} as {priority} and say {note}"
      - "let the {role} know [that] {note}"
      - "make one {priority} call from {place} for (a|the) {role}"
      - "ring for the {role} in {place} and say {note}"
  forward_records:
    about: Share medical records between wards
    args: {sender: ward, receiver: ward}
    say:
      - "(forward|email) the (records|notes) from {sender} to {receiver}"
      - "(copy|fax) the charts to {receiver} from {sender}"
      - "update {receiver} with the files from {sender}"
      - "share the notes of {sender} with {receiver}"
      - "let {receiver} access the charts held by {sender}"
      - "sync the case files out of {sender} into {receiver}"
  disinfect:
    about: Kill germs in a room
    args: {room: ward, "method?": method, "time?": minutes}
    say:
      - "(disinfect|sterilise|sanitize) {room}"
      - "(treat|decontaminate) {room} with {method} for {time}"
      - "kill the (germs|bugs) in {room}"
      - "run a {method} cycle in {room}"
      - "spend {time} (sanitising|disinfecting) {room}"
      - "use {method} to make {room} sterile"
  silence_monitor:
    about: Mute the beeping monitor
    args: {}
    say:
      - "(silence|mute) the (monitor|alarm)"
      - "(hush|quiet) that beeping"
      - "make the (monitor|machine) (quiet|shut up)"
      - "acknowledge the (alarm|alert)"
      - "get rid of (that|the) (bleeping|noise)"
      - "snooze the bedside alarm"
