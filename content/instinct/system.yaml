# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
format: 1
name: PMD Instinct
version: "1.2"
extends: [pokedex]
description: Play as Pokémon exploring mystery dungeons, with a d20 and five stats.
authors: [Luka, Casatex]
credits: >-
  The Instinct system is by Luka and Casatex, who released it under a Creative Commons licence. This edition
  restates version 1.1 in new words, and is shared under CC BY-SA 4.0.

theme:
  look: comic
  primary: "#24507a"
  accent: "#f2952e"
  paper: "#fbf6ea"
  heading_font: Bebas Neue
  body_font: Crimson Text

cards:
  colour: type1.colour
  whisper: npc or whisper_rolls
  good: sides == 20 and face == 20
  bad: sides == 20 and face == 1
