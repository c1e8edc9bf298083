"""Which tokens may come next: an outlines index over the world's skills, and the sentence's own words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from outlines_core import Index, Vocabulary

from edge.interpret import notation
from edge.interpret.calls import INTENTS
from edge.interpret.notation import Encode, name_piece
from edge.language.lexicon import WORDS
from edge.world.schema import Arg, Skill

# Ids past any model's vocabulary. One stands for every token copied from the sentence, which keeps
# the index to the few hundred tokens that the skills are written in.
_COPY, _END_OF_TEXT = 1_000_000, 1_000_001


class State(NamedTuple):
    """A point in the output."""

    node: int
    copying: tuple[int, ...] = ()
    """Inside a copied span: each place in the source that it could go on from."""
    read: int = 0
    """How far into the sentence the copying has most likely come."""


class Grammar:
    """Built once for a world."""

    def __init__(self, skills: Mapping[str, Skill], encode: Encode) -> None:
        self.encode = encode
        self._symbols = {"<copy>": [_COPY]}
        orders = self._either(self._call(name, skill.args) for name, skill in skills.items())
        intents = self._either(self._call(name, dict.fromkeys(args, Arg())) for name, args in INTENTS.items())
        call = f"(<copy>)*({self._text(notation.ORDER)}{orders}|{self._text(notation.INTENT)}{intents})"
        joint = self._either(map(self._text, (notation.AND, notation.AFTER)))
        pattern = f"({call}({joint}{call})*)?{self._text(notation.END)}"
        self.index = Index(pattern, Vocabulary(_END_OF_TEXT, self._symbols))

    def _call(self, name: str, args: Mapping[str, Arg]) -> str:
        pattern = self._text(name_piece(name))
        for arg, spec in args.items():
            choices = self._either(self._text(name_piece(choice)) for choice in spec.choices)
            pattern += (
                self._text(notation.ARG) + self._text(arg) + (f"{choices}?" if spec.choices else "(<copy>)*")
            )
        return pattern

    def _text(self, text: str) -> str:
        """Tokens are matched by id, so that each piece has one spelling: the one that was trained."""
        self._symbols.update({f"<{token}>": [token] for token in self.encode(text)})
        return "".join(f"<{token}>" for token in self.encode(text))

    @staticmethod
    def _either(patterns: Iterable[str]) -> str:
        return f"({'|'.join(patterns)})"


class Guide:
    """The grammar for one sentence: free text is a run of its whole words, or one implied word."""

    def __init__(self, grammar: Grammar, words: Sequence[str]) -> None:
        self._index = grammar.index
        self.start = State(self._index.get_initial_state())
        self._source: list[int | None] = []
        self._edges = {0}
        for run in (words, *([word] for word in notation.IMPLIED)):
            for word in run:
                self._edges.add(len(self._source))
                self._source += grammar.encode(f" {word}")
            self._edges.add(len(self._source))
            self._source.append(None)
        self.sentence = [token for word in words for token in grammar.encode(f" {word}")]
        self._starts = sorted(self._edges)
        self._articles = {grammar.encode(f" {word}")[0] for word in WORDS["articles"]}

    def options(self, state: State) -> dict[int, State]:
        """Each token that may come next, and where it leads. Empty at the end."""
        allowed = set(self._index.get_allowed_tokens(state.node) or ()) - {_END_OF_TEXT}
        options: dict[int, State] = {}
        if _COPY in allowed:
            node = self._next(state, _COPY)
            for place in state.copying or self._starts:
                if (token := self._source[place]) is not None:
                    places = (*options.get(token, State(node)).copying, place + 1)
                    ahead = (each for each in places if state.read < each <= len(self.sentence))
                    options[token] = State(node, places, next(ahead, state.read))
        if not state.copying or not self._edges.isdisjoint(state.copying):
            options.update(
                {token: State(self._next(state, token), (), state.read) for token in allowed - {_COPY}}
            )
        return options

    def same_phrase(self, options: Mapping[int, State], chosen: int) -> list[int]:
        """The tokens that start the same phrase as the chosen one, with or without its article."""
        following = {
            token: {self._source[place] for place in after.copying} if token in self._articles else set()
            for token, after in options.items()
        }
        return [t for t in options if t == chosen or t in following[chosen] or chosen in following[t]]

    def _next(self, state: State, token: int) -> int:
        node = self._index.get_next_state(state.node, token)
        assert node is not None
        return int(node)
