"""The readings are given, so that each check is tried on the mistake that it is there for."""

import pytest

from edge.interpret.calls import Call, Reading

WORLD = """
format: 1
skills:
  raise_mast:
    about: Make the mast higher
    args: {by: {type: number, unit: m, optional: true}}
    examples: [raise the mast, mast up two metres, lift the mast]
  lower_mast:
    about: Make the mast lower
    args: {by: {type: number, unit: m, optional: true}}
    examples: [lower the mast, mast down two metres, drop the mast]
  paint:
    about: Paint the wall
    args:
      colour: {type: choice, choices: [green, dark green, white]}
      finish: {type: choice, choices: [gloss, matte], optional: true}
    examples: [paint it white, paint the wall matte green, give it a coat of white gloss]
  dose:
    about: Add chlorine
    args: {amount: {type: number, unit: ml, confirm: true}}
    examples: [add 5 ml of chlorine, dose ten ml, put in 20 ml]
robots: {robot: {skills: [raise_mast, lower_mast, paint, dose]}}
"""


@pytest.fixture
def talk(talker, world_of):
    return talker(world_of(WORLD))


def read(text, skill, confidence=1.0, unsure_number=False, **args):
    return Reading(text, (Call(skill, args),), confidence, unsure_number=unsure_number)


def test_a_sure_reading_that_the_words_bear_out_runs_at_once(talk):
    assert talk(read("hoist the mast by 50 cm", "raise_mast", by="50 cm")).plan[0][0].args == {"by": 0.5}


@pytest.mark.parametrize(
    "reading",
    [
        read("bring the mast down", "raise_mast", by=""),
        read("the mast is too high", "raise_mast", by=""),
        read("do something about the mast", "raise_mast", by=""),
        read("raise the mast", "raise_mast", 0.5, by=""),
        read("raise the mast by 3 metres", "raise_mast", by=""),
        read("raise the mast 15 metres", "raise_mast", unsure_number=True, by="15 metres"),
        read("sing me a song", "paint", colour="white", finish=""),
        read("paint it white, no, green", "paint", colour="white", finish=""),
        read("the mast is not high enough", "lower_mast", by=""),
        read("the mast is very high", "raise_mast", by=""),
        read("don't raise the mast", "raise_mast", by=""),
        read("paint it anything but white", "paint", colour="white", finish=""),
        read("paint it white, no, emerald", "paint", colour="white", finish=""),
        read("paint the white wall emerald", "paint", colour="green", finish=""),
        read("add 5 ml of chlorine", "dose", amount="5 ml"),
    ],
    ids=lambda reading: reading.text,
)
def test_any_other_is_read_back_and_runs_after_a_yes(talk, reading):
    assert talk(reading).outcome == "ask"
    assert talk(reading, "Yes.").plan


def test_choices_that_were_said_word_for_word_overrule_the_model(talk):
    decision = talk(read("paint it dark green gloss", "paint", colour="green", finish=""))
    assert decision.plan[0][0].args == {"colour": "dark green", "finish": "gloss"}


@pytest.mark.parametrize(
    "ban", ["with no gloss", "and I don't want any gloss", "and leave out the gloss", "gloss free"]
)
def test_a_choice_that_is_banned_is_not_added(talk, ban):
    decision = talk(read(f"paint it white {ban}", "paint", colour="white", finish=""))
    assert (decision.plan or decision.context.proposal)[0][0].args == {"colour": "white"}


@pytest.mark.parametrize("text", ["no, not green", "no gloss", "sorry, is that green", "no, too dark green"])
def test_a_rejected_choice_is_no_correction(talk, text):
    order = read("paint it white", "paint", colour="white", finish="")
    assert not talk(order, Reading(text, (Call("instead", {"thing": text.split()[-1]}, order=False),))).plan


@pytest.mark.parametrize(
    ("answer", "runs"), [("White, please.", True), ("Anything but white.", False), ("White is ugly.", False)]
)
def test_only_a_bare_choice_answers_which(talk, answer, runs):
    assert bool(talk(read("paint the wall", "paint", colour="", finish=""), Reading(answer)).plan) == runs


def test_a_corrected_amount_is_read_back(talk):
    lines = read("raise the mast 15 metres", "raise_mast", by="15 metres"), "No, fifty."
    assert talk(*lines).context.proposal[0][0].args == {"by": 50}


def test_a_corrected_wording_can_be_kept(talk):
    wrong, right = read("douse it", "raise_mast", by=""), read("no, lower the mast", "lower_mast", by="")
    kept = talk(wrong, right, "Remember that.").keep
    assert (kept.wording, kept.calls[0].name) == ("douse it", "lower_mast")
    assert talk(wrong, "No.", "Remember that.").keep is None
