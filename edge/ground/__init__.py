"""The speaker's words to the world's robots, things and numbers. Ordinary code, with no model."""
