"""Piper voices to give orders in."""

from pathlib import Path

from edge.models import store


def voices() -> list[Path]:
    """The default voice, which is an American woman's, an American man's and a British woman's."""
    others = store.read_models(Path(__file__).with_name("voices.yaml")).values()
    return [store.locate("voice"), *(store.prepare(model, store.download(model)) for model in others)]


if __name__ == "__main__":
    print(*(f"--voice {path}" for path in voices()))
