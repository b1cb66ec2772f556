"""From the tree to the model, with one reader for each section of the content."""
