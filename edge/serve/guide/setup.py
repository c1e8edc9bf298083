"""Loads what a guide needs."""

from functools import cache

from edge.converse.setup import THREADS
from edge.ground.embedder import Embedder
from edge.ground.names import Names
from edge.ground.robots import Robots
from edge.models.store import locate
from edge.serve.guide.library import Library
from edge.serve.guide.notes import read_notes
from edge.serve.guide.questions import Questions
from edge.serve.guide.reader import Reader
from edge.serve.guide.sights import Sights
from edge.serve.guide.small_talk import SmallTalk
from edge.serve.guide.tours import Tours
from edge.serve.guide.visit import Visit
from edge.serve.guide.walk import Walk
from edge.serve.service import Host, Service
from edge.world.clauses import outcome
from edge.world.schema import ROBOT, Step, World

_load_reader = cache(Reader)


def guiding(world: World, host: Host, embedder: Embedder, robots: Robots, speed: float) -> list[Service]:
    """The services of a world with notes or landmarks."""
    notes = read_notes(world.notes) if world.notes else []
    library = Library(notes, embedder, _load_reader(locate("reader"), THREADS)) if notes else None
    names, visit = Names(world, embedder.is_word), Visit()
    answering: list[Service] = [Questions(world, host, names, robots, library, visit)] if library else []
    sights, going = Sights(world, names, embedder, library), _going(world)
    if not (sights.all and going):
        return [SmallTalk(world, robots, visit.end), *answering]
    tours = Tours(world, host, sights, Walk(world, host, going, sights, visit, speed), visit)
    return [tours, SmallTalk(world, robots, tours.parted), *answering]


def _going(world: World) -> Step | None:
    """The first robot that can go to a place is the guide."""
    for robot, body in world.robots.items():
        for name in body.skills:
            skill = world.skills[name]
            if outcome(skill) == [(ROBOT, "at", "".join(skill.args))]:
                return Step(robot, name, dict.fromkeys(skill.args, ""))
    return None
