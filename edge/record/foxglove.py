"""Foxglove's own messages, which its Log, Audio and 3D panels show without any setting up.

Each struct has the name and the fields of the schema `foxglove.NAME`.
"""

import colorsys
from collections.abc import Iterable

from msgspec import Struct

from edge.audio import RATE_HZ
from edge.wire import events
from edge.world.facts import Facts
from edge.world.schema import Position, World

_INFO, _WARNING, _ERROR = 2, 3, 4
_DELETE_ALL, _LINE_LOOP = 1, 1
_ROBOT_M, _THING_M, _LABEL_M = 0.5, 0.2, 0.18


class Time(Struct, frozen=True):
    """Since 1970, or a duration."""

    sec: int = 0
    nsec: int = 0


class Log(Struct, frozen=True):
    """A line of the run's story."""

    timestamp: Time
    level: int
    name: str
    message: str
    file: str = ""
    line: int = 0


class RawAudio(Struct, frozen=True):
    """A turn's sound. The last two fields are those of its event, and Foxglove passes over them."""

    timestamp: Time
    data: bytes
    format: str
    sample_rate: int
    number_of_channels: int
    begun_s: float
    at_s: float


class _Vector(Struct, frozen=True):
    x: float = 0
    y: float = 0
    z: float = 0


class _Quaternion(_Vector, frozen=True):
    w: float = 1


class _Pose(Struct, frozen=True):
    position: _Vector = _Vector()
    orientation: _Quaternion = _Quaternion()


class _Color(Struct, frozen=True):
    r: float
    g: float
    b: float
    a: float = 1


class _Cube(Struct, frozen=True):
    pose: _Pose
    size: _Vector
    color: _Color


class _Text(Struct, frozen=True):
    pose: _Pose
    text: str
    color: _Color = _Color(1, 1, 1)
    billboard: bool = True
    font_size: float = _LABEL_M
    scale_invariant: bool = False


class _Line(Struct, frozen=True):
    points: list[_Vector]
    type: int = _LINE_LOOP
    pose: _Pose = _Pose()
    thickness: float = 0.05
    scale_invariant: bool = False
    color: _Color = _Color(0.9, 0.2, 0.2)
    colors: list[_Color] = []
    indices: list[int] = []


class _Unused(Struct, frozen=True):
    """An item of a list that Foxglove requires and that stays empty."""


class _Entity(Struct, frozen=True):
    timestamp: Time
    id: str
    cubes: list[_Cube] = []
    texts: list[_Text] = []
    lines: list[_Line] = []
    frame_id: str = "world"
    lifetime: Time = Time()
    frame_locked: bool = False
    metadata: list[_Unused] = []
    arrows: list[_Unused] = []
    spheres: list[_Unused] = []
    cylinders: list[_Unused] = []
    triangles: list[_Unused] = []
    models: list[_Unused] = []


class _Deletion(Struct, frozen=True):
    timestamp: Time
    type: int = _DELETE_ALL
    id: str = ""


class SceneUpdate(Struct, frozen=True):
    """All that its topic shows, since after a seek Foxglove reads only each topic's last message."""

    deletions: list[_Deletion]
    entities: list[_Entity]


def time_at(wall_ns: int) -> Time:
    """As Foxglove writes times."""
    return Time(*divmod(wall_ns, 10**9))


def audio(sound: events.Sound, begun: Time) -> RawAudio:
    """One turn's sound."""
    return RawAudio(begun, sound.pcm, "pcm-s16", RATE_HZ, 1, sound.begun_s, sound.at_s)


def log(event: events.AnyEvent, at: Time) -> Log | None:
    """A line for each event that a person would have noticed."""
    match event:
        case events.Heard():
            return Log(at, _INFO, "you", event.text)
        case events.Said():
            return Log(at, _WARNING if event.kind == "refuse" else _INFO, event.robot, event.text)
        case events.Messaged():
            return Log(at, _INFO, event.sender, event.text)
        case events.Command():
            return Log(at, _INFO, event.robot, f"{event.skill}({', '.join(map(str, event.args.values()))})")
        case events.Stopped():
            return Log(at, _WARNING, event.robot, f"stopped ({event.cause})")
        case events.Latched(latched, cause):
            return Log(at, _ERROR if latched else _INFO, "guard", f"latched ({cause})" if latched else cause)
    return None


def placed(world: World, facts: Facts) -> tuple[dict[str, Position], dict[str, Position]]:
    """Where the robots and what they carry are, and where everything else is."""
    moving: dict[str, Position] = {}
    standing: dict[str, Position] = {}
    for name in world.entities:
        if position_m := facts.position_m(name):
            moves = not world.robots.keys().isdisjoint((name, *facts.places(name)))
            (moving if moves else standing)[name] = position_m
    return moving, standing


def scene(world: World, positions_m: dict[str, Position], zones: Iterable[str], at: Time) -> SceneUpdate:
    """A labelled block for each entity, stacked where they share a place, and an outline for each zone."""
    hues = {name: index / len(world.robots) for index, name in enumerate(world.robots)}
    heights_m: dict[Position, float] = {}
    entities = []
    for name, (x, y) in positions_m.items():
        size_m, floor_m = _ROBOT_M if name in hues else _THING_M, heights_m.get((x, y), 0)
        heights_m[x, y] = floor_m + size_m + _LABEL_M
        color = _Color(*colorsys.hsv_to_rgb(hues.get(name, 0), 0.7 * (name in hues), 0.85))
        cube = _Cube(_Pose(_Vector(x, y, floor_m + size_m / 2)), _Vector(size_m, size_m, size_m), color)
        label = _Text(_Pose(_Vector(x, y, floor_m + size_m + _LABEL_M / 2)), world.names(name)[0])
        entities.append(_Entity(at, name, [cube], [label]))
    for name in zones:
        outline = _Line([_Vector(*corner) for corner in world.keep_out[name].corners_m])
        entities.append(_Entity(at, f"keep out: {name}", lines=[outline]))
    return SceneUpdate([_Deletion(at)], entities)
