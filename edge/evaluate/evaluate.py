"""Puts each case through the code that `edge run` decides with, as a fresh conversation."""

import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from edge.audio import FRAME, Samples, read_audio
from edge.converse.decision import Context, Situation
from edge.converse.setup import THREADS, converse, load_embedder, load_interpreter
from edge.evaluate.cases import Case, Verdict
from edge.hear.turns import MAX_FRAMES
from edge.interpret.calls import Call, Reading
from edge.interpret.interpreter import Interpreter
from edge.models.store import locate
from edge.serve.host import Services
from edge.world.facts import Facts
from edge.world.schema import Goal, Step, World


class Result(Struct, frozen=True):
    """A case as it was understood, before the guard has checked anything."""

    id: str | int
    outcome: str
    calls: list[Step]
    ms: int
    text: str
    read_as: tuple[Call, ...]
    confidence: float
    said: list[str]
    proposed: list[Step]
    """What a yes would start."""
    verdict: Verdict | None
    goals: list[Goal]


def evaluate(
    world: World,
    cases: Sequence[Case],
    folder: Path,
    model: Path | str,
    whisper: Path | None = None,
    wordings: Path | None = None,
) -> Iterator[Result]:
    """`folder` is where the cases' sound files are, and `model` is the interpreter."""
    sounds = {case.audio: read_audio(folder / case.audio) for case in cases if case.audio is not None}
    hear = _hearing(world, locate("hearing", whisper)) if sounds else None
    interpreter = load_interpreter(world, model)
    embedder = locate("embedder")
    usual = converse(world, embedder, model, wordings)
    services = Services.idle(world, load_embedder(embedder))
    for case in cases:
        staged = case.staged(world)
        conversation = usual if staged is world else converse(staged, embedder, model, wordings)
        situation = Situation(Facts.at_start(staged))
        start_s = time.monotonic()
        if hear and case.audio is not None:
            reading = hear(sounds[case.audio], staged, interpreter)
        else:
            reading = interpreter.read(case.say or "")
        own = services if staged is world else Services.idle(staged, load_embedder(embedder))
        decision, claim = own.decide(conversation, reading, Context(), situation)
        ms = round((time.monotonic() - start_s) * 1000)
        steps, proposed = (
            [s for stage in plan for s in stage if isinstance(s, Step)]
            for plan in ([claim.steps] if claim else decision.plan, decision.context.proposal)
        )
        verdict = case.expect.verdict(decision.outcome, steps) if case.expect else None
        said = [reply.text for reply in decision.replies]
        confidence = round(reading.confidence, 3)
        yield Result(
            case.id,
            decision.outcome,
            steps,
            ms,
            reading.text,
            reading.calls,
            confidence,
            said,
            proposed,
            verdict,
            [each for stage in decision.plan for each in stage if isinstance(each, Goal)],
        )


def _hearing(world: World, path: Path) -> Callable[[Samples, World, Interpreter], Reading]:
    from edge.hear.transcriber import Transcriber

    transcriber = Transcriber(path, world, THREADS)

    def hear(samples: Samples, staged: World, interpreter: Interpreter) -> Reading:
        if len(samples) > MAX_FRAMES * FRAME:
            return Reading("", too_long=True)
        transcriber.expect(staged)
        heard = transcriber.transcribe(samples)
        return replace(interpreter.read(heard.text), unsure_number=heard.unsure_number)

    return hear
