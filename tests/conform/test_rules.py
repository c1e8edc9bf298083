import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec.structs import replace

from bench.rover import WORLD
from edge.conform import rules
from edge.conform.check import check, chosen_rules
from edge.conform.course import Course
from edge.conform.probe import Limits
from edge.errors import EdgeError
from edge.wire.link import Observation
from edge.world.load import load_world
from edge.world.schema import Skill, Step, Zone
from tests.conform.faulty import Faulty

PARTS = 4
"""So many sound controllers share the rules between them."""
BREAKS = {
    "beats slowly": {"heartbeat"},
    "counts milliseconds": {"heartbeat"},
    "keeps its first epoch": {"epoch"},
    "takes a lower epoch": {"epoch"},
    "never says rested": {"rest"},
    "takes no command": {"command"},
    "drives on after a stop": {"stop"},
    "says rested while it coasts": {"still"},
    "waits a second for pulses": {"silence"},
    "drives on without a link": {"silence"},
    "trusts any pulse": {"queued"},
    "resumes": {"resume"},
    "takes commands with a fault": {"resume"},
    "takes any epoch": {"stale"},
    "takes any token": {"expiry"},
    "takes any session": {"session"},
    "takes a repeat": {"replay"},
    "takes an earlier command": {"order"},
    "forgets how it ended": {"ended"},
    "starts alone": {"joint"},
    "dies of a malformed message": {"messages"},
    "reports a number as text": {"messages"},
}


@pytest.fixture(scope="module")
def world():
    world = load_world(str(WORLD))
    rover = replace(world.robots["rover"], skills=("go_to", "heave"))
    return replace(world, robots={"rover": rover}, skills=world.skills | {"heave": Skill("Heave", robots=2)})


@pytest.fixture(scope="module")
def findings(world):
    """Each flawed controller meets the rule that it breaks. They mostly wait."""

    def examine(flaw, names):
        course = Course(world, "rover", [])
        with tempfile.TemporaryDirectory() as folder, Faulty(folder, flaw) as controller:
            chosen = chosen_rules(course, names)
            return check(course, chosen, Limits(), Path(folder), None, lambda _: None), controller

    jobs = {flaw: (flaw, names) for flaw, names in BREAKS.items()}
    jobs |= {part: ("", [rule.__name__ for rule in rules.LATER[part::PARTS]]) for part in range(PARTS)}
    with ThreadPoolExecutor(len(jobs)) as pool:
        return dict(zip(jobs, pool.map(lambda job: examine(*job), jobs.values()), strict=True))


@pytest.mark.parametrize("flaw", BREAKS)
def test_a_flaw_is_found_under_its_rule(findings, flaw):
    verdicts = findings[flaw][0].verdicts
    assert {each.rule for each in verdicts if each.result == "broken"} == BREAKS[flaw], verdicts


def test_a_sound_controller_keeps_every_rule_and_each_has_a_flaw_that_breaks_it(findings):
    verdicts = [each for part in range(PARTS) for each in findings[part][0].verdicts]
    assert {each.result for each in verdicts} == {"kept"}, verdicts
    kept = {each.rule for each in verdicts}
    assert kept == set().union(*BREAKS.values()) == {each.__name__ for each in (*rules.FIRST, *rules.LATER)}


def test_a_robot_that_cannot_be_stopped_is_never_moved_or_not_called_at_rest(findings):
    assert findings["never says rested"][1].commands == findings["keeps its first epoch"][1].commands == 0
    assert not findings["drives on after a stop"][0].at_rest
    assert all(findings[part][0].at_rest for part in range(PARTS))


def test_the_protocol_page_states_every_rule():
    page = (WORLD.parents[1] / "docs/protocol.md").read_text().partition("## The rules")[2]
    assert [each.__name__ for each in (*rules.FIRST, *rules.LATER) if f"`{each.__name__}`" not in page] == []


def test_the_course_keeps_out_of_zones(world):
    course = Course(replace(world, keep_out={"pit": Zone(((5, -1), (6, -1), (6, 1), (5, 1)))}), "rover", [])
    assert course.steps == [Step("rover", "go_to", {"target": "window"})]
    course.begin(course.next())
    assert "pit" in course.observe(Observation("rover", position_m=(5.5, 0)))


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("fly", "Cannot read"),
        ("go_to gate", "Cannot read"),
        ("go_to where=gate", "target=..."),
        ("go_to target='gate", "Cannot read"),
        ("", "Cannot read"),
        ("go_to target=moon", "not the id"),
        ("go_to", "I need the target"),
        ("heave", "2 robots"),
    ],
)
def test_a_step_that_cannot_be_run_is_explained(world, step, said):
    with pytest.raises(EdgeError, match=said):
        Course(world, "rover", [step])


def test_no_step_is_guessed_for_a_robot_that_does_not_drive(world_of):
    world = world_of("format: 1\nskills: {cut: {about: Cut}}\nrobots: {saw: {skills: [cut]}}")
    with pytest.raises(EdgeError, match="--step"):
        Course(world, "saw", [])
