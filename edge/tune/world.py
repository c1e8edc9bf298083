"""`edge tune`: a world's own adapter, kept only if it does better than the interpreter that it has."""

import hashlib
import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from edge import SHIPPED
from edge.converse.decision import Context, Request
from edge.converse.orders import Orders
from edge.converse.setup import load_embedder, load_interpreter
from edge.converse.wordings import read_wordings
from edge.errors import EdgeError
from edge.evaluate.cases import Case, Expectation, Wanted
from edge.evaluate.evaluate import evaluate
from edge.language.words import plain
from edge.models import store
from edge.models.learned import Learned, trained_skills
from edge.tune.catalogue import Domain
from edge.tune.interpreter import Course, train
from edge.tune.lessons import Lesson, Syllabus
from edge.tune.rewording import domain_of
from edge.tune.sentences import Source, sources
from edge.world.facts import Facts
from edge.world.schema import Step, World

_RATE, _MAX_STEPS, _SENTENCES = 3e-4, 400, 24
_REHEARSAL_EVERY = 4
"""One lesson in this many is on other robots, so that the adapter does not unlearn how people talk."""
_HELD_OUT_EVERY, _HELD_OUT_CASES = 5, 40
_CONVERTING_S = 45
_COST_OF_WRONG = 5
"""How many right answers one wrong move outweighs."""

Report = Callable[[str, float], None]
"""Is told each stage's name, and the share of it that is done."""
Scores = dict[str, Counter[str]]
"""Verdicts on each set of cases."""


class Outcome(NamedTuple):
    """What came of tuning."""

    before: Scores
    after: Scores
    kept: bool
    unworded: list[str]
    """Skills that were left out, as no example shows all their arguments."""


def tune(
    world: World, learned: Learned, cases: dict[Path, list[Case]], seconds: float, report: Report
) -> Outcome:
    """Takes about `seconds` in all. If it is interrupted, the same call goes on from its checkpoint."""
    begun_s = time.monotonic()
    own = [name for name in world.offered if name not in trained_skills(world)]
    if not own:
        raise EdgeError(
            "The shipped interpreter already knows all of this world's skills, so there is nothing to tune."
        )
    report("Finding wordings", 0)
    old, kept = learned.locate(world, None), list(read_wordings(learned.wordings))
    domain = domain_of(world, own, kept, load_interpreter(world, old).read, Random(0))
    if not domain.skills:
        raise EdgeError(
            f"No example shows all the arguments of its skill. Add one that does to: {', '.join(own)}."
        )
    taught, unseen = _split(domain)
    sets = {str(path): (each, path.parent) for path, each in cases.items()}
    if unseen:
        sets["new wordings"] = list(_cases(world, unseen)), Path()
    if not sets:
        raise EdgeError(
            "There are too few wordings to spare any for measuring. Add examples, or give --cases."
        )
    excluded = sorted({plain(case.say) for each, _ in sets.values() for case in each if case.say})
    syllabus = Syllabus(0, excluded)
    offered = taught + syllabus.common(trained_skills(world))

    def lesson(seed: int) -> Lesson:
        rehearsal = syllabus.lesson(seed)  # Which also seeds what follows.
        if seed % _REHEARSAL_EVERY:
            return syllabus.taught(
                offered, syllabus.strangers(world.offered), _SENTENCES, True, world.offered
            )
        return rehearsal

    def score(stage: str, model: Path | str) -> Scores:
        scores: Scores = {name: Counter() for name in sets}
        total = sum(len(each) for each, _ in sets.values())
        for name, (each, folder) in sets.items():
            for result in evaluate(world, each, folder, model):
                scores[name][result.verdict or "unjudged"] += 1
                report(stage, sum(map(Counter.total, scores.values())) / total)
        return scores

    large = store.read_models()["large_interpreter"]
    recipe = hashlib.sha256(
        msgspec.json.encode((large.path.parent.name, world.offered, domain, excluded))
    ).hexdigest()
    work = store.folder() / f"tuning-{recipe[:10]}"
    work.mkdir(parents=True, exist_ok=True)
    before = score("Measuring before", old)
    left_s = seconds - 2 * (time.monotonic() - begun_s) - _CONVERTING_S
    base, new = store.download(large, offline=True), replace(large, adapter=str(work / "adapter.safetensors"))
    course = Course(
        lesson, _RATE, _MAX_STEPS, max(left_s, seconds / 4), SHIPPED / "models" / str(large.adapter)
    )
    stage = "Training, resumed" if any(work.iterdir()) else "Training"
    for done, _ in train(base, work / "adapter.safetensors", course):
        report(stage, done)
    report("Converting", 0)
    after = score("Measuring after", store.prepare(new, base))
    gains = [_worth(after[name]) - _worth(before[name]) for name in sets]
    better = min(gains) >= 0 < max(gains)
    _keep(new, learned, world) if better else shutil.rmtree(new.path.parent)
    shutil.rmtree(work)
    return Outcome(before, after, better, [name for name in own if name not in domain.skills])


def _split(domain: Domain) -> tuple[list[Source], list[Source]]:
    """Wordings to train on, and others to measure with. A skill with very few has none to spare."""
    taught, unseen = [], []
    for source in sources(domain):
        held = source.entry.say[_HELD_OUT_EVERY - 1 :: _HELD_OUT_EVERY]
        left = tuple(each for each in source.entry.say if each not in held)
        taught.append(Source(source.name, replace(source.entry, say=left), domain))
        unseen += [Source(source.name, replace(source.entry, say=held), domain)] * bool(held)
    return taught, unseen


def _cases(world: World, unseen: Sequence[Source]) -> Iterator[Case]:
    """Generated sentences that are either one clear order, or none at all."""
    syllabus, orders = Syllabus(0), Orders(world, load_embedder(store.locate("embedder")))
    syllabus.lesson(0)
    lesson = syllabus.taught(
        unseen, syllabus.strangers(world.offered), 10 * _HELD_OUT_CASES, True, world.offered
    )
    context, count = Context(robots=tuple(world.robots)[:1]), 0
    for sentence in lesson.sentences:
        calls = tuple(call for call in sentence.calls if call.order)
        if len(world.robots) > 1 and any(call.who for call in calls):
            continue
        plan = orders.resolve(Request("", calls), context, Facts.at_start(world)).plan if calls else ((),)
        if plan and (count := count + 1) <= _HELD_OUT_CASES:
            steps = [
                Wanted(step.skill, {**step.args})
                for stage in plan
                for step in stage
                if isinstance(step, Step)
            ]
            named = world.names(context.robots[0])[0] if len(world.robots) > 1 else ""
            yield Case(count, f"{named} {sentence.text}", expect=Expectation([steps] if steps else []))


def _worth(verdicts: Counter[str]) -> int:
    return verdicts["right"] - _COST_OF_WRONG * verdicts["wrong"]


def _keep(new: store.Model, learned: Learned, world: World) -> None:
    replaced = learned.interpreter(world).path.parent if learned.adapter.exists() else None
    try:
        learned.folder.mkdir(parents=True, exist_ok=True)
        if replaced:
            shutil.copyfile(learned.adapter, learned.adapter.with_suffix(".previous"))
        Path(shutil.copyfile(str(new.adapter), learned.adapter.with_suffix(".part"))).replace(learned.adapter)
    except OSError as error:
        raise EdgeError(
            f"Could not write {learned.adapter}: {error.strerror}. Mend that, and run this again."
        ) from error
    if replaced and replaced != new.path.parent:
        shutil.rmtree(replaced, ignore_errors=True)
