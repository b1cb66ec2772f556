"""Plays whole fights on the engine, many times over, and sums them up."""
