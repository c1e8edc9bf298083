"""Turns a file of typed cases into spoken ones, in three voices by turns, with noise under them."""

import argparse
from itertools import cycle
from pathlib import Path

import msgspec
import numpy as np
import soundfile
from msgspec.structs import replace

from bench.driver import spoken
from bench.voices import voices
from edge.audio import RATE_HZ, Samples, read_audio
from edge.evaluate.cases import read_cases

_MARGIN = round(0.3 * RATE_HZ)


def with_noise(speech: Samples, noise: Samples, below_db: float, rng: np.random.Generator) -> Samples:
    """The noise is a random stretch, whose power is `below_db` under that of the speech."""
    padded = np.pad(speech, _MARGIN)
    under = np.resize(np.roll(noise, rng.integers(len(noise))), len(padded))
    return np.asarray(padded + under * speech.std() / under.std() / 10 ** (below_db / 20), np.float32)


def main() -> None:
    """Then run `edge eval WORLD OUT/cases.jsonl`."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("noise", type=Path, help="a folder of recorded noise")
    parser.add_argument("out", type=Path)
    parser.add_argument("--below-db", type=float, default=10)
    given, rng = parser.parse_args(), np.random.default_rng(0)
    noises = [read_audio(path) for path in sorted(given.noise.iterdir())]
    given.out.mkdir(parents=True, exist_ok=True)
    made = []
    for index, (case, voice) in enumerate(zip(read_cases(given.cases), cycle(voices()))):
        sound = with_noise(
            spoken(case.say or "", voice), noises[rng.integers(len(noises))], given.below_db, rng
        )
        soundfile.write(given.out / f"{index}.flac", sound, RATE_HZ)
        made.append(replace(case, say=None, audio=f"{index}.flac"))
    (given.out / "cases.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(made))


if __name__ == "__main__":
    main()
