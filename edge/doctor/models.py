"""Loads each model as a run would, in another process, since a damaged file or driver can crash one."""

import multiprocessing
import os
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any

from edge.doctor.findings import Finding
from edge.models.devices import Placed, on_best_device, whisper_has_gpu
from edge.models.store import Model
from edge.world.schema import World

_ON_GPU = {"hearing": "CTranslate2", "interpreter": "llama-cpp-python"}
"""The roles that use a GPU, and their libraries."""
_DRIVER_FILES = ("/dev/nvidiactl", "/etc/nv_tegra_release")
_BUILD = "Build it for CUDA as docs/jetson.md shows, and check that you are in the `video` group."


def check_models(models: Mapping[str, Model], world: World, busy: bool) -> Iterator[Finding]:
    """While a run is `busy` they are not loaded, which would slow it."""
    placed: dict[str, Placed[None]] = {}
    pool = _pool()
    for role, model in models.items():
        name = f"{role} ({Path(model.repo).name})"
        if not model.path.exists():
            fetch = "Run `edge models fetch`."
            if model.adapter and Path(model.adapter).is_absolute():
                fetch = "Run `edge models fetch`, then `edge run`, which merges in the world's adapter."
            yield Finding("model", "broken", f"{name} is missing from {model.path.parents[1]}.", fetch)
            continue
        if busy:
            yield Finding("model", "ok", f"{name} is there. It is not loaded while a run is going.")
            continue
        refetch = f"Delete {model.path.parent}, and run `edge models fetch`."
        try:
            outcome = pool.submit(_try, role, model.path, world).result()
        except BrokenProcessPool:
            pool.shutdown()
            pool, outcome = _pool(), "its library crashed"
            refetch += " If --no-gpu avoids it, the GPU's driver is at fault." * (role in _ON_GPU)
        if isinstance(outcome, str):
            yield Finding("model", "broken", f"{name} does not load: {outcome.rstrip('.')}.", refetch)
        else:
            placed[role] = outcome
            yield Finding("model", "ok", f"{name} runs on the {'CPU' if outcome.device == 'cpu' else 'GPU'}.")
    pool.shutdown()
    hidden = os.environ.get("CUDA_VISIBLE_DEVICES") == ""
    yield from judge_gpu(placed, any(Path(each).exists() for each in _DRIVER_FILES), hidden)


def judge_gpu(placed: Mapping[str, Placed[None]], has_driver: bool, hidden: bool) -> Iterator[Finding]:
    """Why each model that could use a GPU does, or does not."""
    able = {role: placed[role] for role in _ON_GPU if role in placed}
    if hidden:
        yield Finding("GPU", "note", "Hidden by --no-gpu, or by an empty CUDA_VISIBLE_DEVICES.")
    elif not (has_driver or any(each.device == "cuda" or each.fault for each in able.values())):
        yield Finding("GPU", "note", "No NVIDIA driver was found. No model needs a GPU.")
    else:
        for role, each in able.items():
            if each.device == "cuda":
                yield Finding("GPU", "ok", f"It runs the {role} model.")
            elif each.fault:
                fix = "Check that CUDA 12 and cuDNN 9 are installed, and that the GPU has memory free."
                yield Finding("GPU", "warning", f"The {role} model failed on it: {each.fault}", fix)
            else:
                text = f"{_ON_GPU[role]} finds no GPU, so the {role} model is on the CPU."
                yield Finding("GPU", "warning", text, _BUILD)


def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def _try(role: str, path: Path, world: World) -> Placed[None] | str:
    """Where it runs, or why it does not."""
    try:
        placed = _load(role, path, world)
    except Exception as error:  # Each library has its own kinds.
        return str(error).partition("\n")[0] or type(error).__name__
    return Placed(None, placed.device, placed.fault)


def _load(role: str, path: Path, world: World) -> Placed[Any]:
    if role == "hearing":
        from edge.hear.transcriber import Transcriber

        return on_best_device(lambda device: Transcriber(path, world, 1, device), whisper_has_gpu())
    if role == "interpreter":
        from edge.interpret.model import LanguageModel

        model = LanguageModel(path, 1)
        return Placed(model, model.device, model.gpu_fault)
    if role == "ear":
        from edge.ear.detector import StopDetector
        from edge.ear.vad import Vad
        from edge.ear.whisper import Whisper

        return Placed((Vad(), StopDetector(Whisper(path))), "cpu")
    if role == "voice":
        from edge.speak.voice import Voice

        return Placed(Voice(path), "cpu")
    if role == "reader":
        from edge.serve.guide.reader import Reader

        return Placed(Reader(path, 1), "cpu")
    from edge.ground.embedder import Embedder

    return Placed(Embedder(path), "cpu")
