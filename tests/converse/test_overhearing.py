import time
from contextlib import closing

from bench.driver import Microphone, Run, spoken


def test_a_need_that_is_overheard_gets_an_offer_and_only_a_yes_moves_the_robot():
    need, yes = spoken("I'm so thirsty."), spoken("Yes, please.")
    with Run("household", "--sim", "--overhear", "--audio", "-", "--speed", 20, "--deadline", 30) as run:
        run.next("ready")
        with closing(Microphone(run.write)) as microphone:
            microphone.say(need)
            assert "bring you the water bottle" in run.next("said", kind="ask")["text"]
            time.sleep(2)  # Sooner, the yes would amend the turn.
            assert run.all("command") == []
            microphone.say(yes)
            run.next("finished", skill="bring", done=True)
        assert run.finish() == 0
    assert run.events[-1]["at"]["water_bottle"] == "user"
