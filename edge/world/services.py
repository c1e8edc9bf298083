"""Faults in the keys that serve people: notes, owners, errands and what skills return."""

# ruff: noqa: PTH112, PTH113
from os.path import isdir, isfile  # Unlike pathlib's, they take a name too long for a file.
from pathlib import Path

from edge.world.faults import WorldFault, known, suggest
from edge.world.schema import PLACEHOLDER, ROBOT, Skill, World

_NOTE_SUFFIXES = (".md", ".markdown")


def note_files(world: World, folder: Path) -> tuple[str, ...]:
    """The absolute path of each Markdown file that `notes` names, or that lies in a folder that it names."""
    found: list[Path] = []
    for index, name in enumerate(world.notes):
        path = folder / name
        files = [path] if not isdir(path) else [each for each in path.rglob("*") if _is_shown(each, path)]
        files = sorted(each for each in files if each.suffix.lower() in _NOTE_SUFFIXES and isfile(each))
        if not files:
            problem = f"there are no notes at `{name}`; give the path, from the world's folder, of a .md file"
            raise WorldFault(("notes", index), f"{problem} or of a folder that holds some")
        found += files
    return tuple(dict.fromkeys(str(each.resolve()) for each in found))


def check_services(world: World) -> None:
    """Raises `WorldFault` at the first fault."""
    people = dict.fromkeys(name for name, thing in world.things.items() if "person" in thing.kinds)
    for name, thing in world.entities.items():
        if thing.owner and thing.owner not in people:
            problem = f"the owner `{thing.owner}` is not a thing of kind `person`"
            raise WorldFault((*world.where(name), "owner"), f"{problem}. {suggest(thing.owner, people)}")
    if world.errands:
        courier, where = world.errands.robot, ("errands", "robot")
        known([courier], world.robots, "robot", where)
        if "go_to" not in world.robots[courier].skills:
            raise WorldFault(where, f"`{courier}` needs the skill `go_to` to run errands")
    for name, skill in world.skills.items():
        _check_result(world, name, skill)


def _check_result(world: World, name: str, skill: Skill) -> None:
    if not skill.returns:
        return
    where = ("skills", name, "returns")
    owner, _, number = skill.returns.keep.partition(".")
    if not number.isidentifier():
        problem = "`keep` names a thing and one of its numbers, such as `item.mass_kg` or `robot.reading`"
        raise WorldFault((*where, "keep"), problem)
    things = [arg for arg, spec in skill.args.items() if spec.type == "thing"]
    known([owner], [ROBOT, *things, *world.entities], "thing, or argument that holds one,", (*where, "keep"))
    known(PLACEHOLDER.findall(skill.returns.say), ["value", *skill.args], "argument", (*where, "say"))


def _is_shown(path: Path, folder: Path) -> bool:
    """Editors and file managers leave hidden copies about."""
    return not any(part.startswith(".") for part in path.relative_to(folder).parts)
