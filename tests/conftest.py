import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from edge.cli import THREADING
from edge.models.store import locate
from edge.world.load import load_world

os.environ.update(THREADING)  # Before any model's library is imported.
# A background job ignores Ctrl-C, and so would every process that a test sends it to.
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def run_dir(monkeypatch):
    """No test may reach a guard of the user's. The path is short, as a socket's must be."""
    with tempfile.TemporaryDirectory(prefix="edge") as folder:
        monkeypatch.setenv("EDGE_RUN_DIR", folder)
        yield Path(folder)


@pytest.fixture(autouse=True)
def data_dir(monkeypatch, tmp_path):
    """Nor may one read or write what the user's robots have learned."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture(scope="session")
def embedder():
    from edge.converse.setup import load_embedder

    return load_embedder(locate("embedder"))


@pytest.fixture(scope="session")
def team():
    return load_world("team")


@pytest.fixture(scope="session")
def interpreter(team):
    from edge.converse.setup import load_interpreter

    return load_interpreter(team, locate("interpreter"))


@pytest.fixture(scope="session")
def chat_model(tmp_path_factory):
    """The small interpreter's base, with no adapter, as one GGUF file."""
    from edge.models import llama, store

    path = tmp_path_factory.mktemp("chat") / "chat.gguf"
    llama.convert(store.download(store.read_models()["interpreter"], offline=True), path)
    return path


@pytest.fixture
def world_of(tmp_path):
    """Loads a world from its text."""

    def load(text):
        (tmp_path / "world.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_world(str(tmp_path))

    return load


@pytest.fixture
def edge():
    """Runs the command to its end."""

    def run(*args, stdin="", **options):
        command = [Path(sys.executable).with_name("edge"), *map(str, args)]
        return subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=180, **options)

    return run
