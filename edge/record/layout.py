"""What a recording holds, and on which topics."""

from typing import Any, get_args

import msgspec
from msgspec import Struct, inspect

from edge.wire import events

FORMAT = "1"
METADATA = "edge"
"""The name of the record that holds `format`, `world_name`, `world`, `speed` and `clock_offset_ns`."""

AUDIO, LOG, LOST = "/audio", "/log", "/lost"
MOVING, STANDING = "/scene/moving", "/scene/standing"
EVENTS: dict[type[events.AnyEvent], str] = {
    kind: f"/events/{kind.__name__.lower()}"
    for kind in get_args(events.AnyEvent)
    if kind not in (events.Serving, events.Sound)
}
"""`Serving` holds the console's token. Sound is kept in Foxglove's form."""

_SCALARS = {
    inspect.BoolType: "boolean",
    inspect.IntType: "integer",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


class Lost(Struct, frozen=True):
    """So many events came while the disk was too far behind to keep them."""

    count: int


def schema_of(kind: type) -> bytes:
    """A JSON Schema in the part of the language that Foxglove reads.

    That part has no unions and no null, so a field that needs either is in the messages but not described.
    """
    return msgspec.json.encode(_described(inspect.type_info(kind)))


def _described(info: inspect.Type) -> dict[str, Any] | None:
    match info:
        case inspect.StructType():
            fields = {field.encode_name: _described(field.type) for field in info.fields}
            return {"type": "object", "properties": {name: each for name, each in fields.items() if each}}
        case inspect.DictType():
            values = _described(info.value_type)
            return {"type": "object", "properties": {}, "additionalProperties": values or True}
        case inspect.CollectionType():
            items = _described(info.item_type)
            return items and {"type": "array", "items": items}
        case inspect.LiteralType():
            return {"type": "string", "enum": info.values}
        case inspect.BytesType():
            return {"type": "string", "contentEncoding": "base64"}
    return {"type": _SCALARS[type(info)]} if type(info) in _SCALARS else None
