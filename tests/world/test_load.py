import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from edge.errors import EdgeError
from edge.world.load import ROBOTS, load_world

SOUND = """\
format: 1
include: [common]
robots:
  rover:
    skills: [go_to]
    position_m: [0, 0]
things:
  gate: {position_m: [4, 0], states: [on]}
"""


@pytest.mark.parametrize("path", [*ROBOTS.glob("*/world.yaml")], ids=lambda path: path.parent.name)
def test_a_shipped_world_loads_by_name_and_by_path(path):
    assert load_world(path.parent.name) == load_world(str(path))


@pytest.mark.parametrize(
    ("text", "line", "fault"),
    [
        (SOUND.replace("go_to", "goto"), 5, "Did you mean `go_to`"),
        (SOUND.replace("states", "state"), 8, "Did you mean `states`"),
        (SOUND.replace("[4, 0]", "[4, .nan]"), 8, "position_m"),
        (SOUND.replace("format: 1", "format: 2"), 1, "Install a newer edge"),
        (SOUND.replace("format: 1", "colour: red\nformat: 2"), 2, "in format 2"),
        (SOUND.replace("format: 1", "format: one"), 1, "write `format: 1`"),
        (SOUND.replace("format: 1", ""), 1, "add the line `format: 1`"),
        ("", 1, "not a world"),
        ((SOUND + "  café:").encode("cp1252"), 9, "save the file as UTF-8"),
        (SOUND + "  Gate:\n", 9, "letter case"),
        (SOUND + "THINGS:\n", 9, "letter case"),
        (SOUND + "  red box:\n", 9, "Did you mean `red_box`"),
        (SOUND + "  box:\n    AT: gait\n", 10, "Did you mean `gate`"),
        (SOUND + "  box: {numbers: {mass_kg: 2 kg}}\n", 9, "no unit"),
        (SOUND + "  box: {<<: gate}\n", 9, "alias of a mapping"),
        (SOUND + "  box: {names: [box {1}]}\n", 9, "Put quotes"),
        (SOUND + "always: [{that: never, otherwise: sorry, not today}]\n", 9, "holds a comma"),
        (SOUND + "skills: {lift: {about: Lift, args: {by: {type: number, max: }}}}\n", 9, "not empty"),
        (SOUND + "skills: {lift: {about: Lift, confirm: maybe}}\n", 9, "true, false"),
        (SOUND + "autonomy: plans\n", 9, "Did you mean `plan`"),
        (SOUND + "buttons: {red: {type: gpoi}}\n", 9, "Did you mean `gpio`"),
        (SOUND + "---\nformat: 1\n", 9, "several YAML documents"),
        (
            SOUND + "x-0: &a0 [a]\n" + "".join(f"x-{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30)),
            24,
            "nesting",
        ),
        (SOUND + "  b0:\n" + "".join(f"  b{n + 1}: {{at: b{n}}}\n" for n in range(300)), 209, "200 levels"),
        (SOUND + "skills: {" + "".join(f"s{n}: , " for n in range(1001)) + "}", 9, "1,000 entries"),
        (SOUND.replace("    skills", "\tskills"), 5, "not tabs"),
        (SOUND + "  gate:\n", 9, "given twice"),
        (SOUND + "  box: {at: box}\n", 9, "inside itself"),
        (SOUND.replace("[go_to]", "[go_to]\n    at: rover"), 6, "inside itself"),
        (SOUND.replace("common", "x" * 300), 2, "cannot include"),
        (SOUND + "  box: {x - at .b: 1}\n", 9, "unknown key"),
        (SOUND + "keep_out: {pit: {corners_m: [[1, 1], [2, 1], [2, 2]], robots: [x]}}\n", 9, "no robot `x`"),
        (SOUND + "always: [{that: gate is opn, otherwise: shut}]\n", 9, "Did you mean"),
        (SOUND + "keep_out: {pit: {corners_m: [[0, 0], [1, 1], [1, 0], [0, 1]]}}\n", 9, "in order"),
        (SOUND + "keep_out: {pit: {corners_m: [[0, 0], [1, 1], [2, 2]]}}\n", 9, "in order"),
        (
            SOUND + "  box:\nkeep_out: {pit: {corners_m: [[1, 1], [2, 1], [2, 2]]}}\n",
            9,
            "needs a `position_m`",
        ),
        (SOUND + "buttons: {red: {type: gpio, device: /dev/gpiochip0}}\n", 9, "line"),
        (SOUND + "buttons: {red: {type: serial, device: ttyACM0}}\n", 9, "full path"),
        (SOUND + "buttons: {red: {type: evdev, device: /x, normaly_closed: true}}\n", 9, "normally_closed"),
        (SOUND + "buttons: {red: {type: evdev, device: /x, normally_closed: true}}\n", 9, "needs the `key`"),
        (SOUND + "demo: " + "[" * 5000, 9, "nesting"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_fault_is_named_with_its_file_and_line(world_of, text, line, fault):
    with pytest.raises(EdgeError, match=rf"world\.yaml:{line}: .*{fault}"):
        world_of(text)


def test_aliases_cannot_blow_a_small_file_up(world_of):
    rows = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 10)}]" for n in range(1, 10)]
    with pytest.raises(EdgeError, match="2,000,000 values"):
        world_of("\n".join(["k0: &k0 x", *rows]))


@pytest.mark.parametrize(
    ("part", "count", "limit"), [(b"[", 16_000_001, "16 MB"), (b"[,", 2_000_001, "values")]
)
def test_a_file_past_a_limit_of_size_is_not_parsed(world_of, part, count, limit):
    with pytest.raises(EdgeError, match=limit):
        world_of(part * count)


def test_a_fault_in_an_included_file_is_named_there(world_of, tmp_path):
    (tmp_path / "more.yaml").write_text("format: 1\nskills:\n  wave: {about: Wave, effects: robot at gait}")
    with pytest.raises(EdgeError, match=r"more\.yaml:3: .*Did you mean `gate`"):
        world_of(SOUND.replace("common", "common, more.yaml"))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(SOUND)), st.integers(0, 6), st.text("{}[]:,-&*#\"' \nab1.<A", max_size=6))
def test_a_damaged_file_loads_or_is_explained(world_of, at, cut, typed):
    try:
        world = world_of(SOUND[:at] + typed + SOUND[at + cut :])
    except EdgeError as error:
        assert "world.yaml:" in str(error)
    else:
        assert world.robots
