"""The process that alone reaches the robots. It has no models, and trusts nothing that has."""
