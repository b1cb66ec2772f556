attributes:
  character_name: Zubat
  species: zubat
  level: 3
  strength: 9
  intelligence: 6
  constitution: 6
  wisdom: 6
  dexterity: 9
  npc: true
