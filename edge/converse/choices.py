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
_RELATED = 0.33
"""The cosine from which a word may stand for a choice."""
_NEARLY, _NEARLY_LETTERS = 0.66, 5
_BANNING, _FREE = stems(" ".join(WORDS["banning"])), [*WORDS["free"]]
_POLITE = stems(
    " ".join(
        SMALL_WORDS
        | WORDS["joining"]
        | WORDS["fillers"]
        | WORDS["goal_padding"]
        | WORDS["subjects"]
        | WORDS["speaker"]
    )
)


def settled(
    call: Call, skill: Skill, said: Sequence[str], confidences: Mapping[str, float], embedder: Embedder
) -> tuple[Call, bool]:
    """The call with the choices that were said word for word, and whether any is in doubt."""
    found, args, doubt = mentions(said, skill.args), dict(call.args), False
    verbs = stems(" ".join((skill.about, *(example.partition(" ")[0] for example in skill.examples))))
    free = {
        at: word for at, word in enumerate(said) if not any(each.start <= at < each.end for each in found)
    }
    unexplained = {at: word for at, word in free.items() if stem(word) not in _POLITE | verbs | _BANNING}
    past_verb = any(unexplained.keys() - {0})
    ban = first_ban(said)
    for arg, spec in ((arg, spec) for arg, spec in skill.args.items() if spec.choices):
        value, own = args[arg], [each for each in found if each.arg == arg]
        choices = list(dict.fromkeys(plain(each.choice) for each in own))
        if any(each.start > ban or list(said[each.end :][:1]) == _FREE for each in own):
            doubt |= bool(value) or len(own) > 1 or confidences[arg] < _SURE  # "No sugar", or "no, sugar".
        elif own and any(at > ban for at in unexplained):
            doubt = True  # "White, no, emerald".
        elif len(choices) == 1 and _is_telling(own[0], found, skill):
            # Where other words could bear out the model's own choice, neither is sure.
            doubt |= bool(value) and past_verb and {*value.split()}.isdisjoint(choices[0].split())
            args[arg] = choices[0]
        elif own:
            shared = any(other[2:] == own[-1][2:] and other.arg != arg for other in found)
            doubt |= not (value in choices if shared else [value] == choices)
        elif value and stems(value) <= stems(" ".join(free.values())):
            doubt |= ban < len(said)  # "By darning it".
        elif value and (not unexplained or any(f" {value} " in f" {plain(m.choice)} " for m in found)):
            args[arg] = ""  # No word is left that it could have come from, or it is part of another choice.
        elif value:
            cosines = _cosines(list(unexplained.values()), spec.choices, embedder)
            agreed = _is_near(value, said) or cosines[value] == max(cosines.values())
            doubt |= cosines[value] < _RELATED or confidences[arg] < (_SURE_IF_AGREED if agreed else _SURE)
            doubt |= ban < len(said) or contradicts(stems(value), stems(" ".join(free.values())))
        elif past_verb:  # One of these words may be a choice that was misheard, or put another way.
            near = any(_is_near(plain(each), list(free.values())) for each in spec.choices)
            doubt |= near or confidences[arg] < _SURE
    return replace(call, args=args), doubt


def first_ban(said: Sequence[str]) -> int:
    """Where a word such as "no", "except" or "too" first casts doubt on what follows, or else the end."""
    pairs = (" ".join(said[at : at + 2]) for at in range(len(said)))
    bans = (at for at, pair in enumerate(pairs) if {said[at], pair} & WORDS["banning"])
    # The "no" of "no, I want..." takes back the turn before, and nothing in this one.
    opening = (
        len(said) > 1
        and said[0] in WORDS["correcting"]
        and said[1] in WORDS["subjects"] | WORDS["goal_padding"]
    )
    return next((at for at in bans if at or not opening), len(said))


def _is_telling(mention: Mention, found: Sequence[Mention], skill: Skill) -> bool:
    """Not so for "right" in "right now", or for a word that fits two arguments."""
    choice = plain(mention.choice)
    shared = any(other[2:] == mention[2:] and other != mention for other in found)
    incidental = skill.args[mention.arg].optional and stem(choice) in stems(skill.about)
    return not (shared or incidental or choice in SMALL_WORDS)


def _cosines(said: Sequence[str], choices: Sequence[str], embedder: Embedder) -> dict[str, float]:
    """For each choice, that of the word which comes closest to it in meaning."""
    cosines = (embedder.vectors(choices) @ embedder.vectors(said).T).max(axis=1)
    return dict(zip(map(plain, choices), cosines.tolist(), strict=True))


def _is_near(choice: str, said: Sequence[str]) -> bool:
    return any(
        len(word) >= _NEARLY_LETTERS and OSA.normalized_similarity(word, choice) >= _NEARLY for word in said
    )
