"""The JSON Schema of a world file, for editors. It describes the usual spelling, with keys in lower case."""

import ast
import inspect
import json
from itertools import pairwise
from typing import Any

from msgspec import inspect as types

from edge.world import schema
from edge.world.schema import ID, SPARE_KEYS, Thing, World
from edge.world.shape import text_form

_Json = dict[str, Any]

# Editors' `\w` knows no accents, so these say which ASCII characters an id may not hold.
_LETTER, _NOT_IN_ID = r"[^\x00-@\[-`{-\x7f]", r"\x00-/:-@\[-^`{-\x7f"
_ID = rf"^{_LETTER}[^{_NOT_IN_ID}]*$"
_PATTERN = rf"^({_LETTER}|\{{[^{{}}]+\}})([^{_NOT_IN_ID}]|\{{[^{{}}]+\}})*$"
_SLOT = r"^\{[1-9]\}$"
_TEXT = ["string", "number", "boolean"]  # To an editor, a choice called `1` or `true` is not a string.
_LIMITS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum"}


def json_schema() -> str:
    """The text of the schema's file."""
    writer = _Writer()
    writer.describe(types.type_info(World), False)
    world: _Json = writer.definitions.pop(World.__name__) | {"patternProperties": {f"^{SPARE_KEYS}": {}}}
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "An edge world"}
    return json.dumps(head | world | {"definitions": writer.definitions}, indent=2) + "\n"


class _Writer:
    """msgspec's own writer knows nothing of patterns, bare keys or a single value in place of a list."""

    def __init__(self) -> None:
        self.definitions: dict[str, _Json] = {}
        classes = [
            each for each in ast.parse(inspect.getsource(schema)).body if isinstance(each, ast.ClassDef)
        ]
        self._docstrings = {
            (each.name, ast.unparse(field.target)): ast.literal_eval(text.value)
            for each in classes
            for field, text in pairwise(each.body)
            if isinstance(field, ast.AnnAssign) and isinstance(text, ast.Expr)
        }

    def describe(self, info: types.Type, in_pattern: bool) -> _Json:
        """`in_pattern` says that the value may hold a slot, such as `{1}`."""
        match info:
            case types.Metadata() if text_form(info) == ID:
                return {"type": ["string", "boolean"], "pattern": _PATTERN if in_pattern else _ID}
            case types.Metadata():
                return self.describe(info.type, in_pattern)
            case types.StrType():
                return {"type": "string", "pattern": info.pattern} if info.pattern else {"type": _TEXT}
            case types.IntType() | types.FloatType():
                kind = "integer" if isinstance(info, types.IntType) else "number"
                limits = {word: n for key, word in _LIMITS.items() if (n := getattr(info, key)) is not None}
                return (
                    {"type": [kind, "string"], "pattern": _SLOT} if in_pattern else {"type": kind}
                ) | limits
            case types.BoolType():
                return {"enum": [True, False, "yes", "no"]}
            case types.LiteralType():
                return {"enum": list(info.values)}
            case types.TupleType():
                count, item = len(info.item_types), self.describe(info.item_types[0], in_pattern)
                return {"type": "array", "items": item, "minItems": count, "maxItems": count}
            case types.VarTupleType():
                return self._list(info, in_pattern)
            case types.DictType():
                return self._mapping(info, in_pattern)
            case types.StructType():
                self.definitions[info.cls.__name__] = self._struct(info)
                return {"$ref": f"#/definitions/{info.cls.__name__}"}
            case types.UnionType():
                members = [
                    self.describe(e, in_pattern) for e in info.types if not isinstance(e, types.NoneType)
                ]
                return {"anyOf": members + [{"type": "null"}] * info.includes_none}
        raise TypeError(f"A world cannot hold {info}")

    def _list(self, info: types.VarTupleType, in_pattern: bool) -> _Json:
        item = self.describe(info.item_type, in_pattern)
        counts = {"minItems": info.min_length, "maxItems": info.max_length}
        whole = {"type": "array", "items": item} | {key: n for key, n in counts.items() if n}
        return whole if info.min_length else {"anyOf": [whole, item, {"type": "null"}]}

    def _mapping(self, info: types.DictType, in_pattern: bool) -> _Json:
        of_things = isinstance(info.value_type, types.StructType) and issubclass(info.value_type.cls, Thing)
        return {
            "type": ["object", "null"],
            "propertyNames": self.describe(info.key_type, of_things),
            "additionalProperties": self.describe(info.value_type, in_pattern),
        }

    def _struct(self, info: types.StructType) -> _Json:
        tag = {info.tag_field: {"description": info.cls.__doc__, "const": info.tag}} if info.tag_field else {}
        required = [*tag, *(each.name for each in info.fields if each.required)]
        return {
            "description": info.cls.__doc__,
            "type": "object" if required else ["object", "null"],
            "properties": tag | {each.name: self._field(info.cls, each) for each in info.fields},
            "required": required,
            "additionalProperties": False,
        }

    def _field(self, owner: type, field: types.Field) -> _Json:
        """A field with no docstring is a section, and takes that of its class."""
        found = (self._docstrings.get((each.__name__, field.name)) for each in owner.__mro__)
        section: Any = getattr(field.type, "types", [field.type])[0]
        described = self.describe(field.type, issubclass(owner, Thing))
        text = next(filter(None, found), None) or section.cls.__doc__
        # This draft ignores whatever stands beside a `$ref`.
        return {"description": text} | ({"allOf": [described]} if "$ref" in described else described)
