# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
tables:
  conditions:
    columns:
      name: {label: Condition, type: text}
      sort: {type: choice, options: [physical, mental]}
      turns: {type: integer, help: 0 where the condition ends on an event.}
      colour: colour
      icon: text
      effect: {type: text, formulas: true}
    rows:
      burn:
        sort: physical
        turns: 4
        colour: "#e8682c"
        icon: flame
        effect: Each turn you take the damage that its source gave. Your physical damage is multiplied by {burn_factor}.
      freeze:
        sort: physical
        colour: "#7fd0d4"
        icon: snowflake
        effect: You cannot move or act. Each turn roll a d{thaw_die}, and thaw on a {thaw_die}. The ice has HP of its own, and takes each blow first until it breaks.
      paralysis:
        sort: physical
        turns: 4
        colour: "#f2c623"
        icon: bolt
        effect: Your Dexterity is multiplied by {paralysis_factor}. Each turn roll a d{paralysis_die}, and lose the turn on a 1.
      stun: {sort: physical, turns: 1, colour: "#d2ae55", icon: star, effect: You lose your next turn.}
      petrified: {sort: physical, colour: "#8a8a8a", icon: stone, effect: You cannot move or act until something damages you.}
      poison: {sort: physical, turns: 4, colour: "#96409a", icon: skull, effect: Each turn you take the damage that its source gave.}
      bleed:
        sort: physical
        turns: 4
        colour: "#b8322a"
        icon: drop
        effect: Physical damage to you is multiplied by {bleed_factor}.
      marked:
        origin: project
        sort: physical
        turns: 4
        colour: "#93a41c"
        icon: eye
        effect: Attacks on you gain {signed(marked_accuracy)} accuracy.
      fear: {sort: mental, turns: 4, colour: "#665292", icon: ghost, effect: You have disadvantage against whoever frightened you.}
      rage: {sort: mental, turns: 4, colour: "#d63b3b", icon: burst, effect: "You must attack whoever is nearest, friend or foe."}
      blur: {sort: mental, turns: 4, colour: "#9c8ce8", icon: waves, effect: You cannot use special moves.}
      sleep: {sort: mental, colour: "#4a7fe0", icon: moon, effect: You lose every turn until something damages you.}
      flinch: {sort: mental, turns: 1, colour: "#5f4c40", icon: alert, effect: You cannot use moves.}
