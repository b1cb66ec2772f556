# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
format: 1
name: Pokédex
version: "1.0"
library: true
credits: >-
  The species table is generated from the package @pkmn/dex (MIT), which carries the data of Pokémon Showdown.
  Body shapes and heights are from PokéAPI, © 2013–2023 Paul Hallett and PokéAPI contributors (BSD 3-Clause).
  Pokémon and its names belong to Nintendo, Creatures and Game Freak. This is unofficial fan work.
