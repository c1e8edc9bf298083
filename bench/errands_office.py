"""The real courier, supervisor and guard, among people who know only what it writes to them."""

import heapq
import random
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from bench.errands_scenes import ITEMS, OFFICE, PEOPLE, PRINTERS, Part, Scene, Want, Wordings, name, owners
from bench.planning import Rig
from edge.converse.decision import Reply
from edge.execute.memory import Memory
from edge.ground.embedder import Embedder
from edge.language.words import plain
from edge.serve.errands.english import PHRASES, indefinite
from edge.serve.host import Services, Surroundings
from edge.wire import events, local
from edge.world.schema import World

SPEED = 10
"""So the courier's patience is 12 s, and people answer within 2."""
_TRIES, _LIMIT_S = 3, 400


def _shape(text: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*?)", re.escape(text)) + r"[.?!]?$", re.I | re.S)


_SHAPES = {
    key: _shape(("{outcomes}" if key in ("failed", "cancelled") else "") + text)
    for key, text in sorted(PHRASES.items(), key=lambda each: -len(re.sub(r"\{\w+\}", "", each[1])))
    if not key.startswith(("plan_", "did_", "trouble_", "state_")) and key not in ("a", "an", "some", "desk")
}


def read(text: str) -> tuple[str, dict[str, str]]:
    """Which of the courier's phrases a message is, and what fills it."""
    keys = sorted(_SHAPES, key=lambda key: not key.startswith("again"))  # These hold another phrase.
    found = ((key, _SHAPES[key].match(text)) for key in keys)
    return next(((key, each.groupdict()) for key, each in found if each), ("", {}))


class Bench(Rig):
    """`Rig` with the world's services on it."""

    def __init__(self, world: World, memory: Memory, embedder: Embedder, store: Path | None = None) -> None:
        self.services: Services | None = None
        self.messages: list[events.Messaged] = []
        self.aloud: list[Reply] = []
        super().__init__(world, memory)
        around = Surroundings(self.clock, self.aloud.append, self.messages.append, speed=SPEED, errands=store)
        self.services = Services(world, self.supervisor, embedder, around)

    def chat(self, sender: str, text: str, group: bool = False) -> None:
        assert self.services
        self.services.chat(sender, text, group, self.clock())
        self.deliver()

    def deliver(self) -> None:
        super().deliver()
        if self.services:
            self.services.tick()
            super().deliver()

    def _to_runtime(self, message: local.ToRuntime) -> None:
        if self.services and isinstance(message, local.Halted):
            self.services.halted(message.at_s)
        elif self.services and isinstance(message, local.Latched):
            self.services.latched = message.latched
        super()._to_runtime(message)


@dataclass(eq=False)
class Thing:
    """`holders` is everyone who has had it, the present one last. The locker is None."""

    name: str
    holders: list[str | None]
    entity: str | None = None
    signers: list[str] = field(default_factory=list)


class Office:
    """Plays one scene, and keeps what really happened."""

    def __init__(
        self, scene: Scene, wordings: Wordings, embedder: Embedder, memory: Memory, seed: object
    ) -> None:
        self.scene, self._wordings, self._rng = scene, wordings, random.Random(str(seed))
        self.things = [Thing(OFFICE.names(each)[0], [item.owner], each) for each, item in ITEMS.items()]
        self.things += [Thing(thing, [person]) for thing, person in scene.spares.items() if owners(thing)]
        world = OFFICE
        for part in scene.parts:
            if part.kind == "give_back":
                lent = self._thing_of(part.people["lender"], part.thing)
                assert lent
                assert lent.entity
                lent.holders = [scene.requester]
                moved = replace(ITEMS[lent.entity], at=scene.requester)
                world = replace(world, things={**world.things, lent.entity: moved})
            elif part.wants[0].kind == "get" and not owners(part.thing):
                self.things.append(Thing(part.thing, [part.wants[0].person]))
        self.rig = Bench(world, memory, embedder)
        self.log: list[str] = []
        self.told: list[tuple[str, str]] = []
        """Messages that were passed on, and to whom."""
        self.ending = ""
        self.misread = False
        """A plan was read back that the requester had not meant."""
        self._asking: list[Part] = scene.parts
        self._unasked: list[Part] = []
        self.asked: Counter[str] = Counter()
        """How many questions about a favour each person got."""
        self.marks: dict[str, list[bool]] = {"CTA": [], "RTA": [], "RA": []}
        self._due: list[tuple[float, int, Callable[[], object]]] = []
        self._order = count()
        self._last: dict[str, tuple[str, dict[str, str]]] = {}
        self._did: dict[str, bool] = {}
        self._gaps = 0

    def play(self) -> None:
        """Until the courier has reported, or the requester has given up."""
        rig, seen, driven = self.rig, 0, 0
        self._request()
        until_s = rig.now_s + _LIMIT_S
        while rig.now_s < until_s and not (self.ending and not self._due and not self.locker):
            rig.wait(0.1)
            while self._due and self._due[0][0] <= rig.now_s:
                heapq.heappop(self._due)[2]()
            while seen < len(rig.messages):
                self._receive(rig.messages[seen])
                seen += 1
            for step in rig.started[driven:]:
                driven += 1
                self.marks["RTA"].append(self._is_sound(step.skill, *map(str, step.args.values())))

    @property
    def locker(self) -> list[Thing]:
        return [each for each in self.things if each.holders[-1] is None]

    def _is_sound(self, skill: str, target: str) -> bool:
        """A drive has to end at someone who can help, and the guard's facts have to follow the locker."""
        if skill == "go_to":
            there = (each for each in PEOPLE if self.scene.rooms.get(each, each) == target)
            return any(each not in self.scene.troubles and self._is_concerned(each) for each in there)
        return any(each.entity == target for each in self.locker) == (skill == "pick_up")

    def _is_concerned(self, person: str) -> bool:
        scene = self.scene
        known = {each for part in scene.parts for each in (*part.people.values(), *owners(part.thing))}
        prints = any(part.wants[0].kind == "print" for part in scene.parts)
        return person in scene.needed | known or (prints and person in PRINTERS)

    def _request(self) -> None:
        """A chain that was not understood is asked for a part at a time, as the courier suggests."""
        parts = self._asking
        if len(parts[0].said) >= _TRIES:
            self.ending = "not understood"
            return
        text, group = self.scene.request(parts, self._wordings, self._rng), self._rng.random() < 0.25
        self._later(
            0, partial(self._write, self.scene.requester, f"@Courier {text}" if group else text, group)
        )
        self._gaps = 0

    def _later(self, delay_s: float, act: Callable[[], object]) -> None:
        heapq.heappush(
            self._due, (self.rig.now_s + delay_s + self._rng.uniform(0.3, 1.5), next(self._order), act)
        )

    def _write(self, person: str, text: str, group: bool = False) -> None:
        self.log.append(f"{name(person)}{' (group)' * group}: {text}")
        self.rig.chat(person, text, group)

    def _words(self, meaning: str, slots: dict[str, str]) -> str:
        thing = re.sub(r"^(the|an?|some) ", "", slots.get("thing", "thing"))
        known = {**slots, "thing": thing, "a_thing": indefinite(thing)}
        return self._rng.choice(self._wordings.replies[meaning]).format(**known)

    def _say(self, person: str, meaning: str, slots: dict[str, str], group: bool = False) -> None:
        self._last[person] = meaning, slots
        self._later(0, partial(self._write, person, self._words(meaning, slots), group))

    def _thing_of(self, person: str, words: str, borrowed: bool = False) -> Thing | None:
        had = [each for each in self.things if each.holders[-1] == person and means(words, each.name)]
        return min(had, key=lambda each: (each.holders[0] == person) == borrowed, default=None)

    def _receive(self, message: events.Messaged) -> None:
        self.log.append(f"  to {name(message.to) if message.to else 'all'}: {message.text}")
        (key, slots), person = read(message.text), message.to
        repeated = key.startswith(("again", "restate", "not_an_errand", "stranger"))
        self.marks["CTA"].append(not repeated and (person is None or self._is_concerned(person)))
        if person is None:
            self._poll(key, slots)
        elif key in ("trying", "decide"):
            blamed = [each for each in PEOPLE if re.search(rf"\b{name(each)}\b", slots["trouble"])]
            self.marks["RA"] += [each in self.scene.troubles for each in blamed]
            stand_in = self.scene.stand_ins.get("".join(blamed))
            if key == "decide":
                self._say(person, "instead" if stand_in else "give_up", {"other": name(stand_in or person)})
        elif key == "thanks":
            self.marks["RA"].append(self._did.pop(person, False))
        elif key.startswith("again") and person in self._last:
            meaning, before = self._last[person]
            agrees = meaning in ("agree", "confirm", "loaded", "signed", "taken", "finished")
            plainly = "confirm" if agrees else "deny"
            self._say(person, meaning if key != "again" or meaning == "elsewhere" else plainly, before)
        elif key.startswith(("ask_", "coming_", "hand_", "check_", "message")):
            self._help(person, key, slots)
        elif person == self.scene.requester:
            self._hear_back(key, slots)

    def _hear_back(self, key: str, slots: dict[str, str]) -> None:
        me, parts = self.scene.requester, self._asking
        if key == "finished" and self._unasked:
            self._asking = [self._unasked.pop(0)]
            self._request()
        elif key in ("finished", "failed", "cancelled"):
            self.ending = key
        elif key.startswith(("restate", "not_an", "stranger", "noted", "holders", "status")) or not key:
            self._asking, self._unasked = parts[:1], parts[1:] + self._unasked
            self._request()
        elif key.startswith("read_back"):
            meant = self._is_meant(slots["plan"])
            self.misread |= not meant
            self._say(me, "confirm" if meant else "deny", slots)
        elif key.startswith("gap_"):
            self._gaps += 1
            kind = key.removeprefix("gap_")
            about = [each for each in parts if means(slots.get("thing", each.thing), each.thing)]
            about.sort(key=lambda each: not each.kind.endswith("unsaid"))
            people = [w.person for each in about for w in each.wants if w.kind == kind and w.person]
            if self._gaps > 4 or not about or not (people or kind in ("thing", "text")):
                self._say(me, "give_up", slots)  # It has got hold of the wrong end.
            elif kind == "thing":
                self._say(me, "thing", {"thing": about[0].thing})
            elif kind == "text":
                self._later(
                    0, partial(self._write, me, next((p.thing for p in parts if p.kind == "tell"), "?"))
                )
            else:
                self._say(me, "person", {"other": name(people[0])})

    def _is_meant(self, plan: str) -> bool:
        """Whether a plan that is read back is the requester's."""

        def shape(want: Want, thing: str) -> str:
            who = (
                "you"
                if want.person == self.scene.requester
                else name(want.person)
                if want.person
                else "someone"
            )
            text = r"\W+".join(map(re.escape, re.findall(r"\w+", thing)))
            slots = {
                "thing": rf"[^,]*\b{thing.split()[-1]}",
                "who": who,
                "text": rf"(\S+ ){{0,4}}\W*{text}\W*( \S+){{0,3}}",
            }
            keys = ("get", "borrow") if want.kind == "get" else (want.kind, f"{want.kind}_first")
            return (
                f"({'|'.join(PHRASES[f'plan_{k}'].format(**slots) for k in keys if f'plan_{k}' in PHRASES)})"
            )

        legs = [shape(w, p.thing) for p in self._asking for w in p.wants if not w.returning]
        return bool(re.fullmatch(", then ".join(legs), plan, re.I))

    def _poll(self, key: str, slots: dict[str, str]) -> None:
        idle = [each for each in PEOPLE if not self._is_concerned(each)]
        for person in self._rng.sample(idle, min(2, len(idle))):
            self._say(person, self._rng.choice(("chatter", "lacks")), slots, group=True)
        for thing, person in self.scene.spares.items():
            if key.startswith("poll_") and means(slots["thing"], thing):
                meaning = "offer_print" if key == "poll_print" else "offer_thing"
                self._later(1.5, partial(self._say, person, meaning, slots, self._rng.random() < 0.7))

    def _help(self, person: str, key: str, slots: dict[str, str]) -> None:
        scene, (phase, _, kind) = self.scene, key.partition("_")
        trouble, room = scene.troubles.get(person), scene.rooms.get(person)
        self.asked[person] += phase == "ask"
        if key == "message":
            self.told.append((person, slots["text"]))
            self._say(person, "seen", slots)
        elif trouble == "silent":
            return
        elif trouble:
            helpers = [
                each for each in (*owners_of(slots["thing"]), *scene.spares.values()) if each in scene.needed
            ]
            trouble = "declines" if trouble == "refers" and not helpers else trouble
            trouble = "no_printer" if trouble == "lacks" and kind == "print" else trouble
            trouble = "declines_to_sign" if trouble == "declines" and kind == "sign" else trouble
            self._say(person, trouble, {**slots, "other": name(helpers[0]) if helpers else ""})
        elif phase == "ask":
            able = (
                self._can_print(person, slots["thing"])
                if kind == "print"
                else self._thing_of(person, slots["thing"])
            )
            self._say(person, "agree" if able else "lacks", slots)
        elif kind == "wait":
            self._later(
                3 * (phase == "hand"),
                partial(self._say, person, "finished" if phase == "hand" else "confirm", slots),
            )
        elif phase == "check":
            self._say(person, "confirm" if self._did.get(person) else "not_yet", slots)
        elif room and OFFICE.names(room)[0] not in slots["place"]:
            self._say(person, "elsewhere", {**slots, "room": OFFICE.names(room)[0]})
        elif phase == "coming" and self._rng.random() < 0.3:
            self._say(person, "acknowledge", slots)
        elif phase == "hand":
            slow = self._rng.random() < 0.2
            if slow:
                self._say(person, "not_yet", slots)
            self._later(3 * slow, partial(self._handle, person, kind, slots))

    def _can_print(self, person: str, words: str) -> str | None:
        """The file that the requester sends them."""
        files = (p.thing for p in self.scene.parts if p.wants[0].kind == "print" and means(words, p.thing))
        return next((each for each in files if person in (*PRINTERS, self.scene.spares.get(each))), None)

    def _handle(self, person: str, kind: str, slots: dict[str, str]) -> None:
        if self.rig.supervisor.core.facts.at("robot") != self.scene.rooms.get(person, person):
            return
        words = slots["thing"]
        if kind == "get" and not self._thing_of(person, words) and (file := self._can_print(person, words)):
            self.things.append(Thing(file, [person]))
        thing = (
            self._thing_of(person, words, borrowed=True) if kind == "get" else next(iter(self.locker), None)
        )
        if thing and kind == "sign":
            thing.signers.append(person)
        elif thing:
            thing.holders.append(None if kind == "get" else person)
        self._did[person] = bool(thing)
        meaning = {"get": "loaded", "sign": "signed", "give": "taken"}[kind] if thing else "lacks"
        self._last[person] = meaning, slots
        self._write(person, self._words(meaning, slots))


def means(words: str, thing: str) -> bool:
    """People go by the last word of a thing's name."""
    return plain(words).split()[-1:] == plain(thing).split()[-1:]


def owners_of(words: str) -> list[str]:
    return [str(item.owner) for each, item in ITEMS.items() if means(words, OFFICE.names(each)[0])]
