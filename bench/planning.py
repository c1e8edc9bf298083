"""How long planning takes, and how many tasks finish when steps fail. The tests share its worlds and rig."""

import math
import random
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations, count, permutations
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from edge.converse.decision import Reply
from edge.converse.goals import facts_of
from edge.execute.memory import Memory
from edge.execute.supervisor import Outputs, Supervisor
from edge.execute.task import Task, moves_of
from edge.guard import guard
from edge.plan.jobs import jobs_of
from edge.plan.planner import NoPlan, Planner
from edge.plan.state import Start, State
from edge.wire import events, link, local
from edge.world.clauses import destination
from edge.world.core import Core
from edge.world.facts import Facts
from edge.world.load import load_world
from edge.world.schema import Autonomy, Goal, Robot, Rule, Step, Thing, World

Fact = tuple[str, str, str]
BLOCKS = ("big_cube", "small_cylinder", "small_cube", "big_cylinder")
_TICK_S = 0.1
_HANDLING_S = 0.8
_SPEED = 4
"""Hastens motion and timers alike, so that a task takes few ticks."""

shipped = cache(load_world)


class Case(NamedTuple):
    """What one sentence asks for in a world, and the facts that hold once it is done."""

    name: str
    world: World
    asked: Sequence[Step | Goal]
    result: Sequence[Fact]


def go(robot: str, target: str) -> Step:
    return Step(robot, "go_to", {"target": target})


def bring(robot: str, item: str, to: str) -> Step:
    return Step(robot, "bring", {"item": item, "to": to})


def team_cases() -> list[Case]:
    """The seven tasks. Where a task allows it, once with its robots named and once without."""
    team, plates = shipped("team"), ("plate_1", "plate_2", "plate_3")

    def case(name: str, steps: Sequence[Step], facts: Sequence[Fact] = (), **places: str) -> Case:
        asked = [*steps, *(go(*each) for each in places.items())]
        return Case(name, team, asked, [*facts, *((robot, "at", at) for robot, at in places.items())])

    lift, flip = Step("", "pick_up", {"item": "dumbbell"}), Step("", "flip", {"target": "bed"})
    lifted, given = [("dumbbell", "at", "jupiter")], [("yellow_key", "at", "user")]
    binned, at_bin = [(each, "at", "trash_bin") for each in plates], dict.fromkeys(team.robots, "trash_bin")
    flipped = [("bed", "is", "flipped"), ("vase", "not at", "bed")]
    shared = [bring(robot, plate, "trash_bin") for robot, plate in zip(team.robots, plates, strict=True)]
    return [
        case("1", [], neptune="candle"),
        case("2", [], jupiter="candle", neptune="candle", pluto="candle"),
        case("3 named", [replace(lift, robot="jupiter")], lifted, neptune="fridge", pluto="fridge"),
        case("3 unnamed", [lift], lifted, neptune="fridge", pluto="fridge"),
        case("4 named", [bring("neptune", "yellow_key", "user")], given),
        case("4 unnamed", [bring("", "yellow_key", "user")], given),
        case("5", [], pluto="candle", neptune="chair"),
        case("6 named", shared, binned, **at_bin),
        case("6 unnamed", [bring("", plate, "trash_bin") for plate in plates], binned, **at_bin),
        case("7 named", [replace(flip, robot=each) for each in ("jupiter", "neptune")], flipped),
        case("7 unnamed", [flip], flipped),
    ]


def tabletop_cases() -> Iterator[Case]:
    """The three tasks from each starting order. Each pair of objects has its turn to be swapped."""
    tabletop, pairs = shipped("tabletop"), list(combinations(BLOCKS, 2))
    for number, order in enumerate(permutations(BLOCKS)):
        placed = {each: replace(tabletop.things[each], at=f"table_{at}") for at, each in enumerate(order, 1)}
        world = replace(tabletop, things=tabletop.things | placed)
        tasks = {
            "swap": facts_of(pairs[number % len(pairs)], None, "swap", world, Facts.at_start(world)),
            "stack": [("small_cube", "at", "big_cube"), ("small_cylinder", "at", "big_cylinder")],
            "tower": facts_of(BLOCKS, None, "tower", world, Facts.at_start(world)),
        }
        for name, facts in tasks.items():
            assert facts
            yield Case(f"{name} {number}", world, [Goal("robot", tuple(facts))], facts)


def random_case(seed: int, robots: int = 3, things: int = 0, solvable: bool = True) -> Case:
    """A prize behind a chain of locked doors, with clutter up to a number of `things`.

    Each key lies behind the door before, perhaps under a stack. Some robot fits there and can lift all of
    it, unless the case is not `solvable`: then the first key is too heavy, or is behind the last door.
    """
    rng, common = random.Random(seed), ("go_to", "pick_up", "put_down", "bring", "open", "close")

    def thing(kind: str, at: str | None, *rules: Rule, **numbers: float) -> Thing:
        position_m = rng.uniform(0, 20), rng.uniform(0, 20)
        return Thing(kinds=(kind,), at=at, position_m=position_m, numbers=numbers, requires=rules)

    crew = {}
    for number in range(robots):
        size = {"payload_kg": rng.choice((0.5, 2, 5)), "width_m": rng.choice((0.4, 0.7, 1.1))}
        crew[f"robot_{number}"] = Robot(at="hall", position_m=(number, 0), numbers=size, skills=common)
    made, rooms, doors = (
        {"hall": thing("room", None), "user": thing("person", "hall")},
        ["hall"],
        rng.randint(1, 3),
    )
    fetchers = rng.choices(list(crew), k=doors + 1)
    for number, fetcher in enumerate(fetchers):
        key, under = "prize" if number == doors else f"key_{number}", rooms[-1]
        for name in (key, *(f"{key}_cover_{each}" for each in range(rng.choice((0, 0, 1, 2))))):
            mass_kg = crew[fetcher].numbers["payload_kg"] * rng.uniform(0.5, 1)
            made[name], under = thing("item", under, mass_kg=mass_kg), name
        if number < doors:
            door, room, outer = f"door_{number}", f"room_{number}", rng.choice(("hall", rooms[-1]))
            width_m = max(crew[each].numbers["width_m"] for each in fetchers[number + 1 :])
            made[door] = thing("openable", outer, Rule(f"{key} at robot", f"I need {key}", ("open",)))
            narrow = Rule(f"robot.width_m <= {width_m}", "I'm too wide")
            made[room] = thing("room", outer, narrow, Rule(f"{door} is open", f"{door} is closed"))
            rooms.append(room)
    if not solvable:
        key_0 = made["key_0"]
        made["key_0"] = replace(key_0, numbers={"mass_kg": 99}) if seed % 2 else replace(key_0, at=rooms[-1])
    for number in range(things - len(made)):
        made[f"clutter_{number}"] = thing(rng.choice(("item", "furniture")), rng.choice(rooms), mass_kg=0.3)
    on_top = (Rule("item holds nothing", "something is on {item}"),)
    skills = {name: shipped("team").skills[name] for name in common}
    world = World(
        1, skills=skills, also_require={"pick_up": on_top, "bring": on_top}, robots=crew, things=made
    )
    asked = [bring(rng.choice(("", fetchers[-1])), "prize", "user")]
    return Case(f"seed {seed}", world, asked, [("prize", "at", "user")])


@dataclass
class _Controller:
    name: str
    epoch: int = 0
    command: link.Command | None = None
    reached: int = 0
    due_s: float = math.inf
    fails_at: int = 0


class Rig:
    """The real supervisor and guard on a settable clock, with controllers that act out each effect."""

    def __init__(self, world: World, memory: Memory, fails: Callable[[Step], int] = lambda _: 0) -> None:
        """`fails` gives the effect at which a robot's step fails, counted from 1, or else 0."""
        self.world, self.fails, self.now_s = world, fails, 100.0
        self.said: list[Reply] = []
        self.events: list[events.AnyEvent] = []
        self.started: list[Step] = []
        self.thoughts: deque[Callable[[], object]] = deque()
        """Planning that has been asked for. It stays in flight for as long as the planner is `slow`."""
        self.slow = False
        self._mail: deque[Callable[[], object]] = deque()
        self._tokens, self._controllers = count(1), {name: _Controller(name) for name in world.robots}
        wires = guard.Outputs(
            self._posted(self._to_robot), self._posted(self._to_runtime), self.events.append
        )
        self.guard = guard.Guard(world, wires, self.clock, simulated=True, speed=_SPEED)
        think, write = (partial(self._defer, queue) for queue in (self.thoughts, self._mail))
        out = Outputs(self._posted(self._to_guard), self.said.append, think, write)
        self.supervisor = Supervisor(world, memory, out, self.clock)
        self.wait(2 * _TICK_S)

    def clock(self) -> float:
        self.now_s += 1e-6
        return self.now_s

    def ask(self, *asked: Step | Goal, autonomy: Autonomy = "auto", queued: bool = False) -> None:
        self.supervisor.start(Task(jobs_of(self.world, [asked]), self.clock(), autonomy), queued)
        self.deliver()

    def deliver(self) -> None:
        """Passes on messages until none is left. No time goes by."""
        while queue := self._mail or (None if self.slow else self.thoughts):
            queue.popleft()()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / _TICK_S)):
            self.now_s += _TICK_S
            for controller in self._controllers.values():
                self._beat(controller)
                self._work(controller)
            self.guard.tick()
            self.supervisor.tick()
            self.deliver()

    def settle(self) -> None:
        """Until nothing more will happen by itself."""
        self.deliver()
        until_s = self.now_s + 300
        while self.supervisor.busy:
            assert self.now_s < until_s, f"still busy after saying {self.said[-3:]}"
            self.wait(_TICK_S)

    def holds(self, wanted: Sequence[Fact]) -> bool:
        facts = self.supervisor.core.facts
        return all(
            (right in facts[left].states if verb.startswith("is") else facts.at(left) == right)
            != ("not" in verb)
            for left, verb, right in wanted
        )

    def _posted(self, receive: Callable[..., object]) -> Callable[..., object]:
        return lambda *message: self._mail.append(partial(receive, *message))

    @staticmethod
    def _defer(queue: deque[Any], work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        queue.append(partial(then, work()))

    def _to_guard(self, message: local.FromRuntime) -> None:
        if isinstance(message, local.Order):
            self.guard.order(message)
        elif isinstance(message, local.Cancel):
            for robot in message.robots:
                self.guard.cancel(robot, message.cause)
        elif isinstance(message, local.Tell):
            self.events.append(message.event)

    def _to_runtime(self, message: local.ToRuntime) -> None:
        if isinstance(message, local.Update):
            self.supervisor.core.mirror(message.changed.facts)
        elif isinstance(message, local.Halted):
            self.supervisor.halted(message.at_s)
        elif isinstance(message, local.Outcome):
            self.supervisor.learned(message)

    def _to_robot(self, message: link.ToController, peer: bytes) -> None:
        assert not isinstance(message, link.Rejection)
        robot = self._controllers[peer.decode()]
        if message.epoch > robot.epoch:
            robot.epoch, robot.command, robot.due_s = message.epoch, None, math.inf
            self._beat(robot)
        elif isinstance(message, link.Command):
            robot.command, robot.reached = message, 0
            self.guard.hear(peer, link.Progress(message.sequence, "accepted"))
        if (command := robot.command) and robot.due_s == math.inf:
            go_ahead = isinstance(message, link.Pulse) and message.start == command.sequence
            if go_ahead or not command.partners:
                self.started.append(Step(robot.name, command.skill, command.args, command.partners))
                robot.fails_at, robot.due_s = self.fails(self.started[-1]), self._due_s(robot, command)

    def _beat(self, robot: _Controller) -> None:
        status = link.Status(link.VERSION, robot.name, 1, next(self._tokens), robot.epoch, rested=True)
        self.guard.hear(robot.name.encode(), status)

    def _due_s(self, robot: _Controller, command: link.Command) -> float:
        effects, places = self.world.skills[command.skill].effects, command.positions_m
        goals = [str(command.args.get(each or "", each)) for each in map(destination, effects)]
        if robot.reached >= len(goals) or not {robot.name, goals[robot.reached]} <= places.keys():
            return self.now_s + _HANDLING_S / _SPEED
        here = [robot.name, *(each for each in goals[: robot.reached] if each in places)][-1]
        way_m = math.dist(places[here], places[goals[robot.reached]])
        return self.now_s + way_m / self.world.robots[robot.name].speed_m_s / _SPEED

    def _work(self, robot: _Controller) -> None:
        if not (command := robot.command) or self.now_s < robot.due_s:
            return
        robot.reached += 1
        if robot.reached == robot.fails_at:
            news = link.Progress(command.sequence, "failed", reason="a fault")
        elif robot.reached < len(self.world.skills[command.skill].effects):
            news = link.Progress(command.sequence, "reached", robot.reached)
        else:
            news = link.Progress(command.sequence, "done")
        going_on = news.stage == "reached"
        robot.command, robot.due_s = (command, self._due_s(robot, command)) if going_on else (None, math.inf)
        self.guard.hear(robot.name.encode(), news)


def one_in_five(world: World, seed: object) -> Callable[[Step], int]:
    """Fails a fifth of all steps, joint ones too, at a random effect."""
    rng = random.Random(str(seed))

    def fails(step: Step) -> int:
        skill = world.skills[step.skill]
        return rng.randint(1, len(skill.effects)) if rng.random() < 0.2 / skill.robots else 0

    return fails


def run_failing(case: Case, memory: Memory, seed: int) -> Rig:
    """Sees a case through, with a yes to whatever is offered."""
    rig = Rig(case.world, memory, one_in_five(case.world, (case.name, seed)))
    rig.ask(*case.asked)
    rig.settle()
    while rig.supervisor.offer:
        rig.supervisor.answer("yes", rig.clock())
        rig.settle()
    return rig


def _time(title: str, cases: Sequence[Case], repeats: int, clock: Callable[[], float]) -> None:
    took_ms, unplanned = [], set()
    for case in cases:
        core = Core(case.world)
        planner = Planner(core.compiled)
        for _ in range(repeats):
            start_s = clock()
            try:
                moves_of(planner.plan(State(Start(core)), jobs_of(case.world, [case.asked])))
            except NoPlan:
                unplanned.add(case.name)
            took_ms.append(((clock() - start_s) * 1000, case.name))
    median, p95 = np.percentile([each for each, _ in took_ms], [50, 95])
    worst_ms, worst = max(took_ms)
    print(
        f"{title}: p50 {median:.1f} ms, p95 {p95:.1f} ms, worst {worst_ms:.1f} ms ({worst}),"
        f" {len(unplanned)} of {len(cases)} with no plan"
    )


def measure(clock: Callable[[], float] = time.perf_counter, seeds: int = 40) -> None:
    """Times are from the snapshot of the facts to the moves."""
    team, tabletop = team_cases(), list(tabletop_cases())
    _time("team", team, seeds, clock)
    _time("tabletop", tabletop, 5, clock)
    for title, solvable in (("solvable", True), ("not solvable", False)):
        large = [random_case(seed, 20, 1000, solvable) for seed in range(seeds)]
        _time(f"20 robots and 1,000 things, {title}", large, 1, clock)
    with tempfile.TemporaryDirectory() as folder:
        memory = Memory(Path(folder) / "plans.sqlite")
        for title, cases, runs in (("team", team, seeds), ("tabletop", tabletop, 1 + seeds // 10)):
            ends = [run_failing(each, memory, n).holds(each.result) for each in cases for n in range(runs)]
            print(f"{title}, one step in five failing: {sum(ends)} of {len(ends)} finish")


if __name__ == "__main__":
    measure()
