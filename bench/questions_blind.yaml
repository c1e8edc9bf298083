# The format is in bench/questions.py.
# Model-written and model-labelled, without sight of the code or the other files
# (only that format, and the tour's world and notes). Only for measuring.

# The notes answer these.

# History wall
- ask: How many old robots have you got on the history wall?
  answer: [23 machines]
- ask: What's the very first robot they made here?
  answer: [oldest is Tortoise]
- ask: Why was Tortoise so slow?
  answer: [think after every metre]
- ask: Who takes care of the history wall?
  answer: [Edith Marsh]
- after: [Tell me about Tortoise.]
  ask: Does it still run?
  answer: [still works]
- after: ["What's the oldest robot here?"]
  ask: What did they build it out of?
  answer: [wheelchair motor]

# Soccer field
- ask: Does your football team have a name?
  answer: [Larkfield Larks]
- ask: Is somebody steering the soccer robots with a remote?
  answer: [no human control]
- ask: How big are the little football players?
  answer: [58 centimetres]
- ask: How do the robots know where the ball is?
  answer: [two cameras]
- ask: When could I catch a practice game?
  answer: [every Thursday]
- after: ["Who are the Larkfield Larks?"]
  ask: Have they ever won anything?
  answer: [world championship]
- after: [Tell me about the robot soccer team.]
  ask: And who coaches them?
  answer: [Tomas Okafor]

# Drone cage
- ask: So how many drones are there altogether?
  answer: [30 drones]
- ask: How long can a drone stay up before it needs charging?
  answer: [seven minutes]
- ask: What's the swarm actually for?
  answer: [search collapsed buildings]
- ask: Do I need goggles in the drone cage?
  answer: [safety glasses]
- ask: Who's in charge of the work on drones?
  answer: [Priya Raman]
- ask: How do you keep track of where all the drones are?
  answer: [infrared cameras]
- after: ["How many drones are in the swarm?"]
  ask: What's their top speed?
  answer: [12 metres per second]
- after: ["What's the drone cage?"]
  ask: How tall is it?
  answer: [8 metres high]

# Water tank
- ask: How much water is in that tank?
  answer: ["400,000 litres"]
- ask: Is the pool fresh water or salty?
  answer: [salt water]
- ask: Is the water cold?
  answer: [18 degrees]
- ask: How come Manta hasn't got a propeller?
  answer: [scare the fish]
- ask: How does the underwater robot send messages back up?
  answer: [pulses of sound]
- ask: Can you make waves in the tank?
  answer: [wave machine]
- after: ["What is Manta?"]
  ask: How far down can it go?
  answer: [200 metres]

# Mars yard
- ask: Is that red sand really from Mars?
  answer: [basalt from Iceland]
- ask: What's the rover's name?
  answer: [Pika]
- ask: How steep a hill can the rover get up?
  answer: [35 degrees]
- ask: Why does the rover take so long to respond to commands?
  answer: [delayed by 14 minutes]
- ask: Who put up the money for the Mars yard?
  answer: [national space agency]
- after: [Tell me about Pika.]
  ask: Where does it get its power from?
  answer: [solar panels]
- after: ["What happens in the Mars yard?"]
  ask: How long has it been open?
  answer: [opened in 2015]

# Greenhouse
- ask: What are you growing in the greenhouse?
  answer: [tomatoes and basil]
- ask: How can a robot tell if a strawberry's ripe?
  answer: [ripeness by colour]
- ask: Doesn't Bramble squash the berries?
  answer: [do not bruise]
- ask: Do you spray chemicals on the weeds?
  answer: [laser instead of chemicals]
- ask: What happens to all the fruit once it's picked?
  answer: [food bank]
- ask: Where does the water for the plants come from?
  answer: [rain collected]
- after: ["Who's Bramble?"]
  ask: How quickly does he pick?
  answer: [every four seconds]

# Machine shop
- ask: Where do the robots get fixed when they break?
  answer: [built and repaired]
- ask: Have you got any 3D printers?
  answer: [nine 3D printers]
- ask: What's the priciest bit of equipment you own?
  answer: [most expensive tool]
- ask: Can students just walk in and use the workshop?
  answer: [safety course]
- ask: What do you do with prints that go wrong?
  answer: [shredded and recycled]
- after: [Tell me about the machine shop.]
  ask: Who runs it?
  answer: [Rosa Lindqvist]
- after: ["Do you have a milling machine?"]
  ask: How much was it?
  answer: ["250,000 dollars"]

# Gait studio
- ask: What goes on in the gait studio?
  answer: [develops exoskeletons]
- ask: My husband had a stroke. Is there anything here for people like him?
  answer: [recovering from a stroke, help people to walk again]
- ask: How does the exoskeleton know when you want to take a step?
  answer: [muscle signals]
- ask: How many people have tried out Stride so far?
  answer: [140 volunteers]
- ask: Does the gait studio work with a hospital?
  answer: ["Anne's Hospital"]
- after: ["What's the Stride exoskeleton?"]
  ask: Is it heavy?
  answer: [11 kilograms]

# Surgery suite
- ask: Do they operate on actual people here?
  answer: [No real patients, mock operating theatre]
- ask: How precise is the surgery robot?
  answer: [tenth of a millimetre]
- ask: What if the surgeon's got shaky hands?
  answer: [filters out the trembling]
- ask: What do the trainee surgeons practise on?
  answer: [skin of a grape]
- ask: When might Wren be tried on real patients?
  answer: ["2030"]
- after: [Tell me about Wren.]
  ask: How does the doctor control it?
  answer: [two joysticks]

# Model apartment
- ask: What jobs can Alfred do around the house?
  answer: [load the dishwasher]
- ask: Is there a robot that could make me a cup of tea?
  answer: [make tea]
- ask: What rooms are there in the apartment?
  answer: [a bedroom]
- ask: Is there anything Alfred has trouble seeing?
  answer: [Transparent objects]
- ask: What's the point of teaching robots housework?
  answer: [live independently]
- ask: How long does the robot need to fold a T-shirt?
  answer: [three minutes]
- after: ["Who is Alfred?"]
  ask: How does he learn new things?
  answer: [watching people]

# Origins
- ask: How long has this lab been around?
  answer: [founded in 1985]
- ask: Who started this place?
  answer: [Miriam Adeyemi]
- ask: Are you part of a university?
  answer: [Eastmere University]
- ask: What was this building before the robots moved in?
  answer: [textile mill]
- ask: Why's it called Larkfield?
  answer: [named after the meadow]
- ask: What is the lab's overall goal?
  answer: [work safely beside people]

# People and funding
- ask: Who's the boss of the lab these days?
  answer: [Daniel Voss]
- ask: Roughly how many PhD students do you have?
  answer: [50 are doctoral students]
- ask: Who pays for all this?
  answer: [government research grants]
- ask: How much does the lab spend in a year?
  answer: [12 million dollars]
- ask: Do you take money from the military to make weapons?
  answer: [no money for weapons]
- ask: Have any companies come out of the lab?
  answer: [six companies]
- after: ["Who's the director?"]
  ask: When did he get the job?
  answer: [took over in 2016]

# Visiting
- ask: What time do you close?
  answer: [5 p.m.]
- ask: Do I have to pay to get in?
  answer: [Admission is free]
- ask: How long's the whole tour going to take?
  answer: [45 minutes]
- ask: Is it okay if I take pictures?
  answer: [Photography is allowed]
- ask: Can my ten-year-old come without a grown-up?
  answer: [accompanied by an adult]
- ask: My mum uses a wheelchair, will she be able to get around?
  answer: [accessible by wheelchair]
- ask: Sorry, where's the loo?
  answer: [Beside the entrance]
- ask: Is there anywhere to get a coffee?
  answer: [second floor]
- ask: What should we do if the fire alarm goes off?
  answer: [nearest green door]

# Studying and working here
- ask: I'm an undergrad, is there any way I could work here over the summer?
  answer: [summer internship]
- ask: Do interns get paid?
  answer: [600 dollars]
- ask: Do I need to know how to code to be an intern?
  answer: [programming in Python]
- ask: Do you run anything for school kids?
  answer: [robot club]
- after: [Tell me about the summer internship.]
  ask: What's the deadline for it?
  answer: [1 March]
- ask: Who should I contact about signing up for the robot club?
  answer: [Leo Brandt]

# Dobby
- ask: Who made you?
  answer: [four students]
- ask: How do you know where you're going?
  answer: [laser scanner]
- ask: How long does your battery last?
  answer: [eight hours]
- ask: Do you need the internet to understand me?
  answer: [without an internet connection]

# The notes do not answer these: on the topic.
- ask: How much does Tortoise weigh?
- ask: What's the newest robot on the history wall?
- ask: What date is Founders' Day?
- ask: Who did the Larks beat in the final?
- ask: How fast can the soccer robots run?
- after: ["Who coaches the Larks?"]
  ask: Where did he study?
- ask: Do the drones ever crash into each other?
- ask: Which company makes the drones' batteries?
- after: [Tell me about the drones.]
  ask: How loud are they?
- ask: How often do you change the water in the tank?
- ask: How fast does Manta swim?
- after: ["What is Manta?"]
  ask: Who invented it?
- ask: How deep can Pika drill?
- ask: Why did they name the rover Pika?
- ask: How warm is it in the greenhouse?
- ask: How many kilos of tomatoes do you get a year?
- after: ["What does Thistle do?"]
  ask: When was it built?
- ask: How much did the laser cutter cost?
- ask: Has anyone ever been hurt in the machine shop?
- ask: How long does Stride's battery last?
- ask: Is there an age limit for the exoskeleton volunteers?
- ask: Who's in charge of the surgery suite?
- after: [Tell me about Wren.]
  ask: What's it made of?
- ask: How tall is Alfred?
- ask: When will I be able to buy an Alfred for my house?
- ask: Is Professor Adeyemi still alive?
- ask: How much does the director earn?
- ask: Which companies are your industry partners?
- ask: Is there a gift shop?
- ask: Does the cafe do anything vegetarian?
- ask: What's the wifi password?
- ask: Can I bring my dog in?
- ask: How many interns do you take each year?
- ask: How much did it cost to build you?

# The notes do not answer these: off the topic.
- ask: Is it going to rain this afternoon?
- ask: What's the capital of Australia?
- ask: Who won the Premier League last season?
- ask: When's the next bus into town?
- ask: Do you know a good pizza place near here?
- ask: What's seventeen times twenty-three?
- ask: Why is the sky blue?
- ask: What was the biggest dinosaur ever?
- ask: Who wrote Harry Potter?
- ask: How do you say good night in Japanese?
- ask: How long should I boil an egg for?
- ask: Should I put my savings into Bitcoin?
- ask: Is there anything good on at the cinema tonight?
- ask: How far away is the Moon?
- ask: What can I take for a headache?
- ask: When did the Second World War end?
