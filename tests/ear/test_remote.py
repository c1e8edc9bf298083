import numpy as np
import pytest
import soundfile
import zmq

from bench.driver import spoken
from edge.audio import FRAME, FRAME_S, RATE_HZ, silence, to_pcm
from edge.ear.frames import SILENCE
from edge.ear.remote import MAX_BACKLOG_S, Remotes
from edge.hear.turns import AMEND_FRAMES, Cue, Turns
from edge.wire import events, local
from edge.wire.local import Sound
from edge.wire.sockets import Port

WORD = b"\1\1" * FRAME
ONE_TURN = [Cue.PAUSE, Cue.END, Cue.CLOSE]


class Line:
    """`Remotes` on a clock of its own, for which any sound is speech."""

    def __init__(self):
        self.now_s, self.listened, self.frames, self.halts = 100.0, [], [], []
        self.remote = Remotes(lambda: self.listen, self.frames.append, lambda: self.halts.append(self.now_s))

    def listen(self, pcm, pass_on):
        self.listened.append(pcm)
        pass_on(pcm, any(pcm))

    def send(self, pcm, talking, source=0):
        taken = self.remote.take(Sound(pcm, talking, source), self.now_s)
        self.wait(len(pcm) / 2 / RATE_HZ)
        return taken

    def wait(self, seconds):
        end_s = self.now_s + seconds
        while self.remote.due_s <= end_s:
            self.now_s = max(self.now_s, self.remote.due_s)
            self.remote.step(self.now_s)
        self.now_s = end_s
        self.remote.step(end_s)


def cues(frames):
    turns = Turns()
    return [cue for cue, _ in filter(None, map(turns.feed, frames)) if cue in (*ONE_TURN, Cue.RESUME)]


@pytest.mark.parametrize("size", [2, 256, 1024, 3000, 10 * len(WORD)])
def test_chunks_of_any_length_make_one_addressed_turn(size):
    line, sound = Line(), WORD * 10
    for first in range(0, len(sound), size):
        line.send(sound[first : first + size], True)
    line.send(b"", False)
    line.wait(2)
    assert b"".join(frame.pcm for frame in line.frames) == sound + SILENCE * AMEND_FRAMES
    assert all(frame.addressed for frame in line.frames)
    assert cues(line.frames) == ONE_TURN
    assert not line.remote.has_floor


def test_the_silence_after_a_release_starts_at_once_and_keeps_the_pace_of_speech():
    line = Line()
    line.send(WORD * 5, True)
    released_s = line.now_s
    line.send(b"", False)
    line.wait(2)
    expected = [released_s + count * FRAME_S for count in range(AMEND_FRAMES)]
    assert [frame.at_s for frame in line.frames[5:]] == pytest.approx(expected)


def test_words_after_a_release_are_searched_for_a_stop_and_are_no_order():
    line = Line()
    line.send(WORD * 5, True)
    for _ in range(60):
        line.send(WORD, False)
    assert line.listened == [WORD] * 65
    assert [frame.pcm for frame in line.frames] == [WORD] * 5 + [SILENCE] * AMEND_FRAMES


def test_a_sender_that_vanishes_has_released_its_button():
    line = Line()
    line.send(WORD * 5, True)
    line.wait(0.3)
    assert line.remote.has_floor
    line.wait(2)
    assert cues(line.frames) == ONE_TURN
    assert not line.remote.has_floor


def test_a_second_press_soon_after_amends_the_turn():
    line = Line()
    for _ in range(2):
        line.send(WORD * 5, True)
        line.send(b"", False)
        line.wait(0.5)
    line.wait(1)
    assert cues(line.frames) == [Cue.PAUSE, Cue.END, Cue.RESUME, *ONE_TURN]


def test_a_second_source_that_talks_within_a_turn_halts_and_neither_goes_on():
    line = Line()
    line.send(WORD * 5, True, 1)
    line.send(b"", False, 1)
    for source in (2, 2, 1):
        line.send(WORD * 5, True, source)
    line.wait(2)
    assert (sum(frame.speech for frame in line.frames), len(line.halts)) == (5, 1)
    line.send(WORD * 5, True, 2)
    assert (sum(frame.speech for frame in line.frames), len(line.halts)) == (10, 1)


def test_half_a_sample_and_a_flood_are_dropped_and_the_next_turn_is_whole():
    line = Line()
    line.send(b"\1\2\3", True)
    assert not line.send(WORD * round(MAX_BACKLOG_S / FRAME_S + 1), True)
    line.send(WORD * 5, True)
    line.wait(2)
    assert [frame.pcm for frame in line.frames if frame.speech] == [WORD] * 5


def test_one_voice_heard_by_both_sources_is_one_turn_and_a_stop_needs_no_button(ear, run_dir):
    order = spoken("Go to the kitchen.")
    soundfile.write(run_dir / "near.wav", np.concatenate([silence(0.5), order, silence(0.3)]), RATE_HZ)
    around = ear(remote=True, audio=str(run_dir / "near.wav"))
    sender = Port(zmq.PUSH, run_dir / "sound")
    frames = around.start().seen[local.Frame]
    sender.socket.send(b"\xc1 not a message")
    sound = to_pcm(np.concatenate([silence(0.5), order]))
    for count, first in enumerate(range(0, len(sound), len(SILENCE))):
        sender.send(Sound(sound[first : first + len(SILENCE)], True))
        around.until(lambda count=count: len(frames) >= count)
    sender.send(Sound(b"", False))
    around.until(lambda: Cue.CLOSE in cues(frames))
    assert cues(frames).count(Cue.CLOSE) == 1
    assert all(frame.addressed for frame in frames if frame.speech)
    assert around.causes() == []

    stop = to_pcm(spoken("Stop!"))
    for first in range(0, len(stop), len(SILENCE)):  # While another source speaks.
        sender.send(Sound(stop[first : first + len(SILENCE)], False, 1))
        sender.send(Sound(to_pcm(order)[first : first + len(SILENCE)], False, 2))
    around.until(around.causes)
    sender.send(Sound(bytes(2 * RATE_HZ * (MAX_BACKLOG_S + 1)), True))
    around.until(lambda: len(around.causes()) == 2)
    sender.close()
    assert around.causes() == ["spoken", "flooding"]
    assert [each.devices for each in around.seen[events.Loaded]] == [{"ear": "cpu"}]
