"""The whole path with no microphone: Piper speaks the world's demo orders, and the run hears them."""

import tempfile
from pathlib import Path

import numpy as np
import soundfile
from msgspec.structs import replace
from rich.console import Console
from rich.table import Table
from rich.text import Text

from edge.audio import RATE_HZ, silence
from edge.errors import EdgeError
from edge.launch.run import Show, run
from edge.speak.voice import Voice
from edge.wire import events
from edge.wire.child import Settings

_LEAD_S, _GAP_S = 0.3, 5.0


def demo(settings: Settings, show: Show) -> tuple[int, list[events.AnyEvent]]:
    """Returns what `run` does, and every event."""
    if not settings.world.demo:
        raise EdgeError("This world has no `demo` orders. Add some to it, or use `edge run`.")
    seen: list[events.AnyEvent] = []

    def keep(event: events.AnyEvent) -> None:
        seen.append(event)
        show(event)

    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        _record(settings, Path(file.name))
        return run(replace(settings, audio=file.name, aloud=True), keep), seen


def print_times(seen: list[events.AnyEvent], console: Console) -> None:
    """One row for each turn that moved a robot."""
    table = Table("Order", box=None, title="\nMilliseconds", title_justify="left")
    for column in ("Hear", "Interpret", "Ground", "Speech end\nto command", "Command\nto reply"):
        table.add_column(column, justify="right")
    heard = command = None
    for event in seen:
        if isinstance(event, events.Heard):
            heard, command = event, None
        elif isinstance(event, events.Command):
            command = command or event
        elif isinstance(event, events.Said) and event.kind == "ack" and heard and command:
            spans_s = (command.at_s - heard.ended_s, event.at_s - command.at_s)
            times_ms = (*heard.stages_ms.values(), *(1000 * each for each in spans_s))
            table.add_row(Text(heard.text), *(f"{each:.0f}" for each in times_ms))
            heard = None
    if not any(isinstance(event, events.Command) for event in seen):
        raise EdgeError("No robot moved: the demo's orders were not understood in time. Is the machine busy?")
    if table.rows:
        console.print(table)
        console.print("Hearing and interpreting run during the silence that ends a turn.", style="dim")


def _record(settings: Settings, path: Path) -> None:
    voice = Voice(Path(settings.models["voice"]), steady=True)
    parts = [part for order in settings.world.demo for part in (*voice.say(order), silence(_GAP_S))]
    soundfile.write(path, np.concatenate([silence(_LEAD_S), *parts[:-1], silence(1)]), RATE_HZ)
