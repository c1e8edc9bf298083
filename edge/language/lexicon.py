"""The language's data."""

from pathlib import Path

import yaml

_DATA = yaml.load((Path(__file__).parent / "english.yaml").read_bytes(), yaml.CBaseLoader)


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",")]


CODE = "en"
PHRASES: dict[str, str] = _DATA["phrases"]
WORDS: dict[str, frozenset[str]] = {name: frozenset(_entries(text)) for name, text in _DATA["words"].items()}
HOMOPHONES: dict[str, str] = _DATA["homophones"]
PLURALS: dict[str, str] = _DATA["plurals"]
ATTRIBUTES = [frozenset(_entries(text)) for text in _DATA["attributes"]]
SYNONYMS = {entry: group[0] for group in map(_entries, _DATA["synonyms"]) for entry in group}
UNITS: dict[str, tuple[int, float]] = {
    name: (measure, float(size))
    for measure, units in enumerate(_DATA["units"])
    for names, size in units.items()
    for name in names.split()
}
"""What each unit measures, and its size."""
