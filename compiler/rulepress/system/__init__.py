"""Loading and checking content, and the checked model that every back end reads."""
