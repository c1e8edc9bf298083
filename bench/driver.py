"""Drives `edge run` from outside, as a user's program would. The tests use it too."""

import contextlib
import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from edge.audio import RATE_HZ, Samples, to_pcm
from edge.models.store import locate
from edge.speak.voice import Voice

EDGE = Path(sys.executable).with_name("edge")
Event = dict[str, Any]

_BLOCK = RATE_HZ // 100


class Run:
    """One `edge run --json`, ended when its `with` block is."""

    def __init__(self, *args: object, env: Mapping[str, str] | None = None, terminal: bool = False) -> None:
        ours, theirs = os.openpty() if terminal else os.pipe()[::-1]
        self._input = os.fdopen(ours, "wb", 0)
        self.events: list[Event] = []
        self._unread: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [EDGE, "run", *map(str, args), "--json"],
            stdin=theirs,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env={**os.environ, **(env or {})},
        )
        os.close(theirs)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> "Run":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self._input.close()
        with self._errors, self.process:
            self._reader.join()

    @property
    def errors(self) -> str:
        """Standard error so far."""
        return os.pread(self._errors.fileno(), 100_000, 0).decode()

    def write(self, data: bytes) -> None:
        """To standard input."""
        self._input.write(data)

    def type(self, line: str) -> None:
        """One turn."""
        self.write(f"{line}\n".encode())

    def next(self, event: str, timeout_s: float = 40, **keys: object) -> Event:
        """The next event of a kind that has these values. Those before it are passed over."""
        deadline_s = time.monotonic() + timeout_s
        with contextlib.suppress(queue.Empty):
            while found := self._unread.get(timeout=max(deadline_s - time.monotonic(), 0)):
                if found.items() >= {"event": event, **keys}.items():
                    return found
        raise TimeoutError(f"No {event} {keys} after {self.events[-8:]}\n{self.errors}")

    def all(self, event: str, since_s: float = 0) -> list[Event]:
        """Every event of a kind so far."""
        return [each for each in self.events if each["event"] == event and each["at_s"] >= since_s]

    def finish(self) -> int:
        """Ends the input, and waits for the exit status."""
        self._input.close()
        status = self.process.wait(120)
        self._reader.join()
        return status

    def processes(self) -> dict[str, psutil.Process]:
        """The launcher, which is `terminal`, and its children by name."""
        launcher = psutil.Process(self.process.pid)
        children = {child.cmdline()[3].removeprefix("edge."): child for child in launcher.children()}
        return {"terminal": launcher, **children}

    def _read(self) -> None:
        assert self.process.stdout
        for line in self.process.stdout:
            self.events.append(json.loads(line))
            self._unread.put(self.events[-1])
        self._unread.put(None)


class Microphone:
    """Writes 10 ms of sound every 10 ms: faint hiss, plus whatever is being played."""

    def __init__(self, write: Callable[[bytes], object]) -> None:
        self._write, self._lock, self._closing = write, threading.Lock(), threading.Event()
        self.stalled = False
        self._ahead = np.zeros(0, np.float32)
        self._start_s, self._blocks = time.monotonic(), 0
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def play(self, sound: Samples) -> float:
        """Mixes a sound in from now on. Returns when it starts, on the monotonic clock."""
        with self._lock:
            self._ahead = np.pad(self._ahead, (0, max(len(sound) - len(self._ahead), 0)))
            self._ahead[: len(sound)] += sound
            return self._start_s + self._blocks * _BLOCK / RATE_HZ

    def queue(self, sound: Samples) -> None:
        """Plays a sound after all that is playing, as a loudspeaker does."""
        with self._lock:
            self._ahead = np.concatenate([self._ahead, sound])

    def say(self, sound: Samples) -> float:
        """Plays speech to its end. Returns when that was."""
        ended_s = self.play(sound) + speech_end_s(sound)
        time.sleep(max(ended_s - time.monotonic(), 0))
        return ended_s

    def close(self) -> None:
        """Falls silent for good."""
        self._closing.set()
        self._thread.join(1)

    def _run(self) -> None:
        hiss = np.random.default_rng(0)
        with contextlib.suppress(BrokenPipeError, ValueError):  # The run has ended.
            while not self._closing.wait(
                self._start_s + (self._blocks + 1) * _BLOCK / RATE_HZ - time.monotonic()
            ):
                with self._lock:
                    block, self._ahead = self._ahead[:_BLOCK], self._ahead[_BLOCK:]
                    self._blocks += 1
                block = np.pad(block, (0, _BLOCK - len(block)))
                if not self.stalled:
                    self._write(to_pcm(block + hiss.standard_normal(_BLOCK, np.float32) * np.float32(2e-4)))


def speech_end_s(sound: Samples) -> float:
    """The end of the last 10 ms within 30 dB of the loudest."""
    power = np.square(sound[: len(sound) // _BLOCK * _BLOCK]).reshape(-1, _BLOCK).mean(axis=1)
    return float(np.flatnonzero(power >= power.max() / 1000)[-1] + 1) * _BLOCK / RATE_HZ


@cache
def spoken(text: str, voice: Path | None = None) -> Samples:
    """The same sound for the same text, at half of full scale."""
    return np.concatenate([part / 2 for part in _voice(voice or locate("voice")).say(text)], dtype=np.float32)


@cache
def _voice(path: Path) -> Voice:
    return Voice(path, steady=True)
