# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
format: 1
name: PTR 2e Gear
version: "1.1"
description: Equipment, shopping and crafting from Pokémon Tabletop Reunited, second edition.
authors: [Ashe Eon and the Pokémon Tabletop Reunited contributors]
credits: >-
  These are the gear rules of Pokémon Tabletop Reunited 2e (2e.ptr.wiki), restated in new words with figures from its
  February 2025 release. Pokémon and its names belong to Nintendo, Creatures and Game Freak. This is unofficial fan work.

theme:
  look: console
  primary: "#8c2332"
  accent: "#2a9d9a"
  paper: "#f8f5f1"
  heading_font: Cinzel
  body_font: Lato
