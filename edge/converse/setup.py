"""Loads what understanding a world takes."""

import os
from functools import cache
from pathlib import Path

from edge.converse.conversation import Conversation
from edge.converse.wordings import read_wordings
from edge.ground.embedder import Embedder
from edge.interpret import chat
from edge.interpret.interpreter import Interpreter
from edge.interpret.tuned import Tuned
from edge.models.learned import MARK, is_address, trained_skills
from edge.models.store import locate
from edge.world.schema import World

THREADS = min(len(os.sched_getaffinity(0)), 4)
"""Models this small gain nothing from more."""

_HEADER_BYTES = 2048
"""Our own files have their mark before their vocabulary."""

load_embedder = cache(Embedder)


def load_interpreter(world: World, model: Path | str) -> Interpreter:
    """`model` is a GGUF file, or a server's address."""
    if _is_tuned(model):
        return Interpreter(
            Tuned(
                Path(model), world.offered, THREADS, lambda: load_embedder(locate("embedder")).kept_vectors
            ),
            world,
        )
    complete = chat.remote(str(model)) if is_address(model) else chat.local(Path(model), THREADS)
    return Interpreter(chat.Chat(complete, world.offered), world)


def converse(world: World, embedder: Path, model: Path | str, wordings: Path | None = None) -> Conversation:
    """The conversation that judges a model's readings. A chat model was trained on none of the skills."""
    trained = trained_skills(world) if _is_tuned(model) else []
    return Conversation(world, load_embedder(embedder), trained, read_wordings(wordings) if wordings else ())


def _is_tuned(model: Path | str) -> bool:
    if is_address(model):
        return False
    with Path(model).open("rb") as file:
        return MARK.encode() in file.read(_HEADER_BYTES)
