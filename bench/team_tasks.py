"""How many wordings of each team task end in its goal, from one sentence and at most one yes.

Each goes through the interpreter, the conversation and the planner, whose last state is then judged.
The misses on `tasks` were read and mended. `tasks_fresh`, the default, is only for measuring.
"""

import sys
from collections.abc import Callable
from pathlib import Path

import yaml

from edge.converse.decision import Context, Situation
from edge.converse.setup import converse, load_interpreter
from edge.models.store import locate
from edge.plan.jobs import jobs_of
from edge.plan.planner import NoPlan, Planner
from edge.plan.state import Start, State
from edge.world.core import Core
from edge.world.load import load_world

_ROBOTS = ("jupiter", "neptune", "pluto")
_PLATES = ("plate_1", "plate_2", "plate_3")


def _at(**places: str) -> Callable[[State], bool]:
    return lambda state: all(state.at(entity) == place for entity, place in places.items())


DONE: dict[int, Callable[[State], bool]] = {
    1: _at(neptune="candle"),
    2: _at(**dict.fromkeys(_ROBOTS, "candle")),
    3: _at(dumbbell="jupiter", neptune="fridge", pluto="fridge"),
    4: _at(yellow_key="user"),
    5: _at(pluto="candle", neptune="chair"),
    6: _at(**dict.fromkeys((*_ROBOTS, *_PLATES), "trash_bin")),
    7: lambda state: state.is_true("bed", "is", "flipped"),  # The world's rules keep the vase whole.
}


def measure(wordings_file: Path) -> None:
    """Prints each miss, and each task's count."""
    world, model = load_world("team"), locate("interpreter")
    interpreter, conversation = load_interpreter(world, model), converse(world, locate("embedder"), model)
    core = Core(world)
    planner, situation = Planner(core.compiled), Situation(core.facts)
    for task, wordings in yaml.safe_load(wordings_file.read_bytes())["tasks"].items():
        done = 0
        for text in wordings:
            decision = conversation.decide(interpreter.read(text), Context(), situation)
            if decision.context.proposal:
                decision = conversation.decide(interpreter.read("yes"), decision.context, situation)
            try:
                plan = planner.plan(State(Start(core)), jobs_of(world, decision.plan))
            except NoPlan as no_plan:
                print(f"    held back: {text} {no_plan.reason}")
                continue
            if DONE[task](plan.end):
                done += 1
            else:
                print(
                    f"    {'fell short' if plan.steps else 'held back'}: {text}",
                    *(r.text for r in decision.replies),
                )
        print(f"Task {task}: {done} of {len(wordings)}")


if __name__ == "__main__":
    measure(Path(__file__).with_name(f"{sys.argv[1] if sys.argv[1:] else 'tasks_fresh'}.yaml"))
