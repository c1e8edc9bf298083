"""Mutation testing of the safety core. `make mutants` builds what it needs and runs it.

Each mutant is a copy of one source file with one change, built as a library and preloaded over the real core.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

CORE = Path(__file__).resolve().parents[2] / "native"
EQUIVALENT = Path(__file__).with_name("equivalent.txt")
# Processor time, since a limit on the wall clock would let a busy machine kill mutants that no test does.
LIMITS = ["prlimit", "--cpu=3", "--core=0", f"--as={4 << 30}"]

Outcome = Literal["killed", "survived", "invalid"]
Edit = tuple[int, int, str]

# clang-format puts spaces round binary operators, which tells them from templates and references.
OPERATORS = {
    "<": ("<=", ">"),
    "<=": ("<", ">"),
    ">": (">=", "<"),
    ">=": (">", "<"),
    "==": ("!=",),
    "!=": ("==",),
    "&&": ("||",),
    "||": ("&&",),
    "+": ("-",),
    "-": ("+",),
    "*": ("/",),
}
SWAPS = {
    r"\+\+": "--",
    r"--": "++",
    r"!(?=[\w(])": "",
    r"\btrue\b": "false",
    r"\bfalse\b": "true",
    r"\bstd::min\b": "std::max",
    r"\bstd::max\b": "std::min",
    r"\bstd::any_of\b": "std::all_of",
    r"\bcontinue\b": "break",
    r"\b(nowhere|NAN)\b": "0",
    r"(?<![\w.])0(?![\w.])": "1",
    r"(?<![\w.])1(?![\w.])": "0",
}
ENUMERATOR = re.compile(r"\b(Gate|Alarm|State|Fault)::(\w+)")
THRESHOLD = re.compile(r"constexpr double \w+ = ([\d.]+);")
# A call, an assignment or a jump, after another statement or a condition. Declarations do not match.
STATEMENT = re.compile(
    r"[;{})]\s+(?=((?:return\b|continue\b|\+\+|--|[\w.>\[\]-]+(?:\(| = ))[^;]*;))",
)


@dataclass(frozen=True)
class Mutant:
    """One file with one change."""

    path: Path
    line: int
    text: str
    name: str
    """The file and the lines before and after. It has no line number, so edits elsewhere leave it valid."""


def edits(code: str) -> Iterator[Edit]:
    """Each change to make to a source file, as a span and its replacement."""
    for found in re.finditer(r"(?<= )[<>=!&|+*-]+(?=\s)", code):
        yield from ((*found.span(), new) for new in OPERATORS.get(found[0], ()))
    for pattern, new in SWAPS.items():
        yield from ((*found.span(), new) for found in re.finditer(pattern, code))
    for found in ENUMERATOR.finditer(code):
        used = sorted({name for kind, name in ENUMERATOR.findall(code) if kind == found[1]})
        yield (*found.span(2), used[used.index(found[2]) - 1])
    for found in re.finditer(r"\b(?:if|while) \(", code):
        start, end = found.end(), _closing(code, found.end())
        if ";" not in code[start:end]:
            yield start, end, f"!({code[start:end]})"
    for found in re.finditer(r"\breturn (?!(?:true|false|nowhere|\{\});)([^;]+);", code):
        yield (*found.span(1), "{}")
    for found in STATEMENT.finditer(code):
        ends_function = found[1].startswith("return") and code.startswith(("\n}", " }"), found.end(1))
        if not ends_function and found[1].count("(") == found[1].count(")"):
            yield (*found.span(1), ";")


def threshold_edits(code: str) -> Iterator[Edit]:
    """Each threshold in a header, a hundredth lower and higher."""
    for found in THRESHOLD.finditer(code):
        yield from ((*found.span(1), f"{float(found[1]) * factor:g}") for factor in (0.99, 1.01))


def mutants_of(path: Path) -> Iterator[Mutant]:
    """Every distinct mutant of a file."""
    text = path.read_text()
    code = re.sub(r"//.*|#.*", lambda found: " " * len(found[0]), text)
    for start, end, new in sorted(set(edits(code) if path.suffix == ".cpp" else threshold_edits(code))):
        first, last = code.rfind("\n", 0, start) + 1, code.index("\n", end)
        before, after = (
            " ".join(lines.split()) for lines in (code[first:last], code[first:start] + new + code[end:last])
        )
        name = f"{path.name}\n- {before}\n+ {after}"
        yield Mutant(path, code.count("\n", 0, start) + 1, text[:start] + new + text[end:], name)


def trial(path: Path, text: str, tests: Path, compiler: str) -> Outcome:
    """Runs the tests with `text` in place of a file."""
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(folder, f"{path.stem}.cpp"), Path(folder, "mutant.so")
        source.write_text(path.with_suffix(".cpp").read_text())
        Path(folder, path.name).write_text(text)
        build = [*shlex.split(compiler), "-Werror=return-type", "-shared", str(source), "-o", str(library)]
        if subprocess.run(build, capture_output=True).returncode:
            return "invalid"
        run = [*LIMITS, "env", f"LD_PRELOAD={library}", str(tests), "--abort-after=1"]
        for which in ("--source-file", "--source-file-exclude"):  # Its own tests are the likeliest to fail.
            if subprocess.run([*run, f"{which}=*test_{path.stem}.cpp"], capture_output=True).returncode:
                return "killed"
    return "survived"


def explained() -> set[str]:
    """The names of the mutants that are listed as equivalent."""
    entries = [block.splitlines() for block in EQUIVALENT.read_text().strip().split("\n\n")[1:]]
    if bare := [entry for entry in entries if len(entry) < 4]:
        sys.exit(f"{EQUIVALENT.name}: an entry needs a file, two lines of code and a reason: {bare[0]}")
    return {"\n".join(entry[:3]) for entry in entries}


def main() -> int:
    """Nonzero if a mutant survives unexplained, or an explanation is stale."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", type=Path, help="the tests, linked with a shared core")
    parser.add_argument("compiler", help="the compiler and its flags")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument(
        "--survivors", action="store_true", help="skip mutants that the last run was done with"
    )
    options = parser.parse_args()

    paths = [path for path in sorted(CORE.glob("*pp")) if path.name != "bindings.cpp"]
    for path in (path for path in paths if path.suffix == ".cpp"):
        # Otherwise a broken build or a failing test would pass for a perfect score.
        if trial(path, path.read_text(), options.tests, options.compiler) != "survived":
            sys.exit(f"The tests do not build and pass with {path.name} unchanged.")
    mutants = [mutant for path in paths for mutant in mutants_of(path)]
    record = options.tests.with_name("settled.txt")
    settled = set(record.read_text().split("\n\n")) if options.survivors else set()
    chosen = [mutant for mutant in mutants if mutant.name not in settled]

    listed, counts = explained(), Counter[str]()
    alive, dead = set[str](), set[str]()
    with ThreadPoolExecutor(options.jobs) as pool:
        outcomes = pool.map(lambda each: trial(each.path, each.text, options.tests, options.compiler), chosen)
        for mutant, outcome in zip(chosen, outcomes, strict=True):
            (alive if outcome == "survived" else dead).add(mutant.name)
            counts["equivalent" if outcome == "survived" and mutant.name in listed else outcome] += 1
            if outcome == "survived" and mutant.name not in listed:
                print(f"Survived, at line {mutant.line} of\n{mutant.name}\n", flush=True)
    record.write_text("\n\n".join(sorted(settled | (dead - alive))))
    stale = listed - (alive - dead)
    for name in sorted(stale):
        print(f"Killed or gone, so remove it from {EQUIVALENT.name}:\n{name}\n")
    print(
        f"{len(chosen)} of {len(mutants)} mutants tried: {counts['killed']} killed, {counts['equivalent']} "
        f"equivalent, {counts['survived']} survived, {counts['invalid']} did not compile."
    )
    return int(bool(counts["survived"] or stale))


def _closing(code: str, start: int) -> int:
    depth = 1
    for index in range(start, len(code)):
        depth += {"(": 1, ")": -1}.get(code[index], 0)
        if not depth:
            return index
    raise ValueError("unbalanced parentheses")


if __name__ == "__main__":
    sys.exit(main())
