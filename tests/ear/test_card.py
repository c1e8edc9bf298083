import time

import numpy as np
import pytest
import zmq

from bench.driver import spoken
from edge.audio import RATE_HZ, from_pcm, to_pcm
from edge.errors import EdgeError
from edge.speak.publisher import Publisher
from edge.wire import local
from edge.wire.link import Speech
from edge.wire.sockets import Port
from tests.ear.sound_server import NO_DEVICES


def pass_time(around, seconds):
    end_s = time.monotonic() + seconds
    around.until(lambda: time.monotonic() > end_s)


def test_an_unplugged_device_halts_the_robots_and_works_again_when_it_is_back(
    sound_server, ear, run_dir, request
):
    around = ear(microphone="DESK", loudspeaker="speaker")
    publisher, beats = Publisher(run_dir / "speech", None), around.start().seen[local.Alive]
    request.addfinalizer(publisher._port.close)
    for kind, name in (("microphone", "desk_mic"), ("loudspeaker", "desk_speaker")):
        sound_server.unplug(name)
        around.until(lambda kind=kind: not around.connected(kind)[-1] and f"{kind} lost" in around.causes())
        beats.clear()
        pass_time(around, 0.8)  # Long enough for a search that finds nothing.
        assert beats == []
        sound_server.plug(name)
        around.until(lambda kind=kind: around.connected(kind)[-1] and beats)
    assert around.connected("microphone") == around.connected("loudspeaker") == [True, False, True]

    played, tone = sound_server.listen("desk_speaker"), np.sin(np.arange(RATE_HZ // 2) * np.pi / 8) / 2
    publisher.admit()
    assert publisher.publish(Speech("anyone", "", to_pcm(tone)))
    spectrum = np.abs(np.fft.rfft(from_pcm(played.read(2 * RATE_HZ))))
    assert spectrum.argmax() == pytest.approx(1000, abs=3)
    sound_server.say("desk_mic", spoken("Stop!"))
    around.until(lambda: "spoken" in around.causes())


def test_a_name_that_fits_no_one_device_lists_the_choices(sound_server, ear):
    for settings, words in [
        ({"microphone": "mic"}, "More than one microphone has `mic` .* `desk_mic`, `wall_mic`"),
        ({"microphone": "headset", "remote": True}, "No microphone has `headset` .* `desk_mic`, `wall_mic`"),
        ({"typed": True, "loudspeaker": "horn"}, "No loudspeaker has `horn` .* `desk_speaker`"),
    ]:
        around = ear(**settings)
        with pytest.raises(EdgeError, match=words):
            around.start()
        around.close()


def test_a_missing_microphone_is_a_fault_unless_sound_can_come_from_elsewhere(ear, run_dir, monkeypatch):
    (run_dir / "asound.conf").write_text(NO_DEVICES)
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(run_dir / "asound.conf"))
    alone = ear()
    with pytest.raises(EdgeError, match=r"No microphone was found.*--text"):
        alone.start()
    alone.close()

    around = ear(remote=True, simulated=False).start()
    around.until(lambda: around.connected("microphone") and len(around.seen[local.Alive]) > 5)
    sender = Port(zmq.PUSH, run_dir / "sound")
    sender.send(local.Sound(to_pcm(spoken("Go home.")), True))
    around.until(lambda: any(frame.speech for frame in around.seen[local.Frame]))
    sender.close()
    assert (around.connected("microphone"), around.causes()) == ([False], [])
