"""Folds the events of a run into its present state. It has no sockets and no clock."""

from collections import defaultdict
from itertools import count

from msgspec.structs import replace

from edge.console.journal import Journal
from edge.console.messages import Activity, Entity, Line, Question, Scene, Status
from edge.console.plans import Plans
from edge.console.questions import question_of
from edge.language.phrases import the
from edge.wire import events
from edge.world.facts import Fact, Facts
from edge.world.schema import SPOT, Step, World

LINES_KEPT = 200
"""Of the transcript, and of each thread of chat."""
_ROUTINE = ("replaced", "amended", "failed")
"""Causes of a stop that are part of a robot's work, and that its replies explain."""


def scene_of(world: World, seats: dict[str, str]) -> Scene:
    """Rules and skills stay here."""
    entities = {
        name: Entity(world.names(name)[0], world.kinds(name), each.looks, each.names[1:], each.position_m)
        for name, each in world.entities.items()
    }
    return Scene(entities, world.keep_out, seats)


class Picture:
    """Its size does not grow with the length of the run."""

    def __init__(self, world: World) -> None:
        self.facts: Journal[str, Fact] = Journal()
        self.lines: Journal[int, Line] = Journal(LINES_KEPT)
        self.threads: dict[str | None, Journal[int, Line]] = defaultdict(lambda: Journal(LINES_KEPT))
        """Each person's direct chat, and under None, the group's."""
        self.ready = False
        self.latch: str | None = None
        self._world, self._plans, self._ids = world, Plans(world), count(1)
        self._absent = dict.fromkeys(world.robots, "waiting for its controller")
        self._stopped: dict[str, str] = {}
        self._remarks: dict[str, str] = {}
        self._held: set[str] = set()
        self._connected: set[str] = set()
        self._choices: list[Step] = []
        self._question: Question | None = None
        self._turn: tuple[events.Heard, Line] | None = None
        self._pointed: str | None = None
        self._partial = ""
        self._halt = "", 0, 0
        """The last one's cause, and the transcript's version and line after it."""
        for name, fact in Facts.at_start(world).items():
            self.facts.put(name, fact)

    @property
    def moving(self) -> bool:
        """Whether any robot has a step under way."""
        return any(map(self._plans.doing, self._world.robots))

    def status(self) -> Status:
        """As it is now."""
        return Status(
            self.ready,
            self.latch,
            tuple(sorted(self._held)),
            "loudspeaker" in self._connected,
            self._partial,
            self._pointed,
            self._question,
            {robot: self._activity(robot) for robot in self._world.robots},
        )

    def take(self, event: events.AnyEvent) -> None:
        """One event."""
        match event:
            case events.Changed(_, facts):
                for name, fact in facts.items():
                    self.facts.put(name, fact)
            case events.Ready():
                self.ready = True
            case events.Partial(text):
                self._partial = text
            case events.Heard():
                self._heard(event)
            case events.Said():
                self._said(event)
            case events.Planned(steps, offered):
                self._plans.planned(steps, offered)
                self._choices = []
            case events.Choices(steps):
                self._choices = steps
            case events.Command(robot, skill, args):
                self._stopped.pop(robot, None)
                self._remarks.pop(robot, None)
                self._plans.started(Step(robot, skill, args))
                self._timed("to command", event)
            case events.Finished(robot, _, done):
                self._remarks.pop(robot, None)
                self._plans.ended(robot, "done" if done else "failed")
            case events.Halted(cause):
                self._halted(cause)
            case events.Progressed(robot, _, share):
                self._remarks[robot] = f", {share:.0%}"
            case events.Fallback(robot, running):
                self._remarks[robot] = ", running its fallback" * running
            case events.Stopped(robot, cause):
                self._came_to_rest(robot, cause)
            case events.Latched(latched, cause):
                self._latched(cause if latched else None)
            case events.Pointed(thing, position_m):
                self._pointed = thing
                floor = position_m and SPOT in self._world.kinds(thing)
                where = "the floor at {:.1f}, {:.1f} m".format(*position_m or ()) if floor else ""
                self._add("note", "", f"Pointed at {where or the(self._world, thing)}.")
            case events.Messaged(sender, to, text):
                line = self._add("chat", self._name(sender), text, to and self._name(to), sender)
                for party in (None,) if to is None else {sender, to}:
                    self.threads[party].put(line.id, line)
            case events.Button(name, "pressed"):
                self._held.add(name)
            case events.Button(name, "released"):
                self._held.discard(name)
            case events.Connected(name, True, True):
                self._absent.pop(name, None)
            case events.Connected(name, True, False):
                self._absent[name] = "link lost"
                self._came_to_rest(name, "link lost")
            case events.Connected(name, False, True):
                self._connected.add(name)
            case events.Connected(name, False, False) if name in self._connected:
                self._connected.discard(name)
                self._add("alarm", "", f"Lost the {name}.")

    def _heard(self, heard: events.Heard) -> None:
        amended = self._turn and heard.begun_s and self._turn[0].begun_s == heard.begun_s
        line = Line(
            self._turn[1].id if self._turn and amended else next(self._ids),
            "heard",
            "",
            heard.text,
            outcome=heard.outcome,
            understood=tuple(heard.understood),
            calls=tuple(heard.calls),
            stages_ms=heard.stages_ms,
        )
        self._turn, self._partial = (heard, line), ""
        self.lines.put(line.id, line)
        if heard.outcome != "ignore":
            self._question = None

    def _said(self, said: events.Said) -> None:
        self._timed("to reply", said)
        self._add(said.kind, self._name(said.robot), said.text)
        if said.kind == "ask":
            self._question = question_of(self._world, said, self._choices)
        elif said.kind in ("refuse", "answer") and not self._question and said.robot in self._world.robots:
            self._plans.abandoned(said.robot)

    def _timed(self, stage: str, event: events.Event) -> None:
        """Notes how long after the last turn its first command or reply came."""
        if self._turn and stage not in self._turn[1].stages_ms:
            heard, line = self._turn
            if heard.outcome == "act" or (stage == "to reply" and heard.outcome not in ("ignore", "halt")):
                line = replace(line, stages_ms={**line.stages_ms, stage: (event.at_s - heard.ended_s) * 1000})
                self._turn = heard, line
                self.lines.put(line.id, line)

    def _halted(self, cause: str) -> None:
        self._plans.halted()
        self._question, self._partial = None, ""
        if self.ready and not self.latch and (cause, self.lines.version) != self._halt[:2]:
            line = self._add("alarm", "", f"Halted ({cause}).")
            self._halt = cause, self.lines.version, line.id

    def _came_to_rest(self, robot: str, cause: str) -> None:
        moved = self._plans.doing(robot)
        self._plans.ended(robot, "failed")
        if moved:
            self._remarks.pop(robot, None)
        if cause not in _ROUTINE:
            self._stopped[robot] = cause
            if moved and cause != self._halt[0]:
                self._add("alarm", self._name(robot), f"Stopped ({cause}).")

    def _latched(self, cause: str | None) -> None:
        if not cause:
            self._add("note", "", "Reset.")
            self._stopped.clear()
        elif not self.latch:
            id_ = self._halt[2] if self._halt[:2] == (cause, self.lines.version) else next(self._ids)
            self.lines.put(id_, Line(id_, "alarm", "", f"Latched ({cause})."))
        self.latch = cause and (self.latch or cause)

    def _activity(self, robot: str) -> Activity:
        plan, remark = self._plans.of(robot), self._remarks.get(robot, "")
        if robot in self._absent:
            return Activity("absent", self._absent[robot], plan)
        if step := self._plans.doing(robot):
            return Activity("busy", step + remark, plan)
        ahead = {stride.progress for stride in plan} & {"offered", "waiting"}
        if robot in self._stopped and not ahead:
            return Activity("stopped", f"stopped ({self._stopped[robot]}){remark}", plan)
        text = "waiting for a yes" if "offered" in ahead else "waiting" if "waiting" in ahead else "idle"
        return Activity("idle", text, plan)

    def _add(self, kind: str, who: str, text: str, to: str | None = None, sender: str = "") -> Line:
        line = Line(next(self._ids), kind, who, text, to, sender)
        self.lines.put(line.id, line)
        return line

    def _name(self, entity: str) -> str:
        return self._world.names(entity)[0] if entity in self._world.entities else entity
