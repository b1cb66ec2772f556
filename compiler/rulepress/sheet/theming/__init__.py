"""What a theme adds to the stylesheet."""
