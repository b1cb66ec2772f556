system: Lantern
version: '1.1'
attributes:
  character_name: Hero
  level: 3
  weapon: 2d4
  motto: ''
  vigour: 12
lists:
  pack:
  - kind: rope
  - item_name: Anvil
    weight: 4.5
    worn: true
migrated:
- was:nerve
- pace_in_feet
filled:
  pack:
    rope: true
