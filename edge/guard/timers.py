"""States that a trigger has set for a while, such as a door that a pressure plate opens."""

from collections.abc import Iterable

from edge.world.core import Core


class Timers:
    """`speed` shortens them as it hastens simulated motion."""

    def __init__(self, core: Core, speed: float) -> None:
        self._core, self._speed = core, speed
        self._until_s: dict[tuple[str, str], float] = {}

    def arrived(self, robot: str, origin: str | None, now_s: float) -> None:
        """A robot has finished a step that it began at `origin`. Only stepping onto a trigger sets it off."""
        at = self._core.facts.at(robot)
        if at and at != origin and self._core.trips(robot, at):
            trigger, _, thing, state = self._core.compiled.timers[at]
            self._core.report(thing, None, {state: True}, {})
            self._until_s[thing, state] = now_s + trigger.for_s / self._speed

    def expire(self, now_s: float, origins: Iterable[str | None]) -> bool:
        """Ends those that are due, but none on a robot: one at the thing, or on its way from there."""
        due = [key for key, until_s in self._until_s.items() if until_s <= now_s]
        held = {*origins, *map(self._core.facts.at, self._core.compiled.world.robots)} if due else ()
        ended = [(thing, state) for thing, state in due if thing not in held]
        for thing, state in ended:
            del self._until_s[thing, state]
            self._core.report(thing, None, {state: False}, {})
        return bool(ended)
