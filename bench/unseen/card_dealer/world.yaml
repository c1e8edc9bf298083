# A robot that deals at a card table. Test data: never train on it.
format: 1

skills:
  deal:
    about: Give cards to a player
    args:
      player: {type: thing}
      count: {type: number, unit: cards, min: 1, max: 13}
      face: {type: choice, choices: [up, down], optional: true}
    examples:
      - deal Alice five cards
      - give Marcus two cards face up
      - three cards to Priya
  shuffle:
    about: Mix the cards of a deck
    args:
      deck: {type: thing}
      style: {type: choice, choices: [riffle, overhand, wash], optional: true}
    examples:
      - shuffle the red deck
      - riffle the blue deck
      - give the red deck an overhand shuffle
  reveal_hand:
    about: Turn a player's cards face up
    args:
      player: {type: thing}
    examples:
      - reveal Alice's hand
      - show what Marcus has
      - turn Priya's cards face up
  hide_hand:
    about: Turn a player's cards face down
    args:
      player: {type: thing}
    examples:
      - hide Alice's hand
      - cover what Marcus has
      - turn Priya's cards face down
  raise_stakes:
    about: Increase the minimum bet
    args:
      amount: {type: number, unit: dollars, min: 1, max: 500}
    examples:
      - raise the stakes by ten dollars
      - put the minimum bet up by five
      - add twenty dollars to the blinds
  lower_stakes:
    about: Decrease the minimum bet
    args:
      amount: {type: number, unit: dollars, min: 1, max: 500}
    examples:
      - lower the stakes by ten dollars
      - bring the minimum bet down by five
      - take twenty dollars off the blinds
  award_pot:
    about: Give a pot to the winner
    args:
      pot: {type: thing}
      winner: {type: thing}
    examples:
      - award the main pot to Alice
      - Marcus gets the side pot
      - push the main pot to Priya
  sell_chips:
    about: Issue chips to a player for cash
    args:
      player: {type: thing}
      amount: {type: number, unit: dollars, min: 5, max: 2000}
      colour: {type: choice, choices: [white, green, black], optional: true}
    examples:
      - sell Alice fifty dollars of chips
      - buy Marcus in for two hundred
      - a hundred dollars in green chips for Priya
  cash_out:
    about: Exchange a player's chips for money
    args:
      player: {type: thing}
    examples:
      - cash out Alice
      - turn Marcus's chips into money
      - settle up with Priya
  change_game:
    about: Choose which card game is played
    args:
      game: {type: choice, choices: [poker, blackjack, rummy, bridge]}
    examples:
      - change the game to poker
      - let's play rummy
      - switch to blackjack

robots:
  robot:
    skills: [deal, shuffle, reveal_hand, hide_hand, raise_stakes, lower_stakes, award_pot, sell_chips, cash_out, change_game]

things:
  alice: {}
  marcus: {}
  priya: {}
  old_tom: {}
  red_deck: {}
  blue_deck: {}
  main_pot: {}
  side_pot: {}
