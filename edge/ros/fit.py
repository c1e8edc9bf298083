"""Holds a bridge file against what the guard's world declares of the robot's skills."""

import logging
from collections.abc import Iterator, Mapping

from edge.ros.fields import Mention
from edge.ros.load import Bridge
from edge.wire.link import Signature
from edge.world.faults import Where, suggest
from edge.world.schema import fold

_log = logging.getLogger(__name__)


def check_fit(bridge: Bridge, declared: Mapping[str, Signature]) -> None:
    """Raises an `EdgeError` with the line of the first misfit. A skill that is left out is only a warning."""
    for name in bridge.file.skills:
        if name not in declared:
            problem = f"the world gives `{bridge.file.robot}` no skill `{name}`. {suggest(name, declared)}"
            raise bridge.document.fault(("skills", name), problem)
        if misfit := next(_misfits(bridge, name, declared[name]), None):
            raise bridge.document.fault(*misfit)
    if absent := [name for name in declared if name not in bridge.file.skills]:
        _log.warning("These skills have no steps, so the robot refuses them: %s", ", ".join(absent))


def _misfits(bridge: Bridge, name: str, skill: Signature) -> Iterator[tuple[Where, str]]:
    steps = bridge.file.skills[name]
    mentions = [each for each in bridge.mentions if each.where[:2] == ("skills", name)]
    for index, step in enumerate(steps):
        where: Where = ("skills", name, index)
        if step.navigate and (step.navigate in skill.args or step.navigate not in bridge.file.nav2.stands):
            mentions.append(Mention((*where, "navigate"), step.navigate, "thing"))
        for key, wanted in step.when.items():
            mentions.append(Mention((*where, "when", key), key))
            choices = [fold(each) for each in skill.args[key].choices] if key in skill.args else []
            if choices and fold(wanted) not in choices:
                yield (*where, "when", key), f"`{key}` is never `{wanted}`. {suggest(wanted, choices)}"
    for each in mentions:
        if each.name not in skill.args:
            yield each.where, f"`{name}` has no argument `{each.name}`. {suggest(each.name, skill.args)}"
        elif each.wants not in (None, has := skill.args[each.name].type):
            yield (
                each.where,
                f"this takes a {each.wants}, and `{each.name}` is a {has}. Choose steps with `when`",
            )
    if skill.returns and not any(step.returns for step in steps):
        yield (
            ("skills", name),
            f"`{name}` returns a value in the world, so name its field in a step's `returns`",
        )
