"""Worlds: read from YAML, checked, and compiled for the native core."""
