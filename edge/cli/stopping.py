"""Commands that stop and release robots. They import little, and not Typer, so that a stop starts at once."""

from typing import TYPE_CHECKING

from edge.errors import EdgeError

if TYPE_CHECKING:
    from edge.wire.local import Reset, Standing, Stop

_REST_S = 2.0


def stop() -> None:
    """Latch every running guard: robots stop, and refuse orders until a reset."""
    from edge.wire.local import Stop
    from edge.wire.stops import require_rest

    for standing in _ask_guards(Stop("edge stop", latch=True), _REST_S):
        require_rest(standing)
    print("Latched, and the robots are at rest. `edge reset` releases them.")


def reset() -> None:
    """Release the latch. Nothing starts to move."""
    from edge.wire.local import Reset
    from edge.wire.stops import require_released

    for standing in _ask_guards(Reset(), 0):
        require_released(standing)
    print("Reset. The robots wait for a new order.")


def _ask_guards(request: "Stop | Reset", rest_s: float) -> "list[Standing]":
    from concurrent.futures import ThreadPoolExecutor

    from edge.wire.sockets import run_root
    from edge.wire.stops import ask_guard, guard_folders

    folders = guard_folders()
    if not folders:
        raise EdgeError(
            f"No guard is running in {run_root()}. Start one with `edge run`, with the same EDGE_RUN_DIR."
        )
    with ThreadPoolExecutor(len(folders)) as pool:  # No guard waits on another's answer.
        answers = list(pool.map(lambda folder: ask_guard(folder, request, rest_s), folders))
    if None in answers:
        raise EdgeError(
            "A guard did not answer, and may not have obeyed. Its robots stop by themselves; check them."
        )
    return list(filter(None, answers))
