# The format is in bench/questions.py.
# Model-written and model-labelled, from the tour's notes and without sight of the code that answers. Only for measuring.

# The notes answer these.
- ask: In what year did this place get going?
  answer: ["1985"]
- ask: Who set the lab up originally?
  answer: ["Adeyemi"]
- ask: Which university does this belong to?
  answer: ["Eastmere"]
- ask: What was this building before it became a lab?
  answer: ["textile mill"]
- ask: Where does the name Larkfield come from?
  answer: ["meadow"]
- ask: What is the lab trying to achieve?
  answer: ["safely beside people"]
- ask: Who's in charge here these days?
  answer: ["Voss"]
- ask: How big is the staff?
  answer: ["85 people"]
- ask: How many PhD students are there?
  answer: ["50"]
- ask: How many different countries do the people here come from?
  answer: ["27"]
- ask: How much money does the lab get through in a year?
  answer: ["12 million"]
- ask: Who pays for all this?
  answer: ["government research grants"]
- ask: Do you take military money for weapons?
  answer: ["weapons research"]
- ask: Have any startups come out of the lab?
  answer: ["six companies"]
- ask: What time do you close?
  answer: ["5 p.m."]
- ask: Do I need to buy a ticket?
  answer: ["free"]
- ask: How much time should I allow for the whole tour?
  answer: ["45 minutes"]
- ask: Am I allowed to take pictures?
  answer: ["Photography is allowed"]
- ask: Can my eight-year-old walk around without me?
  answer: ["accompanied by an adult"]
- ask: My father uses a wheelchair, will he get around all right?
  answer: ["accessible by wheelchair"]
- ask: Where's the restroom?
  answer: ["Beside the entrance"]
- ask: Is there a cafe somewhere?
  answer: ["second floor"]
- ask: Where are the lockers?
  answer: ["main staircase"]
- ask: What should we do if there's a fire?
  answer: ["green door"]
- ask: How long is the summer internship?
  answer: ["ten-week"]
- ask: Do interns get any money?
  answer: ["600 dollars"]
- ask: When's the deadline for applying?
  answer: ["1 March"]
- ask: Which programming languages should an applicant know?
  answer: ["Python"]
- ask: Is there anything for kids who are still at school?
  answer: ["robot club"]
- ask: Who should I contact about applying?
  answer: ["Leo Brandt"]
- ask: Who made you?
  answer: ["four students"]
- ask: How do you know where you're going?
  answer: ["laser scanner"]
- ask: How long can you run on one charge?
  answer: ["eight hours"]
- ask: Do you need the internet to understand me?
  answer: ["without an internet"]
- ask: How many machines are on display at the history wall?
  answer: ["23"]
- ask: Which of the retired robots is the oldest?
  answer: ["Tortoise"]
- ask: What did they build Tortoise out of?
  answer: ["biscuit"]
- ask: Does Tortoise still run?
  answer: ["still works"]
- ask: Who takes care of the history wall?
  answer: ["Edith Marsh"]
- after: ["Tell me about Tortoise."]
  ask: How long did it need to get across a room?
  answer: ["40 minutes"]
- ask: What's the name of the football team?
  answer: ["Larkfield Larks"]
- ask: How many robots are on the soccer team?
  answer: ["five players"]
- ask: How tall are the soccer robots?
  answer: ["58 centimetres"]
- ask: How do the footballers see where the ball is?
  answer: ["two cameras"]
- ask: Have the Larks ever won anything?
  answer: ["world championship"]
- ask: Who trains the Larks?
  answer: ["Okafor"]
- ask: When can I watch a match?
  answer: ["Thursday"]
- ask: Is somebody steering the soccer robots?
  answer: ["no human control"]
- ask: How high is the drone cage?
  answer: ["8 metres"]
- ask: How many drones do you have?
  answer: ["30 drones"]
- ask: How heavy is one of the drones?
  answer: ["90 grams"]
- ask: What's the top speed of the drones?
  answer: ["12 metres per second"]
- ask: How long can a drone stay in the air?
  answer: ["seven minutes"]
- ask: How do you keep track of where each drone is?
  answer: ["infrared cameras"]
- ask: What would the swarm be used for in real life?
  answer: ["collapsed buildings"]
- ask: Who heads the work on drones?
  answer: ["Priya Raman"]
- ask: Do I have to wear anything special in the drone cage?
  answer: ["safety glasses"]
- ask: How much water is in the tank?
  answer: ["400,000 litres"]
- ask: Is it fresh water or salt water in the pool?
  answer: ["salt water"]
- ask: How does Manta move through the water?
  answer: ["flapping silicone fins"]
- ask: Why doesn't Manta have a propeller?
  answer: ["scare the fish"]
- after: ["Tell me about Manta."]
  ask: How deep can it go?
  answer: ["200 metres"]
- ask: How does Manta communicate when it's underwater?
  answer: ["pulses of sound"]
- ask: How warm is the water?
  answer: ["18 degrees"]
- ask: Can you make waves in the tank?
  answer: ["wave machine"]
- ask: Where did the red sand come from?
  answer: ["Iceland"]
- ask: What's the rover called?
  answer: ["Pika"]
- ask: How steep a hill can the rover get up?
  answer: ["35 degrees"]
- after: ["Who is Pika?"]
  ask: Where does it get its energy?
  answer: ["solar panels"]
- ask: What's the drill on the rover for?
  answer: ["rock samples"]
- ask: Why is there a delay on the rover's commands?
  answer: ["mimic the distance"]
- ask: When did the Mars yard open?
  answer: ["2015"]
- ask: Who funded the Mars yard?
  answer: ["national space agency"]
- ask: Which crops do you grow?
  answer: ["strawberries, tomatoes"]
- ask: How does Bramble know that a strawberry is ripe?
  answer: ["by colour"]
- ask: How does the picking robot avoid squashing the berries?
  answer: ["filled with air"]
- ask: How do you get rid of weeds?
  answer: ["with a laser"]
- ask: Who gets to eat the harvest?
  answer: ["food bank"]
- ask: Who runs the machine shop?
  answer: ["Rosa Lindqvist"]
- ask: How many 3D printers are there?
  answer: ["nine 3D printers"]
- ask: What's the priciest piece of equipment you own?
  answer: ["milling machine"]
- ask: Do students need training before they use the shop?
  answer: ["safety course"]
- ask: What do you do with prints that go wrong?
  answer: ["shredded"]
- ask: What do they work on in the gait studio?
  answer: ["exoskeletons and artificial legs"]
- ask: What's under the floor in the gait studio?
  answer: ["force plates"]
- ask: Who is the Stride exoskeleton for?
  answer: ["recovering from a stroke"]
- after: ["What is Stride?"]
  ask: What material is it?
  answer: ["carbon fibre"]
- ask: How does the exoskeleton know when you want to take a step?
  answer: ["muscle signals"]
- ask: How many people have tried the exoskeleton?
  answer: ["140 volunteers"]
- ask: Which hospital do you work with?
  answer: ["St. Anne's"]
- ask: Do they operate on real people in the surgery suite?
  answer: ["No real patients"]
- ask: How precise is the surgical robot?
  answer: ["tenth of a millimetre"]
- after: ["Tell me about Wren."]
  ask: How many arms does it have?
  answer: ["four arms"]
- ask: What happens if the surgeon's hands shake?
  answer: ["filters out"]
- ask: What do the trainee surgeons practise on?
  answer: ["grape"]
- ask: When might Wren be tried on patients?
  answer: ["2030"]
- ask: What chores can Alfred do?
  answer: ["load the dishwasher"]
- ask: How does Alfred pick up new tasks?
  answer: ["watching people"]
- ask: How long does it take the robot to fold a shirt?
  answer: ["three minutes"]
- ask: What does Alfred struggle to see?
  answer: ["Transparent objects"]

# They do not answer these.
- ask: How much does Manta weigh?
- ask: What colour is Pika?
- ask: Who built Alfred?
- ask: How much did Wren cost?
- ask: What's the wifi password?
- ask: Is there a gift shop?
- ask: Can I bring my dog in?
- ask: How much is parking?
- ask: Which bus goes to the city centre from here?
- ask: How old is Professor Voss?
- ask: Where did Miriam Adeyemi study?
- ask: How many floors does the building have?
- ask: What's on the menu at the cafe?
- ask: How much do doctoral students earn?
- ask: How many interns do you take each year?
- ask: How tall are you?
- ask: How fast can you drive?
- ask: What's the second oldest robot on the wall?
- ask: On what date is Founders' Day?
- ask: Who did the Larks beat in the final?
- ask: How many goals did the team score last season?
- ask: How long does a soccer robot's battery last?
- ask: How much does one drone cost?
- ask: Which company makes the drones?
- ask: How loud is the swarm?
- ask: How wide is the water tank?
- ask: Who leads the underwater research?
- ask: How often is the water changed?
- ask: How fast does the rover drive?
- ask: How heavy is Pika?
- ask: When will Pika be launched?
- ask: What temperature is the greenhouse kept at?
- ask: Who is in charge of the greenhouse?
- ask: How many tomatoes do you harvest in a year?
- ask: When was Bramble built?
- ask: What brand are the 3D printers?
- ask: How much did the laser cutter cost?
- ask: Has anyone ever been hurt in the machine shop?
- ask: Can I buy a Stride exoskeleton?
- ask: How long does the exoskeleton's battery last?
- ask: Who designed Wren?
- ask: How many surgeons have trained here?
- ask: How tall is Alfred?
- ask: How big is the model apartment in square metres?
- ask: How many patents does the lab hold?
- ask: What's the capital of Australia?
- ask: Will it rain tomorrow?
- after: ["Tell me about Manta."]
  ask: When was it built?
- after: ["Tell me about Tortoise."]
  ask: How much does it weigh?
- after: ["Who is Alfred?"]
  ask: What did he cost?
