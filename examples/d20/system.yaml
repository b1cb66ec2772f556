# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
format: 1
name: Torch and Twenty
version: "1.0"
description: Heroes, monsters and one twenty-sided die.
credits: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC
  and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
  Creative Commons Attribution 4.0 International License available at
  https://creativecommons.org/licenses/by/4.0/legalcode.
  We have abridged and reworded it.

kinds:
  hero: {label: Hero}
  monster: {label: Monster}

settings:
  secret: {label: Whisper to the GM, type: boolean, follow: character_kind == 'monster', help: Only the GM sees this character's cards.}

actions:
  undo: {help: Takes back the last press., steps: [undo: last]}

cards:
  whisper: secret
  good: sides == 20 and face == 20
  bad: sides == 20 and face == 1

theme: {look: parchment, primary: "#6b1f1a", heading_font: Cinzel}

book:
  subtitle: A short book of d20 rules
  unlisted: [sources]   # the menu of slots to spend
  chapters:
    rolls: {label: Rolling the die, file: book/rolls.md}
    heroes: {label: Heroes, file: book/heroes.md}
    fighting: {label: Fighting and resting, file: book/fighting.md}
    magic: {label: Magic, file: book/magic.md}
    monsters: {label: For the GM, file: book/gm.md}
