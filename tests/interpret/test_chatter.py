import pytest

from edge.interpret.calls import Call
from edge.interpret.chatter import Chatter
from edge.language.words import words

TALK = "The train was late again this morning, and then my badge got stuck in the gate,"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (f"{TALK} so Pluto, open the chest.", "so Pluto, open the chest"),
        (f"Okay everyone, {TALK} Pluto, open the chest.", "Pluto, open the chest"),
        (f"Okay everyone, {TALK} go to Pluto.", "Okay everyone, go to Pluto"),
        (f"Neptune, {TALK} come here.", "Neptune, come here"),
        (f"My vase is on the bed. {TALK} Pluto, get it.", "My vase is on the bed, Pluto, get it"),
        (f"{TALK} I want you to dance, and then sit.", "I want you to dance, and then sit"),
        (f"{TALK} I said it would be. Pluto, open the chest.", "Pluto, open the chest"),
        (f"Pluto, get the key. {TALK} it's the red one.", "Pluto, get the key, it's the red one"),
        (f"Pluto, get the cup, the tall green mug. {TALK}", "Pluto, get the cup, the tall green mug"),
        (f"Wash the dishes. {TALK} so Pluto, come.", "Wash the dishes, so Pluto, come"),
        (
            f"I need the vase, I don't mean that. {TALK} Pluto, come.",
            "I need the vase, I don't mean that, Pluto, come",
        ),
    ],
)
def test_only_talk_that_cannot_matter_is_dropped(team, text, read):
    assert Chatter(team).removed_from(text) == words(read)


@pytest.mark.parametrize(
    "text",
    [
        "The train was late, Pluto, open the chest.",
        f"{TALK} and the guard shouted, Pluto, open the chest.",
        f"{TALK} and I would never want this, Pluto, open the chest.",
    ],
)
def test_short_talk_a_quotation_and_a_ban_are_read_whole(team, text):
    assert Chatter(team).removed_from(text) == words(text)


def test_a_ramble_gives_its_order_alone_and_keeps_its_text(interpreter):
    reading = interpreter.read(text := f"{TALK} so Pluto, open the chest.")
    assert (reading.text, reading.calls) == (text, (Call("open", {"target": "the chest"}, "pluto"),))
