"""What everyone knows of things and verbs, and no world should have to say."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from edge.language.lexicon import entries, read
from edge.language.words import singular, stem, words

_THINGS, _VERBS = read("english_things.yaml"), read("english_verbs.yaml")


def _spelt(name: str) -> str:
    return "".join(words(name))


_SAME = {
    singular(_spelt(name)): singular(_spelt(group[0]))
    for group in map(entries, _THINGS["same"])
    for name in group
}


def sense(name: Sequence[str]) -> str:
    """One key for all names of a thing. Spaces are dropped, since "book shelf" is "bookshelf"."""
    spelt = singular("".join(name))
    return _SAME.get(spelt, spelt)


def _table(section: str) -> dict[str, list[str]]:
    table: dict[str, list[str]] = defaultdict(list)
    for key, members in _THINGS[section].items():
        table[stem(key) if section == "uses" else sense(words(key))] += [
            sense(words(each)) for each in entries(members)
        ]
    return dict(table)


MEMBERS, PACKAGING, QUALITIES, USES, PARTS = map(_table, ("kinds", "packaging", "qualities", "uses", "parts"))
"""By `sense`, except that a use goes by its `stem`."""
_PARENTS: dict[str, list[str]] = defaultdict(list)
for _kind, _members in MEMBERS.items():
    for _member in _members:
        _PARENTS[_member].append(_kind)

_PAIRS = [[frozenset(map(stem, entries(pole))) for pole in pair] for pair in _VERBS["opposites"]]
OPPOSITES = [poles for one, other in _PAIRS for poles in ((one, other), (other, one))]
"""Each pair of poles, both ways round."""
SAME_VERBS = [entries(group) for group in _VERBS["same"]]


@lru_cache(4096)
def kinds_of(thing: str) -> frozenset[str]:
    """Every kind that a `sense` falls under."""
    found: set[str] = set()
    open_ = [thing]
    while open_:
        parents = set(_PARENTS.get(open_.pop(), ())) - found
        found |= parents
        open_ += parents
    return frozenset(found - {thing})


def is_known(thing: str) -> bool:
    """Whether anything is known of a `sense`."""
    return thing in _PARENTS or thing in MEMBERS or thing in PARTS or thing in _SAME
