# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
always:
  rewards_stand:
    help: Once paid, rewards change only when the next expedition starts.
    holds: not before(over) or (koc == before(koc) and cc == before(cc) and uc == before(uc))
    except: [start]
    edits: [difficulty]
  paid_once: {after: finish, holds: before(started and not over)}
  the_party_is_on_the_map: {holds: "not started or max(party_x, party_y) <= map_size", edits: [difficulty]}
  a_turn_forgets_the_square_ahead:
    help: What was entered for one square says nothing of another.
    after: []
    edits: [heading]
    holds: >-
      heading == before(heading) or (ground == ground_at(next_x, next_y) and weather_ahead == weather and not bypass
      and explored_lately == (square_ahead in recent_trail))
  rounds_need_an_expedition: {after: next_round, holds: before(started) and 1 <= count(party) <= party_limit}
  artifacts_lie_in_dungeons: {after: claim_artifact, holds: in_dungeon and site_x == party_x and site_y == party_y}
  within_the_maximum:
    help: No round is played on more than a Pokémon can hold.
    after: next_round
    holds: >-
      all(each.hp <= each.hp_max and each.energy <= each.energy_max and each.fullness <= each.fullness_max
      and each.hydration <= each.hydration_max for each in party)
  the_fainted_find_nothing:
    after: next_round
    holds: >-
      any(not each.fainted for each in party)
      or (count(sites) == before(count(sites)) and bag_used == before(bag_used))
  the_gain_is_real: {after: [eat, eat_prey], holds: gained == eater.fullness - before(eater.fullness)}
  draining_feeds: {after: drain, holds: fullness > before(fullness) or hydration > before(hydration)}
  the_map_is_kept:
    after: start
    holds: >-
      not before(same_map)
      or (count(sites) == before(count(sites)) and count(terrain) == before(count(terrain))
      and count(hidden_sites) >= before(count(hidden_sites))
      and all(before(secret.hidden_x) in [0, secret.hidden_x] for secret in hidden_sites))
  looted_dungeons_stay_empty:
    after: start
    holds: months_away >= months_to_renew or all(site.looted_lately for site in sites if before(site.claimed and site.artifact_wait == 0))
  the_land_recovers:
    after: start
    holds: months_away < months_to_renew or not (recent_trail or any(site.looted_lately or site.beaten for site in sites))
