# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Action ratings, and the rolls that use them.
constants:
  push_cost: 2
  resist_cost: 6

routines:
  offer_consequences:
    steps:
      - if: not overwhelmed
        offer: resist_consequence
      - offer: take_harm

  roll_resistance:
    help: Takes `pool`, an attribute's dice.
    steps:
      - run: must_be_in_play
      - {run: throw_pool, with: {pool: pool + bonus}}
      - let: {strain: "-min(1, stress) if result == 'critical' else resist_cost - die"}
      - run: mark_stress
      - set: {bonus: 0}

kinds:
  scoundrel:
    attributes:
      rating:
        each: deed in deeds
        id: "{deed}"
        type: integer
        min: 0
        max: 4
        follow: 2 if deed == playbook.forte else 1 if deed == playbook.sideline else 0
      trait_rating:
        each: trait in traits
        id: "{trait}"
        help: One for each of its actions that has a dot.
        formula: count(deed for deed in deeds if deed.trait == trait and rating(deed) > 0)
      resistance: {each: trait in traits, formula: trait_rating}

      # The next roll is set up on the sheet, so that rolling asks nothing.
      stance: {label: Position, type: choice, table: positions, default: risky}
      effect: {type: choice, table: effects, default: standard}
      edge:
        label: Extra die
        help: Push yourself or take a bargain for one more die, but never both.
        type: choice
        options: {plain: "No", push: Push, bargain: Bargain}
      assisted: {help: A teammate marks stress to give you a die., type: boolean}
      push_effect: {label: Push for effect, type: boolean}
      bonus: {label: Bonus dice, help: For your next action or resistance roll., type: integer, min: 0, max: 3}
      extra_dice:
        formula: bonus + (1 if edge != 'plain' else 0) + (1 if assisted else 0) - (1 if impaired else 0)

    actions:
      act:
        each: deed in deeds
        id: "roll_{deed}"
        label: "{deed}"
        help: "{deed.use}"
        steps:
          - run: must_be_in_play
          - let:
              forced: helpless and not assisted
              strain: push_cost * count(push for push in [edge == 'push', push_effect, forced] if push)
              rolled_from: stance
          - {run: throw_pool, with: {pool: rating + extra_dice}}
          - let:
              level: position(effect) + (1 if push_effect else 0) - (1 if hindered else 0)
              reached: nth(effects, clamp(max(1, level) + (1 if result == 'critical' else 0), 1, count(effects)))
          - {if: forced, say: You push yourself to act through severe harm.}
          - {if: impaired, say: Harm costs you a die.}
          - {if: hindered, say: Harm lessens the effect.}
          - {if: edge == 'bargain', say: "The bargain stands, whatever the dice say."}
          - if: stance == 'desperate'
            then:
              - set: {xp(deed.trait): xp(deed.trait) + 1}
              - say: "Marked 1 {deed.trait} xp."
          - run: mark_stress
          - set: {stance: "'risky'", effect: "'standard'", edge: "'plain'", assisted: false, push_effect: false, bonus: 0}
          - {if: "result in ['bad', 'partial']", run: offer_consequences}
        card:
          subtitle: "{rolled_from}, {max(0, pool)}d"
          banner: "{result}"
          text: "{rolled_from.bad if result == 'bad' else rolled_from.partial if result == 'partial' else 'You do it.'}"
          tone: {critical: result == 'critical', success: result == 'full', partial: result == 'partial', failure: true}
        show:
          - {label: Effect, value: reached, if: result != 'bad'}
          - {label: Stress, value: signed(strain), detail: "now {stress} of {stress_max}", if: strain > 0}

      resist:
        each: trait in traits
        id: "resist_{trait}"
        label: "Resist with {trait}"
        help: "Resist {trait.resists}."
        steps: [{run: roll_resistance, with: {pool: resistance}}]
        card: &resisted
          banner: "{f'Take {strain} stress' if strain > 0 else f'Clear {-strain} stress' if strain < 0 else 'No stress'}"
          text: The consequence is lessened or avoided.
          tone: {critical: result == 'critical', success: result == 'full', partial: result == 'partial', failure: true}
        show: &stress_line [{label: Stress, value: "f'{stress} of {stress_max}'"}]

      # One button that asks, since a button for each attribute would allow three tries.
      resist_consequence:
        label: Resist
        button: false
        inputs: {attribute: {label: Resist with, type: traits}}
        steps: [{run: roll_resistance, with: {pool: resistance(attribute)}}]
        card: *resisted
        show: *stress_line
