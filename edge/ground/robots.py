"""Which robots are being spoken to."""

from collections.abc import Callable, Collection, Sequence

from jellyfish import metaphone
from rapidfuzz.distance import OSA

from edge.ground.names import forms
from edge.language.lexicon import ATTRIBUTES, WORDS
from edge.language.words import plain, singular, words
from edge.world.schema import World

# "Plato" is Pluto's name misheard, and "Bruno" is not.
_ALIKE, _ALIKE_WITH_SAME_SOUND = 0.7, 0.5
_PADDING = WORDS["address"] | WORDS["fillers"] | WORDS["everyone"] | WORDS["pair"] | WORDS["rest"]


class Robots:
    """Knows a world's robots by name and by looks."""

    def __init__(self, world: World, is_word: Callable[[str], bool]) -> None:
        self.all = tuple(world.robots)
        self._is_word = is_word
        self._names = {
            "".join(forms(words(name))): robot for robot in self.all for name in world.names(robot)
        }
        self._wake_words = [plain(each) for each in world.wake_words]
        self._traits = {
            name: set(forms(words(" ".join((*robot.looks, *robot.kinds)))))
            for name, robot in world.robots.items()
        }

    def named(self, said: Sequence[str], by_sound: bool = True) -> tuple[list[str], list[str]]:
        """The robots whose names are among the words, and the other words."""
        found, others, at = [], [], 0
        spelt = forms([word.removesuffix("'s") for word in said])
        while at < len(said):
            size = next((n for n in (3, 2, 1) if "".join(spelt[at : at + n]) in self._names), 0)
            robot = self._names["".join(spelt[at : at + size])] if size else None
            if not robot and by_sound:
                robot = self._sounding_like(spelt[at])
            found += [robot] if robot else []
            others += [] if robot else [said[at]]
            at += size or 1
        return list(dict.fromkeys(found)), others

    def woken_by(self, text: str) -> bool:
        """Whether the text holds one of the world's wake words."""
        return any(f" {each} " in f" {plain(text)} " for each in self._wake_words)

    @staticmethod
    def is_vague(who: str) -> bool:
        """Whether the words are no more than "you" or "robot", and so mean whoever was last spoken to."""
        return (WORDS["address"] | WORDS["fillers"]).issuperset(who.split())

    def meant_by(self, said: str) -> tuple[str, ...]:
        """The robots that a phrase means where a thing could stand too: "everyone", but not "the red one"."""
        words = said.split()
        explicit = self.named(words, by_sound=False)[0] or (
            WORDS["robots"].intersection(words) and not self.is_vague(said)
        )
        if not explicit or not (_PADDING | WORDS["except"]).issuperset(self.named(words, by_sound=False)[1]):
            return ()
        return self.ground(said, ()) or ()

    def ground(self, who: str, recent: Collection[str]) -> tuple[str, ...] | None:
        """The robots meant. Empty if the words do not tell, and None if they name one that is not here."""
        said = who.split()
        cut = next((at for at, word in enumerate(said) if word in WORDS["except"] and at), len(said))
        if cut < len(said):
            kept = [word for word in said[:cut] if word not in WORDS["other"]]
            chosen, left_out = (
                self.ground(" ".join(kept), recent),
                self.ground(" ".join(said[cut + 1 :]), recent),
            )
            return tuple(each for each in chosen or () if each not in left_out) if left_out else None
        named, others = self.named(said)
        unknown = [word for word in others if word not in _PADDING]
        for word, form in zip(list(unknown), forms(unknown), strict=True):
            fitting = [robot for robot in self.all if singular(form) in self._traits[robot]]
            if len(fitting) == 1:
                named += fitting
                unknown.remove(word)
        if any(not self._is_word(word) or any(word in group for group in ATTRIBUTES) for word in unknown):
            return None
        if unknown and (not named or WORDS["and"].intersection(said)):
            return None
        grouped = WORDS["everyone"].intersection(others) - WORDS["pair"]
        if WORDS["rest"].intersection(others):
            return self.all if named else tuple(each for each in self.all if recent and each not in recent)
        if named and (len(named) > 1 or not grouped):
            return tuple(dict.fromkeys(named))
        if WORDS["pair"].intersection(others):
            return next((tuple(each) for each in (self.all, recent) if len(each) == 2), ())
        return self.all if grouped and not named else ()

    def _sounding_like(self, word: str) -> str | None:
        if not word.isalpha() or word in _PADDING:
            return None
        alike = {
            robot
            for name, robot in self._names.items()
            if name.isalpha()
            and OSA.normalized_similarity(word, name)
            >= (_ALIKE_WITH_SAME_SOUND if metaphone(word) == metaphone(name) else _ALIKE)
        }
        return alike.pop() if len(alike) == 1 else None
