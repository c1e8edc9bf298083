"""From what was asked to the steps that bring it about, by the world's preconditions and effects."""
