# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
migrations:
  ip_within_its_maximum:
    steps: [{run: limit_ip}]
