attributes:
  character_name: Bulbasaur
  species: bulbasaur
  level: 5
  strength: 5
  intelligence: 15
  constitution: 15
  wisdom: 15
  dexterity: 10
