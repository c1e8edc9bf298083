"""Everything that depends on the spoken language. The words themselves are in `english.yaml`."""
