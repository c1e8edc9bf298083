import numpy as np
import soundfile
import zmq

from bench.driver import spoken
from edge.audio import FRAME, RATE_HZ, silence
from edge.ear.aside import Aside
from edge.ear.frames import SILENCE
from edge.wire.local import Frame, Sound
from edge.wire.sockets import Port


def test_only_speech_that_begins_withheld_is_read_and_only_once():
    def lengths(pattern):
        """Capitals are withheld, and `s` is speech."""
        aside = Aside()
        openings = (
            aside.feed(Frame(SILENCE, each in "sS", 0), each.isupper()) for each in "q" * 20 + pattern
        )
        return [len(each) // FRAME for each in openings if each is not None]

    assert lengths("sssSSSQQQQQQ") == []
    assert lengths("SSsssqqqqqqsssqqqqqq") == [9 + 10]
    assert lengths("S" * 200 + "Q" * 9) == [9 + 38]


def test_a_wait_in_the_room_halts_while_a_talk_button_is_held(ear, run_dir):
    soundfile.write(run_dir / "near.wav", np.concatenate([silence(0.3), spoken("Wait!")] * 9), RATE_HZ)
    around, sender = ear(remote=True, audio=str(run_dir / "near.wav")), Port(zmq.PUSH, run_dir / "sound")
    around.start().until(lambda: sender.send(Sound(SILENCE, True)) and around.causes())
    sender.close()
    assert set(around.causes()) == {"words"}
