"""Parts of faster-whisper, without the import of its package, which loads 20 MB of video libraries."""

from importlib import machinery, util
from pathlib import Path
from typing import Any, Literal

_PACKAGE = util.find_spec("faster_whisper")
assert _PACKAGE and _PACKAGE.origin
_FOLDER = Path(_PACKAGE.origin).parent

SILERO = _FOLDER / "assets" / "silero_vad_v6.onnx"


def part(name: Literal["feature_extractor", "tokenizer"]) -> Any:
    """One of its modules that import none of the others."""
    spec = machinery.PathFinder.find_spec(name, [str(_FOLDER)])
    assert spec and spec.loader
    spec.loader.exec_module(module := util.module_from_spec(spec))
    return module
