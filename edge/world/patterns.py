"""One entry that declares many: `well_{A..H}{1..12}`."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from edge.world.document import MAX_VALUES, TOO_MANY_VALUES, weight
from edge.world.faults import Where, WorldFault
from edge.world.schema import MAX_ROBOTS, MAX_THINGS, Name, Position, Word, fold, spoken
from edge.world.shape import shaped

_Entry = tuple[str, dict[str, Any]]

_LIMITS = {"things": MAX_THINGS, "robots": MAX_ROBOTS}
_RANGE = re.compile(r"\{([^{}]*)\}")
_CORNERS = re.compile(r"\{ *([A-Za-z])(\d+) *\.\. *([A-Za-z])(\d+) *\}")
_SLOT = re.compile(r"\{(\d)\}")
_MAX_RANGES = 9


def expand(tree: dict[str, Any]) -> dict[Where, Where]:
    """Replaces each pattern among a file's things and robots by its members, and gives the origin of each."""
    origins: dict[Where, Where] = {}
    for key, entries in tree.items():
        if (section := fold(key)) in _LIMITS and isinstance(entries, dict) and "{" in "".join(entries):
            tree[key] = _expanded(section, entries, origins)
    return origins


def _expanded(section: str, entries: dict[str, Any], origins: dict[Where, Where]) -> dict[str, Any]:
    ranges = _ranges_within_limits(section, entries)
    own = {fold(key): key for key in entries if key not in ranges}
    result: dict[str, Any] = {}
    for key, body in entries.items():
        if key not in ranges:
            result.setdefault(key, body)
            continue
        for name, member in _members((section, key), key, ranges[key], body):
            if (section, name) in origins:
                raise WorldFault((section, key), f"`{name}` is also made by `{origins[section, name][1]}`")
            origins[section, name] = (section, key)
            # A member's own entry adds to what the pattern says.
            more = entries[own[name]] if name in own else {}
            result[own.get(name, name)] = member | _folded((section, name), more) if more else member
    return result


def _ranges_within_limits(section: str, entries: dict[str, Any]) -> dict[str, list[Sequence[int | str]]]:
    """Counted before anything is made, so that a huge pattern is refused at once."""
    found, count, values = {}, 0, 0
    for key in (each for each in entries if "{" in each):
        parts = _RANGE.findall(_spelt_out(key))
        if not 0 < len(parts) <= _MAX_RANGES:
            raise WorldFault((section, key), f"a pattern has 1 to {_MAX_RANGES} ranges, such as `{{1..12}}`")
        found[key] = [_range((section, key), part) for part in parts]
        members = math.prod(map(len, found[key]))
        count, values = (
            count + members,
            values + members * (weight(_RANGE.sub("", key)) + _size(entries[key])),
        )
        if count > _LIMITS[section]:
            problem = f"the limit is {_LIMITS[section]:,} {section}, and patterns make {count:,}"
            raise WorldFault((section, key), problem)
        if values > MAX_VALUES:
            raise WorldFault((section, key), TOO_MANY_VALUES)
    return found


def _spelt_out(key: str) -> str:
    """`{A1..H12}` is `{A..H}{1..12}`."""
    return _CORNERS.sub(r"{\1..\3}{\2..\4}", key)


def _range(where: Where, text: str) -> Sequence[int | str]:
    first, _, last = (part.strip() for part in text.partition(".."))
    if re.fullmatch(r"[0-9]{1,9} [0-9]{1,9}", f"{first} {last}"):
        return _between(int(first), int(last))
    if re.fullmatch(r"[A-Za-z] [A-Za-z]", f"{first} {last}"):
        return [chr(code) for code in _between(ord(first.upper()), ord(last.upper()))]
    if re.fullmatch(r" *\w{1,64}( *, *\w{1,64})+ *", text):
        return [part.strip() for part in text.split(",")]
    problem = f"cannot read `{{{text}}}`. Write a range as `{{1..12}}`, `{{A..H}}` or `{{left,right}}`"
    raise WorldFault(where, problem)


def _between(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _members(where: Where, key: str, ranges: list[Sequence[int | str]], body: Any) -> Iterator[_Entry]:
    body, slots = _folded(where, body), iter(range(1, _MAX_RANGES + 1))
    template = _RANGE.sub(lambda _: f"{{{next(slots)}}}", _spelt_out(key))
    starts = [part.partition("..")[0].strip() for part in _RANGE.findall(_spelt_out(key))]
    widths = [len(start) * bool(re.fullmatch(r"0\d+", start)) for start in starts]
    if not _SLOT.search(repr(body.get("names"))):  # Or no name would tell the members apart.
        body["names"] = [spoken(fold(template)), *_field(where, body, "names", tuple[Name, ...])]
    grid = _grid(where, body, len(ranges)) if "spacing_m" in body else None
    varying = {name: value for name, value in body.items() if _SLOT.search(repr(value))}
    for slot in _SLOT.findall(repr(varying)):
        if not 1 <= int(slot) <= len(ranges):
            problem = f"there is no `{{{slot}}}`: the ranges of `{key}` are `{{1}}` to `{{{len(ranges)}}}`"
            raise WorldFault(where, problem)
    for picks in product(*map(enumerate, ranges)):
        labels = [str(label).zfill(width) for (_, label), width in zip(picks, widths, strict=True)]
        member = body | _filled(varying, labels)
        if grid:
            (x_m, y_m), (dx_m, dy_m), row, column = *grid, picks[0][0], picks[-1][0]
            member["position_m"] = [f"{x_m + column * dx_m:.9f}", f"{y_m + row * dy_m:.9f}"]
        yield fold(_filled(template, labels)), member


def _grid(where: Where, body: dict[str, Any], ranges: int) -> tuple[Position, Position]:
    """Takes the first position, and the step in x and y, out of a pattern's body."""
    if ranges > 2 or "position_m" not in body:
        problem = "`spacing_m` needs the first member's `position_m`, and a pattern of one range or two"
        raise WorldFault((*where, "spacing_m"), problem)
    return _field(where, body, "position_m", Position), _field(where, body, "spacing_m", Position)


def _field(where: Where, body: dict[str, Any], name: str, schema: Any) -> Any:
    try:
        return shaped(body.pop(name, {}), schema)
    except WorldFault as fault:
        raise WorldFault((*where, name), f"`{name}`: {fault.problem}") from fault


def _folded(where: Where, body: Any) -> dict[str, Any]:
    try:
        return shaped(body, dict[Word, Any])
    except WorldFault as fault:
        raise fault.within(*where) from fault


def _filled(value: Any, labels: Sequence[str]) -> Any:
    if isinstance(value, str):
        return _SLOT.sub(lambda slot: labels[int(slot[1]) - 1], value)
    if isinstance(value, list):
        return [_filled(each, labels) for each in value]
    return {key: _filled(each, labels) for key, each in value.items()}


def _size(value: Any) -> int:
    if isinstance(value, str):
        return weight(value)
    return 1 + sum(map(_size, [*value, *value.values()] if isinstance(value, dict) else value))
