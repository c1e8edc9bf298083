"""Finds the sentence of the notes that answers a question, or that none does."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from edge.ground.embedder import Embedder
from edge.language.measures import measure_in
from edge.language.patterns import GUIDE
from edge.language.phrases import sentence
from edge.language.words import plain, words
from edge.serve.guide.notes import Note
from edge.serve.guide.reader import Reader, Span
from edge.serve.guide.terms import alike, content, term, terms

_READ = 3
"""How many sentences the reader is given. Each costs it about 10 ms."""
_MAX_QUESTION_WORDS = 40
_SYNONYM, _NEARBY, _IN_TOPIC = 0.85, 0.9, 0.5
"""How far a word of the question counts as found: by a synonym, in the heading or in what "it" stands for,
and elsewhere under the heading."""
_AT_HAND = 0.08
"""Settles a tie in favour of what was last spoken of."""
_MARGIN_REACH = 12
_MOSTLY = 0.65
_FULL_NAME = re.compile(r"(?<!^The)(?<!^A) [A-Z]\w+ [A-Z]|^(?!The )[A-Z]\w+ [A-Z]")


class Evidence(NamedTuple):
    """That a sentence answers a question."""

    cosine: float
    found: float
    """The share of the question's words that it holds, with rare words counting for more."""
    elsewhere: float
    """The rarity of the rarest word that the notes hold, but only under other headings."""
    unknown: float
    """How unlike anything in the sentence the strangest of the missing words is."""
    margin: float
    """The reader's, from -1 to 1."""
    echo: float
    """1 if what the reader marked only repeats the question."""
    measured: float
    """1 if a kind of answer was asked for, which the sentence then holds."""
    complete: float
    """1 if it holds every word of the question."""
    overruled: float
    """How firmly the reader rejects it all the same. It knows few synonyms."""
    unfocused: float
    """1 if it lacks the word that says what is asked for, as "loud" does in "how loud is it?"."""
    mistyped: float
    """1 if a "who" finds nobody in it, or a "why" no reason."""
    behind: float
    """How far it ranked below the best sentence before the reader saw it."""


# Logistic regressions on bench/questions.yaml, for open questions and for those that take a yes or a no.
_OPEN = (Evidence(0.7, 0.8, -0.6, -1.9, 3.7, -1.7, 0.4, -1.0, 2.4, -1.4, -1.5, -8.9), -0.0)
_CLOSED = (Evidence(1.0, 0.2, -0.9, -2.7, 4.6, -0.0, 1.2, 1.2, 3.0, -1.4, -1.5, -10.4), -1.0)


class Subject(NamedTuple):
    """What "it" would mean."""

    headings: tuple[str, ...] = ()
    name: str = ""


class Library:
    """A world's notes, indexed by their words and their embeddings."""

    def __init__(self, notes: Sequence[Note], embedder: Embedder, reader: Reader) -> None:
        self.notes, self._embedder, self._reader = notes, embedder, reader
        self._vectors = embedder.kept_vectors([f"{note.topic}: {note.text}" for note in notes])
        self._plain = [plain(note.text) for note in notes]
        self._own = [terms(note.text) for note in notes]
        self._nearby = [
            terms(f"{note.topic} {note.leans_on.text if note.leans_on else ''}") for note in notes
        ]
        self._topics: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for note, own in zip(notes, self._own, strict=True):
            self._topics[note.headings] |= own | terms(" ".join(note.headings[1:]) or note.topic)
        self._spread = Counter(each for held in self._topics.values() for each in held)
        inner = [word for note in notes for word in re.findall(r"(?<=[\w,] )[^\W\d]+", note.text)]
        common = {word for word in inner if word.islower()}
        self.names = {word.lower(): word for word in inner if word.lower() not in common}
        """Words that the notes always write with a capital."""

    def under(self, heading: str) -> list[Note]:
        """The sentences under every heading of those words."""
        wanted = terms(heading)
        return [note for note in self.notes if wanted and wanted in map(terms, note.headings)]

    def about(self, what: str) -> list[Note]:
        """The sentences under such a heading, or else those that speak of it."""
        wanted = terms(what)
        headed = self.under(what) or [note for note in self.notes if wanted and wanted <= terms(note.topic)]
        naming = {note for note, own in zip(self.notes, self._own, strict=True) if wanted and wanted <= own}
        return headed or [note for note in self.notes if note in naming or note.leans_on in naming]

    def likeness(self, what: str) -> dict[Note, float]:
        """How near each sentence is to some words, by meaning and by spelling."""
        cosines, asked = self._vectors @ self._embedder.vector(what), content(what)
        found = self._found(asked, range(len(self.notes)))
        return {note: float(cosines[at] + found[at] / 2) for at, note in enumerate(self.notes)}

    def answer(self, question: str, subject: Subject, follows: bool) -> Note | None:
        """`question` is `plain`. If it `follows` on, it is about the subject whether it says so or not."""
        weights, bias = _OPEN if GUIDE["open_question"].fullmatch(question) else _CLOSED
        odds = {note: np.dot(each, weights) + bias for note, each in self.weigh(question, subject, follows)}
        return max((note for note in odds if odds[note] > 0), key=odds.__getitem__, default=None)

    def weigh(self, question: str, subject: Subject, follows: bool) -> list[tuple[Note, Evidence]]:
        """The few sentences that might answer."""
        measure = measure_in(question)
        asked = [word for word in content(question) if not measure or word not in measure.only]
        named = [term(word) for word in asked if word in self.names]
        if follows and subject.name:
            asked += content(subject.name)
        fitting = [
            at
            for at, note in enumerate(self.notes)
            if (not follows or note.headings == subject.headings)
            and (not named or not self._topics[note.headings].isdisjoint(named))
            and (not measure or measure.is_in(self._plain[at]))
        ]
        if (
            not fitting
            or not (asked or follows or (measure and question.split()[4:]))
            or len(question.split()) > _MAX_QUESTION_WORDS
        ):
            return []
        worded = self._worded(question, subject.name if follows else "")
        cosines = self._vectors @ self._embedder.vector(
            f"{subject.headings[-1]}: {worded}" if follows else worded
        )
        found = self._found(asked, fitting)
        ranks = {
            at: cosines[at] + found[at] / 2 + _AT_HAND * (self.notes[at].headings == subject.headings)
            for at in fitting
        }
        best = sorted(fitting, key=ranks.__getitem__, reverse=True)[:_READ]
        spans = self._read(worded, [self.notes[at] for at in best])
        weighed = []
        for at, span in zip(best, spans, strict=True):
            margin = float(np.clip(span.margin / _MARGIN_REACH, -1, 1))
            complete = all(self._holds(at, word) for word in asked)
            evidence = Evidence(
                float(cosines[at]),
                found[at],
                *self._missing(asked, at),
                margin,
                terms(span.text) <= terms(worded),
                bool(measure),
                complete,
                (complete or (bool(measure) and found[at] > _MOSTLY)) * max(-margin, 0),
                self._is_unfocused(question, asked, at),
                self._is_mistyped(question, at),
                float(ranks[best[0]] - ranks[at]),
            )
            weighed.append((self.notes[at], evidence))
        return weighed

    def _worded(self, question: str, name: str) -> str:
        """As the models saw questions in training: with capitals, and with a name in place of "it"."""
        if name:
            question = GUIDE.compiled("its, your, his, her, their").sub(lambda _: f"{name}'s", question)
            question = GUIDE.compiled("it, you, he, him, she, they, them").sub(lambda _: name, question)
        return sentence(re.sub(r"\w+", lambda word: self.names.get(word[0], word[0]), question) + "?")

    def _rarity(self, word: str) -> float:
        """From 1 for a word under one heading or none, down to near 0 for one under all."""
        topics = len(self._topics) + 1
        return math.log(topics / max(self._spread[term(word)], 1)) / math.log(topics)

    def _found(self, asked: Sequence[str], among: Sequence[int]) -> dict[int, float]:
        wanted = [(term(word), alike(word), self._rarity(word)) for word in asked]
        total = sum(rarity for _, _, rarity in wanted)

        def held(at: int, exact: str, others: frozenset[str]) -> float:
            places = (
                (1, self._own[at]),
                (_NEARBY, self._nearby[at]),
                (_IN_TOPIC, self._topics[self.notes[at].headings]),
            )
            return max(
                worth * (exact in place or _SYNONYM * (not others.isdisjoint(place)))
                for worth, place in places
            )

        return {
            at: sum(rarity * held(at, exact, others) for exact, others, rarity in wanted) / total
            if total
            else 1
            for at in among
        }

    def _missing(self, asked: Sequence[str], at: int) -> tuple[float, float]:
        """`Evidence.elsewhere` and `Evidence.unknown`."""
        note, missing = self.notes[at], [word for word in asked if not self._holds(at, word)]
        absent = [word for word in missing if term(word) not in self._topics[note.headings]]
        elsewhere = max((self._rarity(word) for word in absent if self._spread[term(word)]), default=0)
        if not absent:
            return 0, 0
        cosines = (
            self._embedder.vectors(absent) @ self._embedder.vectors(content(note.text) or words(note.text)).T
        )
        return elsewhere, float(max((1 - cosines.max(axis=1)) * [*map(self._rarity, absent)]))

    def _is_unfocused(self, question: str, asked: Sequence[str], at: int) -> bool:
        focus = GUIDE["focus"].search(question)
        return bool(focus and focus["word"] in asked and not self._holds(at, focus["word"]))

    def _holds(self, at: int, word: str) -> bool:
        return not (self._own[at] | self._nearby[at]).isdisjoint({term(word), *alike(word)})

    def _is_mistyped(self, question: str, at: int) -> bool:
        if GUIDE["who"].match(question):
            return not (GUIDE["person"].search(self._plain[at]) or _FULL_NAME.search(self.notes[at].text))
        return bool(GUIDE["why"].match(question)) and not GUIDE["reason"].search(self._plain[at])

    def _read(self, question: str, notes: Sequence[Note]) -> list[Span]:
        """Each sentence is read under its heading, and after the one that it leans on."""
        passage: list[Note | str] = []
        for headings in dict.fromkeys(note.headings for note in notes):
            shown = {each for note in notes if note.headings == headings for each in (note, note.leans_on)}
            if headings == notes[0].headings:  # The first sentence says what the rest are about.
                shown.add(next(note for note in self.notes if note.headings == headings))
            passage += [f"{headings[-1]}.", *(note for note in self.notes if note in shown)]
        spans = self._reader.read(
            question, [each if isinstance(each, str) else each.text for each in passage]
        )
        return [spans[passage.index(note)] for note in notes]
