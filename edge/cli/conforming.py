"""The command that tries the stop rules on a controller."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from edge.cli.options import WorldName
from edge.errors import EdgeError

if TYPE_CHECKING:
    from edge.conform.check import Findings, Verdict
    from edge.conform.course import Course

_BROKEN, _UNCHECKED = 1, 3
_MAX_REST_S = 5
"""The guard refuses an order whose robot takes longer to rest."""


def conform(
    world: WorldName,
    robot: Annotated[str, Argument(metavar="ROBOT", help="The id of the robot whose controller is checked.")],
    step: Annotated[
        list[str] | None,
        Option(metavar='"SKILL ARG=VALUE"', help="A step of 2 s or more to move it with. May be repeated."),
    ] = None,
    rule: Annotated[
        list[str] | None, Option(metavar="NAME", help="Check only this rule. May be repeated.")
    ] = None,
    rest: Annotated[float, Option(metavar="SECONDS", help="How long it may take to come to rest.")] = 2.0,
    noise: Annotated[
        float, Option(metavar="N", help="How far a reported position or number may wander at rest.")
    ] = 0.02,
    listen: Annotated[
        str | None, Option(metavar="HOST[:PORT]", help="Let in a controller on another host. Needs --keys.")
    ] = None,
    keys: Annotated[Path | None, Option(metavar="FOLDER", help="The folder that `edge keys` made.")] = None,
    yes: Annotated[bool, Option("--yes", help="Move the robot without asking.")] = False,
) -> None:
    """Check a controller against the stop rules. The robot will move."""
    from edge.conform.check import check, chosen_rules
    from edge.conform.course import Course
    from edge.conform.probe import Limits
    from edge.wire.keys import guard_network
    from edge.wire.stops import real_run
    from edge.world.load import load_world

    if (listen is None) != (keys is None):
        raise EdgeError("--listen and --keys go together. `edge keys` makes the folder.")
    if not (0 < rest <= _MAX_REST_S and 0 <= noise < float("inf")):
        raise EdgeError(f"--rest must be above 0 and up to {_MAX_REST_S} seconds, and --noise 0 or more.")
    network = guard_network(listen, keys) if listen is not None and keys else None
    course = Course(load_world(world), robot, step or [])
    chosen = chosen_rules(course, rule or [])
    with real_run() as folder:
        _ask(course, yes)
        address = f"tcp://{network.host}:{network.port}" if network else f"ipc://{folder / 'robots'}"
        _show(f"Waiting for the controller of `{robot}` at {address}. It moves once that connects.")
        findings = check(course, chosen, Limits(rest, noise), folder, network, _show)
    raise Exit(_conclude(findings, len(chosen)))


def _ask(course: "Course", yes: bool) -> None:
    from edge.language.phrases import doing

    steps = "; ".join(doing(course.world, each) for each in course.steps)
    _show(
        f"WARNING: `{course.robot}` will move, in several short bursts: {steps}.\n"
        "A faulty controller may not stop. Lift its wheels or clear the floor, and stay by its switch.\n"
        "Ctrl-C or `edge stop` stops the robot and ends the check."
    )
    if yes:
        return
    if not sys.stdin.isatty():
        raise EdgeError("Nothing has moved, since there is no terminal to ask at. In a script, add --yes.")
    print("Move the robot? [y/N] ", end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise EdgeError("Nothing has moved.")


def _show(news: "Verdict | str") -> None:
    from edge.language.words import printable

    if not isinstance(news, str):
        result = news.result.upper() if news.result == "broken" else news.result
        news = f"{result:10}{news.rule:11}{news.detail}"
    print(*map(printable, news.split("\n")), sep="\n", flush=True)  # Some of it is the controller's text.


def _conclude(findings: "Findings", count: int) -> int:
    broken = [each.rule for each in findings.verdicts if each.result == "broken"]
    kept = sum(each.result == "kept" for each in findings.verdicts)
    if findings.ended_by:
        _show(f"The check was cut short: {findings.ended_by}.")
    _show(f"It keeps {kept} of {count} rules" + (f", and breaks: {', '.join(broken)}." if broken else "."))
    if kept == count and not findings.saw_motion:
        _show("It reported no motion, so its word was taken for every stop. Check by eye that it did stop.")
    if not findings.at_rest:
        _show("THE ROBOT IS NOT CONFIRMED AT REST. Check it, or cut its power.")
    return _BROKEN if broken or not findings.at_rest else _UNCHECKED if kept < count else 0
