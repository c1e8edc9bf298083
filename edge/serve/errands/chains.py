"""Cuts a request into its parts: messages, and the words about each thing."""

import re
from collections.abc import Iterator, Sequence

from edge.language.knowledge import sense
from edge.language.words import words
from edge.serve.errands.english import DATA, LISTS, pattern
from edge.serve.errands.errand import Leg
from edge.serve.errands.mentions import BREAK, OWNS, PERSON, THING, Token, span, tags

Tokens = Sequence[Token]
_FORMS: dict[str, str] = DATA["forms"]
_STRONG = 2
"""The strength of a joint that ends a sentence, or says "then"."""


def has(form: str, tokens: Tokens) -> bool:
    """Whether one of the language's forms is among some words."""
    return bool(pattern(_FORMS[form]).search(tags(tokens)))


def same_thing(one: str, other: str) -> bool:
    """Whether two phrases end in the same noun."""
    return sense(words(one)[-1:]) == sense(words(other)[-1:])


def things_in(tokens: Tokens) -> list[int]:
    """Where each thing is first named. "The document" after "the budget report" is no new one."""
    found: list[int] = []
    for at, token in enumerate(tokens):
        old = tokens[found[-1]].value.casefold() if found else ""
        new = token.value.casefold()
        stands_in = new in LISTS["same_thing"] and token.opener != OWNS
        again = old and (new == old or stands_in or (" " not in new and same_thing(new, old)))
        if token.tag == THING and not again:
            found.append(at)
    return found


def parts(text: str, tokens: Tokens) -> Iterator[Leg | Tokens]:
    """In order. A message is a whole leg already."""
    while found := _message_in(tokens):
        start, end = span(found)
        people = [token.value for token in tokens[start:end] if token.tag == PERSON][-1:]
        if "text" in found.groupdict():
            body, rest = tokens[slice(*span(found, "text"))], tokens[end:]
        else:
            while people and pattern(_FORMS["and_person"]).match(tags(tokens[end:])):
                people, end = [*people, tokens[end + 1].value], end + 2
            body, rest = _message_from(text, tokens[end:])
        before = tokens[:start]
        if has("forbidden", before):
            return
        if not body:  # "The meeting has moved. Let Ann know."
            before, body = _news_from(text, before)
        elif named := [at for at, token in enumerate(before) if token.tag == THING]:
            before = before[: _turning_point(text, tokens, named[-1], start)]
        if has("errand", before) or things_in(before):
            yield from _by_thing(text, before)
        said = text[body[0].start : body[-1].end] if body else ""
        yield from (Leg("tell", person=each or None, text=said) for each in people or [""])
        tokens = rest
    if any(token.tag != BREAK for token in tokens):
        yield from _by_thing(text, tokens)


def loose_message(text: str, tokens: Tokens) -> Leg | None:
    """One person, and then a statement."""
    found = pattern(_FORMS["loose_message"]).search(tags(tokens))
    body = _message_from(text, tokens[span(found)[1] :])[0] if found else ()
    if not (found and body):
        return None
    return Leg("tell", person=tokens[span(found)[0]].value, text=text[body[0].start : body[-1].end])


def _message_in(tokens: Tokens) -> re.Match[str] | None:
    said = tags(tokens)
    found = (pattern(each).search(said) for each in DATA["messages"])
    return min(filter(None, found), key=lambda each: (each.start(), -each.end()), default=None)


def _message_from(text: str, tokens: Tokens) -> tuple[Tokens, Tokens]:
    """The text that some words open with, which ends where another errand begins, and what follows it."""
    opening = _opening("message_opening", tokens)
    ends = (
        at
        for at in range(min(opening, 1) if _strength(text, tokens, 0) > _STRONG else opening + 1, len(tokens))
        if (
            _strength(text, tokens, at) >= _STRONG
            and (
                has("errand", tokens[at:]) or _message_in(tokens[at:]) or _turns_to_a_thing(text, tokens, at)
            )
        )
        or pattern(_FORMS["and_errand"]).match(tags(tokens[at:]))
    )
    end = next((at for at in ends if _trimmed(tokens[at:])), len(tokens))
    strongest = max(range(end, len(tokens)), key=lambda at: _strength(text, tokens, at), default=end)
    if not (things_in(tokens[end:strongest]) and has("errand", tokens[end:strongest])):
        end = end if _message_in(tokens[end:strongest]) else strongest
    body = tokens[opening:end]
    return _trimmed(body) or (body[:1] if has("thanking", body[:1]) else ()), tokens[end:]


def _turns_to_a_thing(text: str, tokens: Tokens, at: int) -> bool:
    """Whether a sentence opens here with a word such as "then", and goes on to an item or a paper."""
    return _strength(text, tokens, at) > 2 * _STRONG and any(token.tag == THING for token in tokens[at:])


def _news_from(text: str, tokens: Tokens) -> tuple[Tokens, Tokens]:
    """Parts the statement that some words end with from what comes before it."""
    tokens = tokens[: max((at for at, token in enumerate(tokens) if token.tag == BREAK), default=0)]
    cut = max((at for at in range(len(tokens)) if _strength(text, tokens, at) > _STRONG), default=0)
    news = tokens[cut + _opening("joint", tokens[cut:]) :]
    return (tokens, ()) if len(news) < 3 or has("order", news) else (tokens[:cut], _trimmed(news))


def _opening(form: str, tokens: Tokens) -> int:
    found = pattern(_FORMS[form]).match(tags(tokens) + " ")
    return span(found)[1] if found else 0


def _trimmed(tokens: Tokens) -> Tokens:
    closing = re.search(_FORMS["message_closing"] + "$", " " + tags(tokens))
    return tokens[: len(tokens) - len(closing[0].split() if closing else ())]


def _by_thing(text: str, tokens: Tokens) -> Iterator[Tokens]:
    """Things that are only listed, as in "a pen and a ruler", stay together."""
    start, firsts = 0, things_in(tokens)
    for new in firsts[1:]:
        last = max(at for at in range(new) if tokens[at].tag == THING)
        if not pattern(_FORMS["listed"]).fullmatch(tags(tokens[last + 1 : new])) or has(
            "verb", tokens[new:][1:3]
        ):
            cut = _turning_point(text, tokens, last, new)
            yield _unjoined(tokens[start:cut])
            start = cut
    yield _unjoined(tokens[start:])


def _unjoined(tokens: Tokens) -> Tokens:
    return tokens[_opening("joint", tokens) :]


def _turning_point(text: str, tokens: Tokens, last: int, new: int) -> int:
    """The strongest joint before a new thing after which nothing points back to the last one."""
    joints = [at for at in range(last + 1, new) if _strength(text, tokens, at)]
    joints = [at for at in joints if not _lists_people(tokens, at)] or joints
    clean = [at for at in joints if not has("pointing_back", _unjoined(tokens[at:new]))] or joints[-1:]
    return max(reversed(clean), key=lambda at: _strength(text, tokens, at), default=new)


def _lists_people(tokens: Tokens, at: int) -> bool:
    """As the joint in "Bob and then Dan sign it" does."""
    return bool(pattern(_FORMS["listed_people"]).match(tags(tokens[at - 1 : at + 4])))


def _strength(text: str, tokens: Tokens, at: int) -> float:
    """How surely a new part begins here: 0 where no joint does."""
    if at >= len(tokens) or (at and tokens[at - 1].tag == BREAK):
        return 0
    joint = tokens[at : at + _opening("joint", tokens[at : at + 12])]
    if not joint:
        return 0
    mark = text[joint[0].start : joint[0].end].strip() if joint[0].tag == BREAK else ""
    ends = 2.5 if mark in (".", ";", "?", "!") and text[joint[0].end :][:1] == " " else 0.5 * bool(mark)
    return 0.25 + ends + 2 * has("sequence", joint) + 0.25 * has("and", joint)
