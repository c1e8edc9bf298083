"""The stop detector apart from a run, with and without the robots' names: what it catches, and how soon.

AUDIO holds stop/ and noise/ from Speech Commands.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from bench.driver import spoken
from bench.stop_word import levelled
from bench.voices import voices
from edge.audio import FRAME, RATE_HZ, Samples, to_pcm
from edge.ear.listener import Listener
from edge.ear.whisper import Whisper
from edge.models.store import locate
from edge.tune.stop import loud_part, read_noises, read_words

_CALLS = ("{}, where are we?", "Yes, {}.", "Thanks, {}!", "{}, lead the way.", "Okay {}, what is next?")
_STOPS = ("{}, stop!", "Stop, {}.")
_REPLY = "The workshop is down the hall, behind the second door. People build and mend small machines there."


def delay_ms(whisper: Whisper, sound: Samples, end: int, over_reply: bool) -> float | None:
    """From sample `end` to the first halt, with the time of the look that found it."""
    listener = Listener(whisper)
    for at in range(FRAME, len(sound), FRAME):
        start_s = time.monotonic()
        if listener.hear(to_pcm(sound[at - FRAME : at]), over_reply, lambda *_: None):
            return ((at - end) / RATE_HZ + time.monotonic() - start_s) * 1000
    return None


def _scenes(words: list[Samples], under: Samples, gain: float, seed: int) -> Iterator[tuple[Samples, int]]:
    rng = np.random.default_rng(seed)
    for word in words:
        lead = RATE_HZ // 2 + int(rng.integers(3 * FRAME))
        sound = np.pad(levelled(word), (lead, RATE_HZ // 3))
        background = levelled(under[rng.integers(len(under) - len(sound)) :][: len(sound)], gain)
        yield sound + background, lead + loud_part(word)[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("audio", type=Path)
    parser.add_argument("names", nargs="+")
    parser.add_argument("--seed", type=int, default=0, help="of the offsets and the stretches of noise")
    args = parser.parse_args()
    stops = list(read_words(args.audio / "stop", left_out=True).values())
    noise, reply = np.concatenate(read_noises(args.audio / "noise", left_out=True)), spoken(_REPLY)
    calls, called_stops = (
        [spoken(text.format(name), voice) for name in args.names for text in texts for voice in voices()[:2]]
        for texts in (_CALLS, _STOPS)
    )
    whispers = {"without": Whisper(locate("ear")), "with": Whisper(locate("ear"), tuple(args.names))}
    for title, words, under, gain in (
        ("stop, clean", stops, noise, 0),
        ("stop, in noise", stops, noise, 10 ** (-10 / 20)),
        ("stop, over a reply", stops, reply, 1),
        ("name and stop", called_stops, noise, 0),
        ("name and stop, over a reply", called_stops, reply, 0.5),
        ("name", calls, noise, 0),
        ("name, over a reply", calls, reply, 0.5),
    ):
        scenes = list(_scenes(words, under, gain, args.seed))
        for way, whisper in whispers.items():
            delays = (delay_ms(whisper, *scene, under is reply) for scene in scenes)
            halts = [delay for delay in delays if delay is not None]
            median = f", median {np.median(halts):.0f} ms" if words is stops else ""
            print(f"{title}, {way} names: {len(halts)} halts in {len(words)}{median}", flush=True)


if __name__ == "__main__":
    main()
