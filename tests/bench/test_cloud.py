"""The official client against llama.cpp's own server, with real hearing and speech."""

import contextlib
import socket
import subprocess
import sys
import time

import pytest

from bench.driver import spoken
from bench.speed.chain import Response
from bench.speed.cloud import KEY_VARIABLE, CloudChain, Service
from bench.speed.loopback import serving

WORLD = """
format: 1
skills:
  wave: {about: Wave a hand, args: {hand: {type: choice, choices: [left, right]}}, examples: [a, b, c]}
robots:
  pluto: {skills: [wave]}
"""


@pytest.fixture
def chat_server(chat_model):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = ["--model", chat_model, "--host", "127.0.0.1", "--port", port, "--chat_format", "chatml"]
    command = [sys.executable, "-m", "llama_cpp.server", *options, "--n_threads", 2, "--logits_all", False]
    with subprocess.Popen(map(str, command), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with contextlib.suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def test_a_recording_becomes_a_streamed_call_and_a_spoken_reply(chat_server, tmp_path, monkeypatch):
    def amend(body):
        """So small a model calls a function only when it is made to."""
        asked.append(body)
        forced = {"tool_choice": {"type": "function", "function": {"name": "wave"}}, "max_tokens": 30}
        return body | {"temperature": 0} | (forced if body["tool_choice"] == "auto" else {"max_tokens": 3})

    asked, response, refused = [], Response(), Response()
    (tmp_path / "world.yaml").write_text(WORLD)
    monkeypatch.setenv(KEY_VARIABLE, "secret")
    with serving(chat_server, amend=amend) as address:
        for url, each in ((address, response), (f"{address}/nowhere", refused)):
            service = Service(url, "whisper", "chat", "piper", "alloy")
            chain = CloudChain(tmp_path, service)
            with chain.client:
                chain.respond(spoken("Pluto, wave your left hand."), each)
    assert service.is_local()
    assert not response.failure
    assert "left hand" in response.heard
    assert [(step.robot, step.skill, [*step.args]) for step in response.steps] == [
        ("pluto", "wave", ["hand"])
    ]
    assert [*response.ends_s] == ["wait", "hear", "interpret", "later calls", "speak"]
    *_, call, result = asked[1]["messages"]
    assert result["tool_call_id"] == call["tool_calls"][0]["id"]
    assert refused.failure == "HTTP 404 from /v1/nowhere/audio/transcriptions"
