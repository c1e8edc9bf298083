"""Coverage-guided fuzzing of this project's own parsers: `python tests/fuzz.py SECONDS_PER_TARGET [TARGET]`.

Needs atheris. An input for each distinct crash is left in `build/fuzz/TARGET/`, until that target's next run.
"""

import argparse
import fcntl
import gc
import inspect
import math
import multiprocessing
import os
import random
import re
import shutil
import sys
import tempfile
import termios
import traceback
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import atheris

from edge.errors import EdgeError
from edge.evaluate.cases import read_cases
from edge.ground.numbers import number
from edge.guard.devices import InputDevice, SerialLine
from edge.interpret import notation
from edge.interpret.grammar import Grammar, Guide
from edge.language.lexicon import UNITS
from edge.language.words import plain, words
from edge.world.load import ROBOTS, load_world, read_world
from edge.world.schema import Arg, Evdev, Serial, Skill

CRASHES = Path(__file__).resolve().parents[1] / "build" / "fuzz"
HANG_S = 10

# Small, so that a mutation often lands on a rule, and with every section that a world can have.
WORLD = b"""format: 1
include: [library.yaml]
skills:
  lift:
    about: Lift
    args: {item: {kind: item}, by: {type: number, unit: m, max: 2}, how: {type: choice, choices: [a, b]}}
    requires: [&free {that: item free for robot or by <= -0.5, otherwise: "{item} is taken"}, *free]
    effects: [robot at item, item beside robot, item is on, robot.height_m += by]
    doing: lifting {item}
  spare: {about: No robot has it, requires: [{that: never, otherwise: no, skills: [spare]}]}
robots:
  r: {at: hall, skills: [lift, wave], numbers: {height_m: 0}}
things:
  hall: {position_m: [0, 0], requires: [{that: cup is not on, otherwise: shut, skills: [lift]}]}
  cup: {at: hall, kinds: [item], names: [mug]}
always: [{that: robot.height_m < 3, otherwise: too high}]
keep_out: {pit: {corners_m: [[1, 1], [2, 1], [2, 2]], robots: [r]}}
buttons: {pedal: {type: evdev, device: /pedal, key: 30}}
"""
LIBRARY = b"format: 1\nskills: {wave: {about: Wave}}\n"
CASE = (
    b'{"id": 1, "say": "go", "scene": [{"id": "cup", "names": ["mug"], "at": [1, 2.5]}], "expect": '
    b'{"calls": [[{"skill": "go_to", "robot": "r", "args": {"target": "cup"}}]], "may_ask": true}}\n'
    b'{"id": "b", "audio": "b.wav"}\n'
)


@dataclass(frozen=True)
class Target:
    """`run` raises if an input shows a fault. `tokens` are spliced into inputs."""

    run: Callable[[bytes], None]
    seeds: Sequence[bytes]
    tokens: Sequence[str] = ()
    max_bytes: int = 1024


def worlds(folder: Path) -> Target:
    """A world loads, or is refused with an `EdgeError`."""
    path = folder / "world.yaml"
    (folder / "library.yaml").write_bytes(LIBRARY)
    path.write_bytes(WORLD)
    load_world(str(path))  # A seed that the schema has outgrown would never reach the rules.

    def run(data: bytes) -> None:
        path.write_bytes(data)
        with suppress(EdgeError):
            if not any("/" in name for name in read_world(path).include):  # Reads stay in this folder.
                load_world(str(path))

    syntax = [
        '""',
        "{}",
        "[]",
        "&a ",
        "*a",
        "? ",
        "!!str ",
        "---\n",
        "\\0",
        "null",
        "nan",
        "1e999",
        "9" * 300,
    ]
    verbs = [" or ", " is not ", " not at ", " holds nothing but ", " >= ", " -= ", "never", "user", "common"]
    return Target(run, [WORLD], [*syntax, *verbs], 2048)


def calls(_: Path) -> Target:
    """Whatever the grammar emits parses to calls that are written the same way again."""
    skills = {
        **read_world(ROBOTS / "common.yaml").skills,
        "Go": Skill("A prefix of another", {"how_far": Arg("number"), "how": Arg("text")}),
        "set": Skill(
            "Also an intent", {"größe": Arg("choice", choices=("a|b", "x: y?", "-1.5", "A & B; C"))}
        ),
        "rest": Skill("No arguments"),
    }
    grammar = Grammar(skills, lambda text: list(text.encode()))  # Each byte is a token.

    def run(data: bytes) -> None:
        sentence, _, choices = data.partition(b"\n")
        guide = Guide(grammar, words(sentence.decode(errors="ignore")))
        state, written, picks = guide.start, bytearray(), iter(choices)
        while options := guide.options(state):
            written.append(sorted(options)[next(picks, 0) % len(options)])  # The lowest token ends the text.
            state = options[written[-1]]
        text = written.decode()
        assert "".join(notation.call_pieces(notation.parse(text, skills))) == text, text

    return Target(run, [b"Rover, it's 1/2 or -0.5% to me\n" + bytes(range(start, 90)) for start in (1, 2, 3)])


def numbers(_: Path) -> Target:
    """Any words give a finite number or none."""
    units = ["", "m", "cm", "kg", "degrees", "percent", "floors"]

    def run(data: bytes) -> None:
        value = number(plain(data[1:].decode(errors="ignore")), units[sum(data[:1]) % len(units)])
        assert value is None or math.isfinite(value), value

    said = ["about two hundred and five centimetres", "-1.5km", "3/4 of an inch", "one point five", "1,000 g"]
    spelt = ["minus", "zero", "point", "half", "third", "twenty", "thousand", "billion", "and", *UNITS]
    tokens = [*(f" {word} " for word in spelt), "9" * 320, "½", "²", "\u0663"]
    return Target(run, [b"\1" + each.encode() for each in said], tokens, 400)


def cases(folder: Path) -> Target:
    """A file gives at least one case, or an `EdgeError`."""
    path = folder / "cases.jsonl"

    def run(data: bytes) -> None:
        path.write_bytes(data)
        with suppress(EdgeError):
            assert read_cases(path)

    return Target(run, [CASE], ["null", "1e999", "\\ud800", "\ufeff", "[" * 60, "9" * 60], 4096)


def evdev(folder: Path) -> Target:
    """No press is missed and none is made up, wherever a read splits the records."""
    path, key, record = folder / "events", 30, InputDevice.RECORD
    os.mkfifo(path)
    writer = os.open(path, os.O_RDWR)

    def run(data: bytes) -> None:
        split, stream = sum(data[:1]), data[1:]
        events = [each[2:] for each in record.iter_unpack(stream[: len(stream) // record.size * record.size])]
        overrun = any((kind, code) == (0, 3) for kind, code, _ in events)
        for wanted in (key, None):
            with closing(InputDevice(Evdev(str(path), wanted))) as device:
                states = []
                for part in (stream[:split], stream[split:]):
                    os.write(writer, part)
                    states += device.read()
            pressed = any(kind == 1 and wanted in (code, None) and value for kind, code, value in events)
            assert any(states) == (pressed or overrun), events

    seeds = [[(1, key, 1), (0, 0, 0), (1, key, 0)], [(1, key + 1, 2)], [(0, 3, 0)]]
    return Target(run, [b"\5" + b"".join(record.pack(0, 0, *event) for event in each) for each in seeds])


def serial(_: Path) -> Target:
    """Every byte but white space gives a state, and only `1` means released."""
    writer, reader = os.openpty()
    device = SerialLine(Serial(os.ttyname(reader)))

    def run(data: bytes) -> None:
        os.write(writer, data)
        while int.from_bytes(fcntl.ioctl(reader, termios.FIONREAD, bytes(4)), sys.byteorder) < len(data):
            os.sched_yield()  # A terminal delivers a little after the write returns.
        states = device.read()
        assert states == [byte != ord("1") for byte in data if byte not in b" \t\n\r\v\f"], states

    return Target(run, [b"1\r\n1\r\n", b"110\0\x11\x13\xff"])


TARGETS = {each.__name__: each for each in (worlds, calls, numbers, cases, evdev, serial)}


def fuzz(name: str, seconds: int, folder: Path) -> None:
    """Ends the process. Goes on after a crash, so that one fault does not hide the next."""
    target, corpus, tokens = TARGETS[name](folder), folder / "corpus", folder / "tokens"
    corpus.mkdir()
    for index, seed in enumerate(target.seeds):
        (corpus / f"seed-{index}").write_bytes(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in token.encode()) for token in (" ", *target.tokens))
    tokens.write_text("".join(f'"{token}"\n' for token in escaped))

    def run(data: bytes) -> None:
        try:
            target.run(data)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            saved = CRASHES / name / f"{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
            if not saved.exists():
                saved.write_bytes(data)
                traceback.print_exc()

    flags = [
        f"-max_total_time={seconds}",
        f"-max_len={target.max_bytes}",
        f"-timeout={HANG_S}",
        "-len_control=0",
    ]
    flags += [
        f"-dict={tokens}",
        f"-artifact_prefix={CRASHES / name}/",
        "-verbosity=0",
        "-print_final_stats=1",
    ]

    def mutate(data: bytes, max_bytes: int, seed: int) -> bytes:
        """Changed bytes seldom get past a schema, so half the changes swap a whole word, often in a seed."""
        dice = random.Random(seed)
        start = dice.choice([data, dice.choice(target.seeds)])
        found = list(re.finditer(rb"[\w.]+", start))
        if not found or dice.random() < 0.5:
            return bytes(atheris.Mutate(data, max_bytes))
        old = dice.choice(found)
        new = dice.choice([*{each[0]: None for each in found}, *map(str.encode, target.tokens), b""])
        return (start[: old.start()] + new + start[old.end() :])[:max_bytes]

    for each in gc.get_objects():  # atheris's import hook does not see through an editable install.
        if inspect.isfunction(each) and (each.__module__ or "").startswith("edge."):
            atheris.instrument_func(each)
    atheris.Setup([name, *flags, str(corpus)], run, custom_mutator=mutate)
    atheris.Fuzz()


def main() -> int:
    """Nonzero if any target crashed, hung, or found nothing new and so was not guided by coverage."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=int, help="for each target")
    parser.add_argument("target", nargs="?", choices=TARGETS, help="all, if left out")
    options = parser.parse_args()
    if options.seconds < 1:
        parser.error("give at least 1 second")
    failed = False
    for name in [options.target] if options.target else TARGETS:
        shutil.rmtree(CRASHES / name, ignore_errors=True)
        (CRASHES / name).mkdir(parents=True)
        with tempfile.TemporaryDirectory() as folder:
            child = multiprocessing.get_context("fork").Process(
                target=fuzz, args=(name, options.seconds, Path(folder))
            )
            child.start()
            child.join()
            found = sum(not each.name.startswith("seed-") for each in Path(folder).glob("corpus/*"))
        crashes = sorted((CRASHES / name).iterdir())
        failed |= bool(crashes or child.exitcode or not found)
        print(
            f"{name}: {found} inputs with new coverage, {len(crashes)} crashes, exit status {child.exitcode}",
            *crashes,
            sep="\n  ",
            flush=True,
        )
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
