# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# Characters made on the hand-written Instinct 1.0 sheet (github.com/MagmaKnight/instinct), then those of 1.1.

functions:
  type_called:
    params: {spelt: text}
    formula: first(kind for kind in types if kind.name == spelt)
  old_share:
    help: A 1.0 move dealt a multiple of one stat, and perhaps of a second.
    params: {wanted: text, stat: text, power: number, stat2: text, power2: number}
    formula: (power if stat == wanted else 0) + (power2 if stat2 == wanted else 0)
  old_move_words:
    params: {words: text, chance: text, sort: text}
    formula: >-
      with_leftovers(words, join([f'accuracy {chance}%' if chance else '',
      f'type {sort}' if sort and not type_called(sort) else '']))
  parent_of:
    params: {child: pokedex}
    formula: first(each for each in pokedex if child and child in each.evolves_to)
  grows_otherwise:
    params: {other: pokedex}
    formula: other and any(growth_of(stat, other.type1, other.type2) != type_growth(stat) for stat in stats)
  with_leftovers:
    params: {words: text, leftovers: text}
    formula: "join([words, f'(From 1.0: {leftovers}.)' if leftovers else ''], ' ')"

routines:
  old_move:
    steps:
      - add: moves
        with:
          name: called
          tier: old_tier
          move_type: type_called(sort)
          category: "'special' if stat == '@{tint}' else 'physical'"
          pp_cost: price
          strength_share: old_share('@{tstr}', stat, power, stat2, power2)
          intelligence_share: old_share('@{tint}', stat, power, stat2, power2)
          dexterity_share: old_share('@{tdex}', stat, power, stat2, power2)
          effect: old_move_words(words, chance, sort)
      - say: Give each old move its dice and its accuracy, which 1.1 needs.

  old_ability:
    steps:
      - add: abilities
        with:
          ability: first(each for each in ability_book if each.name == called)
          name: called
          use: "'active' if manner == 'Active' else 'passive'"
          effect: with_leftovers(words, rating)

migrations:
  sheet_1_0:
    old:
      lvl: {type: integer, default: 1}
      type: text
      type2: text
      str: {type: integer, default: 1}
      strmod: {type: number, default: 100}
      strgrowth: text
      int: {type: integer, default: 1}
      intmod: {type: number, default: 100}
      intgrowth: text
      con: {type: integer, default: 1}
      conmod: {type: number, default: 100}
      congrowth: text
      wis: {type: integer, default: 1}
      wismod: {type: number, default: 100}
      wisgrowth: text
      dex: {type: integer, default: 1}
      dexmod: {type: number, default: 100}
      dexgrowth: text
      fpgrowth: text
      chp: {type: number, default: 14}
      cpp: number
      alig: text
      pname: text
      poke: integer
      size: {type: integer, default: 4}
    steps:
      - let:
          bag: nth(backpacks, max(1, count(each for each in backpacks if 0 < each.slots <= old_size)))
          modifiers: >-
            join([f'Str {old_strmod}%' if old_strmod != 100 else '',
            f'Int {old_intmod}%' if old_intmod != 100 else '',
            f'Con {old_conmod}%' if old_conmod != 100 else '',
            f'Wis {old_wismod}%' if old_wismod != 100 else '',
            f'Dex {old_dexmod}%' if old_dexmod != 100 else ''])
          growths: >-
            join([f'Str {old_strgrowth}' if old_strgrowth else '',
            f'Int {old_intgrowth}' if old_intgrowth else '',
            f'Con {old_congrowth}' if old_congrowth else '',
            f'Wis {old_wisgrowth}' if old_wisgrowth else '',
            f'Dex {old_dexgrowth}' if old_dexgrowth else '',
            f'free points {old_fpgrowth}' if old_fpgrowth else ''])
          odd_types: join(spelt for spelt in [old_type, old_type2] if not type_called(spelt))
          leftovers: >-
            join([f'alignment {old_alig}' if old_alig else '', f'stat modifiers {modifiers}' if modifiers else '',
            f'growth {growths}' if growths else '', f'type {odd_types}' if odd_types else ''], '; ')
      - set:
          level: old_lvl
          type1: type_called(old_type)
          type2: type_called(old_type2)
          strength: old_str
          intelligence: old_int
          constitution: old_con
          wisdom: old_wis
          dexterity: old_dex
          hp: old_chp
          pp: old_cpp
          player: old_pname
          money: old_poke
          backpack: bag
          slots_bonus: old_size - bag.slots
          description: with_leftovers(description, leftovers)
      - say: >-
          This character was brought over from the Instinct 1.0 sheet. Please review its points on the Build tab, and its
          current HP and PP, since 1.1 works out their maximums differently. What has no meaning in 1.1, such as stat
          modifiers, is in the description on the Notes tab.

  # Normal and Major moves shared one section by mistake, as did Unique moves and items. Their fields tell them apart.
  lesser_moves_1_0:
    list: pamoves10
    old:
      {movename: text, moveppcost: integer, movedamage: number, moveaccuraccy: text, movetype: text,
       moveattr: {type: text, default: "@{tstr}"}, dabmoveattr: text, dabmovepower: number, movedesc: text}
    steps:
      - run: old_move
        with:
          {old_tier: tiers.lesser, called: old_movename, price: old_moveppcost, power: old_movedamage,
           chance: old_moveaccuraccy, sort: old_movetype, stat: old_moveattr, stat2: old_dabmoveattr,
           power2: old_dabmovepower, words: old_movedesc}
  minor_moves_1_0:
    list: pamoves11
    old:
      {movename2: text, moveppcost2: integer, movedamage2: number, moveaccuraccy2: text, movetype2: text,
       moveattr2: {type: text, default: "@{tstr}"}, dabmoveattr2: text, dabmovepower2: number, movedesc2: text}
    steps:
      - run: old_move
        with:
          {old_tier: tiers.minor, called: old_movename2, price: old_moveppcost2, power: old_movedamage2,
           chance: old_moveaccuraccy2, sort: old_movetype2, stat: old_moveattr2, stat2: old_dabmoveattr2,
           power2: old_dabmovepower2, words: old_movedesc2}
  normal_moves_1_0:
    list: pamoves12
    old:
      {movename3: text, moveppcost3: integer, movedamage3: number, moveaccuraccy3: text, movetype3: text,
       moveattr3: {type: text, default: "@{tstr}"}, dabmoveattr3: text, dabmovepower3: number, movedesc3: text}
    steps:
      - run: old_move
        with:
          {old_tier: tiers.normal, called: old_movename3, price: old_moveppcost3, power: old_movedamage3,
           chance: old_moveaccuraccy3, sort: old_movetype3, stat: old_moveattr3, stat2: old_dabmoveattr3,
           power2: old_dabmovepower3, words: old_movedesc3}
  major_moves_1_0:
    list: pamoves12
    old:
      {movename4: text, moveppcost4: integer, movedamage4: number, moveaccuraccy4: text, movetype4: text,
       moveattr4: {type: text, default: "@{tstr}"}, dabmoveattr4: text, dabmovepower4: number, movedesc4: text}
    steps:
      - run: old_move
        with:
          {old_tier: tiers.major, called: old_movename4, price: old_moveppcost4, power: old_movedamage4,
           chance: old_moveaccuraccy4, sort: old_movetype4, stat: old_moveattr4, stat2: old_dabmoveattr4,
           power2: old_dabmovepower4, words: old_movedesc4}
  greater_moves_1_0:
    list: pamoves15
    old:
      {movename5: text, moveppcost5: integer, movedamage5: number, moveaccuraccy5: text, movetype5: text,
       moveattr5: {type: text, default: "@{tstr}"}, dabmoveattr5: text, dabmovepower5: number, movedesc2: text}
    steps:
      - run: old_move
        with:
          {old_tier: tiers.greater, called: old_movename5, price: old_moveppcost5, power: old_movedamage5,
           chance: old_moveaccuraccy5, sort: old_movetype5, stat: old_moveattr5, stat2: old_dabmoveattr5,
           power2: old_dabmovepower5, words: old_movedesc2}
  unique_moves_1_0:
    list: pamoves16
    old:
      {movename2: text, moveppcost6: integer, movedamage6: number, moveaccuraccy6: text, movetype6: text,
       moveattr6: {type: text, default: "@{tstr}"}, dabmoveattr6: text, dabmovepower6: number, movedesc2: text}
    steps:
      - run: old_move
        with:
          {old_tier: tiers.unique, called: old_movename2, price: old_moveppcost6, power: old_movedamage6,
           chance: old_moveaccuraccy6, sort: old_movetype6, stat: old_moveattr6, stat2: old_dabmoveattr6,
           power2: old_dabmovepower6, words: old_movedesc2}
  items_1_0:
    list: pamoves16
    old: {itemname: text, itemeffect: text}
    steps:
      - add: items
        with: {item: first(each for each in catalogue if each.name == old_itemname), name: old_itemname, effect: old_itemeffect}
  abilities_1_1_0:
    list: pamoves1
    old:
      {pamovename1: text, pamovetier1: text, pamoveclass1: {type: text, default: Active}, pamovedesc1: text}
    steps:
      - run: old_ability
        with: {called: old_pamovename1, rating: old_pamovetier1, manner: old_pamoveclass1, words: old_pamovedesc1}
  abilities_2_1_0:
    list: pamoves2
    old:
      {pamovename2: text, pamovetier2: text, pamoveclass2: {type: text, default: Active}, pamovedesc2: text}
    steps:
      - run: old_ability
        with: {called: old_pamovename2, rating: old_pamovetier2, manner: old_pamoveclass2, words: old_pamovedesc2}
  abilities_3_1_0:
    list: pamoves3
    old:
      {pamovename3: text, pamovetier3: text, pamoveclass3: {type: text, default: Active}, pamovedesc3: text}
    steps:
      - run: old_ability
        with: {called: old_pamovename3, rating: old_pamovetier3, manner: old_pamoveclass3, words: old_pamovedesc3}
  notes_1_1_0:
    list: pamoves7
    old: {notename1: text, note1: text}
    steps: [{add: notes, with: {title: old_notename1, note: old_note1}}]
  notes_2_1_0:
    list: pamoves8
    old: {notename2: text, note2: text}
    steps: [{add: notes, with: {title: old_notename2, note: old_note2}}]
  notes_3_1_0:
    list: pamoves9
    old: {notename3: text, note3: text}
    steps: [{add: notes, with: {title: old_notename3, note: old_note3}}]

  # 1.1 kept only the base stats. They stay as they are, and are parted into growth and spent points.
  spent_points:
    steps:
      - let:
          earlier: stat_base
          evolutions: min(stat_evolution) // evolution_boost
          parent: parent_of(species)
          ancestor: >-
            parent if evolutions > 0 and grows_otherwise(parent)
            else parent_of(parent) if evolutions > 1 and grows_otherwise(parent_of(parent)) else none
      - if: ancestor
        then:
          # The level of evolving was not kept either, so take the latest that these stats allow.
          - let:
              guess: >-
                max(at for at in range(1, min(level, 100)) if all(stat_base(stat) >=
                at * growth_of(stat, ancestor.type1, ancestor.type2) + (level - at) * stat_growth(stat) for stat in stats)) or level
          - {add: former_forms, with: {name: ancestor.name, last_level: guess}, as: outgrown}
          - for: stat in stats
            do: [{set: {outgrown.past_growth(stat): "growth_of(stat, ancestor.type1, ancestor.type2)"}}]
          - set: {evolved_form: present_form}
          - say: This Pokémon is taken to have grown as {ancestor} up to level {guess}. Correct that on the Build tab if it is wrong.
      - for: stat in stats
        do: [{run: set_base, with: {changed: stat, points: "nth(earlier, position(stat))"}}]
      - if: review
        say: "Your stats are unchanged, but please review them on the Build tab. {review}"
      - if: biped and not stands_upright
        say: "{species} is no biped by its shape. Untick “Walks on two legs” on the Build tab, unless yours does."
