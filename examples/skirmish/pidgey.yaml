attributes:
  character_name: Pidgey
  species: pidgey
  level: 3
  strength: 12
  intelligence: 6
  constitution: 3
  wisdom: 6
  dexterity: 9
  npc: true
