# A robot with one skill that the shipped interpreters were never trained on. Try `edge tune barista`.
format: 1
demo:
  - Robot, make me a large latte with soy milk.

skills:
  order_drink:
    about: Make a coffee drink to order
    args:
      drink:
        type: choice
        choices: [americano, cappuccino, coffee, drip coffee, espresso, house coffee, iced coffee, iced mocha, latte, mocha]
      size:
        type: choice
        optional: true
        choices: [small, medium, large, eight ounce, twelve ounce, sixteen ounce, twenty ounce]
      roast: {type: choice, optional: true, choices: [light roast, medium roast, dark roast]}
      shots: {type: choice, optional: true, choices: [single shot, double shot, triple shot]}
      milk:
        type: choice
        optional: true
        choices: [
          milk, cream, whole milk, skim milk, soy milk, almond milk,
          some milk, some cream, some whole milk, some skim milk, some soy milk, some almond milk,
          a bit of milk, a bit of cream, a bit of whole milk, a bit of skim milk, a bit of soy milk, a bit of almond milk,
          a little bit of milk, a little bit of cream, a little bit of whole milk, a little bit of skim milk, a little bit of soy milk, a little bit of almond milk,
          a lot of milk, a lot of cream, a lot of whole milk, a lot of skim milk, a lot of soy milk, a lot of almond milk,
          lots of milk, lots of cream, lots of whole milk, lots of skim milk, lots of soy milk, lots of almond milk]
      sugar:
        type: choice
        optional: true
        choices: [
          sugar, brown sugar, sweetener,
          some sugar, some brown sugar, some sweetener,
          a bit of sugar, a bit of brown sugar, a bit of sweetener,
          a little bit of sugar, a little bit of brown sugar, a little bit of sweetener,
          a lot of sugar, a lot of brown sugar, a lot of sweetener,
          lots of sugar, lots of brown sugar, lots of sweetener]
    examples:
      - make me a large dark roast latte with soy milk
      - can I have a double shot americano with a bit of cream and brown sugar
      - I'd like a twelve ounce mocha
    doing: "making your {drink}"

robots:
  robot:
    skills: [order_drink]
    stops_by: closing its valves
