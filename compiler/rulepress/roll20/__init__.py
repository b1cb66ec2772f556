"""What things are called in Roll20, which ids would collide there, and how it stores values."""
