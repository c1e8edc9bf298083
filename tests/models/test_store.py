import hashlib
import http.server
import os
import resource
import subprocess
import sys
import threading

import pytest

from edge.errors import EdgeError
from edge.models import store

VOICE = b"a voice" * 1000
FETCH = f"""
from edge.models import store
model = store.Model("test/voice", "MIT", "piper", {{"voice.onnx": "{hashlib.sha256(VOICE).hexdigest()}"}})
print(store.prepare(model, store.download(model)).stat().st_size)
"""


class Hub(http.server.BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(self.server.status)
        for name, value in {"ETag": '"1"', "X-Repo-Commit": "0" * 40, "Content-Length": len(VOICE)}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


def test_a_refused_or_damaged_download_is_explained_and_the_next_recovers(tmp_path):
    with http.server.HTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        env = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HOME": tmp_path,
            "EDGE_MODELS": tmp_path,
        }
        results = []
        for hub.status, hub.body in ((403, VOICE), (200, VOICE[::-1]), (200, VOICE)):
            results.append(
                subprocess.run([sys.executable, "-c", FETCH], env=env, capture_output=True, text=True)
            )
        hub.shutdown()
    refused, damaged, whole = results
    assert "edge models fetch" in refused.stderr
    assert "edge models fetch" in damaged.stderr
    assert whole.stdout == f"{len(VOICE)}\n", whole.stderr


def test_a_full_disk_is_explained_and_leaves_no_half_of_a_model(tmp_path, monkeypatch):
    monkeypatch.setenv("EDGE_MODELS", str(tmp_path / "models"))
    (tmp_path / "voice.onnx").write_bytes(VOICE)
    model = store.Model("test/voice", "MIT", "piper", {"voice.onnx": None})
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(EdgeError, match="Free some disk space"):
            store.prepare(model, tmp_path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not model.path.exists()
    assert store.prepare(model, tmp_path).read_bytes() == VOICE


def test_once_the_models_are_there_fetching_needs_no_hub(edge, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path), "EDGE_MODELS": str(store.folder())}
    assert edge("models", "fetch", env=os.environ | offline).stdout.count("ready") == len(store.read_models())
