"""A real `edge run --sim --console`, driven through the page in Chromium, on a screen and in a headset."""

import contextlib
import tempfile
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bench.console import open_page, say
from bench.driver import Run, spoken
from edge.wire.local import Stop
from edge.wire.stops import ask_guard

# So slow that the robots are still on their way whenever something stops them.
SLOW = ("--speed", 0.02)
# The browser shares the models' cores, and a turn that is understood late would be dropped.
PATIENT = ("--deadline", 30)
ON_SCREEN = """async (place) => {
    const { toScene } = await import("/scene/batch.js");
    const { x, y } = toScene(place).project(scene.view.camera);
    const { clientWidth, clientHeight } = document.getElementById("canvas");
    return { x: ((1 + x) * clientWidth) / 2, y: ((1 - y) * clientHeight) / 2 };
}"""
# A test has read a question as soon as it is there, so it need not sit out the pause after an answer.
QUICK_READER = """
const wait = setTimeout;
window.setTimeout = (then, ms) => wait(then, ms === 800 ? 100 : ms);
"""
CABLE = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(url) { super(window.unplugged ? url.replace("token=", "token=x") : url); sockets.push(this); }
};
window.plug = (plugged) => (window.unplugged = !plugged) && sockets.forEach((each) => each.close());
"""


@pytest.fixture(scope="module")
def served(request):
    with tempfile.TemporaryDirectory(prefix="edge") as folder:
        env = {"EDGE_RUN_DIR": folder, "XDG_DATA_HOME": folder}
        with Run(
            "team", "--sim", "--text", "--console", "--autonomy", "plan", *SLOW, *PATIENT, env=env
        ) as run:
            request.getfixturevalue("browser")  # Both start meanwhile.
            spoken("Stop!")
            yield run, run.next("ready", 120)["console"]


def test_on_a_screen_speak_point_approve_stop_reset_and_reconnect(served, new_page):
    (run, url), page = served, new_page()
    page.add_init_script(QUICK_READER)
    open_page(page, url).check("#microphone")

    page.click("#canvas", position=page.evaluate(ON_SCREEN, {"x": 8, "y": 6.5, "height": 0.1}))
    run.next("pointed", thing="candle")
    sound = spoken("Neptune, pick that up.")
    page.hover("#talk")
    page.mouse.down()
    expect(page.locator("#talk")).to_have_text("Listening…")
    say(page, sound)
    page.mouse.up()
    page.evaluate("until(() => !document.getElementById('question').hidden)")
    expect(page.locator(".understood").last).to_contain_text("Neptune picking up the candle")
    expect(page.locator(".heard summary").last).to_contain_text("interpret")
    expect(page.locator("#robots .offered")).to_have_text(["picking up the candle"])
    assert not run.all("command")
    page.click("#question >> text=Yes")
    run.next("command", robot="neptune", args={"item": "candle"})
    expect(page.locator(".robot.busy")).to_contain_text("Neptune")
    expect(page.locator("#question")).to_be_hidden()

    say(page, spoken("Stop!"))  # With the button up.
    run.next("stopped", robot="neptune", latched=False)

    page.click("#canvas", position=page.evaluate(ON_SCREEN, {"x": 3, "y": 2}))
    spot = run.next("pointed")
    assert spot["position_m"] == pytest.approx([3, 2], abs=0.1)
    page.fill("#say", "Jupiter, go there")
    page.keyboard.press("Enter")
    run.next("said", kind="ask")
    page.click("#question >> text=Yes")
    run.next("command", robot="jupiter", args={"target": spot["thing"]})

    page.click("#stop")
    run.next("stopped", robot="jupiter", cause="console", latched=True)
    page.reload()
    expect(page.locator("#latch")).to_contain_text("latched (console)")
    expect(page.locator(".heard .text").first).to_contain_text("pick that up")
    page.dblclick("#reset")
    expect(page.locator("#reset")).to_be_visible()
    assert all(each["latched"] for each in run.all("latched"))
    page.click("#reset")
    page.click("#reset-confirm")
    run.next("latched", latched=False)
    expect(page.locator("#latch")).to_be_hidden()

    console = run.processes()["console"]
    with contextlib.ExitStack() as frozen:
        frozen.callback(console.resume)
        console.suspend()
        expect(page.locator("#lost")).to_contain_text("Link lost")
        run.next("stopped", cause="console lost")
        page.keyboard.press("Escape")
        expect(page.locator("#lost")).to_contain_text("has NOT arrived")
    expect(page.locator("#lost")).to_be_hidden()
    run.next("latched", latched=True)
    page.click("#reset")
    page.click("#reset-confirm")
    run.next("latched", latched=False)


def test_in_a_headset_speak_point_approve_stop_reset_and_reconnect(served, new_page, iwer):
    (run, url), page = served, new_page(300, 400)
    sound, begun_s = spoken("Neptune, go to that."), time.monotonic()
    page.add_init_script(
        f"{iwer};\n{Path(__file__).with_name('headset.js').read_text()}{CABLE}{QUICK_READER}"
    )
    assert open_page(page, url).evaluate("enter()") > 1000

    def choose(**target):
        page.evaluate("async (target) => { await aim(target); await press('squeeze'); }", target)

    def set_off(robot):
        run.type(f"{robot}, go to the fridge")
        choose(button="Yes")
        run.next("command", robot=robot)

    choose(thing="trash_bin")
    run.next("pointed", thing="trash_bin")
    page.evaluate("hold('trigger', true)")
    say(page, sound)
    page.evaluate("hold('trigger', false)")
    choose(button="Yes")
    run.next("command", robot="neptune", args={"target": "trash_bin"})
    expect(page.locator(".robot.busy")).to_be_attached()
    page.evaluate("passFrames(10)")
    above = page.evaluate(
        "scene.view.stage.labels.children.map(({ userData }) => [userData.id, userData.detail])"
    )
    assert ["neptune", "going to the trash bin"] in above

    page.evaluate("press('b-button')")
    run.next("stopped", robot="neptune", cause="headset", latched=True)
    choose(button="Reset…")
    page.dispatch_event("#reset-confirm", "click")  # Someone else resets, so that press counts no more.
    page.evaluate("until(() => !scene.headset.board.buttons.length)")
    ask_guard(Path(run.all("ready")[0]["folder"]), Stop("button", latch=True))
    assert page.evaluate("until(() => scene.headset.board.buttons[0]?.label)") == "Reset…"
    run.next("latched", cause="button")
    choose(button="Reset…")
    choose(button="All is clear: reset")
    run.next("latched", latched=False)

    set_off("jupiter")
    page.evaluate("plug(false)")
    run.next("stopped", robot="jupiter", cause="headset lost", latched=False)
    page.evaluate("plug(true)")
    expect(page.locator("#lost")).to_be_hidden()

    set_off("pluto")
    page.evaluate("quest.updateVisibilityState('hidden')")
    run.next("stopped", robot="pluto", cause="headset off", latched=False)
    page.evaluate("quest.updateVisibilityState('visible')")
    page.evaluate("async () => { await passFrames(10); await scene.view.renderer.xr.getSession().end(); }")
    run.next("stopped", robot="pluto", cause="headset off")
    assert len(run.all("command", begun_s)) == 3
