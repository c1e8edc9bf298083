"""A controller written from docs/protocol.md alone, with one flaw of the test's choosing."""

import math
import threading
import time

import msgspec
import zmq


def now():
    return round(time.monotonic() * 1e6)


class Faulty:
    def __init__(self, folder, flaw=""):
        self.flaw, self.address, self.closing = flaw, f"ipc://{folder}/robots", threading.Event()
        self.token = self.answered = self.epoch = self.sequence = self.coasting = self.commands = 0
        self.fault, self.ended, self.job, self.paused, self.x_m = "", None, None, None, 0.0
        self.thread = threading.Thread(target=self.run)

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.thread.join()

    def run(self):
        with zmq.Context.instance().socket(zmq.DEALER) as self.socket:
            self.socket.linger, self.socket.immediate = 0, True
            self.socket.connect(self.address)
            period = 200_000 if self.flaw == "beats slowly" else 50_000
            while not self.closing.is_set():
                self.socket.poll(max(math.ceil((self.token + period - now()) / 1000), 0))
                self.watch()
                while self.socket.poll(0):
                    try:
                        self.take(msgspec.msgpack.decode(self.socket.recv()))
                    except (msgspec.DecodeError, KeyError, TypeError):
                        if self.flaw == "dies of a malformed message":
                            return
                if now() - self.token >= period:
                    self.beat()

    def send(self, kind, **fields):
        if self.socket.poll(0, zmq.POLLOUT):
            self.socket.send(msgspec.msgpack.encode({"type": kind, **fields}))

    def fresh(self, token, life=400_000):
        return now() - life < token <= self.token

    def stop(self):
        self.coasting = 10 * bool(self.job and self.flaw == "says rested while it coasts")
        self.job = None

    def watch(self):
        life = 1_000_000 if self.flaw == "waits a second for pulses" else 400_000
        if self.epoch and not self.fault and not self.fresh(self.answered, life):
            self.fault, self.paused = "link lost", self.job
            if self.flaw != "drives on without a link":
                self.stop()

    def take(self, message):
        if message["session"] == 8 or (self.flaw == "takes any session" and message["type"] == "command"):
            {"pulse": self.pulse, "command": self.command}[message["type"]](message)

    def pulse(self, message):
        if self.flaw == "trusts any pulse":
            self.answered = self.token
        elif message["token"] <= self.token:
            self.answered = max(self.answered, message["token"])
        if self.flaw == "resumes" and self.fault and self.fresh(self.answered):
            self.job, self.paused = self.job or self.paused, None
        if self.flaw == "keeps its first epoch" and self.epoch:
            return
        if message["epoch"] > self.epoch or (
            self.flaw == "takes a lower epoch" and message["epoch"] < self.epoch
        ):
            self.epoch, self.sequence, self.fault, self.ended = message["epoch"], 0, "", None
            if self.flaw != "drives on after a stop":
                self.stop()
        elif self.job and message["start"] == self.job["sequence"]:
            self.job["partners"] = []

    def command(self, message):
        sequence = message["sequence"]
        allowed = {
            "takes commands with a fault": not self.fault,
            "takes any epoch": message["epoch"] == self.epoch,
            "takes any token": self.fresh(message["token"]),
            "takes a repeat": sequence != self.sequence,
            "takes an earlier command": sequence >= self.sequence,
        }
        if self.flaw == "takes no command" or not all(
            ok or flaw == self.flaw for flaw, ok in allowed.items()
        ):
            return
        self.sequence = sequence
        if message["skill"] == "go_to":
            self.job, self.commands = message, self.commands + 1
            self.send("progress", sequence=sequence, stage="accepted")
        else:
            self.ended = {"type": "progress", "sequence": sequence, "stage": "interrupted"}
            self.send("progress", **self.ended)

    def beat(self):
        if self.coasting or (self.job and (not self.job["partners"] or self.flaw == "starts alone")):
            self.x_m, self.coasting = self.x_m + 0.05, max(self.coasting - 1, 0)
            self.send("observation", entity="rover", position_m=[self.x_m, 0])
        if self.flaw == "reports a number as text":
            self.send("observation", entity="rover", numbers={"volts": "12"})
        self.token = now()
        self.send(
            "status",
            version=1,
            robot="rover",
            session=8,
            epoch=self.epoch,
            fault=self.fault,
            token=self.token // 1000 if self.flaw == "counts milliseconds" else self.token,
            rested=self.flaw != "never says rested",
            ended=None if self.flaw == "forgets how it ended" else self.ended,
        )
