"""Generates errands in the office: what is asked, who cannot help, and what has to be true at the end."""

import random
import sys
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import yaml

from edge.serve.errands.english import indefinite
from edge.world.load import load_world
from edge.world.schema import PLACEHOLDER

PLAIN = Path(__file__).with_name("errands_plain.yaml")
OFFICE = load_world("office")
PEOPLE = [each for each in OFFICE.things if "person" in OFFICE.kinds(each)]
ITEMS = {each: thing for each, thing in OFFICE.things.items() if "item" in thing.kinds}
PRINTERS = [str(t.owner) for each, t in OFFICE.things.items() if "printer" in OFFICE.names(each)[0]]
ROOMS = ("kitchen", "meeting_room", "lounge", "mail_room")
LEVELS = {"L1": range(1, 4), "L2": range(4, 7), "L3": range(7, 9), "L4": range(9, 15)}

# Each leg is a kind and the slot of its person. `any` is whoever can.
KINDS = {
    "borrow": "get any, give me",
    "borrow_from": "get lender, give me",
    "borrow_for": "get any, give to",
    "borrow_and_return": "get any, give me, wait me, get me, give back",
    "borrow_from_and_return": "get lender, give me, wait me, get me, give back",
    "borrow_unsaid": "get any, give me",
    "give_back": "get me, give lender",
    "lend": "get me, give to",
    "deliver": "get me, give to",
    "deliver_unsaid": "get me, give to",
    "fetch": "get holder, give me",
    "fetch_unsaid": "get holder, give me",
    "carry": "get holder, give to",
    "print": "print any, give me",
    "print_for": "print any, give to",
    "sign": "get me, sign signer, give me",
    "sign_unsaid": "get me, sign signer, give me",
    "sign_twice": "get me, sign signer, sign second, give me",
    "sign_and_deliver": "get me, sign signer, give to",
    "fetch_and_sign": "get holder, sign signer, give me",
    "print_and_sign": "print any, sign signer, give me",
    "print_sign_and_deliver": "print any, sign signer, give to",
    "tell": "tell to",
}


class Wordings(msgspec.Struct, forbid_unknown_fields=True):
    """See the head of errands_plain.yaml."""

    documents: list[str]
    messages: list[str]
    joints: list[str]
    requests: dict[str, list[str]]
    replies: dict[str, list[str]]


@cache
def read_wordings(path: Path) -> Wordings:
    wordings = msgspec.convert(yaml.load(path.read_bytes(), yaml.CBaseLoader), Wordings)
    if path != PLAIN:
        for section in ("requests", "replies"):
            own, model = getattr(wordings, section), getattr(read_wordings(PLAIN), section)
            assert own.keys() == model.keys(), f"{section} lacks or adds {own.keys() ^ model.keys()}"
            for key, texts in own.items():
                allowed = set().union(*map(_slots, model[key]), ["thing"] * (section == "replies"))
                needed = set.intersection(*map(_slots, model[key]))
                for text in texts:
                    assert needed <= _slots(text) <= allowed, f"{key} takes {allowed}, unlike: {text}"
    return wordings


def _slots(text: str) -> set[str]:
    return {slot.removeprefix("a_") for slot in PLACEHOLDER.findall(text)}


def name(person: str) -> str:
    return OFFICE.names(person)[0]


class Want(NamedTuple):
    """A leg as its requester means it. With no `person`, anyone may do it."""

    kind: str
    person: str | None
    returning: bool = False


@dataclass
class Part:
    """One sentence of a request. `thing` is the text, for a message."""

    kind: str
    thing: str
    people: dict[str, str]
    wants: list[Want]
    said: list[str] = field(default_factory=list)
    """The wordings that have been tried."""


@dataclass
class Scene:
    """`troubles` is `away`, `declines`, `lacks`, `refers` or `silent`, by person."""

    requester: str
    parts: list[Part] = field(default_factory=list)
    troubles: dict[str, str] = field(default_factory=dict)
    rooms: dict[str, str] = field(default_factory=dict)
    """Where people are who are not at their desks."""
    stand_ins: dict[str, str] = field(default_factory=dict)
    """Whom the requester would name in someone's place."""
    spares: dict[str, str] = field(default_factory=dict)
    """By thing, who has one or can print it, though the world does not say so."""
    needed: set[str] = field(default_factory=set)
    hops: int = 0
    """The people who must be dealt with in turn, those who cannot help included."""

    def request(self, parts: list[Part], wordings: Wordings, rng: random.Random) -> str:
        """In other words each time."""
        text = ""
        for part in parts:
            templates = wordings.requests[part.kind]
            part.said.append(rng.choice([each for each in templates if each not in part.said] or templates))
            slots = {slot: name(person) for slot, person in part.people.items()}
            slots |= dict.fromkeys(("thing", "document", "message"), part.thing)
            said = part.said[-1].format(a_thing=indefinite(part.thing), **slots)
            if text and said.split()[0].split("'")[0] not in ("I", *map(name, PEOPLE)):
                said = said[0].lower() + said[1:]
            text = (
                rng.choice(wordings.joints).format(first=text.rstrip(".?! "), second=said) if text else said
            )
        return text


def scenes(wordings: Wordings, each_level: int, seed: int) -> dict[str, list[Scene]]:
    """Every one can be done."""
    rng = random.Random(seed)
    found: dict[str, list[Scene]] = {level: [] for level in LEVELS}
    while any(len(each) < each_level for each in found.values()):
        scene = Scene(rng.choice(PEOPLE))
        scene.needed.add(scene.requester)
        for _ in range(rng.choice((1, 1, 2, 2, 3))):
            _add_part(scene, rng.choice(list(KINDS)), wordings, rng)
        things = [part.thing.split()[-1] for part in scene.parts]
        if len(set(things)) == len(things) and scene.needed.isdisjoint(scene.troubles):
            for level, hops in LEVELS.items():
                found[level] += [scene] * (scene.hops in hops and len(found[level]) < each_level)
    return found


def owners(thing: str) -> list[str]:
    return [str(item.owner) for each, item in ITEMS.items() if OFFICE.names(each)[0] == thing]


def _add_part(scene: Scene, kind: str, wordings: Wordings, rng: random.Random) -> None:
    me, legs = scene.requester, [leg.split() for leg in KINDS[kind].split(", ")]
    things = sorted({OFFICE.names(each)[0] for each in ITEMS})
    if kind.startswith(("borrow", "give_back", "lend")):
        thing = rng.choice([each for each in things if (me in owners(each)) == (kind == "lend")])
    else:
        thing = rng.choice(wordings.messages if kind == "tell" else wordings.documents)
    others = rng.sample([each for each in PEOPLE if each not in (me, *owners(thing), *PRINTERS)], 8)
    people = {slot: others.pop() for _, slot in legs if slot in ("to", "holder", "signer", "second")}
    if any(slot == "lender" for _, slot in legs):
        people["lender"] = rng.choice(owners(thing))
    wants = [
        Want(leg, {"me": me, **people}.get(slot), at > 2 and "wait me" in KINDS[kind])
        for at, (leg, slot) in enumerate(legs)
    ]
    scene.parts.append(Part(kind, thing, people, wants))
    scene.hops += sum(leg != "wait" for leg, _ in legs)
    for leg, slot in legs:
        if slot == "any" or (slot == "lender" and leg == "get"):
            able = PRINTERS if leg == "print" else owners(thing)
            able = [each for each in able if each != me or leg == "print"]
            _trouble_helpers(
                scene, thing, sorted(able, key=lambda each: each != people.get("lender")), others, rng
            )
        elif slot in ("signer", "second", "to") and leg != "tell" and rng.random() < 0.2:
            scene.troubles[people[slot]] = rng.choice(("away", "silent", *["declines"] * (leg == "sign")))
            scene.stand_ins[people[slot]] = others.pop()
            scene.needed.add(scene.stand_ins[people[slot]])
            scene.hops += 1
        elif slot in people:
            scene.needed.add(people[slot])
            if leg in ("sign", "give") and rng.random() < 0.15:
                scene.rooms[people[slot]] = rng.choice(ROOMS)


def _trouble_helpers(
    scene: Scene, thing: str, able: list[str], others: list[str], rng: random.Random
) -> None:
    """If none of those who are known can help, someone in the group can."""
    unable = able[: rng.choice((0, 0, 1, 2, 3))]
    scene.troubles |= {each: rng.choice(("away", "declines", "lacks", "refers", "silent")) for each in unable}
    scene.hops += len(unable)
    if len(unable) == len(able):
        scene.spares[thing] = others.pop()
    scene.needed.add(scene.spares.get(thing) or able[len(unable)])


if __name__ == "__main__":
    read_wordings(Path(sys.argv[1]))
    print(f"{sys.argv[1]} is sound.")
