"""Stands in for the guard, to find out which stop rules a controller keeps."""
