import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from edge.converse.setup import load_interpreter
from edge.interpret.chat import KEY_VARIABLE

GO = {"@robot": "Pluto", "@skill": "go_to", "target": "the bed"}


@pytest.fixture
def server():
    """Answers each request with the next of its `replies`, and keeps the requests."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            served.requests.append((self.path, self.headers["Authorization"], body))
            status, content = served.replies.pop(0)
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": content}}]}).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.requests, served.replies = [], []
        served.address = f"http://127.0.0.1:{served.server_port}/v1#small"
        threading.Thread(target=served.serve_forever, args=(0.01,), daemon=True).start()
        yield served
        served.shutdown()


def test_a_server_is_held_to_the_same_grounding_and_gets_only_its_own_key(
    edge, server, monkeypatch, tmp_path
):
    monkeypatch.setenv("OPENAI_API_KEY", "not for this server")
    lines = ["Pluto, go to the bed.", "Pluto, go to the piano.", "Pluto, go to the sofa."]
    server.replies += [
        (200, json.dumps({"calls": [GO | {"target": t}]})) for t in ("the bed", "the piano", "the bed")
    ]
    (tmp_path / "cases").write_text("\n".join(json.dumps({"id": 0, "say": line}) for line in lines))
    done = edge("eval", "team", tmp_path / "cases", "--json", "--interpreter", server.address)
    assert [json.loads(line)["outcome"] for line in done.stdout.splitlines()] == ["act", "refuse", "ask"]
    path, key, body = server.requests[0]
    assert (path, key, body["model"]) == ("/v1/chat/completions", None, "small")


@pytest.mark.parametrize(
    "reply",
    [
        (200, json.dumps({"calls": [GO, GO]})[:-20]),
        (200, json.dumps({"calls": [GO | {"@skill": "explode"}]})),
        (200, None),
        (401, ""),
    ],
)
def test_an_answer_that_is_cut_short_or_refused_gives_no_call_and_a_reason(team, server, monkeypatch, reply):
    monkeypatch.setenv(KEY_VARIABLE, "secret")
    server.replies.append(reply)
    reading = load_interpreter(team, server.address).read("Pluto, go to the bed.")
    assert (reading.calls, bool(reading.failure), server.requests[0][1]) == ((), True, "Bearer secret")


def test_a_plain_chat_model_writes_whole_calls(team, chat_model):
    reading = load_interpreter(team, chat_model).read("Pluto, go to the bed.")
    assert reading.calls or reading.failure
    assert all(call.name in team.skills for call in reading.calls if call.order)
