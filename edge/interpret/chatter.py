"""Drops the talk around an order. The models were taught short turns, and find false orders in a ramble."""

import re
from itertools import dropwhile

from edge.language.knowledge import sense
from edge.language.lexicon import WORDS, entries, read
from edge.language.patterns import NEEDS
from edge.language.words import find, stem, words
from edge.world.schema import USER, World, spoken

_TALK = {name: set(entries(text)) for name, text in read("english_chatter.yaml").items()}
_SENTENCE_ENDS = re.compile(rf"(?<=[.?!])\s+|,\s+(?=(?:{'|'.join(_TALK['breaks'])})\b)")
_SKIPPED = _TALK["openers"] | WORDS["fillers"]
_GOVERNING = _TALK["governing"] | _TALK["groups"] | WORDS["negations"]
_LEAST_WORDS = 12
"""Less talk than this is read well enough."""
_CALL = 4
"""Words in an address such as "the two of you"."""
_REACH = 8
"""Words before a robot's name that may turn what follows into a quotation, a ban or an exception."""


class Chatter:
    """Drops only whole sentences that are none of the world's business. The checks still see every word."""

    def __init__(self, world: World) -> None:
        skills = world.offered.values()
        args = [arg for skill in skills for arg in skill.args.values()]
        names = [name for entity in world.entities if entity != USER for name in world.names(entity)]
        names += [choice for arg in args for choice in arg.choices]
        nouns = {word for name in names for word in re.findall(r"[^\W\d]+", name.casefold())[-1:]}
        small = WORDS["relations"] | WORDS["determiners"] | WORDS["heading"] | _TALK["particles"]
        self._known = set(map(_key, nouns.union(words(spoken(" ".join(world.offered)))) - small))
        examples = (words(example) for skill in skills for example in skill.examples)
        self._verbs = {word for each in examples for word in each[:1]} & _TALK["verbs"]
        robots = "|".join(re.escape(name) for robot in world.robots for name in world.names(robot))
        orders = "|".join(self._verbs | _TALK["asking"])
        self._calling = re.compile(rf"\b(?:{robots})\W+(?:{orders})\b", re.IGNORECASE)
        looks = (look for each in world.entities.values() for look in each.looks)
        self._revising = _TALK["revising"].union(WORDS["negations"], WORDS["correcting"], looks)
        self._revising |= WORDS["opening_stop"]
        self._dictated = any(arg.type == "text" for arg in args)
        """Whatever follows an order may be its argument."""

    def removed_from(self, text: str) -> list[str]:
        """The words that the model should read."""
        whole, kept = words(text), list[str]()
        start = call.start() if (call := self._calling.search(text)) else 0
        if not _TALK["quoting"].isdisjoint(words(text[:start])[-_REACH:]):
            return whole
        *earlier, lead = _SENTENCE_ENDS.split(text[:start])
        if not _GOVERNING.isdisjoint(words(lead)[-_REACH:]):
            start, lead = start - len(lead), ""
        for sentences, addressed in (([*earlier, lead], False), (_SENTENCE_ENDS.split(text[start:]), True)):
            for sentence in sentences:
                if self._may_order(sentence, addressed) or (kept and self._may_revise(words(sentence))):
                    kept += words(sentence)
        return kept if kept and len(whole) - len(kept) >= _LEAST_WORDS else whole

    def _may_order(self, sentence: str, addressed: bool) -> bool:
        """Until a robot is called, only the world's own nouns and verbs count."""
        said = words(sentence)
        parts = re.split(r"[,;:]| and | then ", sentence)
        clauses = [list(dropwhile(_SKIPPED.__contains__, words(part))) for part in parts]
        if not self._known.isdisjoint(map(_key, said)) or any(self._verbs & {*each[:1]} for each in clauses):
            return True
        return addressed and (any(find(each, said) for each in _TALK["asking"]) or any(map(_asks, clauses)))

    def _may_revise(self, said: list[str]) -> bool:
        return self._dictated or any(word in self._revising or word[-1].isdigit() for word in said)


def _key(word: str) -> str:
    return stem(sense([word]))


def _asks(clause: list[str]) -> bool:
    """Whether it opens with a verb or a wish, or calls on robots by something other than a name."""
    rest = list(dropwhile(_TALK["groups"].__contains__, clause))
    if not rest or (len(clause) <= _CALL and clause[-1] in _TALK["called"]):
        return bool(clause)
    return rest[0] in _TALK["verbs"] or bool(NEEDS["asking_for"].match(" ".join(rest)))
