attributes:
  character_name: Rattata
  species: rattata
  level: 3
  strength: 12
  intelligence: 3
  constitution: 6
  wisdom: 3
  dexterity: 12
  npc: true
