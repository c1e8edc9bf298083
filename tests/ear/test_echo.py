import numpy as np

from bench.driver import spoken
from edge.audio import FRAME, from_pcm, silence, to_pcm
from edge.ear.echo import EchoCanceller


def test_the_robots_voice_is_taken_out_and_a_persons_is_kept():
    reply, person = spoken("Taking the water bottle to the kitchen table."), spoken("Go to the door.")
    played = np.concatenate([reply, reply, silence(1), 0 * person])
    heard = np.concatenate([silence(0.08), 0.5 * reply, 0.5 * reply, silence(0.92), person])
    canceller, parts = EchoCanceller(), []
    for at in range(0, len(heard), FRAME):
        canceller.played(to_pcm(played[at : at + FRAME]))
        parts.append(from_pcm(canceller.clean(to_pcm(heard[at : at + FRAME]))))
    cleaned = np.concatenate(parts)
    assert cleaned[: 2 * len(reply)].std() < 0.1 * heard[: 2 * len(reply)].std()
    assert cleaned[-len(person) :].std() > 0.7 * person.std()


def test_it_rests_in_silence_and_still_knows_the_echo_afterwards():
    reply = spoken("Taking the water bottle to the kitchen table.")
    played = np.concatenate([reply, reply, silence(3), reply])
    hiss = np.random.default_rng(0).standard_normal(len(played)) * 3e-4
    heard = np.concatenate([silence(0.15), 0.5 * played])[: len(played)] + hiss
    canceller, parts, given, rest = EchoCanceller(), [], 0, len(played) - len(reply) - 4 * FRAME
    for at in range(0, len(heard), FRAME):
        until = at + FRAME * (1 if at < rest else 3)  # The ear falls behind as the last reply starts.
        canceller.played(to_pcm(played[given:until]))
        given = until
        parts.append(from_pcm(canceller.clean(to_pcm(heard[at : at + FRAME]))))
    cleaned, quiet = np.concatenate(parts), slice(rest - FRAME, rest)
    assert to_pcm(cleaned[quiet]) == to_pcm(heard[quiet])
    assert cleaned[rest:].std() < 0.05 * heard[rest:].std()
