from contextlib import closing
from pathlib import Path

from bench.driver import Run
from edge.wire.controls import Controls
from edge.world.load import load_world


def test_an_errand_by_keyboard_and_seats_then_a_plain_order_and_one_left_for_later(edge):
    with Run("office", "--sim", "--text", "--speed", 4, terminal=True) as run:
        with closing(Controls(Path(run.next("ready")["folder"]), load_world("office"))) as seats:
            run.type("Bring me Alice's stapler.")
            run.next("messaged", to="alice")
            assert run.all("command") == []
            seats.chat("alice", "Sure, come over.", False)
            run.next("finished", skill="go_to")
            run.next("messaged", sender="robot", to="alice")
            seats.chat("alice", "It's in.", False)
            run.next("said", kind="ask")
            run.type("I took it out.")
            run.next(
                "said",
                text="That errand is complete. Alice handed the stapler to me."
                " You took the stapler out of my locker.",
            )
            run.type("Go to the kitchen.")
            run.next("command", args={"target": "kitchen"})
            seats.chat("dev", "Courier, get the contract from Hugo.", True)
            run.next("messaged", to="hugo")
        run.process.terminate()
        run.finish()
    assert [each["skill"] for each in run.all("command")] == [
        "go_to",
        "pick_up",
        "go_to",
        "put_down",
        "go_to",
    ]
    assert run.events[-1]["at"]["alice_stapler"] == "user"
    assert (
        edge("errands", "office", "--sim").stdout
        == "For Dev: get the contract from Hugo, then take it to Dev\n"
    )
    assert edge("errands", "office", "--sim", "--clear").stdout == "No errands are unfinished.\n"
