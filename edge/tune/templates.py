"""The template language of the catalogue.

`(a|b)` picks one, `[a|b]` picks one or none, `<rule>` picks a template from a named list,
and `{slot}` is left for the caller to fill.
"""

import re
from collections.abc import Mapping, Sequence
from random import Random

_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_RULE = re.compile(r"<(\w+)>")
_OPTIONAL_SHARE = 0.4

SLOT = re.compile(r"\{(\w+)(?:=([^}]+))?\}")
"""`{to}` is said. `{to=me}` is meant without being said."""


def expand(template: str, rules: Mapping[str, Sequence[str]], rng: Random) -> str:
    """One wording of a template, its slots still open."""

    def pick(group: re.Match[str]) -> str:
        required, optional = group.groups()
        if required is None and rng.random() > _OPTIONAL_SHARE:
            return ""
        return rng.choice((optional if required is None else required).split("|"))

    while _INNERMOST.search(template):
        template = _INNERMOST.sub(pick, template)
    template = _RULE.sub(lambda rule: expand(rng.choice(rules[rule[1]]), rules, rng), template)
    return " ".join(template.split())
