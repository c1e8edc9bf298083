"""Results as JSON, as a page that needs nothing else, and as lines for a terminal."""

from collections.abc import Iterator
from pathlib import Path

import jinja2
import msgspec

from bench.speed.orders import Trial
from bench.speed.results import STAGES, Results, accuracy
from edge.record import plots

DATA, PAGE = "speed.json", "speed.html"
_AFTER_COMMAND = ("later calls", "speak")


def write(results: Results, folder: Path) -> None:
    """Replaces those of an earlier run."""
    (folder / DATA).write_bytes(msgspec.json.format(msgspec.json.encode(results)))
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    pages.filters["figure"] = plots.figure
    rows = results.rows.values()
    told = dict.fromkeys(name for row in rows for name in row.stages_ms)
    stages = [name for name in dict.fromkeys((*STAGES, *told)) if name in told]
    drawn = _plots(results, [name for name in stages if name not in _AFTER_COMMAND])
    page = pages.get_template(PAGE).render(results=results, rows=rows, stages=stages, plots=drawn)
    (folder / PAGE).write_text(page, "utf-8")


def lines(results: Results) -> Iterator[str]:
    """The main figures."""
    for row in results.rows.values():
        yield f"{row.label}: {accuracy(row.trials)}" + f"; {row.failures} failed" * bool(row.failures)
        yield f"  to the first command: {row.command_ms or 'none'}"
        yield f"  to the first sound:   {row.sound_ms or 'none'}"
        yield f"  sound after command:  {row.sound_after_command_ms or 'none'}"
        stages = ", ".join(f"{name} {each.median:.0f}" for name, each in row.stages_ms.items())
        yield f"  median stages in ms:  {stages}"
        if ratio := row.times_stock:
            yield f"  times the stock chain: {ratio.median:.1f} at the median, {ratio.p95:.1f} at p95"
        power = f"{row.watts:.1f} W" if row.watts else "power not reported"
        yield f"  {row.pss_mb:,.0f} MB, {row.cpu_s_per_turn:.1f} s of CPU a turn, {power}"
    yield ". ".join(f"{name}: {state}" for name, state in results.coverage.items()) + "."


def show(row: str, trial: Trial) -> None:
    """One line, as a run goes."""
    took = f"{trial.command_ms:,.0f} ms" if trial.command_ms else "-"
    stages = " ".join(f"{name} {ms:.0f}" for name, ms in trial.stages_ms.items())
    print(f"  {row:9}{trial.verdict:7}{took:>9}  {trial.failure or trial.heard}  [{stages}]", flush=True)


def _plots(results: Results, stages: list[str]) -> dict[str, str]:
    rows = results.rows.values()
    commands = {row.label: [each.command_ms for each in row.trials if each.command_ms] for row in rows}
    sounds = {row.label: [each.sound_ms for each in row.trials if each.sound_ms] for row in rows}
    medians = {
        row.label: [row.stages_ms[name].median if name in row.stages_ms else 0 for name in stages]
        for row in rows
    }
    verdicts = {row.label: list(row.verdicts.values()) for row in rows}
    return {
        "End of speech to the first command": plots.spreads("First command", commands, "ms"),
        "End of speech to the first sound": plots.spreads("First sound", sounds, "ms"),
        "Medians of the stages before a command": plots.bars("Stages", medians, stages, "ms"),
        "Accuracy": plots.bars("Accuracy", verdicts, list(next(iter(rows)).verdicts)),
    }
