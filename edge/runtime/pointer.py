"""What has lately been pointed at, with a spot to stand for each point on the floor."""

import math
from collections import deque
from collections.abc import Callable, Collection

from edge.wire import events, local
from edge.world.facts import Facts
from edge.world.schema import SPOT, Position, World

_FRESH_S = 15.0
"""How long before a turn begins a point still belongs to it."""
_KEPT = 16


class Pointer:
    """A point that an order has used is forgotten, so that it cannot steer the next."""

    def __init__(self, world: World, send: Callable[[local.FromRuntime], object]) -> None:
        self._world, self._send = world, send
        self._spots = [name for name, thing in world.things.items() if SPOT in thing.kinds]
        self._points: deque[tuple[str, float]] = deque(maxlen=_KEPT)

    def point(self, point: local.Point, facts: Facts, wanted: Collection[object]) -> bool:
        """A spot that is `wanted`, or that something is at, stays where it is. False if none is left."""
        thing = point.thing
        if thing is None and point.position_m:
            taken = {*wanted, *(fact.at for fact in facts.values())}
            if thing := next((spot for spot in self._spots if spot not in taken), None):
                self._spots.append(self._spots.pop(self._spots.index(thing)))
                self._send(local.Mark(thing, self._room(point.position_m, facts), point.position_m))
        if thing and thing in facts:
            earlier = (each for each in self._points if each[0] != thing)
            self._points = deque([*earlier, (thing, point.at_s)], _KEPT)
            floor_m = point.position_m if point.thing is None else None
            self._send(local.Tell(events.Pointed(thing, floor_m, at_s=point.at_s)))
            return True
        self._points.clear()  # An earlier point must not stand in for this one.
        return False

    def during(self, begun_s: float, until_s: float) -> tuple[str, ...]:
        """What belongs to a turn, oldest first."""
        return tuple(thing for thing, at_s in self._points if begun_s - _FRESH_S <= at_s <= until_s)

    def forget(self, until_s: float) -> None:
        """Drops the points up to then."""
        self._points = deque((each for each in self._points if each[1] > until_s), _KEPT)

    def _room(self, position_m: Position, facts: Facts) -> str | None:
        """Rooms have no walls in a world file, so it is that of the nearest thing, and has its rules."""
        things = (name for name in self._world.things if name not in self._spots)
        placed = ((math.dist(own, position_m), name) for name in things if (own := facts[name].position_m))
        _, nearest = min(placed, default=(0, None))
        around = (nearest, *facts.places(nearest)) if nearest else ()
        return next((each for each in around if "room" in self._world.kinds(each)), None)
