"""What no plan could ever get past. This prunes the search, and tells the person what is missing.

It pretends that nothing once gained is ever lost, so it is quick, and errs towards hope.
"""

from collections.abc import Iterable

from edge import _native
from edge.plan.state import State
from edge.plan.ways import Ways
from edge.world.clauses import Clause
from edge.world.schema import Step

Chain = tuple[tuple[Step, str], ...]
"""A step and why it is refused, then the step that would mend that and why it is refused, and so on."""


class Obstacles:
    """For one search, whose verdicts it remembers."""

    def __init__(self, ways: Ways) -> None:
        self._ways = ways
        self._possible: set[Clause] = set()
        self._blocked: dict[Clause, Chain] = {}

    def of_step(self, state: State, step: Step) -> Chain | None:
        """None if there is hope for it."""
        known = len(self._possible)
        while (chain := self._of_step(state, step)) and len(self._possible) > known:
            # A need may have been judged while another, which has since proved possible, was still open.
            known, self._blocked = len(self._possible), {}
        if chain is None:
            self._blocked = {}
        return chain

    def of_need(self, state: State, need: Clause) -> Chain | None:
        """None if there is hope for it. Empty if no step could even try."""
        if need in self._possible:
            return None
        if need not in self._blocked:
            self._blocked[need] = ()
            chain = _furthest(self._attempts(state, need))
            if chain is None:
                self._possible.add(need)
                return None
            self._blocked[need] = chain
        return self._blocked[need]

    def _attempts(self, state: State, need: Clause) -> Iterable[Chain | None]:
        compiled = state.start.compiled
        for step in self._ways.steps(state, need, None):
            yield self._of_step(state, step)
        for place in self._ways.triggers(need):
            robots = list(compiled.world.robots)
            heavy = any(compiled.trips(state.native, robot, place) for robot in robots)
            # The last word goes to the trigger, which is the way that the world means it to be done.
            yield None if heavy else ((Step(robots[0], ""), compiled.timers[place].trigger.otherwise),) * 2

    def _of_step(self, state: State, step: Step) -> Chain | None:
        if not (refused := state.refusal(step)):
            return None
        if (
            refused[1].fault != _native.Fault.rule
            or not state.start.compiled.reasons[refused[1].detail].any_of
        ):
            return ((refused[0], state.start.explain(*refused)),)
        broken = [
            (part, rule, list(self._ways.needs(state, part, rule)))
            for part in step.parts()
            for rule in state.broken(part)
        ]
        broken.sort(key=lambda each: any(self._ways.could_change(need) for need in each[2]))
        for part, rule, needs in broken:
            if (chain := _furthest(self.of_need(state, need) for need in needs)) is not None:
                return ((part, state.start.explain(part, _native.Refusal(_native.Fault.rule, rule))), *chain)
        return None


def _furthest(chains: Iterable[Chain | None]) -> Chain | None:
    """Of several ways, None if there is hope for one, and else the one that got furthest."""
    best: Chain = ()
    for chain in chains:
        if chain is None:
            return None
        best = max(best, chain, key=len)
    return best
