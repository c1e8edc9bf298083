"""The language's data."""

from pathlib import Path
from typing import Any

import yaml


def read(name: str) -> Any:
    """One of the language's files. Every value stays text."""
    return yaml.load(Path(__file__).with_name(name).read_bytes(), yaml.CBaseLoader)


def entries(text: str) -> list[str]:
    """The parts of a list that is written as one string."""
    return [entry.strip() for entry in text.split(",")]


_DATA = read("english.yaml")
CODE = "en"
PHRASES: dict[str, str] = _DATA["phrases"]
WORDS: dict[str, frozenset[str]] = {name: frozenset(entries(text)) for name, text in _DATA["words"].items()}
HOMOPHONES: dict[str, str] = _DATA["homophones"]
LONE_HOMOPHONES: dict[str, str] = _DATA["lone_homophones"]
AUTONOMY = {level: entries(text) for level, text in _DATA["autonomy"].items()}
USUAL_VERBS = entries(_DATA["usual_verbs"])
PLURALS: dict[str, str] = _DATA["plurals"]
ATTRIBUTES = [frozenset(entries(text)) for text in _DATA["attributes"]]
SYNONYMS = {entry: group[0] for group in map(entries, _DATA["synonyms"]) for entry in group}
AMOUNTS: dict[str, str] = _DATA["amounts"]
UNITS: dict[str, tuple[int, float]] = {
    name: (measure, float(size))
    for measure, units in enumerate(_DATA["units"])
    for names, size in units.items()
    for name in names.split()
}
"""What each unit measures, and its size."""
TEMPERATURES: dict[str, int] = {
    name: scale for scale, names in enumerate(_DATA["temperatures"]) for name in names.split()
}
