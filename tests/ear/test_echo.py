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
