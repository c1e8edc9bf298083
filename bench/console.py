"""What the console's page adds to a spoken turn and to a stop, in Chromium. The tests use its clients too."""

import argparse
import contextlib
import json
import os
import random
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from bench.busy import busy_models
from bench.driver import Microphone, Run, speech_end_s, spoken
from bench.rover import WORLD, Rover
from edge.audio import Samples, to_pcm
from edge.console.messages import SOUND_HEADER
from edge.wire.local import Reset
from edge.wire.sockets import real_folder
from edge.wire.stops import ask_guard

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

NO_VIEW = """
HTMLCanvasElement.prototype.getContext = () => null;
delete HTMLCanvasElement.prototype.transferControlToOffscreen;
"""
_ORDERS = [
    f"{robot}, go to the {place}."
    for place in ("candle", "fridge", "trash bin", "bed")
    for robot in ("Neptune", "Jupiter", "Pluto")
]
_MOUTH = """
window.until = async (found) => {
  for (const end_ms = Date.now() + 20000; !found(); await new Promise((wake) => setTimeout(wake, 10))) {
    if (Date.now() > end_ms) throw new Error(`Never: ${found}. ${document.body.innerText}`);
  }
  return found();
};
let mouth;
navigator.mediaDevices.getUserMedia = async () => {
  mouth ??= new AudioContext({ sampleRate: 16000 }).createMediaStreamDestination();
  return mouth.stream.clone();
};
window.say = (pcm) => {
  const bytes = Uint8Array.from(pcm.match(/../g), (hex) => parseInt(hex, 16));
  const samples = Float32Array.from(new Int16Array(bytes.buffer), (each) => each / 32768);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: 16000 });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(mouth.context, { buffer });
  source.connect(mouth);
  source.start();
  return Date.now();
};
addEventListener("keydown", (event) => (window.pressed_ms = performance.timeOrigin + event.timeStamp), true);
"""
"""Stands in for the microphone alone: the page's own worklet, worker and socket carry the sound."""


class PageSocket:
    """One of a page's sockets, without a browser. `url` is the console's, with its token."""

    def __init__(self, url: str, path: str) -> None:
        parts = urlsplit(url)
        self._stack = contextlib.ExitStack()
        self.socket = self._stack.enter_context(
            connect(f"ws://{parts.netloc}{path}?{parts.query}", proxy=None, max_size=None)
        )
        self.pulse_s = 0.0
        self.received: SimpleQueue[Any] = SimpleQueue()
        """All but pulses, and at the end None."""
        self._heard = threading.Event()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self._heard.wait(10)

    def tell(self, kind: str, **fields: object) -> None:
        """One request, which answers the last pulse."""
        self.socket.send(json.dumps({"type": kind, "pulse_s": self.pulse_s, **fields}))

    def sound(self, pcm: bytes, talking: bool = True) -> None:
        """For `/sound`. `Microphone(PageSocket(url, "/sound").sound)` talks with the button held."""
        self.socket.send(SOUND_HEADER.pack(self.pulse_s, talking) + pcm)

    def close(self) -> None:
        """While talking, that halts the robots."""
        self._stack.close()
        self._reader.join()

    def _read(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            for raw in self.socket:
                message = json.loads(raw) if isinstance(raw, str) else raw
                if isinstance(message, dict) and message["type"] == "pulse":
                    self.pulse_s = message["pulse_s"]
                else:
                    self.received.put(message)
                self._heard.set()
        self.received.put(None)


@contextlib.contextmanager
def chromium() -> Iterator["Browser"]:
    """The system's own, drawing without a GPU."""
    from playwright.sync_api import sync_playwright

    flags = [
        "--enable-unsafe-swiftshader",
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium") or "chromium", args=flags)


def open_page(page: "Page", url: str) -> "Page":
    """Once its scene is drawn, with a microphone that `say` speaks into."""
    page.add_init_script(_MOUTH)
    page.goto(url)
    page.evaluate("""async () => {
        window.scene = await (await import("/main.js")).scene;
        await until(() => scene.view.frames);
    }""")
    return page


def say(page: "Page", sound: Samples) -> float:
    """Plays speech into the page's microphone to its end. Returns when that was, on the monotonic clock."""
    ended_s = _monotonic_s(page.evaluate("say", to_pcm(sound).hex())) + speech_end_s(sound)
    time.sleep(max(ended_s - time.monotonic(), 0))
    return ended_s


def _monotonic_s(epoch_ms: float) -> float:
    return epoch_ms / 1000 - time.time() + time.monotonic()


def _speech(browser: "Browser", turns: int) -> None:
    """Each order is said twice in one run: into standard input, and into the page with its button held."""
    took_ms: list[list[float]] = []
    with Run("team", "--sim", "--audio", "-", "--speed", 50, "--console") as run:
        url = run.next("ready")["console"]
        with contextlib.closing(Microphone(run.write)) as microphone, browser.new_page() as page:
            open_page(page, url).check("#microphone")
            page.uncheck("#aloud")
            page.focus("#talk")

            def through_page(sound: Samples) -> float:
                page.keyboard.down("Space")
                ended_s = say(page, sound)
                page.keyboard.up("Space")
                return ended_s

            for turn in range(turns):
                sound, pair = spoken(_ORDERS[turn % len(_ORDERS)]), {}
                for way in (microphone.say, through_page)[:: 1 if turn % 2 else -1]:
                    ended_s = way(sound)
                    time.sleep(2)
                    pair[way] = (run.all("heard", ended_s)[-1]["at_s"] - ended_s) * 1000
                took_ms.append([pair[microphone.say], pair[through_page]])
    direct, paged = np.transpose(took_ms)
    print(
        f"{turns} turns, end of speech to heard: median {np.median(direct):.0f} ms direct and "
        f"{np.median(paged):.0f} ms through the page, which adds a median {np.median(paged - direct):.0f} ms"
    )


def _stops(browser: "Browser", presses: int) -> None:
    """To the controller's stop handler, while the models are busy. In the browser, sound streams too."""

    def by_socket() -> float:
        sent_s = time.monotonic()
        control.tell("stop")
        return sent_s

    def by_key() -> float:
        before_s = time.monotonic()
        page.keyboard.press("Escape")
        rover.wait("brake", before_s)
        return _monotonic_s(page.evaluate("pressed_ms"))

    def measure(name: str, press: Callable[[], float]) -> None:
        rng, took_ms = random.Random(0), []
        for _ in range(presses):
            ask_guard(real_folder(), Reset())
            typed_s = time.monotonic()
            run.type("Go to the gate.")
            driven_s = rover.wait("drive", typed_s)
            time.sleep(rng.uniform(0.01, 0.1))
            pressed_s = press()
            took_ms.append((rover.wait("brake", driven_s) - pressed_s) * 1000)
            run.next("stopped", cause="console")
        median, p99, worst = np.percentile(took_ms, [50, 99, 100])
        print(f"{presses} stops from {name}: median {median:.1f} ms, p99 {p99:.1f} ms, worst {worst:.1f} ms")

    with Rover() as rover, Run(WORLD, "--text", "--console") as run:
        url = run.next("ready")["console"]
        with busy_models():
            with contextlib.closing(PageSocket(url, "/control")) as control:
                measure("the page's socket", by_socket)
            with browser.new_page() as page:
                page.add_init_script(f"{_MOUTH}{NO_VIEW}")
                page.goto(url)
                page.check("#microphone")
                measure("the key, with no 3D view", by_key)
            with browser.new_page() as page:
                open_page(page, url).check("#microphone")
                measure("the key, with the 3D view drawn on the same cores", by_key)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=24)
    parser.add_argument("--stops", type=int, default=200)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ["EDGE_RUN_DIR"] = folder
        if args.turns:
            _speech(browser, args.turns)
        if args.stops:
            _stops(browser, args.stops)


if __name__ == "__main__":
    main()
