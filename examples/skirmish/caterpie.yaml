attributes:
  character_name: Caterpie
  species: caterpie
  level: 3
  strength: 3
  intelligence: 6
  constitution: 6
  wisdom: 12
  dexterity: 9
  npc: true
