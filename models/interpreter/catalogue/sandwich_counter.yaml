values:
  food: {things: [baguette, panini, club sandwich, bagel, order 14, sub, ciabatta, blt, order 27, pastrami roll]}
  filling: {choices: {ham: [ham], turkey: [turkey], tuna: [tuna, tuna mayo], egg: [egg, egg mayo], beef: [beef, roast beef], falafel: [falafel]}}
  bread: {choices: {white: [white, plain white], wholemeal: [wholemeal, brown, whole wheat], rye: [rye, pumpernickel], sourdough: [sourdough]}}
  size: {choices: {small: [small, little, mini], regular: [regular, medium, standard], large: [large, big, jumbo]}}
  sauce: {choices: {mustard: [mustard, dijon], ketchup: [ketchup, tomato sauce], pesto: [pesto, basil sauce], chilli: [chilli, hot sauce, sriracha]}}
  service: {choices: {eat in: [eat in, for here, to stay], takeaway: [takeaway, to go, to take out]}}
  leaves: {choices: {romaine: [romaine, cos], spinach: [spinach, baby spinach], rocket: [rocket, arugula], kale: [kale, curly kale]}}
  dressing: {choices: {caesar: [caesar], ranch: [ranch, buttermilk], vinaigrette: [vinaigrette, french dressing, oil and vinegar]}}
  spud: {choices: {beans: [beans, baked beans], cheese: [cheese, cheddar], coleslaw: [coleslaw, slaw], mushrooms: [mushrooms, fried mushrooms]}}
  spread: {choices: {butter: [butter, real butter], margarine: [margarine, marge], sour cream: [sour cream, soured cream]}}
  topping:
    choices:
      onion: [onion, onions, red onion]
      pickles: [pickles, gherkins]
      tomato: [tomato, tomatoes]
      olives: [olives, black olives]
      bacon: [bacon, rashers]
      avocado: [avocado, avo]
      cucumber: [cucumber]
      peppers: [peppers, capsicum]
  shade: {choices: {light: [light, pale], golden: [golden, golden brown], dark: [dark, well done]}}
  count: {units: [], range: [2, 8]}
  heat: {choices: {hotter: [hotter, warmer, higher], cooler: [cooler, colder, lower]}}
skills:
  make_sandwich:
    about: Make a sandwich to order
    args: {"filling?": filling, "bread?": bread, "size?": size, "sauce?": sauce, "service?": service, "quantity?": count}
    say:
      - "make a sandwich"
      - "make a {size} {filling} sandwich on {bread}"
      - "make {quantity} {filling} sandwiches with {sauce}"
      - "prepare a {bread} sandwich {service}"
      - "slap some {filling} between two slices of {bread}"
      - "knock up a sarnie for me"
      - "do me a {filling} butty, i'm taking it back to the office{service=takeaway}"
      - "throw together {quantity} rounds of {filling} on {bread}, {service}"
      - "build the biggest sandwich you do, with {sauce} and {filling}{size=large}"
      - "~i'll have {filling} on {bread}, {sauce}, {size}, {service}"
      - "~{quantity} {size} sarnies {service} please, {bread}, {filling}, with {sauce}"
      - "~i'd like a {filling} sandwich with a spicy kick{sauce=chilli}"
  make_salad:
    about: Make a salad bowl to order
    args: {"base?": leaves, "protein?": filling, "dressing?": dressing, "size?": size, "service?": service}
    say:
      - "make a salad"
      - "make a {size} {base} salad"
      - "prepare a {protein} salad with {dressing}"
      - "make a {base} salad with {protein} {service}"
      - "toss me a bowl of greens"
      - "fill a {size} bowl with {base} and {protein}"
      - "mix up some leaves in {dressing}, i'll sit at a table{service=eat in}"
      - "fix me just a tiny bowl of {base}{size=small}"
      - "lay {protein} on a bed of {base} with {dressing} over it"
      - "~i'd like a salad {service}, {dressing}, {base}, {size}, with {protein}"
      - "~a bowl of rabbit food for me please"
      - "~i'll go for the {protein} salad, {size}"
  make_potato:
    about: Serve a baked potato to order
    args: {"filling?": spud, "spread?": spread, "size?": size, "service?": service}
    say:
      - "make a baked potato"
      - "make a {size} baked potato with {filling}"
      - "serve a jacket potato with {spread} and {filling}"
      - "prepare a baked potato {service}"
      - "do us a jacket"
      - "split a spud and pile on the {filling}"
      - "dish up a {size} tater with {spread}, {service}"
      - "load a jacket with {filling}, i'll eat it on the bus{service=takeaway}"
      - "pick out a whopper of a potato and mash in some {spread}{size=large}"
      - "~i'll take a hot spud please"
      - "~one jacket {service}, {filling}, {spread}, {size}"
      - "~i want {filling} on a potato"
  add_topping:
    about: Add a topping to the current order
    args: {extra: topping}
    say:
      - "add {extra}"
      - "put {extra} on it"
      - "add some {extra} to the order"
      - "top it with {extra}"
      - "chuck in some {extra} as well"
      - "go heavy on the {extra}"
      - "scatter {extra} over that"
      - "sneak a bit of {extra} in there"
      - "pile on the {extra}"
      - "~you left off the {extra}, stick some in"
      - "~i'd like {extra} on that too"
      - "~it needs more {extra}"
  remove_topping:
    about: Take a topping off the current order
    args: {unwanted: topping}
    say:
      - "remove the {unwanted}"
      - "take the {unwanted} off"
      - "take out the {unwanted}"
      - "remove the {unwanted} from the order"
      - "pick out the {unwanted}, i'm allergic"
      - "ditch the {unwanted}"
      - "scrape off every bit of {unwanted}"
      - "eighty-six the {unwanted}"
      - "get rid of the {unwanted} on mine"
      - "~you added {unwanted}, fish that back out"
      - "~i want that without the {unwanted}"
      - "~the {unwanted} will have to come off"
  toast:
    about: Toast an item on the grill
    args: {item: food, "level?": shade}
    say:
      - "toast {item}"
      - "toast {item} until {level}"
      - "grill {item}"
      - "grill {item} till it is {level}"
      - "stick {item} in the hot press"
      - "get {item} {level} and crunchy"
      - "crisp up {item}"
      - "show {item} the grill for barely any colour{level=light}"
      - "char {item} till it's nearly burnt{level=dark}"
      - "~i'd like {item} hot and crispy"
      - "~{item} needs grilling, {level} please"
      - "~{item} should go under the heat"
  slice:
    about: Cut an item into pieces
    args: {item: food, "pieces?": count}
    say:
      - "slice {item}"
      - "cut {item} into {pieces} pieces"
      - "cut up {item}"
      - "slice {item} into {pieces}"
      - "run a knife through {item}"
      - "split {item} {pieces} ways"
      - "get {pieces} portions out of {item}"
      - "divide {item} so we can share"
      - "chop {item} up for the little one"
      - "~{item} needs cutting"
      - "~i want {item} in {pieces} bits"
      - "~{pieces} chunks from {item} please"
  grill_heat:
    about: Make the grill hotter or cooler
    args: {change: heat}
    say:
      - "make the grill {change}"
      - "set the grill {change}"
      - "turn the grill up{change=hotter}"
      - "turn the grill down{change=cooler}"
      - "crank the hotplate{change=hotter}"
      - "back off the heat before something burns{change=cooler}"
      - "run the plates a bit {change}"
      - "put more fire in that press{change=hotter}"
      - "make the griddle less fierce{change=cooler}"
      - "~the grill's too hot, ease it{change=cooler}"
      - "~the press needs to be {change}"
      - "~those plates are too cool, give them more{change=hotter}"
  open_display:
    about: Open the chilled display case
    args: {}
    say:
      - "open the display"
      - "open the display case"
      - "open the chiller"
      - "slide the display glass open"
      - "lift the lid on the cold cabinet"
      - "let me get at the fillings"
      - "uncover the deli case"
      - "pull back the glass so i can restock"
      - "pop the cabinet"
      - "~the chiller's shut, let me into it"
      - "~i need the case open"
      - "~time for the cover to come off the display"
  close_display:
    about: Close the chilled display case
    args: {}
    say:
      - "close the display"
      - "close the display case"
      - "shut the chiller"
      - "slide the display glass closed"
      - "put the lid down on the cold cabinet"
      - "cover the fillings against the flies"
      - "seal up the deli case"
      - "draw the glass across to keep the cold in"
      - "push the cabinet to"
      - "~the chiller's been left open, shut it"
      - "~the case needs closing"
      - "~time for the cover to go back on the display"
remarks:
  - "i had the tuna on rye yesterday"
  - "don't toast the bagel"
  - "no need to slice it"
  - "you make a wonderful salad"
  - "my brother always picks the olives out"
  - "sam will close the display when he's done"
  - "jacket potatoes sell best on cold days"
  - "if i added bacon my doctor would faint"
  - "i hear the place next door charges extra for avocado"
  - "the grill was hotter this morning"
  - "sourdough is overrated if you ask me"
  - "we made two hundred sandwiches on friday"
  - "that panini was toasted to perfection"
  - "my wife makes her own vinaigrette"
lacks:
  - "make me a pizza"
  - "ladle out a bowl of soup"
  - "deliver order 14 to the bank"
  - "tell me the calories in the club sandwich"
  - "scrub the grill"
  - "bake more baguettes"
  - "sharpen the bread knife"
  - "add up my bill"
  - "fry some chips"
  - "wipe down the tables"
