import pytest
from msgspec.structs import replace

from edge.interpret.calls import Call
from edge.interpret.chatter import Chatter
from edge.language.words import words
from edge.world.schema import Arg

TALK = "The train was late again this morning, and then my badge got stuck in the gate,"
PRAISE = "you did a great job this morning and we are all very happy with it"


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
        (f"Pluto, come. {TALK} Neptune, open the chest.", "Pluto, come, Neptune, open the chest"),
        (f"Pluto, turn. {TALK} we need 20 degrees.", "Pluto, turn, we need 20 degrees"),
        (f"Yes, {TALK} thanks.", "thanks"),
        (f"Sure, {TALK} I'm thirsty, Pluto, again. ", "I'm thirsty, Pluto"),
        (f"Pluto, I'd like my flowers watered. {TALK} thanks.", "Pluto, I'd like my flowers watered"),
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


@pytest.mark.parametrize(
    "text",
    [
        f"Neptune, {PRAISE}, Pluto, go to the candle.",
        f"Neptune, {PRAISE}. Pluto go to the candle.",
        f"Neptune, {PRAISE}, the others go to the candle.",
        f"Well, {PRAISE}, Neptune. Pluto, go to the candle.",
        f"Go to the candle, Pluto. Neptune, {PRAISE}.",
        f"Pluto, go to the candle. Everyone, {PRAISE}.",
        f"Pluto, go to the candle. {PRAISE}, Neptune",
    ],
)
def test_whoever_the_talk_is_said_to_does_not_join_the_order_of_another(team, text):
    assert Chatter(team).removed_from(text) == words(text)


def test_words_after_an_order_are_kept_where_a_skill_takes_free_text(team):
    skills = {name: replace(skill, args={"message": Arg("text")}) for name, skill in team.skills.items()}
    order = f"Pluto, announce the following. {TALK}"
    assert Chatter(replace(team, skills=skills)).removed_from(f"{TALK} {order}") == words(order)


def test_a_ramble_gives_its_order_alone_and_keeps_its_text(interpreter):
    reading = interpreter.read(text := f"{TALK} so Pluto, open the chest.")
    assert (reading.text, reading.calls) == (text, (Call("open", {"target": "the chest"}, "pluto"),))
