"""Greedy decoding under the grammar, several tokens to each pass of the model."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path

import numpy as np

from edge.errors import Abandoned, Wanted
from edge.interpret import drafts, notation
from edge.interpret.calls import Reading
from edge.interpret.cards import Cards, Embed
from edge.interpret.grammar import Grammar, Guide
from edge.interpret.hand import ALL_UP_TO, Hand
from edge.interpret.model import LanguageModel, Part
from edge.world.schema import Skill

_MAX_SENTENCE_TOKENS, _MAX_REPLY_TOKENS = 500, 200


class Tuned:
    """A model with one of this project's adapters, which writes `notation`."""

    slow = False

    def __init__(
        self, path: Path, skills: Mapping[str, Skill], threads: int, embed: Callable[[], Embed]
    ) -> None:
        """The embeddings are asked for only if the world has too many skills to show them all."""
        self._hand = Hand(Cards(skills, embed())) if len(skills) > ALL_UP_TO else None
        self._model = model = LanguageModel(path, threads)
        self._skills, self.device = skills, str(model.device)
        self._encode = lru_cache(4096)(model.encode)
        self._grammar = Grammar(skills, self._encode)
        self._dividers = {self._encode(each)[0] for each in (notation.ARG, notation.AND, notation.AFTER)}
        self._drafter = drafts.Drafter(skills, self._encode)
        self._held: list[str] = []
        if self._hand:
            self._opening = model.state_of([], model.encode(notation.OPENING, special=True))
            self._cards: dict[str, Part] = {}
            for deck in self._hand.decks:
                lead = self._opening.tokens
                for name in deck:
                    self._cards[name] = model.state_of(lead, model.encode(notation.card(name, skills[name])))
                    lead = lead + self._cards[name].tokens
        else:
            self._prompt = model.encode(notation.prompt(skills), special=True)
            model.join([model.state_of([], self._prompt)])
        self.translate([], lambda: True)  # The first pass is slow.

    def translate(self, said: list[str], wanted: Wanted) -> Reading:
        """Calls that are cut short by the limit on their length are dropped whole."""
        sentence = [token for piece in notation.sentence_pieces(said) for token in self._encode(piece)]
        if len(sentence) > _MAX_SENTENCE_TOKENS:
            return Reading("", too_long=True)
        if self._hand and (held := self._hand.dealt(said)) != self._held:
            shown, self._held = [self._opening, *(self._cards[name] for name in held)], held
            self._model.join(shown)
            self._prompt = [token for part in shown for token in part.tokens] + self._encode(notation.CLOSING)
        reply, parts = self._generate(self._prompt + sentence, Guide(self._grammar, said), wanted)
        if len(reply) > _MAX_REPLY_TOKENS:
            return Reading("", too_long=True)
        return Reading(
            "", tuple(notation.parse(self._model.decode(reply), self._skills)), min(parts), parts=tuple(parts)
        )

    def _generate(self, given: list[int], guide: Guide, wanted: Wanted) -> tuple[list[int], list[float]]:
        reply: list[int] = []
        state, chances = guide.start, {}
        while (options := guide.options(state)) and len(reply) <= _MAX_REPLY_TOKENS:
            if len(options) == 1:  # A forced token waits for the next pass.
                ((token, state),) = options.items()
                reply.append(token)
                continue
            if not wanted():
                raise Abandoned
            draft, choices = self._drafter.draft(guide, state, reply)
            settled = len(reply)
            rows = self._model.logits(
                given + reply + draft, [len(given) + settled - 1 + at for at, _ in choices], wanted
            )
            for (at, options), row in zip(choices, rows, strict=True):
                scores = row[list(options)]
                token = list(options)[scores.argmax()]
                same = row[guide.same_phrase(options, token)]
                chances[settled + at] = float(
                    np.exp(same - row[token]).sum() / np.exp(scores - row[token]).sum()
                )
                reply[settled:], state = [*draft[:at], token], options[token]
                if draft[at : at + 1] != [token]:
                    break
            self._drafter.wrote(reply)
        parts = [1.0]
        for at, token in enumerate(reply):  # Where a part ends is a choice too, and counts towards it.
            parts[-1] = min(parts[-1], chances.get(at, 1.0))
            parts += [1.0] * (token in self._dividers)
        return reply, parts
