"""Numbers with units."""

import math
import re
from fractions import Fraction

from text_to_num import alpha2digit

from edge.ground.names import singular
from edge.language.lexicon import CODE, UNITS, WORDS
from edge.language.words import plain

_MAX_DIGITS = 30


def number(text: str, unit: str) -> int | float | None:
    """The one number in the text, converted to `unit`. None if any word is left unexplained."""
    text = re.sub(r"(?<=\d)(?=[^\W\d])", " ", text)
    parts = re.fullmatch(r"(-?[\d.]+|\d+/[1-9]\d*)((?: \D+)?)", plain(alpha2digit(_bare(text), CODE, 0)))
    if not parts or len(parts[1]) > _MAX_DIGITS or parts[1].count(".") > 1:
        return None
    value, said, wanted = float(Fraction(parts[1])), singular(parts[2].strip()), singular(plain(unit))
    if said and said != wanted:
        if said not in UNITS or wanted not in UNITS or UNITS[said][0] != UNITS[wanted][0]:
            return None
        value = round(value * UNITS[said][1] / UNITS[wanted][1], 9)
    return int(value) if value == math.floor(value) and abs(value) < 2**53 else value


def _bare(text: str) -> str:
    return " ".join(word for word in text.split() if word not in WORDS["determiners"] | WORDS["roughly"])
