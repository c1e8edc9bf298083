import pytest
from msgspec.structs import replace

from edge.wire import events, link, local
from edge.world.schema import SPOT, Thing


@pytest.fixture
def rig(team, rig_of):
    spots = {name: Thing(kinds=(SPOT,)) for name in ("spot", "other_spot")}
    return rig_of(replace(team, things=team.things | spots))


def test_a_spot_is_moved_and_a_step_goes_to_where_it_is(rig, team):
    room = team.things["candle"].at
    for at, position_m in ((room, (1, 2)), (None, (2, 1)), (room, (2, 2))):
        rig.guard.mark(local.Mark("spot", at, position_m))
        fact = rig.told[-1].changed.facts["spot"]
        assert (fact.at, fact.position_m) == (at, position_m)
    assert rig.order(target="spot").stage == "accepted"
    assert rig.commands[0].positions_m["spot"] == (2, 2)


@pytest.mark.parametrize(
    ("spot", "at"),
    [("candle", None), ("neptune", None), ("moon", None), ("spot", "moon"), ("spot", "other_spot")],
)
def test_nothing_else_is_moved_nor_a_spot_to_nowhere_known(rig, spot, at):
    rig.guard.mark(local.Mark(spot, at, (1, 2)))
    assert (rig.guard.dropped, rig.of(events.Changed)) == ({"impossible": 1}, [])


def test_a_spot_stays_while_a_step_names_it_and_while_something_is_at_it(rig):
    rig.guard.mark(local.Mark("spot", None, (1, 2)))
    rig.order(target="spot")
    rig.guard.mark(local.Mark("spot", None, (3, 3)))
    rig.guard.hear(b"neptune", link.Progress(rig.commands[0].sequence, "done"))
    rig.guard.mark(local.Mark("spot", None, (3, 3)))
    assert rig.guard.dropped == {"impossible": 2}
