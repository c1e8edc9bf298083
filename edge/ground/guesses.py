"""What a phrase may mean when no name fits it. Nearly all of it only leads to a question."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from edge.ground.embedder import Embedder
from edge.ground.names import Names, forms
from edge.language.knowledge import PACKAGING, QUALITIES, USES, kinds_of, sense
from edge.language.lexicon import WORDS
from edge.language.words import stem
from edge.world.schema import SPOT, USER, World

_MAX_EMBEDDED = 300
"""Names are embedded before the run is ready, so a larger world does without these guesses."""
_ALIKE = 0.62
"""The cosine from which two names are worth a "do you mean"."""
_VAGUE_CHOICES = 3


class Guesses:
    """Draws on what things are for, what they come in, and embeddings."""

    def __init__(self, world: World, names: Names, embedder: Embedder) -> None:
        self._names, self._embedder = names, embedder
        things = [each for each in world.things if each != USER and SPOT not in world.kinds(each)]
        self._things = things if len(things) <= _MAX_EMBEDDED else []
        self._vectors = embedder.vectors([world.names(each)[0] for each in self._things])

    def guess(self, said: Sequence[str], fits: Callable[[str], bool]) -> tuple[tuple[str, ...], bool]:
        """The likely entities, and whether the words surely mean any of them."""

        def under(kinds: Iterable[str]) -> tuple[str, ...]:
            found = (each for kind in kinds for each in self._names.sorted_under(kind))
            return tuple(dict.fromkeys(filter(fits, found)))

        if said[0] in WORDS["indefinite"]:
            uses = [USES[stem(word)] for word in said if stem(word) in USES]
            bare = [word for word in said[1:] if word not in WORDS["purpose"]]
            if uses and len(bare) == 1 and (usual := under(uses[0][:1])):
                return usual, True
            if uses and len(bare) == 1:  # Nothing else will do for "something to eat".
                return under(uses[0]), False
            known = [kind for each in uses for kind in each]
            known += [kind for word in said for kind in QUALITIES.get(sense([word]), ())]
            return under(known) or self._nearest(said, fits, -1)[:_VAGUE_CHOICES], False
        head = list(takewhile(lambda word: word not in WORDS["relations"], said[1:])) or list(said[:1])
        noun = sense(head[-1:])
        wider = (m.entity for kind in kinds_of(noun) for m in self._names.matches([kind]) if m.rank[1])
        found = under(PACKAGING.get(noun, ())) or tuple(dict.fromkeys(filter(fits, wider)))
        found = found or self._nearest(head, fits, _ALIKE)[:1]
        return tuple(each for each in found if self._names.unexplained(each, forms(head)) is not None), False

    def _nearest(self, said: Sequence[str], fits: Callable[[str], bool], least: float) -> tuple[str, ...]:
        if not self._things:
            return ()
        cosines = self._vectors @ self._embedder.vector(" ".join(said))
        ranked = (self._things[at] for at in cosines.argsort()[::-1] if cosines[at] >= least)
        return tuple(filter(fits, ranked))
