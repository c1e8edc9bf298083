import gc
import random
import time
from functools import cache
from itertools import count, product
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from bench.planning import BLOCKS, Case, bring, go, random_case, shipped, tabletop_cases, team_cases
from edge.plan import planner, search
from edge.plan.jobs import jobs_of
from edge.plan.order import footprint
from edge.plan.planner import NoPlan, Planner
from edge.plan.state import Start, State
from edge.world.core import Core
from edge.world.schema import Goal, Rule, Step
from tests.plan.validator import accepts

TEAM = {case.name: case for case in team_cases()}
TABLES = [f"table_{number}" for number in range(1, 5)]
FLIP = Step("jupiter", "flip", {"target": "bed"}, ("neptune",))
AT_BED = [go("jupiter", "bed"), go("neptune", "bed")]


def each_of(cases):
    return pytest.mark.parametrize("case", list(cases), ids=lambda case: case.name)


def plan(world, *asked):
    core = Core(world)
    return Planner(core.compiled).plan(State(Start(core)), jobs_of(world, [asked]))


def steps_for(case):
    return plan(case.world, *case.asked).steps


def why_not(world, *asked):
    with pytest.raises(NoPlan) as caught:
        plan(world, *asked)
    return caught.value


@pytest.fixture(autouse=True)
def cpu_clock(monkeypatch):
    """The time limit counts work, so that a busy machine changes no result."""
    for module in (planner, search):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=time.thread_time))


@each_of(TEAM.values())
def test_a_team_task_gets_a_valid_plan(case):
    assert accepts(case.world, steps_for(case), case.result)


@each_of(TEAM[name] for name in ("4 unnamed", "5", "7 unnamed"))
def test_the_validator_rejects_a_plan_with_any_step_removed(case):
    steps = steps_for(case)
    for at in range(len(steps)):
        assert not accepts(case.world, steps[:at] + steps[at + 1 :], case.result), steps[at]


def test_the_validator_rejects_a_plan_with_two_steps_swapped():
    case = TEAM["4 unnamed"]
    first, second, *rest = steps_for(case)
    assert not accepts(case.world, [second, first, *rest], case.result)


@pytest.mark.parametrize(
    ("world", "steps"),
    [
        ("team", [*AT_BED, FLIP]),
        ("team", [bring("jupiter", "vase", "user"), *AT_BED, replace(FLIP, partners=())]),
        ("team", [bring("jupiter", "vase", "user"), AT_BED[0], FLIP]),
        ("team", [bring("neptune", "dumbbell", "user")]),
        ("team", [go("neptune", "glass_door"), go("pluto", "pressure_plate"), go("neptune", "chair")]),
        ("team", [go("jupiter", "pressure_plate"), go("neptune", "chair")]),
        ("team", [go("jupiter", "pressure_plate"), go("jupiter", "glass_door"), go("jupiter", "chair")]),
        ("tabletop", [bring("robot", "big_cube", "table_2")]),
        ("tabletop", [bring("robot", "small_cube", "big_cube"), bring("robot", "big_cube", "table_3")]),
    ],
    ids=["vase", "alone", "partner away", "heavy", "light", "lapsed", "too far", "no room", "underneath"],
)
def test_the_validator_rejects_a_last_step_that_breaks_a_rule(world, steps):
    assert accepts(shipped(world), steps[:-1], [])
    assert not accepts(shipped(world), steps, [])


@cache
def fewest_moves(start, facts):
    """Breadth first, by the tabletop's rules as the paper has them. A state is what each block is on."""
    level, seen, moves = {start}, {start}, 0
    while not any(all(state[BLOCKS.index(block)] == on for block, _, on in facts) for state in level):
        assert level
        level = {
            (*state[:at], to, *state[at + 1 :])
            for state, (at, block), to in product(level, enumerate(BLOCKS), (*TABLES, *BLOCKS))
            if block not in state and to not in (block, *state)
        } - seen
        seen, moves = seen | level, moves + 1
    return moves


@each_of(tabletop_cases())
def test_a_tabletop_task_gets_a_valid_plan_with_no_needless_step(case):
    steps = steps_for(case)
    assert accepts(case.world, steps, case.result)
    assert len(steps) == fewest_moves(
        tuple(case.world.things[each].at for each in BLOCKS), tuple(case.result)
    )


def test_any_arrangement_of_the_tabletop_is_reached_from_any_other_with_no_needless_step():
    rng, tabletop, longer = random.Random(0), shipped("tabletop"), []

    def arrangement():
        on, tops = {}, list(TABLES)
        for block in rng.sample(BLOCKS, 4):
            at = rng.randrange(4)
            on[block], tops[at] = tops[at], block
        return tuple(on[block] for block in BLOCKS)

    for _ in range(20):
        start, end = arrangement(), arrangement()
        placed = {each: replace(tabletop.things[each], at=on) for each, on in zip(BLOCKS, start, strict=True)}
        facts = tuple((each, "at", on) for each, on in zip(BLOCKS, end, strict=True))
        steps = plan(replace(tabletop, things=tabletop.things | placed), Goal("robot", facts)).steps
        if len(steps) > fewest_moves(start, facts):
            longer.append((start, end, len(steps), fewest_moves(start, facts)))
    assert not longer


@each_of(map(random_case, range(30)))
def test_a_random_world_that_is_built_to_have_a_plan_gets_a_valid_one(case):
    assert accepts(case.world, steps_for(case), case.result)


@each_of(random_case(seed, 20, 1000) for seed in range(2))
def test_a_plan_is_found_among_twenty_robots_and_a_thousand_things(case):
    assert plan(case.world, *case.asked).end.is_true(*case.result[0])


@each_of(random_case(seed, solvable=False) for seed in range(6))
def test_a_random_world_with_no_plan_is_refused_for_a_reason_other_than_time(case):
    assert "in time" not in why_not(case.world, *case.asked).reason


def team_case(name, asked, *result):
    return Case(name, shipped("team"), asked, result)


HARDER = [
    team_case("chest", [Step("", "open", {"target": "chest"})], ("chest", "is", "open")),
    team_case("in and out", [go("neptune", "chair"), go("neptune", "user")], ("neptune", "at", "user")),
    team_case(
        "two through the door",
        [go("neptune", "chair"), go("pluto", "chair")],
        ("neptune", "at", "chair"),
        ("pluto", "at", "chair"),
    ),
    team_case(
        "helper with its own order",
        [go("jupiter", "fridge"), go("neptune", "chair")],
        ("jupiter", "at", "fridge"),
        ("neptune", "at", "chair"),
    ),
    team_case("full hand", [bring("pluto", "yellow_key", "user")], ("yellow_key", "at", "user")),
    team_case("load through the door", [bring("", "candle", "chair")], ("candle", "at", "chair")),
]


@each_of(HARDER)
def test_a_task_that_needs_several_helpers_gets_a_valid_plan(case):
    assert accepts(case.world, steps_for(case), case.result)


def test_a_robot_that_was_sent_somewhere_is_not_left_elsewhere_by_an_unnamed_job(team):
    steps = plan(team, go("neptune", "bed"), bring("", "vase", "user")).steps
    assert accepts(team, steps, [("neptune", "at", "bed"), ("vase", "at", "user")]), steps


def interleaving(states, rng):
    """An order in which no step overtakes an earlier one that it clashes with."""
    left, order = [(each.step, footprint(each.parent, each.step, each)) for each in states], []
    while left:
        free = [at for at, (_, own) in enumerate(left) if not any(own.clashes(f) for _, f in left[:at])]
        order.append(left.pop(rng.choice(free) if rng else free[-1])[0])
    return tuple(order)


@each_of([*TEAM.values(), *HARDER, *map(random_case, (1, 2, 4, 5, 6, 7))])
def test_steps_whose_footprints_do_not_clash_may_run_in_another_order(case):
    made = plan(case.world, *case.asked)
    orders = {interleaving(made.end.trail(), rng) for rng in (None, *map(random.Random, range(2)))}
    for order in orders - {tuple(made.steps)}:
        assert accepts(case.world, order, case.result), order


def test_robots_that_fill_one_bin_wait_for_none_but_themselves():
    trail = plan(TEAM["6 named"].world, *TEAM["6 named"].asked).end.trail()
    prints = [(each.step.robot, footprint(each.parent, each.step, each)) for each in trail]
    assert all(a == b for (a, one), (b, other) in product(prints, prints) if one.clashes(other))


def test_a_rule_that_always_holds_is_planned_for(team):
    world = replace(team, always=(Rule("fridge is not open or vase not at bed", "the vase would freeze"),))
    steps = plan(world, Step("neptune", "open", {"target": "fridge"})).steps
    assert accepts(world, steps, [("fridge", "is", "open")])


@pytest.mark.parametrize(
    ("asked", "missing"),
    [
        (bring("jupiter", "yellow_key", "user"), "too wide for the narrow room"),
        (Step("neptune", "pick_up", {"item": "dumbbell"}), "the dumbbell is too heavy"),
        (Step("neptune", "pick_up", {"item": "red_key"}), "can't reach the ledge"),
        (Step("pluto", "open", {"target": "glass_door"}), "only the pressure plate"),
        (go("jupiter", "chair"), "3.5 seconds are too few"),
    ],
)
def test_with_no_plan_the_robot_that_was_asked_says_what_is_missing(team, asked, missing):
    why = why_not(team, asked)
    assert why.robot == asked.robot
    assert missing in why.reason


@pytest.mark.parametrize(
    ("absent", "asked", "missing"),
    [
        ("pluto", bring("neptune", "yellow_key", "user"), "can't reach the ledge"),
        ("jupiter", go("neptune", "chair"), "too light for the pressure plate"),
    ],
)
def test_with_no_helper_the_reason_names_the_first_thing_in_the_way(team, absent, asked, missing):
    robots = {name: robot for name, robot in team.robots.items() if name != absent}
    assert missing in why_not(replace(team, robots=robots), asked).reason


def test_a_state_that_no_skill_brings_about_is_refused(team):
    assert "no robot has a way" in why_not(team, Goal("", (("bed", "at", "user"),))).reason


def test_a_goal_that_contradicts_itself_is_refused_within_the_time_limit(monkeypatch):
    monkeypatch.setattr(planner, "LIMIT_S", 0.1)
    gc.collect()  # What earlier tests left is not the planner's time.
    start_s, facts = time.thread_time(), (("big_cube", "at", "small_cube"), ("small_cube", "at", "big_cube"))
    assert why_not(shipped("tabletop"), Goal("robot", facts)).reason
    assert time.thread_time() - start_s < 0.5


def test_a_search_that_runs_out_of_time_says_so(team, monkeypatch):
    ticks = count(0, planner.LIMIT_S / 3)
    for module in (planner, search):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: next(ticks)))
    assert "no plan in time" in why_not(team, *TEAM["4 unnamed"].asked).reason
