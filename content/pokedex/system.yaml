format: 1
name: Pokédex
version: "1.0"
library: true
credits: >-
  Pokémon and its names belong to Nintendo, Creatures and Game Freak. This is unofficial fan work.
