"""Runs a plan: sends each step when those before it are done."""
