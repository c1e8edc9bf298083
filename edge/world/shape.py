"""Reads a tree of text as the typed value that a schema describes, in any of the ways people write it."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import inspect as types

from edge.world.faults import SLIP_LIKENESS, WorldFault, closest, suggest
from edge.world.schema import ID, NAME, PLACEHOLDER, WORD, WORDING, fold

T = TypeVar("T")
_Read = Callable[[Any], Any]

_TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "off": False, "0": False}
_BOUNDS = {
    "ge": (operator.ge, "at least"),
    "gt": (operator.gt, "above"),
    "le": (operator.le, "at most"),
    "lt": (operator.lt, "below"),
}
_SHOWN_CHARACTERS = 60


def shaped(tree: Any, schema: type[T]) -> T:
    """Raises `WorldFault` at the first part that does not fit. A key with no value holds `{}`."""
    try:
        return cast(T, _schema_reader(cast(Any, schema))(tree))
    except WorldFault as fault:
        path = ".".join(str(step)[:_SHOWN_CHARACTERS] for step in fault.where)
        raise WorldFault(fault.where, f"`{path}`: {fault.problem}" if path else fault.problem) from fault


def text_form(info: types.Type) -> str | None:
    """How a text is read: `ID`, `WORD`, `NAME`, `WORDING`, or None for just as it is."""
    return (info.extra or {}).get("form") if isinstance(info, types.Metadata) else None


@cache
def _schema_reader(schema: Any) -> _Read:
    return _reader(types.type_info(schema))


def _reader(info: types.Type) -> _Read:
    match info:
        case types.Metadata(type=types.StrType() as text):
            return _text(text, info.extra or {})
        case types.Metadata():
            return _reader(info.type)
        case types.StrType():
            return _text(info, {})
        case types.IntType() | types.FloatType():
            return _number(info)
        case types.BoolType():
            return _keyword(_TRUTHS, ("true", "false"))
        case types.LiteralType():
            return _keyword({fold(str(each)): each for each in info.values}, map(str, info.values))
        case types.VarTupleType() | types.ListType():
            return _list(info)
        case types.TupleType():
            return _tuple(info)
        case types.DictType():
            return _mapping(info)
        case types.StructType():
            return _struct(info)
        case types.UnionType():
            return _union([each for each in info.types if not isinstance(each, types.NoneType)])
        case types.AnyType():
            return lambda value: value
    raise TypeError(f"A file cannot hold {info}")


def _text(info: types.StrType, extra: Mapping[str, Any]) -> _Read:
    form, pattern = extra.get("form"), info.pattern and re.compile(info.pattern)

    def read(value: object) -> str:
        if not isinstance(value, str):
            hint = ". Put quotes around text that holds `: ` or starts with `{` or `[`" * bool(value)
            raise _fault(f"expected text, not {_shown(value)}{hint}")
        if form in (ID, WORD):
            value = fold(value)
        elif form == WORDING:
            value = PLACEHOLDER.sub(lambda slot: fold(slot[0]), value)
        if info.max_length and len(value) > info.max_length:
            raise _fault(f"the limit is {info.max_length} characters")
        if pattern and not pattern.search(value):
            mended = "_".join(re.findall(r"\w+", value))
            hint = f". Did you mean `{mended}`?" * (form == ID and bool(pattern.search(mended)))
            raise _fault(
                f"{extra.get('rule', f'expected the form {info.pattern}')}, unlike {_shown(value)}{hint}"
            )
        return value

    return read


def _number(info: types.IntType | types.FloatType) -> _Read:
    whole = isinstance(info, types.IntType)
    bounds = [(*_BOUNDS[name], limit) for name in _BOUNDS if (limit := getattr(info, name)) is not None]

    def read(value: Any) -> float:
        try:
            text = value.replace("\u2212", "-")
            number = int(text, 16 if "x" in text.lower() else 10) if whole else float(text)
        except (AttributeError, ValueError):
            example = "a whole number" if whole else "a number with no unit, such as 1.5"
            raise _fault(f"expected {example}, not {_shown(value)}") from None
        for holds, words, limit in bounds:
            if not holds(number, limit):
                raise _fault(f"it must be {words} {limit:,.15g}, not {_shown(value)}")
        return number

    return read


def _keyword(meanings: Mapping[str, Any], shown: Iterable[str]) -> _Read:
    choices = list(shown)

    def read(value: Any) -> Any:
        if type(value) is not str or fold(value) not in meanings:
            raise _fault(f"it cannot be {_shown(value)}. {suggest(str(value), choices, SLIP_LIKENESS)}")
        return meanings[fold(value)]

    return read


def _list(info: types.VarTupleType | types.ListType) -> _Read:
    item, build = _reader(info.item_type), list if isinstance(info, types.ListType) else tuple
    is_short = text_form(info.item_type) in (ID, WORD, NAME)

    def read(value: Any) -> Any:
        if type(value) is str and is_short:  # `kinds: item, fragile` has only lost its brackets.
            value = [part.strip() for part in value.split(",") if part.strip()]
        elif type(value) is not list:
            value = [value] if value else []
        _check_count(len(value), info)
        items = []
        try:
            for each in value:
                items.append(item(each))
        except WorldFault as fault:
            raise fault.within(len(items)) from None
        return build(items)

    return read


def _tuple(info: types.TupleType) -> _Read:
    items = [_reader(each) for each in info.item_types]

    def read(value: Any) -> tuple[Any, ...]:
        if type(value) is not list or len(value) != len(items):
            raise _fault(f"expected a list of {len(items)} values in brackets, not {_shown(value)}")
        return tuple([item(each) for item, each in zip(items, value, strict=True)])

    return read


def _mapping(info: types.DictType) -> _Read:
    read_key, read_value = _reader(info.key_type), _reader(info.value_type)

    def read(value: Any) -> dict[Any, Any]:
        entries = {}
        _check_count(len(_keyed(value)), info)
        try:
            for key, each in value.items():
                if (name := read_key(key)) in entries:
                    raise _fault("it is given twice, since letter case makes no difference")
                entries[name] = read_value(each)
        except WorldFault as fault:
            raise fault.within(key) from None
        return entries

    return read


def _struct(info: types.StructType) -> _Read:
    fields = {fold(each.encode_name): (each.name, _reader(each.type)) for each in info.fields}
    required = [each for each in info.fields if each.required]
    # A forgotten `max:` or `confirm:` must not pass for its default.
    may_be_bare = {e.name for e in info.fields if not e.required and not isinstance(e.default, int | float)}

    def read(value: Any) -> Any:
        given: dict[str, Any] = {}
        entries = _keyed(value).items()
        try:
            for key, each in entries:
                if field := fields.get(key) or fields.get(fold(key)):
                    name, read_field = field
                    if name in given:
                        raise _fault("it is given twice, since letter case makes no difference")
                    if each != {} or name not in may_be_bare:
                        given[name] = read_field(each)
                elif info.forbid_unknown_fields and fold(key) != info.tag_field:
                    raise _unknown_key(key, each, fields)
        except WorldFault as fault:
            raise fault.within(key) from None
        for each in required:
            if each.name not in given:
                raise _fault(f"the key `{each.encode_name}` is missing")
        try:
            return info.cls(**given)
        except ValueError as error:  # From its own `__post_init__`.
            raise _fault(str(error)) from None

    return read


def _union(members: list[types.Type]) -> _Read:
    readers = [_reader(each) for each in members]
    structs = [each for each in members if isinstance(each, types.StructType)]
    if len(members) == 1:
        return readers[0]
    if len(structs) == len(members):
        return _tagged(structs[0].tag_field, dict(zip((str(s.tag) for s in structs), readers, strict=True)))

    def read(value: Any) -> Any:
        faults = []
        for reader in readers:
            try:
                return reader(value)
            except WorldFault as fault:
                faults.append(fault)
        raise max(faults, key=lambda fault: len(fault.where))

    return read


def _tagged(tag_field: str | None, readers: Mapping[str, _Read]) -> _Read:
    choose = _keyword({fold(tag): reader for tag, reader in readers.items()}, readers)

    def read(value: Any) -> Any:
        tag = next((each for key, each in _keyed(value).items() if fold(key) == tag_field), None)
        if tag is None:
            raise _fault(f"the key `{tag_field}` is missing. The choices are: {', '.join(readers)}")
        try:
            reader = choose(tag)
        except WorldFault as fault:
            raise fault.within(str(tag_field)) from None
        return reader(value)

    return read


def _keyed(value: Any) -> dict[str, Any]:
    if type(value) is not dict:
        raise _fault(f"expected `key: value` pairs, not {_shown(value)}")
    return value


def _check_count(count: int, info: types.CollectionType | types.DictType) -> None:
    if info.max_length is not None and count > info.max_length:
        raise _fault(f"the limit is {info.max_length:,} entries, and there are {count:,}")
    if info.min_length is not None and count < info.min_length:
        raise _fault(f"it needs at least {info.min_length} entries")


def _unknown_key(key: str, value: Any, fields: Iterable[str]) -> WorldFault:
    if value == {} and (" " in key or not closest(key, fields)):
        return _fault(
            "unknown key. If it is the rest of a text that holds a comma, put quotes around that text"
        )
    return _fault(f"unknown key. {suggest(key, fields)}")


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return f"`{value[:_SHOWN_CHARACTERS]}`"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    return "`key: value` pairs" if value else "empty"


def _fault(problem: str) -> WorldFault:
    return WorldFault((), problem)
