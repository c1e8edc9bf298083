"""The one way from an errand to the robot. A halt closes it, and only words begun afterwards open it."""

from collections.abc import Callable

from edge.serve.errands.errand import Errand
from edge.serve.errands.post import Post
from edge.serve.service import Host
from edge.world.schema import Step


class Gate:
    """Nothing else sets an errand's `begun_s` or runs a step. Messages and answers do not pass through it."""

    def __init__(self, robot: str, host: Host, post: Post, errands: list[Errand]) -> None:
        self._robot, self._host, self._post, self._errands = robot, host, post, errands
        self._halted_s = float("-inf")
        self.step: Step | None = None
        """The one that is running."""
        for errand in errands:  # Neither the old run's clock nor its permission holds in this one.
            self.hold(errand, "restarted")

    def admits(self, begun_s: float) -> bool:
        """Whether words that were begun then may open it. A stop may have overtaken them."""
        return begun_s > self._halted_s and not self.latched

    @property
    def latched(self) -> bool:
        """Then no words do."""
        return self._host.latched

    def allow(self, errand: Errand, begun_s: float) -> None:
        """For a new request or a go-ahead, and for nothing else."""
        if not self.admits(begun_s):
            self.hold(errand, "held")
            return
        errand.begun_s, errand.untold = begun_s, ""
        if errand.question and errand.question.sent_s is not None:
            errand.question.sent_s = self._host.now_s

    def halt(self, why: str, at_s: float) -> None:
        """Holds every errand, also those that are queued or wait for a loan."""
        self._halted_s = max(self._halted_s, at_s)
        for errand in self._errands:
            if errand.begun_s is not None:
                if errand.stage == "driving" and errand.helper != errand.requester:
                    self._post.send(errand.helper, self._post.line(errand, errand.helper, "held_up"))
                self.hold(errand, why)

    def hold(self, errand: Errand, why: str) -> None:
        """`why` is the phrase that its requester gets once it needs the robot."""
        if errand.has_robot:
            self.step = None
        # Only a halt leaves the robot where its helper expects it.
        if errand.stage == "driving" or (errand.stage == "handing" and why != "held"):
            errand.stage, errand.question = "agreed", None
        elif errand.stage == "booking":
            errand.stage = "handed"
        errand.begun_s, errand.untold = None, why

    def run(self, errand: Errand, step: Step, then: Callable[[], None]) -> None:
        """A step that is refused, fails or is replaced counts as a halt: nothing tries again by itself."""

        def ended(done: bool) -> None:
            if self.step is step:
                self.step = None
                then() if done else self.halt("diverted", self._host.now_s)

        assert errand.begun_s is not None
        self.step = step
        self._host.run(step, errand.begun_s, ended)

    def rest(self, errand: Errand) -> None:
        """Ends its step, if it has one."""
        if self.step and errand.has_robot:
            self.step = None
            self._host.rest(self._robot)
