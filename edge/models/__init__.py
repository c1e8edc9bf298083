"""Fetches the published models and prepares them for the libraries that run them."""
