"""The checked system that every back end reads: fields, steps, layout and what depends on what."""
