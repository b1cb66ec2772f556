# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
fight:
  order: roll_initiative
  turn: [attack, cast, unleash]
  out: hp == 0 or dead
  health: hp
  bars: [hp]
  markers:
    {blinded: bleeding-eye, charmed: chained-heart, deafened: overdrive, frightened: screaming, grappled: grab,
     incapacitated: interdiction, invisible: ninja-mask, paralysed: lightning-helix, petrified: white-tower,
     poisoned: skull, prone: back-pain, restrained: fishing-net, stunned: pummeled, unconscious: sleepy}
