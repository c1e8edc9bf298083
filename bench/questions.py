"""Questions on a world's notes, through the interpreter, the services and the conversation.

The file is YAML. Each case is a fresh visit:

    - ask: How deep is the tank?        # Typed, so it needs no robot's name.
      answer: [6 metres]                # Right if the reply holds any one of these, as the notes word it.
    - after: [Tell me about Manta.]     # Turns that are said first, for a follow-up.
      ask: What did it cost?            # With no `answer`, it is right only to say "I don't know".

Capitals and punctuation are ignored. A reply of more than two sentences is wrong, and so is any move.

`--fit` prints the weights for edge/serve/guide/library.py, from the tour's and the museum's cases together,
and how often the library chooses rightly with weights that were fitted on the other four fifths of them.
"""

import argparse
import statistics
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import msgspec
import numpy as np
from numpy.typing import NDArray

from bench.talker import Talker
from edge.language.lexicon import PHRASES
from edge.language.words import plain
from edge.serve.guide.library import Evidence, Library
from edge.serve.guide.notes import sentences
from edge.world.load import load_world

_RIDGE, _FOLDS = 0.1, 5
_TOUR, _MUSEUM = Path(__file__).with_suffix(".yaml"), Path(__file__).with_name("questions_museum")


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


class Choice(NamedTuple):
    """Among the sentences that were weighed, and lastly saying nothing, which has no evidence."""

    group: str
    evidence: NDArray[np.float64]
    is_right: NDArray[np.bool_]


def choices_in(name: str, talker: Talker, questions: list[Question]) -> list[Choice]:
    """One for each question that reaches the library."""
    choices = []
    for question in questions:
        question.lead_up(talker)
        with patch.object(Library, "answer", autospec=True, return_value=None) as answer:
            talker.say(question.ask)
        if answer.called:
            weighed = Library.weigh(*answer.call_args.args)
            rows = [*(each for _, each in weighed), np.zeros(len(Evidence._fields))]
            right = [*(question.is_answered_by(note.text) for note, _ in weighed), not question.answer]
            group = f"{name}, {'answerable' if question.answer else 'unanswerable'}"
            choices.append(Choice(group, np.array(rows, float), np.array(right)))
    return choices


def fit(choices: list[Choice]) -> NDArray[np.float64]:
    """Logistic weights, by Newton's method. Where no sentence is right, it is best to say nothing."""
    weights = np.zeros(len(Evidence._fields))
    for _ in range(12):
        slope, curve = _RIDGE * weights, _RIDGE * np.eye(len(weights))
        for _, evidence, is_right in choices:
            odds, is_best = np.exp(evidence @ weights), np.append(is_right[:-1], not is_right[:-1].any())
            chances, wanted = odds / odds.sum(), odds * is_best / (odds @ is_best)
            slope += (chances - wanted) @ evidence
            spread = evidence - chances @ evidence
            curve += spread.T * chances @ spread
        weights -= np.linalg.solve(curve, slope)
    return weights


def cross_validated(choices: list[Choice]) -> Counter[str]:
    """Counts of right choices, each with weights that never saw its question."""
    counts: Counter[str] = Counter()
    for fold in range(_FOLDS):
        weights = fit([each for at, each in enumerate(choices) if at % _FOLDS != fold])
        for group, evidence, is_right in choices[fold::_FOLDS]:
            chosen = (evidence @ weights).argmax()
            counts.update([group, *[f"{group}: right"] * int(is_right[chosen])])
    return counts


def _read(path: Path) -> list[Question]:
    return msgspec.yaml.decode(path.read_bytes(), type=list[Question])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cases", type=Path, default=_TOUR)
    parser.add_argument("--world", default="tour")
    parser.add_argument("--misses", action="store_true", help="print each one")
    parser.add_argument("--fit", action="store_true", help="print weights, and cross-validated counts")
    options = parser.parse_args()
    if options.fit:
        museum = Talker(load_world(str(_MUSEUM / "world.yaml")))
        made = choices_in("tour", Talker(load_world("tour")), _read(_TOUR))
        made += choices_in("museum", museum, _read(_MUSEUM / "questions.yaml"))
        print(fit(made).round(2).tolist())
        found = cross_validated(made)
    else:
        found = measure(Talker(load_world(options.world)), _read(options.cases), options.misses)
    for name, count in sorted(found.items()):
        print(f"{count:4}  {name}")
