# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# A deck is the numbers 1 to 52, less those drawn. A die picks among what is left, so no card comes twice.
attributes:
  drawn: {type: faces}
  cards_left: {formula: 52 - count(drawn)}

functions:
  card_name:
    params: {n: integer}
    formula: >-
      nth(['Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King'], (n - 1) % 13 + 1)
      + ' of ' + nth(['Clubs', 'Diamonds', 'Hearts', 'Spades'], ceil(n / 13))

lists:
  hand:
    fields:
      title: {label: Card, formula: card_name(number)}
      number: {type: integer, default: 1, min: 1, max: 52}

actions:
  draw:
    steps:
      - {if: cards_left <= 0, refuse: The deck is empty. Shuffle first.}
      - roll: {cut: 1d(cards_left)}
      - let: {picked: "nth([n for n in range(1, 52) if n not in drawn], cut)"}
      - set: {drawn: "drawn + [picked]"}
      - {add: hand, with: {number: picked}}
    card:
      banner: "{card_name(picked)}"
      dice: {cut: {label: Cut at}}
    show: [cards_left]
  play:
    list: hand
    steps:
      - let: {played: title}
      - remove: row
    card: {title: Play, banner: "{played}"}
  shuffle:
    help: Returns every card that is not in your hand.
    steps:
      - set: {drawn: "unique([held.number for held in hand])"}
    show: [cards_left]

always:
  each_card_is_drawn_once: count(unique(drawn)) == count(drawn)
  each_card_is_held_once: count(unique([held.number for held in hand])) == count(hand)
  a_held_card_is_out_of_the_deck: all(held.number in drawn for held in hand)
  a_draw_moves_one_card: {after: draw, holds: cards_left + count(hand) == before(cards_left + count(hand))}
  a_shuffle_loses_no_card: {after: shuffle, holds: cards_left + count(hand) == 52}

examples:
  - id: two_cards
    title: The same cut twice
    do: [draw, draw]
    dice: [13, 13]
    expect: {cards_left: 50, "join(held.title for held in hand)": "King of Clubs, Ace of Diamonds"}
  - title: A played card stays out
    do: [draw, "play row=#1", draw]
    dice: [1, 1]
    expect: {cards_left: 50, card_name(picked): 2 of Clubs}
  - title: Shuffling twice leaves the hand out of the deck
    do: [draw, draw, "play row=#1", shuffle, shuffle]
    dice: [52, 1]
    expect: {cards_left: 51, drawn: [1]}
  - title: The last card empties the deck
    given:
      drawn: >-
        1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26
        27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51
    do: [draw, draw]
    dice: [1]
    refused: deck is empty
