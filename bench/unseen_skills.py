"""Understanding on skills that were kept out of training.

The checks on such skills were set on the robots in `unseen`. Those in `fresh` are only for measuring.
"""

from collections import Counter
from pathlib import Path

from edge.evaluate.cases import read_cases
from edge.evaluate.evaluate import evaluate
from edge.models.store import locate
from edge.world.load import load_world


def measure(robots: Path) -> Counter[str]:
    """An order that is read back counts as held back, even if a yes would have started the right thing."""
    counts: Counter[str] = Counter()
    for folder in sorted(robots.iterdir()):
        cases = read_cases(folder / "cases.jsonl")
        results = evaluate(load_world(str(folder)), cases, folder, locate("large_interpreter"))
        for case, result in zip(cases, results, strict=True):
            assert case.expect
            kind = "orders" if case.expect.calls else "other sentences"
            counts[kind] += 1
            counts[f"{kind}: {result.verdict}"] += 1
            if case.expect.calls and result.proposed:
                counts["orders: unsure, but right after a yes"] += (
                    case.expect.verdict("act", result.proposed) == "right"
                )
    return counts


if __name__ == "__main__":
    for group in ("unseen", "fresh"):
        for name, count in sorted(measure(Path(__file__).with_name(group)).items()):
            print(f"{group:7}{count:4}  {name}")
