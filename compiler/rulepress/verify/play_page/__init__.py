"""Drives play.html as the tabletop's driver does a Roll20 sheet, so that `verify` can use either."""
