import pytest

UNKNOWN = "I don't know. My notes don't say"


@pytest.mark.parametrize(
    ("lines", "quoted"),
    [
        (["Who founded the lab?"], "Miriam Adeyemi"),
        (["could you tell me how heavy a drone is"], "90 grams"),
        (["Can I take photos?"], "Photography is allowed"),
        (["Where are the toilets?"], "beside the entrance"),
        (["Who built you?"], "four students"),
        (["Tell me about the drone cage.", "How fast are they?"], "12 metres per second"),
        (["Tell me about the drone cage.", "Tell me more."], "The swarm has 30 drones"),
        (["What are your opening hours?"], "9 a.m."),
        (["Who is the coach of your football team?"], "Okafor"),
        (["Who is the director?", "When did he take over?"], "2016"),
        (["How is Wren controlled?"], "two joysticks"),
        (["How much do the drones cost?"], UNKNOWN),
        (["Tell me about Manta.", "How much does it weigh?"], UNKNOWN),
        (["What's the capital of France?"], UNKNOWN),
    ],
)
def test_an_answer_is_quoted_or_not_given(visitor, lines, quoted):
    assert quoted in [visitor.say(line) for line in lines][-1]


@pytest.mark.parametrize(
    ("line", "reply"),
    [("What are you doing?", "I'm doing nothing"), ("Where are you?", "I'm at the entrance")],
)
def test_questions_on_its_work_are_left_to_the_conversation(visitor, line, reply):
    assert visitor.say(line) == reply


def test_an_order_put_as_a_question_is_carried_out(visitor):
    visitor.say("Could you go to the greenhouse?")
    assert visitor.went[-1] == "greenhouse"


@pytest.mark.parametrize(
    "line", ["Dobby.", "Hello, Dobby.", "Dobby, who founded the lab?", "Who founded the lab, Dobby?"]
)
def test_it_wakes_on_its_name(visitor, line):
    assert not visitor.say("Who founded the lab?", addressed=False)
    assert not visitor.say("Who built Dobby?", addressed=False)
    assert visitor.say(line, addressed=False)


def test_small_talk_takes_the_personas_wordings_in_turn(visitor, tour):
    assert (visitor.say("Thanks a lot!"), visitor.say("Great, thank you.")) == tour.persona.thanks[:2]


def test_any_notes_are_answered_from(visit, world_of, tmp_path):
    (tmp_path / "mill.md").write_text(
        "**The loom**\n\nIt was made in Leeds in 1851. Ada Finch restored it.\n"
    )
    visitor = visit(
        world_of("{format: 1, include: [common], notes: [mill.md], robots: {ivy: {skills: [go_to]}}}")
    )
    assert "Ada Finch" in visitor.say("Who restored the loom?")
    assert visitor.say("How heavy is the loom?") == UNKNOWN
    assert visitor.say("Good morning.") == "hello"
