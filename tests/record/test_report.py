import csv
import io
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from edge.errors import EdgeError
from edge.record import plots
from edge.record.report import sitting_of, write_report
from edge.record.tables import as_csv
from edge.wire import events
from edge.world.schema import Step


def heard(at_s, text, outcome="act", addressed=True, **call):
    """A turn of one second that is understood 0.1 s after its end."""
    fields = {"calls": [call] * bool(call), "outcome": outcome, "addressed": addressed}
    return events.Heard(text, at_s + 1, begun_s=at_s, at_s=at_s + 1.1, **fields)


def said(at_s, kind, text="Something."):
    return events.Said("pluto", text, kind, 1.0, at_s=at_s)


def goes(at_s, target, robot="pluto"):
    step = Step(robot, "go_to", {"target": target})
    return [events.Planned([step], 0, at_s=at_s), events.Command(robot, "go_to", step.args, at_s=at_s)]


def order(at_s, target, robot="pluto"):
    return [heard(at_s, f"go to {target}", skill="go_to", target=target), *goes(at_s + 1.25, target, robot)]


def ends(at_s, done=True, robot="pluto"):
    return events.Finished(robot, "go_to", done, at_s=at_s)


def halts(at_s, cause):
    return [events.Halted(cause, at_s=at_s), events.Stopped("pluto", cause, False, at_s=at_s + 0.1)]


LIFT = [heard(0, "lift the weight", skill="pick_up", item="the weight"), said(1.5, "refuse")]
WHICH = [heard(0, "go to the plate", "ask", skill="go_to", target="the plate"), said(1.5, "ask")]
CASES = {
    "an order": (
        [*order(10, "bed"), said(11.5, "ack", "Going to the bed."), ends(15), *halts(20, "shutdown")],
        [{"result": "done", "time_s": 5, "turns": 1, "calls": 1, "reply_ms": 500, "motion_ms": 250}],
    ),
    "two orders, and talk between them": (
        [
            *(*order(0, "bed"), ends(3), heard(4, "where is it", "answer"), *halts(6, "typed")),
            *(*order(7, "bed"), heard(9, "nice day", "ignore", addressed=False), ends(12)),
        ],
        [{"time_s": 3, "turns": 1, "stops": 0}, {"time_s": 5, "turns": 1}],
    ),
    "a question and its answer": (
        [*WHICH, heard(50, "the first", intent="this"), *goes(52, "plate_1"), ends(55)],
        [{"result": "done", "time_s": 55, "turns": 2, "questions": 1}],
    ),
    "a question with no answer": ([*WHICH, *order(99, "bed")], [{"result": "unanswered"}, {"turns": 1}]),
    "a no": (
        [*WHICH, heard(3, "no", "answer", intent="no"), said(5, "answer", "All right, I won't.")],
        [{"result": "declined", "corrections": 1}],
    ),
    "a refusal and another try": (
        [*LIFT, heard(5, "bring it", skill="bring", item="the weight"), *goes(7, "bed"), ends(9)],
        [{"result": "done", "refusals": 1, "turns": 2}],
    ),
    "a refusal and something else": (
        [*LIFT, *order(5, "bed"), ends(9)],
        [{"result": "refused", "time_s": 1.5}, {"result": "done"}],
    ),
    "a correction": (
        [
            *(*order(0, "bed"), heard(2, "no, the fridge", intent="instead")),
            *(events.Stopped("pluto", "replaced", False, at_s=3.2), *goes(3.5, "fridge")),
            *(said(3.6, "ack", "Going to the bed."), said(4, "ack", "Going to the fridge."), ends(6)),
        ],
        [{"result": "done", "steps": 2, "interventions": 1, "failures": 0, "reply_ms": 1000}],
    ),
    "a stop, pressed twice": (
        [*order(0, "bed"), *halts(3, "button"), *halts(4, "button"), *order(60, "bed")],
        [{"result": "stopped", "time_s": 3, "interventions": 1}, {"result": "unfinished"}],
    ),
    "a stop, and then talk that orders nothing": (
        [
            *(*order(0, "bed"), *halts(3, "typed"), heard(8, "where is the key", "answer")),
            *(said(9.5, "answer"), heard(12, "stop", "halt"), *halts(13, "typed")),
        ],
        [{"result": "stopped", "time_s": 3, "turns": 3, "stops": 1}],
    ),
    "a stop, talk that fills the wait, and another try": (
        [*order(0, "bed"), *halts(3, "typed"), heard(25, "why", "answer"), *order(50, "bed"), ends(55)],
        [{"result": "done", "time_s": 55, "turns": 3}],
    ),
    "sound that broke off": (
        [*order(0, "bed"), *halts(3, "talk cut off")],
        [{"result": "failed", "interventions": 0, "failures": 1}],
    ),
    "a stop long after a refusal, and a step long after that": (
        [*LIFT, *halts(50, "button"), *goes(500, "bed"), ends(504)],
        [{"result": "refused", "time_s": 1.5, "stops": 0}, {"time_s": 4, "turns": 0}],
    ),
    "a lost link": (
        [*order(0, "bed"), *halts(3, "ear lost")],
        [{"result": "failed", "interventions": 0, "failures": 1}],
    ),
    "a retry": (
        [*order(0, "bed"), ends(2, False), *halts(2, "failed")[1:], *goes(3, "bed"), ends(5)],
        [{"result": "done", "failures": 1, "steps": 2, "motion_ms": 250}],
    ),
    "an amended turn": (
        [heard(0, "go", "ask"), replace(heard(2, "go to bed"), begun_s=0.0), *goes(3.5, "bed"), ends(5)],
        [{"turns": 1, "first_words": "go to bed", "time_s": 5, "motion_ms": 500}],
    ),
    "two robots at once": (
        [*order(0, "bed"), *order(2, "fridge", "neptune"), ends(4), ends(8, robot="neptune")],
        [{"result": "done", "turns": 2, "time_s": 8}],
    ),
    "an errand from the chat": (
        [events.Messaged("user", "pluto", "come", at_s=1), *goes(2, "user"), ends(4)],
        [{"first_words": "come", "time_s": 3, "motion_ms": 1000}],
    ),
    "no orders": ([said(1, "report")], []),
}


@pytest.mark.parametrize("case", CASES)
def test_a_run_is_cut_into_tasks(record, tmp_path, case):
    run, expected = CASES[case]
    sitting = sitting_of(record(run), 30)
    pairs = zip(sitting.tasks, expected, strict=True)
    assert [{key: getattr(task, key) for key in figures} for task, figures in pairs] == expected
    _, tasks, _ = write_report([sitting], tmp_path, 30)
    assert len(tasks.read_text().splitlines()) == 1 + len(expected)


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r\n =1", "a;=1", '"=1', "\uff1d1"]
)
def test_no_text_can_start_a_formula(text):
    for delimiter in ",;":
        _, row = csv.reader(io.StringIO(as_csv(["words"], [[text]])), delimiter=delimiter)
        assert not any(cell.lstrip(' "').startswith(tuple("=+-@\uff1d")) for cell in row)


def test_numbers_and_accents_stay_as_they_are():
    assert as_csv(["a", "b", "c"], [[-1.5, None, "é, ü"]]) == '\ufeffa,b,c\r\n-1.5,,"é, ü"\r\n'


def test_the_command_reports_on_several_recordings_and_words_stay_text(record, edge, tmp_path):
    one = record([heard(0, "<script>alert(1)</script>", "refuse"), said(2, "refuse")], "<b>.mcap")
    other = record([*order(0, "bed"), ends(3)])
    done = edge("report", one, other, other, "--out", tmp_path / "out")
    assert done.stdout.startswith("Tasks done: 1 of 2.")
    page = (path := tmp_path / "out" / "report.html").read_text()
    assert ("<script" in page, "&lt;script" in page, "&lt;b&gt;.mcap" in page) == (False, True, True)
    assert (page.count("<svg"), path.stat().st_mode & 0o777) == (4, 0o600)


def test_a_report_replaces_a_report_and_nothing_else(record, tmp_path):
    sitting = sitting_of(record(LIFT), 30)
    write_report([], tmp_path, 30)
    _, tasks, _ = write_report([sitting], tmp_path, 30)
    assert "refused" in tasks.read_text()
    tasks.write_text("my own notes\n")
    with pytest.raises(EdgeError, match=r"tasks\.csv is not as"):
        write_report([sitting], tmp_path, 30)
    assert tasks.read_text() == "my own notes\n"


def test_bars_are_as_long_as_their_values():
    svg = ElementTree.fromstring(plots.bars("Times", {"<a>": [1], "b": [3], "none": [0]}, unit="s"))
    one, three, none = (float(each.get("width")) for each in svg if each.get("height") == "16")
    assert (three, none) == (pytest.approx(3 * one, rel=1e-4), 0)


def test_a_spread_of_many_values_stays_small_and_gives_their_median():
    svg = plots.spreads("Times", {"many": range(10_001), "none": []}, "ms")
    texts = [each.text for each in ElementTree.fromstring(svg)]
    assert ("5,000" in texts, "many (10001)" in texts, len(svg) < 20_000) == (True, True, True)
