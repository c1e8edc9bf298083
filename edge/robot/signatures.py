"""Holds each function against what the world declares of its skill."""

import inspect
import keyword
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from inspect import Parameter as Slot
from typing import Any

import msgspec

from edge.errors import EdgeError
from edge.robot.task import Stopped
from edge.wire.link import Parameter, Signature
from edge.world.schema import fold

Function = Callable[..., object]

_BY_PLACE = (Slot.POSITIONAL_ONLY, Slot.POSITIONAL_OR_KEYWORD, Slot.VAR_POSITIONAL)
_BY_NAME = (Slot.POSITIONAL_OR_KEYWORD, Slot.KEYWORD_ONLY)


def check(robot: str, functions: Mapping[str, Function], skills: Mapping[str, Signature]) -> list[str]:
    """Raises for a function that does not fit. One that is absent or spare only earns a warning."""
    absent, spare = [name for name in skills if name not in functions], functions.keys() - skills.keys()
    faults = [
        f"`{name}` {fault}. Write: {_header(name, skills[name])}"
        for name in skills
        if name in functions and (fault := next(_faults(functions[name], skills[name]), None))
    ]
    faults += [
        f"`{name}` is not one of its skills. Did you mean `{close[0]}`?"
        for name in sorted(spare)
        if (close := get_close_matches(name, absent, 1, 0.85))
    ]
    if faults:
        raise EdgeError("\n  ".join([f"The controller of `{robot}` does not fit the world:", *faults]))
    warnings = [
        f"`{name}` is never called, since the world does not list it under the `skills` of `{robot}`."
        for name in sorted(spare)
    ]
    if absent:
        lead = f"`{robot}` refuses the skills that have no function. Add each under `@robot.skill`:"
        warnings.append("\n  ".join([lead, *(_header(name, skills[name]) for name in absent)]))
    return warnings


def arguments(function: Function, args: Mapping[str, str | int | float]) -> dict[str, object]:
    """A command's arguments, under the function's names for them and as the types that it declares."""
    slots, given = _slots(_inspected(function)), {}
    for name, value in args.items():
        slot = slots.get(_python(name))
        try:
            given[slot.name if slot else name] = _converted(value, slot) if slot else value
        except msgspec.ValidationError:
            raise Stopped(f"my controller can't take {value} as the {name.replace('_', ' ')}") from None
    return given


def _inspected(function: Function) -> inspect.Signature:
    """With its annotations as types, unless one names something that only a type checker sees."""
    try:
        return inspect.signature(function, eval_str=True)
    except NameError:
        return inspect.signature(function)
    except ValueError:  # A native function has none, and is taken on trust.
        return inspect.signature(lambda task, **args: None)


def _faults(function: Function, skill: Signature) -> Iterator[str]:
    signature = _inspected(function)
    every, slots = list(signature.parameters.values()), _slots(signature)
    wanted = {_python(name): arg for name, arg in skill.args.items()}
    if (
        not every
        or every[0].kind not in _BY_PLACE
        or every[0].name in wanted.keys() - slots.keys() - {"task"}
    ):
        yield "must take the task first"
    for slot in every[1:]:
        named = slot.kind in _BY_NAME and fold(slot.name) in wanted
        if (
            not named
            and slot.default is Slot.empty
            and slot.kind not in (Slot.VAR_POSITIONAL, Slot.VAR_KEYWORD)
        ):
            yield f"needs `{slot.name}`, which is not one of the skill's `args`"
    for name, arg in wanted.items():
        if name not in slots:
            if every[-1].kind is not Slot.VAR_KEYWORD:
                yield f"does not take `{name}`"
        elif arg.optional and slots[name].default is Slot.empty:
            yield f"needs a default for `{name}`, which is optional"
        elif misfits := [each for each in _samples(arg) if not _takes(slots[name], each)]:
            what = f"may be {misfits[0]!r}" if arg.choices else f"is a `{_annotation(arg)}`"
            yield f"declares `{name}` as `{inspect.formatannotation(slots[name].annotation)}`, but it {what}"
    # One that takes any arguments serves many skills, of which some may return nothing.
    if skill.returns and signature.return_annotation is None and every[-1].kind is not Slot.VAR_KEYWORD:
        yield "is declared to return None, but the skill `returns` a value"


def _slots(signature: inspect.Signature) -> dict[str, Slot]:
    return {
        fold(slot.name): slot for slot in list(signature.parameters.values())[1:] if slot.kind in _BY_NAME
    }


def _converted(value: str | int | float, slot: Slot) -> Any:
    if slot.annotation is Slot.empty or isinstance(slot.annotation, str):
        return value
    whole = isinstance(value, float) and value.is_integer()  # Which an `int` can take too.
    return msgspec.convert(int(value) if whole else value, slot.annotation)


def _takes(slot: Slot, sample: str | int) -> bool:
    try:
        _converted(sample, slot)
    except (msgspec.ValidationError, TypeError):
        return False
    return True


def _samples(arg: Parameter) -> tuple[str | int, ...]:
    return (1,) if arg.type == "number" else arg.choices or ("any words",)


def _python(name: str) -> str:
    return name + "_" * keyword.iskeyword(name)


def _annotation(arg: Parameter) -> str:
    return "float" if arg.type == "number" else "str"


def _header(name: str, skill: Signature) -> str:
    slots = (
        f"{_python(key)}: {_annotation(arg)}{' | None = None' * arg.optional}"
        for key, arg in sorted(skill.args.items(), key=lambda item: item[1].optional)
    )
    return f"def {name}({', '.join(['task: Task', *slots])}){' -> float' * skill.returns}:"
