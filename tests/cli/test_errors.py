import os

import pytest


def assert_explained(done, *words):
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("edge: ")
    assert "Traceback" not in done.stderr
    assert all(word in done.stderr for word in words), done.stderr


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("run nowhere --sim --text", ["no world", "household", "tabletop, team"]),
        ("run team --sim --audio /no/such.wav", ["/no/such.wav", "Check the path"]),
        (f"run team --sim --audio {__file__}", ["as audio", "WAV"]),
        ("run team --sim --text --audio -", ["not both"]),
        ("run team --text --speed 2", ["--sim"]),
        ("run team --text --listen 127.0.0.1", ["edge keys"]),
        ("run team --text --listen 127.0.0.1 --keys /no/keys", ["/no/keys/guard.json", "edge keys"]),
        (f"run team --sim --text --interpreter {__file__}", ["not a GGUF"]),
        ("eval team /no/cases.jsonl", ["/no/cases.jsonl"]),
        (f"eval team {__file__}", ["test_errors.py:1", "JSON"]),
        (f"check {__file__}", ["test_errors.py:"]),
        ("stop", ["No guard is running"]),
        ("reset", ["No guard is running"]),
    ],
)
def test_a_mistake_gets_one_message_that_says_what_to_do(edge, args, words):
    assert_explained(edge(*args.split()), *words)


def test_a_missing_model_is_never_fetched_behind_the_users_back(edge, tmp_path):
    done = edge("run", "team", "--sim", "--text", env=os.environ | {"EDGE_MODELS": str(tmp_path)})
    assert_explained(done, "edge models fetch")
    assert list(tmp_path.iterdir()) == []
