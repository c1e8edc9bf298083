"""Understanding on skills that were kept out of training."""

from collections import Counter
from pathlib import Path

from edge.evaluate.cases import read_cases
from edge.evaluate.evaluate import evaluate
from edge.models.store import locate
from edge.world.load import load_world


def main() -> None:
    """Such orders are always read back, so they are judged by what a yes would start."""
    counts: Counter[str] = Counter()
    for folder in sorted(Path(__file__).with_name("unseen").iterdir()):
        cases = read_cases(folder / "cases.jsonl")
        for case, result in zip(cases, evaluate(load_world(str(folder)), cases, folder, locate), strict=True):
            assert case.expect
            counts["moved without a yes"] += result.outcome == "act"
            if case.expect.calls:
                skills = [call.name for call in result.read_as if call.order]
                counts["orders"] += 1
                counts["skill right"] += any(skills == [c.skill for c in plan] for plan in case.expect.calls)
                counts["skill and arguments right"] += case.expect.verdict("act", result.proposed) == "right"
            else:
                counts["other sentences"] += 1
                counts["other sentences with nothing proposed"] += not result.proposed
    for name, count in counts.items():
        print(f"{count:4}  {name}")


if __name__ == "__main__":
    main()
