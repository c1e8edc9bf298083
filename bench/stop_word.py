"""How surely and how soon a spoken "stop" reaches a controller, through `edge run` in real time.

AUDIO holds stop/, other/ and noise/ from Speech Commands, and talk.ogg: running speech without the word.
"""

import argparse
import contextlib
import os
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from bench.busy import busy_models
from bench.driver import Microphone, Run, spoken
from bench.rover import WORLD
from edge.audio import RATE_HZ, Samples, from_pcm, read_audio
from edge.robot import Robot
from edge.tune.stop import loud_part, read_noises, read_words
from edge.wire.local import Reset
from edge.wire.sockets import real_folder
from edge.wire.stops import ask_guard

_GAP_S = 1.5
"""After each word. Longer than the detector's window, so that words do not affect each other."""
_LEVEL = 0.05
"""The RMS that every clip is brought to, and the robot's voice at the microphone."""
CONDITIONS = ("clean", "noise", "voice", "others", "talk")


class Room:
    """A controller with a loudspeaker, beside the run's microphone."""

    def __init__(self, stack: contextlib.ExitStack) -> None:
        os.environ["EDGE_RUN_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        self.brakes_s: list[float] = []
        self.replies: list[tuple[float, float]] = []
        robot = stack.enter_context(contextlib.closing(Robot("rover")))
        robot.on_stop(lambda: self.brakes_s.append(time.monotonic()))
        robot.on_speech(self._play)
        threading.Thread(target=robot.run, daemon=True).start()
        self.run = stack.enter_context(Run(WORLD, "--audio", "-", "--deadline", 30))
        self.run.next("ready")
        self.microphone = stack.enter_context(contextlib.closing(Microphone(self.run.write)))
        ask_guard(real_folder(), Reset())

    def _play(self, pcm: bytes) -> None:
        sound = from_pcm(pcm)
        start_s = self.microphone.play(np.pad(levelled(sound), (RATE_HZ // 20, 0)))
        self.replies.append((start_s, start_s + len(sound) / RATE_HZ))

    def delay_ms(self, word: Samples, under: Samples | None = None) -> float | None:
        """From the end of the word's loud part to the stop handler, if that ran."""
        if under is not None:
            self.microphone.play(under)
            time.sleep(1)
        start_s = self.microphone.play(levelled(word))
        time.sleep(len(word) / RATE_HZ + _GAP_S)
        end_s = start_s + loud_part(word)[1] / RATE_HZ
        return next(((at_s - end_s) * 1000 for at_s in self.brakes_s if at_s > start_s), None)

    def make_it_talk(self) -> None:
        """Returns half a second into a long reply."""
        time.sleep(max([0, *(end_s + 0.5 - time.monotonic() for _, end_s in self.replies)]))
        before = len(self.replies)
        self.microphone.say(spoken("Rover, what can you do?"))
        self.run.next("said", kind="answer")
        while len(self.replies) == before:
            time.sleep(0.01)
        time.sleep(0.5)


def levelled(sound: Samples, gain: float = 1) -> Samples:
    """At `gain` times the level of every clip."""
    return np.asarray(sound * (gain * _LEVEL / sound.std()), np.float32)


def _words(room: Room, condition: str, audio: Path) -> None:
    words = read_words(audio / ("other" if condition == "others" else "stop"), left_out=True).values()
    noises, rng, delays = read_noises(audio / "noise", left_out=True), np.random.default_rng(0), []
    for index, word in enumerate(words):
        noise, under = noises[index % len(noises)], None
        if condition == "noise":
            under = levelled(noise[rng.integers(len(noise) - 3 * RATE_HZ) :][: 3 * RATE_HZ], 10 ** (-10 / 20))
        if condition == "voice" and (not room.replies or room.replies[-1][1] < time.monotonic() + 1):
            room.make_it_talk()
        delays.append(room.delay_ms(word, under))
    caught = [delay for delay in delays if delay is not None]
    median, late = np.percentile(caught or [np.nan], [50, 95])
    print(
        f"{condition}: {len(caught)} halts in {len(delays)}; median {median:.0f} ms, p95 {late:.0f} ms",
        flush=True,
    )


def _talk(room: Room, audio: Path, part: int, parts: int) -> None:
    talk = np.array_split(read_audio(audio / "talk.ogg"), parts)[part - 1]
    start_s, minutes = room.microphone.play(talk), len(talk) / RATE_HZ / 60
    time.sleep(minutes * 60)
    assert room.run.process.poll() is None, f"The run ended early: {room.run.errors}"
    halts = [(each["cause"], round(each["at_s"] - start_s)) for each in room.run.all("stopped", start_s)]
    print(f"talk: {len(halts)} halts in {minutes:.0f} minutes, at seconds {halts}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("audio", type=Path)
    parser.add_argument("--only", choices=CONDITIONS, action="append")
    parser.add_argument("--part", type=int, nargs=2, default=(1, 1), help="of the talk, such as 2 3")
    args = parser.parse_args()
    for condition in args.only or CONDITIONS:
        with contextlib.ExitStack() as stack:
            room = Room(stack)
            if condition == "talk":  # That keeps the run's own models busy.
                _talk(room, args.audio, *args.part)
            else:
                stack.enter_context(busy_models())
                _words(room, condition, args.audio)


if __name__ == "__main__":
    main()
