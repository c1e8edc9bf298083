"""A conversation with a world whose robots never move, decided as `edge run` decides."""

import time
from functools import cache
from typing import NamedTuple

from edge.converse.decision import Context, Situation
from edge.converse.setup import converse, load_embedder, load_interpreter
from edge.models.store import locate
from edge.serve.host import Services
from edge.world.facts import Facts
from edge.world.schema import Goal, Step, World

_APART_S = 2.0


class Turn(NamedTuple):
    said: str
    moves: list[Step]
    """A goal counts as a step with no skill."""
    decided_ms: float


class Talker:
    def __init__(self, world: World) -> None:
        model, embedder = locate("interpreter"), locate("embedder")
        self.world, self.read = world, cache(load_interpreter(world, model).read)
        self._conversation, self._embedder = converse(world, embedder, model), load_embedder(embedder)
        self.restart()

    def restart(self) -> None:
        """Forgets all that was said."""
        self.context, self.facts, self._now_s = Context(), Facts.at_start(self.world), 0.0
        self._services = Services.idle(self.world, self._embedder)

    def say(self, text: str, addressed: bool = True) -> Turn:
        """One whole turn."""
        self._now_s += _APART_S
        reading, situation = self.read(text), Situation(self.facts, addressed, self._now_s, self._now_s)
        start_s = time.monotonic()
        decision, claim = self._services.decide(self._conversation, reading, self.context, situation)
        decided_ms = (time.monotonic() - start_s) * 1000
        self.context = decision.context
        if claim:
            claim.act()
        asked = claim.steps if claim else [each for stage in decision.plan for each in stage]
        moves = [Step(each.robot, "") if isinstance(each, Goal) else each for each in asked]
        return Turn(" ".join(reply.text for reply in decision.replies), moves, decided_ms)
