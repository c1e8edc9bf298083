"""Reads a request as the legs of an errand."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from edge.language.knowledge import sense
from edge.language.words import words
from edge.serve.errands.directory import Directory
from edge.serve.errands.english import DATA, LISTS, pattern
from edge.serve.errands.errand import Leg
from edge.serve.errands.mentions import BREAK, KNOWN, ME, PERSON, PLACE, THING, Token, span, tags

Tokens = Sequence[Token]
_CONTEXT = 12
"""How many words on each side of a person tell their part."""
_SIGNING, _PRINTING = "{sign}|{signed}|{signature}", "{print}|run (it|THING) off"
_ANY_VERB = f"{{borrow}}|{{get}}|{{give}}|{{need}}|return|returned|{_SIGNING}|{_PRINTING}"


class Draft(NamedTuple):
    """A request as it was understood. Its legs may lack a thing, a person or a text."""

    legs: tuple[Leg, ...] = ()
    doubtful: bool = False
    """It has to be read back."""
    guessed: bool = False
    """No word in it asks for anything."""
    stranger: str = ""
    """A name in it that is nobody's."""


def read_request(text: str, tokens: Tokens, speaker: str, directory: Directory) -> Draft:
    """It has no legs if the line asks for no errand."""
    drafts = []
    for piece in _pieces(text, tokens):
        if isinstance(piece, Leg):
            drafts.append(Draft((piece,)))
        else:
            drafts += [_Carriage(each, speaker, directory).draft() for each in _by_thing(piece)]
    meant = [each for each in drafts if each.legs and not each.guessed] or drafts
    legs = tuple(leg for each in meant for leg in each.legs)
    return Draft(
        legs,
        len(legs) > 2 or len(drafts) > 1 or any(each.doubtful for each in drafts) or _unsure(tokens),
        all(each.guessed for each in meant),
        next((text[t.start : t.end] for each in meant if each.stranger for t in _strangers(tokens)), ""),
    )


def same_thing(one: str, other: str) -> bool:
    """Whether two phrases end in the same noun."""
    return sense(words(one)[-1:]) == sense(words(other)[-1:])


def _unsure(tokens: Tokens) -> bool:
    return any(token.unsure and token.tag == PERSON for token in tokens)


def _strangers(tokens: Tokens) -> list[Token]:
    return [
        token
        for before, token in pairwise(tokens)
        if token.unsure and not token.value and before.tag in ("to", "for", "from", "by", "tell", "ask")
    ]


def _has(text: str, tokens: Tokens) -> bool:
    return bool(pattern(text).search(tags(tokens)))


def _pieces(text: str, tokens: Tokens) -> Iterator[Leg | Tokens]:
    """The messages in a request, and the words between them."""
    while found := _message_in(tokens):
        start, end = span(found)
        people = [token.value for token in tokens[start:end] if token.tag == PERSON]
        if "text" in found.groupdict():
            first, last = span(found, "text")
            body, rest, people = tokens[first:last], tokens[end:], people[-1:]
        else:
            while people and tags(tokens[end : end + 2]) == f"and {PERSON}" and _is_listed(tokens, end + 2):
                people, end = [*people, tokens[end + 1].value], end + 2
            body, rest = _message_from(tokens[end:])
        before = tokens[:start]
        if not body and (news := _news_before(before)):  # "The meeting has moved. Let Ann know."
            body, before = news, before[: len(before) - len(news)][:0]
        if _has("{forbidding}( ever)?$", before):
            return
        if _has(f"{THING}|{_SIGNING}|{_PRINTING}", before) or _has(
            "({give}|{borrow}) (it|this|something)", before
        ):
            yield before
        said = text[body[0].start : body[-1].end] if body else ""
        yield from (Leg("tell", person=each or None, text=said) for each in people or [""])
        tokens = rest
    if any(token.tag != BREAK for token in tokens):
        yield tokens


def _is_listed(tokens: Tokens, after: int) -> bool:
    return not _has("^({auxiliary}|'s)", tokens[after:])


def _message_in(tokens: Tokens) -> re.Match[str] | None:
    said = tags(tokens)
    found = (pattern(each).search(said) for each in (*DATA["messages"], *DATA["inverted_messages"]))
    return min(filter(None, found), key=lambda each: (each.start(), -each.end()), default=None)


def _message_from(tokens: Tokens) -> tuple[Tokens, Tokens]:
    """The text that some words open with, and what follows it."""
    opening = pattern(DATA["message_opening"]).match(tags(tokens) + " ")
    tokens = tokens[span(opening)[1] if opening else 0 :]
    end = len(tokens)
    for at in range(1, len(tokens)):
        follows = pattern(DATA["next_errand"]).match(tags(tokens[at:]))
        another = _message_in(tokens[at:]) if tokens[at].tag in LISTS["then"] | {BREAK} else None
        if (follows and _has(THING, tokens[at:])) or (
            another and _is_padding(tokens[at:][: span(another)[0]])
        ):
            end = at
            break
    closing = re.search(DATA["message_closing"] + "$", " " + tags(tokens[:end]))
    return tokens[: end - len(closing[0].split() if closing else ())], tokens[end:]


def _is_padding(tokens: Tokens) -> bool:
    return all(token.tag in KNOWN or token.tag == BREAK for token in tokens)


def _news_before(tokens: Tokens) -> Tokens:
    """The statement that comes before the last break, unless it is an errand or only politeness."""
    end = max((at for at, token in enumerate(tokens) if token.tag == BREAK), default=0)
    news = tokens[:end]
    errand = _has(THING, news) and _has(_ANY_VERB, news)
    return () if errand or _is_padding(news) or len(news) < 3 else news


def _by_thing(tokens: Tokens) -> Iterator[Tokens]:
    """Cuts a chain where it turns to another thing."""
    start, last = 0, None
    for at, token in enumerate(tokens):
        if token.tag != THING:
            continue
        if last is not None:
            same = same_thing(token.value, tokens[last].value) and len(words(token.value)) == 1
            same |= token.value.casefold() in {tokens[last].value.casefold(), *LISTS["same_thing"]}
            if same or tags(tokens[last + 1 : at]) in ("and", BREAK, f"{BREAK} and"):
                last = last if same else at
                continue
            cut = _turning_point(tokens, last, at)
            yield tokens[start:cut]
            start = cut
        last = at
    yield tokens[start:]


def _turning_point(tokens: Tokens, last: int, new: int) -> int:
    """The last joint before the new thing, or an earlier one, as in "then go to Ann and get her pen"."""
    joints = [at for at in range(last + 1, new) if tokens[at].tag in LISTS["then"] | {BREAK}]
    cut = joints.pop() if joints else new
    for joint in reversed(joints):
        clause = tokens[joint + 1 : cut]
        leads_on = _has(
            f"^(please )?({{go}}( \\w+){{0,2}}|ask|see if|check with) {PERSON}$|^{PERSON} {{need}}", clause
        )
        if not leads_on or _has(f"it|them|{_SIGNING}", clause):
            break
        cut = joint
    return cut


@cache
def _rules() -> list[tuple[str, re.Pattern[str], re.Pattern[str]]]:
    """A fourth entry narrows what comes before."""
    return [
        (role, pattern(f"(?:{more[0] if more else before})$" if before or more else ""), pattern(after))
        for role, before, after, *more in DATA["roles"]
    ]


def _role(tokens: Tokens, at: int) -> str:
    before, after = tags(tokens[max(at - _CONTEXT, 0) : at]), tags(tokens[at + 1 : at + 1 + _CONTEXT])
    fits = (
        role
        for role, left, right in _rules()
        if (left is pattern("") or left.search(before)) and (right is pattern("") or right.match(after))
    )
    return next(fits, "")


class _Carriage:
    """The part of a request that is about one thing, or about several that go the same way."""

    def __init__(self, tokens: Tokens, speaker: str, directory: Directory) -> None:
        self._tokens, self._speaker, self._directory = tokens, speaker, directory
        self._signs, self._prints = _has(_SIGNING, tokens), _has(_PRINTING, tokens)
        self._borrows = _has("{borrow}", tokens)
        self._fetches = self._borrows or _has("{get}|{need}|{anyone}", tokens)
        self._parts: dict[str, list[tuple[int, str]]] = defaultdict(list)
        role, last = "", 0
        for at, token in enumerate(tokens):
            if token.tag in (PERSON, ME):
                own = _role(tokens, at)
                listed = role == "signer" and own in ("", "source") and token.tag == PERSON
                linked = listed and pattern(DATA["next_signer"]).fullmatch(tags(tokens[last + 1 : at]))
                role, last = role if linked else own, at
                self._parts[role].append((at, token.value))

    def draft(self) -> Draft:
        """Its legs."""
        tokens = self._tokens
        things = [token for token in tokens if token.tag == THING]
        things = things[:1] + [
            new
            for old, new in pairwise(things)
            if not same_thing(old.value, new.value) and new.value.casefold() not in LISTS["same_thing"]
        ]
        asks = _has(_ANY_VERB, tokens) or (bool(things) and _has("back", tokens))
        vague = (
            self._signs or self._prints or self._borrows or _has("it|this|these|something|delivery", tokens)
        )
        if not (things or (asks and vague)) or _has("^(please |, )*{forbidding} (?!forget)", tokens):
            return Draft()
        legs = [leg for thing in things or [Token(THING, 0, 0)] for leg in self._legs(thing)]
        placed = {leg.person for leg in legs}
        doubtful = (
            not asks
            or any(token.tag == PERSON and token.value not in placed for token in tokens)
            or any(person != self._speaker for _, person in self._parts[""])
            or any(
                token.tag == PLACE or not (token.value or token.tag in KNOWN | {BREAK}) for token in tokens
            )
            or _has("{negations}|{return}|^(, )*(did|has|have|was|is|what|why|when|who|where)", tokens)
        )
        return Draft(tuple(legs), doubtful, not asks, "?" * bool(_strangers(tokens)))

    def _people(self, role: str) -> list[str]:
        return list(dict.fromkeys(person for _, person in self._parts[role]))

    def _others(self, role: str) -> list[str]:
        return [each for each in self._people(role) if each != self._speaker]

    def _legs(self, token: Token) -> list[Leg]:
        thing, me = token.value, self._speaker
        if self._gives_back():
            item = self._directory.item_of(me, thing, borrowed=True)
            named = (
                self._others("recipient") + self._others("owner") + self._others("source") + self._others("")
            )
            owner = self._directory.owner(item) if item else None
            to = named[0] if named else owner if owner != me else None
            return [Leg("get", thing, me, returning=True), Leg("give", thing, to)]
        signers: Sequence[str | None] = self._others("signer") or self._people("signer")
        if self._signs and not signers:
            signers = self._others("") or self._others("recipient")[:1] or [None]
        returns_at = self._return_point()
        first = self._first_leg(token, signers, returns_at)
        to = self._recipient(first.person, signers, returns_at)
        if to is None and (self._signs or self._prints or (self._fetches and first.person != me)):
            to = me
        elif to is None and first.person != me and not _has("{give}", self._tokens):
            to = me
        legs = [first, *(Leg("sign", thing, each) for each in signers), Leg("give", thing, to)]
        if returns_at < len(self._tokens):
            legs += [Leg("wait", thing, to), Leg("get", thing, to, returning=True)]
            legs += [Leg("give", thing, returning=True)]
        return legs

    def _gives_back(self) -> bool:
        """ "Return Ann's pen", but not "borrow Ann's pen and return it" or "get my pen back"."""
        back = pattern("{return}").search(tags(self._tokens))
        if not back or self._signs or self._prints or self._speaker in self._people("recipient"):
            return False
        before = self._tokens[: span(back)[0]]
        fetched = _has("{borrow}|({get}|{need}|find)(?! (to|you))", before) or bool(self._others("wanter"))
        at_once = _has("({get}|{need})( P)?( P 's)? (THING|it|this)( to go| taken)?$", before)
        return not fetched or (at_once and bool(self._others("recipient")) and not self._borrows)

    def _return_point(self) -> int:
        """Where the words begin that ask for a loan to be taken back afterwards."""
        tokens = self._tokens
        for found in pattern("{return}|home").finditer(tags(tokens)):
            at = span(found)[0]
            to = next((person for where, person in self._parts["recipient"] if at - 3 < where < at + 4), None)
            lenders = self._people("source") + self._people("owner")
            later = found[0] != "back" or _has("{afterwards}", tokens[max(at - 8, 0) :])
            if not (self._signs or self._prints) and (
                to in lenders if to else later or _has("{give}", tokens[:at])
            ):
                served = to != self._speaker or self._others("recipient") or self._others("wanter")
                if served:
                    return at - 2
        return len(tokens)

    def _first_leg(self, token: Token, signers: Sequence[str | None], returns_at: int) -> Leg:
        thing, me, directory = token.value, self._speaker, self._directory
        if self._prints:
            named = self._people("printer") or [
                each for each in self._others("source") if each not in signers
            ]
            return Leg("print", thing, named[0] if named else None, open=True)
        sources = [each for each in self._others("source") if each not in signers]
        wanted = self._others("recipient") + self._others("wanter")
        loose = [each for each in self._others("") if each not in signers and self._fetches]
        named = sources or self._people("owner") or self._people("source") or loose[: len(loose) - 0]
        if not named and returns_at < len(self._tokens):  # "Get a pen, and take it back to Ann afterwards."
            named = [person for at, person in self._parts["recipient"] if at >= returns_at and person != me]
        any_will_do = self._borrows or returns_at < len(self._tokens)
        any_will_do |= token.indefinite and not self._signs and bool(directory.items(thing) or self._fetches)
        for_me = not (wanted or self._signs) and (self._fetches or me in self._people("recipient"))
        if named and not (
            named[0] == me and for_me and me in self._people("recipient") + self._people("wanter")
        ):
            return Leg("get", thing, named[0], open=any_will_do and named[0] != me)
        holders = directory.holders(thing) if thing else []
        if (any_will_do or not thing and for_me) and not named:
            return Leg("get", thing, open=True)
        if named:  # "Bring me my pen."
            own = (directory.holder(each) for each in directory.items(thing) if directory.owner(each) == me)
            return Leg("get", thing, next((each for each in own if each != me), None))
        if len(holders) == 1 and not (for_me and holders == [me]):
            return Leg("get", thing, holders[0])
        if for_me:
            return Leg("get", thing, open=len(holders) > 1)
        return Leg("get", thing, me)

    def _recipient(self, source: str | None, signers: Sequence[str | None], returns_at: int) -> str | None:
        """To take a thing to someone who then signs or prints it is no delivery."""
        helping = [each for role in ("signer", "printer", "source") for each in self._parts[role]]
        last_help = {person: at for at, person in sorted(helping)}
        for role in ("recipient", "wanter", ""):
            named = [
                person
                for at, person in self._parts[role]
                if at < returns_at
                and (person != source or (self._signs and at > last_help.get(person, 0)))
                and (person not in signers or (role == "recipient" and at > last_help.get(person, at)))
                and (role == "recipient" or person != self._speaker)
            ]
            if named:
                return named[-1]
        return None
