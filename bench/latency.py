"""From the end of speech to the robot's command, beside the stock chain, on the same sound in real time."""

import argparse
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path

import numpy as np

from bench.driver import Event, Microphone, Run, spoken
from bench.stock import StockChain
from bench.voices import voices
from edge.evaluate.cases import read_cases
from edge.world.load import ROBOTS, load_world
from edge.world.schema import Step

_QUIET_S = 1.5
"""Without an event, after which the run has finished with a turn."""


def settle(run: Run, since_s: float) -> list[Event]:
    """Waits until nothing more happens, and returns the commands."""
    while (left_s := max(since_s, run.events[-1]["at_s"]) + _QUIET_S - time.monotonic()) > 0:
        time.sleep(left_s)
    return run.all("command", since_s)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--world", default="team")
    parser.add_argument("--cases", type=Path, default=ROBOTS / "team" / "cases.jsonl")
    parser.add_argument("--ids", default="task", help="take the cases whose id starts with this")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth case")
    parser.add_argument("--no-stock", action="store_true")
    args = parser.parse_args()
    cases = [case for case in read_cases(args.cases) if str(case.id).startswith(args.ids) and case.say]
    cases = cases[:: args.every]
    sounds = [spoken(case.say, voice) for case, voice in zip(cases, cycle(voices()))]
    stock = None if args.no_stock else StockChain(load_world(args.world))
    ours_s, theirs_s, verdicts, memory = [], [], [], 0
    with Run(args.world, "--sim", "--audio", "-", "--speed", 50) as run:
        run.next("ready")
        with closing(Microphone(run.write)) as microphone:
            for case, sound in zip(cases, sounds, strict=True):
                begun_s, ended_s = time.monotonic(), microphone.say(sound)
                settle(run, ended_s)
                commands = run.all("command", begun_s)
                steps = [Step(each["robot"], each["skill"], each["args"]) for each in commands]
                once = [step for at, step in enumerate(steps) if step not in steps[:at]]  # A pause resends.
                verdicts.append(case.expect and case.expect.verdict("act" if steps else "ignore", once))
                took_s = [each["at_s"] - ended_s for each in commands if each["at_s"] > ended_s][:1]
                ours_s += took_s
                memory = max(memory, sum(each.memory_full_info().pss for each in run.processes().values()))
                heard = run.all("heard", begun_s)[-1:]
                print(
                    verdicts[-1],
                    np.round(took_s, 3),
                    *((h["text"], h["stages_ms"]) for h in heard),
                    flush=True,
                )
                if halts := {each["cause"] for each in run.all("stopped", begun_s)} - {"amended", "replaced"}:
                    print("  halted:", *halts)
                if stock:
                    with closing(Microphone(stock.hear)) as theirs:
                        ended_s = theirs.say(sound)
                        theirs_s.append(stock.first_calls.get(timeout=60)[0] - ended_s)
    print(", ".join(f"{each} {verdicts.count(each)}" for each in ("right", "unsure", "wrong")))
    print(f"Memory of all processes (PSS), at most: {memory / 1e6:.0f} MB")
    for name, times_s in (("edge", ours_s), ("stock", theirs_s)):
        if times_s:
            print(
                name,
                "median {:.0f} ms, 90th percentile {:.0f} ms".format(
                    *np.percentile(times_s, [50, 90]) * 1000
                ),
            )
    if stock:
        print(f"{np.median(theirs_s) / np.median(ours_s):.1f} times faster")


if __name__ == "__main__":
    main()
