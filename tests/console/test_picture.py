import pytest

from edge.console.journal import Journal
from edge.console.picture import LINES_KEPT, Picture
from edge.execute.offers import Offer
from edge.language.phrases import phrase, sentence
from edge.wire import events
from edge.world.schema import Step

FETCH = Step("pluto", "pick_up", {"item": "red_key"})
OPEN = Step("pluto", "open", {"target": "red_door"})
BRING = Step("neptune", "bring", {"item": "yellow_key", "to": "user"})


def command(step):
    return events.Command(step.robot, step.skill, step.args)


def pictured(world, *happened):
    picture = Picture(world)
    for event in (*(events.Connected(robot, True) for robot in world.robots), *happened):
        picture.take(event)
    return picture


def progress(picture):
    return {name: [each.progress for each in robot.plan] for name, robot in picture.status().robots.items()}


def test_a_journal_gives_only_the_latest_of_what_changed_since():
    journal = Journal(keep=3)
    for key in "abcad":
        journal.put(key, journal.version)
    assert list(journal.since(0).items()) == [("c", 2), ("a", 3), ("d", 4)]
    assert journal.since(4) == {"d": 4}


def test_a_plan_is_followed_step_by_step(team):
    done = events.Finished("pluto", "pick_up", True)
    picture = pictured(team, events.Planned([FETCH, OPEN, BRING], 0), command(FETCH), done, command(OPEN))
    assert progress(picture) == {"jupiter": [], "neptune": ["waiting"], "pluto": ["done", "running"]}
    robots = picture.status().robots
    assert (robots["pluto"].state, robots["pluto"].text) == ("busy", "opening the red door")
    assert robots["neptune"].plan[0].through == ("yellow_key", "user")


def test_a_halt_leaves_no_step_to_come_and_no_question(team):
    asked = events.Said("pluto", "Shall I?", "ask", 1)
    picture = pictured(
        team, events.Planned([FETCH, OPEN, BRING], 0), command(FETCH), asked, events.Halted("typed")
    )
    assert picture.status().robots["pluto"].state == "busy"  # Until it confirms that it is at rest.
    picture.take(events.Stopped("pluto", "typed", False))
    assert progress(picture) == {"jupiter": [], "neptune": [], "pluto": ["failed"]}
    assert picture.status().robots["pluto"].text == "stopped (typed)"
    assert picture.status().question is None


def test_a_stop_takes_one_line_however_often_it_is_repeated(team):
    halt, press = events.Halted("typed"), (events.Halted("button"), events.Latched(True, "button"))
    picture = pictured(team, events.Ready(1), halt, halt, *press, *press, events.Latched(False, "reset"))
    texts = [line.text for line in picture.lines.since(0).values()]
    assert texts == ["Halted (typed).", "Latched (button).", "Reset."]


def test_a_late_confirmation_of_a_replaced_step_spares_the_new_plan(team):
    first = events.Planned([FETCH], 0), command(FETCH)
    picture = pictured(team, *first, events.Planned([OPEN], 0), events.Stopped("pluto", "replaced", False))
    assert progress(picture)["pluto"] == ["failed", "waiting"]


def test_a_declined_plan_is_taken_off_the_page(team):
    picture = pictured(team, events.Planned([FETCH, BRING], 2), events.Said("pluto", "Shall I?", "ask", 1))
    assert [text for text, _ in picture.status().question.answers] == ["yes", "no"]
    picture.take(events.Heard("no", 0, outcome="answer"))
    picture.take(events.Said("pluto", sentence(phrase("dropped")), "answer", 1))
    assert not any(progress(picture).values())
    assert picture.status().question is None


def test_only_the_choices_that_were_read_out_can_be_picked(team):
    choices = [FETCH, OPEN, BRING]
    words = sentence(Offer(None, [], 0, choices, 1, range(1, 3)).words(team))
    picture = pictured(team, events.Choices(choices, 1), events.Said("pluto", words, "ask", 1))
    assert [text for text, _ in picture.status().question.answers] == ["2", "3", "no"]


@pytest.mark.parametrize("asked", [phrase("which", choices="a or b"), phrase("what_place", skill="put")])
def test_an_open_question_gets_no_yes_button(team, asked):
    assert pictured(team, events.Said("pluto", sentence(asked), "ask", 1)).status().question.answers == ()


def test_an_amended_turn_replaces_its_line_and_is_timed_to_its_first_command(team):
    heard = [events.Heard(text, 10, begun_s=9, outcome="act") for text in ("Pick up", "Pick up the red key")]
    commands = (events.Command("pluto", "pick_up", FETCH.args, at_s=at_s) for at_s in (10.25, 12))
    (line,) = pictured(team, *heard, *commands).lines.since(0).values()
    assert (line.text, line.stages_ms) == ("Pick up the red key", {"to command": 250})


def test_a_long_run_keeps_a_bounded_picture(team):
    cycle = (
        command(FETCH),
        events.Finished("pluto", "pick_up", True),
        events.Said("pluto", "Done.", "report", 1),
    )
    picture = pictured(team, *cycle * 2 * LINES_KEPT)
    assert len(picture.lines.since(0)) == LINES_KEPT
    assert progress(picture)["pluto"] == ["done"]
