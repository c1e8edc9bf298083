"""Rebuilds the situation of each recorded turn, by the rules of `runtime.session`, and decides it afresh."""

import os
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from edge.audio import FRAME_S
from edge.converse.conversation import OPEN_S, Conversation
from edge.converse.decision import Context, Reply, Situation
from edge.converse.wordings import Wording
from edge.execute.memory import Memory
from edge.execute.supervisor import Outputs, Supervisor
from edge.ground.embedder import Embedder
from edge.hear.own_voice import OwnVoice
from edge.hear.turns import AMEND_FRAMES
from edge.interpret.calls import Reading
from edge.language.words import words
from edge.runtime.pointer import Pointer
from edge.serve.host import Services, Surroundings, heard
from edge.serve.service import Claim
from edge.wire import events, local
from edge.world.schema import Step, World


class Reenactment:
    """Facts, steps, points and stops are the recording's. The conversation's memory is today's.

    Services keep a state of their own, so they run too. Their orders are answered from the recording.
    """

    def __init__(self, world: World, conversation: Conversation, embedder: Embedder) -> None:
        self._world, self._conversation, self._autonomy = world, conversation, world.autonomy
        self._now_s = self._speaking_until_s = self._closes_s = 0.0
        self._later: deque[Callable[[], object]] = deque()
        self._orders: dict[str, local.Order] = {}
        outputs = Outputs(self._sent, lambda _: None, self._defer, lambda *_: None)
        self._supervisor = Supervisor(world, Memory(Path(os.devnull)), outputs, lambda: self._now_s)
        around = Surroundings(
            lambda: self._now_s, self._announced, talking=lambda: self._now_s < self._speaking_until_s
        )
        self._services = Services(world, self._supervisor, embedder, around)
        self._services.autonomy = "auto"  # Only the steps that were approved are in the recording.
        self._pointer, self._replies = Pointer(world, lambda _: None), OwnVoice()
        self._running: dict[str, Step] = {}
        self._refusal: Reply | None = None
        self._context = self._before = Context()
        self._begun_s = self._halted_s = self._ordered_s = float("-inf")
        self._first_words = 0
        self._claim: Claim | None = None

    def without_echo(self, turn: events.Heard, text: str) -> str:
        """A new transcript less the robots' own words."""
        known = self._first_words if turn.begun_s == self._begun_s else 0
        return self._replies.removed_from(text, turn.begun_s, turn.ended_s, known)

    def decide(self, turn: events.Heard, reading: Reading) -> events.Heard:
        """What would be told of a turn that was read this way."""
        self._now_s = turn.at_s
        if turn.begun_s != self._begun_s:
            self._close()
            self._tick()
            self._pointer.forget(self._ordered_s)
            self._begun_s, self._before = turn.begun_s, self._context
            self._first_words = len(words(reading.text))
        situation = Situation(
            self._supervisor.core.facts,
            turn.addressed,
            turn.begun_s,
            turn.at_s,
            dict(self._running),
            self._refusal,
            self._autonomy,
            turn.offer,
            self._pointer.during(turn.begun_s, pointed_s := turn.begun_s if turn.typed else turn.at_s),
        )
        decision, claim = self._services.decide(self._conversation, reading, self._before, situation)
        if not decision.halt and turn.begun_s > self._halted_s:
            self._context, self._autonomy = decision.context, decision.autonomy or self._autonomy
            self._claim = claim
            self._closes_s = turn.ended_s + (0 if turn.typed else AMEND_FRAMES * FRAME_S)
            if decision.plan:
                self._ordered_s = pointed_s
                self._supervisor.relieve({each.robot for stage in decision.plan for each in stage})
            if kept := decision.keep:
                calls = tuple(replace(call, who="") for call in kept.calls)
                self._conversation.kept.learn(Wording(1, kept.wording, calls))
        return heard(self._world, reading, situation, decision, claim)

    def take(self, event: events.AnyEvent) -> None:
        """Any other event. What it tells of things that the world no longer has is passed over."""
        self._now_s, known = max(self._now_s, event.at_s), self._world.entities
        if self._now_s >= self._closes_s:
            self._close()
        match event:
            case events.Changed(_, facts):
                self._supervisor.core.mirror(
                    {
                        name: fact
                        for name, fact in facts.items()
                        if name in known and (fact.at or name) in known
                    }
                )
            case events.Planned(offered=offered) if offered:
                self._context, self._before = self._context.settled(), self._before.settled()
            case events.Pointed(thing):
                self._pointer.point(local.Point(thing, None, event.at_s), self._supervisor.core.facts, ())
            case events.Messaged(sender, to, text) if sender in self._world.things:
                self._services.chat(sender, text, to is None, event.at_s)
            case events.Command(robot, skill, args):
                self._commanded(Step(robot, skill, args))
            case events.Finished(robot, _, done):
                self._ended(robot, "done" if done else "failed")
            case events.Stopped(robot) if robot in self._running:
                self._ended(robot, "void")
            case events.Said():
                self._said(event)
            case events.Halted():
                self._halted(event.at_s)
        self._tick()

    def _tick(self) -> None:
        self._services.tick()
        self._supervisor.tick()
        while self._later:
            self._later.popleft()()

    def _commanded(self, step: Step) -> None:
        skill = self._world.skills.get(step.skill)
        if skill and step.robot in self._world.robots and step.args.keys() <= skill.args.keys():
            things = (value for name, value in step.args.items() if skill.args[name].type == "thing")
            if all(thing in self._world.entities for thing in things):
                self._running[step.robot] = step

    def _ended(self, robot: str, stage: local.Stage) -> None:
        step, order = self._running.pop(robot, None), self._orders.get(robot)
        if order and order.step == step:
            self._supervisor.learned(local.Outcome(self._orders.pop(robot).id, stage))

    def _said(self, said: events.Said) -> None:
        self._replies.add(said.text, said.at_s, said.seconds, played=False)
        self._speaking_until_s = max(self._speaking_until_s, said.at_s) + said.seconds
        if said.kind == "refuse":
            self._refusal = Reply(said.robot, said.text, said.kind)
        if said.kind != "report" and self._context.open_until_s > self._halted_s:
            self._open_until(said.at_s + said.seconds + OPEN_S)

    def _halted(self, at_s: float) -> None:
        self._halted_s = at_s
        self._running.clear()
        self._supervisor.halted(at_s)
        self._services.halted(at_s)
        self._pointer.forget(at_s)
        if self._begun_s <= at_s:
            self._context = self._before = self._context.halted()
            self._claim = None

    def _close(self) -> None:
        """The last turn was not amended."""
        claim, self._claim = self._claim, None
        if claim:
            claim.act()

    def _announced(self, _: Reply) -> None:
        self._open_until(self._now_s + OPEN_S)

    def _open_until(self, until_s: float) -> None:
        self._context = replace(self._context, open_until_s=max(self._context.open_until_s, until_s))

    def _sent(self, message: local.FromRuntime) -> None:
        if isinstance(message, local.Order):
            self._orders[message.step.robot] = message

    def _defer(self, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        self._later.append(lambda: then(work()))
