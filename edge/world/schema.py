"""The shape of `world.yaml`."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

USER = "user"
"""The id of the person who speaks."""
ROBOT = "robot"
"""In rules, the robot that runs the step. It is also a kind that every robot has."""
SPOT = "spot"
"""The kind of the things that stand for points on the floor. A run with a console adds a few."""

PLACEHOLDER = re.compile(r"\{(\w+)\}")
"""In what a robot says, `{item}` stands for the value of that argument."""

_FAR = 1e9  # Bounds shut out NaN and infinity too.
Id = Annotated[str, Meta(pattern=r"^[^\W\d_]\w*$", max_length=64)]
Number = Annotated[float, Meta(ge=-_FAR, le=_FAR)]
Positive = Annotated[float, Meta(gt=0, le=_FAR)]
Position = tuple[Number, Number]
Autonomy = Literal["auto", "plan", "step"]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of the file. A misspelt key is an error, since ignoring it could drop a rule."""


class Arg(Section, frozen=True):
    """One argument of a skill."""

    type: Literal["thing", "number", "choice", "text"] = "thing"
    kind: str | None = None
    unit: str = ""
    min: Number = -_FAR
    max: Number = _FAR
    choices: tuple[str, ...] = ()
    optional: bool = False
    confirm: bool = False
    """Its value is always read back, as suits a dose or a code."""

    @property
    def is_bounded(self) -> bool:
        """Whether `min` or `max` was given."""
        return (self.min, self.max) != (-_FAR, _FAR)


class Rule(Section, frozen=True):
    """A condition, and what the robot says when it does not hold."""

    that: str
    otherwise: str
    skills: tuple[Id, ...] = ()


class Result(Section, frozen=True):
    """What a skill's function returns, such as a weight or a reading."""

    keep: str
    """The fact that it is kept as, such as `item.mass_kg`."""
    say: str = ""
    """What the robot says, with `{value}` and `{argument}` in it."""
    unit: str = ""


class Skill(Section, frozen=True):
    """Something a robot can be told to do."""

    about: str
    args: dict[Id, Arg] = {}
    examples: tuple[str, ...] = ()
    requires: tuple[Rule, ...] = ()
    effects: tuple[str, ...] = ()
    doing: str = ""
    confirm: bool = False
    robots: Annotated[int, Meta(ge=1, le=8)] = 1
    """How many it takes at the same moment."""
    returns: Result | None = None


class Trigger(Section, frozen=True):
    """A robot that arrives at a thing, and of which `that` holds, `sets` a state for a while."""

    that: str
    otherwise: str
    sets: str
    for_s: Positive


class Thing(Section, frozen=True):
    """A place, object or person."""

    names: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    looks: tuple[str, ...] = ()
    at: Id | None = None
    position_m: Position | None = None
    states: tuple[str, ...] = ()
    numbers: dict[Id, Number] = {}
    requires: tuple[Rule, ...] = ()
    trigger: Trigger | None = None
    uses: tuple[str, ...] = ()
    """What it is for, in a few words each, where its name does not tell."""
    owner: Id | None = None
    """The person whose it is, or who looks after it."""


class Robot(Thing, frozen=True):
    """A thing that takes orders."""

    skills: tuple[Id, ...] = ()
    speed_m_s: Positive = 0.5
    stops_by: str = "braking"
    avoids_zones: bool = False
    """Its own navigation goes round keep-out zones, so a zone across the straight way refuses nothing."""


class Zone(Section, frozen=True):
    """A polygon on the floor that robots must keep out of. With no `robots`, all must."""

    corners_m: Annotated[tuple[Position, ...], Meta(min_length=3, max_length=200)]
    robots: tuple[Id, ...] = ()


class Button(Section, frozen=True, tag_field="type", tag=str.lower):
    """A hardware stop."""

    device: Annotated[str, Meta(pattern=r"^/[^\x00]*$")]


class Gpio(Button, frozen=True):
    """A normally closed contact between a line and ground."""

    line: Annotated[int, Meta(ge=0, le=65535)]


class Evdev(Button, frozen=True):
    """A USB button or pedal. With no `key`, any of its keys stops."""

    key: Annotated[int, Meta(ge=1, le=767)] | None = None
    normally_closed: bool = False


class Serial(Button, frozen=True):
    """A microcontroller that keeps sending `1` while its contact is closed."""

    baud: Annotated[int, Meta(ge=1200, le=4_000_000)] = 115_200


class Persona(Section, frozen=True):
    """What the robots say in small talk. Of several wordings, they take each in turn."""

    about: tuple[str, ...] = ()
    greeting: tuple[str, ...] = ()
    thanks: tuple[str, ...] = ()
    farewell: tuple[str, ...] = ()


class Errands(Section, frozen=True):
    """Makes a robot a courier, which people load and unload."""

    robot: Id
    patience_s: Positive = 120
    """How long it waits for someone to answer, load or unload."""


class World(Section, frozen=True, dict=True):
    """Robots, their skills and the things around them."""

    format: Literal[1]
    include: tuple[str, ...] = ()
    wake_words: tuple[str, ...] = ()
    demo: tuple[str, ...] = ()
    autonomy: Autonomy = "auto"
    notes: tuple[str, ...] = ()
    """Markdown files that questions are answered from."""
    persona: Persona = Persona()
    overhear: bool = False
    """Offer help for needs in talk that is not addressed to the robots."""
    errands: Errands | None = None
    skills: dict[Id, Skill] = {}
    also_require: dict[Id, tuple[Rule, ...]] = {}
    robots: dict[Id, Robot] = {}
    things: dict[Id, Thing] = {}
    always: tuple[Rule, ...] = ()
    keep_out: dict[Id, Zone] = {}
    buttons: dict[Id, Gpio | Evdev | Serial] = {}

    @cached_property
    def entities(self) -> Mapping[str, Thing]:
        """Robots and things by id."""
        return {**self.robots, **self.things}

    @cached_property
    def offered(self) -> Mapping[str, Skill]:
        """The skills that some robot has."""
        had = {name for robot in self.robots.values() for name in robot.skills}
        return {name: skill for name, skill in self.skills.items() if name in had}

    def entity(self, entity: str) -> Thing:
        """A robot or a thing."""
        return self.robots.get(entity) or self.things[entity]

    def where(self, entity: str) -> tuple[str, str]:
        """An entity's place in the file."""
        return ("robots" if entity in self.robots else "things", entity)

    def fits(self, entity: str, kind: str | None) -> bool:
        """Whether an entity may fill an argument. One with no kinds fits any."""
        return kind is None or kind in (self.kinds(entity) or (kind,))

    def names(self, entity: str) -> tuple[str, ...]:
        """What people call an entity; robots use the first."""
        return self.entity(entity).names or (spoken(entity),)

    def kinds(self, entity: str) -> tuple[str, ...]:
        """What sorts of thing an entity is."""
        return (*self.robots[entity].kinds, ROBOT) if entity in self.robots else self.things[entity].kinds


class Step(Struct, frozen=True):
    """One skill for one robot, with things as ids. Before planning, the robot is empty if any will do."""

    robot: str
    skill: str
    args: dict[str, str | int | float] = {}
    partners: tuple[str, ...] = ()
    """The other robots of a joint step."""

    @property
    def crew(self) -> tuple[str, ...]:
        """All its robots."""
        return (self.robot, *self.partners)

    def parts(self) -> list["Step"]:
        """The step as each of its robots runs it."""
        crew = self.crew
        return [Step(each, self.skill, self.args, crew[:at] + crew[at + 1 :]) for at, each in enumerate(crew)]

    def __hash__(self) -> int:
        return hash((self.robot, self.skill, frozenset(self.args.items()), self.partners))


class Goal(Struct, frozen=True):
    """An end state, as facts such as (cup, at, shelf). Its robot is empty if any will do."""

    robot: str
    facts: tuple[tuple[str, str, str], ...]


def spoken(identifier: str) -> str:
    """An id as words."""
    return identifier.replace("_", " ")
