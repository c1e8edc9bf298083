"""A model's reading of a skill's choices, held against the words themselves."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace
from rapidfuzz.distance import OSA

from edge.converse.opposites import SMALL_WORDS, contradicts, stems
from edge.ground.choices import Mention, mentions
from edge.ground.embedder import Embedder
from edge.interpret.calls import Call
from edge.language.lexicon import WORDS
from edge.language.words import plain, stem
from edge.world.schema import Skill

_SURE, _SURE_IF_AGREED = 0.6, 0.4
"""The confidence that is needed in a choice that was not said, or in none. Less, if embeddings agree."""
_RELATED = 0.25
"""The cosine from which a word may stand for a choice."""
_NEARLY, _NEARLY_LETTERS = 0.66, 5
_POLITE = stems(
    " ".join(SMALL_WORDS | WORDS["fillers"] | WORDS["goal_padding"] | WORDS["subjects"] | WORDS["speaker"])
)


def settled(
    call: Call, skill: Skill, said: Sequence[str], confidences: Mapping[str, float], embedder: Embedder
) -> tuple[Call, bool]:
    """The call with the choices that were said word for word, and whether any is in doubt."""
    found, args, doubt = mentions(said, skill.args), dict(call.args), False
    free = [word for at, word in enumerate(said) if not any(each.start <= at < each.end for each in found)]
    verbs = stems(" ".join((skill.about, *(example.partition(" ")[0] for example in skill.examples))))
    unexplained = [word for word in free if stem(word) not in _POLITE | verbs]
    past_verb = [word for word in unexplained if word != said[0]]
    for arg, spec in ((arg, spec) for arg, spec in skill.args.items() if spec.choices):
        own = [each for each in found if each.arg == arg]
        wanted = [
            each for each in own if WORDS["repairs"].isdisjoint(said[max(each.start - 2, 0) : each.start])
        ]
        choices = list(dict.fromkeys(plain(each.choice) for each in wanted))
        if len(choices) == 1 and _is_telling(wanted[0], found, said, skill):
            args[arg] = choices[0]
        elif own:
            shared = any(other[2:] == own[-1][2:] and other.arg != arg for other in found)
            doubt |= bool(args[arg] or wanted) and not (
                args[arg] in choices if shared else [args[arg]] == choices
            )
        elif args[arg] and stems(args[arg]) <= stems(" ".join(free)):
            pass  # "By darning it".
        elif args[arg] and (
            not unexplained or any(f" {args[arg]} " in f" {plain(m.choice)} " for m in found)
        ):
            args[arg] = ""  # No word is left that it could have come from, or it is part of another choice.
        elif args[arg]:
            agreed = _is_near(args[arg], free) or _nearest(unexplained, spec.choices, embedder) == args[arg]
            doubt |= confidences[arg] < (_SURE_IF_AGREED if agreed else _SURE)
            doubt |= contradicts(stems(args[arg]), stems(" ".join(free)))
        elif past_verb:  # One of these words may be a choice that was misheard, or put another way.
            doubt |= confidences[arg] < _SURE or any(_is_near(plain(each), free) for each in spec.choices)
    return replace(call, args=args), doubt


def _is_telling(mention: Mention, found: Sequence[Mention], said: Sequence[str], skill: Skill) -> bool:
    """Not so for "right" in "right now", for a word that fits two arguments, or in a self-correction."""
    choice = plain(mention.choice)
    shared = any(other[2:] == mention[2:] and other != mention for other in found)
    incidental = choice in SMALL_WORDS or (
        skill.args[mention.arg].optional and stem(choice) in stems(skill.about)
    )
    return not (shared or incidental or WORDS["repairs"].intersection(said[mention.end :]))


def _nearest(said: Sequence[str], choices: Sequence[str], embedder: Embedder) -> str | None:
    """The choice that some word comes closest to in meaning."""
    cosines = (embedder.vectors(choices) @ embedder.vectors(said).T).max(axis=1)
    return plain(choices[int(cosines.argmax())]) if cosines.max() >= _RELATED else None


def _is_near(choice: str, said: Sequence[str]) -> bool:
    return any(
        len(word) >= _NEARLY_LETTERS and OSA.normalized_similarity(word, choice) >= _NEARLY for word in said
    )
