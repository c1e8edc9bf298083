import json
import os

import numpy as np

from edge.audio import RATE_HZ
from edge.models.store import folder, read_models


def test_a_sound_machine_is_ready_and_its_other_devices_are_listed(edge, sound_server):
    sound_server.say("desk_mic", np.sin(np.arange(20 * RATE_HZ) * np.pi / 8) * 0.1 * np.sqrt(2))
    done = edge("doctor", "--microphone", "desk", env=os.environ | {"COLUMNS": "200"})
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert (done.returncode, lines[-1]) == (0, "Ready to run."), done.stdout + done.stderr
    assert lines[0].startswith("ok microphone `desk_mic`: the loudest sound was -20 dBFS")
    assert {"wall_mic", "ok loudspeaker `desk_speaker` played a tone."} <= {
        line.removesuffix(" (the default)") for line in lines
    }
    assert sum(line.startswith("ok model") and " runs on the " in line for line in lines) == 5


def test_each_fault_is_reported_with_its_fix(edge, sound_server, tmp_path, monkeypatch):
    real = folder()
    monkeypatch.setenv("EDGE_MODELS", str(tmp_path))
    models = read_models()
    (tmp_path / models["embedder"].path.parent.name).symlink_to(real / models["embedder"].path.parent.name)
    models["interpreter"].path.parent.mkdir()
    models["interpreter"].path.write_bytes(b"GGUF and no more")
    done = edge("doctor", "team", "--sim", "--text", "--loudspeaker", "[horn]", "--json")
    broken = [each for each in map(json.loads, done.stdout.splitlines()) if each["verdict"] == "broken"]
    assert done.returncode == 1
    expected = [
        ("has `[horn]` in its name", "`desk_speaker`"),
        ("does not load", f"Delete {models['interpreter'].path.parent}"),
        ("voice (piper-voices) is missing", "edge models fetch"),
    ]
    for finding, (text, fix) in zip(broken, expected, strict=True):
        assert text in finding["text"]
        assert fix in finding["fix"]
