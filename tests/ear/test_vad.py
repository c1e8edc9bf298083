import numpy as np
import pytest

from bench.driver import spoken
from edge.audio import FRAME, silence
from edge.ear import vad


@pytest.mark.parametrize(("noise", "late_frames"), [(0.01, 0), (0.3, 1), (1.5, 7)])
def test_reading_quiet_frames_together_misses_no_speech(monkeypatch, noise, late_frames):
    speech = spoken("Fetch the hammer.") / 100
    sound = np.concatenate([silence(2), speech])
    sound += np.random.default_rng(0).standard_normal(len(sound), np.float32) * speech.std() * noise

    def onset():
        frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
        return list(map(vad.Vad().is_speech, frames)).index(True)

    together = onset()
    monkeypatch.setattr(vad, "_BATCH", 1)
    assert 0 <= together - onset() <= late_frames
