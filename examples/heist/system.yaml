# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
format: 1
name: Saltwick
version: "1.0"
description: A crew of thieves works a harbour town that floods twice a day.
credits: >-
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design,
  developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported
  license (http://creativecommons.org/licenses/by/3.0/).
  The rules are shortened and put in new words. The town, the playbooks and the crews are new.

kinds:
  scoundrel: {label: Scoundrel}
  crew: {label: Crew}

theme: {look: ink}

book:
  subtitle: Heists between the tides
  chapters:
    score: {label: The score, file: book/score.md}
    scoundrels: {label: Scoundrels, file: book/scoundrels.md}
    crew: {label: The crew, file: book/crew.md}
