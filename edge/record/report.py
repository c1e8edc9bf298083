"""Turns recordings into a page and two tables."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, get_args

import jinja2

from edge.errors import EdgeError
from edge.record import plots
from edge.record.reader import read_recording
from edge.record.tables import TaskRow, TurnRow, as_csv, middle, task_row, turn_row
from edge.record.tasks import Result, tasks_in

PAGE = "report.html"

_MOST_BARS = 30
"""With more tasks than this, a bar for each could not be read."""
_DELAYS = {
    "first reply": "reply_ms",
    "first motion": "motion_ms",
    "hearing": "hear_ms",
    "interpreting": "interpret_ms",
    "grounding": "ground_ms",
}
_COUNTS = ("turns", "calls", "steps", "questions", "refusals", "failures", "interventions")
_SETBACKS = ("questions", "refusals", "interventions", "failures")


class Sitting(NamedTuple):
    """The figures of one recording."""

    name: str
    world: str
    notes: list[str]
    tasks: list[TaskRow]
    turns: list[TurnRow]


def sitting_of(path: Path, patience_s: float) -> Sitting:
    """Only its rows are kept, so a study may have any number of recordings."""
    recording = read_recording(path)
    tasks, turns = tasks_in(recording.world, recording.events, patience_s)
    return Sitting(
        str(path),
        recording.world_name,
        recording.notes,
        [task_row(recording, task) for task in tasks],
        [turn_row(recording, turn) for turn in turns],
    )


def write_report(sittings: Sequence[Sitting], folder: Path, patience_s: float) -> list[Path]:
    """Replaces an earlier report, but no other file. Only their owner may read the files."""
    texts = {
        folder / PAGE: _page(sittings, patience_s),
        folder / "tasks.csv": as_csv(TaskRow._fields, (row for each in sittings for row in each.tasks)),
        folder / "turns.csv": as_csv(TurnRow._fields, (row for each in sittings for row in each.turns)),
    }
    contents = {path: text.encode(errors="replace") for path, text in texts.items()}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in contents.items():
            if path.exists() and path.read_bytes().partition(b"\n")[0] != content.partition(b"\n")[0]:
                raise EdgeError(f"{path} is not as `edge report` writes it. Move it, or give another --out.")
        for path, content in contents.items():
            with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(content)
    except OSError as error:
        raise EdgeError(f"Cannot write the report to {folder}: {error.strerror}. Check --out.") from error
    return list(contents)


def _page(sittings: Sequence[Sitting], patience_s: float) -> str:
    tasks = [row for each in sittings for row in each.tasks]
    turns = [row for each in sittings for row in each.turns]
    by_task: dict[tuple[str, int | None], list[TurnRow]] = {}
    for turn in turns:
        by_task.setdefault((turn.recording, turn.task), []).append(turn)
    loader = jinja2.PackageLoader("edge.record", ".")
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    pages.filters["figure"] = lambda value: "\u2013" if value is None else plots.figure(value)
    return pages.get_template(PAGE).render(
        sittings=sittings,
        tasks=tasks,
        by_task=by_task,
        counts=_COUNTS,
        patience_s=patience_s,
        done=sum(task.result == "done" for task in tasks),
        time_s=middle(task.time_s for task in tasks if task.result == "done"),
        turns=middle(task.turns for task in tasks),
        reply_ms=middle(turn.reply_ms for turn in turns),
        motion_ms=middle(turn.motion_ms for turn in turns),
        plots=_plots(sittings, tasks, turns) if tasks else {},
    )


def _plots(sittings: Sequence[Sitting], tasks: list[TaskRow], turns: list[TurnRow]) -> dict[str, str]:
    results = Counter(task.result for task in tasks)
    groups = {each.name: each.tasks for each in sittings}
    if len(sittings) > 1:
        stems = [Path(name).stem for name in groups]
        groups = dict(zip(stems, groups.values(), strict=True)) if len({*stems}) == len(stems) else groups
        times = plots.spreads("Time", {name: [t.time_s for t in rows] for name, rows in groups.items()}, "s")
    elif len(tasks) > _MOST_BARS:
        groups = {result: [task for task in tasks if task.result == result] for result in results}
        times = plots.spreads("Time", {name: [t.time_s for t in rows] for name, rows in groups.items()}, "s")
    else:
        groups = {f"{task.task}. {task.first_words}": [task] for task in tasks}
        times = plots.bars("Time", {name: [rows[0].time_s] for name, rows in groups.items()}, unit="s")
    setbacks = {
        name: [sum(getattr(task, column) for task in rows) for column in _SETBACKS]
        for name, rows in groups.items()
    }
    delays = {
        name: [ms for turn in turns if (ms := getattr(turn, column)) is not None]
        for name, column in _DELAYS.items()
    }
    ends = {result: [results[result]] for result in get_args(Result) if results[result]}
    return {
        "Time for each task": times,
        "What got in the way": plots.bars("Setbacks", setbacks, _SETBACKS),
        "Delays after a turn, and its stages": plots.spreads("Delays", delays, "ms"),
        "How tasks ended": plots.bars("Results", ends),
    }
