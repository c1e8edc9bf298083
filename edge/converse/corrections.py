"""Answers that fill a gap in an order, and corrections that change one part of it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from edge.converse.answers import QUESTIONS
from edge.converse.decision import Question, Request
from edge.converse.orders import Orders
from edge.converse.pointing import is_called, points
from edge.converse.values import either, pin, unpin
from edge.ground.choices import mentions
from edge.ground.meaning import Scope
from edge.ground.numbers import number
from edge.interpret.calls import Call, Reading
from edge.language.lexicon import WORDS
from edge.language.words import find, plain, words
from edge.world.facts import Facts
from edge.world.schema import USER, Arg, Step

_OPENERS = WORDS["correcting"] | WORDS["fillers"] | WORDS["answer_padding"]


class _Change(NamedTuple):
    likelihood: int
    call: int
    arg: str | None
    """None for the robot."""
    value: str


def refusing(text: str) -> bool:
    """Whether the words hold a no of any kind."""
    return not (WORDS["negations"] | WORDS["no"]).isdisjoint(words(text))


def is_fragment(reading: Reading) -> bool:
    """Whether the words hold no verb, as in "no, to the sink", whatever order a model made of them."""
    used = {
        word for call in reading.calls for text in (call.who, *call.args.values()) for word in text.split()
    }
    return (_OPENERS | WORDS["heading"] | used).issuperset(words(reading.text))


class Corrections:
    """Works on requests, which are grounded again afterwards like any other."""

    def __init__(self, orders: Orders) -> None:
        self._orders = orders

    def answered(
        self, question: Question, reading: Reading, facts: Facts, pointed: Sequence[str] = ()
    ) -> Request | None:
        """The question's request with its gap filled, if the words answer it."""
        request, call = question.request, question.request.calls[question.index]
        reply = reading.calls[0] if len(reading.calls) == 1 else Call("this")
        arg = self._orders.args_of(call)[question.arg] if question.arg else None
        if question.arg and arg and arg.type == "text" and reply.name not in ("no", *QUESTIONS):
            # Any remark would do as a text, so it is read back.
            return _changed(
                replace(request, doubtful=True), question.index, question.arg, plain(reading.text)
            )
        if reply.name in QUESTIONS or refusing(reading.text):
            return None
        said = reply.args.get("thing") or self._bare(reading.text)
        if question.arg is None or arg is None:
            robots = self._orders.robots.ground(reply.who or plain(reading.text), ())
            return _changed(request, question.index, None, pin(robots)) if robots else None
        if reply.name == "yes" and len(question.choices) == 1:
            value: str | None = pin(question.choices)
        elif arg.type == "thing" and pointed and self._points_at(said, pointed[-1], question, arg, facts):
            value = pin(pointed[-1:])
        elif arg.type == "thing":
            said = _without_heading(said)
            meaning = self._orders.things.ground(said, Scope(facts, arg.kind, among=question.choices))
            value = {"found": pin(meaning.entities), "several": said}.get(meaning.status)
            if not reading.calls and len(said.split()) > 2:
                return None  # A remark that happens to end in a noun answers nothing.
        else:
            value = _plain_value(question.arg, arg, self._bare(reading.text))
        request = replace(request, doubtful=request.doubtful or reading.unsure_number)
        return _changed(request, question.index, question.arg, value) if value else None

    def corrected(
        self, request: Request, reading: Reading, facts: Facts, running: Mapping[str, Step]
    ) -> Request | None:
        """What is left to do of a request once "no, the other one" has changed it, if that can be told."""
        named = [call.args["thing"] for call in reading.calls if call.name in ("instead", "this")]
        said = self._bare("".join(named[-1:]) or reading.text)
        if _rejects(said, words(reading.text)):
            return None
        changes = sorted(self._changes(request, said, plain(reading.text), facts), reverse=True)
        if not changes:
            return None
        best, rivals = changes[0], [each for each in changes[1:] if each[0] == changes[0][0]]
        old = request.pinned[best.call]
        # Part of an amount may be done already, and then neither the whole nor the rest is surely meant.
        amount = best.arg and self._orders.args_of(old)[best.arg].type == "number"
        optional = best.arg and self._orders.args_of(old)[best.arg].optional  # "No sugar", or "no, sugar"?
        doubtful = request.doubtful or bool(rivals or amount or optional or reading.unsure_number)
        own = [at for at, call in enumerate(request.pinned) if call.who == old.who]
        busy = {running[robot].skill for robot in unpin(old.who) if robot in running}
        first = next(at for at in own if at == best.call or request.pinned[at].name in busy)
        calls = []
        for at in (at for at in own if at >= first):
            call = request.pinned[at]
            if best.arg is None:
                call = replace(call, who=best.value)
            elif at >= best.call:  # "Pick up the key and put it down" holds the same thing twice.
                same = [arg for arg, value in call.args.items() if value == old.args[best.arg]]
                changed = [best.arg] if at == best.call else [arg for arg in same if old.args[best.arg]]
                call = replace(call, args=call.args | dict.fromkeys(changed, best.value))
            calls.append(replace(call, after=False))
        return Request(
            request.wording if len(calls) == len(request.pinned) else "",
            tuple(calls),
            doubtful,
            request.queued,
        )

    def _changes(self, request: Request, said: str, whole: str, facts: Facts) -> Iterator[_Change]:
        robots, others = self._orders.robots.named(said.split() or whole.split())
        if robots and _OPENERS.issuperset(others):
            teams = {call.who for call in request.pinned}
            yield from [_Change(3, 0, None, pin(robots))] * (len(teams) == 1 and pin(robots) not in teams)
            return
        headed = any(f"{word} {_without_heading(said)}" in whole for word in WORDS["heading"])
        seen = set()
        for index, call in enumerate(request.pinned):
            for place, (name, arg) in enumerate(self._orders.args_of(call).items()):
                old = call.args[name]
                if ((call.who, old) in seen and old) or not (call.order or old):
                    continue
                seen.add((call.who, old))
                if arg.type == "thing":
                    likelihood, value = self._thing(_without_heading(said), arg, unpin(old), facts)
                    if value:
                        yield _Change(likelihood + 2 * (headed and place > 0), index, name, value)
                elif (
                    arg.type != "text" and (value := _plain_value(name, arg, self._bare(whole)) or old) != old
                ):
                    yield _Change(2 + bool(old), index, name, value)

    def _thing(self, said: str, arg: Arg, old: tuple[str, ...], facts: Facts) -> tuple[int, str]:
        """A thing of the same sort as the old one is the likeliest change. "Me" is least likely to go."""
        things = self._orders.things
        meaning = things.ground(said, Scope(facts, arg.kind, it=old[0] if len(old) == 1 else None))
        entities = tuple(entity for entity in meaning.entities if entity not in old)
        if meaning.status not in ("found", "several") or not entities:
            return 0, ""
        alike = bool(old) and entities[0] in things.names.peers(old[0])
        value = pin(entities) if meaning.status == "found" or len(entities) == 1 else either(entities)
        return 3 if alike else 1 if old == (USER,) else 2, value

    def _points_at(self, said: str, entity: str, question: Question, arg: Arg, facts: Facts) -> bool:
        fits = entity in (question.choices or (entity,)) and self._orders.world.fits(entity, arg.kind)
        return fits and points(said) and is_called(entity, said, self._orders.things, facts)

    def _bare(self, text: str) -> str:
        """Without "no, I meant" in front, or "please" behind."""
        said = words(text)
        kept = [at for at, word in enumerate(said) if word not in _OPENERS]
        return " ".join(said[kept[0] : kept[-1] + 1]) if kept else ""


def _plain_value(name: str, arg: Arg, said: str) -> str | None:
    """A choice or a number, if the words hold that and nothing else."""
    if arg.type != "choice":
        return said if number(said, arg.unit, name) is not None else None
    found, spoken = mentions(said.split(), {name: arg}), said.split()
    rest = spoken[: found[0].start] + spoken[found[0].end :] if len(found) == 1 else spoken
    return (
        plain(found[0].choice)
        if found and (WORDS["determiners"] | WORDS["one"] | WORDS["joining"]).issuperset(rest)
        else None
    )


def _rejects(phrase: str, said: Sequence[str]) -> bool:
    """Whether a phrase names what is not wanted, as in "no, not the red one"."""
    against = WORDS["negations"] | WORDS["excluding"] | WORDS["inverting"]
    lead = [word for at in find(phrase, said)[-1:] for word in said[max(at - 1, 0) : at]]
    return not against.isdisjoint([*lead, *phrase.split()[:2]])


def _without_heading(said: str) -> str:
    first, _, rest = said.partition(" ")
    return rest if first in WORDS["heading"] else said


def _changed(request: Request, index: int, arg: str | None, value: str) -> Request:
    call = request.calls[index]
    call = replace(call, who=value) if arg is None else replace(call, args={**call.args, arg: value})
    return replace(request, calls=(*request.calls[:index], call, *request.calls[index + 1 :]))
