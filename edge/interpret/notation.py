"""The text that the model reads and writes, shared by training and decoding.

Calls are written in a third of the tokens that JSON takes. For "rover get me the cup":

     rover: bring|item the cup|to me

Each piece is tokenized alone, so a word copied from the sentence keeps its tokens.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence

from edge.interpret.calls import Call
from edge.language.words import plain
from edge.world.schema import Arg, Skill, spoken

Encode = Callable[[str], Sequence[int]]

ORDER, INTENT, ARG, AND, AFTER, END = ":", "?", "|", ";", "&", "\n"
OPENING, CLOSING = "<|im_start|>", "\nSay:"
REPLY = " ="
IMPLIED = ("me", "trash")
"""The only words that a call may hold without their being said: "come", "throw it away"."""
EXAMPLES_PER_CARD = 3


def prompt(skills: Mapping[str, Skill]) -> str:
    """One card for each skill. Nothing else of the world is in it, so it is computed once."""
    return OPENING + "".join(card(name, skill) for name, skill in skills.items()) + CLOSING


def sentence_pieces(words: Sequence[str]) -> list[str]:
    """What follows the prompt."""
    return [*(f" {word}" for word in words), REPLY]


def name_piece(name: str) -> str:
    """A skill, intent or choice as the model writes it."""
    return f" {plain(name)}"


def call_pieces(calls: Sequence[Call]) -> Iterator[str]:
    """What the model should write. Every argument is listed, empty if it was not said."""
    for index, call in enumerate(calls):
        if index:
            yield AFTER if call.after else AND
        yield from (f" {word}" for word in call.who.split())
        yield ORDER if call.order else INTENT
        yield name_piece(call.name)
        for arg, value in call.args.items():
            yield from (ARG, arg)
            yield from (f" {word}" for word in value.split())
    yield END


def parse(text: str, skills: Mapping[str, Skill]) -> list[Call]:
    """The calls in text that the grammar accepted."""
    skill_ids = {plain(name): name for name in skills}
    calls: list[Call] = []
    for group in text.removesuffix(END).split(AFTER):
        for index, written in enumerate(group.split(AND) if group else ()):
            order = ORDER in written
            who, rest = written.split(ORDER if order else INTENT)
            name, *fields = rest.strip().split(ARG)
            args = {arg: value for arg, _, value in (field.partition(" ") for field in fields)}
            after = bool(calls) and index == 0
            calls.append(Call(skill_ids[name] if order else name, args, who.strip(), order, after))
    return calls


def card(name: str, skill: Skill) -> str:
    """What the model is told of a skill."""
    args = "".join(f"{ARG}{arg}{_hint(spec)}" for arg, spec in skill.args.items())
    examples = ", ".join(plain(example) for example in skill.examples[:EXAMPLES_PER_CARD])
    return f"{ORDER}{name_piece(name)}{args} - {skill.about}. {examples}\n"


def _hint(arg: Arg) -> str:
    if arg.type == "choice":
        return f" ({', '.join(map(plain, arg.choices))})"
    return f" ({spoken(arg.unit) or 'number'})" if arg.type == "number" else ""
