import stat
from contextlib import closing

import msgspec
import pytest
import zmq

from edge.errors import EdgeError
from edge.wire import link
from edge.wire.sockets import Port, run_root


def test_the_run_folder_is_for_this_user_alone(run_dir):
    run_dir.chmod(0o755)
    assert stat.S_IMODE(run_root().stat().st_mode) == 0o700


def test_a_path_too_long_for_a_socket_is_explained(run_dir):
    with pytest.raises(EdgeError, match="EDGE_RUN_DIR"):
        Port(zmq.ROUTER, run_dir / ("x" * 200), bind=True)


def test_bad_messages_are_dropped_and_counted_and_the_next_gets_through(run_dir):
    not_finite = {"type": "observation", "entity": "a", "numbers": {"n": float("nan")}}
    bad = [
        b"",
        b"\xc1",
        b"\x81\xa1x" + b"\x91" * 9000,
        msgspec.msgpack.encode(link.Progress(1, "done"))[:-1] + b"\x81\x80\x01",  # A value of {{}: 1}.
        *map(msgspec.msgpack.encode, [not_finite, {"type": "x"}]),
    ]
    with (
        closing(Port(zmq.ROUTER, run_dir / "s", link.ToGuard, bind=True)) as server,
        closing(Port(zmq.DEALER, run_dir / "s")) as client,
    ):
        server.max_bytes = link.MAX_BYTES
        for message in [*bad, bytes(link.MAX_BYTES + 1)]:
            client.socket.send(message)
        client.send(link.Progress(1, "done"))
        assert next(filter(None, (server.wait(1) for _ in range(20)))) == [link.Progress(1, "done")]
        assert server.dropped == {"malformed": len(bad), "oversized": 1}
