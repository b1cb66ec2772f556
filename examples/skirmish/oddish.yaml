attributes:
  character_name: Oddish
  species: oddish
  level: 3
  strength: 6
  intelligence: 12
  constitution: 6
  wisdom: 6
  dexterity: 6
  npc: true
