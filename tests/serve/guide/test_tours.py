import pytest
from msgspec.structs import replace

from edge.language.stops import stop_in
from edge.world.schema import Step

THREE = "Show me the history wall, the drone cage and then the greenhouse."


def test_a_tour_describes_every_landmark_once_and_talks_on_the_way(visitor, tour):
    visitor.say("Can you show us around?")
    visitor.reach("model_apartment")
    assert len(visitor.went) == len(set(visitor.went)) == 10
    assert "Here is the drone cage. The drone cage is a netted hall" in visitor.heard
    assert visitor.heard.count("was founded in 1985") == 1
    assert visitor.heard.endswith("That's the end of the tour.")
    assert not visitor.services.busy
    assert not any(stop_in(reply.text, tour) for reply in visitor.rig.said)


@pytest.mark.parametrize("order", ["Take me to the water tank.", "Head over to the tank."])
def test_a_landmark_is_described_on_arrival_and_is_then_what_it_means(visitor, order):
    visitor.say(order)
    visitor.reach("water_tank")
    assert visitor.heard.count("a pool for testing underwater robots") == 1
    assert "6 metres deep" in visitor.say("How deep is it?")
    assert visitor.say("What have we seen so far?") == "we've seen the water tank"


def test_a_landmark_is_described_whatever_order_led_there(visitor):
    visitor.rig.ask(Step("dobby", "find", {"target": "greenhouse"}))
    visitor.reach("greenhouse")
    visitor.wait(0.1)
    assert "Here is the greenhouse." in visitor.heard


def test_it_does_not_drive_on_while_anyone_speaks(visitor):
    visitor.say(THREE)
    visitor.reach("history_wall")
    visitor.talking = True
    visitor.wait(5)
    assert visitor.went == ["history_wall"]
    visitor.talking = False
    visitor.wait(2)
    assert visitor.went == ["history_wall", "drone_cage"]


@pytest.mark.parametrize("driving", [True, False])
def test_after_a_halt_it_goes_on_only_when_asked(visitor, driving):
    visitor.say(THREE)
    visitor.wait(0.2) if driving else visitor.reach("history_wall")
    visitor.halt()
    visitor.wait(10)
    assert visitor.went == ["history_wall"]
    assert not visitor.services.busy
    visitor.say("Let's continue.")
    visitor.reach("greenhouse")


def test_another_order_is_never_replaced_by_the_next_leg(visitor):
    visitor.say(THREE)
    visitor.reach("history_wall")
    visitor.say("Go to the entrance.")
    visitor.wait(10)
    assert visitor.went == ["history_wall", "entrance"]


@pytest.mark.parametrize(
    ("change", "then"),
    [
        ("Skip the drone cage.", ["greenhouse"]),
        ("Can we add the gait studio?", ["drone_cage", "greenhouse", "gait_studio"]),
        ("Take me to the Mars yard first.", ["mars_yard", "greenhouse", "drone_cage"]),
        ("That's enough for today, thanks.", []),
        ("Hold on.", []),
        ("Goodbye!", []),
    ],
)
def test_a_tour_can_be_changed(visitor, change, then):
    visitor.say(THREE)
    visitor.reach("history_wall")
    visitor.say(change)
    visitor.wait(25)
    assert visitor.went[1:] == then


def test_a_place_asked_for_in_a_paused_tour_does_not_restart_the_rest(visitor):
    for line in (THREE, "Hold on.", "Take me to the soccer field."):
        visitor.say(line)
    visitor.wait(10)
    assert visitor.went[-1] == "soccer_field"
    assert "drone cage" in visitor.say("What's next?")


@pytest.mark.parametrize(
    ("interest", "place"),
    [
        ("I'm interested in things that fly.", "drone_cage"),
        ("My daughter loves outer space.", "mars_yard"),
        ("Do you have anything about farming?", "greenhouse"),
        ("Show me Manta.", "water_tank"),
        ("Where is the machine shop?", "machine_shop"),
    ],
)
def test_a_suggestion_waits_for_a_yes(visitor, interest, place):
    assert visitor.say(interest).endswith("?")
    assert not visitor.went
    visitor.say("Sure, let's go.")
    assert visitor.went == [place]


@pytest.mark.parametrize(
    "lines",
    [
        ["I don't want a tour."],
        ["Don't take me to the greenhouse."],
        ["How long is the tour?"],
        ["Can I go in the water tank?"],
        ["Will we go to the greenhouse?"],
        ["So students can go to the machine shop?"],
        ["Great tour!"],
        ["I love this tour."],
        ["We can see the greenhouse."],
        ["Can students just walk in and use the machine shop?"],
        ["How does Pika find the water tank?"],
        ["I'm interested in medieval poetry.", "Yes."],
        ["I love football.", "No thanks.", "Yes."],
        ["I love football.", "Who is the coach?", "Yes."],
    ],
)
def test_talk_that_asks_for_no_move_makes_none(visitor, lines):
    for line in lines:
        visitor.say(line)
    visitor.wait(2)
    assert not visitor.went


def test_the_place_that_it_is_driving_to_can_be_corrected(visitor):
    visitor.say("Take me to the water tank.")
    visitor.say("No, the greenhouse.")
    visitor.wait(10)
    assert visitor.went == ["water_tank", "greenhouse"]


def test_a_wish_put_to_another_robot_does_not_move_the_guide(visit, tour):
    visitor = visit(replace(tour, robots={**tour.robots, "winky": replace(tour.robots["dobby"], names=())}))
    visitor.say("Winky, show me the greenhouse.")
    assert all(step.robot == "winky" for step in visitor.rig.started)


def test_a_halt_voids_a_suggestion(visitor):
    visitor.say("I love football.")
    visitor.halt()
    visitor.say("Yes.")
    assert not visitor.went


def test_landmarks_need_no_notes(visit, world_of):
    visitor = visit(
        world_of("""{format: 1, include: [common], robots: {dobby: {skills: [go_to], position_m: [0, 0]}},
        things: {loom: {kinds: [landmark], position_m: [4, 0]},
        anvil: {kinds: [landmark], position_m: [2, 0]}}}""")
    )
    visitor.say("Give me a tour.")
    visitor.reach("loom")
    assert visitor.went == ["anvil", "loom"]
