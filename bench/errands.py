"""Generated errands at four levels, with the six measures of InteractGen (Sun, Shi and Dong).

    python -m bench.errands [--wordings FILE] [--each 60] [--seed 0] [--show 5]

Every figure comes from the simulated office, and none from what the courier believes.

SR   Errands after which each thing, signature and message is where it was wanted, and nothing else moved.
CR   The share of an errand's legs that were done, up to the first that was not.
RR   People who were asked for a favour without need, for each hop of the errand.
CTA  Messages that went to someone concerned, and were no repeat after a misunderstanding.
RTA  Drives to someone who was there and could help, and loads and unloads that were booked truly.
RA   The courier's verdicts that were true: that someone could not help, did their part, or that all is done.

A requester who is not understood, or is read back something else, asks again in other words and a part at a
time. Each part gets three tries in all.
`first` is the success with no such second try, though a no may have led to the courier's next reading.
`once` is that with no wrong read-back either.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import mean

from bench.errands_office import Office, means
from bench.errands_scenes import PLAIN, Part, read_wordings, scenes
from edge.converse.setup import load_embedder
from edge.execute.memory import Memory
from edge.language.words import plain
from edge.models.store import locate


def legs_done(office: Office, part: Part) -> list[bool]:
    """From who has had the thing, in order, and who signed it."""
    meant = [
        (w, office.scene.stand_ins.get(w.person or "", w.person)) for w in part.wants if w.kind != "wait"
    ]
    if part.kind == "tell":
        return [any(to == part.people["to"] and plain(part.thing) in plain(text) for to, text in office.told)]
    moved = [each for each in office.things if means(each.name, part.thing) and each.holders[1:]]
    if len(moved) != 1:
        return [False] * len(meant)
    thing, done = moved[0], []
    hands = [each for each in thing.holders if each]
    signers, gives = iter(thing.signers), iter(hands[1:])
    for index, (want, person) in enumerate(meant):
        if want.kind == "sign":
            done.append(next(signers, None) == person)
        elif want.kind == "give":
            done.append(next(gives, None) == (person or hands[0]))
        elif index:
            done.append(thing.holders.count(None) > 1)
        else:
            done.append(person in (None, hands[0]) or person in office.scene.troubles)
    done[-1] &= next(gives, None) is None and next(signers, None) is None
    return done


def measures(office: Office) -> dict[str, list[float]]:
    """Of one errand that has been played."""
    scene, facts = office.scene, office.rig.supervisor.core.facts
    done = [each for part in scene.parts for each in legs_done(office, part)]
    moved = [each for each in office.things if each.holders[1:]]
    strays = [each for each in moved if not any(means(each.name, part.thing) for part in scene.parts)]
    booked = all(
        facts.at(each.entity) == scene.rooms.get(holder, holder)
        for each in moved
        if each.entity and (holder := each.holders[-1])
    )
    messages = len(office.told) == sum(part.kind == "tell" for part in scene.parts)
    success = all(done) and booked and messages and not (strays or office.locker)
    needless = sum(
        max(times - sum(thing.holders[0] == person for thing in moved), 0)
        for person, times in office.asked.items()
        if person not in scene.troubles
    )
    first = success and all(len(part.said) == 1 for part in scene.parts)
    verdict = [success == (office.ending == "finished")] * (office.ending != "not understood")
    return {
        "SR": [success],
        "CR": [[*done, False].index(False) / len(done)],
        "RR": [needless / scene.hops],
        "CTA": [*office.marks["CTA"]],
        "RTA": [*office.marks["RTA"]],
        "RA": [*office.marks["RA"], *verdict],
        "first": [first],
        "once": [first and not office.misread],
    }


def measure(path: Path, each_level: int, seed: int, show: int = 0) -> dict[str, dict[str, float]]:
    """By level. It prints the chat of `show` errands that failed or needed a second try."""
    wordings, embedder, figures = read_wordings(path), load_embedder(locate("embedder")), {}
    with tempfile.TemporaryDirectory() as folder:
        memory = Memory(Path(folder) / "plans.sqlite")
        for level, chosen in scenes(wordings, each_level, seed).items():
            results = []
            for number, scene in enumerate(chosen):
                office = Office(scene, wordings, embedder, memory, (seed, level, number))
                office.play()
                results.append(measures(office))
                if show and not results[-1]["first"][0]:
                    show -= 1
                    print(
                        f"\n{level} {number}, success {results[-1]['SR'][0]}: {scene}", *office.log, sep="\n"
                    )
            figures[level] = {key: mean(v for each in results for v in each[key]) for key in results[0]}
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--wordings", type=Path, default=PLAIN, help="the head of the default says how to write one"
    )
    parser.add_argument("--each", type=int, default=60, help="errands at each level")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", type=int, default=0, help="print the chat of this many that went wrong")
    given = parser.parse_args()
    for level, row in measure(given.wordings, given.each, given.seed, given.show).items():
        print(level, *(f"{key} {value:.2f}" for key, value in row.items()), sep="  ")
