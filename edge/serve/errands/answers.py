"""Takes a person's line as the answer to an errand's question."""

from collections.abc import Sequence
from typing import NamedTuple

from edge.serve.errands import english
from edge.serve.errands.courier import Courier
from edge.serve.errands.directory import Directory
from edge.serve.errands.errand import Errand, Question
from edge.serve.errands.meanings import REFUSALS, SURE, Meaning
from edge.serve.errands.mentions import PERSON, PLACE, Token, tags
from edge.serve.errands.post import Post

MAX_REPEATS = 3
"""How often a question is asked again before it counts as unanswered."""
_MAX_DELAYS = 10
_VERY_SURE = 0.85
"""For a refusal at the locker: to mistake one would leave a thing in it that the courier knows nothing of."""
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

    @property
    def unsure(self) -> bool:
        """Whether a name in it only sounds like someone's."""
        return any(token.unsure and token.tag == PERSON for token in self.tokens)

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
        """A line after a question to the group. It may be meant for someone else, so it leads to a question."""
        offers = line.meaning.among(*YES, "done", "moved") or (
            line.has(english.DATA["news"]["has"]) and not line.meaning.among(*REFUSALS)
        )
        leads = line.named(PERSON) + [line.sender] * (offers or not line.meaning.among(*REFUSALS, "thanks"))
        leads = leads[-1:] + leads[:-1] if offers and not line.has(f"{PERSON} (has|'s|can)") else leads
        if errand.given_up:  # This one leads to a drive.
            leads = [line.sender] * offers
        errand.leads += [each for each in leads if each not in (*errand.tried, errand.requester)]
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
        places = line.named(PLACE)
        moved = len(places) == 1 and not meaning.among("no", "lacks", "away", "done", "later")
        if moved := moved and meaning.get("moved", 0) > meaning.get("away", 0):
            self._directory.learn(line.sender, "at", places[0])
        sure = SURE if topic == "consent" else _VERY_SURE
        refusals = REFUSALS if topic != "check" else ("no", "lacks", "away")
        if (
            topic == "consent"
            and meaning.among(*YES, "done", "moved")
            and (meaning.among(*YES, "done") or _agrees(line))
        ):
            courier.agreed(errand)
        elif topic != "consent" and moved and places[0] != errand.place:
            courier.agreed(errand)
        elif topic in ("hand", "check") and meaning.among(
            "done", "finished", *["affirm"] * (topic == "check")
        ):
            courier.handed(errand)
        elif meaning.among(*refusals, *["cancel"] * (line.sender != errand.requester), sure=sure):
            self._refused(errand, line)
        elif topic == "coming":
            return
        elif meaning.among("later", *["deny"] * (topic == "check")) and question.repeats < _MAX_DELAYS:
            question.sent_s, question.repeats, question.delayed = now_s, question.repeats + 1, True
        elif topic == "hand":
            courier.check(errand, now_s)
        else:
            self._again(errand, question, now_s)

    def _refused(self, errand: Errand, line: Line) -> None:
        trouble = line.meaning.likeliest("no", "lacks", "away")
        if trouble == "away":
            self._directory.learn(line.sender, "away")
        elif trouble == "lacks" and errand.leg.kind == "get":
            self._directory.learn(line.sender, "lacks", errand.leg.thing)
        errand.leads += [each for each in line.named(PERSON) if each != errand.requester]
        self._courier.unable(errand, trouble)

    def _again(self, errand: Errand, question: Question, now_s: float, key: str = "again") -> None:
        question.sent_s, question.repeats = now_s, question.repeats + 1
        if question.repeats > MAX_REPEATS + (question.topic == "check"):
            self._courier.unanswered(errand)
        else:
            self._post.send(question.to, english.line(key, question=question.text), asks=True)


def _agrees(line: Line) -> bool:
    """ "Sure, I'm in the kitchen." To say where one is is not yet a yes."""
    return line.has(english.DATA["agreeing"])
