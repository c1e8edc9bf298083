"""Puts an errand's question, and takes a person's line, or their silence, as the answer."""

from collections.abc import Callable

from msgspec.structs import replace

from edge.language.phrases import phrase
from edge.serve.errands import english
from edge.serve.errands.courier import Courier
from edge.serve.errands.directory import Directory
from edge.serve.errands.errand import Errand, Question
from edge.serve.errands.line import Line
from edge.serve.errands.meanings import REFUSALS, YES
from edge.serve.errands.mentions import PERSON, PLACE
from edge.serve.errands.post import Post, open_question

MAX_REPEATS = 3
"""How often a question is asked again before it counts as unanswered."""
_MAX_DELAYS, _SHORT = 10, 4
_VERY_SURE = 0.85
"""For a deed or a refusal, since after a mistaken one the courier is wrong about what is in its locker."""
_PATIENCES_OF_LOAN = 15
"""After this, a borrower is asked whether they have finished."""


class Answers:
    """What is not clearly a yes or clearly a no is asked again."""

    def __init__(
        self, courier: Courier, post: Post, directory: Directory, patience_s: float, now_s: float
    ) -> None:
        self._courier, self._post, self._directory, self._patience_s = courier, post, directory, patience_s
        for question in filter(None, (each.question for each in courier.errands)):  # From an earlier run.
            question.sent_s = None if question.pressing else now_s

    def pursue(self, now_s: float, engaged: Callable[[str | None], bool]) -> None:
        """Sends each question, unless its person is `engaged` in another, and acts on silence."""
        for errand in list(self._courier.errands):
            if errand.held or not (question := errand.question):
                continue
            if question.sent_s is None:
                other = open_question(self._courier.errands, question.to)
                if not (engaged(question.to) or (other and other.question and other.question.pressing)):
                    question.sent_s = now_s
                    self._post.send(question.to, question.text, asks=question.topic != "coming")
                continue
            patiences = (now_s - question.sent_s) / self._patience_s
            if question.topic == "hand" and patiences > 0.5:
                self._check(errand, question, question.sent_s)
            elif question.topic == "loan" and patiences > _PATIENCES_OF_LOAN:
                self._check(errand, question, now_s)
            elif question.delayed and patiences > 0.5:
                question.delayed = False
                self._post.send(question.to, question.text, asks=True)
            elif question.pressing and question.topic != "coming" and patiences > 1:
                self._unanswered(errand, question)

    def take(self, errand: Errand, line: Line, now_s: float) -> None:
        """The line is from the person who was asked."""
        question = errand.question
        assert question
        line = line._replace(meaning=line.meaning.answering())
        if question.topic == "message":
            self._post.report(errand, "relayed", text=line.text)
            self._courier.leg_done(errand, "did_tell")
        elif question.topic == "decide":
            self._decision(errand, question, line, now_s)
        elif not question.pressing:
            self._loan(errand, question, line, now_s)
        else:
            self._helper(errand, question, line, now_s)
        expects = errand.legs and errand.held and errand.question is None and not errand.given_up
        if expects and not (errand.untold and line.sender == errand.requester):
            self._post.send(line.sender, english.line("on_hold"))

    def offer(self, errand: Errand, line: Line) -> None:
        """A line after a question to the group. It may be meant for another, so its sender is asked."""
        offers = line.meaning.among(*YES, "done", "moved") or (
            line.has(english.DATA["news"]["has"]) and not line.meaning.among(*REFUSALS)
        )
        leads = line.named(PERSON) + [line.sender] * (
            offers or not line.meaning.among(*REFUSALS, "thanks", "other", "status")
        )
        leads = leads[-1:] + leads[:-1] if offers and not line.has(f"{PERSON} (has|'s|can)") else leads
        if errand.given_up:  # This one leads to a drive.
            leads = [line.sender] * offers
        errand.suggest(leads)
        if errand.stage == "asking" and errand.helper is None and set(errand.leads) - set(errand.tried):
            errand.stage, errand.question = "new", None

    def _decision(self, errand: Errand, question: Question, line: Line, now_s: float) -> None:
        courier, meaning = self._courier, line.meaning
        others = [each for each in line.named(PERSON) if each != errand.helper]
        if len(others) == 1 and not line.has(english.DATA["refusing_a_person"]):
            courier.redirect(errand, others[0])
        elif others:
            self._again(errand, question, now_s)
        elif meaning.among("anyone") and errand.leg.kind == "get" and not errand.leg.returning:
            courier.redirect(errand, None)
        elif meaning.among("carry_on"):
            courier.redirect(errand, errand.helper)
        elif meaning.among("cancel", "no", "deny"):
            courier.give_up(errand, "cancelled")
        else:
            self._again(errand, question, now_s, "again_plainly")

    def _loan(self, errand: Errand, question: Question, line: Line, now_s: float) -> None:
        meaning, checking = line.meaning, question.topic == "loan_check"
        if meaning.among("finished", *("done", *YES) * checking):
            self._courier.leg_done(errand, "")
        elif meaning.among("later", *REFUSALS * checking) or meaning.among("thanks", "yes", sure=_VERY_SURE):
            question.topic, question.sent_s = "loan", now_s
        else:
            self._check(errand, question, now_s)

    def _helper(self, errand: Errand, question: Question, line: Line, now_s: float) -> None:
        courier, meaning, topic = self._courier, line.meaning, question.topic
        checking = topic == "check"
        # To "is it in my locker?", a plain no means not yet.
        not_yet = {"deny", *["no"] * (len(line.tokens) <= _SHORT)} if checking else set()
        refusals = {*REFUSALS, *["cancel"] * (line.sender != errand.requester)} - not_yet
        place = self._new_place(line)
        if topic == "consent":
            sets_out = meaning.among(*YES, "done") or bool(place and line.has(english.DATA["agreeing"]))
        else:
            sets_out = place not in (None, errand.place)
        if sets_out:
            if self._directory.is_away(line.sender):
                self._directory.learn(line.sender, "back")
            courier.agreed(errand)
        elif topic in ("hand", "check") and _tells_of_deed(errand, line, checking):
            courier.handed(errand)
        elif meaning.among(*refusals, sure=_VERY_SURE):
            self._refused(errand, line)
        elif topic == "coming":
            return
        elif meaning.among("later", *not_yet) and question.delays < _MAX_DELAYS:
            question.sent_s, question.delays, question.delayed = now_s, question.delays + 1, True
        elif topic == "hand":
            self._check(errand, question, now_s)
        else:
            self._again(errand, question, now_s)

    def _new_place(self, line: Line) -> str | None:
        """Where the person says that they are to be found."""
        places, meaning = line.named(PLACE), line.meaning
        elsewhere = meaning.among("no", "lacks", "away", "done", "later")
        if len(places) != 1 or elsewhere or meaning.get("moved", 0) <= meaning.get("away", 0):
            return None
        self._directory.learn(line.sender, "at", places[0])
        return places[0]

    def _refused(self, errand: Errand, line: Line) -> None:
        trouble = line.meaning.likeliest("no", "lacks", "away")
        if trouble == "away":
            self._directory.learn(line.sender, "away")
        elif trouble == "lacks" and errand.leg.kind == "get":
            self._directory.learn(line.sender, "lacks", errand.leg.thing)
        errand.suggest(line.named(PERSON))
        self._courier.unable(errand, trouble)

    def _check(self, errand: Errand, question: Question, asked_s: float) -> None:
        """Asks outright whether the helper has done their part."""
        kind = "get" if errand.leg.kind == "print" else errand.leg.kind
        new = self._post.question(
            errand, "loan_check" if kind == "wait" else "check", errand.helper, f"check_{kind}"
        )
        errand.question = replace(new, sent_s=asked_s, repeats=question.repeats)
        self._post.send(errand.helper, new.text, asks=True)

    def _unanswered(self, errand: Errand, question: Question) -> None:
        courier = self._courier
        if question.topic == "message":
            courier.leg_done(errand, "did_send")
        elif question.topic == "poll" and errand.given_up:
            errand.reset()
            courier.gate.hold(errand, "stranded")
        elif question.topic == "poll":
            courier.give_up(errand, "failed", english.part("trouble_nobody"))
        elif question.topic == "decide":
            courier.give_up(errand, "failed", english.part("trouble_silent", who=phrase("you")))
        else:
            courier.dismiss(errand)
            courier.unable(errand, "silent")

    def _again(self, errand: Errand, question: Question, now_s: float, key: str = "again") -> None:
        question.sent_s, question.repeats = now_s, question.repeats + 1
        if question.repeats > MAX_REPEATS:
            self._unanswered(errand, question)
        else:
            self._post.send(question.to, english.line(key, question=question.text), asks=True)


def _tells_of_deed(errand: Errand, line: Line, checking: bool) -> bool:
    """Only from someone who was to take a thing out is "got it" more than "understood"."""
    understood = errand.leg.kind != "give" and line.has(english.DATA["understood"])
    return not understood and line.meaning.among("done", "finished", *["affirm"] * checking, sure=_VERY_SURE)
