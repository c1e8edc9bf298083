"""Reads a bridge file, checks it against the installed interfaces, and compiles it."""

import re
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from edge.ros.fields import Fields, Filler, Mention, Reader
from edge.ros.schema import BridgeFile, Fact, Step
from edge.world.document import Document
from edge.world.faults import Where, suggest

NAVIGATE = "nav2_msgs/action/NavigateToPose"
POSES = {
    "nav_msgs/msg/Odometry": "pose.pose.position",
    "geometry_msgs/msg/PoseStamped": "pose.position",
    "geometry_msgs/msg/PoseWithCovarianceStamped": "pose.pose.position",
}
"""Where each type keeps its point."""

_NAME = re.compile(r"(~/|/)?[A-Za-z_]\w*(/[A-Za-z_]\w*)*", re.ASCII)
_FOLDERS = {"action": "action", "service": "srv", "topic": "msg"}
_CALL_KEYS = ("type", "send", "returns", "timeout_s")
_KEYS = {
    "navigate": ("timeout_s",),
    "forward_m": (),
    "turn_deg": (),
    "action": _CALL_KEYS,
    "service": _CALL_KEYS,
    "topic": ("type", "send"),
}
"""The kinds of step, and which of `_CALL_KEYS` each takes."""


@dataclass(frozen=True)
class Endpoint:
    """An action, service or topic."""

    kind: str
    name: str
    interface: Any


@dataclass(frozen=True)
class Call:
    """Sends a goal, a request or a message."""

    endpoint: Endpoint
    message: Filler
    returns: Reader | None


@dataclass(frozen=True)
class Navigate:
    """Sends Nav2 to a thing."""

    endpoint: Endpoint
    thing: str
    """An argument's name, or else that of a stand."""


@dataclass(frozen=True)
class Drive:
    """Moves the base by some metres, or turns it by some degrees."""

    turning: bool
    amount: Filler


Move = Call | Navigate | Drive
Skill = tuple[tuple[Step, Move], ...]


@dataclass(frozen=True)
class Feed:
    """A topic, and how its messages become facts."""

    fact: Fact
    interface: Any
    numbers: dict[str, Reader]
    states: dict[str, Reader]
    at: Reader | None
    point: tuple[Reader, Reader] | None


@dataclass(frozen=True)
class Bridge:
    """A compiled bridge file."""

    file: BridgeFile
    skills: dict[str, Skill]
    feeds: tuple[Feed, ...]
    on_stop: tuple[Call, ...]
    endpoints: tuple[Endpoint, ...]
    mentions: tuple[Mention, ...]
    document: Document


def load_bridge(path: Path) -> Bridge:
    """Raises an `EdgeError` that names the file, the line and the fix."""
    return _Compiler(Document(path)).bridge()


class _Compiler:
    def __init__(self, document: Document) -> None:
        self._document, self._fault = document, document.fault
        self._file, self._fields = document.convert(BridgeFile), Fields(document)
        self._types: dict[tuple[str, str], str] = {}
        self._endpoints: dict[Endpoint, None] = {}

    def bridge(self) -> Bridge:
        file = self._file
        if base := file.base:
            twist = "geometry_msgs/msg/TwistStamped" if base.stamped else "geometry_msgs/msg/Twist"
            self._endpoint("topic", base.cmd_vel, twist, ("base", "cmd_vel"))
            self._endpoint("topic", base.odometry, "nav_msgs/msg/Odometry", ("base", "odometry"))
            if base.lock is not None:
                self._endpoint("topic", base.lock, "std_msgs/msg/Bool", ("base", "lock"))
        feeds = tuple(self._feed(fact, ("facts", index)) for index, fact in enumerate(file.facts))
        self._located = any(feed.point and feed.fact.of in (None, file.robot) for feed in feeds)
        skills = {name: self._skill(steps, ("skills", name)) for name, steps in file.skills.items()}
        on_stop = tuple(self._stopper(step, ("on_stop", index)) for index, step in enumerate(file.on_stop))
        for index, name in enumerate(file.also_cancel):
            self._check_name(name, ("also_cancel", index))
        mentions = tuple(self._fields.mentions)
        return Bridge(file, skills, feeds, on_stop, tuple(self._endpoints), mentions, self._document)

    def _skill(self, steps: tuple[Step, ...], where: Where) -> Skill:
        if not steps:
            raise self._fault(where, "a skill needs at least one step")
        if (
            len(returning := [index for index, step in enumerate(steps) if step.returns and not step.when])
            > 1
        ):
            raise self._fault((*where, returning[1], "returns"), "a skill returns one value, so remove this")
        return tuple((step, self._move(step, (*where, index))) for index, step in enumerate(steps))

    def _stopper(self, step: Step, where: Where) -> Call:
        move = self._move(step, where)
        if not isinstance(move, Call) or move.endpoint.kind == "action":
            raise self._fault(where, "a stop cancels every goal, so give a `service` or a `topic` here")
        named = any(each.where[:2] == where for each in self._fields.mentions)
        if named or step.when or step.reached or step.returns or step.timeout_s:
            raise self._fault(
                where, "a stop has no arguments or result, so give only `type` and a fixed `send`"
            )
        return move

    def _move(self, step: Step, where: Where) -> Move:
        kinds = [kind for kind in _KEYS if getattr(step, kind) is not None]
        if len(kinds) != 1:
            raise self._fault(where, f"a step has exactly one of {', '.join(_KEYS)}. Start each with `- `")
        kind, given = kinds[0], getattr(step, kinds[0])
        for key in _CALL_KEYS:
            if key not in _KEYS[kind] and getattr(step, key) is not None:
                raise self._fault((*where, key), f"`{key}` does not go with `{kind}`, so remove it")
        if kind in _FOLDERS:
            return self._call(step, kind, where)
        if not self._file.base:
            raise self._fault(
                where, f"`{kind}` needs a `base` section, so that a stop can send zero velocity"
            )
        if kind != "navigate":
            return Drive(kind == "turn_deg", self._fields.value("double", given, (*where, kind)))
        if not self._located:
            raise self._fault(where, "`navigate` needs the robot's pose under `facts`, such as `amcl_pose`")
        endpoint = self._endpoint("action", self._file.nav2.action, NAVIGATE, (*where, kind))
        self._endpoints[endpoint] = None
        return Navigate(endpoint, given)

    def _call(self, step: Step, kind: str, where: Where) -> Call:
        name, base = getattr(step, kind), self._file.base
        if step.type is None:
            raise self._fault(where, f"add the {kind}'s `type`, which `ros2 {kind} list -t` shows")
        if kind == "topic" and base and name.lstrip("/") == base.cmd_vel.lstrip("/"):
            raise self._fault(where, "nothing would end this velocity. Use `forward_m` or `turn_deg`")
        endpoint = self._endpoint(kind, name, step.type, (*where, kind), (*where, "type"))
        self._endpoints[endpoint] = None
        sent, reply = endpoint.interface, None
        if kind != "topic":
            sent, reply = (sent.Goal, sent.Result) if kind == "action" else (sent.Request, sent.Response)
        returns = self._fields.reader(reply, step.returns, (*where, "returns")) if step.returns else None
        return Call(endpoint, self._fields.message(sent, step.send or {}, (*where, "send")), returns)

    def _feed(self, fact: Fact, where: Where) -> Feed:
        interface = self._endpoint(
            "topic", fact.topic, fact.type, (*where, "topic"), (*where, "type")
        ).interface

        def reader(text: str, wanted: type, what: str, *keys: str) -> Reader:
            read = self._fields.reader(interface, text, (*where, *keys))
            if read.type is not wanted:
                raise self._fault((*where, *keys), f"`{text}` is not {what}")
            return read

        numbers = {
            name: reader(text, float, "a number", "numbers", name) for name, text in fact.numbers.items()
        }
        states = {
            name: reader(text, bool, f"true or false. Compare it: `{text} == 1`", "states", name)
            for name, text in fact.states.items()
        }
        at = reader(fact.at, str, "text, as a thing's id is", "at") if fact.at else None
        if numbers or states or at:
            return Feed(fact, interface, numbers, states, at, None)
        if (point := POSES.get(self._types["topic", fact.topic])) is None:
            raise self._fault(
                where, f"give `numbers`, `states` or `at`, or a pose's type: {', '.join(POSES)}"
            )
        x, y = (self._fields.reader(interface, f"{point}.{axis}", where) for axis in "xy")
        return Feed(fact, interface, {}, {}, None, (x, y))

    def _endpoint(self, kind: str, name: str, ros_type: str, where: Where, type_at: Where = ()) -> Endpoint:
        self._check_name(name, where)
        folder, type_at = _FOLDERS[kind], type_at or where
        if not (parts := re.fullmatch(rf"([a-z]\w*)/(?:{folder}/)?([A-Z]\w*)", ros_type, re.ASCII)):
            raise self._fault(type_at, f"write the type of this {kind} as `package/{folder}/Name`")
        package, title = parts.groups()
        try:
            module = import_module(f"{package}.{folder}")
        except ImportError as error:
            problem = f"cannot import `{package}.{folder}`. Install the package, and source its workspace"
            raise self._fault(type_at, problem) from error
        if not hasattr(module, title):
            known = [each for each in dir(module) if each[0].isupper() and "_" not in each]
            known = [each for each in known if each.lower() == title.lower()] or known
            raise self._fault(type_at, f"`{package}/{folder}` has no `{title}`. {suggest(title, known)}")
        full = f"{package}/{folder}/{title}"
        if (before := self._types.setdefault((kind, name), full)) != full:
            raise self._fault(type_at, f"`{name}` is also given as `{before}`, and has only one type")
        return Endpoint(kind, name, getattr(module, title))

    def _check_name(self, name: str, where: Where) -> None:
        if len(name) > 200 or not _NAME.fullmatch(name):
            raise self._fault(where, f"`{name[:200]}` is no ROS name. Use letters, digits, `_` and `/`")
