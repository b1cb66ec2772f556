# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
attributes:
  # Following `cannot_act` ends the spell however the hero is laid low, by a button or by hand.
  concentration: {label: Concentrating on, type: text, follow: "'Nothing' if cannot_act else ''", keep_edits: false}
  concentrating: {formula: concentration != '' and not cannot_act}
  # A button carries this count, so that it cannot touch a later spell.
  castings: {type: integer}

routines:
  concentrate:
    help: Takes `title`.
    steps:
      - {if: concentrating, say: "Your earlier {concentration} ends."}
      - set: {concentration: title or 'a spell', castings: castings + 1}

  refuse_if_ended:
    help: Takes `casting`.
    steps:
      - {if: not concentrating or casting != castings, refuse: That spell has already ended.}

  keep_concentration:
    help: Takes `taken`, the damage.
    steps:
      - {run: save_against, with: {tested: abilities.constitution, needed: "max(10, floor(taken / 2))"}}
      - say: "{'Keeps' if saved else 'Loses'} concentration on {concentration}: {total} against DC {needed}."
      - {if: not saved, set: {concentration: "''"}}

actions:
  concentration_save:
    button: false
    inputs: {taken: {type: integer, min: 0}, casting: integer}
    steps:
      - run: refuse_if_ended
      - run: keep_concentration
    card:
      subtitle: "{edge_note(edge)}"
      tone: {success: saved, failure: true}
      dice: {d20_roll: {label: Roll}, boosted: {label: Bonus dice}}

  end_concentration:
    label: End
    steps:
      - {if: not concentrating, refuse: You are not concentrating.}
      - say: "{concentration} ends."
      - set: {concentration: "''"}
    card: {title: Concentration}
