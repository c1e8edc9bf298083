"""Work that outlasts one order: answering from notes, leading tours and running errands."""
