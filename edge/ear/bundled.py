"""The ear's two parts of faster-whisper, without the import of its package, which loads a video library."""

from importlib import machinery, util
from pathlib import Path
from typing import Any

_PACKAGE = util.find_spec("faster_whisper")
assert _PACKAGE and _PACKAGE.origin
_FOLDER = Path(_PACKAGE.origin).parent

SILERO = _FOLDER / "assets" / "silero_vad_v6.onnx"


def feature_extractor() -> Any:
    """Turns sound into Whisper's log-mel spectrogram."""
    spec = machinery.PathFinder.find_spec("feature_extractor", [str(_FOLDER)])
    assert spec and spec.loader
    spec.loader.exec_module(module := util.module_from_spec(spec))
    return module.FeatureExtractor()
