import enum
from functools import partial
from typing import Literal

import pytest

from edge.errors import EdgeError
from edge.robot import Robot, Stopped, Task
from edge.robot.signatures import arguments, check
from edge.wire.link import Parameter, Signature

ARGS = {
    "from": Parameter("thing"),
    "ml": Parameter("number"),
    "pace": Parameter("choice", optional=True, choices=("slow", "fast")),
}
SKILLS = {"pour": Signature(ARGS, returns=True)}


class Pace(enum.Enum):
    SLOW = "slow"
    FAST = "fast"


def typed(task: Task, from_: str, ml: float, pace: Literal["slow", "fast"] | None = None) -> float: ...
async def whole(task, *, from_: "str", ml: int, pace: Pace = Pace.SLOW, spare=1): ...
def generic(name, task, /, **args: str | float) -> None: ...
def unresolved(task: "Unknown", from_, ml, pace=None): ...  # noqa: F821
def as_text(task, from_, ml: str, pace=None): ...
def as_number(task, from_: int, ml, pace=None): ...
def narrow(task, from_, ml, pace: Literal["slow"] = "slow"): ...
def mute(task, from_, ml, pace=None) -> None: ...


@pytest.mark.parametrize("function", [typed, whole, partial(generic, "pour"), unresolved])
def test_a_function_that_fits_passes_in_silence(function):
    assert check("arm", {"pour": function}, SKILLS) == []


@pytest.mark.parametrize(
    ("function", "fault"),
    [
        (lambda: 0, "must take the task first"),
        (lambda from_, ml, pace=None: 0, "must take the task first"),
        (lambda task, ml, pace=None: 0, "does not take `from_`"),
        (lambda task, from_, ml, cup, pace=None: 0, "needs `cup`, which is not"),
        (lambda task, from_, ml, pace: 0, "needs a default for `pace`"),
        (as_text, "declares `ml` as `str`, but it is a `float`"),
        (as_number, "declares `from_` as `int`, but it is a `str`"),
        (narrow, "may be 'fast'"),
        (mute, "`returns` a value"),
    ],
)
def test_a_misfit_is_named_with_the_line_to_write(function, fault):
    with pytest.raises(EdgeError, match=fault) as raised:
        check("arm", {"pour": function}, SKILLS)
    assert "def pour(task: Task, from_: str, ml: float, pace: str | None = None) -> float:" in str(
        raised.value
    )


def test_an_absent_or_spare_skill_is_a_warning_and_a_misspelt_one_an_error():
    spare, absent = check("arm", {"wave": typed}, SKILLS)
    assert "`wave` is never called" in spare and "def pour(" in absent
    with pytest.raises(EdgeError, match="Did you mean `pour`"):
        check("arm", {"pours": typed}, SKILLS)


def test_arguments_arrive_as_the_declared_types():
    assert repr(arguments(typed, {"from": "jug", "ml": 5})) == "{'from_': 'jug', 'ml': 5.0}"
    assert arguments(whole, {"ml": 5.0, "pace": "fast"}) == {"ml": 5, "pace": Pace.FAST}
    with pytest.raises(Stopped, match=r"can't take 5\.5 as the ml"):
        arguments(whole, {"ml": 5.5})


def test_a_handler_that_could_never_stop_the_robot_is_refused_at_once():
    def yielding():
        yield

    with pytest.raises(EdgeError, match="yields"):
        Robot("arm").on_stop(yielding)
    with pytest.raises(EdgeError, match="is called as"):
        Robot("arm").on_stop(lambda task: None)
