"""Sends an errand's messages and questions."""

from collections.abc import Sequence

from edge.converse.decision import Reply
from edge.language.phrases import the
from edge.serve.errands import aloud, english
from edge.serve.errands.errand import Errand, Question, Topic
from edge.serve.service import Host
from edge.world.schema import USER, World


class Post:
    """Every message goes to a seat. The person at the microphone hears theirs too."""

    def __init__(self, world: World, host: Host, robot: str) -> None:
        self.world, self._host, self._robot = world, host, robot
        self.aloud = False
        """The speaker's last words came by voice or keyboard, and not from their seat."""
        self.conclusions: dict[str, str] = {}
        """What each person was told of their last errand."""

    def send(self, to: str | None, text: str, asks: bool = False) -> None:
        """With no `to`, it is for the group."""
        self._host.message(self._robot, to, text)
        if to == USER and self.aloud:
            self._host.say(Reply(self._robot, aloud.spoken(text), "ask" if asks else "report"))

    def report(self, errand: Errand, key: str, **slots: str) -> None:
        """To the requester."""
        self.send(errand.requester, self.line(errand, errand.requester, key, **slots))

    def conclude(self, errand: Errand, text: str) -> None:
        """Tells the requester how it has ended."""
        self.conclusions[errand.requester] = text
        self.send(errand.requester, text)

    def question(self, errand: Errand, topic: Topic, to: str | None, key: str, **slots: str) -> Question:
        """Not sent yet."""
        return Question(topic, to, self.line(errand, to, key, **slots))

    def line(self, errand: Errand, reader: str | None, key: str, **slots: str) -> str:
        """A phrase, filled in from an errand."""
        return english.line(key, **{**self.slots(errand, reader), **slots})

    def slots(self, errand: Errand, reader: str | None) -> dict[str, str]:
        """All that a phrase may tell of an errand."""
        people = {"requester": errand.requester, "who": errand.helper, "lender": errand.lender}
        return {
            **{key: english.name(self.world, person, reader) for key, person in people.items()},
            "thing": english.definite(errand.leg.thing if errand.legs else errand.loaded),
            "text": errand.leg.text if errand.legs else "",
            "place": self.place(errand.place, reader) if errand.place else "",
            "plan": english.plan(self.world, errand.legs, reader),
        }

    def place(self, place: str, reader: str | None) -> str:
        """A person stands for their desk."""
        if "person" not in self.world.kinds(place):
            return the(self.world, place)
        return english.part("your_desk" if place == reader else "desk", who=english.name(self.world, place))


def open_question(errands: Sequence[Errand], person: str | None) -> Errand | None:
    """The errand that a person's next line answers."""
    asking = [e for e in errands if e.question and e.question.to == person and e.question.sent_s is not None]
    return max(asking, key=_urgency, default=None)


def _urgency(errand: Errand) -> tuple[bool, float]:
    assert errand.question
    return errand.question.pressing, errand.question.sent_s or 0.0
