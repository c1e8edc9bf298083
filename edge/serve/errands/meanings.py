"""What a line means as a reply: a small classifier on its embedding and its words, with checks on a yes."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from edge.ground.embedder import Embedder, Vectors
from edge.language.lexicon import WORDS, entries, read
from edge.language.words import plain
from edge.serve.errands import head
from edge.serve.errands.mentions import THING, Token, masked

_DATA = read("english_replies.yaml")
_EXAMPLES = [(label, each.strip()) for label, text in _DATA["examples"].items() for each in text.split("|")]
LABELS: list[str] = list(_DATA["examples"])
_LITERAL = {plain(text) or text: label for label, text in _EXAMPLES}
_HARMLESS, _NEGATION, _HEDGE, _FUTURE, _CONTRAST, _DEED = (
    re.compile(rf"\b(?:{'|'.join(sorted(entries(_DATA[key]), key=len, reverse=True))})(?![\w'])")
    for key in ("harmless", "negations", "hedges", "future", "contrasts", "deeds")
)
_PREPOSITIONS = entries(_DATA["prepositions"])
_RHETORICAL, _INQUIRING = (re.compile(_DATA[key]) for key in ("rhetorical", "inquiring"))
_POSITIVE = ("yes", "affirm", "done", "finished", "carry_on", "thanks")
YES = ("yes", "affirm", "carry_on")
REFUSALS = ("no", "deny", "lacks", "away")
REPLIES = (*YES, *REFUSALS, "thanks", "done", "finished", "later")
"""Lines that ask for nothing."""

_SURE = 0.7
_CLAUSE_SURE = 0.6


class Meaning(dict[str, float]):
    """How likely each label is."""

    def among(self, *labels: str, sure: float = _SURE) -> bool:
        """Whether it is surely one of these."""
        return sum(self.get(label, 0) for label in labels) >= sure

    def answering(self) -> "Meaning":
        """Given that it is an answer, and no request. A label at most doubles."""
        left = max(1 - self.get("request", 0) - self.get("status", 0), 0.5)
        return Meaning({k: share / left for k, share in self.items() if k not in ("request", "status")})

    def likeliest(self, *labels: str) -> str:
        """Of these."""
        return max(labels, key=lambda label: self.get(label, 0))


class Meanings:
    """A line that is one of the examples needs no model."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder, self._weights = embedder, _weights(embedder)

    def of(self, text: str, tokens: Sequence[Token]) -> Meaning:
        """A line that hedges, asks, negates or takes itself back is never a yes."""
        asks = text.endswith("?") and not _RHETORICAL.search(plain(text))
        # These are seldom the thing that is carried: "I'm at the dentist", "I have a deadline".
        after = {b for a, b in pairwise(tokens) if a.tag in _PREPOSITIONS and b.sort == "paper"}
        after |= {each for each in tokens if each.sort == "other" and each.value}
        tokens = [each._replace(tag="") if each in after and each.tag == THING else each for each in tokens]
        text = masked(text, tokens, _DATA["masks"], _DATA["things"]) or text
        said = plain(text) or text
        if said in _LITERAL and not (asks and _LITERAL[said] in _POSITIVE):
            return Meaning({_LITERAL[said]: 1.0})
        meaning = self._guess(said)
        rest = _HARMLESS.sub("", said)
        barred: tuple[str, ...] = _POSITIVE if asks or _NEGATION.search(rest) or _HEDGE.search(rest) else ()
        for clause in [*_CONTRAST.split(said)[1:], *map(plain, re.split(r"[,.;!]", text)[1:][-3:])]:
            second = self._guess(clause) if clause.strip() and not _HARMLESS.search(clause) else Meaning()
            if second.among(*REFUSALS, sure=_CLAUSE_SURE):
                barred = _POSITIVE
                meaning = second if _CONTRAST.search(said) and not meaning.among("moved") else meaning
        if _INQUIRING.match(said) and not _RHETORICAL.search(said):
            barred = (*_POSITIVE, *REFUSALS, "cancel")
        if not _DEED.search(said):
            barred = (*barred, "done")
        if _FUTURE.search(rest):
            meaning["later"] += meaning.pop("done") + meaning.pop("affirm")
        elif not WORDS["yes"].isdisjoint(said.split()[:1]):
            meaning["affirm"] += meaning.pop("yes")
        return Meaning({label: share for label, share in meaning.items() if label not in barred})

    def _guess(self, said: str) -> Meaning:
        shares = head.shares(_features(said, self._embedder), self._weights)
        return Meaning(zip(LABELS, map(float, shares), strict=True))


def _features(said: str, embedder: Embedder) -> Vectors:
    """The words count too, since embeddings put "it's in" and "it's not in" close together."""
    marked = _NEGATION.sub(r"\g<0> NOT", _HARMLESS.sub("FINE", said)).split()
    grams = {*marked, *map(" ".join, pairwise(["<", *marked, ">"]))}
    return np.concatenate([embedder.vector(said), head.bag(grams)])


@cache
def _weights(embedder: Embedder) -> Vectors:
    def examples() -> head.Examples:
        rows = [_features(plain(text) or text, embedder) for _, text in _EXAMPLES]
        return {"label": (rows, [LABELS.index(label) for label, _ in _EXAMPLES])}

    return head.fitted("replies", _DATA, embedder, examples)["label"]
