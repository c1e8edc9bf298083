import pytest

from edge.errors import EdgeError
from edge.ground.meaning import Scope
from edge.ground.things import Things
from edge.world.facts import Facts

HEAD = "format: 1\ninclude: common\nrobots: {arm: {skills: go_to}}\nthings:\n"
PLATE = HEAD + "  well_{A..H}{1..12}: {kinds: well, position_m: [0.1, 0.2], spacing_m: [0.009, -0.009]}\n"


def test_a_plate_is_a_grid_of_named_wells(world_of):
    world = world_of(PLATE)
    assert len(world.things) == 96 + 1
    assert (world.names("well_b3"), world.things["well_b3"].position_m) == (("well B3",), (0.118, 0.191))
    assert world == world_of(PLATE.replace("{A..H}{1..12}", "{A1..H12}")) == world_of(PLATE.lower())


@pytest.mark.parametrize(
    ("entry", "names"),
    [
        ("bay_{3..2}:", {"bay_3": ("bay 3",), "bay_2": ("bay 2",)}),
        ("t{09..10}: {names: tube}", {"t09": ("t09", "tube"), "t10": ("t10", "tube")}),
        (
            "'{left, right}_rack': {Names: '{1} stand'}",
            {"left_rack": ("left stand",), "right_rack": ("right stand",)},
        ),
    ],
)
def test_ranges_and_the_names_that_they_give(world_of, entry, names):
    assert {name: t.names for name, t in world_of(f"{HEAD}  {entry}").things.items() if t.names} == names


def test_labels_fill_any_value_and_one_range_makes_a_line(world_of):
    things = world_of(
        HEAD + "  p{1..2}: {position_m: [0, 0], spacing_m: [1, 2]}\n"
        "  p{1..2}_{A1..B3}: {at: 'p{1}', numbers: {column: '{3}'}}"
    ).things
    assert (things["p2"].position_m, things["p2_b3"].at, things["p2_b3"].numbers) == (
        (1, 2),
        "p2",
        {"column": 3},
    )


def test_robots_come_by_pattern_too(world_of):
    assert list(world_of(HEAD.replace("arm", "'arm_{1..2}'")).robots) == ["arm_1", "arm_2"]


def test_a_members_own_entry_adds_to_the_pattern_wherever_it_stands(world_of):
    own = "  Well_A2: {States: full}\n"
    for text in (PLATE + own, PLATE.replace("things:\n", f"things:\n{own}")):
        well = world_of(text).things["well_a2"]
        assert (well.states, well.kinds, well.position_m) == (("full",), ("well",), (0.109, 0.2))


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("x_{1-12}:", "Write a range as"),
        ("x_{A..9}:", "Write a range as"),
        ("x_{1..3:", "1 to 9 ranges"),
        ("'{1..3}':", "starts with a letter"),
        ("x{1..11}{1..11}:", "`x111` is also made by"),
        ("well_A{1..2}:", "`well_a1` is also made by `well_{A..H}{1..12}`"),
        ("x_{1..3}: {names: 'x {2}'}", "there is no `{2}`"),
        ("x_{1..3}: {at: 'tray_{1}'}", "there is no thing `tray_1`"),
        ("x_{1..3}: {kind: item}", "Did you mean `kinds`"),
        ("x_{1..3}: item", "expected `key: value` pairs"),
        ("x_{1..3}: {spacing_m: [1, 1]}", "needs the first member's `position_m`"),
        ("x_{1..3}: {position_m: [0, 0], spacing_m: 1}", "a list of 2"),
        ("x: {spacing_m: [1, 1]}", "is for a pattern"),
        ("well_b2: {at: nowhere}", "there is no thing"),
        ("x_{1..999999999}_{1..999999999}:", "the limit is 100,000 things"),
        (f"x_{{1..90000}}: {{looks: [{'a, ' * 30}]}}", "2,000,000 values"),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_in_a_pattern_is_named_at_its_line(world_of, entry, fault):
    with pytest.raises(EdgeError, match=r"world\.yaml:6: ") as caught:
        world_of(f"{PLATE}  {entry}\n")
    assert fault in str(caught.value)


def test_a_code_means_its_own_well_and_no_other(world_of, embedder):
    world = world_of(PLATE)
    things, scope = Things(world, embedder), Scope(Facts.at_start(world))
    for well in world.things.keys() - {"user"}:
        row, column = well[5], well[6:]
        for phrase in (
            f"well {row}{column}",
            f"{row}{column}",
            f"{row} {column}",
            f"the well {row} {column}",
        ):
            meaning = things.ground(phrase, scope)
            assert (meaning.status, meaning.entities) == ("found", (well,)), phrase
    assert all(things.ground(phrase, scope).status != "found" for phrase in ("well b13", "j2", "well 2", "b"))
