# The common requests. A world takes them with `include: [common]`.
# The shipped interpreter was trained with these descriptions and examples in its prompt.
format: 1
skills:
  go_to:
    about: Move to a place
    args: {target: {}}
    examples: [go to the hall, come here, head for the desk]
    effects: [robot at target]
    doing: going to {target}
  pick_up:
    about: Take hold of something
    args: {item: {kind: item}}
    examples: [pick up the ball, grab a pen, lift that crate]
    requires:
      - &light {that: item.mass_kg <= robot.payload_kg, otherwise: "{item} is too heavy for me"}
      - &hand_free {that: robot holds nothing but item, otherwise: I'm already holding something}
      - &unheld {that: item free for robot, otherwise: "another robot has {item}"}
    effects: [robot at item, item at robot]
    doing: picking up {item}
  put_down:
    about: Let go of something
    args: {item: {kind: item}}
    examples: [put it down, drop the ball, release the crate]
    requires:
      - {that: item at robot, otherwise: "I'm not holding {item}"}
    effects: [item beside robot]
    doing: putting {item} down
  bring:
    about: Carry something to a place or person
    args: {item: {kind: item}, to: {}}
    examples: [bring me a pen, put the ball in the crate, throw it away]
    requires:
      - *light
      - *hand_free
      - *unheld
      - {that: to is not robot, otherwise: I can't hand things to a robot}
      - {that: to free for robot, otherwise: "another robot has {to}"}
    effects: [robot at item, item at robot, robot at to, item at to]
    doing: taking {item} to {to}
  find:
    about: Search for something
    args: {target: {}}
    examples: [find my hat, look for a pen, locate the crate]
    effects: [robot at target]
    doing: looking for {target}
  follow:
    about: Stay behind someone
    args: {person: {kind: person}}
    examples: [follow me, go after her, stay with the visitor]
    effects: [robot at person]
    doing: following {person}
  open:
    about: Open something
    args: {target: {kind: openable}}
    examples: [open the gate, unlock the safe, pull the hatch open]
    effects: [robot at target, target is open]
    doing: opening {target}
  close:
    about: Close something
    args: {target: {kind: openable}}
    examples: [close the gate, shut the safe, push the hatch shut]
    effects: [robot at target, target is not open]
    doing: closing {target}
  switch_on:
    about: Turn a device on
    args: {device: {kind: device}}
    examples: [switch on the fan, turn the heater on, start the mixer]
    effects: [robot at device, device is on]
    doing: switching {device} on
  switch_off:
    about: Turn a device off
    args: {device: {kind: device}}
    examples: [switch off the fan, turn the heater off, kill the mixer]
    effects: [robot at device, device is not on]
    doing: switching {device} off
  inspect:
    about: Take a close look
    args: {target: {}}
    examples: [inspect the crate, check the gate, look at the desk]
    effects: [robot at target]
    doing: checking {target}
