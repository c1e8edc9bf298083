"""Questions on a world's notes, through the interpreter, the services and the conversation.

The file is YAML. Each case is a fresh visit:

    - ask: How deep is the tank?        # Typed, so it needs no robot's name.
      answer: [6 metres]                # Right if the reply holds any one of these, as the notes word it.
    - after: [Tell me about Manta.]     # Turns that are said first, for a follow-up.
      ask: What did it cost?            # With no `answer`, it is right only to say "I don't know".

Capitals and punctuation are ignored. A reply of more than two sentences is wrong, and so is any move.
"""

import argparse
import statistics
from collections import Counter
from pathlib import Path

import msgspec

from bench.talker import Talker
from edge.language.lexicon import PHRASES
from edge.language.words import plain
from edge.serve.guide.notes import sentences
from edge.world.load import load_world


class Question(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    ask: str
    answer: tuple[str | int | float, ...] = ()
    after: tuple[str, ...] = ()


def measure(talker: Talker, questions: list[Question], show: bool = False) -> Counter[str]:
    """Counts of what came of the questions that the notes answer, and of those that they do not."""
    counts: Counter[str] = Counter()
    times_ms = []
    for question in questions:
        talker.restart()
        turn = [talker.say(line) for line in (*question.after, question.ask)][-1]
        said = f" {plain(turn.said)} "
        holds = any(f" {plain(str(each))} " in said for each in question.answer)
        if turn.moves:
            verdict = "moved"
        elif plain(PHRASES["no_answer"]) in said:
            verdict = "I don't know"
        else:
            verdict = "right" if holds and len(list(sentences(turn.said))) <= 2 else "another reply"
        group = "answerable" if question.answer else "unanswerable"
        counts.update([group, f"{group}: {verdict}"])
        times_ms.append(turn.decided_ms)
        if show and verdict != ("right" if question.answer else "I don't know"):
            print(f"{group}: {' '.join(question.after)} {question.ask} -> {turn.said}")
    counts["median ms after interpreting"] = round(statistics.median(times_ms))
    counts["most ms after interpreting"] = round(max(times_ms))
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cases", type=Path, default=Path(__file__).with_suffix(".yaml"))
    parser.add_argument("--world", default="tour")
    parser.add_argument("--misses", action="store_true", help="print each one")
    options = parser.parse_args()
    cases = msgspec.yaml.decode(options.cases.read_bytes(), type=list[Question])
    for name, count in sorted(measure(Talker(load_world(options.world)), cases, options.misses).items()):
        print(f"{count:4}  {name}")
