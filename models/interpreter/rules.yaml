# Named lists for `<rule>` in templates. Commas part the entries.

# Nouns
item: >-
  cup, mug, glass, bottle, water bottle, plate, bowl, fork, spoon, knife, napkin, towel, book, magazine, newspaper,
  notebook, pen, pencil, marker, phone, cellphone, mobile phone, laptop, tablet, charger, remote, remote control, key, keys,
  key card, wallet, purse, bag, backpack, box, parcel, package, envelope, letter, folder, hat, coat, jacket, shirt, socks,
  shoes, slippers, scarf, gloves, umbrella, glasses, watch, ring, pillow, cushion, blanket, sheet, toy, ball, doll,
  teddy bear, candle, vase, plant, flower pot, picture, statue, clock, apple, banana, orange, lemon, tomato, potato, egg,
  bread, slice of cake, cheese, butter, jam, honey, cereal, box of crackers, bag of rice, can of beans, jar, milk, juice,
  carton of juice, soda, beer, wine, bottle of oil, glass of milk, cup of tea, coffee, water, snack, chips, cookies, salt,
  pepper shaker, pan, pot, kettle, lid, tray, spatula, ladle, sponge, soap, shampoo, toothbrush, razor, comb, tissues,
  paper towel, spray bottle, detergent, broom, mop, bucket, hammer, wrench, screwdriver, drill, tape, scissors, battery,
  cable, flashlight, first aid kit, pills, medicine, dumbbell, weight, weights, barbell, kettlebell, brick, cube, block,
  cylinder, cone, crate, barrel, helmet, rope, camera, headphones, keyboard, mouse, disc, credit card, coin, plates,
  dishes, cups, books, bottles, boxes, clothes, laundry, trash, tools, papers, toolbox, energy bar, sports drink, racket
compound: >-
  (coffee|tea|water|paper|wine|fruit|soap|shoe|sugar|cereal|tissue|milk|beer|salad|tool|toy|jewelry|lunch|pasta|music|photo)
  (cup|box|bottle|bowl|jar|bag|tray|rack|pot|glass|stand|basket|pack|case|holder)
gadget: phone, cell phone, laptop, computer, tablet, lamp, radio, candle, kettle, camera, clock, alarm clock, fan, speaker, toaster, torch
solid: cube, cube, cylinder, cylinder, block, box, cone, brick, cup, book, plate, ball
located: >-
  <item> (on|on|in|near|near|next to|by|behind|under|beside) <landmark>, <item> (near|next to|by|beside|behind|in front of) the (<item>|<device>) (on|in) <landmark>,
  <item> (on|in|near) <landmark> (of|in) the <room>, <item> from the (<item>|<place>) (rack|hook|stand|holder|shelf) [in the <room>]
part: >-
  (top|edge|corner|back|middle|end|side|left side|right side|front|bottom|lid|arm|seat) of (the|a) <place>,
  <place> (top|lid|seat|rim|ledge|shelf|drawer|base|surface)
kind: drink, snack, fruit, tool, toy, book, vegetable, dessert, soft drink, hot drink, treat, container, cloth, sweet
quality: sweet, salty, cold, warm, healthy, fizzy, spicy, light, sharp, soft, strong, refreshing, filling, crunchy, small, sour
wish: >-
  (something|anything) <quality>, something [<quality>] to (drink|eat|write with|read|snack on|wear|cut this with|wipe the <place> with|wake me up|cool me down),
  something (for|good for|that helps with) (my headache|lunch|the road|cutting|washing up|a sore throat), something (with|without) (sugar|caffeine|a lid|nuts|some flavour),
  (a|some|any) <kind>, (a|that|the) <quality> <kind>, a <kind> (that is|that's|which is) [not|not too] <quality> [and <quality>],
  a <kind> (that isn't|other than|but not|except) (a|the) <item>, a <kind> (that has|that doesn't have|with|without) (sugar|bubbles|a handle),
  a [<quality>] <kind> (to go with lunch|for later|to nibble on), something (else|different|like that)
place: >-
  table, kitchen table, side table, coffee table, desk, chair, armchair, stool, bench, sofa, couch, bed, nightstand, dresser,
  shelf, bookcase, top shelf, counter, countertop, sink, stove, fridge, refrigerator, freezer, cupboard, cabinet, wardrobe,
  window, windowsill, door, front door, entrance, exit, stairs, corner, wall, floor, rug, mat, mirror, fireplace, piano,
  bathtub, toilet, washing machine, dishwasher, trash can, trash bin, bin, garbage, recycling, basket, laundry basket,
  charger, charging station, dock, workbench, cart, rack, coat rack, platform, pressure plate, ledge, pillar, ramp,
  chest, candle, lamp, tv stand, whiteboard, reception, elevator, pallet, conveyor, marker, flag, tree, fence, car
room: >-
  kitchen, bedroom, bathroom, living room, dining room, hall, hallway, corridor, office, study, garage, garden, basement,
  attic, pantry, closet, lobby, lab, workshop, balcony, porch, guest room, main room, storage room, lounge, nursery, yard
container: drawer, top drawer, box, chest, cabinet, cupboard, fridge, oven, microwave, safe, suitcase, jar, bottle, locker, bin, bag, closet
opening: door, door, door, window, gate, hatch, front door, back door, glass door, garage door, curtains, blinds, lid, shutter, valve, tap
device: >-
  light, lights, lamp, desk lamp, ceiling light, tv, television, radio, stereo, speaker, computer, pc, laptop, monitor, printer,
  fan, heater, heating, boiler, air conditioner, oven, stove, microwave, kettle, toaster, blender, coffee machine, dishwasher,
  washing machine, dryer, vacuum, router, projector, alarm, camera, pump, faucet, shower, music, phone, switch
food: sandwich, pizza, salad, soup, cake, breakfast, dinner, omelette, pasta, toast, smoothie
human: person, man, woman, guy, lady, boy, girl, child, guest, visitor, nurse, doctor, postman, teacher, worker, customer, dog, robot
person: >-
  me, me, me, me, us, him, her, them, <name>, <name>, the <human>, (that|this) <human>, the <adjective> <human>,
  my (friend|mother|brother|colleague|wife|son), the <human> (with|in|wearing) (the|a) <adjective> (hat|shirt|coat|bag),
  the <human> <relation> (the <place>|you|me)
adjective: >-
  red, blue, green, yellow, black, white, orange, purple, pink, brown, grey, red, blue, yellow, silver, golden, big, small, large,
  little, tall, heavy, light, empty, full, clean, dirty, old, new, wooden, metal, plastic, glass, round, square, left, right,
  first, second, last, other, nearest, closest, cold, hot, open, broken, spare, favourite, kitchen, bedroom, bathroom, office
state: open, closed, shut, on, off, empty, clean, locked, running, ready, upright, full, tidy
digit: one, two, three, four, five, six, seven, eight, nine, 1, 2, 3, 4
amount: >-
  {number}, {number}, {number}, {number}, <digit>, <digit>, (ten|twelve|fifteen|twenty|thirty|forty|fifty|ninety),
  (twenty|thirty|forty|seventy) (one|two|five|eight), (one|two|three) hundred, (one|two) (point five|and a half),
  (a|half a|a dozen|a hundred|a hundred and fifty|a thousand|eleven|sixteen|sixty|eighty)

# Noun phrases
relation: >-
  on, on, in, in, near, near, next to, by, beside, behind, under, in front of, close to, on top of, inside, at, opposite,
  (on|to|at) the (left|right) of, (that is|that's|which is) (on|in|near|by)
landmark: the <place>, the <place>, the <room>, the [<adjective>] (<place>|<item>|<device>)
simple_thing: >-
  the {noun}, the {noun}, the {noun}, the {noun}, the {noun}, the {noun}, the {noun}, the <adjective> {noun}, the <adjective> {noun},
  (a|a|my|that|this|some) {noun}
thing_to_place: >-
  <simple_thing>, <simple_thing>, <simple_thing>, <simple_thing>, <simple_thing>, <simple_thing>, <simple_thing>, <odd_thing>,
  <simple_thing> (from|that is on|that's in|which is near) <landmark>
thing: >-
  <simple_thing>, <simple_thing>, <simple_thing>, <simple_thing>, <simple_thing>, <simple_thing>, <simple_thing>, <simple_thing>,
  <simple_thing>, <odd_thing>, <odd_thing>, <simple_thing> <relation> <landmark>, <simple_thing> <relation> <landmark>,
  <simple_thing> (<relation> <landmark> (on|in|of|near|next to) <landmark>|of the <room>|on (the|your|my) (left|right)|<relation> <landmark>),
  <simple_thing> (in the <room>|of the <room>|<relation> <landmark> (in|of) the <room>|(on|at) the (left|right|far) side of <landmark>)
odd_thing: >-
  {noun}, {noun}, <adjective> {noun}, (my|your|his|her|our|another|any|those|these|<name>'s) [<adjective>] {noun},
  (all the|all|both|two|three|all three|every|each|one of the|the two|all of the) {noun}, the {noun} and the (<item>|<place>),
  the <adjective> <adjective> {noun}, (it|it|that|this|them|that one|the other one), the <adjective> one, {noun} [number] <digit>,
  (each|every) <adjective> (one|{noun}), the <adjective> (one|{noun}) of (its|the same|matching) (shape|colour|kind), (its|the) matching <adjective> {noun},
  all the {noun} (except|but|apart from) the <adjective> one, (a pair of|a set of|a piece of|a couple of) {noun}, the (left most|rightmost|farthest|middle) {noun},
  (something|anything) (to drink|to eat|to write with|sweet|cold|healthy), <name>, the {noun} with the <adjective> (lid|handle|label|top)

# Verbs and prepositions
travel: >-
  go, go, move, move, drive, walk, head, fly, roll, run, travel, navigate, proceed, come, hurry, get, advance, scoot, cruise,
  zip, wander, relocate, rush, hop, glide, head over, move over, go over, move along, start moving, start heading
toward: to, to, towards, toward, near, next to, close to, over to, up to, into, in, by, beside, in front of, closer to, behind, in the direction of
onto: on, on, on, in, in, into, onto, inside, near, next to, beside, by, under, on top of, behind, in front of, (to|on) the (left|right) of
manner: slowly, quickly, carefully, gently, fast, quietly, right away, directly, now, together

# Who is spoken to
name: >-
  neptune, jupiter, pluto, neptune, jupiter, pluto, neptune, jupiter, pluto, mars, venus, saturn, mercury, luna, orion, atlas, nova, echo,
  titan, apollo, juno, ceres, vega, rover, scout, spot, bolt, sparky, rusty, chip, gizmo, pixel, ziggy, buddy, max, sam, alex, anna,
  john, maria, david, lucy, oscar, hugo, ivy, otto, zara, kim, leo, nina, marvin, rosie, alfred, pepper, alpha, bravo, delta,
  robbie, tiago, kuka, juniper, newton, bruno, neptun, uranus, (unit|robot|drone|arm) <digit>
group: >-
  everyone, everybody, all of you, all robots, you all, all three of you, all three, both of you, you two, you three, robots, team,
  guys, you guys, all the robots, every robot, all three robots, the whole team, each of you, the three of you, y'all, all units
who: >-
  <name>, <name>, <name>, <name>, <name>, <name>, <name>, <name>, robot, robot, <name> and <name>, <name> and <name>,
  <name> <name> [and] <name>, <group>, <group>, <group>, <name> [<name>] [and] <name> (all of you|both of you|you two|you all),
  <group> (except|but|apart from|except for|other than) <name>, (both <name> and <name>|<name> <name>),
  [the] (red|blue|yellow|green|big|small|large|little|flying) (robot|robot|one|drone)
the_rest: the others, the other two, the rest of you, everyone else, everybody else, you other two, the other robots, <name> and <name>

# Frames
filler: um, uh, er, like, you know, uh um, hmm
opener: okay, ok, alright, now, so, hey, right, um, uh, well, next, and, and now, then, first, great, good, thanks now, okay so, listen
ask: >-
  please, please, please, can you, could you, can you please, could you please, would you, will you, would you please, would you kindly,
  i want you to, i need you to, i'd like you to, i would like you to, you should, you need to, you can, just, go ahead and, let's,
  try to, be so kind as to, do me a favor and, why don't you, time to, it's time to, do you think you could, may you, kindly,
  could you <filler>, would you be able to, your job is to, you have to, it would be great if you could, don't forget to, how about you,
  i was wondering if you could, is it possible for you to, make sure you, hurry up and, sorry can you, you, do you mind if i ask you to,
  (work together to|team up and|when you get a chance|if you don't mind|i think you should|we need to|remember to|feel free to|be a dear and),
  (work out how to|figure out how to|find a way to|do whatever it takes to|the goal is to|your task is to|the task is to)
closer: please, please, please, now, thanks, thank you, for me, right now, if you can, will you, would you, okay, as soon as possible, when you can, for me please, quickly
plain_frame: "{order}, {order}, {order}, <ask> {order}, <ask> {order}, {order} <closer>, [<opener>] [<ask>] {order} [<closer>]"
named_frame: >-
  {who} {order}, {who} {order}, {who} {order}, {who} <ask> {order}, {who} <ask> {order} [<closer>], {who} {order} <closer>,
  <opener> {who} [<ask>] {order} [<closer>], (hey|hi|hello|okay|yo|excuse me|please) {who} [<filler>] [<ask>] {order},
  [<ask>] {order} [please] {who}, [<ask>] {order} {who} [please], [please] (tell|ask|get) {who} to {order}, (have|let|make|let's have) {who} {order},
  (i want|i need|i'd like|i would like|we need) {who} to {order}, {who} (should|must|needs to|has to|will|can|is to) {order},
  (can|could|would|will) {who} [please] {order} [<closer>], (can|could|would) you {who} {order}
team_frame: >-
  {who} {order}, {who} {order}, {who} {order}, {who} {order}, {who} you {order}, {who} <ask> {order}, {who} please {order},
  [now|first|next] (to you|as for|as for you|for|you|over to you) {who} {order}, {who} (should|will|can) {order},
  (have|let) {who} {order}, (tell|i want|i need) {who} to {order}
whole_frame: "{order}, {order}, {order}, [<opener>] {order} [please|thanks], [hey] {who} {order} [please], {order} {who}"
bare_frame: "{order}, {order}, {who} {order}, [<opener>] {who} {order}"
then: and, and, and, and, and then, then, then, after that, and after that, and also, next, and please, and when you're done, (|)
meanwhile: and, and, and, (|), (|), (|), while, meanwhile, and meanwhile, at the same time, also, but
afterwards: then, and then, after that, afterwards, and when that's done, once that is done
likewise: >-
  [and] {who} (too|as well|you too|do the same), [and] (same for|the same goes for|likewise) {who}, (together with|along with|with) {who},
  and (take|bring) {who} (along|with you), and so should {who}, {who} too
reversed: before you {second} {first}, {second} but first {first}, {second} after you {first}, {second} but {first} first
repair: no, no wait, i mean, sorry, no sorry, actually, actually no, or rather, make that, oops i mean, no no, scratch that, wait no, sorry i meant
swap_value: >-
  {stem} {old} <repair> {new}, {stem} {old} <repair> {new}, {stem} {old} <repair> {new}, {stem} {old} <repair> {stem} {new},
  {stem} {new} (not|and not|instead of|rather than) {old}
swap_robot: "{old} <repair> {who} {order}, {old} {order} <repair> {who}, not {old} {who} {order}, {who} not {old} {order}"
swap_order: >-
  {old} <repair> {new} [instead], (don't|do not) {old} [just|but] {new} [instead], (don't|do not) {old} {new},
  {new} (but|and) (don't|do not) {old}, (don't touch|forget|leave|ignore|never mind) the <item> [and|just] {new}
with_reason: >-
  <need> [so] {order}, <need> {order}, <remark> [so] {order}, {order} (because|since) (<need>|<remark>), {order} <need>,
  (thank you|good job|good morning|well done|that's great|sorry to bother you|i have a job for you) [now] {order},
  {order} (so i can|i want to|i need to|so that we can) (read|sleep|eat|see|work|leave|watch something|clean up),
  {order} (without (breaking|damaging|dropping|touching|knocking over)|(and|but) (don't|do not) (break|damage|drop|knock over)|but (mind|be careful with|watch out for)) the <item>,
  {order} (and|but) (keep|make sure you keep) the <item> (safe|whole|in one piece|intact),
  {order} (and|but|just) (be careful with|be careful of|go easy on|look after|mind) the <item>,
  {order} (with the <item> [still] (in one piece|intact|unharmed)|(but|and) (make sure|so) the <item> (doesn't|does not) (break|fall|get damaged)|the <item> (must|has to) (survive|stay whole))

# Talk that asks for nothing
need: >-
  (i'm|i am|i feel|i'm so|i'm really|i'm getting) (thirsty|hungry|cold|hot|tired|bored|sleepy|late|sick),
  (it's|it is) [too|so|really] (dark|cold|hot|loud|bright|stuffy|noisy) [in here], i (can't find|lost|have lost|misplaced) my <item>,
  i (have a headache|can't see anything|could use a rest|spilled something), my <device> (is dead|won't work), has anyone seen my <item>
remark: >-
  (there is|there's|there are) (a|some|two|no) [<adjective>] (<item>|<place>) <relation> <landmark>,
  the (<item>|<place>|<device>) (is|are|was) <relation> <landmark>, the (<device>|<opening>|<item>) (is|was|looks|seems) (<state>|<adjective>),
  (this|that|it) is (a|the|my|our) [<adjective>] (<room>|<item>|<place>) [<relation> <landmark>], the <room> (has|contains) (a|two) <place>,
  (i|we) (like|love|hate|bought|own|saw|broke|keep|use) (the|a|this|that) [<adjective>] <item> [<relation> <landmark>],
  (you are|we are|i am|<name> is) (in|at|near) <landmark>, <relation> <landmark> (there is|you can see|is) a (<item>|<place>)
did: >-
  (went|moved|drove|flew|walked|came|has gone|was going|got|is on the way|never goes|usually goes) to <landmark>,
  (picked up|took|grabbed|lifted|found|dropped|carried|was holding|already has|inspected|likes) the <item>,
  (opened|closed|shut) the <opening>, (turned|switched) (on|off) the <device>, (brought|put|left|gave) the <item> (to|on|in) <landmark>,
  followed <person>
chat: >-
  thank you [very much], thanks [a lot], good (job|morning|night|work|evening), well done, (nice|great|cool|perfect|awesome|wow|oh|hmm|um|you|so|the|and),
  (bye|goodbye|see you later|hello|hi there|sorry), thanks for (watching|your help|listening), that was (fast|great|funny|close),
  i (don't know|think so|guess|have no idea|was just thinking), let me (think|see), we (have a meeting|should have lunch|are leaving) (at noon|soon|tomorrow),
  the weather is (nice|awful) today, (he|she) said (it was fine|nothing|that already), what a (day|mess|nice <item>), it doesn't matter
no_command: >-
  [{who}] [please] (don't|do not|never|don't ever|you must not|you shouldn't|no need to|you don't have to|i don't want you to|better not|try not to) {order},
  [{who}] [please] (don't|do not|never) {order}, (i don't want|i never asked|i didn't tell) {who} to {order}, {who} (should not|can't|cannot|won't|didn't|must not) {order},
  [{who}] (what (would happen|happens) if you|what if you|imagine you|suppose you|how would you|how long would it take to|is it safe to|why did you|why would you|when did you|did you) {order},
  (i will|i'll|i'm going to|i might|we used to|i had to|i forgot to|i tried to|she wants to|he is going to|let me|should i|people often|they can) {order} [myself|later],
  (yesterday|last week|earlier|this morning) (i|she|he) (told|asked) {who} to {order}, (he|she|someone) said {order},
  [yesterday|earlier|last night|i think|i heard|apparently] (<name>|<name>|he|she|i|the robot|somebody|you) <did> [yesterday|earlier|again|by itself|an hour ago],
  [yesterday|earlier] (<name>|he|she|we) <did>, [{who}] what (would happen if|if) you <did>,
  <remark>, <remark>, <remark>, [{who}] <remark>, <chat>, <chat> [<name>], <name> is (a good robot|very fast|my favourite|<adjective>)
