# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
tables:
  rackets:
    columns: {name: text, trigger: text}
    rows:
      wreckers: {trigger: stripped a ship or a warehouse}
      tidewalkers: {trigger: moved something forbidden past the customs house}

  crew_talents:
    label: Crew abilities
    columns:
      name: text
      racket: rackets
      text: text
      changes: {type: modifiers, to: [planning, vault_max]}
    rows:
      false_lights:
        racket: wreckers
        text: Take **+1 die** on engagement rolls.
        changes: planning +1
      salvage_rights:
        racket: wreckers
        text: What you take from the water is yours by law. It earns **1 more coin**.
      sunken_strongbox:
        racket: wreckers
        text: Your vault holds **4 more coin**.
        changes: vault_max +4
      tide_tables:
        racket: tidewalkers
        text: Take **+1 die** on engagement rolls.
        changes: planning +1
      drowned_streets:
        racket: tidewalkers
        text: At low water you can reach any cellar in town without being followed.
      friend_at_customs:
        racket: tidewalkers
        text: Once between scores, learn what is in any hold in the harbour.

  exposures:
    columns: {name: text, heat: integer}
    rows:
      quiet: {heat: 0}
      contained: {heat: 2}
      loud: {heat: 4}
      wild: {heat: 6}
