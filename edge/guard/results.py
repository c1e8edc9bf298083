"""What skills return: kept as facts, and put into words."""

from edge.guard.units import Running
from edge.language.lexicon import read
from edge.language.phrases import fill, the
from edge.wire.link import Value, usable
from edge.world.core import Core
from edge.world.schema import ROBOT, Result, Step, spoken

_WORDING: dict[str, str] = read("english_results.yaml")
_TEXTS = 500
"""Different texts that may become states. The core's room for new names is shared with reports."""


class Results:
    """A number is kept as a number, a truth value as the state `name`, and text as the state `name: text`."""

    def __init__(self, core: Core, simulated: bool) -> None:
        self._core, self._world, self._simulated = core, core.compiled.world, simulated
        self._texts: set[str] = set()

    def keep(self, crew: list[Running]) -> tuple[str | float | None, str]:
        """The value of a step that is done, and what its robot says. A simulation knows only the facts."""
        step = crew[0].order.step
        if (result := self._world.skills[step.skill].returns) is None:
            return None, ""
        owner, _, name = result.keep.partition(".")
        entity = str({ROBOT: step.robot, **step.args}.get(owner, owner))
        fact = self._core.facts.get(entity)  # There is none if an optional argument was left out.
        value = next((found for each in crew if (found := usable(each.value)) is not None), None)
        if (result.unit or (fact and name in fact.numbers)) and not isinstance(value, float):
            value = None
        if value is None and self._simulated and fact:
            value = self._known(entity, name)
        if value is None:
            return None, _WORDING["simulated" if self._simulated else "none"].format(name=_name(name, result))
        if fact:
            self._store(entity, name, value)
        shown = _WORDING[str(value).lower()] if isinstance(value, bool) else value
        return shown, self._report(step, result, entity if fact else step.robot, value, shown)

    def _known(self, entity: str, name: str) -> Value | None:
        fact = self._core.facts[entity]
        texts = (each.removeprefix(f"{name}: ") for each in fact.states if each.startswith(f"{name}: "))
        return fact.numbers.get(name, name in fact.states or next(texts, None))

    def _store(self, entity: str, name: str, value: Value) -> None:
        states = {each: False for each in self._core.facts[entity].states if each.startswith(f"{name}: ")}
        if isinstance(value, bool):
            states[name] = value
        elif isinstance(value, str) and (f"{name}: {value}" in self._texts or len(self._texts) < _TEXTS):
            self._texts.add(f"{name}: {value}")
            states[f"{name}: {value}"] = True
        self._core.report(entity, None, states, {name: value} if isinstance(value, float) else {})

    def _report(self, step: Step, result: Result, entity: str, value: Value, shown: str | float) -> str:
        words = shown if isinstance(shown, str) else _figure(shown)
        if result.unit and result.unit not in result.say.partition("{value}")[2].split()[:1]:
            words += f" {result.unit}"
        if result.say:  # Part by part, so that braces in the value stay text.
            return words.join(fill(part, self._world, step) for part in result.say.split("{value}"))
        key = ("own" if entity == step.robot else "of") + "_truth" * isinstance(value, bool)
        name = _name(result.keep.partition(".")[2], result)
        return _WORDING[key].format(name=name, thing=the(self._world, entity), value=words)


def _name(name: str, result: Result) -> str:
    return spoken(name.removesuffix(f"_{result.unit.lower()}"))


def _figure(number: float) -> str:
    """Without an exponent or a float's last digits, neither of which can be said."""
    decimals = 3 if abs(number) >= 0.1 else 6
    return f"{round(number, decimals) + 0.0:.{decimals}f}".rstrip("0").rstrip(".")
