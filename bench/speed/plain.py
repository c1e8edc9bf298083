"""The runtime's own models and conversation, with nothing done before the silence is over."""

from pathlib import Path

from msgspec.structs import replace

from bench.speed.chain import Response
from edge.audio import Samples, silence
from edge.converse.decision import Context, Situation
from edge.language.phrases import sentence, told
from edge.launch.settings import settings_for
from edge.models.learned import Learned
from edge.runtime.models import load
from edge.world.facts import Facts
from edge.world.load import load_world
from edge.world.schema import Step


class PlainChain:
    """Its clock stops at the grounded calls. It pays for no planning, validation or transport."""

    def __init__(self, world: str | Path) -> None:
        self._world = load_world(str(world))
        roles = dict.fromkeys(("embedder", "voice", "hearing", "ear"))
        models = load(settings_for(self._world, Learned.of(str(world)), True, roles, None))
        assert models.transcriber
        self._models, self._transcriber = models, models.transcriber
        self._situation = Situation(Facts.at_start(self._world))

    def prepare(self) -> None:
        """Both models take their last output as a draft, so the last order must not be that."""
        self._transcriber.transcribe(silence(0.1))
        self._models.interpreter.read("good morning")

    def respond(self, sound: Samples, response: Response) -> None:
        """One stage after another."""
        heard = self._transcriber.transcribe(sound)
        response.heard = heard.text
        response.lap("hear")
        reading = replace(self._models.interpreter.read(heard.text), unsure_number=heard.unsure_number)
        response.lap("interpret")
        decision = self._models.conversation.decide(reading, Context(), self._situation)
        response.outcome = decision.outcome
        for step in (each for stage in decision.plan for each in stage if isinstance(each, Step)):
            response.call(step, "ground")
        replies = [told(self._world, step) for step in response.steps] + [r.text for r in decision.replies]
        if replies:
            next(self._models.voice.say(sentence(replies[0])))
            response.lap("speak")
