import numpy as np

from edge.audio import RATE_HZ
from edge.models import store
from edge.speak.voice import Voice


def test_the_voice_sounds_as_its_publishers_does_across_the_joins():
    model = store.read_models()["voice"]
    paths = store.download(model, offline=True) / next(iter(model.files)), model.path
    (theirs,), (ours,) = (Voice(path, steady=True).say("Neptune is going to the candle.") for path in paths)
    assert len(ours) == len(theirs) > 1.5 * RATE_HZ
    assert np.square(ours - theirs).sum() < np.square(theirs).sum() / 100
