import time

import zmq

from edge.ear.replies import Replies
from edge.speak.publisher import Publisher
from edge.wire.link import Speech
from edge.wire.sockets import Port


def test_only_a_reply_that_a_controller_plays_is_expected_as_an_echo(run_dir):
    publisher = Publisher(run_dir / "speech", None)
    everything, played = Replies(run_dir / "speech"), Replies(run_dir / "speech", only_played=True)
    controller = Port(zmq.SUB, run_dir / "speech", Speech)
    controller.socket.subscribe("loud")
    heard = {everything: set(), played: set()}
    for _ in range(2000):
        publisher.admit()
        publisher.publish(Speech("mute", "", b"mm"))
        publisher.publish(Speech("loud", "", b"ll"))
        time.sleep(0.01)
        for replies, sounds in heard.items():
            sounds.update(replies.take(10).strip(b"\0").decode())
        if all(heard.values()):
            break
    for port in (publisher._port, everything.port, played.port, controller):
        port.close()
    assert heard == {everything: {"m", "l"}, played: {"l"}}
