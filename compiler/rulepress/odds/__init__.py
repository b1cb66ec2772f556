"""How likely each result of an action is."""
