"""How long a world takes to check: `python -m bench.worlds`."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

from edge.errors import EdgeError
from edge.world.load import load_world

_SKILLS = [f"skill_{n}" for n in range(100)]
_HEAD = "\n".join(
    [
        "format: 1\nskills:",
        *(
            f"  {name}: {{about: Work, args: {{item: {{kind: item}}}}, effects: [item is {name}], "
            "requires: [{that: item.mass_kg <= robot.payload_kg, otherwise: too heavy}]}"
            for name in _SKILLS
        ),
        f"robots:\n  rover_{{1..20}}: {{numbers: {{payload_kg: 2}}, skills: [{', '.join(_SKILLS)}]}}",
        "things:\n  hall:\n",
    ]
)
_BOX = "kinds: [item], looks: [red], at: hall, position_m: [1.5, 2], numbers: {mass_kg: 1}"
_LOADED = {
    "10,000 things and 100 skills": "".join(
        f"  box_{n}: {{names: [box {n}, crate {n}], {_BOX}}}\n" for n in range(10_000)
    ),
    "The same by a pattern": f"  box_{{1..100}}_{{1..100}}: {{{_BOX}, spacing_m: [1, 1]}}",
}
_REFUSED = {
    "Refusing a pattern of a billion": "  box_{1..999999999}:",
    "Refusing 3 million values": f"  box: {{looks: [{'a,' * 3_000_000}]}}",
}


def _show(title: str, work: Callable[[], object], times: int = 3) -> None:
    spans_s = []
    for _ in range(times):
        start_s = time.perf_counter()
        work()
        spans_s.append(time.perf_counter() - start_s)
    print(f"{title}: {median(spans_s) * 1000:.0f} ms")


def _refuse(path: str) -> None:
    with suppress(EdgeError):
        load_world(path)
        raise AssertionError("It was loaded.")


def main() -> None:
    """Prints medians."""
    command = [str(Path(sys.executable).with_name("edge")), "check", "team"]
    _show(
        "edge check team, as a process", partial(subprocess.run, command, check=True, capture_output=True), 9
    )
    with tempfile.TemporaryDirectory() as folder:
        for title, things in (_LOADED | _REFUSED).items():
            (Path(folder) / "world.yaml").write_text(_HEAD + things)
            _show(title, partial(load_world if title in _LOADED else _refuse, folder))


if __name__ == "__main__":
    main()
