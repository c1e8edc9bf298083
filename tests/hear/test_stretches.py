import numpy as np

from edge.audio import RATE_HZ
from edge.hear.stretches import stretches


def speech(seconds, *pauses_s):
    sound = np.random.default_rng(0).standard_normal(seconds * RATE_HZ, np.float32)
    for at_s in pauses_s:
        sound[round(at_s * RATE_HZ) : round((at_s + 0.3) * RATE_HZ)] = 0
    return sound


def test_cuts_fall_in_pauses_and_more_speech_never_moves_one():
    sound = speech(20, 2, 7, 9, 14, 18)
    cuts = [
        np.cumsum([len(each) for each in stretches(sound[: n * RATE_HZ], 28)])[:-1].tolist()
        for n in range(1, 21)
    ]
    assert [round(at / RATE_HZ) for at in cuts[-1]] == [7, 14]
    assert all(each == cuts[-1][: len(each)] for each in cuts)
    assert not sound[cuts[-1]].any()


def test_speech_with_no_pause_is_cut_only_when_it_must_be_and_loses_nothing():
    assert len(stretches(speech(27), 28)) == 1
    parts = stretches(speech(60), 28)
    assert max(map(len, parts)) <= 28 * RATE_HZ
    assert np.array_equal(np.concatenate(parts), speech(60))
