import numpy as np

from edge.audio import to_pcm
from edge.hear.turns import AMEND_FRAMES, END_FRAMES, MAX_FRAMES, Cue, Turns
from edge.wire.local import Frame


def cues(*lengths):
    """For stretches of speech and silence by turns."""
    turns = Turns()
    frames = [
        Frame(b"\0\0", index % 2 == 0, 0) for index, length in enumerate(lengths) for _ in range(length)
    ]
    return [found for found in map(turns.feed, frames) if found and found[0] != Cue.GLANCE]


def test_work_starts_at_a_pause_and_a_short_one_does_not_end_the_turn():
    assert [cue for cue, _ in cues(10, END_FRAMES - 1, 10, END_FRAMES)] == [Cue.PAUSE, Cue.PAUSE, Cue.END]


def test_speech_within_a_second_is_the_same_turn_and_later_speech_another():
    assert len({turn for _, turn in cues(10, AMEND_FRAMES - 1, 10, END_FRAMES)}) == 1
    assert len({turn for _, turn in cues(10, AMEND_FRAMES, 10, END_FRAMES)}) == 2


def test_a_click_is_no_turn():
    assert cues(2, 100) == []


def test_endless_speech_is_not_kept():
    (_, turn), *_ = cues(2 * MAX_FRAMES, 1)
    assert (turn.too_long, len(turn.pcm)) == (True, MAX_FRAMES)


def test_the_silence_is_counted_from_where_speech_fades_and_a_faint_new_onset_still_counts():
    loud, faint = (to_pcm(np.resize(np.float32([level, -level]), 512)) for level in (0.3, 0.003))
    turns = Turns()
    frames = [(loud, True)] * 10 + [(faint, True)] * END_FRAMES + [(faint, False), (faint, True)]
    found = [turns.feed(Frame(pcm, speech, 0)) for pcm, speech in frames]
    assert [each[0] for each in found if each] == [Cue.PAUSE, Cue.END, Cue.RESUME]


def test_a_voice_that_drops_and_goes_on_is_still_speech():
    loud, soft = (to_pcm(np.resize(np.float32([level, -level]), 512)) for level in (0.3, 0.005))
    turns = Turns()
    found = [turns.feed(Frame(pcm, True, 0)) for pcm in [loud] * 30 + [soft] * 120]
    assert [each[0] for each in found if each and each[0] != Cue.GLANCE] == [Cue.PAUSE, Cue.END, Cue.RESUME]
