"""Sees errands through, leg by leg: asks, drives, waits for a person's hands, and finds another way."""

from collections.abc import Sequence

from msgspec.structs import replace

from edge.serve.errands import english
from edge.serve.errands.directory import Directory
from edge.serve.errands.errand import Errand, Leg, Topic
from edge.serve.errands.gate import Gate
from edge.serve.errands.post import Post
from edge.serve.service import Host
from edge.world.schema import Step


class Courier:
    """The locker holds one thing, so one errand has the robot at a time. Messages and loans need none."""

    def __init__(
        self, robot: str, host: Host, post: Post, directory: Directory, errands: list[Errand]
    ) -> None:
        self._robot, self._host, self._post, self._directory = robot, host, post, directory
        self.errands, self.gate = errands, Gate(robot, host, post, errands)
        self._yielding = False
        """The robot has another order, which a step would replace, or that order may be being amended."""

    @property
    def driver(self) -> Errand | None:
        """The errand that has the robot."""
        return next((each for each in self.errands if each.has_robot), None)

    @property
    def busy(self) -> bool:
        """Whether a step is running or due."""
        return bool(self.gate.step) or any(map(self._is_due, self.errands))

    def tick(self) -> None:
        """Takes each errand as far as it can go without a person."""
        taken = self._host.is_occupied(self._robot) or (self._yielding and self._host.talking)
        self._yielding = taken and not self.gate.step
        for errand in list(self.errands):
            if errand.stage == "handing" and self._host.facts.at(self._robot) != errand.place:
                if errand.held:
                    self.gate.hold(errand, "diverted")
                else:
                    self.gate.halt("diverted", self._host.now_s)
            while errand in self.errands and self._is_due(errand):
                self._advance(errand)
            if errand in self.errands and errand.held and errand.untold:
                leftover = "stranded" if errand.loaded else "unbooked"
                self._post.report(errand, leftover if errand.given_up else errand.untold)
                errand.untold = ""

    def ask(self, errand: Errand, topic: Topic, to: str | None, key: str, **slots: str) -> None:
        """The question is sent once its person has no other open."""
        errand.question = self._post.question(errand, topic, to, key, **slots)

    def agreed(self, errand: Errand) -> None:
        """The helper will do it, or has moved, so the robot sets out."""
        if errand.leg.kind == "print" and errand.stage == "asking" and errand.helper != errand.requester:
            self._post.report(errand, "send_file")
        self.gate.rest(errand)
        errand.stage, errand.question = "agreed", None
        if not errand.held and self._host.is_occupied(self._robot):
            self._post.send(errand.helper, english.line("occupied"))

    def handed(self, errand: Errand) -> None:
        """The helper says that the locker is loaded or emptied."""
        assert errand.helper
        leg, directory = errand.leg, self._directory
        self._post.send(errand.helper, english.line("thanks"))
        errand.stage, errand.question = "handed", None
        if leg.kind in ("get", "print"):
            item = directory.item_of(errand.helper, leg.thing, leg.returning) if leg.kind == "get" else None
            # A thing that the guard has elsewhere is not the one in the locker, and must not be driven to.
            errand.item = item if item and directory.is_near(item, self._robot) else None
            errand.loaded = leg.thing
            if leg.kind == "print" or not (leg.returning and errand.lender):
                errand.lender = errand.requester if leg.kind == "print" else errand.helper
        elif leg.kind == "give":
            errand.loaded = ""

    def leg_done(self, errand: Errand, outcome: str) -> None:
        """`outcome` is the phrase for what happened, if it is worth reporting."""
        if errand.given_up:
            self._post.report(errand, "restored")
        elif outcome:
            errand.outcomes.append(self._post.line(errand, errand.requester, outcome))
        if errand.leg.kind == "give" and not any(each.kind == "wait" for each in errand.legs[1:2]):
            errand.lender = None
        errand.legs.pop(0)
        errand.reset()
        errand.has_robot &= bool(errand.loaded)
        if not errand.legs:
            self.errands.remove(errand)
            if not errand.given_up:
                self._post.conclude(errand, english.line("finished", outcomes=" ".join(errand.outcomes)))

    def unable(self, errand: Errand, trouble: str) -> None:
        """The helper cannot do the leg. Only the requester may put another in a named person's place."""
        assert errand.helper
        self.gate.rest(errand)
        key = f"lacks_{errand.leg.kind}" if trouble == "lacks" else trouble
        why = english.part(f"trouble_{key}", **self._post.slots(errand, errand.requester))
        errand.tried.append(errand.helper)
        errand.stage, errand.question = "new", None
        if errand.given_up:
            return
        if errand.leg.open:
            self._post.report(errand, "trying", trouble=why)
        elif errand.helper == errand.requester:
            self.give_up(errand, "failed", english.part("trouble_you") if trouble != "silent" else why)
        else:
            errand.stage = "asking"
            plan = english.plan(
                self._post.world, [replace(errand.leg, person=errand.helper)], errand.requester
            )
            self.ask(errand, "decide", errand.requester, "decide", trouble=why, plan=plan)

    def redirect(self, errand: Errand, person: str | None) -> None:
        """The requester's choice of who does the leg instead. With None, anyone may."""
        old, leg = errand.helper, errand.leg
        errand.legs[0] = replace(leg, person=person, open=person is None)
        if leg.kind == "give" and errand.legs[1:] and errand.legs[1].kind == "wait":
            errand.legs[1:3] = [replace(each, person=person) for each in errand.legs[1:3]]
        errand.reset()
        errand.tried = [old] if old and person is None else []

    def replan(self, errand: Errand, old: list[Leg], new: Sequence[Leg]) -> None:
        """Puts other people in its legs, unless it has got further since its requester spoke."""
        if errand in self.errands and errand.legs == old[-len(errand.legs) :]:
            new = new[-len(errand.legs) :]
            if new[0] != errand.leg:
                self.gate.rest(errand)
                self.dismiss(errand)
                errand.reset()
            errand.legs = list(new)

    def cancel(self, errands: Sequence[Errand]) -> None:
        """But none that has ended since its requester spoke."""
        for errand in errands:
            if errand in self.errands:
                self.give_up(errand, "cancelled")

    def give_up(self, errand: Errand, key: str, trouble: str = "") -> None:
        """Says what is left undone. Whatever is in the locker goes back to where it came from."""
        self.gate.rest(errand)
        leg, requester = errand.leg, errand.requester
        if errand.stage in ("handed", "booking") or errand.is_sent:  # That cannot be taken back.
            done = "did_send_already" if errand.is_sent else f"did_{leg.kind}"
            errand.outcomes.append(self._post.line(errand, requester, done))
            errand.legs.pop(0)
        else:
            self.dismiss(errand)
        undone = [self._post.line(errand, requester, key, trouble=trouble)] if errand.legs else []
        self._post.conclude(errand, " ".join([*errand.outcomes, *undone]))
        errand.given_up, errand.outcomes = True, []
        if errand.loaded:
            errand.reset()
            errand.legs = [Leg("give", errand.loaded, errand.lender, open=True)]
        elif self._is_booked_in(errand.item):  # Else the guard would have it in the locker for good.
            errand.stage, errand.legs = "handed", [leg]
        else:
            self.errands.remove(errand)
            return
        if errand.held:
            errand.untold = "held"

    def dismiss(self, errand: Errand) -> None:
        """Tells the helper not to expect the robot."""
        helper = errand.helper
        if helper and helper not in (errand.requester, *errand.tried) and errand.leg.drives:
            self._post.send(
                helper,
                self._post.line(errand, helper, "needless_here" if errand.stage == "handing" else "needless"),
            )

    def _is_booked_in(self, item: str | None) -> bool:
        return item is not None and self._host.facts.at(item) == self._robot

    def _is_due(self, errand: Errand) -> bool:
        if errand.held or errand.stage not in ("new", "agreed", "handed"):
            return False
        if self._yielding and errand.stage != "new":
            return False
        return not errand.leg.drives or self.driver in (None, errand)

    def _advance(self, errand: Errand) -> None:
        leg = errand.leg
        errand.has_robot |= leg.drives
        if errand.stage == "agreed":
            self._drive(errand)
        elif errand.stage == "handed":
            self._book(errand)
        elif leg.kind in ("tell", "wait"):
            errand.stage, errand.helper = "asking", leg.person
            topic: Topic = "message" if leg.kind == "tell" else "loan"
            self.ask(errand, topic, leg.person, "message" if leg.kind == "tell" else "hand_wait")
        else:
            self._choose(errand)

    def _choose(self, errand: Errand) -> None:
        """Nobody is driven to for a favour before they have agreed to it."""
        leg = errand.leg
        helper = errand.helper = next(
            (each for each in self._directory.candidates(errand) if each not in errand.tried), None
        )
        borrows = leg.kind == "get" and leg.open
        thing = english.indefinite(leg.thing) if borrows else english.definite(leg.thing)
        errand.stage = "asking"
        if helper is None:
            self.ask(errand, "poll", None, f"poll_{leg.kind}", thing=thing)
            assert errand.question
            errand.question.sent_s = self._host.now_s if errand.polled else None  # The group is asked once.
            errand.polled = True
        elif helper != errand.requester and self._directory.is_away(helper) and not leg.open:
            self.ask(errand, "consent", helper, "ask_back", thing=thing)
        elif leg.kind in ("sign", "give") or leg.returning or helper == errand.requester:
            errand.stage = "agreed"
        else:
            self.ask(errand, "consent", helper, "ask_borrow" if borrows else f"ask_{leg.kind}", thing=thing)

    def _drive(self, errand: Errand) -> None:
        assert errand.helper
        helper, leg = errand.helper, errand.leg
        errand.place = self._directory.meeting_place(helper, leg)
        kind = "get" if leg.kind == "print" else leg.kind

        def arrived() -> None:
            errand.stage = "handing"
            self.ask(errand, "hand", helper, f"hand_{kind}")

        if self._host.facts.at(self._robot) == errand.place:
            arrived()
        else:
            errand.stage = "driving"
            self.ask(errand, "coming", helper, f"coming_{kind}")
            self.gate.run(errand, Step(self._robot, "go_to", {"target": errand.place}), arrived)

    def _book(self, errand: Errand) -> None:
        """Has the guard's facts follow what a person did, if they do not say so already."""
        kind, item = errand.leg.kind, errand.item

        def booked() -> None:
            errand.item = item if errand.loaded else None
            self.leg_done(errand, f"did_{kind}")

        held = self._is_booked_in(item)
        if not item or kind == "sign" or held == bool(errand.loaded):
            booked()
        elif not held and not self._directory.is_near(item, self._robot):  # It was sent elsewhere meanwhile.
            item = None
            booked()
        else:
            errand.stage = "booking"
            self.gate.run(
                errand, Step(self._robot, "put_down" if held else "pick_up", {"item": item}), booked
            )
