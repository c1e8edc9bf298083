"""whisper-tiny, on one thread, as the ear uses it."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import ctranslate2
import msgspec
import numpy as np
from numpy.typing import NDArray

from edge.audio import RATE_HZ, Samples, silence
from edge.ear.bundled import feature_extractor
from edge.language.lexicon import CODE, WORDS

Floats = NDArray[np.float32]

_PROMPT = ["<|startoftranscript|>", f"<|{CODE}|>", "<|transcribe|>", "<|notimestamps|>"]
_SPACE = "Ġ"
_PADDED = 3 * RATE_HZ
"""With less silence after the words, the decoder only stammers."""
_RIVALS = 3
"""Each name in the prompt costs time, and makes the others less expected."""


class Whisper:
    """It expects those of `names` that are spelt most like "stop"."""

    def __init__(self, whisper: Path, names: tuple[str, ...] = ()) -> None:
        self._model = ctranslate2.models.Whisper(str(whisper), compute_type="int8", intra_threads=1)
        self._mel = feature_extractor()
        # A tokenizer takes as long to load as the model, and so few words need none.
        tokens = msgspec.json.decode((whisper / "vocabulary.json").read_bytes())
        self._stops = [tokens.index(_SPACE + each) for word in WORDS["stop"] for each in (word, word.title())]
        words = {word.lower() for name in names for word in name.split()[-1:] if word.isascii()}
        likest = get_close_matches(min(WORDS["stop"]), sorted(filter(str.isalpha, words)), _RIVALS, 0)
        spelt = (list(_tokens(_SPACE + word.title(), tokens)) for word in likest)
        rivals = [each for each in spelt if tokens.index(each[0]) not in self._stops]
        self._names = [tokens.index(each[0]) for each in rivals]
        self._hint = ["<|startofprev|>", *(token for each in rivals for token in (*each, "."))]
        tokens.clear()  # Or the first call would take fresh memory beside it.
        self.doubt(silence(1))  # The first call is slow, and must not be one that matters.

    def encode(self, sound: Samples) -> Floats:
        """384 features for each 40 ms."""
        steps = np.array(self._model.encode(self._features(sound), to_cpu=True), np.float32)[0]
        return np.asarray((steps[::2] + steps[1::2]) / 2, np.float32)

    def doubt(self, sound: Samples) -> float:
        """Minus the log probability that the decoder reads "stop" as one of the first two words."""
        return -_likeliest(self._decode(sound, _PROMPT, 2), self._stops)

    def name_and_stop(self, sound: Samples) -> tuple[float, float]:
        """The log probability of each, where it is likeliest in a few words."""
        if not self._names:
            return -np.inf, 0
        result = self._decode(sound, self._hint + _PROMPT, 4)
        return _likeliest(result, self._names), _likeliest(result, self._stops)

    def opening(self, sound: Samples) -> str:
        """The first few words."""
        return "".join(self._decode(sound, _PROMPT, 6).sequences[0]).replace(_SPACE, " ")

    def _decode(self, sound: Samples, prompt: list[str], tokens: int) -> Any:
        features = self._features(np.pad(sound, (0, _PADDED - len(sound))))
        # CTranslate2 counts the prompt but for its last token, and writes at most half of the length.
        length = max(len(prompt) - 1 + tokens, 2 * tokens)
        return self._model.generate(
            features, [prompt], beam_size=1, max_length=length, return_logits_vocab=True
        )[0]

    def _features(self, sound: Samples) -> ctranslate2.StorageView:
        # All sound is brought to one level, so that the microphone's gain does not matter.
        mel = self._mel(sound * (0.5 / max(float(np.abs(sound).max()), 1e-3)), padding=0)
        return ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[None], np.float32))


def _likeliest(result: Any, tokens: list[int]) -> float:
    rows = (np.array(row).ravel() for row in result.logits[0])
    weights = (np.exp(row - row.max()) for row in rows)
    return float(np.log(max(each[tokens].sum() / each.sum() for each in weights) + 1e-30))


def _tokens(word: str, known: list[str]) -> Iterator[str]:
    while word:
        yield (token := next(word[:size] for size in range(len(word), 0, -1) if word[:size] in known))
        word = word[len(token) :]
