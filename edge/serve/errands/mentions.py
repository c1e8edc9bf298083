"""Finds the people, things and places in a line, so that patterns can match the rest of it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from edge.ground.embedder import Embedder
from edge.ground.names import Names, forms
from edge.language.words import singular, words
from edge.serve.errands.english import DATA, LISTS, pattern
from edge.world.schema import World

PERSON, ME, THING, PLACE, BREAK, OWNS = "P", "ME", "THING", "PLACE", ",", "'s"
_PIECE = re.compile(
    r"\w+n't|(?:it|you|that|some\w+|any\w+)'\w+|'(?:s|m|d|ll|ve|re)\b|\w+(?:-\w+)*|[,.;:!?()—\u2013]|\s-\s|&",
    re.IGNORECASE,
)
_NAME_WORDS = 4
_GRAMMAR = ("plain", "auxiliary", "speaker", "my", "he", "his", "then", "negations", "afterwards", "anyone")
_VERBS = ("borrow", "get", "give", "need", "return", "sign", "signed", "signature", "print")
_CLOSED = frozenset(entry for key in (*_GRAMMAR, *_VERBS) for entry in LISTS[key] if " " not in entry)
KNOWN = _CLOSED.union(*(entry.split() for key in (*_VERBS, "go") for entry in LISTS[key]))
"""Words that a request may hold and still be understood for sure."""
_STEMS = LISTS["verbs"] | LISTS["get"] | LISTS["give"] | LISTS["go"]
_DETERMINERS = LISTS["indefinite"] | LISTS["definite"]
_AFTER_NAME = LISTS["after_name"] | {BREAK}
_NO_NAMES = LISTS["no_things"] | LISTS["adverbs"]
_PRONOUNS = LISTS["speaker"] | LISTS["he"]
_OPENS = LISTS["then"] | {"", BREAK}
_TAKES_THING = "({get}|{give}|{borrow}|{need}|{print}|{sign}|return|have|has|got|{signature} on)"
_BEFORE_THING = _TAKES_THING + "( up| out| off| over| back| of| ME| P)*( 's)?$"


class Token(NamedTuple):
    """A word, or the words that name something."""

    tag: str
    """The word itself, or what it names."""
    start: int
    end: int
    value: str = ""
    """The id of a person or place, or a thing in its speaker's words."""
    opener: str = ""
    """A thing's article, or `'s`."""
    sort: str = ""
    """An `item` that the world knows, a `paper` or other one certain thing, or any `other` of a kind."""
    unsure: bool = False
    """A name that only sounds like the one that was said."""


def tags(tokens: Sequence[Token]) -> str:
    """What patterns are matched against."""
    return " ".join(token.tag for token in tokens)


def span(found: re.Match[str], group: int | str = 0) -> tuple[int, int]:
    """The tokens that a match in `tags` covers."""
    first = found.string.count(" ", 0, found.start(group))
    return first, first + len(found[group].split())


def tidy(text: str) -> str:
    """The text that tokens point into."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("\u2019", "'").split())


class Mentions:
    """Knows the names of one world."""

    def __init__(self, world: World, robot: str, embedder: Embedder) -> None:
        self._world, self._names, self._is_word = world, Names(world, embedder.is_word), embedder.is_word
        own = sorted((*world.names(robot), *world.wake_words), key=len, reverse=True)
        self._call = re.compile(DATA["call"].replace("{name}", "|".join(map(re.escape, own))), re.IGNORECASE)
        self.people = [each for each in world.things if "person" in world.kinds(each)]
        called: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for person in self.people:
            for whole in (tuple(words(each)) for each in world.names(person)):
                for each in (whole, whole[:1]):
                    called[each].add(person)
        self._called = {each: min(people) for each, people in called.items() if len(people) == 1}

    def without_call(self, text: str) -> str:
        """A line less the robot's name, where it opens or ends with that, or tags it."""
        return str(self._call.sub(" ", text)).strip()

    def entities(self, thing: str) -> list[str]:
        """The things of the world that some words fit best."""
        matches = self._names.matches(forms(words(thing)))
        fit = [
            each for each in matches if each.entity in self._world.things and each.entity not in self.people
        ]
        best = max((each.rank[0] for each in fit), default=0)
        return list(dict.fromkeys(each.entity for each in fit if each.rank[0] == best))

    def read(self, text: str, speaker: str) -> list[Token]:
        """`text` is `tidy`. A pronoun stands for the last person who was named."""
        pieces = [Token(_tag(each[0].casefold()), each.start(), each.end()) for each in _PIECE.finditer(text)]
        pauses = {at for at in range(1, len(pieces)) if _is_pause(pieces, at, text)}
        tokens = self._people([each for at, each in enumerate(pieces) if at not in pauses], text, speaker)
        found = self._things(tokens, text, eager=False)
        return found if any(each.tag == THING for each in found) else self._things(tokens, text, eager=True)

    def _things(self, tokens: list[Token], text: str, eager: bool) -> list[Token]:
        """With `eager`, the first unknown words after an article are a thing, whatever comes before them."""
        found: list[Token] = []
        at = 0
        while at < len(tokens):
            token, size = self._thing(tokens, at, found, text, eager) or (tokens[at], 1)
            found.append(token)
            at, eager = at + size, eager and token.tag != THING
        return found

    def _people(self, pieces: list[Token], text: str, speaker: str) -> list[Token]:
        tokens: list[Token] = []
        at, last = 0, ""
        while at < len(pieces):
            piece, said = pieces[at], [each.tag for each in pieces[at : at + _NAME_WORDS]]
            word, following, before = said[0], "".join(said[1:2]), tokens[-1].tag if tokens else ""
            capital = text[piece.start].isupper() and before not in ("", BREAK)
            size = next((n for n in range(len(said), 0, -1) if tuple(said[:n]) in self._called), 0)
            slip = before in LISTS["naming"] and not self._is_word(word)
            person, owns, unsure = "", False, False
            if size and (capital or size > 1 or word not in _CLOSED):
                person = self._called[tuple(said[:size])]
            elif word in LISTS["speaker"] | LISTS["my"]:
                person, owns = speaker, word in LISTS["my"]
            elif last and word in LISTS["his"] and _is_owned(following):
                person, owns = last, True
            elif last and (word in LISTS["he"] or (word in LISTS["they"] and _is_someone(before, said[1:]))):
                person = last
            elif (
                word not in KNOWN
                and (capital or slip)
                and not self.entities(word)
                and before not in _DETERMINERS
            ):
                alike = (self._called.get(tuple(each)) for each, _ in self._names.respellings([word]))
                person, unsure = next(filter(None, alike), ""), True
            at += max(size, 1) if person else 1
            if not person:
                last = "" if word in LISTS["anyone"] else last
                tokens.append(piece._replace(unsure=capital and unsure))
                continue
            last = last if person == speaker else person
            tag = ME if person == speaker else PERSON
            tokens.append(Token(tag, piece.start, pieces[at - 1].end, person, unsure=unsure))
            rest = [OWNS] * owns + [each.tag for each in pieces[at : at + 3]]
            desk = (
                rest[:1] == [OWNS]
                and word not in LISTS["speaker"]
                and not LISTS["desks"].isdisjoint(rest[1:2])
            )
            if desk and not (rest[2:] and rest[2] not in _CLOSED and self.entities(rest[2])):
                at += 2 - owns
                tokens[-1] = tokens[-1]._replace(end=pieces[at - 1].end)
            elif word in _PRONOUNS and rest[:1] == [OWNS] and not owns:  # "Mine's free", "he's coming".
                pieces[at] = pieces[at]._replace(tag="is")
            elif owns:
                tokens.append(Token(OWNS, piece.end, piece.end))
        return tokens

    def _thing(
        self, tokens: list[Token], at: int, found: list[Token], text: str, eager: bool
    ) -> tuple[Token, int] | None:
        """A thing or place whose words begin here, and how many they are."""
        opener = tokens[at].tag
        unsaid = pattern(DATA["unsaid_thing"]).match(tags(tokens[at : at + _NAME_WORDS]))
        lead = tags(found[-6:])
        taken = bool(pattern(_BEFORE_THING).search(lead))
        if unsaid and (taken or pattern(DATA["wanted_after"]).match(tags(tokens[at : at + 2 * _NAME_WORDS]))):
            size = span(unsaid)[1]
            return Token(THING, tokens[at].start, tokens[at + size - 1].end, "", "a", "other"), size
        first = at + (opener in _DETERMINERS)
        owned = [each.tag for each in found[-2:]] in ([PERSON, OWNS], [ME, OWNS])
        before, certain = tags(found[-1:]), owned or opener in LISTS["definite"]
        introduced = first > at or owned or before in LISTS["print"] or before == "one"
        rest = [each.tag for each in tokens[first : first + 2 * _NAME_WORDS]]
        if introduced and (skipped := pattern(DATA["before_name"]).match(" ".join(rest))):
            first, rest = first + span(skipped)[1], rest[span(skipped)[1] :]
        run = _name_in(rest, introduced)
        if (
            not run
            or pattern(DATA["no_name"]).match(tags(tokens[max(at - 1, 0) : at + 4]))
            or (opener == "that" and pattern(DATA["reporting"]).search(lead))
            or (pattern("{print}|{signature}").match(" ".join(rest)) and len(run) < 3)
        ):
            return None
        nouns = _nouns(rest, run, certain)
        bare = (taken or before in _OPENS) and "".join(rest[nouns:][:1]) in _AFTER_NAME
        alone = bare or (before in ("", BREAK, "of") and len(run) > 1)
        for size in range(len(run), 0, -1):
            sort, place = self._named(run[:size], introduced, alone, before)
            if sort:
                break
        else:
            size, sort, place = nouns, "paper" if certain or not introduced else "other", ""
            named = introduced or (
                bare and size > 1 and _is_noun(run[0]) and (eager or rest[size:][:1] != [BREAK])
            )
            wanted = eager or not found or taken or (size > 1 and (certain or bare))
            wanted = wanted or (
                certain and before in _OPENS and "".join(rest[size:][:1]) in LISTS["after_name"]
            )
            if not (size and named and wanted) or (size == 1 and run[0] in _NO_NAMES):
                return None
        if place and (owned or any(map(_is_noun, run[size:][:1]))):  # "My kitchen table".
            return None
        if sort == "paper" and nouns > size:
            size = nouns  # "The thesis chapter".
        start, end = tokens[first].start, tokens[first + size - 1].end
        opener = OWNS if owned else opener if opener in _DETERMINERS else ""
        token = Token(
            PLACE if place else THING, tokens[at].start, end, place or text[start:end], opener, sort
        )
        return token, first + size - at

    def _named(self, said: list[str], introduced: bool, alone: bool, before: str) -> tuple[str, str]:
        """The sort of thing, and the id if it is a place. Without an article, only a whole name counts."""
        matches = [each for each in self._names.matches(forms(said)) if each.entity in self._world.things]
        matches = [each for each in matches if introduced or (each.rank[1] and not each.unexplained)]
        if said[-1] in LISTS["no_things"] and not any(each.rank[1] for each in matches):
            return "", ""
        if any(self._world.fits(each.entity, "item") for each in matches):
            return "item", ""
        paper = singular(said[-1]) in LISTS["papers"] or said[-1] in LISTS["papers"]
        if (paper or (said[1:] and said[-1] in LISTS["paper_verbs"])) and (introduced or alone):
            return "paper", ""
        if said[-1] in LISTS["printers"] and before not in LISTS["placing"]:
            return "", ""
        places = {each.entity for each in matches if each.rank[1] and each.entity not in self.people}
        return ("place", min(places)) if len(places) == 1 else ("", "")


def masked(text: str, tokens: Sequence[Token], masks: Mapping[str, str], things: Mapping[str, str]) -> str:
    """The words of some tokens, with names that a classifier has seen in place of the real ones."""
    said = []
    for before, token in zip([*tokens[:1], *tokens], tokens, strict=False):
        own = text[token.start : token.end]
        if token.tag == THING and token.value:
            own = own.removesuffix(token.value) + things[token.sort]
        elif token.tag in masks and own.casefold() not in LISTS["he"] | LISTS["his"] | LISTS["they"]:
            own = masks[token.tag]
        said.append(text[before.end : token.start] + own)
    return "".join(said)


def _name_in(words: list[str], introduced: bool) -> list[str]:
    """The first words, as far as they could be a name. That of "the delivery slip" is elsewhere a verb."""

    def belongs(word: str) -> bool:
        nounish = word not in _CLOSED or (word in LISTS["paper_verbs"] and introduced)
        return word[0].isalnum() and not word.isupper() and nounish

    return list(takewhile(belongs, words[:_NAME_WORDS]))


def _nouns(words: list[str], run: list[str], certain: bool) -> int:
    """How many of the first words make up one name, such as "vendor onboarding pack" or "code of conduct"."""
    size = 0
    for at, word in enumerate(run):
        if not at or _is_noun(word) or (certain and word in LISTS["last_in_name"]):
            size = at + 1
        elif word in LISTS["no_things"] and at == size == 1 and run[0] not in LISTS["papers"]:
            return 0  # "A quick question."
        elif word in LISTS["verbs"] or word in _NO_NAMES:
            break
    if (
        words[size : size + 1] == ["of"]
        and (more := _name_in(words[size + 1 :], False))
        and _is_noun(more[0])
    ):
        return size + 1 + _nouns(more, more, certain)
    return 0 if run[size - 1] in _CLOSED else size


def _is_noun(word: str) -> bool:
    """As far as its form tells, for the last word of a name."""
    others = (_CLOSED, _NO_NAMES, LISTS["verbs"])
    verb = word.endswith("s") and singular(word) in _STEMS
    return not (verb or any(word in each for each in others) or pattern(DATA["verb_form"]).fullmatch(word))


def _is_pause(pieces: list[Token], at: int, text: str) -> bool:
    """A transcript has commas where its speaker drew breath, as in "take, the pen"."""
    return text[pieces[at].start] == "," and pieces[at - 1].tag in LISTS["unfinished"]


def _tag(piece: str) -> str:
    return "and" if piece == "&" else piece.replace("-", "") if piece[-1].isalnum() else BREAK


def _is_owned(following: str) -> bool:
    """ "Her pen" and "her signature", but not "her to sign" or "ask her for it"."""
    noun = following not in _CLOSED or following in LISTS["signature"] | {"spare", "own"}
    return following.isalnum() and noun and following != "know"


def _is_someone(before: str, following: Sequence[str]) -> bool:
    """ "Them" is as often the scissors."""
    return before in LISTS["naming"] | {"let", "if"} or not LISTS["sign"].isdisjoint(following[:2])
