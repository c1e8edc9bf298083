"""Speaks the same orders in real time to each row, and writes the figures as JSON and as a page."""

import argparse
import datetime
import sys
from collections.abc import Sequence
from pathlib import Path

from bench.speed import report
from bench.speed.cloud import KEY_VARIABLE, Service
from bench.speed.machine import this_machine
from bench.speed.meters import apart
from bench.speed.orders import choose
from bench.speed.race import ROWS, race, row
from bench.speed.results import FORMAT, Results, coverage, summarise
from edge.errors import EdgeError
from edge.models.learned import Learned
from edge.models.store import read_models
from edge.world.load import load_world

_SERVICE = {
    "--address": "its base URL, such as https://api.openai.com/v1",
    "--hearing-model": "its model that transcribes",
    "--chat-model": "its model that calls functions",
    "--speech-model": "its model that speaks",
}


def main(argv: Sequence[str] | None = None) -> None:
    """Sends nothing anywhere unless the rows include `cloud`."""
    args = _arguments(argv)
    rows, service = list(dict.fromkeys(args.rows)), None
    if "cloud" in rows:
        service = Service(args.address, args.hearing_model, args.chat_model, args.speech_model, args.voice)
        service.check()
    local = bool(service and service.is_local())
    try:
        args.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise EdgeError(f"Cannot make {args.out}: {error.strerror}. Check --out.") from error
    with apart():
        orders = choose(args.world, args.count, args.cases, args.ids)
        machine, models = this_machine(), _models(args.world, "stock" in rows)
        records = race({name: row(name, args.world, service) for name in rows}, orders, report.show)
    summaries = summarise(records, local)
    results = Results(
        FORMAT,
        datetime.date.today().isoformat(),
        machine,
        Path(args.world).name,
        [each.text or each.id for each in orders],
        models,
        service,
        summaries,
        coverage(machine, summaries, local),
    )
    report.write(results, args.out)
    print(*report.lines(results), f"Wrote {args.out / report.PAGE} and {report.DATA}.", sep="\n")


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m bench.speed", description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS[:-1], help="default: all but cloud")
    parser.add_argument("--world", default="team")
    parser.add_argument("--cases", type=Path, help="default: the world's cases.jsonl")
    parser.add_argument("--ids", help="take the cases whose id starts with this (default for team: task)")
    parser.add_argument("--count", type=int, default=36, help="how many, evenly spaced (default: 36)")
    parser.add_argument("--out", type=Path, default=Path("build/speed"), help="default: build/speed")
    cloud = parser.add_argument_group("the cloud row", f"Its key is read from {KEY_VARIABLE}.")
    options = [cloud.add_argument(option, help=about).dest for option, about in _SERVICE.items()]
    cloud.add_argument("--voice", default="alloy", help="its voice (default: alloy)")
    args = parser.parse_args(argv)
    if args.count < 1:
        parser.error("--count must be 1 or more")
    if any(bool(getattr(args, option)) != ("cloud" in args.rows) for option in options):
        parser.error(f"`cloud` among --rows and all of {', '.join(_SERVICE)} go together")
    return args


def _models(world: str, with_stock: bool) -> dict[str, str]:
    ours = read_models()
    models = {"hearing": ours["hearing"], "interpreter": Learned.of(world).interpreter(load_world(world))}
    if with_stock:
        theirs = read_models(Path(__file__).parents[1] / "stock.yaml")
        models |= {f"stock {role}": model for role, model in theirs.items()}
    return {role: each.repo + f" {each.quant}" * (each.becomes == "gguf") for role, each in models.items()}


if __name__ == "__main__":
    try:
        main()
    except EdgeError as error:
        sys.exit(f"bench.speed: {error}")
