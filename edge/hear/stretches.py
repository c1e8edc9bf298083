"""Cuts long speech at its pauses. More speech never moves a cut, so each stretch is heard only once."""

import numpy as np

from edge.audio import FRAME, FRAME_S, Samples

_LEAST_FRAMES, _FOLLOWING_FRAMES = round(6 / FRAME_S), round(4 / FRAME_S)
"""Whisper hears better with context, so a cut has this much before it and after it."""
_PAUSE_FRAMES = 4
_QUIET = 0.01
"""A pause's share of the power of the speech before it."""


def stretches(samples: Samples, longest_s: float) -> list[Samples]:
    """Speech with no pause in its first `longest_s` is cut where it is quietest."""
    longest = int(longest_s / FRAME_S)
    powers = np.square(samples[: min(len(samples) // FRAME, longest) * FRAME]).reshape(-1, FRAME).mean(axis=1)
    if len(powers) < _LEAST_FRAMES + _FOLLOWING_FRAMES:
        return [samples]
    between = powers[_LEAST_FRAMES : len(powers) - _FOLLOWING_FRAMES + _PAUSE_FRAMES]
    levels = np.lib.stride_tricks.sliding_window_view(between, _PAUSE_FRAMES).max(axis=1)
    pauses = np.flatnonzero(levels < _QUIET * powers[:_LEAST_FRAMES].mean())
    if not len(pauses) and len(powers) < longest:
        return [samples]
    at = (_LEAST_FRAMES + (pauses[0] if len(pauses) else levels.argmin()) + _PAUSE_FRAMES // 2) * FRAME
    return [samples[:at], *stretches(samples[at:], longest_s)]
