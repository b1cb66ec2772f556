"""The JavaScript runtime that generated rules plug into."""
