"""Trains the interpreter's adapter on generated sentences."""

import json
import os
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from edge.interpret.notation import call_pieces, prompt, sentence_pieces
from edge.models.llama import ADAPTER_FORMAT
from edge.tune.lessons import Lesson
from edge.tune.llama import Adapter, Llama

_WARM_UP_SHARE = 0.03
_COOLING_SHARE = 0.5
_STEPS_PER_CHECKPOINT = 10
# Each worker takes a lesson on one core. With more, their gradients would arrive too stale.
_WORKERS = min(2, os.cpu_count() or 1)


@dataclass(frozen=True)
class Course:
    """What to learn, and for how long: it ends at whichever limit comes first."""

    lesson: Callable[[int], Lesson]
    rate: float
    steps: int
    seconds: float = float("inf")
    start: Path | None = None
    """An adapter to go on from."""


def train(base: Path, out: Path, course: Course) -> Iterator[tuple[float, float]]:
    """Writes the adapter to `out` as it goes. After each step, yields the share done and the loss.

    A checkpoint beside `out` lets the same call resume.
    """
    torch.manual_seed(0)
    torch.set_num_threads(1)
    model = Llama(base / "model.safetensors", json.loads((base / "config.json").read_bytes()))
    checkpoint = out.with_suffix(".checkpoint")
    if checkpoint.exists():
        step, spent_s, adapter, moments = torch.load(checkpoint)
    else:
        adapter = load_file(course.start) if course.start else model.new_adapter()
        step, spent_s, adapter, moments = 0, 0.0, {k: v.float() for k, v in adapter.items()}, None
    optimizer = torch.optim.Adam(adapter.values(), betas=(0.85, 0.98), fused=True)
    if moments:
        optimizer.load_state_dict(moments)
    tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
    encode = cache(lambda piece: tokenizer.encode(piece).ids)

    def tokens(pieces: Iterable[str]) -> list[int]:
        return [token for piece in pieces for token in encode(piece)]

    def study(lesson: Lesson, weights: Adapter) -> tuple[float, tuple[torch.Tensor, ...]]:
        samples = [
            (tokens(sentence_pieces(each.text.split())), tokens(call_pieces(each.calls)))
            for each in lesson.sentences
        ]
        loss = model.loss(weights, tokens([prompt(lesson.skills)]), samples) / len(samples)
        return loss.item(), torch.autograd.grad(loss, list(weights.values()))

    begun_s, done = time.monotonic() - spent_s, max(step / course.steps, spent_s / course.seconds)
    running: set[Future[tuple[float, tuple[torch.Tensor, ...]]]] = set()
    with (
        threadpool_limits(1),
        ThreadPoolExecutor(_WORKERS, "study", torch.set_flush_denormal, (True,)) as pool,
    ):
        while done < 1:
            step += 1
            while len(running) < _WORKERS:
                copy = {name: each.clone().requires_grad_() for name, each in adapter.items()}
                running.add(pool.submit(study, course.lesson(step + len(running)), copy))
            finished = wait(running, return_when=FIRST_COMPLETED).done.pop()
            running.remove(finished)
            loss, gradients = finished.result()
            for weight, gradient in zip(adapter.values(), gradients, strict=True):
                weight.grad = gradient.contiguous()
            torch.nn.utils.clip_grad_norm_(adapter.values(), 1.0)
            spent_s, left = time.monotonic() - begun_s, 1 - done
            done = max(step / course.steps, spent_s / course.seconds)
            optimizer.param_groups[0]["lr"] = course.rate * min(
                done / _WARM_UP_SHARE, 1, left / _COOLING_SHARE
            )
            optimizer.step()
            if step % _STEPS_PER_CHECKPOINT == 0 or done >= 1:
                save_file({k: v.half() for k, v in adapter.items()}, out, {"format": ADAPTER_FORMAT})
                torch.save((step, spent_s, adapter, optimizer.state_dict()), out.with_suffix(".part"))
                out.with_suffix(".part").replace(checkpoint)
            yield min(done, 1), loss
