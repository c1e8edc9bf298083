from edge.ear.lull import Lull
from edge.hear.turns import Turns
from edge.wire.local import Frame


def test_the_runtime_cuts_the_same_turns_from_fewer_frames():
    pattern = "".join("." * gap + "s" * 6 for gap in (200, 20, 32, 33, 34, 40, 200)) + "." * 200
    frames = [Frame(bytes([0, 0, at % 256, 9]), each == "s", at) for at, each in enumerate(pattern)]
    passed = []
    lull = Lull(passed.append)
    for frame in frames:
        lull.feed(frame)

    def cut(frames):
        return [(cue, turn.begun_s, list(turn.pcm)) for cue, turn in filter(None, map(Turns().feed, frames))]

    assert cut(passed) == cut(frames) != []
    assert len(passed) < len(frames) / 2
