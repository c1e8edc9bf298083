import numpy as np
import pytest

from bench.driver import spoken
from edge.audio import FRAME, silence
from edge.ear.detector import StopDetector
from edge.ear.vad import Vad
from edge.models.store import locate


def count_halts(speech, over_reply=False):
    detector, vad = StopDetector(locate("ear")), Vad()
    sound = np.concatenate([silence(1), speech, silence(1)])
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    return sum(detector.hears_stop(frame, vad.is_speech(frame), over_reply) for frame in frames)


@pytest.mark.parametrize(
    ("text", "gain", "halts"),
    [
        ("Stop!", 1, 1),
        ("Stop!", 0.05, 1),
        ("Everybody stop moving.", 1, 1),
        ("Carry the laptop upstairs.", 1, 0),
    ],
)
def test_it_fires_once_on_the_word_at_any_level(text, gain, halts):
    assert count_halts(spoken(text) * np.float32(gain)) == halts


@pytest.mark.parametrize(
    ("text", "halts"), [("Dobby, where is the wind tunnel?", 0), ("Pick it up.", 0), ("Dobby, stop.", 1)]
)
def test_the_head_alone_tells_the_word_from_a_rhyme(text, halts):
    assert count_halts(spoken(text), over_reply=True) == halts
