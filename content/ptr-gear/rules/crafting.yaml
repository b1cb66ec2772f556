# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
constants:
  degrees_per_generic_stack: 2
  recipe_grades_higher: 2
  recipe_rarities_higher: 1
  degrees_per_span: 3
  degrees_to_grow: 3
  longest_clock: 2   # times the craft time
  material_stack: {value: 5, origin: project}

attributes:
  at_station: {label: At a crafting station, type: boolean, help: It stands in for any tool.}
  typed_gathering_modifier: {type: integer}

functions:
  owned:
    params: {wanted: text}
    formula: sum(piece.units for piece in inventory if same_name(piece.name, wanted) and piece.kept != 'dropped')
  craft_yield:
    params: {margin: integer, of_grade: grades, per_stack: integer}
    formula: per_stack + margin if per_stack > 0 else 1 + floor((margin - 1) / position(of_grade))

lists:
  recipes:
    label: Crafting manual
    fields:
      name: {label: Makes, type: text, follow: gear.name}
      gear: {label: From the catalogue, type: choice, table: gear_list, optional: true}
      learned: {type: boolean}
      gear_grade: {label: Item's Grade, type: choice, table: grades, follow: gear.grade}
      rarity: {label: Item's rarity, type: choice, table: rarities, follow: gear.rarity}
      stack_size: {label: Stack, type: integer, min: 0, follow: gear.stack}
      skill_name: {label: Skill, type: text, follow: gear.skill}
      skill: {label: Your skill, type: integer, default: 25, min: 0}
      gm_modifier: {label: GM's modifier, type: integer, help: For the next roll only.}
      craft_time: {label: Spans, type: integer, min: 1, follow: gear.craft_time}
      generic: {label: Generic material, type: text, follow: gear.generic.name}
      generic_units: {label: Needs, type: integer, min: 0, follow: gear.generic_units}
      specific: {label: Specific material, type: text, follow: gear.specific.name}
      specific_units: {label: Needs, type: integer, min: 0, follow: gear.specific_units}
      tool: {type: text, follow: gear.tool.name}
      underway: {type: boolean}
      setbacks: {type: integer, min: 0, help: Spans by which the clock has grown.}
      progress: {type: pool, default: 0, max: craft_time + setbacks}
      recipe_grade: {formula: "nth(grades, min(count(grades), position(gear_grade) + recipe_grades_higher))"}
      recipe_rarity: {formula: "nth(rarities, min(count(rarities), position(rarity) + recipe_rarities_higher))"}
      lacking:
        formula: >-
          join([f'{generic_units - owned(generic)} {generic}' if generic and owned(generic) < generic_units else '',
          f'{specific_units - owned(specific)} {specific}' if specific and owned(specific) < specific_units else '',
          f'{tool} or a station' if tool and not at_station and owned(tool) < 1 else ''])

routines:
  check_unlearned:
    steps:
      - run: check_out_of_combat
      - if: not name
        refuse: Choose or name the item first.
      - if: learned
        refuse: You know that recipe already.
  check_workshop:
    steps:
      - run: check_out_of_combat
      - if: lacking
        refuse: You still need {lacking}.
  spend_materials:
    help: Takes `owed` of `material` out of the inventory.
    steps:
      - for: piece in inventory if same_name(piece.name, material) and material != '' and piece.kept != 'dropped'
        do:
          - let: {from_here: "min(owed, piece.units)", owed: owed - from_here}
          - set: {piece.units: piece.units - from_here}
          - {if: piece.units < 1 and not piece.loadout, remove: piece}

actions:
  gather:
    form: true
    inputs:
      ware: {label: Materials for, type: gear_list, optional: true, help: Leave it blank for an item of your own.}
      other_name: {label: Or a recipe's name, type: text, help: As it stands in your crafting manual.}
      scarcity: {label: Scarcity here, type: rarities}
      skill_value: {label: Skill (0 for Resources), type: integer, min: 0}
      modifier: {label: GM's modifier, type: integer}
    steps:
      - run: check_out_of_combat
      - let:
          sought: ware.name or other_name
          written: first(recipe for recipe in recipes if sought and same_name(recipe.name, sought))
          listed: ware or catalogued(other_name)
          generic_name: written.generic if written else listed.generic.name if sought else 'Generic material'
          specific_name: written.specific if written else listed.specific.name if sought else 'Specific material'
      - if: not generic_name and not specific_name
        refuse: No materials are listed for {sought}. Name them in a row of your crafting manual.
      - let: {gm_bonus: "still_counts(modifier, typed_gathering_modifier)"}
      - {run: spend_terms, with: {left_over: gm_bonus != modifier}}
      - set: {typed_gathering_modifier: modifier}
      - {if: skill_value == 0, run: take_treasure}
      - run: check
        with:
          full_dc: (skill_value or resources) + scarcity.gathering + treasure_bonus + gm_bonus
          dc_working: >-
            (f'{skill_value} skill' if skill_value else f'{resources} Resources') + plus(scarcity.gathering, 'scarcity')
            + plus(treasure_bonus, 'treasure') + plus(gm_bonus, 'GM')
      - let:
          generic_stacks: 1 + floor((degrees - 1) / degrees_per_generic_stack) if degrees > 0 and generic_name else 0
          specific_found: max(0, degrees) if specific_name else 0
      - run: receive
        with:
          {ware_name: generic_name, its_grade: catalogued(ware_name).grade, its_rarity: catalogued(ware_name).rarity,
           its_stack: catalogued(ware_name).stack or material_stack, number: generic_stacks * its_stack, is_consumable: false}
      - run: receive
        with:
          {ware_name: specific_name, its_grade: catalogued(ware_name).grade, its_rarity: catalogued(ware_name).rarity,
           its_stack: 0, number: specific_found, is_consumable: false}
    card: {subtitle: "{sought}", banner: "{verdict(degrees)}", colour: scarcity.colour,
           tone: &outcome {success: degrees > 0, failure: true}}
    show:
      - &dc_line {label: DC, value: dc, detail: "{dc_working}"}
      - &roll_line {label: Roll, value: result}
      - {label: Stacks of generic material, value: generic_stacks, detail: "{generic_name}", if: generic_name}
      - {label: Specific material, value: specific_found, detail: "{specific_name}", if: specific_name}

  learn_recipe:
    label: Learn from a teacher
    list: recipes
    steps:
      - run: check_unlearned
      - run: check_shops
      - run: check
        with:
          full_dc: skill + grade_modifier(recipe_grade) + recipe_rarity.shopping + gm_modifier
          dc_working: >-
            f'{skill} skill' + plus(grade_modifier(recipe_grade), 'Grade') + plus(recipe_rarity.shopping, 'rarity')
            + plus(gm_modifier, 'GM')
      - set:
          {learned: degrees > 0, last_kind: "'recipe'", last_name: name, last_rarity: recipe_rarity, last_dc: full_dc,
           last_roll: result, last_loss: 0, gm_modifier: 0}
      - say: "{'You learn the recipe.' if learned else 'You may still spend Luck or Resources on this roll.'}"
    card: {title: "Recipe: {name}", subtitle: "Grade {recipe_grade} · {recipe_rarity}", banner: "{verdict(degrees)}",
           tone: *outcome}
    show: [*dc_line, *roll_line]

  study_recipe:
    label: Study a found recipe
    list: recipes
    steps:
      - run: check_unlearned
      - run: check
        with:
          full_dc: skill + hard_check + gm_modifier
          dc_working: f'{skill} skill' + plus(hard_check, 'Hard') + plus(gm_modifier, 'GM')
      - set: {learned: degrees > 0, gm_modifier: 0}
      - say: "{'You learn the recipe.' if learned else 'The downtime passes, and you have not mastered it.'}"
    card: {title: "Recipe: {name}", banner: "{verdict(degrees)}",
           tone: *outcome}
    show: [*dc_line, *roll_line]

  begin_project:
    list: recipes
    steps:
      - if: not learned
        refuse: You have not learned that recipe.
      - if: underway
        refuse: That project is already under way.
      - run: check_workshop
      - set: {underway: true, setbacks: 0, progress: 0}
    card: {title: "Project: {name}", colour: rarity.colour}
    show: [{label: Spans on the clock, value: progress_max}]

  craft:
    label: Craft for a Span
    list: recipes
    steps:
      - if: not underway
        refuse: Begin the project first.
      - run: check_workshop
      - run: check
        with:
          full_dc: skill + grade_modifier(gear_grade) + gm_modifier
          dc_working: f'{skill} skill' + plus(grade_modifier(gear_grade), 'Grade') + plus(gm_modifier, 'GM')
      - let: {filled: 1 + floor(degrees / degrees_per_span) if degrees > 0 else -1}
      - let: {filled: "clamp(filled, -progress, progress_max - progress)"}
      - set: {progress: progress + filled, gm_modifier: 0}
      - if: -degrees >= degrees_to_grow and progress_max < longest_clock * craft_time
        then:
          - set: {setbacks: setbacks + 1}
          - say: A setback adds a Span to the clock.
      - let:
          clock: f'{progress} / {progress_max}'
          made: craft_yield(degrees, gear_grade, stack_size) if progress >= progress_max else 0
      - if: made > 0
        then:
          - {run: spend_materials, with: {material: generic, owed: generic_units}}
          - {run: spend_materials, with: {material: specific, owed: specific_units}}
          - run: receive
            with:
              {number: made, ware_name: name or 'Crafted item', its_grade: gear_grade, its_rarity: rarity, its_stack: stack_size,
               is_consumable: stack_size > 0}
          - set: {underway: false, setbacks: 0, progress: 0}
          - say: The project is done, and you make {made}.
    card: {title: "Craft: {name}", banner: "{verdict(degrees)}", colour: rarity.colour,
           tone: *outcome}
    show: [*dc_line, *roll_line, {value: clock, detail: "{signed(filled)}"}]
