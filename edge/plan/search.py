"""Means-ends search: a step that is refused names a rule, and the steps that satisfy it go in front.

Short plans are tried first, so that none holds a needless step. Past a budget, the first plan found will do.
"""

import contextlib
import math
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice

from edge.language.phrases import phrase, the
from edge.plan.obstacles import Chain, Obstacles
from edge.plan.state import State
from edge.plan.ways import NUMBER, Ways
from edge.world.clauses import Clause
from edge.world.schema import Step

_MAX_STEPS = 40
"""For one order or goal."""
_CAREFUL_CHECKS, _CAREFUL_WORK = 600, 60_000
"""The budget of the search for a shortest plan: in checks, and in checks times entities."""
_WIDTHS = (1, 3, None)
"""After that, how many ways to meet each need are followed up, in one round after another."""
_HURRY = 0.9
"""The share of a timer that a robot's dash may take."""

Pending = frozenset[Clause]
"""The needs that are being worked on, further up."""


class OutOfTime(Exception):
    """The search has reached its time limit."""


class _OverBudget(Exception):
    pass


class Search:
    """For one order or goal. `robots` are preferred, and no plan opens with a `shunned` step."""

    def __init__(
        self, ways: Ways, start: State, robots: Sequence[str], until_s: float, shunned: Collection[Step] = ()
    ) -> None:
        self._ways, self._start, self._robots, self._until_s = ways, start, robots, until_s
        self._compiled, self._shunned = start.start.compiled, shunned
        self._limit, self._checks, self._cut = 0, 0.0, False
        self._width: int | None = None
        self._hopeless: set[tuple[State, Clause, int]] = set()
        self._obstacles = Obstacles(ways)
        self._chain: Chain = ()

    def for_steps(self, steps: Sequence[Step]) -> State | None:
        """The state after any one of the steps, and what has to come before it."""
        hopeful = []
        for step in steps:
            if (chain := self._obstacles.of_step(self._start, step)) is None:
                hopeful.append(step)
            self._chain = max(self._chain, chain or (), key=len)
        if refused := hopeful and self._start.refusal(hopeful[0]):
            self._chain = ((refused[0], self._start.start.explain(*refused)),)
        return self._shortest(
            lambda: (end for step in hopeful for end in self._perform(self._start, step, frozenset(), 0)), 1
        )

    def for_facts(self, facts: Sequence[Clause], only: Collection[str]) -> State | None:
        """A state in which all of the facts are true."""

        def reach(state: State) -> Iterator[State]:
            untrue = [fact for fact in facts if not state.is_true(*fact)]
            if not untrue:
                yield state
            for fact in untrue:
                for nearer in self._achieve(state, fact, "", frozenset(), len(untrue) - 1, only):
                    yield from reach(nearer)

        untrue = [fact for fact in facts if not self._start.is_true(*fact)]
        for fact in untrue:
            if (chain := Obstacles(self._ways).of_need(self._start, fact)) is not None:
                self._chain = chain
                return None
        return self._shortest(lambda: reach(self._start), len(untrue))

    def why(self) -> tuple[str, str]:
        """The robot that should say why there is no plan, and what it says."""
        if not self._chain:
            return "", phrase("no_way")
        (step, reason), (other, missing) = self._chain[0], self._chain[-1]
        if missing == reason:
            return step.robot, reason
        key = "obstacle" if other.robot == step.robot else "obstacle_of"
        return step.robot, phrase(
            key, reason=reason, robot=the(self._compiled.world, other.robot), missing=missing
        )

    def _shortest(self, plans: Callable[[], Iterable[State]], least: int) -> State | None:
        self._checks = min(_CAREFUL_CHECKS, _CAREFUL_WORK // len(self._compiled.ids))
        with contextlib.suppress(_OverBudget):
            for steps in range(least, _MAX_STEPS):
                self._limit, self._cut = self._start.depth + steps, False
                if (end := next(iter(plans()), None)) or not self._cut:
                    return end
        self._limit, self._checks = self._start.depth + _MAX_STEPS + least, math.inf
        for self._width in _WIDTHS:
            self._hopeless.clear()
            if end := next(iter(plans()), None):
                return end
        return None

    def _perform(
        self, state: State, step: Step, pending: Pending, spare: int, hurried: bool = False
    ) -> Iterator[State]:
        """`spare` steps have to be left for what follows."""
        if state.depth + spare >= self._limit:
            self._cut = True
            return
        self._checks -= 1
        if self._checks < 0:
            raise _OverBudget
        if time.monotonic() > self._until_s:
            raise OutOfTime
        if not (refused := state.refusal(step)):
            if not (state is self._start and step in self._shunned):
                yield state.after(step, hurried)
            return
        part, refusal = refused
        if self._obstacles.of_step(state, step):
            return
        for need in self._ways.needs(state, part, refusal.detail):
            for nearer in self._achieve(state, need, part.robot, pending, spare + 1):
                yield from self._perform(nearer, step, pending, spare, hurried)

    def _achieve(
        self, state: State, need: Clause, robot: str, pending: Pending, spare: int, only: Collection[str] = ()
    ) -> Iterator[State]:
        """`robot` is the one whose step has the need."""
        if need in pending or (state, need, self._limit - spare) in self._hopeless:
            return
        if state.depth + spare >= self._limit:
            self._cut = True
            return
        found = False
        ends = self._attempts(state, need, robot, pending | {need}, spare, only)
        met = (
            end for end in ends if (need.verb == NUMBER or _meets(end, need)) and not end.repeats(self._start)
        )
        for end in islice(met, self._width):
            found = True
            yield end
        if not found:
            self._hopeless.add((state, need, self._limit - spare))

    def _attempts(
        self, state: State, need: Clause, robot: str, pending: Pending, spare: int, only: Collection[str]
    ) -> Iterator[State]:
        for step in self._ways.steps(state, need, self._robots, only):
            yield from self._perform(state, step, pending, spare)
        for place in self._ways.triggers(need) if robot else ():
            yield from self._in_window(state, place, robot, pending, spare)

    def _in_window(
        self, state: State, place: str, robot: str, pending: Pending, spare: int
    ) -> Iterator[State]:
        """The robot waits at what the trigger opens. If it cannot get there first, it dashes there after."""
        trigger, _, thing, _ = self._compiled.timers[place]
        there = Clause(robot, "at", thing)
        for waiting in (
            [state] if state.is_true(*there) else self._achieve(state, there, robot, pending, spare + 1)
        ):
            yield from self._trip(waiting, place, robot, pending, spare, hurried=False)
        for opened in self._trip(state, place, "", pending, spare + 1, hurried=True):
            reach_m = self._compiled.world.robots[robot].speed_m_s * trigger.for_s * _HURRY
            for step in self._ways.steps(opened, there, ()):
                if opened.distance_m(robot, thing) > reach_m:
                    self._chain = (*self._chain[:1], (step, phrase("too_brief", seconds=trigger.for_s)))
                elif not opened.refusal(step):
                    yield opened.after(step)

    def _trip(
        self, state: State, place: str, busy: str, pending: Pending, spare: int, hurried: bool
    ) -> Iterator[State]:
        others = (robot for robot in self._compiled.world.robots if robot != busy)
        for robot in (robot for robot in others if self._compiled.trips(state.native, robot, place)):
            off = Clause(robot, "not at", place)
            for clear in (
                [state] if state.is_true(*off) else self._achieve(state, off, robot, pending, spare + 1)
            ):
                for step in self._ways.steps(clear, Clause(robot, "at", place), ()):
                    yield from (
                        end for end in self._perform(clear, step, pending, spare, hurried) if end.tripped
                    )


def _meets(state: State, need: Clause) -> bool:
    """A thing in a robot's hold is off its old place, though the robot may still stand there."""
    if need.verb == "not at" and (holder := state.at(need.left)) in state.start.compiled.world.robots:
        return holder != need.right
    return need.right in state.places(need.left) if need.verb == "at" else state.is_true(*need)
