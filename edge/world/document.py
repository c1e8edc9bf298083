"""A YAML file that remembers the line of everything in it."""

import difflib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from edge.errors import EdgeError

Where = tuple[str | int, ...]
T = TypeVar("T")

MAX_BYTES = 16_000_000
MAX_DEPTH = 16
MAX_VALUES = 2_000_000
_UNSEEN = {
    "\t": " Indent with spaces, not tabs.",
    "\u00a0": " Replace the non-breaking space here with a plain one.",
    "```": " Remove the ``` lines.",
}
"""Causes of a fault that YAML's own message does not name."""


class Document:
    """Scalars stay text until the schema says what they are, so a state named `on` is not `True`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: dict[Where, int] = {}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        try:
            with path.open("rb") as file:
                raw = file.read(MAX_BYTES + 1)
            if len(raw) > MAX_BYTES:
                raise self.fault((), f"the file is larger than {MAX_BYTES // 10**6} MB")
            events = yaml.parse(raw, yaml.CBaseLoader)
            roots = [
                self._build(next(events), events, ())
                for e in events
                if isinstance(e, yaml.DocumentStartEvent)
            ]
        except OSError as error:
            raise EdgeError(f"Cannot read {path}: {error.strerror}.") from error
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            near = b"\n".join(raw.splitlines()[max(line - 2, 0) : line])
            hint = next((text for sign, text in _UNSEEN.items() if sign.encode() in near), "")
            raise EdgeError(f"{path}:{line}: this is not valid YAML: {error.problem}.{hint}") from error
        except yaml.YAMLError as error:
            raise self.fault((), "this is not text; save the file as UTF-8") from error
        roots = [root for root in roots if root]
        if len(roots) > 1:
            raise self.fault((), "the file holds several YAML documents; remove the `---` between them")
        self._data = roots[0] if roots else {}

    def fault(self, where: Where, problem: str) -> EdgeError:
        """An error that names the file and the nearest known line."""
        while where and where not in self.lines:
            where = where[:-1]
        return EdgeError(
            f"{self.path}:{self.lines.get(where, 1)}: {problem}{'' if problem.endswith('?') else '.'}"
        )

    def convert(self, schema: type[T]) -> T:
        """The document as a typed value."""
        try:
            return msgspec.convert(self._data, schema, strict=False)
        except msgspec.ValidationError as error:
            problem, path, *_ = *re.split(r" - at (?=(?:`key` in )?`\$[\w.\[\]]*`$)", str(error)), ""
            where = self._find(path, schema, str(error))
            if unknown := re.search(r"unknown field `(.*)`", problem):
                where = (*where, unknown[1])
                problem = f"unknown key `{unknown[1]}`. {suggest(unknown[1], _keys(schema, where[:-1]))}"
            elif "regex" in problem and where[-1:] == ("device",):
                problem = "`device` must be a full path, such as /dev/ttyACM0"
            elif path.startswith("`key`") or "regex" in problem:
                problem = "an id starts with a letter and holds only letters, digits and `_`"
            elif where:
                problem = f"`{'.'.join(map(str, where))}`: {problem[0].lower()}{problem[1:]}"
            raise self.fault(where, problem) from error

    def _build(self, event: Any, events: Iterator[Any], where: Where) -> Any:
        self.lines.setdefault(where, _line(event))
        before = self._values
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self.fault(where, f"`*{event.anchor}` comes before any `&{event.anchor}`")
            value, size = self._anchors[event.anchor]
            self._values += size
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while len(where) < MAX_DEPTH and not isinstance(item := next(events), yaml.SequenceEndEvent):
                value.append(self._build(item, events, (*where, len(value))))
        else:
            value = self._mapping(events, where) if len(where) < MAX_DEPTH else None
        self._values += 1
        if len(where) >= MAX_DEPTH or self._values > MAX_VALUES:
            raise self.fault(where, f"the limits are {MAX_DEPTH} levels of nesting and {MAX_VALUES:,} values")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _mapping(self, events: Iterator[Any], where: Where) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.fault(
                    where, "a key must be plain text; put quotes around text that starts with `{`"
                )
            inner = (*where, key.value)
            self.lines[inner] = _line(key)
            if key.value in mapping:
                raise self.fault(inner, f"`{key.value}` is given twice")
            value = self._build(start := next(events), events, inner)
            bare = value == "" and not start.style  # `candle:` declares a thing with nothing to say of it.
            mapping[key.value] = {} if bare else value
        return mapping

    def _find(self, path: str, schema: type[T], message: str) -> Where:
        """msgspec does not say which entry of a mapping is at fault, so each is tried alone."""
        where: Where = ()
        node = self._data
        steps = re.findall(r"\.(\w+)|\[(\d+)\]|\[\.\.\.\]", path) + [("", "")] * path.startswith("`key`")
        for field, index in steps:
            key = int(index) if index else field
            for key_tried, value in list(node.items()) if key == "" else ():
                node.clear()
                node[key := key_tried] = value
                try:
                    msgspec.convert(self._data, schema, strict=False)
                except msgspec.ValidationError as error:
                    if str(error) == message:
                        break
            where, node = (*where, key), node[key]
        return where


def suggest(word: str, known: Iterable[str]) -> str:
    """The likely fix for an unknown name."""
    choices = list(known)
    if close := difflib.get_close_matches(word.lower(), choices, 1):
        return f"Did you mean `{close[0]}`?"
    return f"The choices are: {', '.join(choices[:20]) or 'none'}{', and more' * (len(choices) > 20)}"


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _keys(schema: Any, where: Where) -> list[str]:
    info: Any = msgspec.inspect.type_info(schema)
    for step in where:
        if isinstance(info, msgspec.inspect.StructType):
            info = next(field.type for field in info.fields if field.name == step)
        else:
            info = info.value_type if isinstance(info, msgspec.inspect.DictType) else info.item_type
    return list({field.name: None for each in getattr(info, "types", [info]) for field in each.fields})
