"""Numbers with units."""

import math
import re
from fractions import Fraction

from text_to_num import alpha2digit

from edge.language.lexicon import AMOUNTS, CODE, TEMPERATURES, UNITS, WORDS
from edge.language.words import plain, singular, words

_MAX_DIGITS = 30
_AMOUNT = re.compile(rf"^({'|'.join(sorted(AMOUNTS, key=len, reverse=True))})\b")
_HALF = re.compile(r" and a half\b")
_PADDING = WORDS["determiners"] | WORDS["roughly"] | WORDS["fillers"]


def _unit(text: str) -> str:
    return " ".join(map(singular, words(text)))


_UNITS = {_unit(name): size for name, size in UNITS.items()}
_TEMPERATURES = {_unit(name): scale for name, scale in TEMPERATURES.items()}
_DEGREE = _UNITS["°"]


def number(text: str, unit: str, counted: str = "") -> int | float | None:
    """The amount in the text, converted to `unit`. None if any word is left unexplained.

    A number with no unit may be followed by what is `counted`, as in "three copies".
    """
    text, halves = _HALF.subn("", plain(re.sub(r"(?<=\d)(?=[^\W\d])", " ", text)))
    text = re.sub(
        r"(?<! couple)(?<! pair)(?<! quarter)(?<! quarters)'? (worth )?of \D+$", "", text
    )  # "A kilo of rice".
    text = _AMOUNT.sub(lambda amount: AMOUNTS[amount[0]], text)
    text = re.sub(r"^an? (?=[a-z])", "one ", text) if _says_one(text) else text
    text = re.sub(r"^(minus|negative) ", "-", alpha2digit(_bare(text), CODE, 0))
    parts = re.findall(r"(-?[\d.]+(?:/[1-9]\d*)?)((?: [^\d\s-]+)*) ?", text)
    if not parts or "".join("".join(part) + " " for part in parts).strip() != text:
        return None
    values = [_converted(digits, halves / 2, _unit(said), _unit(unit), counted) for digits, said in parts]
    units = {said.removesuffix(" and") for _, said in parts}
    if None in values or (len(parts) > 1 and (halves or "" in units or len(units) < len(parts))):
        return None  # Two numbers make one amount only as in "two feet six inches".
    value = round(sum(filter(None, values)), 9)
    return int(value) if value == math.floor(value) and abs(value) < 2**53 else value


def has_number(text: str) -> bool:
    """Whether the text holds a numeral. Words such as "one" and "first" are too seldom one to count."""
    return any(
        character.isdigit()
        for character in alpha2digit(
            " ".join(word for word in words(text) if word not in WORDS["seldom_numbers"]), CODE, 0
        )
    )


def _says_one(text: str) -> bool:
    """ "A metre" and "a hundred" do, but not "a bit" or "a good ten metres"."""
    second = singular("".join(text.split()[1:2]))
    return second in _UNITS or alpha2digit(f"one {second}", CODE, 0).isdecimal()


def _bare(text: str) -> str:
    said = text.split()
    first = next((at for at, word in enumerate(said) if word not in _PADDING), len(said))
    return " ".join(word for word in said[first:] if word not in WORDS["roughly"])


def _converted(digits: str, more: float, said: str, wanted: str, counted: str) -> float | None:
    if len(digits) > _MAX_DIGITS or digits.count(".") > 1 or ("/" in digits and "." in digits):
        return None
    value = float(Fraction(digits))
    value += math.copysign(more, value)
    said = said.removesuffix(" and")
    if said in ("", wanted) or (not wanted and said in ("time", *_unit(counted).split())):
        return value
    if wanted in _TEMPERATURES:
        return (
            value if _TEMPERATURES.get(said) == _TEMPERATURES[wanted] or _UNITS.get(said) == _DEGREE else None
        )
    if said in _UNITS and wanted in _UNITS and _UNITS[said][0] == _UNITS[wanted][0]:
        return value * _UNITS[said][1] / _UNITS[wanted][1]
    return None
