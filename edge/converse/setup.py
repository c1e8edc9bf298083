"""Loads what understanding a world takes."""

import os
from functools import cache
from pathlib import Path

from edge.converse.conversation import Conversation
from edge.interpret.interpreter import Interpreter
from edge.world.load import ROBOTS, read_world
from edge.world.schema import Skill, World

THREADS = min(len(os.sched_getaffinity(0)), 4)
"""Models this small gain nothing from more."""


def load_interpreter(world: World, model: Path) -> Interpreter:
    """With the world's skill cards already read."""
    return Interpreter(model, world.offered, THREADS)


def converse(world: World, interpreter: Interpreter) -> Conversation:
    """The conversation that judges an interpreter's readings."""
    trained = [
        name
        for name, card in _trained_cards().items()
        if (own := world.skills.get(name)) and (own.about, list(own.args)) == (card.about, list(card.args))
    ]
    return Conversation(world, interpreter.is_word, trained)


@cache
def _trained_cards() -> dict[str, Skill]:
    return read_world(ROBOTS / "common.yaml").skills
