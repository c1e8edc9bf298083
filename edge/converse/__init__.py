"""Decides what a turn calls for: a move, a question, a refusal, an answer or nothing."""
