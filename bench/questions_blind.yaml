# The format is in bench/questions.py.
# Model-written and model-labelled, from the tour's notes and without sight of the code or the other cases. Only for measuring.
- ask: Who started this lab?
  answer: ["Miriam Adeyemi"]
- ask: How long has the laboratory been around?
  answer: ["founded in 1985"]
- ask: Which university do you belong to?
  answer: ["Eastmere University"]
- ask: What was this building before all the robots moved in?
  answer: ["textile mill"]
- ask: Where does the name Larkfield come from?
  answer: ["named after the meadow"]
- ask: What's the lab's mission, in a nutshell?
  answer: ["work safely beside people"]
- ask: Who's in charge of the whole place these days?
  answer: ["Daniel Voss"]
- ask: Roughly how many people work here?
  answer: ["About 85 people"]
- ask: How many PhD students have you got?
  answer: ["50 are doctoral students"]
- ask: What's the yearly budget?
  answer: ["12 million dollars"]
- ask: So who pays for all this?
  answer: ["government research grants"]
- ask: Do you take money to develop weapons?
  answer: ["no money for weapons research"]
- ask: Have any of your graduates set up their own businesses?
  answer: ["started six companies"]
- ask: What time do you close today?
  answer: ["9 a.m. to 5 p.m."]
- ask: Do I need to pay to get in?
  answer: ["Admission is free"]
- ask: How long does the whole tour take?
  answer: ["about 45 minutes"]
- ask: Is it okay if I take a few pictures?
  answer: ["Photography is allowed"]
- ask: Can my ten-year-old go round without a grown-up?
  answer: ["accompanied by an adult"]
- ask: My husband uses a wheelchair, will he be able to get everywhere?
  answer: ["accessible by wheelchair"]
- ask: Excuse me, where's the loo?
  answer: ["Beside the entrance"]
- ask: Is there somewhere I can get a coffee?
  answer: ["On the second floor"]
- ask: Where are the lockers, please?
  answer: ["Under the main staircase"]
- ask: What should we do if there's a fire?
  answer: ["nearest green door"]
- ask: I'm an undergrad, is there a way for me to get involved?
  answer: ["ten-week summer internship"]
- ask: Do interns get paid?
  answer: ["600 dollars a week"]
- ask: When's the deadline for the internship?
  answer: ["close on 1 March"]
- ask: Do I have to know how to code to be an intern?
  answer: ["Python or C++"]
- ask: Is there a club for kids who like robots?
  answer: ["free robot club"]
- ask: Who do I write to about applying for the internship?
  answer: ["Leo Brandt"]
- ask: Who made you, Dobby?
  answer: ["team of four students"]
- ask: How do you know where you're going?
  answer: ["laser scanner and a map"]
- ask: How long does your battery last?
  answer: ["lasts eight hours"]
- ask: Could you hold my coat for me?
  answer: ["cannot carry anything"]
- ask: Do you need the internet to understand what I'm saying?
  answer: ["without an internet connection"]
- ask: How many robots are on the history wall?
  answer: ["23 machines"]
- ask: What's the oldest robot you've got?
  answer: ["The oldest is Tortoise"]
- after: ["Tell me about Tortoise."]
  ask: What was it made out of?
  answer: ["wheelchair motor and a biscuit tin"]
- ask: Why was Tortoise so slow?
  answer: ["had to think after every metre"]
- ask: Does Tortoise still run?
  answer: ["Tortoise still works"]
- ask: Who takes care of the history wall?
  answer: ["Edith Marsh"]
- ask: How many wheels has Tortoise got?
  answer: ["three-wheeled robot"]
- ask: Is somebody steering the football robots?
  answer: ["no human control"]
- ask: What's the soccer team called?
  answer: ["Larkfield Larks"]
- ask: How tall are the little footballers?
  answer: ["58 centimetres tall"]
- ask: How do the players know where the ball is?
  answer: ["two cameras in their heads"]
- after: ["Tell me about the Larkfield Larks."]
  ask: Have they ever won anything?
  answer: ["won the world championship"]
- ask: Who coaches the robot football team?
  answer: ["Tomas Okafor"]
- ask: When can we come and watch the Larks practise?
  answer: ["every Thursday at 4 p.m."]
- ask: How high is the drone cage?
  answer: ["8 metres high"]
- ask: How many drones are there in the swarm?
  answer: ["30 drones"]
- ask: What's the top speed of those drones?
  answer: ["12 metres per second"]
- ask: How long can a drone stay up before it needs charging?
  answer: ["about seven minutes"]
- ask: How do you keep track of where each drone is?
  answer: ["Sixteen infrared cameras"]
- ask: What's the point of having a swarm of drones?
  answer: ["search collapsed buildings"]
- ask: Who heads up the work on drones?
  answer: ["Priya Raman"]
- ask: Do I have to wear anything special to go inside the net?
  answer: ["safety glasses"]
- ask: How much water is in that big pool?
  answer: ["400,000 litres"]
- ask: How does Manta swim?
  answer: ["flapping silicone fins"]
- ask: Why hasn't Manta got a propeller?
  answer: ["noise would scare the fish"]
- after: ["Tell me about Manta."]
  ask: How far down can it go?
  answer: ["dive to 200 metres"]
- ask: How does Manta send messages when it's underwater?
  answer: ["pulses of sound"]
- ask: Is the water in the tank cold?
  answer: ["18 degrees Celsius"]
- ask: Can you make waves in the tank?
  answer: ["wave machine"]
- ask: Is that red sand really from Mars?
  answer: ["basalt from Iceland"]
- ask: What's the rover's name?
  answer: ["The current rover, Pika"]
- ask: How steep a hill can Pika get up?
  answer: ["slopes of 35 degrees"]
- after: ["Tell me about Pika."]
  ask: Where does it get its power from?
  answer: ["solar panels"]
- ask: What does the rover use its drill for?
  answer: ["taking rock samples"]
- ask: Why does the rover take so long to respond to commands?
  answer: ["mimic the distance to Mars"]
- ask: Who put up the money for the Mars yard?
  answer: ["national space agency"]
- ask: What do you grow in the greenhouse?
  answer: ["strawberries, tomatoes and basil"]
- ask: How can Bramble tell when a strawberry's ready to pick?
  answer: ["judges ripeness by colour"]
- ask: How come the picking robot doesn't squash the berries?
  answer: ["filled with air"]
- ask: How do you get rid of the weeds?
  answer: ["kills weeds with a laser"]
- ask: Where does the water for the plants come from?
  answer: ["rain collected from the roof"]
- ask: What happens to all the fruit once it's picked?
  answer: ["donated to a local food bank"]
- ask: Where do the robots go to get fixed when they break?
  answer: ["built and repaired"]
- ask: Who runs the machine shop?
  answer: ["Rosa Lindqvist"]
- ask: How many 3D printers do you have?
  answer: ["nine 3D printers"]
- ask: What's the priciest bit of kit in the building?
  answer: ["most expensive tool"]
- ask: Do students need any training before they use the workshop?
  answer: ["two-day safety course"]
- ask: What do you do with 3D prints that go wrong?
  answer: ["shredded and recycled"]
- ask: What goes on in the gait studio?
  answer: ["develops exoskeletons and artificial legs"]
- ask: Who is the Stride exoskeleton meant for?
  answer: ["recovering from a stroke"]
- after: ["Tell me about the Stride exoskeleton."]
  ask: How heavy is it?
  answer: ["weighs 11 kilograms"]
- ask: How does the exoskeleton know when you want to take a step?
  answer: ["muscle signals"]
- ask: How many people have tried Stride so far?
  answer: ["140 volunteers"]
- ask: Which hospital does the gait studio work with?
  answer: ["St. Anne's Hospital"]
- ask: Do you operate on actual people in here?
  answer: ["No real patients"]
- ask: How many arms does the surgery robot have?
  answer: ["has four arms"]
- ask: Just how precise is Wren?
  answer: ["a tenth of a millimetre"]
- after: ["Tell me about Wren."]
  ask: How does the doctor control it?
  answer: ["two joysticks and foot pedals"]
- ask: What if the surgeon has shaky hands?
  answer: ["filters out the trembling"]
- ask: What do trainee surgeons practise on?
  answer: ["skin of a grape"]
- ask: When might Wren be tried on real patients?
  answer: ["eye surgery in 2030"]
- ask: What rooms are there in the model apartment?
  answer: ["a kitchen, a bedroom and a living room"]
- ask: What jobs can Alfred do around the house?
  answer: ["load the dishwasher"]
- ask: How does Alfred pick up a new chore?
  answer: ["watching people demonstrate"]
- ask: How long does Alfred need to fold a shirt?
  answer: ["three minutes"]
- ask: What does Alfred have the most trouble seeing?
  answer: ["Transparent objects"]
- ask: Is Professor Adeyemi still alive?
- ask: Where did Daniel Voss go to university?
- ask: Who was the director just before Professor Voss?
- ask: What year did the textile mill shut down?
- ask: Which companies are your industry partners?
- ask: How much does a professor here earn?
- ask: How many visitors do you get in a year?
- ask: What's the wifi password?
- ask: Does the cafe do anything gluten free?
- ask: Is there a gift shop?
- ask: How much does it cost to park here?
- ask: Can I bring my dog in with me?
- ask: Do interns get somewhere to live for the summer?
- ask: What's Leo Brandt's email address?
- ask: How much do you weigh, Dobby?
- ask: Why did they call you Dobby?
- ask: What date is Founders' Day?
- ask: What's the second oldest robot on the history wall?
- after: ["Tell me about Edith Marsh."]
  ask: How old is she?
- ask: Who did the Larks beat in the 2022 final?
- ask: How fast can the football robots run?
- ask: Which of the Larks has scored the most goals?
- ask: How long does it take to recharge one of the drones?
- ask: Have the drones ever crashed into each other?
- ask: What's the net around the drone cage made of?
- ask: How much does Manta weigh?
- ask: Who invented Manta?
- ask: How often do you change the water in the tank?
- after: ["Tell me about Manta."]
  ask: How fast does it swim?
- ask: What's Pika's top speed?
- ask: How much did the Mars yard cost to build?
- ask: Who's in charge of the Mars yard?
- ask: What variety of strawberries are those?
- ask: How warm do you keep the greenhouse?
- ask: How powerful is Thistle's laser?
- ask: How long has Rosa Lindqvist worked here?
- ask: What brand are the 3D printers?
- ask: Has anyone ever been hurt in the machine shop?
- ask: How long does the battery in the Stride exoskeleton last?
- ask: Do the volunteers in the walking trials get paid?
- ask: What would it cost me to buy a Stride for my dad?
- ask: Why isn't photography allowed in the surgery suite?
- after: ["Tell me about Wren."]
  ask: When was it built?
- ask: How tall is Alfred?
- ask: Can Alfred climb stairs?
- ask: When will Alfred be on sale in the shops?
- ask: Is it going to rain this afternoon?
- ask: Which bus goes to the train station from here?
- ask: Who came up with the word robot?
- ask: How many moons does Mars have?
