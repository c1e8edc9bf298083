"""Writes a run as MCAP, and reads it back to replay it or to report on it."""
