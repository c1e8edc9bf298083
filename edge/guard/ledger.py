"""The facts, as reports, steps and timers change them. Each change has the running steps checked again."""

from collections import Counter
from collections.abc import Callable

from edge.guard.fleet import Fleet, Outputs
from edge.guard.marks import marked
from edge.guard.results import Results
from edge.guard.timers import Timers
from edge.guard.units import Running, Unit
from edge.wire import events, link, local
from edge.world.core import ALL_EFFECTS, Core
from edge.world.facts import Fact
from edge.world.schema import World


class Ledger:
    """Owns the core."""

    def __init__(
        self,
        world: World,
        fleet: Fleet,
        out: Outputs,
        clock: Callable[[], float],
        simulated: bool,
        speed: float,
    ) -> None:
        self.core = Core(world)
        self.dropped: Counter[str] = Counter()
        self._world, self._fleet, self._robots = world, fleet, fleet.robots
        self._out, self._clock, self._simulated = out, clock, simulated
        self._timers, self._results = Timers(self.core, speed), Results(self.core, simulated)
        self._version = 0

    def mark(self, mark: local.Mark) -> None:
        """Moves a spot, unless something is at it or a step names it."""
        steps = (step for robot in self._robots.values() for step in robot.steps)
        if fact := marked(self._world, self.core.facts, mark, steps):
            self.core.mirror({mark.spot: fact})
            self._publish({mark.spot: fact})
        else:
            self.dropped["impossible"] += 1

    def expire(self, now_s: float) -> None:
        """Ends the timers that are due."""
        if self._timers.expire(now_s, (each.active.origin for each in self._robots.values() if each.active)):
            self._publish()

    def observe(self, robot: Unit, seen: link.Observation) -> None:
        """Takes in what a robot has sensed."""
        if self._robots.get(seen.entity, robot) is not robot:
            self.dropped["unknown sender"] += 1
            return
        if not self.core.report(seen.entity, seen.at, seen.states, seen.numbers):
            self.dropped["impossible"] += 1
            return
        for each in self._robots.values() if seen.numbers else ():
            if each.running:
                each.running.sensed.update((seen.entity, name) for name in seen.numbers)
        if seen.position_m:
            moved = robot.active and seen.entity == robot.name
            if moved and (reason := self.core.check_move(robot.name, seen.position_m)):
                self._fleet.halt(robot, "unsafe", reason)
            self.core.locate(seen.entity, seen.position_m)
        # Only zones depend on positions, and a fleet reports a thousand of those a second.
        self._publish(recheck=bool(seen.at or seen.states or seen.numbers or self._world.keep_out))

    def progress(self, robot: Unit, progress: link.Progress) -> None:
        """What a robot did before it learned of a stop is still a fact."""
        running = robot.running
        if running is None or progress.sequence != running.sequence or running.done:
            self.dropped["stale"] += 1
        elif progress.stage == "accepted":
            self._accepted(running)
        elif progress.stage in ("reached", "done"):
            running.value = progress.value
            self._advanced(running, progress.effects if progress.stage == "reached" else ALL_EFFECTS)
        else:
            self._out.emit(events.Finished(robot.name, running.step.skill, False))
            self._fleet.halt(robot, "failed", progress.reason, for_good=progress.stage != "failed")

    def cut_short(self, running: Running) -> None:
        """A stopped step's robot has come to rest."""
        if running.accepted and not self._simulated:  # A simulated effect is whole, or absent.
            self.core.forget(running.step, running.reached, running.sensed)
            self._publish()

    def _accepted(self, running: Running) -> None:
        first, running.accepted = not running.accepted, True
        if first and (running.started or len(running.crew) == 1):
            for each in running.crew:
                if each.step.partners:
                    self._fleet.pulse(self._robots[each.step.robot])
                self._out.emit(events.Command(each.step.robot, each.step.skill, each.step.args))
                self.core.begin(each.step)
            self._publish()
            self._out.tell(running.order, "accepted")

    def _advanced(self, running: Running, reached: int) -> None:
        """The effects of a joint step come about when all its robots are done."""
        running.done = reached == ALL_EFFECTS
        finished = all(each.done for each in running.crew)
        if finished or len(running.crew) == 1:
            self.core.advance(running.order.step, running.reached, reached, running.sensed)
            running.reached = max(running.reached, reached)
        value, report = self._results.keep(running.crew) if finished else (None, "")
        for each in running.crew if finished else ():
            self._out.emit(events.Finished(each.step.robot, each.step.skill, True, value))
            if (robot := self._robots[each.step.robot]).running is each:
                robot.running = None
        self._publish()
        if finished:
            self._timers.arrived(running.step.robot, running.origin, self._clock())
            self._publish()
            self._out.tell(running.order, "done", report)

    def _publish(self, facts: dict[str, Fact] | None = None, recheck: bool = True) -> None:
        """Tells of changed facts, and stops any step that they have made wrong."""
        if not (facts := facts or self.core.changes()):
            return
        self._version += 1
        changed = events.Changed(self._version, facts)
        self._out.to_runtime(local.Update(changed))  # Before any failure, which is planned for from these.
        for robot in self._robots.values() if recheck else ():
            if (running := robot.active) and (reason := self.core.recheck(running.step, running.reached)):
                self._fleet.halt(robot, "unsafe", reason, for_good=False)
        self._out.emit(changed)
