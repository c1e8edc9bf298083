"""What is said aloud may come back through the microphone, where it must start and stop nothing."""

import re
from functools import cache

from edge.language.lexicon import WORDS
from edge.language.words import plain, words
from edge.serve.errands.english import DATA, PHRASES, part, pattern

_SLOT = re.compile(r"\{(\w+)\}")
_NAME = r"(?!i |i'|we )\S+(?: \S+){0,4}"
_OWN_WORDS, _UNMISTAKABLE_WORDS = 3, 5
"""A sentence with this many fixed words is known alone, and with this many whatever follows."""


def spoken(text: str) -> str:
    """A message, less the commands that it teaches or quotes."""
    for written, said in DATA["aloud"].items():
        text = text.replace(written, said)
    return re.sub(r'".*"', lambda quote: part("unspeakable") if _commands(quote[0]) else quote[0], text)


def is_own(text: str) -> bool:
    """Whether a transcript has one of the courier's own sentences in it."""
    return any(_own().fullmatch(plain(each)) for each in _sentences(text))


def _commands(quote: str) -> bool:
    clauses = re.split(r"[,.;:!?]", quote)
    return not (WORDS["stop"] | WORDS["opening_stop"]).isdisjoint(words(quote)) or any(
        pattern(DATA["commanding"]).search(plain(each)) for each in clauses
    )


def _sentences(text: str) -> list[str]:
    return re.split(r"[.?!] ", text)


@cache
def _own() -> re.Pattern[str]:
    plans = "|".join({plain(text.partition("{")[0]) for key, text in PHRASES.items() if key[:5] == "plan_"})
    slots = {"plan": f"(?:{plans}) .+", "text": ".+"}
    forms = []
    for text in (each for key, each in PHRASES.items() if key[:5] != "plan_"):
        for sentence in _sentences(spoken(text)):
            pieces = _SLOT.split(sentence)
            fixed = len(words(" ".join(pieces[::2]))) + 2 * ("plan" in pieces)
            form = (slots.get(each, _NAME) if at % 2 else plain(each) for at, each in enumerate(pieces))
            if fixed >= _OWN_WORDS:
                forms.append(" ".join(filter(None, form)) + "(?: .*)?" * (fixed >= _UNMISTAKABLE_WORDS))
    return re.compile("|".join(forms))
