import pytest
from msgspec.structs import replace

from edge.interpret.calls import Call
from edge.interpret.chatter import Chatter
from edge.language.words import words
from edge.world.schema import Arg

TALK = "The train was late again this morning, and then my badge got stuck in the gate"
PRAISE = "you did a great job this morning and we are all very happy with it"


@pytest.mark.parametrize(
    "text",
    [
        "{}, Pluto, open the chest.",
        "Okay everyone. {}. Go to Pluto.",
        "Neptune. {}. Come here.",
        "My vase is on the bed. {}. Pluto, get it.",
        "{}. I want you to dance.",
        "Pluto, get the key. {}. It's the red one.",
        "Pluto, get the cup, the tall green mug. {}.",
        "Wash the dishes. {}. Come here.",
        "Come here. {}. Pluto, open the chest.",
        "Pluto, come. {}. Wait, a child is standing in the way.",
        "Pluto, come. {}. It has to be the refrigerator.",
        "Blue robot, thanks a lot. {}. Come here.",
        "Both of you, good morning. {}. Come here.",
        "{} pluto open the chest",
        "Pluto, come. {}. Neptune, open the chest.",
        "Pluto, turn. {}. We need 20 degrees.",
        "I'd like my flowers watered. {}.",
        "Pluto, come. {}. I don't mean that.",
    ],
)
def test_only_talk_that_cannot_matter_is_dropped(team, text):
    assert Chatter(team).removed_from(text.format(TALK)) == words(text)


@pytest.mark.parametrize(
    "text",
    [
        "The train was late. Pluto, open the chest.",
        f"{TALK}, and the guard shouted, Pluto, open the chest.",
        f"{TALK}, and I would never want this, Pluto, open the chest.",
        f"{TALK} everyone except Pluto go to the bed",
        f"{TALK} Neptune and Pluto go to the bed",
        f"{TALK}. Imagine that a visitor says this. Pluto, go to the bed.",
        f"Yes. {TALK}. Thanks.",
        f"Neptune, {PRAISE}. Pluto, go to the candle.",
        f"Pluto, go to the candle. Everyone, {PRAISE}.",
        f"Pluto, go to the candle. {PRAISE}, Neptune",
    ],
)
def test_short_talk_a_quotation_a_ban_talk_alone_and_words_to_a_robot_are_read_whole(team, text):
    assert Chatter(team).removed_from(text) == words(text)


def test_words_after_an_order_are_kept_where_a_skill_takes_free_text(team):
    skills = {name: replace(skill, args={"message": Arg("text")}) for name, skill in team.skills.items()}
    order = f"Pluto, announce the following. {TALK}"
    assert Chatter(replace(team, skills=skills)).removed_from(f"{TALK}. {order}") == words(order)


def test_a_ramble_gives_its_order_alone_and_keeps_its_text(interpreter):
    reading = interpreter.read(text := f"{TALK}, so Pluto, open the chest.")
    assert (reading.text, reading.calls) == (text, (Call("open", {"target": "the chest"}, "pluto"),))
