"""The sentence generator: orders dressed as people say them, each with the calls that it means."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from edge.interpret.calls import Call
from edge.language.words import plain
from edge.tune.catalogue import FOLDER, Domain, Entry, Values, read_domain, read_rules
from edge.tune.templates import SLOT, expand

# Before these words "the cup on the shelf" would read as the destination.
_PLACING = re.compile(r" (?:\w+ )?(?:on|in|at|near|next|by|beside|under|inside|behind|close)\b")
_TRIES = 50
WHOLE = "~"
"""Opens a wording that is a whole sentence, and so cannot follow "could you"."""


@dataclass(frozen=True)
class Sentence:
    """Words and their meaning. No calls means no command."""

    text: str
    calls: tuple[Call, ...] = ()


@dataclass(frozen=True)
class Source:
    """A skill to draw orders for."""

    name: str
    entry: Entry
    domain: Domain


def sources(domain: Domain) -> list[Source]:
    """Every skill of a domain. `bring/wish` holds more wordings of `bring`."""
    return [Source(name.partition("/")[0], entry, domain) for name, entry in domain.skills.items()]


class Generator:
    """Draws sentences for whichever skills are on offer."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._rules = read_rules()
        self._intents = sources(read_domain(FOLDER / "intents.yaml"))

    def sentence(self, offered: Sequence[Source], absent: Sequence[Source], plainly: bool) -> Sentence:
        """An order for the offered skills, one for an absent skill, or other talk.

        `plainly` spends less on grammar, and more on which skill is meant.
        """
        simple = self.rng.random() < (0.8 if plainly else 0.35)
        makers: dict[Callable[[Sequence[Source]], Sentence], int] = {
            lambda _: self._single(offered, simple): 62 if plainly else 50,
            self._chain: 4 if plainly else 11,
            self._team: 2 if plainly else 14,
            self._gapped: 1 if plainly else 3,
            self._corrected: 3 if plainly else 5,
            self._cut_short: 2,
            self._intent: 4 if plainly else 11,
            self._no_command: 11 if plainly else 9,
            lambda _: self._unknown(offered, absent): 12 if plainly else 4,
        }
        made = self.rng.choices(list(makers), list(makers.values()))[0](offered)
        return Sentence(plain(made.text), made.calls)

    def clause(self, source: Source, template: str = "", simple: bool = False) -> Sentence:
        """A bare order. It holds `{who}` if its wording has a place for the robot, and keeps `WHOLE`."""
        text = self._say(template or self.rng.choice(source.entry.say))
        pools = {arg.rstrip("?"): pool for arg, pool in source.entry.args.items()}
        args = dict.fromkeys(pools, "")

        def fill(slot: re.Match[str]) -> str:
            arg, implied = slot.groups()
            if arg == "who":
                return slot[0]
            if implied:
                args[arg] = plain(implied)
                return ""
            rule = "thing_to_place" if _PLACING.match(text, slot.end()) else "thing"
            values = source.domain.values[pools[arg]]
            said, args[arg] = self._value(values, "simple_thing" if simple else rule)
            return said

        return Sentence(SLOT.sub(fill, text), (Call(source.name, args),))

    def _say(self, template: str, **slots: str) -> str:
        text = expand(template, self._rules, self.rng)
        return SLOT.sub(lambda slot: slots.get(slot[1], slot[0]), text)

    def _value(self, values: Values, thing_rule: str) -> tuple[str, str]:
        """An argument as it is said, and as the call holds it."""
        if values.choices:
            choice = self.rng.choice(list(values.choices))
            return self.rng.choice(values.choices[choice]), plain(choice)
        if values.range:
            number = f"{round(self.rng.uniform(*values.range), self.rng.choice([0, 0, 0, 1])):g}"
            unit = self.rng.choice(values.units or ("",))
            said = f"{self._say('<amount>', number=number)} {unit}"
        elif values.texts:
            said = self._say(self.rng.choice(values.texts))
        else:
            noun = self._misheard(self._say(self.rng.choice(values.things)), 0.03)
            said = self._say(f"<{thing_rule}>", noun=noun)
        return plain(said), plain(said)

    def _misheard(self, text: str, share: float) -> str:
        if len(text) < 5 or self.rng.random() > share:
            return text
        at = self.rng.randrange(1, len(text))
        return text[:at] + self.rng.choice(["", *"aeiouy"]) + text[at + 1 :]

    def _who(self) -> str:
        return plain(self._misheard(self._say("<who>"), 0.06))

    def _pick(self, among: Sequence[Source]) -> Source:
        return self.rng.choices(among, [source.entry.weight for source in among])[0]

    def _imperative(self, offered: Sequence[Source], simple: bool = False) -> Sentence:
        """An order that can stand inside a longer sentence. A few skills have only whole ones."""
        for _ in range(_TRIES):
            made = self.clause(self._pick(offered), simple=simple)
            if "{who}" not in made.text and WHOLE not in made.text:
                break
        return made

    def _frame(self, order: Sentence, rule: str = "", who: str = "") -> Sentence:
        """Wraps an order in politeness and fillers, and often in a robot's name."""
        who = who or self._who()
        rule = rule or self.rng.choice(["plain_frame", "named_frame"])
        if "{who}" in order.text:
            text = self._say("[<opener>] {order} [please]", order=order.text)
        elif WHOLE in order.text:
            text = self._say("{who} {order}" if rule == "team_frame" else "<whole_frame>", order=order.text)
        else:
            text = self._say(f"<{rule}>", order=order.text)
        first = replace(order.calls[0], who=who if "{who}" in text else "")
        return Sentence(text.replace("{who}", who), (first, *order.calls[1:]))

    def _single(self, offered: Sequence[Source], simple: bool) -> Sentence:
        order = self.clause(self._pick(offered), simple=simple)
        said = order.text.split()
        if self.rng.random() < 0.06 and len(said) > 1:  # A filler or a stutter, between arguments.
            inside = {word for value in order.calls[0].args.values() for word in value.split()}
            at = self.rng.randrange(1, len(said))
            if said[at - 1].lstrip(WHOLE) not in inside and said[at - 1] != "{who}":
                said.insert(at, self.rng.choice([self._say("<filler>"), said[at], said[at - 1]]))
        made = self._frame(Sentence(" ".join(said), order.calls))
        if self.rng.random() < 0.12:
            return Sentence(self._say("<with_reason>", order=made.text), made.calls)
        return made

    def _chain(self, offered: Sequence[Source]) -> Sentence:
        """Several orders for one robot."""
        # People often say first where to go, and a robot's first skill is the one that moves it.
        opening = offered[:1] if self.rng.random() < 0.3 else offered
        made = self._imperative(opening, simple=self.rng.random() < 0.6)
        for _ in range(self.rng.choice([1, 1, 1, 1, 2])):
            then = self._referring(self._imperative(offered), made.calls)
            if len(made.calls) == 1 and self.rng.random() < 0.06 and " it " not in f"{then.text} ":
                text = self._say("<reversed>", first=made.text, second=then.text)
                return self._frame(Sentence(text, made.calls + then.calls))
            text = self._say("{first} <then> {second}", first=made.text, second=then.text)
            made = Sentence(text, made.calls + then.calls)
        return self._frame(made)

    def _gapped(self, offered: Sequence[Source]) -> Sentence:
        """Two orders that share their verb: "put the cup on the shelf and the pen in the box"."""
        source = self._pick([each for each in offered if len(each.entry.args) > 1] or offered)
        template = self._say(self.rng.choice(source.entry.say))
        verb, slots = template.partition("{")[0], [slot for slot in SLOT.finditer(template) if not slot[2]]
        if len(slots) < 2 or "{who}" in template or "=" in template or " and " in template:
            return self._single(offered, simple=True)
        one, other = (self.clause(source, template, simple=True) for _ in range(2))
        return self._frame(
            Sentence(f"{one.text} and {other.text.removeprefix(verb)}", one.calls + other.calls)
        )

    def _referring(self, order: Sentence, before: Sequence[Call]) -> Sentence:
        """Sometimes says "it" for a thing named before: the last item handled, if there was one."""
        call = order.calls[0]
        arg, value = next(iter(call.args.items()), ("", ""))
        handled = [each for each in before if "item" in each.args]
        meant = next(iter((handled or before)[-1].args.values()), "")
        if self.rng.random() > 0.3 or not (value.startswith("the ") and meant.startswith("the ")):
            return order
        call = replace(call, args={**call.args, arg: meant})
        return Sentence(order.text.replace(value, "it", 1), (call,))

    def _team(self, offered: Sequence[Source]) -> Sentence:
        """Orders for different robots."""
        made = self._frame(self.clause(self._pick(offered), simple=True), "team_frame")
        if (opening := self.rng.random()) < 0.2:  # The first is for whoever can do it.
            made = self._frame(self._imperative(offered, simple=True), "plain_frame")
        elif opening < 0.4:
            then = self._imperative(offered, simple=True)
            made = Sentence(
                self._say("{first} <then> {second}", first=made.text, second=then.text),
                made.calls + then.calls,
            )
        if self.rng.random() < 0.08:
            made = Sentence(f"while {made.text}", made.calls)
        for _ in range(self.rng.choice([1, 1, 2])):
            last, who = made.calls[-1], plain(self._say("(<who>|<who>|<who>|<the_rest>)"))
            style = self.rng.random()
            if style < 0.15:
                text = self._say("{first} <likewise>", first=made.text, who=who)
                made = Sentence(text, (*made.calls, replace(last, who=who, after=False)))
                continue
            mover = offered[:1] if self.rng.random() < 0.3 else offered
            then = self._frame(self.clause(self._pick(mover), simple=True), "team_frame", who)
            after = style > 0.85
            text = f"{made.text} {self._say('<afterwards>' if after else '<meanwhile>')}"
            call = replace(then.calls[0], after=after)
            made = Sentence(f"{text} {then.text}", (*made.calls, call))
        return made

    def _corrected(self, offered: Sequence[Source]) -> Sentence:
        """An order that takes back an argument, a robot or a whole other order."""
        source = self._pick(offered)
        wrong, right = self._imperative([source], True), self._imperative([source], True)
        last = [arg for arg, said in wrong.calls[0].args.items() if said and wrong.text.endswith(said)]
        style = self.rng.random()
        if style < 0.5 and last and (value := right.calls[0].args[last[0]]) in right.text and value:
            call, old = wrong.calls[0], wrong.calls[0].args[last[0]]
            stem = wrong.text.removesuffix(old)
            text = self._say("<swap_value>", stem=stem, old=old, new=value)
            return self._frame(Sentence(text, (replace(call, args={**call.args, last[0]: value}),)))
        if style > 0.85:
            who = self._who()
            text = self._say("<swap_robot>", old=self._say("<name>"), who=who, order=right.text)
            return Sentence(text, (replace(right.calls[0], who=who),))
        dropped = self._imperative(offered, True)
        text = self._say("<swap_order>", old=dropped.text, new=right.text)
        return self._frame(Sentence(text, right.calls), "bare_frame")

    def _cut_short(self, offered: Sequence[Source]) -> Sentence:
        """An order that breaks off before its last argument, as a pause in speech leaves it."""
        order = self._imperative(offered, simple=True)
        call = order.calls[0]
        for arg, value in call.args.items():
            stem = order.text.removesuffix(value)
            if value and stem != order.text and len(stem.split()) > 1:
                text = stem + self.rng.choice(["", value.split()[0] if " " in value else ""])
                if text == stem or text.split()[-1] in ("the", "a", "my", "that"):
                    cut = Sentence(text, (replace(call, args={**call.args, arg: ""}),))
                    return self._frame(cut, "bare_frame")
        return self._frame(order)

    def _intent(self, _: Sequence[Source]) -> Sentence:
        made = self.clause(self._pick(self._intents), simple=self.rng.random() < 0.8)
        return self._frame(Sentence(made.text, (replace(made.calls[0], order=False),)), "bare_frame")

    def _unknown(self, offered: Sequence[Source], absent: Sequence[Source]) -> Sentence:
        lacks = self._pick(offered).domain.lacks
        near = lacks and self.rng.random() < 0.6
        text = self._say(self.rng.choice(lacks)) if near else self._imperative(absent, True).text
        return self._frame(Sentence(text, (Call("other", order=False),)))

    def _no_command(self, offered: Sequence[Source]) -> Sentence:
        if (remarks := self._pick(offered).domain.remarks) and self.rng.random() < 0.55:
            return Sentence(self._say(self.rng.choice(remarks)))
        order = self._imperative(offered, simple=True).text
        return Sentence(self._say("<no_command>", order=order, who=self._who()))
