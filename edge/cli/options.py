"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

WorldName = Annotated[
    str, Argument(metavar="WORLD", help="A world.yaml, its folder, or a shipped world's name.")
]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Whisper = Annotated[Path | None, Option(help="A CTranslate2 Whisper folder to hear with.")]
Translator = Annotated[
    str | None,
    Option(
        metavar="GGUF|URL#MODEL",
        help="A chat model's file, or an OpenAI-compatible server, to interpret with.",
    ),
]
