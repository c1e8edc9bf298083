import contextlib
import subprocess
import time

import pytest
import zmq

from bench.console import PageSocket, chromium
from edge.launch.children import Child
from edge.wire import events, link, local
from edge.wire.child import Settings
from edge.wire.sockets import Port

IWER = "iwer@2.5.0"
OFFICE = """
format: 1
include: [common]
errands: {robot: courier}
robots:
  courier: {names: [Courier], numbers: {payload_kg: 1}, skills: [go_to, pick_up, put_down, bring]}
things:
  ann: {names: [Ann], kinds: [person], position_m: [2, 0]}
  bob: {names: ["<img src=x>Bob"], kinds: [person], position_m: [4, 0]}
  desk: {kinds: [furniture], position_m: [2, 3]}
"""


class Console:
    """The console's real process, with the test at the other end of each of the run's sockets."""

    def __init__(self, world, folder, stack, **settings):
        folder.mkdir(exist_ok=True)
        self.folder, self._stack = folder, stack
        self.stops = Port(zmq.ROUTER, folder / "stops", local.ToStops, bind=True)
        self.input = Port(zmq.PULL, folder / "input", local.Input, bind=True)
        self.sound = Port(zmq.PULL, folder / "sound", local.Sound, bind=True)
        self.speech = Port(zmq.XPUB, folder / "speech", link.Speech, bind=True)
        self.feed = Port(zmq.PUSH, folder / "feed")
        served = Port(zmq.PULL, folder / "events", events.AnyEvent, bind=True)
        for port in (self.stops, self.input, self.sound, self.speech, self.feed, served):
            stack.callback(port.close)
        settings = {"console": "127.0.0.1:0", "folder": str(folder), **settings}
        self.child = Child("console", Settings(world, {}, True, **settings))
        stack.callback(self.child.end)
        self.url = self.next(served).url

    def open(self, path, url=None):
        return self._stack.enter_context(contextlib.closing(PageSocket(url or self.url, path)))

    def tell(self, *happened):
        for event in happened:
            self.feed.send(event)

    def next(self, port, wanted=lambda message: not isinstance(message, local.Alive)):
        """Those before it are passed over, and those after it are left."""
        deadline_s = time.monotonic() + 20
        while time.monotonic() < deadline_s and port.socket.poll(20_000):
            if wanted(message := next(port.receive())[1]):
                return message
        raise TimeoutError


@pytest.fixture
def console_of(run_dir):
    with contextlib.ExitStack() as stack:
        yield lambda world, name="run", **settings: Console(world, run_dir / name, stack, **settings)


@pytest.fixture
def console(console_of, team):
    return console_of(team)


@pytest.fixture
def office(world_of):
    return world_of(OFFICE)


@pytest.fixture(scope="module")
def browser():
    """For one module, since Playwright keeps an event loop running on this thread."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """A script's error, or anything that the page's own policy refuses, fails the test."""
    faults = []

    def make(width=900, height=600):
        page = stack.enter_context(browser.new_page(viewport={"width": width, "height": height}))
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        stack.callback(lambda: print(page.inner_text("body")))  # After a failure, it says what halted.
        return page

    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    with contextlib.ExitStack() as stack:
        yield make
    assert not faults


@pytest.fixture(scope="session")
def iwer(pytestconfig):
    """Meta's emulator of a headset, as a script."""
    folder = pytestconfig.cache.mkdir(IWER)
    script = folder / "node_modules/iwer/build/iwer.min.js"
    if not script.exists():
        subprocess.run(
            ["npm", "install", "--ignore-scripts", "--silent", "--prefix", folder, IWER], check=True
        )
    return script.read_text()
