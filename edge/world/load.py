"""Finds a world, reads it with what it includes, and refuses a faulty one."""

from os.path import isfile  # Unlike pathlib's, it takes a name too long for a file.
from pathlib import Path

from msgspec.structs import replace

from edge import SHIPPED
from edge.errors import EdgeError
from edge.world.check import check
from edge.world.document import Document
from edge.world.rules import WorldFault
from edge.world.schema import USER, Thing, World
from edge.world.services import note_files

ROBOTS = SHIPPED / "robots"


def find_world(name: str) -> Path:
    """`name` is a `world.yaml`, the folder that holds one, or the name of a shipped world."""
    shipped = {path.parent.name: path for path in sorted(ROBOTS.glob("*/world.yaml"))}
    path = next((each for each in (Path(name), Path(name) / "world.yaml") if isfile(each)), shipped.get(name))
    if path is None:
        raise EdgeError(
            f"There is no world at `{name}`. Give the path of a world.yaml, or one of: {', '.join(shipped)}."
        )
    return path


def load_world(name: str) -> World:
    """The world that `find_world` finds, with what it includes."""
    path = find_world(name)
    documents = [Document(path)]
    world = documents[0].convert(World)
    for index, included in enumerate(world.include):
        source = ROBOTS / "common.yaml" if included == "common" else path.parent / included
        if not isfile(source):
            problem = f"cannot include `{included}`; give `common`, or a file's path from this folder"
            raise documents[0].fault(("include", index), problem)
        documents.append(Document(source))
        library = documents[-1].convert(World)
        if library != World(1, skills=library.skills):
            raise documents[-1].fault((), "an included file may hold only `format` and `skills`")
        world = replace(world, skills={**library.skills, **world.skills})
    world = replace(world, things={USER: Thing(kinds=("person",)), **world.things})
    try:
        check(world)
        return replace(world, notes=note_files(world, path.parent))
    except WorldFault as fault:
        holder = next((each for each in documents if fault.where[:2] in each.lines), documents[0])
        raise holder.fault(fault.where, fault.problem) from fault


def read_world(path: Path) -> World:
    """One file as it stands, unchecked."""
    return Document(path).convert(World)
