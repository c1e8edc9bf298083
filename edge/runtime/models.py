"""Loads a run's models side by side, since most of that is spent outside Python."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from edge.converse.conversation import Conversation
from edge.converse.setup import THREADS, converse, load_embedder, load_interpreter
from edge.ground.embedder import Embedder
from edge.interpret.interpreter import Interpreter
from edge.models.devices import on_best_device, whisper_has_gpu
from edge.speak.voice import Voice
from edge.wire.child import Settings

if TYPE_CHECKING:
    from edge.hear.transcriber import Transcriber


class Models(NamedTuple):
    """Warm and ready. A run that hears nothing has no transcriber."""

    transcriber: "Transcriber | None"
    interpreter: Interpreter
    embedder: Embedder
    conversation: Conversation
    voice: Voice
    devices: dict[str, str]


def load(settings: Settings) -> Models:
    """Each on a GPU if one works, except the voice and the embedder, which are quick enough without."""
    world, paths = settings.world, settings.models
    devices: dict[str, str] = {}

    def hearing() -> "Transcriber":
        from edge.hear.transcriber import Transcriber

        placed = on_best_device(
            lambda device: Transcriber(Path(paths["hearing"]), world, THREADS, device), whisper_has_gpu()
        )
        devices["hearing"] = placed.device
        return placed.model

    with ThreadPoolExecutor() as pool:
        voice = pool.submit(Voice, Path(paths["voice"]))
        transcriber = pool.submit(hearing) if settings.hears else None
        embedder = load_embedder(Path(paths["embedder"]))
        interpreter = pool.submit(load_interpreter, world, paths["interpreter"])
        conversation = converse(world, Path(paths["embedder"]), paths["interpreter"], Path(settings.wordings))
    devices |= {"interpreter": interpreter.result().device, "embedder": "cpu", "voice": "cpu"}
    return Models(
        transcriber.result() if transcriber else None,
        interpreter.result(),
        embedder,
        conversation,
        voice.result(),
        devices,
    )
