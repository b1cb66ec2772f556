"""From files to one tree of text that remembers its places: YAML, CSV and the schema."""
