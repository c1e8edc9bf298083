"""Keeps the cores busy on the models, as a second runtime that is never left in peace would."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Iterator

from bench.driver import spoken
from edge.cli import THREADING
from edge.converse.setup import THREADS, load_interpreter
from edge.hear.transcriber import Transcriber
from edge.models.store import locate
from edge.runtime.__main__ import step_back
from edge.world.load import load_world


@contextlib.contextmanager
def busy_models() -> Iterator[None]:
    """From when the work has begun."""
    command = [sys.executable, "-m", "bench.busy"]
    with subprocess.Popen(
        command, env=os.environ | THREADING, stdout=subprocess.PIPE, start_new_session=True
    ) as process:
        try:
            assert process.stdout and process.stdout.readline()
            yield
        finally:
            process.kill()


def main() -> None:
    step_back()
    world = load_world("team")
    transcriber = Transcriber(locate("hearing"), world, THREADS)
    interpreter = load_interpreter(world, locate("interpreter"))
    sounds = [spoken(order) for order in world.demo]
    while True:
        for sound in sounds:
            interpreter.read(transcriber.transcribe(sound).text)
        print(flush=True)  # Also ends this process once nobody reads.


if __name__ == "__main__":
    main()
