import pytest

from edge.ground.robots import Robots


@pytest.mark.parametrize(
    ("who", "robots"),
    [
        ("neptune and pluto", ("neptune", "pluto")),
        ("nepchune", ("neptune",)),
        ("the yellow robot", ("jupiter",)),
        ("all of you", ("jupiter", "neptune", "pluto")),
        ("everyone but neptune", ("jupiter", "pluto")),
        ("the others", ("jupiter", "neptune")),
        ("you", ()),
        ("mercury", None),
        ("the green robot", None),
    ],
)
def test_who_is_meant_after_pluto_was_spoken_to(team, embedder, who, robots):
    assert Robots(team, embedder.is_word).ground(who, ["pluto"]) == robots
