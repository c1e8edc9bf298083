"""The steps that are under way or waiting. It never retries one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count

from msgspec.structs import replace

from edge.converse.decision import Stage
from edge.wire.local import Order
from edge.world.schema import Step


@dataclass
class _Entry:
    order: Order
    waits_for: set[int]
    sent: bool = False


class Executor:
    """Holds no socket: the caller sends what `due` returns, and passes on what the guard says."""

    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}
        self._ids = count(1)

    @property
    def running(self) -> dict[str, Step]:
        """Each busy robot's step."""
        return {each.order.step.robot: each.order.step for each in self._entries.values() if each.sent}

    def start(self, plan: Sequence[Stage], begun_s: float) -> None:
        """Replaces the orders of the plan's robots, and leaves the others working."""
        self.drop_robots({step.robot for stage in plan for step in stage})
        before: set[int] = set()
        for stage in plan:
            latest: dict[str, int] = {}
            for step in stage:
                order = Order(next(self._ids), step, begun_s)
                self._entries[order.id] = _Entry(
                    order, {latest[step.robot]} if step.robot in latest else set(before)
                )
                latest[step.robot] = order.id
            before = set(latest.values()) or before

    def due(self, now_s: float) -> list[Order]:
        """Orders that wait for nothing, each returned once."""
        ready = [entry for entry in self._entries.values() if not entry.sent and not entry.waits_for]
        for entry in ready:
            entry.sent = True
        return [replace(entry.order, sent_s=now_s) for entry in ready]

    def orders(self) -> dict[int, Order]:
        """Every unfinished order by id."""
        return {id_: entry.order for id_, entry in self._entries.items()}

    def finish(self, id_: int) -> None:
        """An order is done."""
        del self._entries[id_]
        for entry in self._entries.values():
            entry.waits_for.discard(id_)

    def drop(self, ids: Collection[int]) -> None:
        """Forgets orders, with all that would have followed them."""
        dropped = set(ids)
        for id_, entry in list(self._entries.items()):
            if id_ in dropped or entry.waits_for & dropped:
                dropped.add(id_)
                del self._entries[id_]

    def drop_robots(self, robots: Collection[str]) -> None:
        """`drop` for every order of some robots."""
        self.drop([id_ for id_, order in self.orders().items() if order.step.robot in robots])
