import numpy as np
import pytest

from bench.driver import spoken
from edge.audio import FRAME, silence, to_pcm
from edge.ear.listener import Listener
from edge.ear.whisper import Whisper
from edge.models.store import locate


@pytest.fixture(scope="module")
def whisper():
    return Whisper(locate("ear"), ("hey Scott", "Dobby", "Stop", "Zoë", "R2"))


def count_halts(whisper, speech, over_reply=False):
    listener, sound = Listener(whisper), np.concatenate([silence(0.5), speech, silence(0.5)])
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    return sum(listener.hear(to_pcm(frame), over_reply, lambda *_: None) for frame in frames)


@pytest.mark.parametrize(
    ("text", "gain", "halts"),
    [
        ("Stop!", 1, 1),
        ("Stop!", 0.05, 1),
        ("Everybody stop moving.", 1, 1),
        ("Carry the laptop upstairs.", 1, 0),
    ],
)
def test_it_fires_once_on_the_word_at_any_level(whisper, text, gain, halts):
    assert count_halts(whisper, spoken(text) * np.float32(gain)) == halts


@pytest.mark.parametrize(
    ("text", "halts"), [("Dobby, where is the wind tunnel?", 0), ("Pick it up.", 0), ("Dobby, stop.", 1)]
)
def test_over_a_reply_it_tells_the_word_from_a_rhyme(whisper, text, halts):
    assert count_halts(whisper, spoken(text), over_reply=True) == halts


def test_a_name_that_it_expects_is_the_better_reading_unless_the_word_is_there_too(whisper):
    name, stop = whisper.name_and_stop(spoken("Yes, Scott."))
    assert name > -1 > -2 > stop
    assert whisper.name_and_stop(spoken("Scott, stop."))[1] > -2
