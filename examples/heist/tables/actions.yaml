# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
tables:
  traits:
    label: Attributes
    columns: {name: text, resists: text}
    rows:
      insight: {name: Insight, resists: being tricked or found out}
      prowess: {name: Prowess, resists: wounds and exhaustion}
      resolve: {name: Resolve, resists: fear and temptation}
  deeds:
    label: Actions
    columns: {name: text, trait: {label: Attribute, type: traits}, use: text}
    rows:
      hunt: {trait: insight, use: "Trail someone, or shoot from afar."}
      study: {trait: insight, use: "Read a ledger, a lock or a liar."}
      survey: {trait: insight, use: Case a place and see trouble coming.}
      tinker: {trait: insight, use: "Build, mend or defeat a device."}
      finesse: {trait: prowess, use: "Lift a purse, or steer a skiff."}
      prowl: {trait: prowess, use: "Climb, swim and stay unseen."}
      skirmish: {trait: prowess, use: Fight at arm's length.}
      wreck: {trait: prowess, use: "Break it, burn it or sink it."}
      attune: {trait: resolve, use: Listen to what the tide brings in.}
      command: {trait: resolve, use: Make someone obey.}
      consort: {trait: resolve, use: Work a room or call on a friend.}
      sway: {trait: resolve, use: "Charm, argue or lie."}
  positions:
    columns: {name: text, partial: {label: On 4 or 5, type: text}, bad: {label: On 1 to 3, type: text}}
    rows:
      controlled:
        partial: Back out, or do it at a small cost.
        bad: Back out, or try again from a risky position.
      risky:
        partial: You do it, and suffer a consequence.
        bad: It goes wrong, and you suffer a consequence.
      desperate:
        partial: You do it, and suffer a severe consequence.
        bad: It goes wrong, and you suffer the worst that could happen.
  effects:
    columns: {name: text}
    rows: {zero: {}, limited: {}, standard: {}, great: {}, extreme: {}}
