# What a robot says of a value that a skill has returned, where the world gives no wording.
own: my {name} is {value}
of: the {name} of {thing} is {value}
own_truth: "{name}: {value}"
of_truth: "{thing}, {name}: {value}"
none: that's done, but my controller gave me no usable {name}
simulated: that's done, but this is a simulation, and it knows no {name}
"true": "yes"
"false": "no"
