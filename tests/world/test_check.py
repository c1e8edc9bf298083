import pytest
from msgspec.structs import replace

from edge.errors import EdgeError
from edge.world.check import check
from edge.world.core import Core
from edge.world.load import review_world
from edge.world.schema import SPOT, Step, Thing

BASE = """\
format: 1
include: common
robots:
  kite: {skills: [go_to, act], position_m: [0, 0], numbers: {height_m: 0}, kinds: drone}
  cart: {skills: go_to, position_m: [5, 5]}
things:
  gate: {position_m: [4, 0], states: open, kinds: door}
skills:
  act:
    about: Act
    args: {by: {type: number, min: 1, max: 5}, item: {kind: door}}
"""
AROUND_CART = "corners_m: [[4, 4], [6, 4], [6, 6], [4, 6]]"


def rules(key, *conditions):
    return f"{key}: [{', '.join(f'{{that: {each}, otherwise: no}}' for each in conditions)}]\n"


def requires(*conditions):
    return BASE + rules("    requires", *conditions)


@pytest.mark.parametrize(
    ("text", "line", "fault"),
    [
        (BASE.replace("cart: {", "cart: {names: KITE, "), 5, "`cart` and `kite` are both called"),
        (BASE.replace("cart: {", "cart: {names: [cart, Mr Freeze], "), 5, '"freeze" halts'),
        (BASE.replace("cart", "stop_bot"), 5, '"stop" halts'),
        (BASE + "wake_words: [hello, wait up]", 12, '"wait" halts'),
        (BASE.replace("gate", "robot"), 7, "rename the thing"),
        (BASE + rules("always", "gate is not open"), 12, "does not hold at the start"),
        (BASE + rules("always", "robot.height_m < 3"), 5, "`cart` needs `numbers: {height_m"),
        (BASE + rules("always", "robot is not drone or robot.hieght_m < 3"), 12, "Did you mean `height_m`"),
        (
            BASE + "    effects: robot.height_m = 1\n" + rules("always", "robot.height_m < 3"),
            5,
            "`cart` needs `numbers: {height_m",
        ),
        (requires("robot.height_m < 3 m"), 12, "no unit or sum, on each side of one of: <, >=, <=, >"),
        (BASE + "    effects: robot.height_m = robot.height_m + by", 12, "one of: =, +=, -="),
        (BASE.replace("type: number", "type: string"), 11, "The choices are: "),
        (BASE + "    effects: robot.heigth_m += by", 12, "Did you mean `height_m`"),
        (
            BASE.replace("kinds: door", rules("requires", "robot.width_m < 1")[:-1]),
            7,
            "nothing has the number",
        ),
        (BASE + f"keep_out: {{pit: {{{AROUND_CART}}}}}", 5, "`cart` starts inside the keep-out zone `pit`"),
        (requires("item is open", "item is not open"), 12, "exclude each other"),
        (requires("robot at gate") + rules("always", "robot not at gate"), 12, "exclude each other"),
        (requires("robot.height_m > 2", "2 >= robot.height_m"), 12, "exclude each other"),
        (requires("robot.height_m < by", "by <= robot.height_m"), 12, "exclude each other"),
        (requires("by > 5"), 12, "`by from 1 to 5` exclude each other"),
        (requires("item is open and by < 2"), 12, "with no `and`"),
        (
            BASE + "    effects: gate is not open\n" + rules("always", "gate is open"),
            12,
            "exclude each other",
        ),
        (BASE.replace("type: number", "type: number, kind: door"), 11, "`kind` needs `type: thing`"),
        (BASE + "    returns: {keep: mass_kg}", 12, "such as `item.mass_kg`"),
        (BASE + "    returns: {keep: by.mass_kg}", 12, "there is no thing"),
        (BASE + "    returns: {keep: item.mass_kg, say: '{valeu}'}", 12, "Did you mean `value`"),
        (BASE.replace("kinds: door", "kinds: door, owner: cart"), 7, "not a thing of kind `person`"),
        (BASE + "errands: {robot: kart}", 12, "Did you mean `cart`"),
        (BASE.replace("[go_to, act]", "act") + "errands: {robot: kite}", 12, "needs the skill `go_to`"),
        (BASE + "notes: [nowhere.md]", 12, "no notes at `nowhere.md`"),
        (BASE + "buttons: {console: {type: evdev, device: /x}}", 12, "a part of the runtime"),
        (BASE + "buttons: {a: &a {type: gpio, device: /x, line: 1}, b: *a}", 12, "already reads line 1"),
        (BASE.replace("include: common", ""), 4, "`include: [common]` adds"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_a_contradiction_is_named_at_its_line(world_of, text, line, fault):
    with pytest.raises(EdgeError, match=rf"world\.yaml:{line}: ") as caught:
        world_of(text)
    assert fault in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        BASE.replace("kite: {", "kite: {names: [Kite, bot], ").replace(
            "cart: {", "cart: {names: [Cart, bot], "
        ),
        BASE.replace("cart", "stopwatch"),
        BASE + rules("always", "robot is not drone or robot.height_m < 3"),
        BASE + "always: {that: robot.height_m > 1, otherwise: too low, skills: act}",
        BASE + f"keep_out: {{pit: {{{AROUND_CART}, robots: kite}}}}",
        requires("robot.height_m >= 2", "robot.height_m <= 2", "by >= 5"),
        requires("item is open or by > 9", "item is not open"),
        requires("never"),
        requires("item.mass_kg < 2") + "    returns: {keep: item.mass_kg}",
        *(
            BASE.replace("min: 1", f"unit: {unit}, min: 1")
            for unit in ("Degrees", "meters per second", "°C", "rounds")
        ),
    ],
    ids=range(13),
)
def test_a_world_that_can_work_is_taken_without_a_doubt(tmp_path, text):
    (tmp_path / "world.yaml").write_text(text)
    assert review_world(str(tmp_path))[1] == []


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (BASE + "    examples: [act now, stop the pump]", ':12: saying "stop the pump" halts'),
        (BASE.replace("kinds: door", "kinds: dorr"), ":7: `act` takes the kind `door`"),
        (BASE.replace("min: 1", "unit: degres, min: 1"), ":11: `degres` is no known unit"),
        (BASE + "  rest: {about: Rest}", ":12: no robot has the skill `rest`"),
    ],
    ids=["example", "kind", "unit", "skill"],
)
def test_a_likely_slip_is_a_warning(tmp_path, text, doubt):
    (tmp_path / "world.yaml").write_text(text)
    (found,) = review_world(str(tmp_path))[1]
    assert doubt in found


def test_notes_become_the_paths_of_their_files(world_of, tmp_path):
    for name in ("a.md", "more/b.MD", "more/.b.md", "more/picture.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    world = world_of(BASE + "notes: [a.md, more, ./a.md]")
    assert world.notes == (str(tmp_path / "a.md"), str(tmp_path / "more/b.MD"))


def test_a_spot_is_out_of_bounds_only_until_it_has_a_position(world_of):
    world = world_of(BASE + f"keep_out: {{pit: {{{AROUND_CART}, robots: kite}}}}")
    check(world := replace(world, things={**world.things, "spot_1": Thing(kinds=(SPOT,))}))
    core, step = Core(world), Step("kite", "go_to", {"target": "spot_1"})
    assert core.check(step, [])
    core.locate("spot_1", (1, 1))
    core.changes()
    assert core.check(step, []) is None
