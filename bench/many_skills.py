"""The cobbler's orders as text, in its own world and among 10,000 things and 100 skills.

The large world has skills of other trades that do the same, such as `polish`. Those count as wrong.
"""

import statistics
import tempfile
from collections import Counter
from pathlib import Path

from bench.targets.worlds import COBBLER, large_world
from edge.evaluate.cases import read_cases
from edge.evaluate.evaluate import evaluate
from edge.models.store import locate
from edge.world.load import load_world

if __name__ == "__main__":
    orders = [case for case in read_cases(COBBLER / "cases.jsonl") if case.expect and case.expect.calls]
    with tempfile.TemporaryDirectory() as folder:
        for size, path in (("small", COBBLER), ("large", large_world(Path(folder)))):
            results = list(evaluate(load_world(str(path)), orders, COBBLER, locate("large_interpreter")))
            verdicts = dict(Counter(each.verdict for each in results))
            print(f"{size}: {verdicts}, median {statistics.median(each.ms for each in results)} ms")
            for each in results:
                if each.verdict == "wrong":
                    print(f"    {each.text} {each.calls}")
