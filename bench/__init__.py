"""Benchmarks. Run each from the checkout, as `python -m bench.NAME`."""

from edge.cli import set_threading

set_threading()
