# yaml-language-server: $schema=../../../compiler/rulepress/loader/source/schema.json
# What the map keeps from one expedition to the next.
constants:
  months_to_renew: 3

attributes:
  new_map: {label: Draw a new map, type: boolean}
  same_map: {label: The next expedition returns to this map, formula: started and difficulty == country and not new_map}
  recent_trail: {label: Squares explored on recent expeditions, type: text}
  fresh_trail: {label: Squares first explored on this expedition, type: text}

lists:
  visits:
    label: Recent expeditions
    fields:
      squares: {type: text}
      months_left: {label: Months until they earn again, type: integer, min: 0}

functions:
  still_to_wait:
    help: What is left of a wait after some months. A wait of 0 has only just begun.
    params: {wait: integer, passed: integer}
    formula: max(0, (wait or months_to_renew) - passed)
  months:
    params: {number: integer}
    formula: f"{number} more month{'' if number == 1 else 's'}"

routines:
  age_map:
    help: Lets `months_away` pass.
    steps:
      - {add: visits, with: {squares: fresh_trail}}
      - for: visit in visits
        do:
          - set: {visit.months_left: "still_to_wait(visit.months_left, months_away)"}
          - {if: visit.months_left == 0 or not visit.squares, remove: visit}
      - set: {recent_trail: "join((visit.squares for visit in visits), '')"}
      - for: site in sites
        do:
          - set:
              site.artifact_wait: still_to_wait(site.artifact_wait, months_away) if site.claimed or site.looted_lately else 0
              site.boss_wait: still_to_wait(site.boss_wait, months_away) if site.beaten else 0
              site.looted_lately: site.artifact_wait > 0
              site.beaten: site.boss_wait > 0
              site.claimed: false
          - if: site.looted_lately
            say: "{site.site_name or 'A dungeon'} stays empty for {months(site.artifact_wait)}."

  forget_map:
    steps:
      - set: {recent_trail: "''"}
      - {for: old in visits, do: [{remove: old}]}
      - {for: old in hidden_sites, do: [{remove: old}]}
      - {for: old in sites, do: [{remove: old}]}
      - {for: old in terrain, do: [{remove: old}]}
