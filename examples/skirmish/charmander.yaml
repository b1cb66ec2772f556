attributes:
  character_name: Charmander
  species: charmander
  level: 5
  strength: 10
  intelligence: 20
  constitution: 10
  wisdom: 5
  dexterity: 15
