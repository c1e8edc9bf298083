# How people voice the lack of each purpose in english_needs.yaml, model-written. Semicolons part the sentences.
# Talk is compared with these by meaning, so they need not be matched word for word.
thirst: >-
  I'm thirsty; my mouth is so dry; I need something to drink; I haven't had anything to drink all day; I could do with a sip of water; all that
  running has left me parched; that salty food made me want a drink; I feel dehydrated; my glass is empty; I need something to wash this down; this
  curry is so spicy my mouth is burning; I've got the hiccups; I need something to swallow my pills with; I'm gagging for a drink; my tongue is stuck
  to the roof of my mouth; some water would be great; I've barely drunk anything today; I'm as dry as a bone; I've worked up a real thirst; something
  cold to sip would be nice; my throat's gone all scratchy and dry; I'm out of water; I could drink a whole lake; god, I'm parched; my throat is like
  sandpaper; I could really use a drink; I haven't had any water since this morning; all that talking has dried my mouth out; I'm dying of thirst over
  here; a sip of something cold would be lovely; I think I'm a bit dehydrated; ugh so thirsty; that curry has set my mouth on fire; could murder a
  glass of water right now; my lips are cracked, I really should drink more; just got back from my run and I'm gasping; wish I had something to wash
  this pill down with
hunger: >-
  I'm hungry; my stomach is growling; I haven't eaten all day; I skipped lunch and I'm feeling it; I need something to eat; I could eat a horse; I
  feel like a little snack; my blood sugar is low; I want something to nibble on; I'm running on an empty stomach; is there anything to eat; I'm so
  hungry I can't think; I didn't have time for breakfast; my belly is making noises; I'm getting hangry; I could do with a bite; I'm craving something
  to eat; I'm wasting away here; I haven't had dinner yet and I'm starving; I need a little something to keep me going until dinner; I'm starving; my
  tummy's rumbling; I haven't eaten since breakfast; I'm feeling a bit peckish; I could go for a snack; I missed lunch and now I'm ravenous; I've got
  the munchies; is there anything to nibble on; I'm absolutely famished; my stomach won't shut up; dinner's ages away and I'm already hungry; I feel a
  bit shaky, I haven't had a bite all day; kind of want something salty to munch on
cold: >-
  I'm cold; it's freezing in here; I'm shivering; it's a bit chilly in this room; my feet are like ice; I can't get warm; my teeth are chattering;
  I've got goosebumps; this room is like a fridge; I wish it were warmer in here; my hands are frozen; the temperature has really dropped in here; I
  can see my breath in here; my fingers are going numb; it's perishing in this house; I'm turning into an icicle; there's a real chill in the air; I'm
  freezing my socks off; this flat is so cold today; I'm still cold even with a jumper on; I need to warm up; why is it so cold in here; my toes have
  gone blue; brr, I'm cold; I can't feel my toes, it's so cold; it's gotten chilly, hasn't it; I just can't seem to warm up; my hands are like ice;
  it's a bit nippy in this flat; is it just me or is it cold in here; I've got goosebumps all up my arms; this place is an icebox; I'm chilled to the
  bone; should have worn a jumper, I'm frozen
heat: >-
  I'm too hot; it's boiling in here; I'm sweating; this room is like a sauna; I'm melting in this heat; it's far too warm in here; I need to cool
  down; it's so humid and sticky in here; I could use a breeze; I'm burning up in this room; I'm dripping with sweat; it's like a furnace in here; I
  can't cope with this heat; I'm baking in here; I feel all hot and flushed; I'm overheating; this room is a greenhouse; it's tropical in here; why is
  it so warm in here; I'm cooking in this jumper; I'm boiling; it's so hot in here; I'm sweating buckets; phew, it's like an oven in this room; it's
  getting really warm in here; I need to cool off; man it's sweltering; my shirt's sticking to me in this heat; I'm roasting; it must be thirty
  degrees in this room; I'm hot
air: >-
  it's stuffy in here; I need some fresh air; the air in this room is stale; it smells awful in here; there's no air in here; this room needs airing;
  it stinks of burnt toast in here; it's getting smoky in here; I can hardly breathe in this room; it's so close in here; what a pong; it reeks of
  fish in here; the air is so thick in here; these paint fumes are strong; it's a bit whiffy in here; it's so stuffy in here; this room smells musty;
  there's not a breath of air in here; what is that awful smell
draught: >-
  there's a draught in here; cold air is blowing in; the rain is coming in; the traffic noise is driving me mad; the street is so noisy; the wind is
  blowing my papers around; mosquitoes keep getting in; I can feel a cold breeze on my neck; the curtains are getting wet from the rain; those
  roadworks are so loud; there's a wind coming through here; it's draughty in here; there's a draught coming from somewhere; the rain is blowing in;
  the traffic outside is deafening
dark: >-
  it's dark in here; I can't see a thing; it's too dim to read; I need more light; this room is so gloomy; I can barely make out the words on the
  page; it's getting dark; I'm straining my eyes in this light; I keep bumping into things in the dark; it's like a cave in here; I wish it were
  brighter in here; I can't see my hand in front of my face; the light's going; who turned out the lights; I'm squinting at this page; I'm fumbling
  around in the dark; the lighting is terrible in here; it's hard to see in here; I can't see where I'm going; there's no light to read by; this
  corner is so shadowy; I can hardly see my book; it's too dim to do my knitting; there isn't enough light in here; I can't see what I'm doing; it's
  gotten so gloomy in this room; why is it so dark in here; I can't make out a word on this page, it's so dim; bit dingy in here isn't it; could do
  with a bit more light; I nearly tripped, it's pitch black in here
glare: >-
  it's too bright in here; the light is hurting my eyes; the glare is blinding me; I can't sleep with this light on; the sun is in my eyes; that lamp
  is dazzling; this light is giving me a headache; it's far too bright for a nap; the lamp is so harsh; I can't see the screen for the glare; that
  light is way too bright; the glare is hurting my eyes; that lamp's right in my eyes
noise: >-
  it's too loud in here; I can't hear myself think; that noise is driving me crazy; I need some peace and quiet; I can't concentrate with the TV
  blaring; what a racket; the music is too loud; I'm trying to sleep and it's so noisy; that telly is blaring; the radio is getting on my nerves; I
  can't hear you over the television; this din is unbearable; it's too noisy to work; my ears are ringing from this noise; nobody is even watching
  that TV; I can't take a call with all this noise; the TV is so loud; I can't hear myself think with that radio; what a din; I can't concentrate with
  the telly on; that music is doing my head in
pain: >-
  I have a headache; my head is pounding; my back is killing me; my tooth really hurts; I feel a migraine coming on; my knee is aching; I'm in a lot
  of pain; I think I have a fever; I've got terrible cramps; my neck is stiff and sore; my head feels like it's about to explode; I've pulled a
  muscle; my wrist is really sore; I've twisted my ankle; ouch my hip; my arthritis is flaring up; I woke up with a stiff neck; I'm aching all over;
  I've got a stabbing pain behind my eyes; my ear hurts; I feel feverish; I've stubbed my toe and it's agony; I've got a splitting headache; my head
  is killing me; ow, my back hurts; this toothache is unbearable; I think I'm getting a migraine; my shoulder's been aching all day; my temples are
  throbbing; I've done something to my neck, it really hurts; this hangover is brutal; my knee's playing up again
wound: >-
  I've cut my finger; my knee is bleeding; ouch I just burned my hand; I've got a paper cut; I have a blister on my heel
nose: >-
  my nose is running; I can't help sneezing; I need to blow my nose; I've got the sniffles; I've caught a cold; this is making me cry; my eyes are
  streaming; my hay fever is acting up; I have a nosebleed; my nose is dripping like a tap; I'm so congested; I feel a sneeze coming; these onions are
  making my eyes water; I'm welling up; my nose is blocked; I'm in tears here; this pollen has me sniffling; my nose won't quit running; I keep
  sneezing; achoo! Ugh, these allergies; this film is making me cry; I'm all bunged up and sniffly; my eyes are watering like mad; got a runny nose
spill: >-
  I've spilled my coffee; oops I knocked my drink over; there's juice all over the floor; there's a puddle on the table; I need to wipe this up; my
  hands are all sticky; I've made a mess on the counter; I got sauce on my shirt; I've tipped soup down my front; the milk has gone everywhere; I
  dropped an egg on the floor; my drink just went all over the desk; the table is all wet; I've got jam on my fingers; the bottle has leaked
  everywhere; oh no I've spilt it; oops, I spilled my tea; I just knocked over my glass and it's everywhere; there's water all over the floor; oh no,
  coffee all over the table; whoops, there goes my juice
wet: >-
  I'm soaking wet; my hair is dripping; my hands are wet; I got caught in the rain; I need to dry off; I've just got out of the shower and have
  nothing to dry myself with; I'm wet through; I'm soaked to the skin; I've just washed my hands and they're wet; I've just stepped out of the bath;
  my feet are sopping; my hair is soaking wet; I got drenched on the way home; my hands are dripping; I'm dripping all over the carpet; just washed my
  face and there's nothing to dry it with
crumbs: >-
  there are crumbs all over the floor; the floor is so dusty; there's broken glass on the floor; I need to sweep up
battery: >-
  my phone is about to die; my battery is low; my phone is down to two percent; I need to charge my phone; my laptop is running out of power; my
  phone's dead; the battery is nearly flat; my phone just died; my laptop is warning me about the battery; my phone is on its last legs, one percent;
  the battery icon has gone red; I forgot to charge my phone; my phone won't last much longer; I need to plug this in; my phone's about to die; I'm on
  three percent battery; the laptop is almost out of juice; low battery again; my phone's running out; I've only got five percent left
call: >-
  I need to make a call; I should ring my mother; I have to text my boss back; I'm expecting an important call; I must check my messages; I've fallen
  and I can't get up; I need a doctor; I want to order a taxi; I owe my dad a call; I need to phone the doctor; I'd better let her know I'm running
  late; I have to ring the bank before it closes; I want to see if anyone has texted; I should reply to that message; I want to take a photo of this;
  I need to call my sister; I promised to ring mum at six
work: >-
  I need to check my email; I have to get some work done; I need to look something up online; I must finish my report; I have a video meeting in five
  minutes; I should pay the bills online; I've got a report due tonight; I need to send that file; I have to log in for work; I need to book the
  tickets online; time to catch up on my inbox; I need to update the spreadsheet; I need to answer some emails; I should get some work done; I've got
  a deadline and need to type up my notes
write: >-
  I need to write this down; I have nothing to write with; I have to sign this form; let me jot that number down; I want to make a shopping list; I
  should note that address; I need to fill in this form; I want to do the crossword; I have a birthday card to write; I've nothing to take notes with;
  I have to write this number down; I've got nothing to sign this with; I want to jot down an idea before I forget; this form needs my signature
read: >-
  I feel like reading; I need something to read; I want to finish my chapter; I'd love to curl up with a good story; I fancy a quiet read; I want to
  get back to my novel; I could do with a good read; I feel like reading for a bit
sight: >-
  everything is blurry; I can't read this small print; the letters are too tiny for me; I can't read the label
boredom: >-
  I'm bored; there's nothing to do; I need something to pass the time; I'm bored out of my mind; I could use some entertainment; I'm bored stiff; I
  don't know what to do with myself; I'm so bored right now; this afternoon is dragging; I'm twiddling my thumbs here; I need a distraction; I'm so
  bored; there's nothing to do around here; I'd like to catch the news; I'm going out of my mind with boredom
watch: >-
  I want to watch the news; my show is about to start; the match is on now; I feel like watching a film; I don't want to miss my programme; the game
  kicks off in a minute; it's nearly time for the news; I wonder what's on telly; I fancy a movie; the new episode is just starting; I want to see the
  weather forecast; the football is about to start; my favourite programme's on in a minute
channel: >-
  I want to change the channel; I can't hear the TV, the volume is too low; there must be something better on another channel
music: >-
  I'd love some music; it's too quiet in here; I want to listen to something; I feel like dancing to some tunes; this silence is getting to me; I
  could do with some background music; a bit of jazz would be nice; the house is so silent; I want to hear the morning show on the radio; I fancy
  listening to something; some music would be nice; it's awfully quiet in here; I'm in the mood for some tunes
sit: >-
  I need to sit down; my legs are tired; I've been on my feet all day; there's nowhere to sit; I feel dizzy; my feet are killing me; I can't stand up
  much longer; I need to take the weight off my feet; my knees are wobbly; I could do with a seat; I'm tired of standing; I need to rest my legs; I
  need to sit down for a minute; my legs are about to give out; been standing for hours, my feet ache; I'm feeling rather faint
sleep: >-
  I'm exhausted; I need a nap; I can't keep my eyes open; I want to lie down; I'm so sleepy
rain: >-
  I have to go out and it's raining; it's pouring and I'm about to leave; I don't want to get wet on the way
lock: >-
  I need to lock up; I have to unlock the shed; I can't get into the car; I'm about to drive to the shops
caller: >-
  someone's at the door; that's the doorbell; somebody is knocking; that was the doorbell
reach: >-
  I can't reach the top shelf; it's too high up for me
cut: >-
  I need to cut this string; I can't get this parcel open; I need something sharp
time: >-
  I've no idea what time it is; I need to know the time

# Talk that is near to some of the above, and asks for nothing.
idle: >-
  I'm thirsty for knowledge; she has a thirst for adventure; I'm hungry for success; the team is hungry for a win; I'm starved of attention; that's
  food for thought; I'm full; that was a delicious meal; I've just eaten; dinner is at seven; I'm making pasta tonight; this soup tastes great; I like
  apples; water is good for you; camels can go for weeks without drinking; I just had a big glass of water; this wine is dry; he has a dry sense of
  humour; this lecture is so dry; that was a cold thing to say; the trail has gone cold; my tea has gone cold; I like my beer cold; winters are cold
  in Canada; the sea is freezing; my computer keeps freezing; my bank account is frozen; that gives me chills, it's so beautiful; I'm just chilling;
  that's so cool; that actor is hot; this topic is hot right now; the coffee is hot; the oven is hot; the water is boiling; my blood is boiling; I'm
  baking a cake; I'm on fire today; the debate is heating up; no sweat; don't sweat it; the desert is very hot; what a warm welcome; it's nice and
  warm in here; the temperature is just right; it's a lovely day; the weather is nice; this film is really dark; the plot is getting dark; I'm in the
  dark about the plans; I like dark colours; my hair is getting darker; the future looks gloomy; the future is bright; she is very bright; what a
  bright idea; I can't see the point; I can't see it happening; I see what you mean; the light is lovely in here; this bag is light; the sun sets
  early now; that shirt is loud; loud and clear; it's nice and quiet; the economy is making a lot of noise; something smells fishy about this deal;
  that idea stinks; the flowers smell lovely; dinner smells good; this bread is stale; he is a bit stuffy; a breath of fresh air; I've finished the
  first draft; taxes are a headache; this project is a pain; the truth hurts; that hurts my feelings; my heart aches; I'm a sore loser; this job is
  killing me; it can't hurt to try; my headache is gone; I feel great; I'm sick of this weather; I'm tired of these meetings; I'm fed up with
  politics; I'm dying to see that film; I laughed until I cried; don't cry over spilt milk; spill the beans; my life is a mess; I'm drowning in
  paperwork; I'm soaking up the sun; the paint is still wet; I need to recharge my batteries on holiday; my phone is fully charged; the battery lasts
  all day; I'm in charge here; I bought a new phone; this phone has a good camera; it's your call; let's call it a day; that rings a bell; I got a
  nice email; work is going well; I work from home; I've written a poem; this book is really good; I'm reading a novel about spies; I can read you
  like a book; the ending is boring; that was a good show; I'm watching a documentary; the news is depressing; the television is on the wall; I love
  this music; that's music to my ears; this chair is comfortable; I'm sitting on the couch; I slept well; I can't stand him; I need a holiday; I need
  a new job; I need to think about it; I need a haircut; I need to lose weight; I want to learn Spanish; I wish I were rich; I can't believe it; I
  can't wait for the weekend; I have no idea; I've lost my train of thought; I can't find the words; I'm going to the shops; I'm home; good morning;
  how was your day; what do you want for dinner; what time is it; it's raining; the door is open; the window is closed; the lamp is in the corner; the
  fan is new; there is a bottle on the table; this is the kitchen; the blanket is soft; the keys are on the hook; the room is large; it's a nice room;
  the heating bill is high; opportunity is knocking; I'm happy; I'm nervous about the exam; I'm late; I'm so busy; I'm confused; I'm sorry; I felt so
  parched on the beach; the walk made us hungry; we nearly froze at the bus stop; I shivered through the whole film; the power cut left us in the dark
  for hours; I got sunburnt in Greece; I hurt my back years ago; I dropped my phone at the station once; the restaurant got really loud; the train
  felt like a sauna; I cried at her wedding; I sweated a lot at the gym; I caught a cold in March; the tent leaked all night; we watched the match at
  the pub; I read that book at school; I wrote to the council; I rang the bank and sorted it; I ate too much at the party; I drank loads of water
  today; Anna is freezing; Mike's got a migraine; Lucy's phone keeps dying; little Ben is hungry; James spilled his juice; Emma finds it too dark; the
  children are bored; the builders are thirsty; the patient is in pain; the players look exhausted; the tourists are sweating; the horses need water;
  the lawn is parched; the birds are hungry in winter; the students are complaining about the heat; the whole team has a cold; the neighbours are so
  noisy on weekends; the car battery is old; the shop is always freezing; the library is too quiet; the cinema is dark; the gym is boiling; the pub
  gets loud; the streets are dark at night; Norway is so cold; it's forty degrees in Madrid; the moon is freezing; I'm thirsting for adventure; I'm
  hungry for more responsibility; I have an appetite for risk; I'm starving for affection; I'm hungry to learn; I'm eating my words; I've bitten off
  more than I can chew; that's hard to swallow; I've got a lot on my plate; I'm drinking in the view; my ideas have dried up; the well has run dry;
  I'm left high and dry; I'm out in the cold on this deal; I'm on thin ice with my boss; I'm frozen with fear; hiring is frozen; that sends shivers
  down my spine; her stare is icy; I'm warming to the idea; I'm feeling the heat at work; I'm under fire; I'm hot on the trail; I'm boiling with rage;
  I'm melting, that puppy is so cute; I'm burnt out; I'm sweating the small stuff; I'm sweating about the interview; sales are red hot; the pressure
  is suffocating; I need room to breathe in this relationship; let's clear the air; I'm in a dark place lately; it's a shot in the dark; my mood is
  dark; I take a dim view of that; the outlook is dim; I can't see a way out; I can't see us winning; I'm blind to his faults; look on the bright
  side; it's a glaring mistake; that rings hollow; actions speak louder than words; it's all just noise; the commute is a nightmare; moving house is
  such a headache; the bureaucracy gives me a headache; it pains me to say it; no pain no gain; that's a sore subject; my pride is hurt; I'm aching to
  travel; these prices hurt; the suspense is killing me; growing pains are normal; I'm bleeding money; I'm cutting corners; that's nothing to sneeze
  at; I paid through the nose; it's a crying shame; I'm swamped; I'm flooded with requests; I'm wet behind the ears; the economy is a mess; the crowd
  spilled into the street; I'm drained; I've got no energy for this argument; my career is dead; I'm out of ideas; I'm at a loss; I've lost interest;
  I'm losing sleep over it; I can't find my feet; I'm tired of his excuses; I'm bored of this argument; I'm sitting on the fence; I won't stand for
  it; watch this space; read between the lines; the writing is on the wall; face the music; it's a close call; I'm not cold; I'm not in pain; I'm
  really not that hungry; I'm far from bored; I'm anything but thirsty; I'm warm enough; I've had enough to drink; I'm full up; I couldn't eat another
  bite; I can see perfectly well; there's enough light; the volume is fine; my head has cleared; my nose is clear now; I've wiped it up; I'm dry now;
  my phone is charging; I'm on ninety percent; I'm wide awake; I'm nice and cool; it has warmed up nicely; it's cooled down at last; that hit the
  spot; that drink helped; the fan is doing its job; I'm enjoying the quiet; I'm having a great time; I'm snug as a bug; I'm eating a sandwich; I'm
  drinking my tea; I'm on the phone; I'm writing my diary; I'm listening to a podcast; I'm working on my laptop; I've got my book here; thirst is a
  sign of dehydration; hunger makes people grumpy; cold weather drains batteries; heat rises; dim light is bad for the eyes; loud music damages
  hearing; migraines run in families; colds spread in winter; boredom is good for children; fresh air is healthy; bats can see in the dark; deserts
  get cold at night; spicy food makes you sweat; paper towels are wasteful; reading is relaxing; television rots the brain; ice is cold; the sun is
  bright today; the stars are bright tonight; hot chocolate is lovely; cold pizza is underrated; dark blue suits me; the hot tap is on the left; I
  take my coffee hot; the bath water is warm; this is a dark roast; the lamp is an antique; the heater is from the nineties; the towels are in the
  wash; the charger came with the phone; the pen is blue; crackers go well with cheese; the radio has good reception; that blanket is made of wool;
  painkillers are cheap; we're painting the bedroom; I cleaned the windows; the couch is comfy; I need a break from social media; I need more money; I
  need some advice; I need to get fit; I need to save up; I need new shoes; I want a dog; I want to retire early; I wish I could sing; I could use a
  pay rise; I'd love to see Paris; I have to go to the dentist; I must remember her birthday; I can't remember his name; I can't understand this; I
  can't afford it; I can't swim; I'm so excited; I'm so proud of you; I'm really annoyed; I'm worried about the test; I feel lucky; I'm getting old;
  I'm thirty next month; it's Tuesday; it's getting late; it's a long story; it's so expensive; it's too far to walk; this is ridiculous; that's
  interesting; oh well; no way; the election is next week; traffic is bad on Fridays; the bus is late; the garden looks good; the meeting got moved;
  the parcel has arrived; let me think; my phone died during the concert on Friday; I spilled wine at the wedding; I got soaked on Tuesday; I haven't
  lost my phone; they're freezing up in Scotland; are you cold; millions of people go hungry; john's phone is dead; I'm thirsty for revenge; I'm
  hungry for a new challenge; that's a dark thought; I'm dying to hear the gossip; I've lost my marbles; I'm sick of these adverts; my brain is fried;
  I'm drowning in emails; the market is overheating; I'm burning with curiosity; I need this like a hole in the head; it hurts to see them lose; I'm
  sweating over this decision; the screen froze again; the book on the couch is really good; that fan is very quiet; we should repaint the kitchen; my
  phone has a great camera; the radio is older than me; these crackers are a new brand; water boils at a hundred degrees; the heater uses a lot of
  electricity; I bought new towels; the window faces south; this pen writes beautifully; the fridge is full; there's a glass on the table; the
  television is in the living room; I'm stuffed; the battery's full now; it gets dark early in December; it's hot in Dubai; antarctica is freezing;
  what a lovely day; I think the meeting went well; we're having pasta tonight; did you watch the game; I need to be more patient; I want to visit
  Japan; I can't believe it's Friday; the train leaves at six; prices keep going up; I should exercise more; that's a funny story; I can't decide what
  to wear; I have a dentist appointment on Monday; I'm reading a book about Rome; I'm really happy with the new job; this soup is hot; my coffee's
  gone cold; I froze my socks off at the match on Saturday; the hotel room turned out to be really dark; my phone ran out of battery on the trip; I
  sneezed all through the exam; we got so bored at the airport; can't say I'm hungry; it's far from dark in here; nothing hurts; I wouldn't say it's
  hot; maria's starving, she skipped lunch; poor Dave has a terrible cold; peter is thirsty; apparently the office is freezing; the runners must be
  parched; I'm starving for some good conversation; we're hungry to win this year; that's a thirsty car; my inbox is on fire; the city's nightlife is
  dead; I'm frozen with indecision; these are dark days for the club; I'm bored to tears by politics; my wallet is hurting after Christmas; I've lost
  the plot; I can't find the time to exercise; I can't find fault with it; I'm running on empty emotionally; this deal smells fishy; I need to
  recharge this weekend; that speech made my blood run cold; I have a burning question; the silence from head office is deafening; I see the light
  now; the soup needs more salt; I charged my phone this morning; I've got my water right here; the painkillers worked; I've already dried my hair; I
  turned the lamp on; cold showers are good for you; hot yoga is popular now; the Hunger Games is a good book; phones are so expensive these days; I'm
  writing a novel; I sent the email; the news is on at ten every night; I work on my laptop a lot; what a bright little girl; I need to pay more
  attention; I want a bigger house
