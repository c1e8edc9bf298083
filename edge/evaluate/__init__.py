"""Measures understanding on files of cases."""
