sheet:
  header:
    - {field: stamina, colour: "'#2f9e44' if not weary else '#e03131'"}
    - level
    - {field: station, colour: station.tint}
  tabs:
    play:
      sections:
        stats:
          width: half
          items:
            - grid: {Knack: [knack, bonus], Share: [share, cut]}
              columns: [Base, Gives]
            - {field: mood, as: segments}
            - second
            - heat
            - pace
            - knife
        figures: {width: half, style: tiles, items: [third, oddments, extremes, tips]}
        state:
          style: chips
          items: [on_shift, hurried, weary, {text: "Cooks {cooks}", tone: good, when: cooks}]
        acts: {style: inline, items: [clock_in, chop, burn, swap, take_back, {action: gamble, when: on_shift}]}
        dishes:
          items:
            - list: repertoire
              summary: [{field: title, as: plain}, {text: "{cost} stamina", tone: badge}, cook]
              details: [title, recipe, cost, {field: die, when: recipe}, effort]
    stores:
      sections:
        larder: {items: [larder, burden, things, on_top, shop, season, spoil]}
        story: {folded: true, style: lines, items: [diary, cover, menu]}
    shift:
      when: on_shift
      sections:
        name: {items: [{group: [{field: nickname, as: wide}], label: Known as}]}
