"""The pages in Chromium, with no models."""

import contextlib
import signal
import subprocess
import sys

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from bench.console import NO_VIEW, open_page
from bench.driver import Microphone
from edge.wire import events, link, local
from edge.world.facts import Fact
from edge.world.schema import Thing

MARKUP = "<img src=x><b>bold</b>"
WEBGL_CALLS = """async () => {
    const [{ Renderer }, { Stage }] = [await import("/scene/meshes.js"), await import("/scene/stage.js")];
    const stage = new Stage(scene.run, new Renderer(document.createElement("canvas")));
    stage.advance(0);
    stage.label(scene.view.camera, 500, 400);
    let calls = 0;
    stage.traverseVisible((each) => (calls += Boolean(each.material)));
    return calls;
}"""
PIXELS = """async () => {
    await until(() => !scene.view.drawing);
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const canvas = document.getElementById("canvas");
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    pen.drawImage(canvas, 0, 0);
    const [before, now] = [window.pixels, pen.getImageData(0, 0, canvas.width, canvas.height).data];
    window.pixels = now;
    return now.filter((each, at) => Math.abs(each - before?.[at]) > 64).length / now.length;
}"""
"""The share of the view that differs from the last time."""
REPLAY = """
from edge.console.replay import serve
from edge.wire.events import Heard, Latched, Ready
from edge.world.load import load_world

run = [Ready(1, at_s=50), Heard("First", 50, at_s=50.1), Heard("Last", 60, at_s=70)]
run.append(Latched(True, "button", at_s=80))
serve(load_world("tabletop"), run, "127.0.0.1:0", lambda url: print(url, flush=True))
"""


def test_a_phone_sized_page_works_by_keyboard_alone_and_shows_names_as_text(console_of, office, new_page):
    console, page = console_of(office), new_page(360, 640)
    console.tell(events.Heard(MARKUP, 0, understood=[MARKUP]), events.Said("courier", MARKUP, "ask", 1))
    open_page(page, console.url)
    expect(page.locator("#transcript .text")).to_have_text([MARKUP, MARKUP])
    assert page.locator("aside img, aside b").count() == 0
    for control in ("#stop", "#talk", "#say", "#question"):
        expect(page.locator(control)).to_be_in_viewport(ratio=0.99)

    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"No Tab leads to {selector}.")

    tab_to("#canvas")
    page.keyboard.press("Enter")
    assert isinstance(console.next(console.input), local.Point)
    tab_to("#point")
    page.keyboard.type("desk\n")
    assert console.next(console.input).thing == "desk"
    tab_to("#question .primary")
    page.keyboard.press("Enter")
    assert console.next(console.input).text == "yes"
    tab_to("#say")
    page.keyboard.type("Go to")
    page.keyboard.press("Escape")
    assert console.next(console.stops) == local.Stop("console", latch=True)
    console.tell(events.Latched(True, "console"))
    expect(page.locator("#latch")).to_be_visible()
    tab_to("#reset")
    page.keyboard.press("Enter")
    tab_to("#reset-confirm")
    page.keyboard.press("Enter")
    assert isinstance(console.next(console.stops), local.Reset)

    with contextlib.closing(Microphone(console.open("/sound").sound)):  # Another page is talking.
        console.next(console.sound, lambda sound: sound.talking)
        page.focus("#talk")
        page.keyboard.down("Space")
        expect(page.locator("#talk")).to_have_text("Not heard")
        expect(page.locator("#notice")).to_contain_text("another page")
    page.keyboard.up("Space")
    expect(page.locator("#talk")).to_have_text("Hold to talk")


def test_without_a_view_the_microphone_the_replies_and_the_stop_still_work(console, new_page):
    page = new_page()
    page.add_init_script(NO_VIEW)
    page.add_init_script("""
        const start = AudioBufferSourceNode.prototype.start;
        window.bothPlayed = new Promise((resolve, reject) => {
            const starts_s = [];
            setTimeout(reject, 40000);
            AudioBufferSourceNode.prototype.start = function (at_s) {
                start.call(this, at_s);
                if (starts_s.push(at_s) === 2) resolve(starts_s);
            };
        });
    """)
    page.goto(console.url)
    expect(page.locator("#hint")).to_contain_text("No 3D view")
    page.check("#microphone")  # Chromium's own test device, which beeps.
    assert not console.next(console.sound, lambda sound: any(sound.pcm)).talking
    page.focus("#talk")
    page.keyboard.down("Space")
    assert len(console.next(console.sound, lambda sound: sound.talking).pcm) > 1024  # With its pre-roll.
    page.keyboard.up("Space")
    console.next(console.sound, lambda sound: not sound.talking)
    for _ in range(2):
        console.speech.send(link.Speech("pluto", "Hello", bytes(160_000)), b"pluto")
    first_s, second_s = page.evaluate("bothPlayed")
    assert second_s - first_s == pytest.approx(5)

    page.focus("#talk")
    page.keyboard.down("Space")
    console.next(console.sound, lambda sound: sound.talking)
    page.evaluate("dispatchEvent(new Event('blur'))")
    assert console.next(console.stops) == local.Stop("talk cut off")
    console.next(console.sound, lambda sound: sound.pcm and not sound.talking)  # It listens for a stop again.
    page.keyboard.up("Space")
    page.click("#stop")
    console.next(console.stops, lambda stop: stop == local.Stop("console", latch=True))


def test_two_seats_chat_directly_and_in_the_group(console_of, office, new_page):
    console = console_of(office)
    operator, ann = new_page(), new_page(360, 640)
    operator.add_init_script(NO_VIEW)
    operator.goto(console.url)
    operator.click("#seats summary")
    ann.goto(operator.get_by_role("link", name="Ann").get_attribute("href"))
    expect(ann.locator("#link")).to_have_text("Connected")
    ann.get_by_placeholder("Write to Courier").fill("Bring me a pen")
    ann.keyboard.press("Enter")
    chat = console.next(console.input)
    assert (chat.sender, chat.text, chat.group) == ("ann", "Bring me a pen", False)
    console.tell(events.Messaged("ann", "courier", chat.text), events.Messaged("bob", None, MARKUP))
    expect(ann.locator("#direct li.own")).to_have_text([chat.text])
    ann.click("#group-tab.unread")
    expect(ann.locator("#group li")).to_have_text([f"<img src=x>Bob{MARKUP}"])
    ann.fill("#say", "I have one")
    ann.click("text=Send")
    assert console.next(console.input).group
    ann.click("#stop")
    assert console.next(console.stops) == local.Stop("ann's seat", latch=True)


def test_ten_thousand_things_with_no_positions_take_few_calls_and_none_while_still(
    console_of, team, new_page
):
    shelves = {f"shelf_{at}": Thing(kinds=("furniture",)) for at in range(1000)}
    boxes = {f"box_{at}": Thing(kinds=("item",), at=f"shelf_{at % 1000}") for at in range(9000)}
    world = replace(team, things={**team.things, **shelves, **boxes})
    console = console_of(world)
    page = open_page(new_page(500, 400), console.url)
    assert page.evaluate(WEBGL_CALLS) < 100
    places = "['shelf_0', 'shelf_999', 'box_999'].map((id) => scene.view.stage.poses.of(id))"
    first, last, box = page.evaluate(places)
    assert first["x"] != last["x"]
    assert box["height"] > last["height"]
    page.evaluate("""() => until(() => {
        const canvas = document.getElementById("canvas");
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
        return pen.getImageData(0, 0, 1, 1).data[3];
    })""")
    settled = "until(() => !scene.view.drawing).then(() => [scene.view.frames, scene.view.renderer.painted])"
    frames, painted = page.evaluate(settled)
    console.tell(events.Partial("Nothing has moved"))
    expect(page.locator("#partial")).to_be_visible()
    assert page.evaluate(settled) == [frames, painted]


def test_motion_repaints_only_patches_with_no_trail_and_old_lines_wait_for_scrolling(console, new_page):
    page = open_page(new_page(), console.url)
    console.tell(*[events.Said("pluto", f"Line {at}.", "answer", 1) for at in range(100)])
    expect(page.get_by_text("Line 99.")).to_be_in_viewport()
    expect(page.get_by_text("Line 0.")).to_be_hidden()
    page.evaluate("transcript.scrollTop -= 100")
    expect(page.get_by_text("Line 0.")).to_be_visible()
    expect(page.get_by_text("Line 90.")).to_be_in_viewport()

    page.evaluate(PIXELS)
    frames, whole = page.evaluate("[scene.view.frames, canvas.width * canvas.height]")
    painted = page.evaluate("scene.view.renderer.painted")
    console.tell(events.Changed(1, {"neptune": Fact("main_room", (), (7, 3))}))
    page.evaluate(f"until(() => scene.view.frames > {frames})")
    assert (moved := page.evaluate(PIXELS)) > 0.002
    later, in_all = page.evaluate("[scene.view.frames, scene.view.renderer.painted]")
    assert (in_all - painted) / (later - frames) < whole / 4
    page.evaluate("scene.view.stage.wear(null), scene.view.redraw()")  # All is painted anew.
    assert page.evaluate(PIXELS) < moved / 20


def test_a_replay_plays_and_seeks_and_offers_no_control(new_page, run_dir):
    with subprocess.Popen([sys.executable, "-c", REPLAY], stdout=subprocess.PIPE, text=True) as replay:
        try:
            page = open_page(new_page(), replay.stdout.readline().strip())
            said = page.locator("#transcript .heard .text")
            for control in ("#stop", "#say", "#talk", "#point"):
                expect(page.locator(control)).to_be_hidden()
            page.click("#play")
            expect(said).to_have_text(["First"])
            page.locator("#time").fill("30")
            expect(said).to_have_text(["First", "Last"])
            expect(page.locator("#latch")).to_be_visible()
            expect(page.locator("#clock")).to_have_text("0:30 / 0:30")
            page.locator("#time").fill("5")
            expect(said).to_have_text(["First"])
            expect(page.locator("#latch")).to_be_hidden()
        finally:
            replay.send_signal(signal.SIGINT)
    assert replay.returncode == 0
    assert not list(run_dir.iterdir())
