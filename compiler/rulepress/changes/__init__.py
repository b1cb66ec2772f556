"""What differs between two versions of a game, or between house rules and their base, for players."""
