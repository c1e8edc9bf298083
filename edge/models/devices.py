"""Which processor a model runs on. Nothing depends on a GPU."""

from collections.abc import Callable
from typing import Generic, Literal, TypeVar

from msgspec import Struct

T = TypeVar("T")
Device = Literal["cuda", "cpu"]


class Placed(Struct, Generic[T], frozen=True):
    """A loaded model, and where it runs."""

    model: T
    device: Device
    fault: str = ""
    """Why a GPU that was there could not run it."""


def on_best_device(load: Callable[[Device], T], has_gpu: bool) -> Placed[T]:
    """`load` must also run the model once, since a broken CUDA fails only then."""
    fault = ""
    if has_gpu:
        try:
            return Placed(load("cuda"), "cuda")
        except Exception as error:  # Each library has its own kinds. A fault of the model's comes again.
            fault = str(error).partition("\n")[0] or type(error).__name__
    return Placed(load("cpu"), "cpu", fault)


def whisper_has_gpu() -> bool:
    """Whether CTranslate2 was built for CUDA, and finds a GPU."""
    import ctranslate2

    return bool(ctranslate2.get_cuda_device_count())


def llama_has_gpu() -> bool:
    """Whether llama.cpp was built for a GPU, and finds one."""
    import llama_cpp

    return bool(llama_cpp.llama_supports_gpu_offload())
