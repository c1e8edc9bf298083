"""What the words about one thing ask for: where it comes from, what is done with it, and whom it is for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from edge.ground.embedder import Embedder, Vectors
from edge.language.lexicon import read
from edge.language.words import stem
from edge.serve.errands import head
from edge.serve.errands.english import DATA, pattern
from edge.serve.errands.mentions import ME, PERSON, THING, Mentions, Token, masked, span, tags
from edge.world.schema import ROBOT, USER, Robot, Thing, World

_EXAMPLES = read("english_requests.yaml")
_LABELS = {
    "start": ("none", "me", "person", "any", "print", "unsaid"),
    "extra": ("none", "plain", "sign", "loan", "back"),
    "end": ("none", "me", "person", "unsaid"),
    "role": ("none", "source", "printer", "signer", "recipient"),
}
_CLASSES = (
    "signature",
    "signed",
    "sign",
    "print",
    "borrow",
    "need",
    "return",
    "get",
    "give",
    "anyone",
    "afterwards",
)
_CONTEXT = 12
"""How many words on each side of a person tell their part."""
MAX_PEOPLE = 4
_EMBEDDING_WEIGHT = 0.6


class Shape(NamedTuple):
    """One way to read the words. The first three are as in english_requests.yaml."""

    start: str
    extra: str
    end: str
    roles: dict[str, str]
    likelihood: float

    def who(self, role: str) -> list[str]:
        """In the order that they were named."""
        return [person for person, own in self.roles.items() if own == role]


class Shapes:
    """One classifier for each of the three, and one for each person's part."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder, self._weights = embedder, _weights(embedder)

    def of(self, text: str, tokens: Sequence[Token]) -> Iterator[Shape]:
        """Every reading in which the four agree."""
        whole = _whole(text, tokens, self._embedder)
        start, extra, end = (self._shares(key, whole) for key in ("start", "extra", "end"))
        people = _people(tokens)[:MAX_PEOPLE]
        parts = [self._shares("role", _part(tokens, person)) for person in people]
        yield Shape("none", "none", "none", {}, start["none"] * extra["none"] ** 0.5)
        for roles in product(_LABELS["role"], repeat=len(people)):
            if max(map(roles.count, ("source", "printer", "recipient"))) > 1 or {"source", "printer"} <= {
                *roles
            }:
                continue
            cast = float(np.prod([part[role] for part, role in zip(parts, roles, strict=True)]))
            starts = ["person"] if "source" in roles else ["print"] if "printer" in roles else []
            for first, also, last in product(
                starts or ("me", "any", "print", "unsaid"),
                ("sign",) if "signer" in roles else _LABELS["extra"][1:],
                ("person",) if "recipient" in roles else ("me", "unsaid"),
            ):
                if _makes_sense(first, also, last):
                    named = dict(zip(people, roles, strict=True))
                    yield Shape(first, also, last, named, cast * start[first] * extra[also] * end[last])

    def _shares(self, key: str, features: Vectors) -> dict[str, float]:
        return dict(zip(_LABELS[key], map(float, head.shares(features, self._weights[key])), strict=True))


def _makes_sense(start: str, extra: str, end: str) -> bool:
    if extra == "back":
        return start == "me" and end != "me"
    if extra == "loan":
        return start in ("person", "any") and end != "unsaid"
    return (start, extra, end) != ("me", "plain", "me")


def _people(tokens: Sequence[Token]) -> list[str]:
    return list(dict.fromkeys(token.value for token in tokens if token.tag == PERSON))


def _classed(tokens: Sequence[Token]) -> list[str]:
    """Each word as the first list that it is in, so that what is learned of one holds for the others."""
    said, classes = tags(tokens), [token.tag for token in tokens]
    for name in reversed(_CLASSES):
        for found in pattern(f"{{{name}}}").finditer(said):
            first, last = span(found)
            classes[first:last] = [f"<{name}>"] * (last - first)
    return classes


def _grams(words: Sequence[str], longest: int) -> set[str]:
    return {" ".join(words[at : at + n]) for n in range(1, longest + 1) for at in range(len(words) - n + 1)}


def _hint(tokens: Sequence[Token], at: int) -> str:
    """The part that the language's rules give a person here."""
    before, after = tags(tokens[max(at - _CONTEXT, 0) : at]), tags(tokens[at + 1 : at + 1 + _CONTEXT])
    for role, left, right in DATA["roles"]:
        if (not left or pattern(f"(?:{left})$").search(before)) and (
            not right or pattern(right).match(after)
        ):
            return str(role)
    return ""


def _whole(text: str, tokens: Sequence[Token], embedder: Embedder) -> Vectors:
    classes = ["^", *_classed(tokens), "$"]
    cues = [each for each in classes if each[0] == "<" or each in (PERSON, ME, THING)]
    hints = [f"{t.tag}={_hint(tokens, at)}" for at, t in enumerate(tokens) if t.tag in (PERSON, ME)]
    things = [f"{t.sort} {t.opener}" for t in tokens if t.tag == THING][:1] or ["no thing"]
    strong = {*cues, *hints, *things, things[0].split()[0], f"people {len(_people(tokens))}"}
    strong |= {" ".join(sorted({*hints}))} | {f"{things[0]} {each}" for each in (*hints, *cues)}
    words = _grams(classes, 3) | _grams([stem(t.tag) for t in tokens], 2) | {f"~{g}" for g in _grams(cues, 3)}
    said = masked(text, tokens, _EXAMPLES["masks"], _EXAMPLES["things"])
    return np.concatenate(
        [embedder.vector(said) * _EMBEDDING_WEIGHT, head.bag(words) + head.bag(strong, 0.7)]
    )


def _part(tokens: Sequence[Token], person: str) -> Vectors:
    classes, people = _classed(tokens), _people(tokens)
    order = f"{people.index(person)} of {len(people)}"
    cues = {each for each in classes if each in ("<signature>", "<signed>", "<sign>", "<print>", "<return>")}
    signs = bool(cues - {"<print>", "<return>"})
    sort = next((token.sort for token in tokens if token.tag == THING), "")
    setting = f"{signs} {'<print>' in cues}"
    strong, near = {order, f"{order} {setting}", f"{order} {sort} {setting}"}, set()
    for at, token in enumerate(tokens):
        if token.tag != PERSON:
            continue
        hint = _hint(tokens, at)
        if token.value != person:
            strong.add(f"other {hint} {order}")
            continue
        strong |= {
            f"={hint}",
            f"={hint} {setting}",
            f"={hint} {order} {setting}",
            f"={hint} {sort} {sorted(cues)}",
        }
        for words in (classes, [each.tag for each in tokens]):
            left, right = ["^", *words[:at]], [*words[at + 1 :], "$"]
            near |= {f"L {left[-n:]}" for n in (1, 2, 3)} | {f"R {right[:n]}" for n in (1, 2, 3)}
            near |= {f"l {each}" for each in left[-5:]} | {f"r {each}" for each in right[:5]}
            near |= {f"LR {left[-1]} {right[0]}", f"L {left[-1]} {setting}"}
        near |= {f"before {each}" for each in classes[:at] if each[0] == "<"}
        near |= {f"after {each}" for each in classes[at:] if each[0] == "<"}
    near |= {f"me {_hint(tokens, at)} {len(people)}" for at, token in enumerate(tokens) if token.tag == ME}
    return head.bag(near) + head.bag(strong, 0.7)


@cache
def _weights(embedder: Embedder) -> dict[str, Vectors]:
    def examples() -> head.Examples:
        cast = {name: Thing(names=(name,), kinds=("person",)) for name in (*_EXAMPLES["cast"], USER)}
        things = {**cast, _EXAMPLES["things"]["item"]: Thing(kinds=("item",))}
        mentions = Mentions(World(1, robots={ROBOT: Robot()}, things=things), ROBOT, embedder)
        found: dict[str, tuple[list[Vectors], list[int]]] = defaultdict(lambda: ([], []))
        for key, texts in _EXAMPLES["examples"].items():
            for text in map(str.strip, texts.split("|")):
                tokens = mentions.read(text, USER)
                whole = _whole(text, tokens, embedder)
                rows = [(name, whole, label) for name, label in zip(_LABELS, key.split(), strict=False)]
                rows += [("role", _part(tokens, each), _EXAMPLES["cast"][each]) for each in _people(tokens)]
                for name, features, label in rows:
                    found[name][0].append(features)
                    found[name][1].append(_LABELS[name].index(label))
        return dict(found)

    return head.fitted("requests", (_EXAMPLES, DATA["words"], DATA["roles"]), embedder, examples)
