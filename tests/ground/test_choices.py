import pytest

from edge.ground.choices import mentions
from edge.world.schema import Arg

ARGS = {
    "width": Arg("choice", choices=("medium", "twelve inch", "sixteen inch")),
    "crust": Arg("choice", choices=("medium crust", "thin crust")),
    "dish": Arg("choice", choices=("pie", "baked pie")),
    "bay": Arg("choice", choices=("position a", "position b")),
}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("a medium medium crust", ["medium", "medium crust"]),
        ("12 inches please", ["twelve inch"]),
        ("a thin crest", ["thin crust"]),
        ("a bake pie", ["baked pie"]),
        ("sixty inch", []),
        ("position c", []),
    ],
)
def test_the_longest_choice_wins_and_codes_never_match_by_sound(text, found):
    assert [each.choice for each in mentions(text.split(), ARGS)] == found
