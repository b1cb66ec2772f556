# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# Who a scoundrel is, and how they grow.
constants:
  trait_track: {label: Xp for an action dot, value: 6}
  playbook_track: {label: Xp for a special ability, value: 8}
  trained_limit: {label: Most dots from advances, value: 3}

kinds:
  scoundrel:
    attributes:
      playbook: {type: choice, table: playbooks}
      alias: {type: text}
      crew_name: {label: Crew, type: text}
      look: {type: text}
      background: {type: text}
      # No maximum, so that a desperate roll on a full track is not lost.
      xp: {each: trait in traits, label: "{trait} xp", type: integer, min: 0}
      playbook_xp: {type: integer, min: 0}

    lists:
      abilities:
        label: Special abilities
        fill: {field: talent, with: "[talent for talent in talents if talent.playbook == playbook]"}
        fields:
          title: {label: Ability, type: text, follow: talent.name}
          talent: {label: From the book, type: choice, table: talents, optional: true}
          taken: {type: boolean}
          text: {type: text, multiline: true, follow: talent.text}
          changes: {type: modifiers, to: [stress_max, load_limit, resistance, recovery], follow: talent.changes}

    modifiers:
      abilities: {for: ability in abilities if ability.taken, apply: ability.changes}

    actions:
      advance:
        each: trait in traits
        id: "advance_{trait}"
        label: "Advance {trait}"
        inputs:
          chosen:
            label: Action
            type: deeds
            when: xp >= trait_track
            among: "[deed for deed in deeds if deed.trait == trait and rating(deed) < trained_limit]"
        steps:
          - {if: xp < trait_track, refuse: That xp track is not full.}
          - {if: not chosen, refuse: None of those actions can rise further.}
          - set: {rating(chosen): rating(chosen) + 1, xp: xp - trait_track}
        card: {banner: "{chosen} rises to {rating(chosen)}"}

      learn:
        label: Take an ability
        inputs:
          chosen:
            label: Ability
            type: row
            list: abilities
            when: playbook_xp >= playbook_track
            among: "[ability for ability in abilities if not ability.taken]"
        steps:
          - {if: playbook_xp < playbook_track, refuse: Your playbook xp track is not full.}
          - {if: not chosen, refuse: You have every ability on your sheet. Add one from another playbook.}
          - set: {chosen.taken: true, playbook_xp: playbook_xp - playbook_track}
        card: {banner: "{chosen.title}", text: "{chosen.text}"}
