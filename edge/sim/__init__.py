"""Simulated robots, written on the same SDK as real ones."""
