attributes:
  character_name: Squirtle
  species: squirtle
  level: 5
  strength: 5
  intelligence: 5
  constitution: 20
  wisdom: 20
  dexterity: 10
