import pytest

from bench.driver import spoken
from edge.errors import Abandoned
from edge.hear.transcriber import Transcriber, cut_repeats
from edge.language.words import plain
from edge.models.store import locate


@pytest.fixture(scope="module")
def transcriber(team):
    return Transcriber(locate("hearing"), team, 2)


@pytest.mark.parametrize("text", ["Pluto, fetch the red key.", "Neptune, bring me the banana."])
def test_it_hears_what_is_in_the_world_and_what_is_not(transcriber, text):
    assert plain(text) in plain(transcriber.transcribe(spoken(text)))


def test_work_that_is_no_longer_wanted_is_dropped(transcriber):
    with pytest.raises(Abandoned):
        transcriber.transcribe(spoken("Hello."), lambda: False)


@pytest.mark.parametrize(
    ("text", "kept"),
    [("Go home. Go home. Go ho", "Go home."), ("Go to five five", "Go to five five"), ("Yes. Yes.", "Yes.")],
)
def test_a_loop_is_cut_and_a_meant_repeat_is_kept(text, kept):
    assert cut_repeats(text) == kept
