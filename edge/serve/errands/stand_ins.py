"""Simulated colleagues, for a demo in which nobody is at a seat. They agree to everything."""

from collections import deque

from edge.ground.embedder import Embedder
from edge.serve.errands import english
from edge.serve.errands.errand import Errand, Question
from edge.serve.errands.reception import Reception
from edge.serve.errands.store import Store
from edge.serve.service import Host
from edge.world.schema import USER, Errands, World

_REPLY_S = 1.5


class Rehearsal(Reception):
    """The real courier. Its questions to others than the speaker are answered as if from their seats."""

    def __init__(self, world: World, setting: Errands, host: Host, embedder: Embedder, speed: float) -> None:
        super().__init__(world, setting, host, embedder, Store(None))
        self._reply_s = _REPLY_S / speed
        self._answered: deque[Question] = deque(maxlen=len(world.things))

    @property
    def busy(self) -> bool:
        return super().busy or any(map(self._reply, self.errands))

    def tick(self) -> None:
        super().tick()
        for errand in list(self.errands):
            question, text, now_s = errand.question, self._reply(errand), self._host.now_s
            if question and question.to and text and now_s - (question.sent_s or now_s) > self._reply_s:
                if not self._answered:
                    self._post.send(None, english.line("rehearsal"))
                self._answered.append(question)
                self._host.message(question.to, self._robot, text)
                self.chat(question.to, text, False, now_s)

    def _reply(self, errand: Errand) -> str:
        question = errand.question
        if not question or question.to in (None, USER) or errand.held:
            return ""
        replies: dict[str, str] = english.DATA["stand_ins"]
        key = f"hand_{errand.leg.kind}" if question.topic == "hand" else question.topic
        return "" if any(each is question for each in self._answered) else replies.get(key, "")
