import pytest

from edge.converse.steering import autonomy_in
from edge.interpret.calls import Call, Reading


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("From now on, work on your own.", "auto"),
        ("Don't ask me before each step.", "auto"),
        ("Switch from auto to step mode.", "step"),
        ("Switch from step mode to auto.", "auto"),
        ("Ask before each step instead of acting on your own.", "step"),
        ("Show me the plan first.", "plan"),
        ("Turn off automatic mode.", None),
        ("Turn auto mode off.", None),
        ("Don't switch to auto.", None),
    ],
)
def test_a_level_that_is_denied_is_never_switched_on(text, level):
    assert autonomy_in(Reading(text, (Call("set", {"words": text}, order=False),))) == level
