# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  rep_boxes: 12
  heat_boxes: 9
  score_rep: {label: Rep for a score, value: 2}
  tier_price: {label: Coin for each Tier, value: 8}
  crew_track: {label: Xp for a crew advance, value: 8}

routines:
  add_heat:
    help: Adds `gained` heat. A full track becomes a wanted level, and the rest carries over.
    steps:
      - let: {total_heat: heat + gained}
      - set: {wanted: "min(wanted_max, wanted + total_heat // heat_boxes)", heat: total_heat % heat_boxes}
      - {if: total_heat >= heat_boxes, say: "Your wanted level is now **{wanted}**."}

kinds:
  crew:
    attributes:
      racket: {type: choice, table: rackets}
      reputation: {type: text}
      lair: {type: text}
      tier: {type: integer, min: 0, max: 4}
      hold: {type: choice, options: {weak: Weak hold, strong: Strong hold}, default: strong}
      turf: {type: integer, min: 0, max: 6}
      rep: {type: pool, default: 0, max: rep_boxes - turf}
      heat: {type: pool, default: 0, max: heat_boxes}
      wanted: {type: pool, default: 0, max: 4}
      vaults: {type: integer, min: 0, max: 2}
      vault: {label: Coin, type: pool, default: 2, max: "nth([4, 8, 16], vaults + 1)"}
      planning: {label: Engagement dice, formula: 1}
      crew_xp: {type: integer, min: 0}

    lists:
      crew_abilities:
        fill: {field: talent, with: "[talent for talent in crew_talents if talent.racket == racket]"}
        fields:
          title: {label: Ability, type: text, follow: talent.name}
          talent: {label: From the book, type: choice, table: crew_talents, optional: true}
          taken: {type: boolean}
          text: {type: text, multiline: true, follow: talent.text}
          changes: {type: modifiers, to: [planning, vault_max], follow: talent.changes}
      cohorts:
        fields:
          title: {label: Cohort, type: text}
          sort: {type: choice, options: [gang, expert]}
          harm: {type: choice, options: [unhurt, weakened, impaired, broken]}
          quality: {formula: "max(0, tier + (1 if sort == 'expert' else 0) - (1 if harm == 'impaired' else 0))"}
      claims:
        label: Claims and upgrades
        fields:
          title: {label: Claim, type: text}
          benefit: {type: text}

    modifiers:
      crew_abilities: {for: ability in crew_abilities if ability.taken, apply: ability.changes}

    actions:
      engagement:
        help: Decides the position that the score starts in.
        inputs:
          advantages: {label: Advantages less disadvantages, type: integer, min: -6, max: 6}
        steps:
          - {run: throw_pool, with: {pool: planning + advantages}}
          - let:
              start: positions.desperate if result == 'bad' else positions.risky if result == 'partial' else positions.controlled
          - {if: result == 'critical', say: The first obstacle is already behind you.}
        card:
          banner: "{start} start"
          tone: {critical: result == 'critical', success: result == 'full', partial: result == 'partial', failure: true}

      roll_tier:
        label: Tier
        steps: [{run: throw_pool, with: {pool: tier}}]
        card:
          banner: "{result}"
          tone: {critical: result == 'critical', success: result == 'full', partial: result == 'partial', failure: true}

      send:
        label: Roll
        list: cohorts
        steps:
          - {if: harm == 'broken', refuse: A broken cohort can do nothing until it recovers.}
          - {run: throw_pool, with: {pool: quality}}
          - {if: harm != 'unhurt', say: Harm lessens the effect.}
        card:
          title: "{title or 'Cohort'}"
          banner: "{result}"
          tone: {critical: result == 'critical', success: result == 'full', partial: result == 'partial', failure: true}

      payoff:
        help: Marks the rep, coin and heat of a score.
        inputs:
          target: {label: Target's Tier, type: integer, default: tier, min: 0, max: 6}
          takings: {label: Coin taken, type: integer, default: 4, min: 0}
          exposure: {type: exposures, default: contained}
          extra: {label: Extra heat, type: integer, min: 0, max: 5}
        steps:
          - let:
              earned: max(0, min(score_rep + target - tier, rep_max - rep))
              banked: max(0, min(takings, vault_max - vault))
          # Setting a track that has shrunk would cut it to its new length.
          - {if: earned, set: {rep: rep + earned}}
          - {if: banked, set: {vault: vault + banked}}
          - {if: banked < takings, say: "The vault is full. Share out or spend the other {takings - banked} coin."}
          - {run: add_heat, with: {gained: exposure.heat + extra}}
        show:
          - {label: Rep, value: signed(earned), detail: "now {rep} of {rep_max}"}
          - {label: Coin, value: signed(banked), detail: "now {vault} of {vault_max}"}
          - {label: Heat, value: signed(gained), detail: "now {heat} of {heat_max}"}

      raise_wanted:
        label: Raise wanted level
        help: For a heat track that you filled by hand.
        steps:
          - {if: heat < heat_max, refuse: Your heat is not full.}
          - {run: add_heat, with: {gained: 0}}

      lie_low:
        help: One scoundrel's action roll clears heat.
        inputs:
          pool: {label: Dice, type: integer, default: 1, min: 0, max: 10, when: 0 < heat < heat_max}
        steps:
          - {if: heat == 0, refuse: You have no heat to lose.}
          - {if: heat >= heat_max, refuse: Your heat is full. Raise your wanted level first.}
          - run: throw_pool
          - let: {cleared: "min(heat, result.ticks)"}
          - set: {heat: heat - cleared}
        card:
          banner: "Clear {cleared} heat"
          tone: {critical: result == 'critical', success: result == 'full', partial: true}
        show: [heat]

      develop:
        help: Spends a full rep track.
        steps:
          - {if: rep < rep_max, refuse: Your rep is not full.}
          - if: hold == 'weak'
            then: [set: {hold: "'strong'"}]
            else:
              - let: {price: tier_price * (tier + 1)}
              - {if: tier == 4, refuse: No crew rises higher.}
              # A vault can be smaller than the price, so the scoundrels may make up the rest.
              - {if: vault + chipped_in < price, refuse: "The next Tier costs {price} coin."}
              - set: {vault: "vault - max(0, price - chipped_in)", tier: tier + 1, hold: "'weak'"}
          - set: {rep: 0}
        inputs:
          chipped_in:
            label: Coin from the scoundrels' own pockets
            type: integer
            min: 0
            when: rep >= rep_max and hold == 'strong' and vault < tier_price * (tier + 1)
        card: {banner: "Tier {tier}", subtitle: "{hold}"}
        show: [vault]
