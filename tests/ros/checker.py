"""Runs in build/ros. For each line of a bridge file's path and a world's skills, it prints the fault."""

import sys
from pathlib import Path

import msgspec

from edge.errors import EdgeError
from edge.ros.fit import check_fit
from edge.ros.load import load_bridge
from edge.wire.link import Signature

for line in sys.stdin:
    path, declared = msgspec.json.decode(line, type=tuple[str, dict[str, Signature]])
    try:
        check_fit(load_bridge(Path(path)), declared)
        print(flush=True)
    except EdgeError as error:
        print(error, flush=True)
