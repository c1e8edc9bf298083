"""Generated sentences, and the training of the small weights that ship with the runtime."""
