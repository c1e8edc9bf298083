"""Virtual microphones and loudspeakers for PortAudio: a private PulseAudio's null sinks, through ALSA."""

import os
import subprocess
import time

from edge.audio import to_pcm

NO_DEVICES = "pcm.unusable { type asym }"
"""PortAudio 19.6 aborts unless ALSA names a device that cannot be opened, as every real system's does."""
_ALSA = """
pcm.desk_mic { type asym; capture.pcm { type pulse; device desk_mic.monitor } }
pcm.wall_mic { type asym; capture.pcm { type pulse; device wall_mic.monitor } }
pcm.desk_speaker { type asym; playback.pcm { type pulse; device desk_speaker } }
"""


class SoundServer:
    """A process that starts with `environment` sees these devices, and none of this machine's."""

    def __init__(self, folder):
        (folder / "asound.conf").write_text(NO_DEVICES + _ALSA)
        (folder / "daemon.conf").write_text("rescue-streams = no\nexit-idle-time = -1\nenable-shm = no\n")
        (folder / "client.conf").write_text("autospawn = no\n")
        self.environment = {
            "ALSA_CONFIG_PATH": str(folder / "asound.conf"),
            "PULSE_SERVER": f"unix:{folder}/pulse",
            "PULSE_CONFIG": str(folder / "daemon.conf"),
            "PULSE_CLIENTCONFIG": str(folder / "client.conf"),
            "PULSE_COOKIE": str(folder / "cookie"),
        }
        self._options = {"env": os.environ | self.environment | {"HOME": str(folder)}}
        self._options["env"] |= dict.fromkeys(("PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"), str(folder / "own"))
        listen = f"module-native-protocol-unix socket={folder}/pulse auth-anonymous=1"
        self._modules, self._processes = {}, []
        self._spawn("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "-L", listen)
        while not (folder / "pulse").exists():
            assert self._processes[0].poll() is None
            time.sleep(0.02)
        for name in ("desk_mic", "wall_mic", "desk_speaker"):
            self.plug(name)
        # Streams of the default device are moved to the next, instead of being ended.
        self._pactl("set-default-sink", "wall_mic")
        self._pactl("set-default-source", "wall_mic.monitor")

    def plug(self, name):
        self._modules[name] = self._pactl(
            "load-module", "module-null-sink", f"sink_name={name}", "rate=48000", "channels=1", "norewinds=1"
        )

    def unplug(self, name):
        self._pactl("unload-module", self._modules.pop(name))

    def say(self, name, samples):
        """Starts a sound at a microphone."""
        player = self._pacat("--playback", name, stdin=subprocess.PIPE, pipesize=1 << 20)
        with player.stdin:
            player.stdin.write(to_pcm(samples))

    def listen(self, name):
        """A file of what a loudspeaker plays from now on."""
        return self._pacat("--record", f"{name}.monitor", stdout=subprocess.PIPE).stdout

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            with process:
                process.kill()

    def _pacat(self, way, device, **options):
        form = ("--rate=16000", "--channels=1", "--format=s16le", "--latency-msec=100")
        return self._spawn("pacat", way, "-d", device, *form, **options)

    def _spawn(self, *command, **options):
        command = ("setpriv", "--pdeathsig", "KILL", *command)  # Even a killed test leaves none behind.
        self._processes.append(
            subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._options, **options)
        )
        return self._processes[-1]

    def _pactl(self, *args):
        return subprocess.check_output(["pactl", *args], text=True, **self._options).strip()
