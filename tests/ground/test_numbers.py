import pytest

from edge.ground.numbers import number


@pytest.mark.parametrize(
    ("text", "unit", "value"),
    [
        ("twenty five", "m", 25),
        ("about 50cm", "m", 0.5),
        ("two minutes", "s", 120),
        ("3/4", "", 0.75),
        ("five kilos", "m", None),
        ("five or six", "m", None),
        ("9" * 400, "m", None),
        ("a bit", "m", None),
    ],
)
def test_a_number_is_converted_and_never_guessed(text, unit, value):
    assert number(text, unit) == value
