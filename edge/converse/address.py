"""A turn less the words that only call a robot."""

from edge.language.patterns import GUIDE
from edge.language.words import plain
from edge.world.schema import World


class Address:
    """Tells a name that calls a robot from one that speaks of it, as in "who built Rover?"."""

    def __init__(self, world: World) -> None:
        names = [*world.wake_words, *(name for robot in world.robots for name in world.names(robot))]
        self._names = "|".join(
            sorted({plain(name).replace(".", r"\.") for name in names} - {""}, key=len)[::-1]
        )

    def calls(self, text: str) -> bool:
        """Whether the words open with a name, or are a greeting or a question that is put to one."""
        said = plain(text)
        opens = GUIDE.compiled(
            f"((<opener>, <greeting>, <farewell>) )*({self._names})(?! (is, was, has) (?!there, it, th))"
        )
        return bool(opens.match(said)) or self._closes(text)

    def rest(self, text: str) -> str:
        """As `plain`, without a name that calls."""
        said = GUIDE.compiled(f"^(?P<lead>((<opener>, <greeting>) )*)({self._names})").sub(
            r"\g<lead>", plain(text)
        )
        return plain(GUIDE.compiled(f"({self._names})$").sub("", said) if self._closes(text) else said)

    def gist(self, text: str) -> str:
        """`rest`, without the politeness at either end."""
        return GUIDE.compiled("^(<opener> )*(?P<gist>.*?)( <closer>)*$").sub(r"\g<gist>", self.rest(text), 1)

    def _closes(self, text: str) -> bool:
        after_comma = plain(text.rpartition(",")[2]) if "," in text else ""
        polite = GUIDE.compiled(f"(please, <thanks>, <farewell>, <greeting>, <well>) ({self._names})$")
        return bool(GUIDE.compiled(self._names).fullmatch(after_comma) or polite.search(plain(text)))
