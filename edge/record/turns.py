"""What both the report and the comparison need to read out of a run's events."""

from collections.abc import Iterable

from edge.language.lexicon import PHRASES
from edge.language.words import plain
from edge.wire import events


def last_hearings(run: Iterable[events.AnyEvent]) -> dict[float, events.Heard]:
    """Each turn as it was finally heard, by when it began."""
    return {event.begun_s: event for event in run if isinstance(event, events.Heard)}


def late_hearings(run: Iterable[events.AnyEvent]) -> set[float]:
    """When each turn was heard that was then dropped, as understood too late."""
    late, heard_s = set(), 0.0
    for event in run:
        if isinstance(event, events.Heard):
            heard_s = event.at_s
        elif isinstance(event, events.Said) and event.kind == "refuse" and says(event, "late"):
            late.add(heard_s)
    return late


def says(said: events.Said, *keys: str) -> bool:
    """Whether a reply is one of these stock phrases, going by the words before any slot."""
    text = plain(said.text)
    parts = (PHRASES[key].partition("{") for key in keys)
    return any(text.startswith(plain(start)) if slot else text == plain(start) for start, slot, _ in parts)
