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
        ("a kilo", "grams", 1000),
        ("half a metre", "cm", 50),
        ("two and a half minutes", "s", 150),
        ("an hour and a half", "min", 90),
        ("a hundred and fifty", "", 150),
        ("two minutes and thirty seconds", "s", 150),
        ("twice", "", 2),
        ("minus five degrees", "celsius", -5),
        ("ninety fahrenheit", "celsius", None),
        ("36 km/h", "m/s", 10),
        ("five five", "m", None),
        ("5 m 6 m", "m", None),
        ("a good ten metres", "m", None),
    ],
)
def test_a_number_is_converted_and_never_guessed(text, unit, value):
    assert number(text, unit) == value
