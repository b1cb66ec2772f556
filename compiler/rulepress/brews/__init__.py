"""Turns a GMBinder or Homebrewery document, a brew, into a system's chapters."""
