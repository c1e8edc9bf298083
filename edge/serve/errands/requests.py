"""Reads a request as the legs of an errand."""

from collections import defaultdict
from itertools import islice, pairwise
from typing import NamedTuple

from edge.serve.errands.chains import Tokens, has, loose_message, parts, things_in
from edge.serve.errands.directory import Directory
from edge.serve.errands.english import LISTS
from edge.serve.errands.errand import Leg
from edge.serve.errands.mentions import BREAK, KNOWN, ME, PERSON, PLACE, THING, Token
from edge.serve.errands.shapes import Shape, Shapes

_SURE = 0.95
"""The share of all readings that one needs, if it is not to be read back."""
_WORTH_OFFERING = 0.003
"""The least odds of another reading against the best."""
MAX_PARTS, _READINGS, _OTHERS, _PLAIN_WORDS = 6, 8, 2, 14
_FAMILIAR = KNOWN | {BREAK, ME, PERSON, THING}
_UNLIKELY, _LIKELY = 0.1, 20
"""How much a reading gains or loses by what is known of who has what."""


class Draft(NamedTuple):
    """A request as it was understood. Its legs may lack a thing, a person or a text."""

    legs: tuple[Leg, ...] = ()
    doubtful: bool = False
    """It has to be read back."""
    stranger: str = ""
    """A name in it that is nobody's."""
    otherwise: tuple[tuple[Leg, ...], ...] = ()
    """The next best readings, to be offered one after each no."""
    odds: tuple[float, ...] = ()
    """Theirs, against the best."""
    later: bool = False
    """It names a time or a condition, which the courier cannot wait for."""
    overlong: bool = False
    guessed: bool = False
    """It is more likely no request at all."""


class Requests:
    """Only a short and plain request is ever sure."""

    def __init__(self, shapes: Shapes, directory: Directory) -> None:
        self._shapes, self._directory = shapes, directory

    def read(self, text: str, tokens: Tokens, speaker: str) -> Draft:
        """It has no legs if the line asks for no errand."""
        cut = list(islice(parts(text, tokens), MAX_PARTS + 1))
        if len(cut) > MAX_PARTS:
            return Draft(overlong=True)
        drafts = [
            Draft((part,), len(tokens) > 3 and has("about_errand", _within(text, tokens, part.text)))
            if isinstance(part, Leg)
            else self._carriage(text, part, speaker)
            for part in cut
        ]
        misheard = any(token.unsure and token.tag == PERSON for token in tokens)
        meant = [each for each in drafts if each.legs and not each.guessed]
        if not meant and (message := loose_message(text, tokens)) and len(drafts) == 1:
            return Draft((message,), True, otherwise=(drafts[0].legs,) * bool(drafts[0].legs), guessed=True)
        if len(meant or drafts) == 1:
            only = (meant or drafts)[0]
            return only._replace(doubtful=only.doubtful or len(drafts) > 1 or misheard)
        return _chained(meant)

    def _carriage(self, text: str, tokens: Tokens, me: str) -> Draft:
        """The part of a request that is about one thing, or about several that go the same way."""
        things = [tokens[at] for at in things_in(tokens)]
        if not (things or has("errand", tokens)) or has("forbidding", tokens):
            return Draft()
        first = things[0] if things else Token(THING, 0, 0)
        weighed = [
            (shape.likelihood * self._weight(shape, first, tokens, me), shape)
            for shape in self._shapes.of(text, tokens)
        ]
        weighed.sort(key=lambda each: -each[0])
        readings: dict[tuple[Leg, ...], float] = defaultdict(float)
        for weight, shape in weighed[:_READINGS]:
            own = () if shape.start == "none" else things or [first]
            readings[tuple(leg for each in own for leg in self._legs(shape, each, tokens, me))] += weight
        total, none = sum(readings.values()), readings.pop((), 0)
        legs, *others = sorted(readings, key=lambda each: -readings[each])
        if none > _SURE * total:
            return Draft()
        placed = {me, *(leg.person for leg in legs)}
        strangers = [
            text[token.start : token.end]
            for before, token in pairwise(tokens)
            if token.unsure and not token.value and before.tag in LISTS["naming"]
        ]
        doubtful = (
            readings[legs] < _SURE * total
            or len(legs) > 2
            or len(tokens) > _PLAIN_WORDS
            or any(
                token.tag == PLACE or (token.tag == PERSON and token.value not in placed) for token in tokens
            )
            or any(token.tag not in _FAMILIAR for token in tokens)
            or has("doubt", tokens)
            or not has("plain_request", tokens)
        )
        others = [each for each in others[:_OTHERS] if readings[each] > _WORTH_OFFERING * readings[legs]]
        odds = tuple(readings[each] / readings[legs] for each in others)
        later, guessed = has("later", tokens), none > readings[legs]
        return Draft(
            legs, doubtful or later, "".join(strangers[:1]), tuple(others), odds, later, guessed=guessed
        )

    def _weight(self, shape: Shape, thing: Token, tokens: Tokens, me: str) -> float:
        """Nobody signs unless the words speak of it, or lends what they don't have."""
        directory, source, to = self._directory, shape.who("source"), shape.who("recipient")
        if shape.start == "none":
            return _UNLIKELY if has("order", tokens) and has("errand", tokens) else 1
        weight = 1.0
        for form, read in (("signing", shape.extra == "sign"), ("printing", shape.start == "print")):
            weight *= 1 if has(form, tokens) == read else _UNLIKELY
        if shape.extra in ("loan", "back") and not has("returning", tokens):
            weight *= _UNLIKELY**0.5
        weight *= _UNLIKELY ** len(shape.who("none"))
        if holders := directory.holders(thing.value) if thing.value else []:
            lent = directory.item_of(me, thing.value, borrowed=True)
            owner = directory.owner(lent) if lent else None
            if owner and owner != me and owner in shape.roles:
                return weight * (_LIKELY if shape.extra == "back" else 1)
            if (source and source[0] not in holders) or (shape.start == "me" and me not in holders):
                weight *= _UNLIKELY
            if to and to[0] in holders and shape.extra != "back":
                weight *= _UNLIKELY**0.5
        return weight

    def _legs(self, shape: Shape, token: Token, tokens: Tokens, me: str) -> list[Leg]:
        thing, directory = token.value, self._directory
        to = me if shape.end == "me" else next(iter(shape.who("recipient")), None)
        if shape.extra == "back":
            lent = directory.item_of(me, thing, borrowed=True)
            owner = directory.owner(lent) if lent else None
            return [
                Leg("get", thing, me, returning=True),
                Leg("give", thing, to or (owner if owner != me else None)),
            ]
        signers: list[str | None] = [*shape.who("signer")]
        signers = signers or [None] * (shape.extra == "sign")
        legs = [self._first_leg(shape, token, tokens, me), *(Leg("sign", thing, each) for each in signers)]
        legs.append(Leg("give", thing, to))
        if shape.extra == "loan":
            legs += [Leg("wait", thing, to), Leg("get", thing, to, returning=True)]
            legs.append(Leg("give", thing, returning=True))
        return legs

    def _first_leg(self, shape: Shape, token: Token, tokens: Tokens, me: str) -> Leg:
        """Another lender will do for a loan, but not for a paper or for "my pen"."""
        thing, named = token.value, next(iter(shape.who("source") + shape.who("printer")), None)
        if shape.start == "print":
            return Leg("print", thing, named, open=True)
        if shape.start == "me":
            return Leg("get", thing, me)
        holders = self._directory.holders(thing) if thing else []
        if named:
            lends = shape.extra == "loan" or has("borrowing", tokens) or len(holders) > 1
            own = has("my_thing", tokens) and not has("borrowing", tokens)
            return Leg(
                "get",
                thing,
                named,
                open=lends and not (own or token.sort == "paper" or shape.extra == "sign"),
            )
        if (token.sort == "paper" and not has("borrowing", tokens)) or (
            shape.start == "unsaid" and len(holders) < 2
        ):
            return Leg("get", thing, holders[0] if len(holders) == 1 and holders != [me] else None)
        return Leg("get", thing, open=True)


def _chained(drafts: list[Draft]) -> Draft:
    """Its other readings differ in one part, the least sure first."""

    def legs(changed: int = -1, other: tuple[Leg, ...] = ()) -> tuple[Leg, ...]:
        return tuple(leg for at, each in enumerate(drafts) for leg in (other if at == changed else each.legs))

    changes = [
        (*pair, at) for at, each in enumerate(drafts) for pair in zip(each.odds, each.otherwise, strict=True)
    ]
    changes.sort(key=lambda each: -each[0])
    others = tuple(legs(at, other) for _, other, at in changes[:_OTHERS])
    stranger = next((each.stranger for each in drafts if each.stranger), "")
    return Draft(legs(), True, stranger, others, later=any(each.later for each in drafts))


def _within(text: str, tokens: Tokens, message: str) -> Tokens:
    start = text.find(message)
    return [token for token in tokens if start <= token.start < start + len(message)]
