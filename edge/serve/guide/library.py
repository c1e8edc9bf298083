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

_READ = 4
"""How many sentences the reader is given. Each costs it about 10 ms."""
_MAX_QUESTION_WORDS = 40
_SYNONYM, _NEARBY, _IN_TOPIC = 0.85, 0.9, 0.5
"""How far a word of the question counts as found: by a synonym, in the heading or in what "it" stands for,
and elsewhere under the heading."""
_AT_HAND = 0.08
"""Settles a tie in favour of what was last spoken of."""
_MISTYPED = 0.15
"""Ranks a sentence lower, and does not rule it out, since patterns miss some people and reasons."""
_FAR_AHEAD = 0.3
_MARGIN_REACH = 12
_FULL_NAME = re.compile(r"(?<!^The)(?<!^A) [A-Z]\w+ [A-Z]|^(?!The )[A-Z]\w+ [A-Z]")


class Evidence(NamedTuple):
    """That a sentence answers a question."""

    ahead: float
    """How far it ranked above every other sentence before the reader saw it."""
    behind: float
    """How far it ranked below the best one."""
    passed: float
    """If a kind of answer was asked for, how far it fell short of the nearest sentence of any kind."""
    held: float
    """The share of the question's words that it holds, less names and the heading's."""
    complete: float
    """1 if it holds every word of the question."""
    unknown: float
    """How unlike anything in the sentence the strangest of the missing words is."""
    mistyped: float
    """1 if a "who" finds nobody in it, a "why" no reason, or a "how many" no count of those things."""
    margin: float
    """The reader's, from -1 to 1."""
    reworded: float
    """How firmly the reader rejects a sentence that holds a synonym. It knows few."""
    closed: float
    """1 if the question takes a yes or a no."""
    closed_doubt: float
    """How firmly the reader rejects the sentence for such a question. It was not trained on them."""
    prior: float = 1


# From `python -m bench.questions --fit`.
_WEIGHTS = Evidence(7.5, -4.1, -2.2, 1.2, -0.8, -5.3, -2.0, 3.8, 1.9, -1.0, 3.1, 0.8)
_LEAST_LOG_ODDS = -0.6
"""Below 0, so that about as many questions go without an answer as get one that they should not."""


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
        nearness = self._nearness(what, content(what), range(len(self.notes)))
        return dict(zip(self.notes, nearness.values(), strict=True))

    def answer(self, question: str, subject: Subject, follows: bool) -> Note | None:
        """`question` is `plain`. If it `follows` on, it is about the subject whether it says so or not."""
        odds = {note: np.dot(each, _WEIGHTS) for note, each in self.weigh(question, subject, follows)}
        return max(
            (note for note in odds if odds[note] > _LEAST_LOG_ODDS), key=odds.__getitem__, default=None
        )

    def weigh(self, question: str, subject: Subject, follows: bool) -> list[tuple[Note, Evidence]]:
        """The few sentences that might answer."""
        measure = measure_in(question)
        asked = [word for word in content(question) if not measure or word not in measure.only]
        named = [term(word) for word in asked if word in self.names]
        if follows and subject.name:
            asked += content(subject.name)
        among = [at for at, note in enumerate(self.notes) if not follows or note.headings == subject.headings]
        fitting = [
            at
            for at in among
            if (not named or not self._topics[self.notes[at].headings].isdisjoint(named))
            and (not measure or measure.is_in(self._plain[at]))
        ]
        if (
            not fitting
            or not (asked or follows or (measure and question.split()[4:]))
            or len(question.split()) > _MAX_QUESTION_WORDS
        ):
            return []
        worded = self._worded(question, subject.name if follows else "")
        nearness = self._nearness(f"{subject.headings[-1]}: {worded}" if follows else worded, asked, among)
        mistyped = {at: self._is_mistyped(question, at) for at in fitting}
        ranks = {
            at: nearness[at]
            + _AT_HAND * (self.notes[at].headings == subject.headings)
            - _MISTYPED * mistyped[at]
            for at in fitting
        }
        best = sorted(fitting, key=ranks.__getitem__, reverse=True)[:_READ]
        lead = min(ranks[best[0]] - (ranks[best[1]] if best[1:] else 0), _FAR_AHEAD)
        closed, weighed = not GUIDE["open_question"].fullmatch(question), []
        for at, span in zip(best, self._read(worded, [self.notes[at] for at in best]), strict=True):
            note, margin = self.notes[at], float(np.clip(span.margin / _MARGIN_REACH, -1, 1))
            spelt, doubt = self._own[at] | self._nearby[at], max(-margin, 0)
            held = [word for word in asked if not spelt.isdisjoint({term(word), *alike(word)})]
            telling = [
                word for word in asked if term(word) not in terms(note.topic) and word not in self.names
            ]
            evidence = Evidence(
                ahead=lead * (at == best[0]),
                behind=ranks[best[0]] - ranks[at],
                passed=max(nearness.values()) - nearness[at] if measure else 0,
                held=sum(word in held for word in telling) / len(telling) if telling else 0.5,
                complete=held == asked,
                unknown=self._strangeness([word for word in asked if word not in held], note),
                mistyped=mistyped[at],
                margin=margin,
                reworded=doubt * any(term(word) not in spelt for word in held),
                closed=closed,
                closed_doubt=closed * doubt,
            )
            weighed.append((note, evidence))
        return weighed

    def _nearness(self, text: str, asked: Sequence[str], among: Sequence[int]) -> dict[int, float]:
        cosines, found = self._vectors @ self._embedder.vector(text), self._found(asked, among)
        return {at: float(cosines[at] + found[at] / 2) for at in among}

    def _worded(self, question: str, name: str) -> str:
        """As the models saw questions in training: with capitals, and with a name in place of "it"."""
        if name:
            # In "how do you steer it?", "you" is anyone.
            owner, one = (
                ("its, his, her, their", "it, he, him, she, they, them")
                if GUIDE["pronoun"].search(question)
                else ("your", "you")
            )
            question = GUIDE.compiled(owner).sub(lambda _: f"{name}'s", question)
            question = GUIDE.compiled(one).sub(lambda _: name, question)
        return sentence(re.sub(r"\w+", lambda word: self.names.get(word[0], word[0]), question) + "?")

    def _rarity(self, word: str) -> float:
        """From 1 for a word under one heading or none, down to near 0 for one under all."""
        topics = len(self._topics) + 1
        return math.log(topics / max(self._spread[term(word)], 1)) / math.log(topics)

    def _found(self, asked: Sequence[str], among: Sequence[int]) -> dict[int, float]:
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

        return {
            at: sum(rarity * held(at, exact, others) for exact, others, rarity in wanted) / total
            if total
            else 1
            for at in among
        }

    def _strangeness(self, missing: Sequence[str], note: Note) -> float:
        if not (absent := [word for word in missing if term(word) not in self._topics[note.headings]]):
            return 0
        cosines = (
            self._embedder.vectors(absent) @ self._embedder.vectors(content(note.text) or words(note.text)).T
        )
        return float(max((1 - cosines.max(axis=1)) * [*map(self._rarity, absent)]))

    def _is_mistyped(self, question: str, at: int) -> bool:
        if (counted := GUIDE["counted"].search(question)) and content(counted["word"]):
            counts = terms(" ".join(each["what"] for each in GUIDE["count"].finditer(self._plain[at])))
            return counts.isdisjoint({term(counted["word"]), *alike(counted["word"])})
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
