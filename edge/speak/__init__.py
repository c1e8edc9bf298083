"""Replies as sound."""
