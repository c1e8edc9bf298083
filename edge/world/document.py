"""A YAML file, as a tree of text, that can name the line of anything in it."""

import unicodedata
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import yaml
from yaml import AliasEvent, MappingEndEvent, ScalarEvent, SequenceEndEvent, SequenceStartEvent

from edge.errors import EdgeError
from edge.world.faults import Where, WorldFault
from edge.world.schema import fold
from edge.world.shape import shaped

T = TypeVar("T")

MAX_BYTES = 16_000_000
MAX_DEPTH = 16
MAX_VALUES = 2_000_000
"""Keys count too."""
TOO_MANY_VALUES = f"the limit is {MAX_VALUES:,} values, with each alias and pattern counted in full"

_EMPTY = frozenset(("", "~", "null", "Null", "NULL"))
_MERGE = "<<"
_QUOTE = "Put quotes around text that holds `{`, `[`, `: ` or ` #`."
_UNSEEN = {
    "\t": " Indent with spaces, not tabs.",
    "\u00a0": " Replace the non-breaking space here with a plain one.",
    "```": " Remove the ``` lines.",
    "\u201c": ' Use straight quotes (").',
    "": f" Check the indents and brackets. {_QUOTE}",
}
"""Causes of a fault that YAML's own message does not name."""


class Document:
    """Scalars stay text until the schema says what they are, so a state named `on` is not `True`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.origins: dict[Where, Where] = {}
        """For an entry that a pattern made, the place of that pattern."""
        try:
            with path.open("rb") as file:
                self._raw = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise EdgeError(f"Cannot read {path}: {error.strerror}.") from error
        if len(self._raw) > MAX_BYTES:
            raise self._at(1, f"the file is larger than {MAX_BYTES // 10**6} MB")
        # Each of these ends a value. Counting them takes milliseconds, where parsing takes seconds.
        if sum(map(self._raw.count, (b",", b":", b"\n"))) > MAX_VALUES:
            raise self._at(1, TOO_MANY_VALUES)
        try:
            self.data = _Parser(self._raw, self._at).root()
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            near = b"\n".join(self._raw.splitlines()[max(line - 2, 0) : line])
            hint = next(text for sign, text in _UNSEEN.items() if sign.encode() in near)
            raise self._at(line, f"this is not valid YAML: {error.problem}.{hint}") from error
        except yaml.reader.ReaderError as error:
            line = self._raw.count(b"\n", 0, error.position) + 1
            raise self._at(line, "this is not UTF-8 text; save the file as UTF-8") from error

    def convert(self, schema: type[T]) -> T:
        """The document as a typed value."""
        try:
            return shaped(self.data, schema)
        except WorldFault as fault:
            raise self.fault(fault.where, fault.problem) from fault

    def fault(self, where: Where, problem: str) -> EdgeError:
        """An error that names the file and the nearest known line."""
        origin = self.origins.get(tuple(fold(str(step)) for step in where[:2]))
        places = [where, (*origin, *where[2:])] if origin else [where]
        return self._at(max(_nearest(self._nodes, each) for each in places)[1], problem)

    @cached_property
    def _nodes(self) -> Any:
        """The tree with its lines. Only a fault pays for this second reading, once the limits are met."""
        return next((root for root in yaml.compose_all(self._raw, yaml.CBaseLoader) if root.value), None)

    def _at(self, line: int, problem: str) -> EdgeError:
        return EdgeError(f"{self.path}:{line}: {problem}{'' if problem.endswith(('?', '.')) else '.'}")


def weight(text: str) -> int:
    """How many values a text counts as, so that copies of a long one cannot fill the memory."""
    return 1 + len(text) // 64


class _Parser:
    """Works from events, since the library's own tree builder has no limits and keeps repeated keys."""

    def __init__(self, raw: bytes, fault_at: Callable[[int, str], EdgeError]) -> None:
        self._next: Callable[[], Any] = yaml.CBaseLoader(raw).get_event
        self._fault_at = fault_at
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        """Each anchor's value, with its count of values and its levels of nesting."""
        self._values = self._deepest = 0

    def root(self) -> Any:
        root = None
        for event in iter(self._next, None):
            if isinstance(event, yaml.DocumentStartEvent) and (value := self._value(self._next(), 0)):
                if root:
                    raise self._fault(event, "the file holds several YAML documents; remove the `---` here")
                root = value
        return root or {}

    def _value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if event.anchor:
            return self._alias(event, depth) if kind is AliasEvent else self._anchor(event, depth)
        if kind is ScalarEvent:
            self._count(event, weight(event.value), depth)
            return unicodedata.normalize("NFC", event.value)
        self._count(event, 1, depth + 1)
        return self._sequence(depth + 1) if kind is SequenceStartEvent else self._mapping(depth + 1)

    def _anchor(self, event: Any, depth: int) -> Any:
        name, values, deepest = event.anchor, self._values, self._deepest
        event.anchor, self._deepest = None, depth
        value = self._value(event, depth)
        if name in self._anchors:
            raise self._fault(event, f"`&{name}` is given twice; rename one")
        self._anchors[name] = value, self._values - values, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise self._fault(event, f"`*{event.anchor}` comes before any `&{event.anchor}`")
        value, values, levels = self._anchors[event.anchor]
        self._count(event, values, depth + levels)
        return value

    def _count(self, event: Any, values: int, depth: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise self._fault(event, TOO_MANY_VALUES)
        if depth > self._deepest:
            self._deepest = depth
            if depth > MAX_DEPTH:
                raise self._fault(event, f"the limit is {MAX_DEPTH} levels of nesting")

    def _sequence(self, depth: int) -> list[Any]:
        items = []
        while type(event := self._next()) is not SequenceEndEvent:
            items.append(self._value(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(event := self._next()) is not MappingEndEvent:
            if type(event) is not ScalarEvent:
                raise self._fault(event, f"a key must be plain text. {_QUOTE}")
            key = self._value(event, depth)
            if key in mapping:
                raise self._fault(event, f"`{key}` is given twice; join the two, or rename one")
            value = self._value(start := self._next(), depth)
            # `candle:` declares a thing with nothing to say of it.
            is_bare = type(start) is ScalarEvent and value in _EMPTY and not start.style
            mapping[key] = {} if is_bare else value
            if key == _MERGE and not all(isinstance(each, dict) for each in _listed(mapping[key])):
                raise self._fault(event, "`<<` takes the alias of a mapping, or a list of them")
        for base in _listed(mapping.pop(_MERGE)) if _MERGE in mapping else ():
            given = set(map(fold, mapping))
            mapping |= {key: value for key, value in base.items() if fold(key) not in given}
        return mapping

    def _fault(self, event: Any, problem: str) -> EdgeError:
        return self._fault_at(event.start_mark.line + 1, problem)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _nearest(node: Any, where: Where) -> tuple[int, int]:
    """How much of `where` the file spells out, and on which line. Of a key given twice, the later."""
    reached, line = 0, 1
    for step in where:
        if isinstance(step, int) and not isinstance(node, yaml.SequenceNode):
            continue  # A single value stands for a list of one.
        if isinstance(step, int):
            pairs = [(item, item) for item in node.value[step : step + 1]]
        else:
            entries = node.value if isinstance(node, yaml.MappingNode) else ()
            pairs = [(key, value) for key, value in entries if fold(key.value) == fold(step)]
        if not pairs:
            break
        start, node = pairs[-1]
        reached, line = reached + 1, start.start_mark.line + 1
    return reached, line
