"""A study's figures as rows, and as CSV that a spreadsheet reads as data."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from edge.language.words import printable
from edge.record.reader import Recording
from edge.record.tasks import Task, Turn

_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")
"""Where a formula could start. In many languages, a spreadsheet splits cells at a semicolon."""


class TaskRow(NamedTuple):
    """A line of tasks.csv."""

    recording: str
    task: int
    began_utc: str
    first_words: str
    result: str
    time_s: float
    turns: int
    calls: int
    steps: int
    questions: int
    refusals: int
    failures: int
    interventions: int
    stops: int
    corrections: int
    reply_ms: int | None
    motion_ms: int | None


class TurnRow(NamedTuple):
    """A line of turns.csv."""

    recording: str
    task: int | None
    began_utc: str
    how: str
    words: str
    outcome: str
    understood: str
    reply: str
    calls: int
    correction: int
    reply_ms: int | None
    motion_ms: int | None
    hear_ms: int | None
    interpret_ms: int | None
    ground_ms: int | None


def task_row(recording: Recording, task: Task) -> TaskRow:
    """Its delays are the medians over its turns."""
    corrections = sum(turn.correction for turn in task.turns)
    return TaskRow(
        str(recording.path),
        task.number,
        _stamp(recording, task.begun_s),
        task.turns[0].text if task.turns else "",
        task.result,
        round(task.ended_s - task.begun_s, 2),
        len(task.turns),
        sum(len(turn.calls) for turn in task.turns),
        task.steps,
        task.questions,
        task.refusals,
        task.failures,
        task.stops + corrections,
        task.stops,
        corrections,
        _whole(middle(turn.reply_ms for turn in task.turns)),
        _whole(middle(turn.motion_ms for turn in task.turns)),
    )


def turn_row(recording: Recording, turn: Turn) -> TurnRow:
    """What was not measured is left empty."""
    return TurnRow(
        str(recording.path),
        turn.task,
        _stamp(recording, turn.begun_s),
        turn.how,
        turn.text,
        turn.outcome,
        "; ".join(turn.understood),
        turn.reply,
        len(turn.calls),
        int(turn.correction),
        _whole(turn.reply_ms),
        _whole(turn.motion_ms),
        _whole(turn.stages_ms.get("hear") if turn.how == "spoken" else None),
        _whole(turn.stages_ms.get("interpret")),
        _whole(turn.stages_ms.get("ground")),
    )


def middle(values: Iterable[float | None]) -> float | None:
    """The median of those that are known."""
    known = [value for value in values if value is not None]
    return median(known) if known else None


def as_csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """It opens with a byte order mark, without which Excel does not take it for UTF-8."""
    text = io.StringIO()
    lines = csv.writer(text)
    lines.writerow(columns)
    for row in rows:
        lines.writerow(
            _FORMULA.sub(r"\1'", printable(each)) if isinstance(each, str) else each for each in row
        )
    return f"\ufeff{text.getvalue()}"


def _stamp(recording: Recording, at_s: float) -> str:
    return recording.when(at_s).replace(tzinfo=None).isoformat(" ", "milliseconds")


def _whole(value: float | None) -> int | None:
    return None if value is None else round(value)
