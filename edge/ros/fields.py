"""Arguments into the fields of a ROS message, and fields back out as values.

Every value is checked against its field here, since rclpy would wrap a number round or abort the process.
"""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from edge.errors import EdgeError
from edge.world.document import Document
from edge.world.faults import Where, suggest
from edge.world.schema import Position, fold, spoken

Scalar = str | float | bool

_PLACEHOLDER = re.compile(r"\{(?P<name>\w+)(?:\.(?P<axis>\w+))?(?:\|(?P<default>[^{}]*))?\}")
_SCALED = re.compile(r"(?P<value>.*\S) +\* +(?P<factor>-?\d{1,12}(?:\.\d+)?)")
_LIST = re.compile(r"sequence<(?P<open>.+?)(?:, (?P<most>\d+))?>|(?P<fixed>.+)\[(?P<length>\d+)\]")
_INTEGER = re.compile(r"(?P<unsigned>u?)int(?P<bits>\d+)")
_TEXT = re.compile(r"w?string(?:<=?(?P<most>\d+)>?)?")
_LARGEST = {"float": 3.4e38, "double": 1.7e308}
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Given:
    """What a command brings."""

    args: Mapping[str, str | float] = field(default_factory=dict)
    positions_m: Mapping[str, Position] = field(default_factory=dict)

    def position_m(self, thing: str) -> Position:
        """Raises if it is unknown."""
        if thing not in self.positions_m:
            raise EdgeError(f"I don't know where {spoken(thing)} is")
        return self.positions_m[thing]


@dataclass(frozen=True)
class Mention:
    """A place in the file that names an argument."""

    where: Where
    name: str
    wants: str | None = None
    """The type that it must have in the world."""


Filler = Callable[[Given], Any]
"""Raises `EdgeError`, with words for the robot to say, if an argument is missing or does not fit."""


@dataclass(frozen=True)
class Reader:
    """Takes one value from a message."""

    path: tuple[str | int, ...]
    type: type
    factor: float = 1
    equals: Scalar | None = None

    def __call__(self, message: Any) -> Scalar | None:
        """None where ROS has no value: NaN, infinity, or a list that is too short."""
        for key in self.path:
            if isinstance(key, int) and key >= len(message):
                return None
            message = message[key] if isinstance(key, int) else getattr(message, key)
        if self.equals is not None:
            return bool(message == self.equals)
        if self.type is not float:
            return bool(message) if self.type is bool else str(message)
        number = float(ord(message) if isinstance(message, bytes) else message) * self.factor
        return number if math.isfinite(number) else None


class Fields:
    """Compiles the parts of a bridge file that name fields, and reports a fault with its line."""

    def __init__(self, document: Document) -> None:
        self._fault = document.fault
        self.mentions: list[Mention] = []

    def message(self, message_type: Any, given: object, where: Where) -> Filler:
        """Fields that `given` leaves out keep their defaults."""
        types = message_type.get_fields_and_field_types()
        if not isinstance(given, dict):
            raise self._fault(where, f"this is a message, so give its fields: {', '.join(types)}")
        fillers = {
            name: self.value(self._type_of(name, types, (*where, name)), value, (*where, name))
            for name, value in given.items()
        }
        return lambda values: message_type(**{name: fill(values) for name, fill in fillers.items()})

    def value(self, ros_type: str, given: object, where: Where) -> Filler:
        """`ros_type` is as rosidl spells it, such as `double` or `sequence<geometry_msgs/Point>`."""
        if listed := _LIST.fullmatch(ros_type):
            return self._list(listed, given, where)
        if "/" in ros_type:
            return self.message(_nested(ros_type), given, where)
        if not isinstance(given, str):
            raise self._fault(where, 'this takes one value. Put quotes around a placeholder: "{name}"')
        scaled = _SCALED.fullmatch(given) if _python_type(ros_type) is float else None
        text, factor = (scaled["value"], float(scaled["factor"])) if scaled else (given, 1.0)
        placeholders = list(_PLACEHOLDER.finditer(text))
        for each in placeholders:
            wants = "thing" if each["axis"] else "number" if _python_type(ros_type) is float else None
            self.mentions.append(Mention(where, fold(each["name"]), wants))
        if any(each["axis"] not in (None, "x", "y") for each in placeholders):
            raise self._fault(where, "a thing has only `.x` and `.y`")
        if not placeholders:
            constant = self._constant(text, ros_type, factor, where)
            return lambda _: constant
        if _python_type(ros_type) is not str:
            if not (alone := _PLACEHOLDER.fullmatch(text)):
                raise self._fault(where, 'this is not text, so write "{name}", or "{name} * -2" for a number')
            if alone["default"] is not None:
                self._constant(alone["default"], ros_type, factor, where)

        def fill(values: Given) -> object:
            try:  # One pass, so that what a person said is never read as a placeholder.
                return _convert(_PLACEHOLDER.sub(lambda each: _look_up(each, values), text), ros_type, factor)
            except ValueError as error:
                raise EdgeError(f"I need {error} for the {spoken(placeholders[0]['name'])}") from error

        return fill

    def reader(self, message_type: Any, text: str, where: Where) -> Reader:
        """`text` is `field.inner`, `list.0`, `field * 100` or `field == 3`."""
        text, compared, other = (part.strip() for part in text.partition("=="))
        scaled = _SCALED.fullmatch(text)
        path: list[str | int] = []
        ros_type = ""
        for key in (scaled["value"] if scaled else text).split("."):
            if listed := _LIST.fullmatch(ros_type):
                if not re.fullmatch(r"[0-9]{1,9}", key):
                    raise self._fault(where, f"`{path[-1]}` is a list, so an index follows: `{path[-1]}.0`")
                path.append(int(key))
                ros_type = listed["open"] or listed["fixed"]
            elif path and "/" not in ros_type:
                raise self._fault(where, f"`{path[-1]}` is one value, so remove `.{key}`")
            else:
                types = (_nested(ros_type) if path else message_type).get_fields_and_field_types()
                path.append(key)
                ros_type = self._type_of(key, types, where)
        if "/" in ros_type or _LIST.fullmatch(ros_type):
            raise self._fault(where, f"`{text}` is a `{ros_type}`. Name one value in it, after a dot")
        if scaled and (compared or _python_type(ros_type) is not float):
            raise self._fault(where, "`*` goes only with a number, and not with `==`")
        if compared:
            return Reader(tuple(path), bool, equals=self._constant(other, ros_type, 1, where))
        return Reader(tuple(path), _python_type(ros_type), float(scaled["factor"]) if scaled else 1)

    def _type_of(self, name: str, types: Mapping[str, str], where: Where) -> str:
        if name not in types:
            raise self._fault(where, f"the message has no field `{name}`. {suggest(name, types)}")
        return types[name]

    def _list(self, listed: re.Match[str], given: object, where: Where) -> Filler:
        if not isinstance(given, list):
            raise self._fault(where, "this takes a list, such as [1, 2]")
        if listed["length"] and len(given) != int(listed["length"]):
            raise self._fault(where, f"this takes exactly {listed['length']} values")
        if listed["most"] and len(given) > int(listed["most"]):
            raise self._fault(where, f"this takes at most {listed['most']} values")
        item_type = listed["open"] or listed["fixed"]
        fillers = [self.value(item_type, item, (*where, index)) for index, item in enumerate(given)]
        return lambda values: [fill(values) for fill in fillers]

    def _constant(self, text: str, ros_type: str, factor: float, where: Where) -> Any:
        try:
            return _convert(text, ros_type, factor)
        except ValueError as error:
            raise self._fault(where, f"`{text}` does not fit here. Give {error}") from error


def as_text(value: str | float) -> str:
    """An argument as it is written."""
    return value if isinstance(value, str) else str(value).removesuffix(".0")


def _nested(ros_type: str) -> Any:
    package, name = ros_type.split("/")
    return getattr(import_module(f"{package}.msg"), name)


def _python_type(ros_type: str) -> type:
    return str if _TEXT.fullmatch(ros_type) else bool if ros_type == "boolean" else float


def _look_up(placeholder: re.Match[str], given: Given) -> str:
    value = given.args.get(fold(placeholder["name"]))
    if value is None:
        if placeholder["default"] is None:
            raise EdgeError(f"I need to be told the {spoken(placeholder['name'])}")
        return placeholder["default"]
    if placeholder["axis"]:
        value = given.position_m(str(value))["xy".index(placeholder["axis"])]
    return as_text(value)


def _convert(text: str, ros_type: str, factor: float) -> object:
    """Raises a `ValueError` that says what would fit."""
    if bounded := _TEXT.fullmatch(ros_type):
        if bounded["most"] and len(text.encode()) > int(bounded["most"]):
            raise ValueError(f"at most {bounded['most']} letters")
        return text
    if ros_type == "boolean":
        if text.lower() not in _TRUTHS:
            raise ValueError("true or false")
        return _TRUTHS[text.lower()]
    try:
        number = float(text) * factor
    except ValueError:
        number = math.nan
    if not (integer := _INTEGER.fullmatch("uint8" if ros_type == "octet" else ros_type)):
        if not abs(number) <= _LARGEST.get(ros_type, math.inf):
            raise ValueError("a number")
        return number
    span = 2 ** int(integer["bits"])
    low = 0 if integer["unsigned"] else -span // 2
    if not (low <= number < low + span and abs(number - round(number)) < 1e-6):
        raise ValueError(f"a whole number from {low} to {low + span - 1}")
    return bytes([round(number)]) if ros_type == "octet" else round(number)
