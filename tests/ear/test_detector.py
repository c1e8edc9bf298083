import numpy as np
import pytest

from bench.driver import spoken
from edge.audio import FRAME, silence
from edge.ear.detector import StopDetector
from edge.ear.vad import Vad
from edge.models.store import locate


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
    detector, vad = StopDetector(locate("ear")), Vad()
    sound = np.concatenate([silence(1), spoken(text) * np.float32(gain), silence(1)])
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    assert sum(detector.hears_stop(frame, vad.is_speech(frame)) for frame in frames) == halts
