"""Serves the page that shows a run, and passes on what people do there."""
