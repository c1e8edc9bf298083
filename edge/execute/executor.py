"""The steps that are under way or waiting, and what each waits for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count

from edge.execute.task import Move, Task
from edge.wire.local import Order
from edge.world.schema import Step

_REMEMBERED = 256
"""Steps that have left, of which news may still come: one that was cancelled may have finished first."""


@dataclass(eq=False)
class Entry:
    """A move that has its place in the queue."""

    id: int
    task: Task
    move: Move
    waits_for: set[int] = field(default_factory=set)
    sent: bool = False


class Executor:
    """Holds no socket: the caller sends what `due` returns."""

    def __init__(self) -> None:
        self.entries: dict[int, Entry] = {}
        """In an order that they could run in one by one."""
        self._sent: dict[int, Entry] = {}
        self._ids, self._order_ids = count(1), count(1)

    @property
    def running(self) -> dict[str, Step]:
        """Each busy robot's step."""
        sent = (entry.move.step for entry in self.entries.values() if entry.sent)
        return {robot: step for step in sent for robot in step.crew}

    @property
    def moves(self) -> list[Move]:
        """All that are under way or waiting."""
        return [entry.move for entry in self.entries.values()]

    def holds(self, task: Task) -> bool:
        """Whether any of them is a task's."""
        return any(entry.task is task for entry in self.entries.values())

    def add(self, task: Task, moves: Iterable[Move]) -> None:
        """Each waits for the earlier ones that it could disturb, and for its task's earlier stages."""
        for move in moves:
            entry = Entry(next(self._ids), task, move)
            entry.waits_for = {
                each.id
                for each in self.entries.values()
                if each.move.footprint.clashes(move.footprint)
                or (each.task is task and each.move.stage < move.stage)
            }
            self.entries[entry.id] = entry

    def due(self, now_s: float) -> list[Order]:
        """Orders that wait for nothing, each returned once. Their ids rise, as the guard demands."""
        orders = []
        for entry in self.entries.values():
            if not entry.sent and self.entries.keys().isdisjoint(entry.waits_for):
                entry.sent = True
                orders.append(Order(next(self._order_ids), entry.move.step, entry.task.begun_s, now_s))
                self._sent[orders[-1].id] = entry
        for old in list(self._sent)[:-_REMEMBERED] if orders else ():
            if self._sent[old].id not in self.entries:
                del self._sent[old]
        return orders

    def sent_as(self, order_id: int) -> Entry | None:
        """The entry of an order, even if it has been removed since."""
        return self._sent.get(order_id)

    def remove(self, unwanted: Callable[[Entry], bool]) -> list[Entry]:
        """Takes out some entries, with all that would have followed them."""
        removed: dict[int, Entry] = {}
        for entry in list(self.entries.values()):
            if unwanted(entry) or not removed.keys().isdisjoint(entry.waits_for):
                removed[entry.id] = self.entries.pop(entry.id)
        return list(removed.values())
