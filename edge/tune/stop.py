"""Trains the stop detector's head on recorded words and on synthetic running speech."""

import io
import random
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from string import Template

import msgspec
import numpy as np
import soundfile
from numpy.typing import NDArray
from safetensors.numpy import save_file

from edge.audio import RATE_HZ, Samples, read_audio, resample, silence
from edge.ear.detector import FORMAT, HEAD, SPAN, WINDOW
from edge.ear.whisper import Whisper
from edge.errors import EdgeError
from edge.models.store import locate
from edge.speak.voice import Voice

_ROUNDS = 8
_EPOCHS = 8
_WIDTH = 64
_MARGIN = 2.0
"""Taken off the logit. A false halt voids an order, while a missed word is still caught in the transcript."""
_WORDS = msgspec.yaml.decode((HEAD.parent / "words.yaml").read_bytes(), type=dict[str, str])


@dataclass(frozen=True)
class Speech:
    """Sounds of one source, by what they hold."""

    stops: list[Samples]
    """The word comes last."""
    phrases: list[Samples]
    """One short word follows it."""
    near: list[Samples]
    """Something else comes last."""
    talk: list[Samples]
    calls: list[Samples]
    """A name or word that rhymes comes first, as when a robot is addressed."""


def train(speech_commands: Path, voices: Sequence[Path], out: Path) -> None:
    """Writes the head to the file `out`, from the folders stop/, other/ and noise/ and from Piper voices."""
    if not shutil.which("espeak-ng"):
        raise EdgeError(
            "Training the stop detector needs espeak-ng. Install it with `apt install espeak-ng`."
        )
    encoder = Whisper(locate("ear"))
    features, labels = [], []
    for seed in range(_ROUNDS):
        for window, label in _examples(speech_commands, voices or [locate("voice")], random.Random(seed)):
            features.append(encoder.encode(window).astype(np.float16))
            labels.append(label)
    out.parent.mkdir(parents=True, exist_ok=True)
    save_file(_fit(np.stack(features), labels), out, {"format": FORMAT})


def read_words(folder: Path, left_out: bool) -> dict[str, Samples]:
    """Clips named WORD-SPEAKER_..., of the fifth of the speakers kept for measuring, or of the rest."""
    try:
        paths = [path for path in sorted(folder.iterdir()) if (_speaker(path) % 5 == 0) == left_out]
    except (OSError, ValueError):
        paths = []
    if not paths:
        raise EdgeError(
            f"{folder} should hold clips of many speakers, named like stop-0a1b2c3d_nohash_0.wav."
        )
    return {path.stem: read_audio(path) for path in paths}


def read_noises(folder: Path, left_out: bool) -> list[Samples]:
    """The last fifth of each recording, which is kept for measuring, or the rest."""
    noises = [read_audio(path) for path in sorted(folder.glob("*"))]
    if not noises or min(map(len, noises)) < 20 * RATE_HZ:
        raise EdgeError(f"{folder} should hold recordings of noise, each at least 20 s long.")
    return [np.split(noise, [len(noise) * 4 // 5])[left_out] for noise in noises]


def loud_part(sound: Samples, within_db: float = 20) -> tuple[int, int]:
    """The first and last sample near the peak level. In "stop" the last is about where the lips close."""
    block = RATE_HZ // 100
    power = np.square(sound[: len(sound) // block * block]).reshape(-1, block).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() * 10 ** (-within_db / 10))
    return int(loud[0]) * block, (int(loud[-1]) + 1) * block


def _speaker(path: Path) -> int:
    return int(path.stem.partition("_nohash")[0][-8:], 16)


def _examples(folder: Path, voices: Sequence[Path], rng: random.Random) -> Iterator[tuple[Samples, bool]]:
    """One round of windows, each with whether it holds the whole word."""
    human = _recorded(folder, rng)
    piper = _synthetic([Voice(path) for path in voices], 30, rng)
    espeak = _synthetic([], 40, rng)
    noises = read_noises(folder / "noise", left_out=False)
    replies = [
        np.concatenate(list(voice.say(_pick(rng, "$verbs", "the", "$things", "and", "$remarks"))))
        for voice in [Voice(locate("voice"))] * 12
    ]
    chatter = piper.talk * 4 + espeak.talk + rng.sample(human.talk, min(len(human.talk), 100))
    unfinished = [stop[: loud_part(stop, 6)[1]] for stop in human.stops]
    # The sounds, how many windows, where a window ends in seconds after the sound does, and the label.
    # Every source is on both sides, or the head would learn to tell voices apart instead of words.
    plan: list[tuple[list[Samples], int, tuple[float, float] | None, bool]] = [
        (human.stops, 620, (0.0, 0.33), True),
        (unfinished, 130, (-0.15, -0.04), False),  # So far it could be "start" or "stock".
        (human.near, 200, (-0.1, 0.3), False),
        (human.talk, 520, (-0.15, 0.35), False),
        ([silence(1)], 80, None, False),
    ]
    for speech, count in ((piper, 200), (espeak, 70)):
        plan += [
            (speech.stops, count, (0.0, 0.33), True),
            (speech.phrases, count // 2, (-0.1, 0.1), True),
            (speech.near, count * 5 // 2, (-0.2, 0.3), False),
            (speech.talk, count * 3, None, False),
            (speech.calls, count * 2, None, False),
        ]
    for sounds, count, ends_s, label in plan:
        for _ in range(count):
            # Resampling moves pitch, formants and pace together, which makes another speaker.
            sound = resample(rng.choice(sounds), 400 * rng.randint(34, 47))
            first, last = loud_part(sound)
            end = last + round(rng.uniform(*ends_s) * RATE_HZ) if ends_s else rng.randint(first, last)
            window = _among(sound, end, chatter, rng)
            yield _in_a_room(window, rng.choice(noises), rng.choice(chatter), rng.choice(replies), rng), label


def _recorded(folder: Path, rng: random.Random) -> Speech:
    stops = list(read_words(folder / "stop", left_out=False).values())
    others = read_words(folder / "other", left_out=False)
    # Few recorded words are near "stop", so its "st" is joined to the vowels of unlike words.
    unlike = [sound for name, sound in others.items() if not name.startswith(("up", "off", "on", "unknown"))]
    near = [stop[::-1].copy() for stop in stops[::4]]
    for stop, other in zip(stops, rng.choices(unlike or near, k=len(stops)), strict=True):
        vowel = other[loud_part(other, 8)[0] :] * (np.abs(stop).max() / np.abs(other).max())
        near.append(np.concatenate([stop[: loud_part(stop, 8)[0]], vowel]))
    return Speech(stops, [], near, list(others.values()), [])


def _pick(rng: random.Random, *choices: str) -> str:
    return " ".join(rng.choice(Template(each).substitute(_WORDS).split("|")).strip() for each in choices)


def _synthetic(voices: Sequence[Voice], count: int, rng: random.Random) -> Speech:
    """Spoken by the voices, or by espeak-ng if there are none."""

    pick = partial(_pick, rng)

    def say(text: str) -> Samples:
        pace = rng.uniform(0.9, 1.35)
        if voices:
            return np.concatenate(list(rng.choice(voices).say(text + pick(".|.|!"), pace)))
        voice = f"{pick('$accents')}+{pick('$timbres')}"
        command = ["espeak-ng", "--stdout", "-v", voice, "-s", str(round(150 * pace)), text]
        wave = subprocess.run(command, capture_output=True, check=True).stdout
        return resample(*soundfile.read(io.BytesIO(wave), dtype="float32"))

    leads = "$names|||||I said|you must|just|can you|now|the|a"
    orders = [pick("$names", "$verbs", "the", "$kinds", "$things", "$ends") for _ in range(count // 3)]
    remarks = [pick("$openers", "$remarks", "$near", "$after") for _ in range(count // 4)]
    return Speech(
        stops=[say(pick(leads, "stop")) for _ in range(count * 2 // 3)],
        phrases=[say(pick(leads, "stop", "$after")) for _ in range(count // 2)],
        near=[say(pick(leads, "$near", "|" * 20 + "$after")) for _ in range(count * 2)],
        talk=[say(text) for text in orders + remarks],
        calls=[
            say(pick("$rhymes") + rng.choice(["", f", {pick('$follows')}"])) for _ in range(count * 3 // 2)
        ],
    )


def _among(sound: Samples, end: int, chatter: list[Samples], rng: random.Random) -> Samples:
    """The window that ends at sample `end` of the sound, perhaps with other speech right before and after."""

    def neighbour(chance: float) -> Samples:
        other = rng.choice(chatter)
        other = other[slice(*loud_part(other, 25))]
        gain = rng.uniform(0.4, 1.3) * np.abs(sound).max() / np.abs(other).max()
        return np.asarray(other * gain * (rng.random() < chance), np.float32)

    first, last = loud_part(sound)
    start, finish = 0, len(sound)
    before, after = neighbour(0.55), neighbour(0.35)
    if before.any():  # A quiet "s" starts up to 0.2 s before the loud part.
        start = max(first - round(rng.uniform(0.14, 0.3) * RATE_HZ), 0)
    if after.any():
        finish = last + round(rng.uniform(0.05, 0.2) * RATE_HZ)
    whole = np.concatenate([silence(2), before, sound[start:finish], after, silence(1)])
    end += 2 * RATE_HZ + len(before) - start
    return whole[end - WINDOW : end]


def _in_a_room(window: Samples, noise: Samples, talk: Samples, reply: Samples, rng: random.Random) -> Samples:
    """With echoes, a microphone's colour, noise, a second speaker and a robot's voice, each by chance."""
    white = np.random.default_rng(rng.getrandbits(32)).standard_normal((2, WINDOW))
    hz = np.fft.rfftfreq(2 * WINDOW, 1 / RATE_HZ)
    spectrum = np.fft.rfft(window, 2 * WINDOW) * (1 + hz / 1000) ** rng.uniform(-0.7, 0.5)
    if rng.random() < 0.3:
        echoes = white[0] * np.exp(-np.arange(WINDOW) / (RATE_HZ * rng.uniform(0.02, 0.07)))
        spectrum *= 1 + np.fft.rfft(echoes, 2 * WINDOW) / np.linalg.norm(echoes) * rng.uniform(0.1, 0.7)
    sound = np.fft.irfft(spectrum)[:WINDOW]
    hum = np.fft.irfft(np.fft.rfft(white[1]) * (1 + hz[::2] / 100) ** rng.uniform(-1.2, 0))
    level = float(sound.std()) or 0.01
    others = ((noise, 0.4, (2, 22)), (hum, 0.5, (8, 45)), (talk, 0.1, (10, 22)), (reply, 0.3, (0, 14)))
    for source, chance, below_db in others:
        if rng.random() < chance:
            part: Samples = np.resize(source[rng.randint(0, max(len(source) - WINDOW, 0)) :], WINDOW)
            sound += part * level / (part.std() + 1e-6) * 10 ** (-rng.uniform(*below_db) / 20)
    return np.asarray(sound / (np.abs(sound).max() + 1e-6), np.float32)


def _fit(features: NDArray[np.float16], labels: Sequence[bool]) -> dict[str, NDArray[np.float32]]:
    """The layers that `Head` runs, from features of shape (windows, steps, 384)."""
    import torch
    from torch import nn

    torch.manual_seed(0)
    inputs, targets = torch.from_numpy(features), torch.tensor(labels).float()
    sample = inputs[:: len(inputs) // 1000 + 1].float()
    mean, spread = sample.mean((0, 1)), sample.std((0, 1))
    narrow, span, score = nn.Linear(len(mean), _WIDTH), nn.Linear(_WIDTH * SPAN, _WIDTH), nn.Linear(_WIDTH, 1)
    layers = nn.ModuleDict({"narrow": narrow, "span": span, "score": score})
    batches = [batch for _ in range(_EPOCHS) for batch in torch.randperm(len(inputs)).split(64)]
    optimizer = torch.optim.AdamW(layers.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=len(batches), pct_start=0.1)
    for batch in batches:
        kept = nn.functional.dropout(torch.ones(len(batch), 1, len(mean)), 0.2)
        steps = narrow((inputs[batch].float() - mean) * (kept / spread)).relu()
        spans = nn.functional.pad(steps, (0, 0, SPAN // 2, SPAN // 2)).unfold(1, SPAN, 1).flatten(2)
        logits = score(span(spans).relu()).amax((1, 2))
        optimizer.zero_grad()
        torch.autograd.backward(nn.functional.binary_cross_entropy_with_logits(logits, targets[batch]))
        optimizer.step()
        schedule.step()
    with torch.no_grad():  # The scaling and the threshold go into the weights, which keeps `Head` plain.
        narrow.weight.div_(spread)
        narrow.bias.sub_(narrow.weight @ mean)
        score.bias.sub_(_MARGIN)
    return {name: weight.numpy() for name, weight in layers.state_dict().items()}
