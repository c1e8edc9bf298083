import pytest

from edge.errors import EdgeError
from edge.interpret.model import LanguageModel
from edge.models.store import locate


def test_a_cache_that_grows_keeps_its_joined_parts(tmp_path, monkeypatch):
    model = LanguageModel(locate("interpreter"), 1)
    monkeypatch.setenv("EDGE_MODELS", str(tmp_path))
    parts = [model.state_of([], model.encode(text)) for text in ("The key is red.", " The cup is blue.")]
    model.join(parts)
    tokens = [*parts[0].tokens, *parts[1].tokens, *model.encode(" The key is")]
    colours, last = model.encode(" red blue green"), len(tokens) - 1
    (before,) = model.logits(tokens, [last])
    model._room = 0  # As if the next pass did not fit.
    (after,) = model.logits(tokens, [last])
    assert after[colours] == pytest.approx(before[colours], abs=0.01)


def test_an_interpreter_that_was_moved_without_its_words_says_so(tmp_path):
    (tmp_path / "moved.gguf").symlink_to(locate("interpreter"))
    with pytest.raises(EdgeError, match=r"needs moved\.words\.npy"):
        LanguageModel(tmp_path / "moved.gguf", 1)
