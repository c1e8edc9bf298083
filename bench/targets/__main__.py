"""Measures each target that is named, or all but `soak`. Exits with 1 if one is missed."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator

from bench.speed.meters import apart
from bench.targets import Finding, footprint, interfaces, pauses, ratios, soak

TARGETS: dict[str, tuple[Callable[[int], Iterator[Finding]], int]] = {
    "commands": (footprint.commands, 7),
    "start": (footprint.start, 2),
    "quiet": (footprint.quiet, 15),
    "memory": (footprint.memory, 9),
    "interfaces": (interfaces.interfaces, 9),
    "answers": (ratios.answers, 6),
    "long": (ratios.long, 12),
    "large": (ratios.large, 12),
    "untrained": (ratios.untrained, 12),
    "pauses": (pauses.pauses, 25),
    "soak": (soak.soak, 2000),
}
"""Each with its usual number of orders, repeats or seconds."""


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.targets", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(TARGETS))
    parser.add_argument("--count", type=int, help="of orders, repeats or seconds, in place of each usual one")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in TARGETS]:
        parser.error(f"there is no target `{unknown[0]}`; choose from {', '.join(TARGETS)}")
    if args.count is not None and args.count < 1:
        parser.error("--count must be 1 or more")
    findings = []
    for name in args.names or [name for name in TARGETS if name != "soak"]:
        (measure, count), start_s = TARGETS[name], time.monotonic()
        print(f"== {name}", flush=True)
        with apart():
            for finding in measure(args.count or count):
                findings.append(finding)
                print(finding, flush=True)
        print(f"   took {time.monotonic() - start_s:.0f} s")
    if len(args.names) != 1:
        print("== all targets", *(each for each in findings if each.target), sep="\n")
    sys.exit(any(each.target and not each.met for each in findings))


if __name__ == "__main__":
    main()
