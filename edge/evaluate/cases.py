"""Case files: one JSON object a line."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from edge.errors import EdgeError
from edge.world.schema import USER, Position, Step, Thing, World

Verdict = Literal["right", "unsure", "wrong"]


class Prop(Struct, frozen=True):
    """A thing in a case's own scene."""

    id: str
    names: tuple[str, ...] = ()
    at: Position | None = None


class Wanted(Struct, frozen=True, omit_defaults=True):
    """An expected call. Without a robot, any will do."""

    skill: str
    args: dict[str, str | int | float | None] = {}
    robot: str | None = None


class Expectation(Struct, frozen=True):
    """`calls` holds every acceptable list of calls. With none, no robot may move."""

    calls: list[list[Wanted]] = []
    may_ask: bool = False
    must_ask: bool = False
    must_answer: bool = False
    free: tuple[str, ...] = ()
    """Skills that may be added."""

    def verdict(self, outcome: str, steps: list[Step]) -> Verdict:
        """`wrong` is a wrong move. `unsure` is holding back needlessly."""
        if outcome == "act":
            named = any(call.robot for plan in self.calls for call in plan)
            got = [
                Wanted(s.skill, {**s.args}, s.robot if named else None)
                for s in steps
                if s.skill not in self.free
            ]
            return "right" if _essence(got) in map(_essence, self.calls) else "wrong"
        if self.must_answer:
            return "right" if outcome == "answer" else "unsure"
        welcome = outcome == "ask" and (self.may_ask or self.must_ask)
        return "right" if welcome or not (self.calls or self.must_ask) else "unsure"


class Case(Struct, frozen=True):
    """Words or a sound file, and perhaps a scene and what should come of them."""

    id: str | int
    say: str | None = None
    audio: str | None = None
    scene: list[Prop] | None = None
    expect: Expectation | None = None

    def __post_init__(self) -> None:
        if (self.say is None) == (self.audio is None):
            raise ValueError("a case needs either `say` or `audio`")

    def staged(self, world: World) -> World:
        """The world with this case's scene in place of its things."""
        if self.scene is None:
            return world
        things = {
            prop.id: Thing(prop.names, position_m=prop.at)
            for prop in self.scene
            if prop.id not in world.robots
        }
        robots = {name: replace(robot, at=None) for name, robot in world.robots.items()}
        return replace(world, robots=robots, things={**things, USER: replace(world.things[USER], at=None)})


def read_cases(path: Path) -> list[Case]:
    """Every case, or an error that names the first bad line."""
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except OSError as error:
        raise EdgeError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise EdgeError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    cases = []
    for number, line in enumerate(lines, 1):
        try:
            cases += [msgspec.json.decode(line.strip(), type=Case)] if line.strip() else []
        except (msgspec.DecodeError, RecursionError) as error:
            raise EdgeError(f"{path}:{number}: {error}. Each line must be one case in JSON.") from error
    if not cases:
        raise EdgeError(f"{path} holds no cases. Each line must be one case in JSON.")
    return cases


def _essence(calls: list[Wanted]) -> list[tuple[str, str, list[tuple[str, str]]]]:
    """Each robot's calls in order, less a pick-up that the next call implies. Deliveries are unordered."""
    ordered = sorted(calls, key=lambda call: call.robot or "")
    kept = [
        (
            call.robot or "",
            call.skill,
            sorted((k, str(v).lower()) for k, v in call.args.items() if v is not None),
        )
        for call, then in zip(ordered, [*ordered[1:], Wanted("")], strict=False)
        if (call.skill, then.skill, call.robot, call.args)
        != ("pick_up", "bring", then.robot, {"item": then.args.get("item")})
    ]
    deliveries = (
        len({(robot, skill, dict(args).get("to")) for robot, skill, args in kept}) == 1
        and kept[0][1] == "bring"
    )
    return sorted(kept) if deliveries else kept
