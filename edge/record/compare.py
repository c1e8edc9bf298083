"""Puts a recording's turns through today's models. Nothing here has a socket, so nothing can move."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from edge.audio import from_pcm
from edge.converse.setup import THREADS, converse, load_embedder, load_interpreter
from edge.converse.wordings import read_wordings
from edge.interpret.calls import Reading
from edge.language.phrases import phrase
from edge.language.words import plain
from edge.models.store import locate
from edge.record.reenactment import Reenactment
from edge.record.turns import last_hearings
from edge.wire import events
from edge.world.schema import World


class Understanding(Struct, frozen=True):
    """What came of a turn. The fields are those of `Heard`."""

    text: str
    calls: list[dict[str, str]]
    outcome: str
    understood: list[str]


class Comparison(Struct, frozen=True):
    """One turn, then and now."""

    turn: int
    after_s: float
    """Since the recording's first event."""
    changed: list[str]
    """The fields that differ, apart from case and punctuation in what was heard."""
    then: Understanding
    now: Understanding


def compare(
    world: World,
    run: list[events.AnyEvent],
    model: Path | str,
    whisper: Path | None = None,
    wordings: Path | None = None,
    speed: float = 1.0,
) -> Iterator[Comparison]:
    """In order. A turn whose sound is in `run` is heard again, and any other is read from its transcript."""
    transcriber = None
    if sounds := _sounds(run):
        from edge.hear.transcriber import Transcriber

        transcriber = Transcriber(locate("hearing", whisper), world, THREADS)
    interpreter, embedder = load_interpreter(world, model), locate("embedder")
    conversation = converse(world, embedder, model)
    said = {plain(event.text) for event in run if isinstance(event, events.Said)}
    for wording in read_wordings(wordings) if wordings else ():
        if plain(phrase("kept", words=plain(wording.say))) not in said:  # Else its own turn teaches it.
            conversation.kept.learn(wording)
    again = Reenactment(world, conversation, load_embedder(embedder), run, speed)
    finals, number = last_hearings(run), 0
    for event in run:
        if not isinstance(event, events.Heard):
            again.take(event)
            continue
        if not event.text:  # No other turn is recorded without words.
            reading = Reading("", too_long=True)
        elif transcriber and (pcm := sounds.get(event.at_s)):
            transcript = transcriber.transcribe(from_pcm(pcm))
            reading = interpreter.read(again.without_echo(event, transcript.text))
            reading = replace(reading, unsure_number=transcript.unsure_number)
        else:
            reading = interpreter.read(event.text)
        then, now = _understanding(event), _understanding(again.decide(event, reading))
        if finals[event.begun_s] is event:
            number += 1
            yield Comparison(
                number, round(event.begun_s - run[0].at_s, 1), _differences(then, now), then, now
            )


def _sounds(run: list[events.AnyEvent]) -> dict[float, bytes]:
    """By the time of the `Heard` that each follows."""
    heard_s: dict[float, float] = {}
    sounds = {}
    for event in run:
        if isinstance(event, events.Heard):
            heard_s[event.begun_s] = event.at_s
        elif isinstance(event, events.Sound) and event.begun_s in heard_s:
            sounds[heard_s[event.begun_s]] = event.pcm
    return sounds


def _understanding(heard: events.Heard) -> Understanding:
    return Understanding(heard.text, heard.calls, heard.outcome, heard.understood)


def _differences(then: Understanding, now: Understanding) -> list[str]:
    one, other = (replace(each, text=plain(each.text)) for each in (then, now))
    return [name for name in Understanding.__struct_fields__ if getattr(one, name) != getattr(other, name)]
