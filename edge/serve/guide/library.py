"""Finds the sentences of the notes that answer a question, or that none does."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from edge.ground.embedder import Embedder, Vectors
from edge.language.measures import measure_in
from edge.language.patterns import GUIDE
from edge.language.words import plain, words
from edge.serve.guide.notes import Note
from edge.serve.guide.reader import Reader
from edge.serve.guide.terms import alike, content, term, terms

_READ = 4
"""How many sentences the reader is given. Each costs it about 20 ms."""
_MAX_QUESTION_WORDS = 40
_SYNONYM, _NEARBY, _IN_TOPIC = 0.85, 0.9, 0.5
"""How far a word of the question counts as found: by a synonym, in the heading or in what "it" stands for,
and elsewhere under the heading."""
_AT_HAND = 0.08
"""Settles a tie in favour of what was last spoken of."""
_MISTYPED, _UNMEASURED = 0.15, 0.25
"""These rank a sentence lower, and do not rule it out, since patterns miss some answers."""
_FAR_AHEAD = 0.3
_FULL_NAME = re.compile(r"(?<!^The)(?<!^A) [A-Z]\w+ [A-Z]|^(?!The )[A-Z]\w+ [A-Z]")


class Evidence(NamedTuple):
    """That a sentence answers a question."""

    ahead: float
    """How far it ranked above every other sentence before the reader saw it."""
    behind: float
    """How far it ranked below the best one."""
    meaning: float
    """The cosine of their embeddings."""
    held: float
    """The share of the question's words that it holds, less names and the heading's."""
    unknown: float
    """How unlike anything in the sentence the strangest of the missing words is."""
    elsewhere: float
    """How surely a word of the question stands for another topic, and is missing from this one."""
    mistyped: float
    """1 if a "who" finds nobody in it, a "why" no reason, or a "how many" no count of those things."""
    unmeasured: float
    """1 if it lacks the kind of answer that was asked for, such as a price or a year."""
    read: float
    """The reader's log odds."""
    prior: float = 1


# From `python -m bench.questions --fit`.
_WEIGHTS = Evidence(1.16, -5.25, 3.59, 0.85, -3.35, -1.24, -0.28, -5.25, 0.42, -1.07)
_RIVAL_LOG_ODDS = 2
"""A second sentence on the topic that comes this near to the best is quoted with it."""


class Subject(NamedTuple):
    """What "it" would mean."""

    headings: tuple[str, ...] = ()
    name: str = ""
    person: str = ""
    """Who "he" or "she" would be."""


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
        self._keys = {each for headings in self._topics for each in terms(" ".join(headings[1:]))}
        """Words that stand for a topic: those of its heading and of its first sentence."""
        self._keys.update(*{note.headings: terms(note.text) for note in reversed(notes)}.values())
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
        nearness = self._meanings(what) + self._found(content(what)) / 2
        return dict(zip(self.notes, nearness.tolist(), strict=True))

    def answer(self, question: str, subject: Subject, follows: bool) -> list[Note]:
        """`question` is `plain`. If it `follows` on, it is about the subject whether it says so or not."""
        odds = {note: np.dot(each, _WEIGHTS) for note, each in self.weigh(question, subject, follows)}
        best = sorted((note for note in odds if odds[note] > 0), key=lambda note: -odds[note])[:2]
        return [
            note
            for note in self.notes
            if note in best
            and note.headings == best[0].headings
            and odds[note] > odds[best[0]] - _RIVAL_LOG_ODDS
        ]

    def weigh(self, question: str, subject: Subject, follows: bool) -> list[tuple[Note, Evidence]]:
        """The few sentences that might answer."""
        measure = measure_in(question)
        asked = [word for word in content(question) if not measure or word not in measure.only]
        named = [term(word) for word in asked if word in self.names]
        name = (subject.person * bool(GUIDE["personal"].search(question)) or subject.name) if follows else ""
        asked += content(name)
        fitting = [
            at
            for at, note in enumerate(self.notes)
            if (not follows or note.headings == subject.headings)
            and (not named or not self._topics[note.headings].isdisjoint(named))
        ]
        if (
            not fitting
            or not (asked or follows or (measure and question.split()[4:]))
            or len(question.split()) > _MAX_QUESTION_WORDS
        ):
            return []
        worded = _worded(question, name)
        meanings = self._meanings(f"{subject.headings[-1]}: {worded}" if follows else worded)
        nearness = meanings + self._found(asked) / 2
        mistyped = {at: self._is_mistyped(question, at) for at in fitting}
        unmeasured = {at: bool(measure and not measure.is_in(self._plain[at])) for at in fitting}
        ranks = {
            at: nearness[at]
            + _AT_HAND * (self.notes[at].headings == subject.headings)
            - _MISTYPED * mistyped[at]
            - _UNMEASURED * unmeasured[at]
            for at in fitting
        }
        best = sorted(fitting, key=ranks.__getitem__, reverse=True)[:_READ]
        lead = min(ranks[best[0]] - (ranks[best[1]] if best[1:] else 0), _FAR_AHEAD)
        weighed = []
        for at in best:
            note, spelt = self.notes[at], self._own[at] | self._nearby[at]
            held = [word for word in asked if not spelt.isdisjoint({term(word), *alike(word)})]
            telling = [
                word for word in asked if term(word) not in terms(note.topic) and word not in self.names
            ]
            evidence = Evidence(
                ahead=lead * (at == best[0]),
                behind=ranks[best[0]] - ranks[at],
                meaning=meanings[at],
                held=sum(word in held for word in telling) / len(telling) if telling else 0.5,
                unknown=self._strangeness([word for word in asked if word not in held], note),
                elsewhere=self._elsewhere(asked, note),
                mistyped=mistyped[at],
                unmeasured=unmeasured[at],
                read=self._reader.log_odds(worded, note.passage),
            )
            weighed.append((note, evidence))
        return weighed

    def _meanings(self, text: str) -> Vectors:
        return self._vectors @ self._embedder.vector(text)

    def _rarity(self, word: str) -> float:
        """From 1 for a word under one heading or none, down to near 0 for one under all."""
        topics = len(self._topics) + 1
        return math.log(topics / max(self._spread[term(word)], 1)) / math.log(topics)

    def _found(self, asked: Sequence[str]) -> Vectors:
        """The share of the words that each sentence holds, with rare words counting for more."""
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

        found = [
            sum(rarity * held(at, exact, others) for exact, others, rarity in wanted) / total if total else 1
            for at in range(len(self.notes))
        ]
        return np.array(found, np.float32)

    def _strangeness(self, missing: Sequence[str], note: Note) -> float:
        if not (absent := [word for word in missing if term(word) not in self._topics[note.headings]]):
            return 0
        cosines = (
            self._embedder.vectors(absent) @ self._embedder.vectors(content(note.text) or words(note.text)).T
        )
        return float(max((1 - cosines.max(axis=1)) * [*map(self._rarity, absent)]))

    def _elsewhere(self, asked: Sequence[str], note: Note) -> float:
        absent = (
            word for word in asked if self._topics[note.headings].isdisjoint({term(word), *alike(word)})
        )
        return max((self._rarity(word) for word in absent if term(word) in self._keys), default=0)

    def _is_mistyped(self, question: str, at: int) -> bool:
        if (counted := GUIDE["counted"].search(question)) and content(counted["word"]):
            counts = terms(" ".join(each["what"] for each in GUIDE["count"].finditer(self._plain[at])))
            return counts.isdisjoint({term(counted["word"]), *alike(counted["word"])})
        if GUIDE["who"].match(question):
            return not (GUIDE["person"].search(self._plain[at]) or _FULL_NAME.search(self.notes[at].text))
        return bool(GUIDE["why"].match(question)) and not GUIDE["reason"].search(self._plain[at])


def _worded(question: str, name: str) -> str:
    """As the models saw questions in training: with a name in place of "it"."""
    if name:
        # In "how do you steer it?", "you" is anyone.
        owner, one = (
            ("its, his, her, their", "it, he, him, she, they, them")
            if GUIDE["pronoun"].search(question)
            else ("your", "you")
        )
        question = GUIDE.compiled(owner).sub(lambda _: f"{name}'s", question)
        question = GUIDE.compiled(one).sub(lambda _: name, question)
    return f"{question}?"
