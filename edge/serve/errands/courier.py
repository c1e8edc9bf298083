"""Sees errands through, leg by leg: asks, drives, waits for a person's hands, and finds another way."""

from collections.abc import Callable

from msgspec.structs import replace

from edge.language.phrases import phrase
from edge.serve.errands import english
from edge.serve.errands.directory import Directory
from edge.serve.errands.errand import Errand, Leg, Topic
from edge.serve.errands.post import Post, open_question
from edge.serve.service import Host
from edge.world.schema import Errands, Step

MAX_ERRANDS = 20
_PATIENCES_OF_LOAN = 15
"""After this, a borrower is asked whether they have finished."""


class Courier:
    """The locker holds one thing, so one errand has the robot at a time. Messages and loans need none."""

    def __init__(
        self, setting: Errands, host: Host, post: Post, directory: Directory, errands: list[Errand]
    ) -> None:
        self._robot, self._patience_s = setting.robot, setting.patience_s
        self._host, self._post, self._directory = host, post, directory
        self.errands = errands
        self.changed = False
        """Since this was last cleared."""
        self._step: Step | None = None

    @property
    def driver(self) -> Errand | None:
        """The errand that has the robot."""
        return next((each for each in self.errands if each.has_robot), None)

    @property
    def busy(self) -> bool:
        """Whether a step is running or due."""
        return bool(self._step) or any(map(self._is_due, self.errands))

    def tick(self, engaged: Callable[[str | None], bool]) -> None:
        """No question is put to someone who is `engaged` in another."""
        for errand in list(self.errands):
            if errand.begun_s is None:
                continue
            if errand.stage == "handing" and self._host.facts.at(self._robot) != errand.place:
                self.hold(errand, "diverted")
                continue
            while errand in self.errands and self._is_due(errand):
                self._advance(errand)
            if errand in self.errands and errand.question:
                self._pursue(errand, engaged)

    def hold(self, errand: Errand, why: str) -> None:
        """It moves no more until someone tells it to carry on. Answers are still taken."""
        if errand.has_robot:
            self._step = None
        if errand.stage == "driving" or (errand.stage == "handing" and why != "held"):
            errand.stage, errand.question = "agreed", None
        elif errand.stage == "booking":
            errand.stage = "handed"
        if errand.begun_s is not None:
            self._post.report(errand, why)
        errand.begun_s, self.changed = None, True

    def carry_on(self, errand: Errand, begun_s: float) -> None:
        """Whoever was asked has their full time to answer again."""
        errand.begun_s = begun_s
        if errand.question and errand.question.sent_s is not None:
            errand.question.sent_s = self._host.now_s

    def ask(self, errand: Errand, topic: Topic, to: str | None, key: str, **slots: str) -> None:
        """The question is sent once its person has no other open."""
        errand.question = self._post.question(errand, topic, to, key, **slots)

    def agreed(self, errand: Errand) -> None:
        """The helper will do it, or has moved, so the robot sets out."""
        if errand.leg.kind == "print" and errand.stage == "asking" and errand.helper != errand.requester:
            self._post.report(errand, "send_file")
        self._rest(errand)
        errand.stage, errand.question = "agreed", None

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
                self._post.report(errand, "finished", outcomes=" ".join(errand.outcomes))

    def unable(self, errand: Errand, trouble: str) -> None:
        """The helper cannot do the leg. Only the requester may put another in a named person's place."""
        assert errand.helper
        self._rest(errand)
        why = english.part(f"trouble_{trouble}", **self._post.slots(errand, errand.requester))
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

    def give_up(self, errand: Errand, key: str, trouble: str = "") -> None:
        """Says what is left undone. Whatever is in the locker goes back to where it came from."""
        self._rest(errand)
        leg, requester = errand.leg, errand.requester
        if errand.stage in ("handed", "booking"):  # The helper has done their part already.
            errand.outcomes.append(self._post.line(errand, requester, f"did_{leg.kind}"))
            errand.legs.pop(0)
        else:
            self._dismiss(errand)
        undone = [self._post.line(errand, requester, key, trouble=trouble)] if errand.legs else []
        self._post.send(requester, " ".join([*errand.outcomes, *undone]))
        errand.given_up = True
        if errand.loaded:
            errand.reset()
            errand.legs = [Leg("give", errand.loaded, errand.lender, open=True)]
        elif self._is_booked_in(errand.item):  # Else the guard would have it in the locker for good.
            errand.stage, errand.legs = "handed", [leg]
        else:
            self.errands.remove(errand)
            return
        if errand.begun_s is None:
            self._post.report(errand, "stranded" if errand.loaded else "unbooked")

    def _is_booked_in(self, item: str | None) -> bool:
        return item is not None and self._host.facts.at(item) == self._robot

    def _dismiss(self, errand: Errand) -> None:
        helper = errand.helper
        if helper and helper not in (errand.requester, *errand.tried) and errand.leg.drives:
            self._post.send(
                helper,
                self._post.line(errand, helper, "needless_here" if errand.stage == "handing" else "needless"),
            )

    def _is_due(self, errand: Errand) -> bool:
        if errand.begun_s is None or errand.stage not in ("new", "agreed", "handed"):
            return False
        return not errand.leg.drives or self.driver in (None, errand)

    def _advance(self, errand: Errand) -> None:
        self.changed, leg = True, errand.leg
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
            (each for each in self._candidates(errand) if each not in errand.tried), None
        )
        borrows = leg.kind == "get" and leg.open
        thing = english.indefinite(leg.thing) if borrows else english.definite(leg.thing)
        errand.stage = "asking"
        if helper is None:
            self.ask(errand, "poll", None, f"poll_{leg.kind}", thing=thing)
            assert errand.question
            errand.question.sent_s = self._host.now_s if errand.polled else None  # The group is asked once.
            errand.polled = True
        elif leg.kind in ("sign", "give") or leg.returning or helper == errand.requester:
            errand.stage = "agreed"
        else:
            self.ask(errand, "consent", helper, "ask_borrow" if borrows else f"ask_{leg.kind}", thing=thing)

    def _candidates(self, errand: Errand) -> list[str]:
        leg = errand.leg
        named = leg.person or (errand.lender if leg.returning else None)
        if not leg.open:
            return [named] if named else []
        to = next((each.person for each in errand.legs[1:] if each.person), errand.requester)
        others = [errand.requester] if errand.given_up else self._directory.helpers(leg, to)
        unasked = (errand.requester, to) if leg.kind == "get" else ()
        return [*filter(None, [named]), *errand.leads, *(each for each in others if each not in unasked)]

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
            self._run(errand, Step(self._robot, "go_to", {"target": errand.place}), arrived)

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
            self._run(errand, Step(self._robot, "put_down" if held else "pick_up", {"item": item}), booked)

    def _run(self, errand: Errand, step: Step, then: Callable[[], None]) -> None:
        def ended(done: bool) -> None:
            if self._step is step:
                self._step, self.changed = None, True
                then() if done else self.hold(errand, "diverted")

        assert errand.begun_s is not None
        self._step = step
        self._host.run(step, errand.begun_s, ended)

    def _rest(self, errand: Errand) -> None:
        if self._step and errand.has_robot:
            self._step = None
            self._host.rest(self._robot)

    def _pursue(self, errand: Errand, engaged: Callable[[str | None], bool]) -> None:
        """Sends the errand's question, and acts on silence."""
        question, now_s = errand.question, self._host.now_s
        assert question
        if question.sent_s is None:
            other = open_question(self.errands, question.to)
            if not (engaged(question.to) or (other and other.question and other.question.pressing)):
                question.sent_s, self.changed = now_s, True
                self._post.send(question.to, question.text, asks=question.topic != "coming")
        elif question.topic == "hand" and now_s - question.sent_s > self._patience_s / 2:
            self.check(errand, question.sent_s)
        elif question.topic == "loan" and now_s - question.sent_s > self._patience_s * _PATIENCES_OF_LOAN:
            self.check(errand, now_s)
        elif question.delayed and now_s - question.sent_s > self._patience_s / 2:
            question.delayed = False
            self._post.send(question.to, question.text, asks=True)
        elif question.pressing and question.topic != "coming" and now_s - question.sent_s > self._patience_s:
            self.changed = True
            self.unanswered(errand)

    def check(self, errand: Errand, asked_s: float) -> None:
        """Asks outright whether the helper has done their part."""
        assert errand.question
        kind, repeats = errand.leg.kind, errand.question.repeats
        key = f"check_{'get' if kind == 'print' else kind}"
        question = self._post.question(
            errand, "loan_check" if kind == "wait" else "check", errand.helper, key
        )
        errand.question = replace(question, sent_s=asked_s, repeats=repeats)
        self._post.send(errand.helper, question.text, asks=True)

    def unanswered(self, errand: Errand) -> None:
        """No clear answer has come."""
        assert errand.question
        topic = errand.question.topic
        if topic == "message":
            self.leg_done(errand, "did_send")
        elif topic == "poll" and errand.given_up:
            errand.reset()
            self.hold(errand, "stranded")
        elif topic == "poll":
            self.give_up(errand, "failed", english.part("trouble_nobody"))
        elif topic == "decide":
            self.give_up(errand, "failed", english.part("trouble_silent", who=phrase("you")))
        else:
            self._dismiss(errand)
            self.unable(errand, "silent")
