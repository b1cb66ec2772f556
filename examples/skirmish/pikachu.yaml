attributes:
  character_name: Pikachu
  species: pikachu
  level: 5
  strength: 10
  intelligence: 15
  constitution: 5
  wisdom: 10
  dexterity: 20
