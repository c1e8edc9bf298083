"""Large worlds, put together from small ones."""

import random
from collections.abc import Iterator
from itertools import chain, islice, product
from pathlib import Path
from typing import Any

import msgspec
import yaml

from edge.tune.catalogue import FOLDER, Domain, Entry, read_domain
from edge.world.load import ROBOTS, find_world, read_world
from edge.world.schema import PLACEHOLDER, Skill, spoken

BENCH = Path(__file__).parents[1]
COBBLER = BENCH / "fresh" / "cobbler"
"""The small world of untrained skills whose orders are given in the large one too."""

_SORTS = ("steel", "oak", "wicker", "brass", "canvas", "marble", "plastic", "copper", "felt", "bamboo")
_STOCK = ("crate", "spool", "ladder", "barrel", "stool", "funnel", "pallet", "bracket", "hamper", "trolley")


def large_world(folder: Path, things: int = 10_000, skills: int = 100) -> Path:
    """Writes a world with the cobbler's skills and things shuffled in among many others."""
    trades = [read_world(each) for each in (COBBLER / "world.yaml", *sorted(BENCH.glob("*/*/world.yaml")))]
    known = (each.skills.items() for each in (*trades, read_world(ROBOTS / "common.yaml")))
    cards: dict[str, Skill] = {}
    for name, skill in chain(*known, _catalogued()):
        if len(cards) == skills:
            break
        # The common skills' rules speak of places and weights, which these things do not have.
        cards.setdefault(name, Skill(skill.about, _kindless(skill), skill.examples))
    named = dict.fromkeys(name for trade in trades for name in trade.things)
    ids, names, rng = list(islice(chain(named, _stock()), things)), list(cards), random.Random(0)
    rng.shuffle(ids)
    rng.shuffle(names)
    world = {
        "format": 1,
        "skills": {name: _written(cards[name]) for name in names},
        "robots": {"robot": {"skills": list(names)}},
        "things": {name: {} for name in ids},
    }
    return _write(folder, world)


def grown_team(folder: Path, times: int) -> Path:
    """Writes the team's world with so many times its things."""
    world = yaml.safe_load(find_world("team").read_bytes())
    more = islice(_stock(), len(world["things"]) * (times - 1))
    world["things"] |= {
        name: {"kinds": ["item"], "at": "main_room", "numbers": {"mass_kg": 1}} for name in more
    }
    return _write(folder, world)


def _stock() -> Iterator[str]:
    return (f"{sort}_{kind}_{number}" for number, sort, kind in product(range(1, 1001), _SORTS, _STOCK))


def _kindless(skill: Skill) -> dict[str, Any]:
    return {name: msgspec.structs.replace(arg, kind=None) for name, arg in skill.args.items()}


def _written(skill: Skill) -> dict[str, Any]:
    """With only the keys that a person would write."""
    args = {
        name: {
            key: value
            for key, value in msgspec.to_builtins(arg).items()
            if value != getattr(type(arg)(), key)
        }
        for name, arg in skill.args.items()
    }
    return {"about": skill.about, "args": args, "examples": list(skill.examples)}


def _catalogued() -> Iterator[tuple[str, Skill]]:
    for domain in map(read_domain, sorted((FOLDER / "catalogue").glob("*.yaml"))):
        yield from ((name, _card(domain, entry)) for name, entry in domain.skills.items())


def _card(domain: Domain, entry: Entry) -> Skill:
    args = {
        name.rstrip("?"): msgspec.structs.replace(domain.values[kind].arg(), optional=name.endswith("?"))
        for name, kind in entry.args.items()
    }
    examples = (PLACEHOLDER.sub(lambda slot: f"the {spoken(slot[1])}", each) for each in entry.say[:3])
    return Skill(entry.about, args, tuple(examples))


def _write(folder: Path, world: dict[str, Any]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "world.yaml").write_text(yaml.dump(world, Dumper=yaml.CSafeDumper, sort_keys=False))
    return folder
