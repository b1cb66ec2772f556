attributes:
  character_name: Geodude
  species: geodude
  level: 3
  strength: 12
  intelligence: 3
  constitution: 12
  wisdom: 3
  dexterity: 6
  npc: true
