# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
migrations:
  # 1.0 played rounds without Start, and let the difficulty change under a map.
  keep_the_map:
    steps:
      - set:
          started: started or rounds_played > 0
          ended: over
          fresh_trail: trail
      - if: recent_trail
        add: visits
        with: {squares: recent_trail, months_left: months_to_renew}
      - if: started or ended
        then:
          - let:
              reach: >-
                max([party_x, party_y] + [max(secret.hidden_x, secret.hidden_y) for secret in hidden_sites]
                + [max(site.site_x, site.site_y) for site in sites])
          - set: {map_difficulty: "first(each for each in difficulties if each >= difficulty and each.map_size >= reach) or difficulty"}
          - if: map_difficulty != difficulty
            say: This map is too wide for {difficulty}, so the expedition counts as {map_difficulty}.
