"""Starts the processes of a run, feeds it typed lines, shows it and ends it."""
