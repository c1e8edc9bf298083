"""Takes a person's line as the answer to an errand's question."""

from collections.abc import Sequence
from typing import NamedTuple

from edge.serve.errands import english
from edge.serve.errands.courier import Courier
from edge.serve.errands.directory import Directory
from edge.serve.errands.errand import Errand, Question
from edge.serve.errands.meanings import REFUSALS, Meaning
from edge.serve.errands.mentions import PERSON, PLACE, Token, tags
from edge.serve.errands.post import Post

MAX_REPEATS = 3
"""How often a question is asked again before it counts as unanswered."""
_MAX_DELAYS, _SHORT = 10, 4
_VERY_SURE = 0.85
"""For a deed or a refusal, since after a mistaken one the courier is wrong about what is in its locker."""
YES = ("yes", "affirm", "carry_on")


class Line(NamedTuple):
    """What someone said to the courier."""

    sender: str
    text: str
    at_s: float
    tokens: Sequence[Token]
    meaning: Meaning

    def named(self, tag: str) -> list[str]:
        """The people, things or places in it."""
        return list(dict.fromkeys(token.value for token in self.tokens if token.tag == tag))

    def has(self, text: str) -> bool:
        """Whether one of the language's patterns is in it."""
        return bool(english.pattern(text).search(tags(self.tokens)))


class Answers:
    """What is not clearly a yes or clearly a no is asked again."""

    def __init__(self, courier: Courier, post: Post, directory: Directory) -> None:
        self._courier, self._post, self._directory = courier, post, directory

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
            self._courier.carry_on(errand, line.at_s)
            self._courier.leg_done(errand, "")
        elif meaning.among("later", *REFUSALS * checking) or meaning.among("thanks", "yes", sure=_VERY_SURE):
            question.topic, question.sent_s = "loan", now_s
        else:
            self._courier.check(errand, now_s)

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
            courier.agreed(errand)
        elif topic in ("hand", "check") and meaning.among(
            "done", "finished", *["affirm"] * checking, sure=_VERY_SURE
        ):
            courier.handed(errand)
        elif meaning.among(*refusals, sure=_VERY_SURE):
            self._refused(errand, line)
        elif topic == "coming":
            return
        elif meaning.among("later", *not_yet) and question.delays < _MAX_DELAYS:
            question.sent_s, question.delays, question.delayed = now_s, question.delays + 1, True
        elif topic == "hand":
            courier.check(errand, now_s)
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

    def _again(self, errand: Errand, question: Question, now_s: float, key: str = "again") -> None:
        question.sent_s, question.repeats = now_s, question.repeats + 1
        if question.repeats > MAX_REPEATS:
            self._courier.unanswered(errand)
        else:
            self._post.send(question.to, english.line(key, question=question.text), asks=True)
