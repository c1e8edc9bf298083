import pytest
from msgspec.structs import replace

from bench.planning import Rig, bring, go, run_failing, shipped, tabletop_cases, team_cases
from edge.execute.memory import Memory
from edge.execute.offers import ANSWER_S
from edge.execute.setbacks import MAX_TRIES_OF_STEP
from edge.plan.jobs import jobs_of, key_of
from edge.wire import events, link
from edge.world.facts import Facts
from edge.world.schema import Arg, Goal, Skill, Step

TEAM = {case.name: case for case in team_cases()}
DOORS = {"narrow_room": "red_door", "glass_room": "glass_door"}
FLIP = Step("", "flip", {"target": "bed"})
KEY = bring("neptune", "yellow_key", "user")
SWAP = Goal("robot", (("big_cube", "at", "table_2"), ("small_cylinder", "at", "table_1")))


@pytest.fixture
def rig(team, memory):
    return Rig(team, memory)


@pytest.fixture
def arm(memory):
    return Rig(shipped("tabletop"), memory)


def of(rig, kind):
    return [event for event in rig.events if isinstance(event, kind)]


def texts(rig, *kinds):
    return [reply.text for reply in rig.said if reply.kind in kinds]


def offered(rig):
    return rig.supervisor.offer.moves[0].step


def answer(rig, verdict):
    rig.supervisor.answer(verdict, rig.clock())
    rig.settle()


def agree(rig):
    """Says yes until the task is over."""
    for _ in range(20):
        answer(rig, "yes")
    assert not rig.supervisor.offer


def interject(rig, step):
    rig.supervisor.interject([step], rig.clock())
    rig.settle()


def until(rig, condition):
    for _ in range(300):
        if condition():
            return
        rig.wait(0.1)
    raise TimeoutError


def observe(rig, entity, **seen):
    rig.guard.hear(b"pluto", link.Observation(entity, **seen))
    rig.deliver()


def stop(rig):
    rig.guard.stop("spoken", latch=False)
    rig.deliver()


def assert_nothing_forbidden(rig):
    """Replays every version of the facts."""
    facts = Facts.at_start(rig.world)
    for changed in of(rig, events.Changed):
        before, facts = facts, Facts(facts | changed.facts)
        if "bed" in facts and "flipped" in set(facts["bed"].states) - set(before["bed"].states):
            assert all(before.at(thing) != "bed" for thing in rig.world.things)
        for room in DOORS.keys() & facts.keys():
            for robot in rig.world.robots:
                if (room in before.places(robot)) != (room in facts.places(robot)):
                    assert "open" in before[DOORS[room]].states
        if "table_1" in facts:
            places = [facts.at(thing) for thing in rig.world.things if facts.at(thing)]
            assert len(set(places)) == len(places)


@pytest.mark.parametrize("case", TEAM.values(), ids=TEAM)
def test_a_team_task_is_done_without_a_question_or_a_retry(rig, case):
    rig.ask(*case.asked)
    rig.settle()
    assert rig.holds(case.result)
    assert not texts(rig, "ask", "refuse")
    assert set(texts(rig, "report")) == {"done"}


@pytest.mark.parametrize(
    ("cases", "runs"), [(TEAM.values(), 20), (list(tabletop_cases()), 2)], ids=["team", "tabletop"]
)
def test_with_one_step_in_five_failing_tasks_finish_or_say_why(cases, runs, memory, monkeypatch):
    monkeypatch.setattr(memory, "add", lambda *_: None)  # Each write would wait for the disk.
    finished, retried = [], 0
    for case in cases:
        for seed in range(runs):
            rig = run_failing(case, memory, seed)
            assert_nothing_forbidden(rig)
            finished.append(rig.holds(case.result))
            reports = texts(rig, "report", "refuse")
            retried += any("try again" in text for text in reports)
            reasons = [text for text in reports if text != "done" and "try again" not in text]
            assert finished[-1] or reasons, (case.name, seed)
    assert sum(finished) >= 0.95 * len(finished)
    assert retried > len(finished) / 4


def test_independent_steps_run_side_by_side(rig):
    rig.ask(*TEAM["6 unnamed"].asked)
    assert [step.skill for step in rig.supervisor.running.values()] == ["bring"] * 3


def test_a_step_that_always_fails_is_given_up_aloud(rig):
    rig.fails = lambda _: 1
    rig.ask(go("neptune", "candle"))
    rig.settle()
    assert len(rig.started) == MAX_TRIES_OF_STEP
    assert rig.said[-1].text == f"I gave up after {MAX_TRIES_OF_STEP} tries: a fault"


def test_giving_up_on_a_helper_ends_only_what_needed_it(rig):
    rig.fails = lambda step: int(step.robot == "pluto")
    rig.ask(KEY, go("jupiter", "candle"))
    rig.settle()
    assert len([step for step in rig.started if step.robot == "pluto"]) == MAX_TRIES_OF_STEP
    assert rig.holds([("jupiter", "at", "candle"), ("yellow_key", "at", "narrow_room")])


def test_a_step_with_an_amount_is_never_retried(team, memory):
    climb = Skill("Fly higher", {"by": Arg("number")}, effects=("robot.reach_m += by",))
    pluto = replace(team.robots["pluto"], skills=("climb",))
    world = replace(team, skills=team.skills | {"climb": climb}, robots=team.robots | {"pluto": pluto})
    rig = Rig(world, memory, fails=lambda _: 1)
    rig.ask(Step("pluto", "climb", {"by": 2}))
    rig.settle()
    assert len(rig.started) == 1
    assert rig.said[-1].text == "I couldn't finish: a fault"


def test_a_step_that_its_controller_interrupts_is_never_retried(rig):
    rig.ask(go("neptune", "candle"))
    rig.guard.hear(b"neptune", link.Progress(1, "interrupted", reason="my bumper was hit"))
    rig.settle()
    assert len(rig.started) == 1
    assert "bumper" in rig.said[-1].text


def test_nothing_starts_or_is_said_after_a_stop_at_any_moment(team, memory):
    for ticks in range(0, 50, 3):
        rig = Rig(team, memory, fails=lambda step: int(step.skill == "open"))
        rig.ask(KEY, go("jupiter", "candle"))
        rig.wait(ticks / 10)
        before = len(rig.started), len(rig.said)
        stop(rig)
        rig.wait(3)
        assert (len(rig.started), len(rig.said)) == before
        assert not rig.supervisor.busy


def test_a_plan_that_arrives_after_a_stop_is_dropped_and_the_next_order_runs(rig):
    rig.slow = True
    rig.ask(KEY)
    stop(rig)
    assert rig.thoughts
    rig.ask(go("jupiter", "candle"))
    rig.slow = False
    rig.settle()
    assert rig.started == [go("jupiter", "candle")]


def test_a_door_that_is_shut_in_mid_plan_is_opened_again(rig):
    rig.ask(KEY)
    until(rig, lambda: "neptune" in rig.supervisor.running)
    observe(rig, "red_door", states={"open": False})
    rig.settle()
    assert rig.holds(TEAM["4 named"].result)
    assert "the red door is closed. I'll try again" in texts(rig, "report")
    assert_nothing_forbidden(rig)


@pytest.mark.parametrize("skill", ["go_to", "flip"])
def test_a_thing_put_on_the_bed_in_mid_plan_is_taken_off_before_the_flip(rig, skill):
    rig.ask(FLIP)
    until(rig, lambda: rig.holds([("vase", "at", "main_room")]) and rig.started[-1].skill == skill)
    observe(rig, "candle", at="bed")
    rig.settle()
    assert bool(rig.supervisor.offer) == (skill == "flip")  # A flip that was cut short takes a new yes.
    agree(rig)
    assert rig.holds([("bed", "is", "flipped"), ("candle", "not at", "bed")])
    assert_nothing_forbidden(rig)


def test_a_change_that_leaves_no_plan_is_explained(rig):
    rig.ask(KEY)
    observe(rig, "yellow_key", numbers={"mass_kg": 9})
    rig.settle()
    assert "too heavy" in rig.said[-1].text


def test_a_new_order_for_one_robot_leaves_the_others_working(rig):
    rig.ask(*TEAM["2"].asked)
    rig.wait(0.2)
    rig.ask(go("neptune", "fridge"))
    rig.settle()
    assert rig.holds([("jupiter", "at", "candle"), ("neptune", "at", "fridge"), ("pluto", "at", "candle")])
    assert [each.robot for each in of(rig, events.Stopped)] == ["neptune"]
    assert len(rig.started) == 4


def test_replacing_an_order_calls_off_its_helper(rig):
    rig.ask(KEY)
    rig.ask(go("neptune", "fridge"))
    rig.settle()
    assert rig.holds([("neptune", "at", "fridge"), ("red_key", "at", "ledge")])


def test_a_helper_that_is_sent_elsewhere_ends_up_there(rig):
    rig.ask(go("neptune", "chair"))
    until(rig, lambda: "jupiter" in rig.supervisor.running)
    rig.ask(go("jupiter", "fridge"))
    rig.settle()
    assert rig.holds([("jupiter", "at", "fridge")])


@pytest.mark.parametrize("robot", ["neptune", "pluto"])
def test_a_queued_order_waits_for_the_one_before(rig, robot):
    rig.ask(go("neptune", "candle"))
    rig.ask(go(robot, "fridge"), queued=True)
    assert rig.started == [go("neptune", "candle")]
    rig.settle()
    assert rig.started[1:] == [go(robot, "fridge")]
    assert not of(rig, events.Stopped)


def test_a_queued_order_waits_for_a_retry_of_the_one_before(rig):
    rig.fails = lambda _: int(len(rig.started) == 1)
    rig.ask(go("neptune", "candle"))
    rig.ask(go("neptune", "fridge"), queued=True)
    rig.settle()
    assert [step.args["target"] for step in rig.started] == ["candle", "candle", "fridge"]


def test_a_queued_order_waits_for_every_step_of_a_task_in_step_mode(rig):
    rig.ask(KEY, autonomy="step")
    rig.supervisor.answer("yes", rig.clock())
    rig.ask(go("jupiter", "fridge"), autonomy="step", queued=True)
    agree(rig)
    assert rig.holds([("yellow_key", "at", "user"), ("jupiter", "at", "fridge")])
    assert rig.started[-1] == go("jupiter", "fridge")


def test_a_queued_order_keeps_the_plan_that_waits_for_a_yes(rig):
    rig.ask(go("neptune", "candle"), autonomy="plan")
    rig.ask(go("pluto", "fridge"), autonomy="plan", queued=True)
    agree(rig)
    assert rig.started == [go("neptune", "candle"), go("pluto", "fridge")]


def test_auto_mode_asks_before_a_lasting_step_that_the_planner_added(rig):
    rig.ask(Goal("", (("bed", "is", "flipped"),)))
    rig.settle()
    assert not rig.started
    answer(rig, "yes")
    assert rig.holds([("bed", "is", "flipped")])


def test_plan_mode_shows_the_plan_and_runs_it_on_one_yes(rig):
    rig.ask(KEY, autonomy="plan")
    rig.wait(1)
    (planned,) = of(rig, events.Planned)
    assert (rig.started, planned.offered) == ([], 3)
    answer(rig, "yes")
    assert rig.started == planned.steps


@pytest.mark.parametrize("end", [stop, lambda rig: answer(rig, "no")], ids=["stop", "no"])
def test_a_plan_that_was_turned_down_does_not_run_on_a_later_yes(rig, end):
    rig.ask(KEY, autonomy="plan")
    end(rig)
    answer(rig, "yes")
    assert not (rig.started or rig.supervisor.offer)


def test_a_late_yes_only_brings_the_offer_again(rig):
    rig.ask(KEY, autonomy="plan")
    rig.wait(ANSWER_S + 1)
    answer(rig, "yes")
    assert not rig.started
    assert len(texts(rig, "ask")) == 2


def test_step_mode_runs_one_step_for_each_yes(arm):
    arm.ask(SWAP, autonomy="step")
    for done in range(3):
        step = offered(arm)
        answer(arm, "yes")
        assert arm.started[done:] == [step]
    assert arm.holds(SWAP.facts)
    assert not arm.supervisor.offer


def test_a_no_brings_the_ranked_alternatives_then_every_valid_step_then_the_end(arm):
    arm.ask(SWAP, autonomy="step")
    refused = offered(arm)
    answer(arm, "no")
    (choices,), heard = of(arm, events.Choices), []
    assert arm.supervisor.offer.page == range(choices.ranked)
    while offer := arm.supervisor.offer:
        heard += [offer.choices[at] for at in offer.page]
        answer(arm, "no")
    blocks = [name for name, thing in arm.world.things.items() if "block" in thing.kinds]
    valid = {bring("robot", one, other) for one in blocks for other in blocks if one != other}
    valid |= {Step("robot", "pick_up", {"item": each}) for each in blocks}
    assert heard == choices.steps
    assert valid - {*heard} == {refused}
    assert not arm.started


def test_every_choice_on_offer_runs_when_picked_and_the_task_still_ends(memory):
    number, choices = 0, [None]
    while (number := number + 1) <= len(choices):
        memory.clear()
        arm = Rig(shipped("tabletop"), memory)
        arm.ask(SWAP, autonomy="step")
        answer(arm, "no")
        choices = arm.supervisor.offer.choices
        while arm.supervisor.offer.page.stop < number:
            answer(arm, "no")
        answer(arm, number)
        assert arm.started == [choices[number - 1]]
        agree(arm)
        assert arm.holds(SWAP.facts), choices[number - 1]


def test_a_step_of_the_persons_own_that_cannot_be_done_is_refused_and_the_task_goes_on(rig):
    rig.ask(KEY, autonomy="step")
    interject(rig, Step("neptune", "pick_up", {"item": "dumbbell"}))
    assert texts(rig, "refuse") == ["the dumbbell is too heavy for me"]
    agree(rig)
    assert rig.holds(TEAM["4 named"].result)


def test_a_repeated_task_proposes_the_earlier_choices_first_after_a_restart(arm, path):
    own = bring("robot", "big_cube", "big_cylinder")
    arm.ask(SWAP, autonomy="step")
    assert offered(arm) != own
    interject(arm, own)
    agree(arm)
    again = Rig(arm.world, Memory(path))
    again.ask(SWAP, autonomy="step")
    agree(again)
    assert again.started == arm.started
    assert again.started[0] == own


@pytest.mark.parametrize(
    "stale",
    [
        bring("jupiter", "yellow_key", "user"),
        go("saturn", "candle"),
        go("pluto", "moon"),
        Step("pluto", "dance"),
        Step("pluto", "pick_up", {"item": "red_key"}, ("saturn",)),
    ],
    ids=["refused", "no such robot", "no such thing", "no such skill", "no such partner"],
)
def test_a_remembered_plan_that_is_no_longer_valid_is_not_proposed(rig, memory, stale):
    memory.add(key_of(jobs_of(rig.world, [[KEY]])), True, [stale, KEY])
    rig.ask(KEY, autonomy="step")
    assert offered(rig) == Step("pluto", "pick_up", {"item": "red_key"})


@pytest.mark.parametrize("autonomy", ["auto", "step"])
def test_a_memory_that_is_damaged_during_a_run_keeps_no_task_from_being_done(rig, path, autonomy):
    path.write_bytes(b"not a database" * 100)
    rig.ask(go("neptune", "candle"), autonomy=autonomy)
    agree(rig)
    assert rig.holds([("neptune", "at", "candle")])
