"""Plays a recording to a `Dialogue` of today's, on the recording's clock."""

import math
from collections.abc import Sequence

from edge.audio import FRAME_S
from edge.converse.conversation import Conversation
from edge.converse.decision import Reply
from edge.execute.supervisor import Supervisor
from edge.ground.embedder import Embedder
from edge.hear.turns import AMEND_FRAMES, Turn
from edge.interpret.calls import Reading
from edge.record.turns import last_hearings, late_hearings
from edge.runtime.amending import Progress
from edge.runtime.dialogue import Dialogue
from edge.serve.host import Surroundings
from edge.wire import events, local
from edge.world.schema import Step, World

_TICK_S = 0.05
_MAX_TICKS = 1200
"""Between two events. Over a longer wait they lie further apart."""


class Reenactment:
    """Facts, steps, points and stops are the recording's. What is made of them is today's.

    Services keep a state of their own, so they run too, and their orders are answered from the recording.
    They ask for no approval, since only the steps that got it are there.
    """

    def __init__(
        self,
        world: World,
        conversation: Conversation,
        embedder: Embedder,
        run: Sequence[events.AnyEvent],
        speed: float = 1.0,
    ) -> None:
        """`run` is only looked ahead in. Its events are then given one by one, to `decide` or `take`."""
        self._world, self._now_s, self._talking = world, 0.0, False
        self._finals, self._late = last_hearings(run), late_hearings(run)
        self._supervisor = Supervisor.detached(world, lambda: self._now_s, self._sent)
        around = Surroundings(lambda: self._now_s, talking=lambda: self._talking, speed=speed)
        self._dialogue = Dialogue(world, conversation, self._supervisor, embedder, around)
        self._dialogue.services.autonomy = "auto"
        self._amendable: events.Heard | None = None
        self._orders: dict[str, local.Order] = {}
        self._running: dict[str, Step] = {}
        self._last_done: dict[str, Step] = {}
        self._begun: list[Step] = []
        self._done: list[Step] = []
        """These two are since the latest turn was first heard."""

    def without_echo(self, heard: events.Heard, text: str) -> str:
        """A new transcript less the robots' own words."""
        return self._dialogue.without_echo(self._turn(heard), text)

    def decide(self, heard: events.Heard, reading: Reading) -> events.Heard:
        """What would be told of a turn that was read this way."""
        self._wait(heard.at_s)
        self._end_pause()
        dialogue, turn = self._dialogue, self._turn(heard)
        if turn is not dialogue.last.turn:
            self._begun, self._done = [], []
        ruling = dialogue.decide(turn, reading, dict(self._running), heard.offer)
        if not (ruling.decision.halt or dialogue.is_void(turn) or heard.at_s in self._late):
            decision = dialogue.accept(ruling, Progress(self._begun, self._done))
            self._supervisor.relieve(
                {*decision.rest, *(each.robot for stage in decision.plan for each in stage)}
            )
        self._amendable = heard
        self._tick()
        return ruling.heard

    def take(self, event: events.AnyEvent) -> None:
        """Any other event. What it tells of things that the world no longer has is passed over."""
        self._wait(event.at_s)
        dialogue, known = self._dialogue, self._world.entities.keys()
        match event:
            case events.Changed(_, facts):
                kept = {name: fact for name, fact in facts.items() if known >= {name, fact.at or name}}
                self._supervisor.core.mirror(kept)
            case events.Planned(offered=offered) if offered:
                dialogue.planner_asked()
            case events.Pointed(thing):
                dialogue.point(local.Point(thing, None, event.at_s))
            case events.Messaged(sender, to, text):
                dialogue.chat(local.Chat(sender, text, to is None, event.at_s))
            case events.Command(robot, skill, args):
                self._commanded(Step(robot, skill, args))
            case events.Finished(robot, _, done):
                self._ended(robot, "done" if done else "failed")
            case events.Stopped(robot):
                self._ended(robot, "void")
            case events.Said(robot, text, kind):
                dialogue.said(Reply(robot, text, kind))
            case events.Voiced():
                dialogue.voiced(event)
            case events.Talking(talking):
                self._talking = talking
            case events.Latched(latched):
                dialogue.services.latched = latched
            case events.Halted():
                self._running.clear()
                dialogue.halted(event.at_s)
        self._tick()

    def _turn(self, heard: events.Heard) -> Turn:
        last = self._dialogue.last.turn
        turn = last if last.begun_s == heard.begun_s else Turn(heard.begun_s, typed=heard.typed)
        turn.spoken_s, turn.addressed = heard.ended_s, heard.addressed
        return turn

    def _wait(self, until_s: float) -> None:
        """Services have timers, and hear no event when one runs out."""
        from_s = self._now_s
        ticks = math.ceil(min(max(until_s - from_s, 0) / _TICK_S, _MAX_TICKS))
        for left in reversed(range(ticks)):
            self._now_s = until_s - (until_s - from_s) * left / ticks
            self._tick()

    def _tick(self) -> None:
        if (last := self._amendable) and (last.typed or self._now_s >= last.ended_s + AMEND_FRAMES * FRAME_S):
            self._end_pause()
        self._supervisor.tick()
        self._dialogue.services.tick()
        for robot, order in list(self._orders.items()):
            if self._last_done.get(robot) == order.step:  # Perhaps before today's service has asked for it.
                self._supervisor.learned(local.Outcome(self._orders.pop(robot).id, "done"))

    def _end_pause(self) -> None:
        """The speaker of a turn that is heard again had gone on by now."""
        if heard := self._amendable:
            self._amendable = None
            self._dialogue.closed() if self._finals[heard.begun_s] is heard else self._dialogue.resumed()

    def _sent(self, message: local.FromRuntime) -> None:
        if isinstance(message, local.Order):
            self._orders[message.step.robot] = message

    def _commanded(self, step: Step) -> None:
        self._last_done.pop(step.robot, None)
        skill = self._world.skills.get(step.skill)
        if skill and step.robot in self._world.robots and step.args.keys() <= skill.args.keys():
            things = (value for name, value in step.args.items() if skill.args[name].type == "thing")
            if all(thing in self._world.entities for thing in things):
                self._running[step.robot] = step
                self._begun.append(step)

    def _ended(self, robot: str, stage: local.Stage) -> None:
        step, order = self._running.pop(robot, None), self._orders.get(robot)
        if step and stage == "done":
            self._last_done[robot] = step
            self._done.append(step)
        elif order and order.step == step:
            self._supervisor.learned(local.Outcome(self._orders.pop(robot).id, stage))
