"""Gives each order to every row in turn, while the others are frozen."""

import contextlib
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct, field

from bench.speed.chain import Chain, Chained, chained
from bench.speed.cloud import CloudChain, Service
from bench.speed.live import Live, running
from bench.speed.meters import Power
from bench.speed.orders import Order, Trial, greeting
from edge.errors import EdgeError

ROWS = ("edge", "headset", "plain", "stock", "cloud")

Row = contextlib.AbstractContextManager[Live | Chained]


class Record(Struct):
    """All that was measured of one row."""

    trials: list[Trial] = field(default_factory=list)
    pss_mb: float = 0.0
    """The most after any turn."""
    cpu_s: float = 0.0
    wall_s: float = 0.0
    """Both from the start of each order to the end of what came of it."""
    watts: list[float] = field(default_factory=list)
    """The mean over each turn."""


def row(name: str, world: str | Path, service: Service | None = None) -> Row:
    """One of `ROWS`, not started yet."""
    if name == "cloud":
        assert service
        return chained(partial(CloudChain, world, service))
    if name in ("plain", "stock"):
        return chained(partial(_local_chain, name, world))
    return running(world, headset=name == "headset")


def race(
    rows: Mapping[str, Row], orders: Sequence[Order], tell: Callable[[str, Trial], object]
) -> dict[str, Record]:
    """Each row first hears a greeting, which is not counted. The rows take turns to go first."""
    records, power, started = {name: Record() for name in rows}, Power(), {}
    with contextlib.ExitStack() as stack:
        for name, unstarted in rows.items():
            started[name] = each = stack.enter_context(unstarted)
            if failure := each.turn(greeting()).failure:
                raise EdgeError(f"The {name} row failed: {failure}. Check its address, key and models.")
            each.family.freeze()
        for index, order in enumerate(orders):
            first = index % len(rows)
            for name in [*rows][first:] + [*rows][:first]:
                each, record = started[name], records[name]
                each.family.thaw()
                each.prepare()
                cpu_s, start_s = each.family.cpu_s(), time.monotonic()
                with power.watched(record.watts.append):
                    record.trials.append(each.turn(order))
                record.cpu_s += each.family.cpu_s() - cpu_s
                record.wall_s += time.monotonic() - start_s
                record.pss_mb = max(record.pss_mb, each.family.pss_mb())
                each.family.freeze()
                tell(name, record.trials[-1])
    return records


def _local_chain(name: str, world: str | Path) -> Chain:
    """Each process imports only its own chain's libraries, since its memory is measured."""
    if name == "plain":
        from bench.speed.plain import PlainChain

        return PlainChain(world)
    from bench.stock import StockChain

    return StockChain(world)
