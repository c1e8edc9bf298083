"""Trains the interpreter's adapter on generated sentences."""

import json
import os
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import cache
from pathlib import Path

import torch
from safetensors.torch import save_file
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from edge.interpret.notation import call_pieces, prompt, sentence_pieces
from edge.models.llama import ADAPTER_FORMAT
from edge.tune.lessons import Lesson, Syllabus
from edge.tune.llama import Adapter, Llama

_PEAK_RATE = 1.5e-3
_WARM_UP_STEPS = 20
_COOLING_SHARE = 0.5
_STEPS_PER_CHECKPOINT = 20
# Each worker takes a lesson on one core. With more, their gradients would arrive too stale.
_WORKERS = min(2, os.cpu_count() or 1)


def train(base: Path, out: Path, steps: int, excluded: Collection[str]) -> Iterator[tuple[int, float]]:
    """Writes the adapter to `out` as it goes, and yields each step with its loss per sentence.

    A checkpoint beside `out` lets the same call resume.
    """
    torch.manual_seed(0)
    torch.set_num_threads(1)
    model = Llama(base / "model.safetensors", json.loads((base / "config.json").read_bytes()))
    checkpoint = out.with_suffix(".checkpoint")
    done, adapter, moments = torch.load(checkpoint) if checkpoint.exists() else (0, model.new_adapter(), None)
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

    syllabus = Syllabus(excluded)
    running: set[Future[tuple[float, tuple[torch.Tensor, ...]]]] = set()
    with (
        threadpool_limits(1),
        ThreadPoolExecutor(_WORKERS, "study", torch.set_flush_denormal, (True,)) as pool,
    ):
        for step in range(done + 1, steps + 1):
            while len(running) < _WORKERS:
                copy = {name: each.clone().requires_grad_() for name, each in adapter.items()}
                running.add(pool.submit(study, syllabus.lesson(step + len(running)), copy))
            finished = wait(running, return_when=FIRST_COMPLETED).done.pop()
            running.remove(finished)
            loss, gradients = finished.result()
            for weight, gradient in zip(adapter.values(), gradients, strict=True):
                weight.grad = gradient.contiguous()
            torch.nn.utils.clip_grad_norm_(adapter.values(), 1.0)
            share = min(step / _WARM_UP_STEPS, 1, (steps + 1 - step) / (steps * _COOLING_SHARE))
            optimizer.param_groups[0]["lr"] = _PEAK_RATE * share
            optimizer.step()
            if step % _STEPS_PER_CHECKPOINT == 0 or step == steps:
                save_file({k: v.half() for k, v in adapter.items()}, out, {"format": ADAPTER_FORMAT})
                torch.save((step, adapter, optimizer.state_dict()), out.with_suffix(".part"))
                out.with_suffix(".part").replace(checkpoint)
            yield step, loss
