"""An offline runtime for commanding a team of robots by voice."""

from pathlib import Path

SHIPPED = Path(__file__).parent / "shipped"
"""The worlds and small weights that the wheel carries."""
