"""The shape of a bridge file."""
# ruff: noqa: RUF012  # msgspec copies these defaults, through a base class that ruff cannot see.

from typing import Annotated, Any, Literal

from msgspec import Meta

from edge.world.schema import Id, Number, Position, Positive, Section


class Base(Section, frozen=True):
    """Wheels that take velocities and report odometry."""

    stamped: bool
    """`TwistStamped` rather than `Twist`. It has no default, since zeros of the wrong type never arrive."""
    cmd_vel: str = "cmd_vel"
    odometry: str = "odom"
    lock: str | None = None
    """The topic of a twist_mux lock."""
    frame: str = "base_link"
    speed_m_s: Positive = 0.2
    turn_deg_s: Positive = 30
    still_m_s: Positive = 0.01
    still_deg_s: Positive = 2


class Stand(Section, frozen=True):
    """Where a robot stands to be at a thing."""

    position_m: Position
    heading_deg: Number


class Nav2(Section, frozen=True):
    """How `navigate` steps become goals."""

    action: str = "navigate_to_pose"
    short_m: Annotated[float, Meta(ge=0, le=100)] = 0
    """How far short of a thing the goal lies, if it has no stand."""
    stands: dict[Id, Stand] = {}


class Step(Section, frozen=True):
    """One part of a skill. It has exactly one of the first six keys."""

    navigate: Id | None = None
    forward_m: str | None = None
    turn_deg: str | None = None
    action: str | None = None
    service: str | None = None
    topic: str | None = None
    type: str | None = None
    send: dict[str, Any] | None = None
    returns: str | None = None
    timeout_s: Positive | None = None
    when: dict[Id, str] = {}
    reached: Annotated[int, Meta(ge=0, le=1000)] = 0
    """How many of the skill's effects have come about once it is done."""


class Fact(Section, frozen=True):
    """A topic that tells of a thing. With no `numbers`, `states` or `at`, it is a pose."""

    topic: str
    type: str
    of: Id | None = None
    numbers: dict[Id, str] = {}
    states: dict[Id, str] = {}
    at: str | None = None
    latched: bool = False
    rate_hz: Annotated[float, Meta(ge=0.1, le=20)] = 10


class BridgeFile(Section, frozen=True):
    """One robot's skills and facts in terms of ROS."""

    format: Literal[1]
    robot: Id
    frame: str = "map"
    """The frame that the world's positions are in."""
    base: Base | None = None
    nav2: Nav2 = Nav2()
    skills: dict[Id, tuple[Step, ...]] = {}
    facts: Annotated[tuple[Fact, ...], Meta(max_length=50)] = ()
    """At the highest rate, this many are half of the reports that the guard takes."""
    on_stop: tuple[Step, ...] = ()
    also_cancel: tuple[str, ...] = ()
