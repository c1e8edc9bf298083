"""The console's process, with no models and no browser."""

import contextlib
import http.client
import json
import socket
import stat
import time
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from edge.console.address import listen
from edge.console.live import BURST_OF_ACTS
from edge.console.messages import MAX_BYTES, SOUND_HEADER
from edge.console.seats import seat_tokens
from edge.console.sockets import BURST
from edge.errors import EdgeError
from edge.wire import events, link, local
from edge.world.facts import Fact


def get(url, path=None, **headers):
    parts = urlsplit(url)
    with contextlib.closing(http.client.HTTPConnection(parts.netloc)) as connection:
        connection.request("GET", path or f"/?{parts.query}", headers=headers)
        with connection.getresponse() as response:
            return response.status, response.headers


def until(page, wanted):
    while not wanted(message := page.received.get(timeout=20)):
        assert message is not None
    return message


def close_code(page):
    until(page, lambda message: message is None)
    return page.socket.close_code


def test_the_door_needs_the_token_its_own_host_and_its_own_origin(console):
    url, parts = console.url, urlsplit(console.url)
    status, headers = get(url)
    assert (parts.hostname, status) == ("127.0.0.1", 200)
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert get(url, Host=f"localhost:{parts.port}")[0] == get(url, "/main.js")[0] == 200
    for path in (
        "/",
        "/?token=",
        "/?token=%ff",
        "/index.html",
        "/view",
        "/../site.py",
        "/vendor/../../site.py",
    ):
        assert get(url, path)[0] == 403
    for host in ("site.example", f"127.0.0.1.site.example:{parts.port}", "site.example@localhost", "["):
        assert get(url, Host=host)[0] == 403
    for query, origin in (("token=wrong", None), (parts.query, "http://site.example"), (parts.query, "null")):
        with (
            pytest.raises(InvalidStatus, match="403"),
            connect(f"ws://{parts.netloc}/control?{query}", origin=origin),
        ):
            pass
    assert stat.S_IMODE((console.folder / "console.json").stat().st_mode) == 0o600
    assert "numpy" not in Path(f"/proc/{console.child.process.pid}/maps").read_text()


@pytest.mark.parametrize("text", ["", "8700", "localhost", "localhost:http", "localhost:70000", "[::x]:1"])
def test_a_bad_address_is_explained(text):
    with pytest.raises(EdgeError, match="Give"):
        listen(text)


def test_a_port_in_use_is_explained():
    taken, address = listen("127.0.0.1:0")
    with taken, pytest.raises(EdgeError, match="cannot listen"):
        listen(f"127.0.0.1:{address.port}")


def test_requests_are_passed_on_unless_they_are_late_and_a_stop_always_is(console):
    assert console.next(console.stops, lambda _: True) == local.Alive("console")
    page = console.open("/control")
    page.tell("stop", pulse_s=0)
    assert console.next(console.stops) == local.Stop("console", latch=True)
    assert page.received.get(timeout=20) == {"type": "stopping"}

    for late_s in (page.pulse_s - 3, page.pulse_s + 60):
        page.tell("reset", pulse_s=late_s)
        page.tell("say", text="Go to the bed", pulse_s=late_s)
    page.tell("say", text="stop", pulse_s=0)
    assert console.next(console.stops) == local.Stop("typed")
    assert "too late" in page.received.get(timeout=20)["text"]

    page.tell("reset", pulse_s=(asked_s := page.pulse_s))
    assert console.next(console.stops) == local.Reset(asked_s)
    page.tell("say", text="Go to the candle")
    assert console.next(console.input).text == "Go to the candle"
    page.tell("point", position_m=[1, 2])
    assert console.next(console.input).position_m == (1, 2)


def test_words_that_a_halt_overtook_are_no_order(console):
    page, view, sound = map(console.open, ("/control", "/view", "/sound"))
    console.tell(events.Ready(1), halted := events.Halted("spoken"))
    until(view, lambda update: update.get("lines"))
    page.tell("say", text="Sent before", pulse_s=halted.at_s - 0.3)
    sound.socket.send(SOUND_HEADER.pack(halted.at_s - 0.3, True) + b"go")
    assert console.next(console.sound) == local.Sound(b"go", False, 1)
    assert "dropped" in page.received.get(timeout=20)["text"]
    page.tell("say", text="Sent after", pulse_s=time.monotonic())
    assert console.next(console.input).text == "Sent after"


def test_a_bad_message_closes_only_its_own_socket(console):
    def point(**fields):
        return json.dumps({"type": "point", "pulse_s": time.monotonic(), **fields})

    for message in (
        "{",
        "[" * 20_000,
        '{"type": "fly"}',
        point(thing="nothing"),
        point(position_m=[1e300, 0]),
    ):
        page = console.open("/control")
        page.socket.send(message)
        assert close_code(page) == 1008
    page = console.open("/control")
    page.tell("say", text="a" * MAX_BYTES)
    assert close_code(page) == 1009
    page = console.open("/sound")
    page.sound(b"odd")
    assert close_code(page) == 1008
    page = console.open("/control")
    with contextlib.suppress(ConnectionClosed):
        for _ in range(20 * BURST):
            page.tell("say", text="again")
    assert close_code(page) == 1008
    assert len(console.input.wait(1)) < 40
    console.open("/control").tell("stop")
    assert console.next(console.stops).latch


def test_a_page_that_reads_nothing_holds_nobody_up_and_a_new_one_gets_the_whole_state(console):
    parts, process = urlsplit(console.url), psutil.Process(console.child.process.pid)
    slow = socket.socket()
    slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    slow.connect((parts.hostname, parts.port))
    with connect(
        f"ws://{parts.netloc}/view?{parts.query}", sock=slow, max_queue=1, max_size=None, close_timeout=0
    ):
        page, before = console.open("/view"), process.memory_info().rss
        for batch in range(20):  # 40 MB in all.
            console.tell(*[events.Said("pluto", "a" * 10_000, "answer", 1)] * 200)
            console.tell(events.Changed(batch, {"pluto": Fact("main_room", (), (batch, 0))}))
            until(
                page,
                lambda update, x=batch: update.get("facts", {}).get("pluto", {}).get("position_m") == [x, 0],
            )
        assert process.memory_info().rss - before < 25e6
    console.tell(events.Latched(True, "button"))
    until(page, lambda update: update["status"]["latch"])
    update = until(console.open("/view"), lambda message: message["type"] == "update")
    assert (update["whole"], update["status"]["latch"], len(update["lines"])) == (True, "button", 200)
    assert update["facts"]["pluto"]["position_m"] == [19, 0]
    assert update["facts"]["vase"]["at"] == "bed"


def test_replies_count_as_played_only_while_a_page_plays_them(console):
    def subscription():
        assert console.speech.socket.poll(20_000)
        return console.speech.socket.recv()

    page = console.open("/sound")
    assert subscription() == b"\1"
    assert not console.speech.socket.poll(100)
    page.tell("listen", on=True)
    assert subscription() == b"\1" + link.LOUDSPEAKER
    for part in (b"12", b"34"):
        console.speech.send(link.Speech("pluto", "Hello", part), b"pluto")
    assert [page.received.get(timeout=20) for _ in range(2)] == [b"12", b"34"]
    page.close()
    assert subscription() == b"\0" + link.LOUDSPEAKER


def test_one_page_talks_and_another_is_told_and_half_an_order_is_voided(console):
    first, second = console.open("/sound"), console.open("/sound")
    first.sound(b"a1", talking=False)
    assert console.next(console.sound) == local.Sound(b"a1", False, 1)
    second.sound(b"b1")
    assert console.next(console.sound) == local.Sound(b"b1", True, 2)
    first.sound(b"a2")
    assert console.next(console.sound, lambda sound: sound.pcm) == local.Sound(b"a2", False, 1)
    assert first.received.get(timeout=20) == {"type": "unheard", "why": "taken"}
    assert console.next(console.stops) == local.Stop("talk cut off")  # The second fell silent, button down.
    second.sound(b"b2")
    assert console.next(console.sound, lambda sound: sound.pcm) == local.Sound(b"b2", False, 2)
    assert second.received.get(timeout=20) == {"type": "unheard", "why": "cut"}
    second.sound(b"b3", talking=False)
    second.socket.send(SOUND_HEADER.pack(second.pulse_s - 3, True) + b"b4")
    assert console.next(console.sound, lambda sound: sound.pcm == b"b4").talking is False


def test_a_seat_speaks_only_for_its_person_and_sees_only_its_threads(console_of, office):
    console = console_of(office)
    seats = console.open("/view").received.get(timeout=20)["seats"]
    assert set(seats) == {"user", "ann", "bob"}
    console.tell(
        events.Heard("operator's words", 0),
        events.Messaged("courier", "bob", "for Bob"),
        events.Messaged("bob", "courier", "from Bob"),
        events.Messaged("courier", "ann", "for Ann"),
        events.Latched(True, "bob's seat"),
        events.Messaged("bob", None, "for all"),
    )
    view, seen = console.open("/view", seats["ann"]), []
    until(view, lambda chat: seen.append(chat) or "for all" in str(chat))
    assert {line["text"] for chat in seen for line in chat["lines"]} == {"for Ann", "for all"}
    assert ("token" in str(seen), "bob's seat" in str(seen), seen[-1]["latched"]) == (False, False, True)

    page = console.open("/control", seats["ann"])
    page.tell("say", text="Yes", sender="bob", group=True)
    chat = console.next(console.input)
    assert (type(chat), chat.sender, chat.group) == (local.Chat, "ann", True)
    for kind in ("reset", "point", "removed"):
        other = console.open("/control", seats["ann"])
        other.tell(kind, thing="desk", page="x")
        assert close_code(other) == 1008
    with pytest.raises(InvalidStatus, match="404"):
        console.open("/sound", seats["ann"])
    page.tell("stop")
    assert console.next(console.stops) == local.Stop("ann's seat", latch=True)

    seat = seats["bob"]  # All its pages share one allowance.
    pages = [console.open("/control", seat) for _ in range(4)]
    for page in pages:
        for _ in range(BURST_OF_ACTS):
            page.tell("say", text="Hello")
        page.tell("stop")
    assert any(page.received.get(timeout=20)["type"] == "notice" for page in pages)


def test_seats_keep_their_tokens_until_the_secret_is_deleted(office, team, tmp_path):
    errands, secret = str(tmp_path / "new" / "errands"), tmp_path / "new" / "errands.seats"
    tokens = seat_tokens(office, errands)
    assert tokens == seat_tokens(office, errands)
    assert (len({*tokens.values()}), stat.S_IMODE(secret.stat().st_mode)) == (3, 0o600)
    secret.write_bytes(b"")
    with pytest.raises(EdgeError, match="Delete it"):
        seat_tokens(office, errands)
    secret.unlink()
    assert {*tokens.values()}.isdisjoint(seat_tokens(office, errands).values())
    assert seat_tokens(team, errands) == {}
