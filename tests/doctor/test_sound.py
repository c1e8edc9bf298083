import numpy as np
import pytest

from edge.audio import RATE_HZ, silence
from edge.doctor.sound import judge_level

NOISE = np.random.default_rng(0).standard_normal(2 * RATE_HZ, np.float32)


@pytest.mark.parametrize(
    ("samples", "verdict", "words"),
    [
        (silence(0), "broken", "no sound"),
        (silence(3), "broken", "only zeros"),
        (NOISE * 1e-3, "warning", "faint"),
        (NOISE.clip(-1, 1), "warning", "clips"),
        (np.concatenate([silence(1), NOISE * 0.05]), "ok", "-26 dBFS"),
    ],
)
def test_a_microphone_is_judged_by_its_level(samples, verdict, words):
    finding = judge_level("desk", samples)
    assert (finding.verdict, words in finding.text) == (verdict, True), finding
