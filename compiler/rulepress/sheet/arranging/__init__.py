"""The parts of `arrange`: each turns one sort of layout item into what the templates draw."""
