"""What visitors ask of a guide: where to go, what to leave out, what they have seen."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from edge.converse.address import Address
from edge.converse.decision import Reply
from edge.converse.offers import assent_in
from edge.interpret.calls import Reading
from edge.language.patterns import GUIDE
from edge.language.phrases import listing, phrase, the
from edge.language.words import find, plain
from edge.language.words import words as words_of
from edge.serve.guide.sights import Sights, route
from edge.serve.guide.visit import Visit
from edge.serve.guide.walk import Walk
from edge.serve.service import Claim, Host, Service, Words
from edge.world.facts import distance_m
from edge.world.schema import World

_NAMED_ALOUD = 3
"""Also the length of a short tour."""
_OFFER_S = 36.0
_NEAR_M = 1.5
_MAX_WORDS = 40


class _Offer(NamedTuple):
    places: Sequence[str]
    begun_s: float
    """Of the turn that it answered."""


class Tours(Service):
    """Sets off only on words that name their places, or on a yes to what it has guessed."""

    def __init__(self, world: World, host: Host, sights: Sights, walk: Walk, visit: Visit) -> None:
        self._world, self._host, self._sights, self._walk, self._visit = world, host, sights, walk, visit
        self._address = Address(world)
        self._others = [
            plain(name) for robot in world.robots if robot != walk.robot for name in world.names(robot)
        ]
        self._offer: _Offer | None = None
        self._turn_s = self._turn_before_s = -math.inf

    @property
    def busy(self) -> bool:
        return self._walk.going

    def claim(self, words: Words) -> Claim | None:
        self._notice(words)
        gist = self._address.gist(words.reading.text)
        said = words_of(words.reading.text)
        if any(find(name, said) for name in self._others):
            return self._passed(words.reading, gist)
        corrected = GUIDE.compiled("^(no, nope) (<opener> )*").sub("", gist + " ").strip()
        claim = len(said) <= _MAX_WORDS and (
            self._answered(words, self._address.rest(words.reading.text))
            or self._asked(gist, words.begun_s)
            or (None if words.asked else self._changed(corrected, words.begun_s))
            or self._requested(corrected, words)
            or self._corrected(gist, words)
        )
        return claim or self._passed(words.reading, gist)

    def halted(self, at_s: float) -> None:
        self._offer = None
        self._walk.pause()

    def tick(self) -> None:
        self._walk.tick()

    def parted(self) -> None:
        """The visitor has said goodbye."""
        self._walk.end()
        self._visit.end()

    def _notice(self, words: Words) -> None:
        """The same for a turn that is offered again. A yes only answers an offer of the turn before it."""
        self._walk.hold()
        if words.begun_s != self._turn_s:
            self._turn_before_s, self._turn_s = self._turn_s, words.begun_s

    def _passed(self, reading: Reading, gist: str) -> Claim | None:
        """The next leg must not replace whatever the conversation starts."""
        if _may_move(reading) and not GUIDE["open_question"].fullmatch(gist):
            self._walk.pause()
        return None

    def _corrected(self, gist: str, words: Words) -> Claim | None:
        """ "No, the greenhouse" gives up the place that it is driving to."""
        wish = GUIDE["correction"].fullmatch(gist) if self._walk.driving and not words.asked else None
        places = self._sights.named(wish["what"]) if wish else []
        rest = [each for each in self._walk.ahead[1:] if each not in places]
        return self._go([*places, *rest], words.begun_s, brief=True) if places else None

    def _answered(self, words: Words, said: str) -> Claim | None:
        offer = self._offer
        if not offer or words.asked or offer.begun_s != self._turn_before_s:
            return None
        assent = assent_in(said) if words.begun_s <= offer.begun_s + _OFFER_S else None
        if assent is None:
            return None
        return (
            self._detour(offer.places, words.begun_s) if assent else self._reply("answer", phrase("dropped"))
        )

    def _asked(self, gist: str, begun_s: float) -> Claim | None:
        """Questions on the tour itself."""
        walk, seen, unseen = self._walk, self._visit.seen, self._unseen()
        if GUIDE["seen"].fullmatch(gist):
            return self._say("seen", things=self._listed(seen, len(seen))) if seen else self._say("none_seen")
        if GUIDE["ahead"].fullmatch(gist) and walk.ahead:
            return self._say("ahead", things=self._listed(walk.ahead))
        if any(GUIDE[each].fullmatch(gist) for each in ("ahead", "sights")):
            return self._say("sights", things=self._listed(unseen, 5)) if unseen else self._say("all_seen")
        if GUIDE["recommend"].fullmatch(gist):
            return self._suggest(unseen[:1], begun_s) if unseen else self._say("all_seen")
        if GUIDE["tours"].fullmatch(gist):
            places = unseen or self._routed(self._sights.all)
            return self._suggest(
                places, begun_s, "offer_tour", count=len(places), first=self._listed(places[:1])
            )
        sought = GUIDE["way"].fullmatch(gist)
        if (
            sought
            and len(places := self._sights.named(sought["what"])) == 1
            and not self._host.facts[places[0]].at
        ):
            away_m, thing = distance_m(self._host.facts, walk.robot, places[0]), self._listed(places)
            if away_m < _NEAR_M:
                return self._say("near", thing=thing)
            key = "far" if math.isfinite(away_m) else "somewhere"
            return self._suggest(places, begun_s, key, thing=thing, metres=f"{away_m:.0f}")
        return None

    def _changed(self, gist: str, begun_s: float) -> Claim | None:
        """Changes to a tour that is under way or paused."""
        walk, ahead = self._walk, self._walk.ahead
        if not ahead:
            ends = "tour" in gist.split() and any(GUIDE[each].fullmatch(gist) for each in ("end", "go_on"))
            return self._say("no_tour") if ends else None
        if GUIDE["end"].fullmatch(gist):
            return self._say("tour_ended", walk.end)
        if GUIDE["pause"].fullmatch(gist):
            return self._say("paused", walk.rest)
        if GUIDE["go_on"].fullmatch(gist):
            left = ahead[1:] if walk.driving and GUIDE["passing"].search(gist) else ahead
            return self._go(left, begun_s, brief=True) if left else self._say("tour_ended", walk.end)
        if (wish := GUIDE["skip"].fullmatch(gist)) and (places := self._sights.named(wish["what"])):
            left = [each for each in ahead if each not in places]
            if left == ahead:
                return self._say("not_planned", things=self._listed(places))
            if not left:
                return self._say("tour_ended", walk.end)
            if walk.driving and ahead[0] in places:
                return self._go(left, begun_s, brief=True)
            return self._say("skipped", partial(walk.amend, (), places), things=self._listed(places))
        wish = GUIDE["add"].fullmatch(gist) or GUIDE["add_too"].fullmatch(gist)
        if wish and (places := self._sights.named(wish["what"])):
            return self._say("added", partial(walk.amend, places, ()), things=self._listed(places))
        return None

    def _requested(self, gist: str, words: Words) -> Claim | None:
        sights, begun_s = self._sights, words.begun_s
        if GUIDE["start"].fullmatch(gist):
            places = self._unseen() or self._routed(sights.all)
            return self._go(places[: _NAMED_ALOUD if GUIDE["short"].search(gist) else None], begun_s)
        tour = GUIDE["tour_of"].fullmatch(gist)
        wish = tour or GUIDE["show"].fullmatch(gist)
        detour = None if words.asked or self._others else GUIDE["walk"].fullmatch(gist)
        if (named := wish or detour) and (places := sights.named(named["what"])):
            if not wish and not set(places) <= set(sights.all):
                return None
            return self._go(places, begun_s) if tour else self._detour(places, begun_s)
        interest = (
            None
            if words.asked or GUIDE["negation"].search(gist)
            else wish or GUIDE["interest"].fullmatch(gist)
        )
        if not interest or (
            not wish and GUIDE["open_question"].match(gist) and not GUIDE["seeking"].search(gist)
        ):
            return None
        if places := sights.for_interest(interest["what"], _NAMED_ALOUD):
            unseen = [each for each in places if each not in self._visit.seen]
            return self._suggest(unseen or places, begun_s)
        if tour or GUIDE["seeking"].search(gist):
            return self._say("nothing_like", things=self._listed(self._unseen() or sights.all))
        return None

    def _detour(self, places: Sequence[str], begun_s: float) -> Claim:
        """Landmarks that are asked for in mid-tour come first. A paused tour is paused again after them."""
        walk, kept = self._walk, self._walk.several and set(places) <= set(self._sights.all)
        rest = route(
            self._host.facts, places[-1], [each for each in walk.ahead if kept and each not in places]
        )
        start = partial(walk.start, [*places, *rest], begun_s, places[-1] if rest and not walk.going else "")
        return self._go(places, begun_s)._replace(act=start)

    def _go(self, places: Sequence[str], begun_s: float, brief: bool = False) -> Claim:
        text = GUIDE.phrase("follow_me", first=self._listed(places[:1]))
        if (rest := places[1:]) and not brief:
            few = len(rest) < _NAMED_ALOUD
            text += GUIDE.phrase(
                "then_more" if few else "then_count", rest=self._listed(rest), count=len(rest)
            )
        reply = Reply(self._walk.robot, text, "ack")
        start = partial(self._walk.start, places, begun_s)
        return Claim((reply,), start, tuple(map(self._walk.step, places)), prompt=True)

    def _suggest(self, places: Sequence[str], begun_s: float, key: str = "suggest", **slots: object) -> Claim:
        def act() -> None:
            self._offer = _Offer(places, begun_s)
            self._walk.hold()

        return self._reply("ask", GUIDE.phrase(key, things=self._listed(places), **slots), act)

    def _say(self, key: str, act: Callable[[], object] = lambda: None, **slots: object) -> Claim:
        return self._reply("answer", GUIDE.phrase(key, **slots), act)

    def _reply(
        self, kind: Literal["ask", "answer"], text: str, act: Callable[[], object] = lambda: None
    ) -> Claim:
        return Claim((Reply(self._walk.robot, text, kind),), act)

    def _unseen(self) -> Sequence[str]:
        return self._routed([each for each in self._sights.all if each not in self._visit.seen])

    def _routed(self, places: Sequence[str]) -> Sequence[str]:
        return route(self._host.facts, self._walk.robot, places)

    def _listed(self, places: Sequence[str], most: int = _NAMED_ALOUD) -> str:
        names = [the(self._world, each) for each in places[:most]]
        return listing(names + [GUIDE.phrase("others", count=len(places) - most)] * (len(places) > most))


def _may_move(reading: Reading) -> bool:
    return any(call.order or call.name in ("goal", "again", "instead") for call in reading.calls)
