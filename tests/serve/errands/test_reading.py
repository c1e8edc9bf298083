import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.errands import measure
from bench.errands_scenes import OFFICE, PLAIN
from edge.language.stops import without_stop
from edge.serve.errands.directory import Directory
from edge.serve.errands.english import PHRASES, plan
from edge.serve.errands.meanings import REFUSALS, YES, Meanings
from edge.serve.errands.mentions import Mentions, tidy
from edge.serve.errands.requests import Requests
from edge.serve.errands.shapes import Shapes
from edge.world.facts import Facts


@pytest.fixture(scope="module")
def mentions(embedder):
    return Mentions(OFFICE, "robot", embedder)


@pytest.fixture(scope="module")
def draft(mentions, embedder):
    facts = Facts.at_start(OFFICE)
    requests = Requests(Shapes(embedder), Directory(OFFICE, mentions, lambda: facts, ()))
    return lambda text: requests.read(text, mentions.read(text, "user"), "user")


@pytest.fixture(scope="module")
def meaning(mentions, embedder):
    return lambda text: Meanings(embedder).of(text, mentions.read(text, "user"))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("bring me the stapler", "borrow a stapler from someone, then take it to you"),
        ("take, the letter, to Ben", "get the letter from you, then take it to Ben"),
        ("Take this letter to Ben for me.", "get the letter from you, then take it to Ben"),
        ("Get my mug back from Dev.", "get the mug from Dev, then take it to you"),
        ("Give Alice her pen back.", "get the pen from you, then take it to Alice"),
        ("Take the signed lease to Noor.", "get the lease from you, then take it to Noor"),
        ("Go to Ben and get his charger.", "borrow a charger from Ben, then take it to you"),
        (
            "Take the vendor onboarding pack to Ben.",
            "get the vendor onboarding pack from you, then take it to Ben",
        ),
        ("Get the code of conduct from Ben.", "get the code of conduct from Ben, then take it to you"),
        ("Take my quarterly update to Ben.", "get the quarterly update from you, then take it to Ben"),
        (
            "Get me a ruler and return it afterwards. Next job: give Alice her pen back.",
            "borrow a ruler from someone, then take it to you, then return it afterwards,"
            " then get the pen from you, then take it to Alice",
        ),
        (
            "Get the memo from Ben. Later on, get Dev and Kira to sign my form.",
            "get the memo from Ben, then take it to you, then get the form from you, then have Dev sign it,"
            " then have Kira sign it, then take it to you",
        ),
        ("Tell Ben to sign the form.", 'tell Ben "to sign the form"'),
        (
            "Ask Liam to print the memo, have Gina sign it, and let Ben know it's done.",
            "have the memo printed by Liam, then have Gina sign it, then take it to you,"
            ' then tell Ben "it\'s done"',
        ),
    ],
)
def test_a_request_is_read_as_it_was_meant(draft, text, meant):
    assert plan(OFFICE, draft(text).legs, "user") == meant


@pytest.mark.parametrize(
    "text",
    [
        "Don't take my mug to Ben.",
        "Did you take my mug to Ben?",
        "I gave my mug to Ben.",
        "Take my mug to Ben, not Dev.",
        "If it rains, take my umbrella to Ben.",
        "Take my mug to Ben tomorrow.",
        "Take my mug to Alise.",
        "Take my mug to the kitchen.",
        "Ben will bring me the report.",
    ],
)
def test_a_doubtful_request_never_starts_at_once(draft, text):
    assert not draft(text).legs or draft(text).doubtful


def test_a_name_that_is_nobodys_is_not_passed_over(draft):
    assert draft("Get a stapler for Zebedee.").stranger == "Zebedee"


WORDS = "Ben Alice me my 's her the a pen form and then , . to from sign print back tell let know it desk"


@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=14))
def test_any_words_give_legs_that_empty_the_locker(draft, words):
    kinds = [leg.kind for leg in draft(tidy(" ".join(words))).legs]
    assert kinds.count("give") == kinds.count("get") + kinds.count("print")


@pytest.mark.parametrize(
    "text", ["no problem at all, come by", "Sure, I'm not using it.", "Can't see why not!"]
)
def test_a_harmless_negation_is_a_yes(meaning, text):
    assert meaning(text).among(*YES)


@pytest.mark.parametrize(
    "text", ["Yes, but I'm out.", "Sure, only mine is broken.", "I'd like to, but I can't."]
)
def test_a_yes_that_is_taken_back_is_a_no(meaning, text):
    assert meaning(text).answering().among(*REFUSALS)


@pytest.mark.parametrize(
    "text",
    ["It's not in.", "Is it in?", "Maybe.", "I haven't signed.", "Yes, tomorrow.", "sure?", "Ben says yes"],
)
def test_doubt_is_neither_a_yes_nor_a_deed(meaning, text):
    assert not meaning(text).among(*YES, "done")


def test_a_promise_is_no_deed(meaning):
    assert not meaning("I'll put it in the locker.").among("done", "affirm")


def test_the_courier_never_says_the_word_that_halts_it():
    assert [each for each in PHRASES.values() if without_stop(each) != each] == []


def test_generated_errands_succeed_at_every_level():
    assert [row["SR"] for row in measure(PLAIN, each_level=8, seed=1).values()] == [1] * 4
