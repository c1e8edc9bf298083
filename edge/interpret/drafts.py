"""Guesses at what the model will write. It checks them in one pass, so a wrong one only costs time."""

from collections.abc import Iterable, Mapping, Sequence

from edge.interpret import notation
from edge.interpret.grammar import Guide, State
from edge.language.lexicon import WORDS
from edge.language.words import words
from edge.world.schema import Skill

MAX_TOKENS = 48
_MAX_HUNCHES = 6
"""A guessed token costs a quarter of a pass, and a longer run of hunches is right less often than that."""
_ANCHOR = 3
"""Tokens that must match for an earlier reply to be taken up again after a difference."""

Options = dict[int, State]


class Drafter:
    """Follows what was written for the last partial transcript, and past that the plainest reading."""

    def __init__(self, skills: Mapping[str, Skill], encode: notation.Encode) -> None:
        def firsts(texts: Iterable[str]) -> set[int]:
            return {encode(f" {text}")[0] for text in texts}

        self._earlier: list[int] = []
        marks = (notation.ORDER, notation.ARG, notation.AND, notation.END)
        self._order, self._arg, self._and, self._end = (encode(mark)[0] for mark in marks)
        names = {name: encode(notation.name_piece(name))[0] for name in skills}
        self._verbs = {
            verb: names[name]
            for name, skill in reversed(list(skills.items()))
            for verb in firsts(word for example in skill.examples for word in words(example)[:1])
        } | {token: token for token in names.values()}
        self._joints, self._heading = firsts(WORDS["sequencing"]), firsts(WORDS["heading"])
        self._openers = firsts(WORDS["definite"] | WORDS["articles"] | {notation.IMPLIED[0]})
        self._padding = firsts(WORDS["fillers"] | WORDS["asking"])

    def wrote(self, reply: list[int]) -> None:
        """Takes the reply so far, so that even a reading that is abandoned drafts the next."""
        if self._earlier[: len(reply)] != reply:
            self._earlier = reply + self._following(reply)

    def draft(
        self, guide: Guide, state: State, reply: list[int]
    ) -> tuple[list[int], list[tuple[int, Options]]]:
        """Guessed tokens, and each point among them where the model has a choice."""
        draft: list[int] = []
        choices: list[tuple[int, Options]] = []
        hunches = 0
        while (options := guide.options(state)) and len(draft) < MAX_TOKENS:
            likely = list(options)
            if len(options) > 1:
                choices.append((len(draft), options))
                likely = [
                    token
                    for token in self._following(reply + draft)[:1]
                    if token in options and token != self._end
                ]
                if not likely and (hunches := hunches + 1) <= _MAX_HUNCHES:
                    likely = self._hunch(guide.sentence, state, options, (reply + draft)[-1:])
            if (token := next((each for each in likely if each in options), None)) is None:
                break
            draft.append(token)
            state = options[token]
        return draft[: choices[-1][0]], choices

    def _hunch(self, sentence: Sequence[int], state: State, options: Options, last: list[int]) -> list[int]:
        """The likeliest tokens, whether the grammar allows them or not."""
        rest = list(sentence[state.read :])
        if self._order in options:  # Whom it is for.
            rest = (
                rest if state.copying else [each for each in rest if each not in self._joints | self._padding]
            )
            return (
                [self._order] if not rest or rest[0] in self._verbs or rest[0] in self._padding else rest[:1]
            )
        if last == [self._order]:
            return [self._verbs[each] for each in rest if each in self._verbs]
        if state.copying:
            if rest and rest[0] in self._heading:
                return [self._arg, rest[0]]
            return (
                rest[:1]
                if rest and rest[0] not in self._joints
                else [self._arg, self._and if rest else self._end]
            )
        if any(after.copying for after in options.values()):
            return [each for each in rest if each in self._openers]
        return [*sentence, self._arg]  # A choice that was said, or else none.

    def _following(self, so_far: list[int]) -> list[int]:
        earlier = self._earlier
        if earlier[: len(so_far)] == so_far:
            return earlier[len(so_far) :]
        ends = range(max(len(so_far) - _ANCHOR, _ANCHOR), min(len(so_far) + _ANCHOR, len(earlier)))
        return next((earlier[end:] for end in ends if earlier[end - _ANCHOR : end] == so_far[-_ANCHOR:]), [])
