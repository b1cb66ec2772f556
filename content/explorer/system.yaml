# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
format: 1
name: Explorer
version: "1.1"
extends: [pokedex]
description: A week's survival in unknown country, for one trainer, three Pokémon and a referee.
credits: >-
  Explorer is a role-play from the Anime-Style Battling (ASB) forum on Smogon, and belongs to its authors there.
  This edition restates its rules in new words. Battles follow ASB's own rules, which are not included.

theme:
  look: journal
  primary: "#2f5d3a"
  accent: "#d9912b"
  paper: "#f6f1df"
  heading_font: Cinzel
  body_font: Lato
