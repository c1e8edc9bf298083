"""The shape of `world.yaml`. Editors show these docstrings, through the JSON Schema."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

FORMAT = 1
USER = "user"
"""The id of the person who speaks."""
ROBOT = "robot"
"""In rules, the robot that runs the step. It is also a kind that every robot has."""
SPOT = "spot"
"""The kind of the things that stand for points on the floor. A run with a console adds a few."""
SPARE_KEYS = "x-"
"""A key at the top of a file that starts so is skipped. It can hold anchors."""
MAX_THINGS = 100_000
MAX_ROBOTS = 1000

PLACEHOLDER = re.compile(r"\{(\w+)\}")
"""In what a robot says, `{item}` stands for the value of that argument."""

# The forms of text. Ids, words and a wording's placeholders are folded. Only a wording holds commas.
ID, WORD, NAME, WORDING = "id", "word", "name", "wording"
_ID_RULE = "an id starts with a letter and holds only letters, digits and `_`"
Id = Annotated[str, Meta(pattern=r"^[^\W\d_]\w*$", max_length=64, extra={"form": ID, "rule": _ID_RULE})]
Word = Annotated[str, Meta(extra={"form": WORD})]
Name = Annotated[str, Meta(extra={"form": NAME})]
Wording = Annotated[str, Meta(extra={"form": WORDING})]
Device = Annotated[
    str, Meta(pattern=r"^/[^\x00]*$", extra={"rule": "give a full path, such as /dev/ttyACM0"})
]

_FAR = 1e9  # Bounds shut out NaN and infinity too.
_MANY = Meta(max_length=1000)
Number = Annotated[float, Meta(ge=-_FAR, le=_FAR)]
Positive = Annotated[float, Meta(gt=0, le=_FAR)]
Position = tuple[Number, Number]
Autonomy = Literal["auto", "plan", "step"]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of the file. A misspelt key is an error, since ignoring it could drop a rule."""


class Arg(Section, frozen=True):
    """One argument of a skill."""

    type: Literal["thing", "number", "choice", "text"] = "thing"
    """What it holds. The controller resolves `text` itself."""
    kind: Word | None = None
    """The kind that its thing must have."""
    unit: str = ""
    """Of a number, such as `m`. What is said in another unit is converted."""
    min: Number = -_FAR
    """The least that a number may be."""
    max: Number = _FAR
    """The most that a number may be."""
    choices: tuple[Name, ...] = ()
    """The values of a `choice`, as people say them."""
    optional: bool = False
    """It may be left out."""
    confirm: bool = False
    """Its value is always read back, as suits a dose or a code."""

    @property
    def is_bounded(self) -> bool:
        """Whether `min` or `max` was given."""
        return (self.min, self.max) != (-_FAR, _FAR)


class Rule(Section, frozen=True):
    """A condition, and what the robot says when it does not hold."""

    that: Word
    """Such as `door is open`, `item at robot` or `robot.height_m <= 30`. Join several with `or`."""
    otherwise: Wording
    """What the robot says when it refuses, with `{argument}` for a value."""
    skills: tuple[Id, ...] = ()
    """The only skills that it binds."""


class Result(Section, frozen=True):
    """What a skill's function returns, such as a weight or a reading."""

    keep: Word
    """The fact that it is kept as, such as `item.mass_kg`."""
    say: Wording = ""
    """What the robot says, with `{value}` and `{argument}` in it."""
    unit: str = ""
    """Said after the value."""


class Skill(Section, frozen=True):
    """Something a robot can be told to do."""

    about: str
    """What it does, in one line, which the interpreter reads."""
    args: Annotated[dict[Id, Arg], Meta(max_length=32)] = {}
    """Its arguments, named as in the controller's function."""
    examples: tuple[str, ...] = ()
    """Three different ways to ask for it."""
    requires: tuple[Rule, ...] = ()
    """Rules that must hold at the start, and until one of its own effects could change them."""
    effects: tuple[Word, ...] = ()
    """What changes, in order, such as `robot at target`, `door is open` or `robot.height_m += by`."""
    doing: Wording = ""
    """How the robot says it, with `{argument}` for a value."""
    confirm: bool = False
    """It cannot be undone, so the robot asks first."""
    robots: Annotated[int, Meta(ge=1, le=8)] = 1
    """How many it takes at the same moment."""
    returns: Result | None = None


class Trigger(Section, frozen=True):
    """A robot that arrives at a thing, and of which `that` holds, `sets` a state for a while."""

    that: Word
    """Such as `robot.mass_kg >= 50`."""
    otherwise: Wording
    """What a robot says that cannot set it off."""
    sets: Word
    """Such as `door is open`."""
    for_s: Positive
    """How long the state lasts, in seconds."""


class Thing(Section, frozen=True):
    """A place, object or person."""

    names: tuple[Name, ...] = ()
    """What people call it. Robots use the first. The default is its id."""
    kinds: tuple[Word, ...] = ()
    """What it is, such as `item`, `room` or `person`. With none, it fits any argument."""
    looks: tuple[Word, ...] = ()
    """Words that tell it from others, such as its colour."""
    at: Id | None = None
    """What it is at, on or in."""
    position_m: Position | None = None
    """Its x and y in metres. The default is the position of what it is at."""
    states: tuple[Word, ...] = ()
    """Such as `open` or `on`."""
    numbers: dict[Id, Number] = {}
    """Such as `mass_kg: 2`."""
    requires: tuple[Rule, ...] = ()
    """Rules for reaching it or anything within it."""
    trigger: Trigger | None = None
    uses: tuple[Name, ...] = ()
    """What it is for, in a few words each, where its name does not tell."""
    owner: Id | None = None
    """The person whose it is, or who looks after it."""
    spacing_m: Position | None = None
    """In a pattern, the step in x from column to column and in y from row to row."""


class Robot(Thing, frozen=True):
    """A thing that takes orders."""

    skills: tuple[Id, ...] = ()
    """What it can be told to do."""
    speed_m_s: Positive = 0.5
    """Its speed in the simulator."""
    stops_by: str = "braking"
    """How its stop handler brings it to rest, as shown on the screen."""
    avoids_zones: bool = False
    """Its own navigation goes round keep-out zones, so a zone across the straight way refuses nothing."""


class Zone(Section, frozen=True):
    """A polygon on the floor that robots must keep out of."""

    corners_m: Annotated[tuple[Position, ...], Meta(min_length=3, max_length=200)]
    """Each corner's x and y, in order round the outline."""
    robots: tuple[Id, ...] = ()
    """Those that it binds. The default is all."""


class Button(Section, frozen=True, tag_field="type", tag=str.lower):
    """A hardware stop."""

    device: Device
    """Its path, such as /dev/gpiochip0."""


class Gpio(Button, frozen=True):
    """A normally closed contact between a line and ground."""

    line: Annotated[int, Meta(ge=0, le=65535)]
    """Its offset on the chip."""


class Evdev(Button, frozen=True):
    """A USB button or pedal."""

    key: Annotated[int, Meta(ge=1, le=767)] | None = None
    """The code of the key that stops. By default any does."""
    normally_closed: bool = False
    """The key is held down until the button is pressed."""


class Serial(Button, frozen=True):
    """A microcontroller that keeps sending `1` while its contact is closed."""

    baud: Annotated[int, Meta(ge=1200, le=4_000_000)] = 115_200
    """The speed of its line."""


class Persona(Section, frozen=True):
    """What the robots say in small talk. Of several wordings, they take each in turn."""

    about: tuple[str, ...] = ()
    """When asked who they are."""
    greeting: tuple[str, ...] = ()
    """When greeted."""
    thanks: tuple[str, ...] = ()
    """When thanked."""
    farewell: tuple[str, ...] = ()
    """When someone says goodbye."""


class Errands(Section, frozen=True):
    """Makes a robot a courier, which people load and unload."""

    robot: Id
    """The courier. It needs the skill `go_to`."""
    patience_s: Positive = 120
    """How long it waits for someone to answer, load or unload."""


class World(Section, frozen=True, dict=True):
    """Robots, their skills and the things around them."""

    format: Literal[1]
    """The version of this file's format."""
    include: Annotated[tuple[Name, ...], Meta(max_length=32)] = ()
    """Files of skills, by path from this one, or `common` for `go_to`, `bring` and the like."""
    wake_words: tuple[Name, ...] = ()
    """Phrases that open the microphone, as a robot's name does."""
    demo: tuple[str, ...] = ()
    """Orders for `edge demo` to speak."""
    autonomy: Autonomy = "auto"
    """What is offered for a yes: nothing, each plan, or each step."""
    notes: tuple[Name, ...] = ()
    """Markdown files that questions are answered from, or folders of them."""
    persona: Persona = Persona()
    overhear: bool = False
    """Offer help for needs in talk that is not addressed to the robots."""
    errands: Errands | None = None
    skills: Annotated[dict[Id, Skill], _MANY] = {}
    """By id, which is also the name of the controller's function."""
    also_require: dict[Id, tuple[Rule, ...]] = {}
    """More rules for included skills, by skill."""
    robots: Annotated[dict[Id, Robot], Meta(max_length=MAX_ROBOTS)] = {}
    """By id, or by a pattern such as `rover_{1..5}`."""
    things: Annotated[dict[Id, Thing], Meta(max_length=MAX_THINGS)] = {}
    """By id, or by a pattern such as `well_{A..H}{1..12}`. The speaker is `user`."""
    always: Annotated[tuple[Rule, ...], _MANY] = ()
    """Rules that must hold before a step, and after each of its effects."""
    keep_out: Annotated[dict[Id, Zone], _MANY] = {}
    """Zones, by id."""
    buttons: Annotated[dict[Id, Gpio | Evdev | Serial], _MANY] = {}
    """Stop buttons, by id."""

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


def fold(text: str) -> str:
    """An id, state or number's name as a world holds it: in lower case, with its accents composed."""
    return unicodedata.normalize("NFC", text.strip().lower())
