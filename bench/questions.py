"""Questions on a world's notes, through the interpreter, the services and the conversation.

The file is YAML. Each case is a fresh visit:

    - ask: How deep is the tank?        # Typed, so it needs no robot's name.
      answer: [6 metres]                # Right if the reply holds any one of these, as the notes word it.
    - after: [Tell me about Manta.]     # Turns that are said first, for a follow-up.
      ask: What did it cost?            # With no `answer`, it is right only to say "I don't know".

Capitals and punctuation are ignored. A reply of more than two sentences is wrong, and so is any move.

`--fit` prints the weights for edge/serve/guide/library.py, from every file of cases that it is given.
"""

import argparse
import statistics
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import msgspec
import numpy as np

from bench.talker import Talker
from edge.language.lexicon import PHRASES
from edge.language.words import plain
from edge.serve.guide.library import Evidence, Library
from edge.serve.guide.notes import sentences
from edge.world.load import load_world

_RIDGE = 0.1


class Question(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    ask: str
    answer: tuple[str | int | float, ...] = ()
    after: tuple[str, ...] = ()

    def is_answered_by(self, text: str) -> bool:
        return any(f" {plain(str(each))} " in f" {plain(text)} " for each in self.answer)

    def lead_up(self, talker: Talker) -> None:
        talker.restart()
        for line in self.after:
            talker.say(line)


def measure(talker: Talker, questions: list[Question], show: bool = False) -> Counter[str]:
    """Counts of what came of the questions that the notes answer, and of those that they do not."""
    counts: Counter[str] = Counter()
    times_ms = []
    for question in questions:
        question.lead_up(talker)
        turn = talker.say(question.ask)
        holds = question.is_answered_by(turn.said)
        if turn.moves:
            verdict = "moved"
        elif plain(PHRASES["no_answer"]) in plain(turn.said):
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


def fit(talker: Talker, questions: list[Question]) -> list[float]:
    """A logistic choice among the sentences that were weighed, and saying nothing, which has no evidence."""
    choices = []
    for question in questions:
        question.lead_up(talker)
        with patch.object(Library, "answer", autospec=True, return_value=None) as answer:
            talker.say(question.ask)
        if answer.called and (weighed := Library.weigh(*answer.call_args.args)):
            right = [question.is_answered_by(note.text) for note, _ in weighed]
            rows = [*(each for _, each in weighed), np.zeros(len(Evidence._fields))]
            choices.append((np.array(rows, float), np.array([*right, not any(right)])))
    weights = np.zeros(len(Evidence._fields))
    for _ in range(12):  # Newton's method.
        slope, curve = _RIDGE * weights, _RIDGE * np.eye(len(weights))
        for evidence, is_right in choices:
            odds = np.exp(evidence @ weights)
            chances, wanted = odds / odds.sum(), odds * is_right / (odds @ is_right)
            slope += (chances - wanted) @ evidence
            spread = evidence - chances @ evidence
            curve += spread.T * chances @ spread
        weights -= np.linalg.solve(curve, slope)
    return [round(float(each), 1) for each in weights]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cases", type=Path, nargs="+", default=[Path(__file__).with_suffix(".yaml")])
    parser.add_argument("--world", default="tour")
    parser.add_argument("--misses", action="store_true", help="print each one")
    parser.add_argument("--fit", action="store_true", help="print weights in place of counts")
    options = parser.parse_args()
    cases = [
        each for path in options.cases for each in msgspec.yaml.decode(path.read_bytes(), type=list[Question])
    ]
    talker = Talker(load_world(options.world))
    if options.fit:
        print(fit(talker, cases))
    else:
        for name, count in sorted(measure(talker, cases, options.misses).items()):
            print(f"{count:4}  {name}")
