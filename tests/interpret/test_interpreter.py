from hypothesis import given, settings
from hypothesis import strategies as st

from edge.interpret import notation
from edge.interpret.calls import INTENTS, Call
from edge.language.words import plain

PIECES = st.sampled_from(
    ["pluto", "go", "to", "the", "bed", "and", "bring", ":", "|", "<|im_end|>", "é", "3.5"]
)


def test_an_order_is_read_in_the_speakers_own_words(interpreter):
    calls = interpreter.read("Neptune, bring me the purple teapot.").calls
    assert calls == (Call("bring", {"item": "the purple teapot", "to": "me"}, "neptune"),)


def test_a_reading_does_not_depend_on_the_one_before(interpreter):
    first = interpreter.read("Pluto, open the fridge.").calls
    interpreter.read("Pluto, open the chest and then find the vase.")
    assert interpreter.read("Pluto, open the fridge.").calls == first


def test_a_line_past_the_limit_is_not_read(interpreter):
    assert interpreter.read("go " * 1000).too_long


@settings(max_examples=30)
@given(st.lists(PIECES | st.text(max_size=6), max_size=10).map(" ".join))
def test_any_text_gives_whole_calls_made_of_its_own_words(team, interpreter, text):
    for call in interpreter.read(text).calls:
        assert list(call.args) == list(team.skills[call.name].args if call.order else INTENTS[call.name])
        for value in filter(None, (call.who, *call.args.values())):
            assert value in notation.IMPLIED or f" {value} " in f" {plain(text)} "


def test_what_is_trained_is_what_is_parsed(team):
    calls = [
        Call("bring", {"item": "the cup", "to": ""}, "pluto and neptune"),
        Call("go_to", {"target": "me"}, after=True),
        Call("where", {"thing": "it"}, order=False),
    ]
    assert notation.parse("".join(notation.call_pieces(calls)), team.skills) == calls


def test_calls_that_outgrow_the_reply_are_dropped_whole(interpreter):
    reading = interpreter.read("Pluto, " + " and then ".join(["put the big red key in the old fridge"] * 22))
    assert (reading.too_long, reading.calls) == (True, ())


def test_a_long_talk_leaves_the_model_no_more_to_read(team, interpreter):
    def held_after(count):
        for number in range(count):
            interpreter.read(f"Pluto, find plate {number}.")
        interpreter.read("Pluto, go to the bed.")
        return interpreter._translator._model._cached

    assert held_after(1) == held_after(30)
