"""Finds a world, reads it with what it includes, and refuses a faulty one."""

from os.path import isfile  # Unlike pathlib's, it takes a name too long for a file.
from pathlib import Path

from msgspec.structs import replace

from edge import SHIPPED
from edge.errors import EdgeError
from edge.world.advice import advice
from edge.world.check import check
from edge.world.document import Document
from edge.world.faults import WorldFault
from edge.world.patterns import expand
from edge.world.schema import FORMAT, SPARE_KEYS, USER, Thing, World, fold
from edge.world.services import note_files

ROBOTS = SHIPPED / "robots"


def find_world(name: str) -> Path:
    """`name` is a `world.yaml`, the folder that holds one, or the name of a shipped world."""
    shipped = {path.parent.name: path for path in sorted(ROBOTS.glob("*/world.yaml"))}
    paths = (Path(name), Path(name) / "world.yaml", Path(name) / "world.yml")
    path = next((each for each in paths if isfile(each)), shipped.get(name))
    if path is None:
        raise EdgeError(
            f"There is no world at `{name}`. Give the path of a world.yaml, or one of: {', '.join(shipped)}."
        )
    return path


def load_world(name: str) -> World:
    """The world that `find_world` finds, with what it includes."""
    return _Files(find_world(name)).world


def review_world(name: str) -> tuple[World, list[str]]:
    """As `load_world`, with a line for each thing in it that is allowed but is likely a slip."""
    files = _Files(find_world(name))
    return files.world, [str(files.locate(each)) for each in advice(files.world, files.own_skills)]


def read_world(path: Path) -> World:
    """One file as it stands, unchecked."""
    return _read(Document(path))


class _Files:
    """A checked world, and the file that each part of it came from."""

    def __init__(self, path: Path) -> None:
        self._main = Document(path)
        world = _read(self._main)
        self.own_skills = tuple(world.skills)
        self._homes = dict.fromkeys(world.skills, self._main)
        for index, included in enumerate(world.include):
            source = ROBOTS / "common.yaml" if included == "common" else path.parent / included
            if not isfile(source):
                problem = f"cannot include `{included}`; give `common`, or a file's path from this folder"
                raise self._main.fault(("include", index), problem)
            library = _read(document := Document(source))
            if library != World(1, skills=library.skills):
                raise document.fault((), "an included file may hold only `format` and `skills`")
            world = replace(world, skills={**library.skills, **world.skills})
            self._homes = dict.fromkeys(library.skills, document) | self._homes
        world = replace(world, things={USER: Thing(kinds=("person",)), **world.things})
        try:
            check(world)
            self.world = replace(world, notes=note_files(world, path.parent))
        except WorldFault as fault:
            raise self.locate(fault) from fault

    def locate(self, fault: WorldFault) -> EdgeError:
        skill = str(fault.where[1]) if fault.where[0] == "skills" and fault.where[1:] else ""
        return self._homes.get(skill, self._main).fault(fault.where, fault.problem)


def _read(document: Document) -> World:
    try:
        _check_format(document.data)
        document.data = {k: v for k, v in document.data.items() if not fold(k).startswith(SPARE_KEYS)}
        document.origins = expand(document.data)
    except WorldFault as fault:
        raise document.fault(fault.where, fault.problem) from fault
    world = document.convert(World)
    return replace(world, include=tuple("common" if fold(e) == "common" else e for e in world.include))


def _check_format(tree: object) -> None:
    """Before all else, since a newer format may have keys that this one lacks."""
    if not isinstance(tree, dict) or not tree:
        raise WorldFault(
            (), f"this is not a world, which starts with `format: {FORMAT}`. `edge init` writes one"
        )
    key = next((key for key in tree if fold(key) == "format"), None)
    if key is None:
        raise WorldFault((), f"the file does not say its format; add the line `format: {FORMAT}` at the top")
    given = str(tree[key])[:20].removesuffix(".0")
    if given.replace(".", "", 1).isdecimal() and float(given) > FORMAT:
        problem = f"the file is in format {given}, and this edge reads format {FORMAT}. Install a newer edge"
        raise WorldFault((key,), problem)
    if given != str(FORMAT):
        raise WorldFault((key,), f"write `format: {FORMAT}`")
    tree[key] = given
