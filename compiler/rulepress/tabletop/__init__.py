"""A strict local stand-in for Roll20 that runs a built sheet unchanged in a browser."""
