"""Opens a running console in a tethered headset, through adb."""

import shlex
import subprocess

from edge.console.address import Address, published
from edge.errors import EdgeError
from edge.wire.sockets import run_root
from edge.wire.stops import guard_folders

_BROWSER = "com.oculus.browser"
_ADB_S = 20
_MENDS = {
    "unauthorized": "has not authorised this computer. Put it on, and allow USB debugging",
    "no": "may not be opened by this user. Add a udev rule for USB vendor 2833, and plug it in again",
}
"""By the first word of a device's state, which for the last is `no permissions`."""


def running_console(port: int | None) -> Address:
    """The only one, or the one on a port."""
    found = [each for each in map(published, guard_folders()) if each and port in (None, each.port)]
    if not found:
        raise EdgeError(
            f"No console is running in {run_root()}{f' on port {port}' if port else ''}. "
            "Start one with `edge run WORLD --console`, with the same EDGE_RUN_DIR."
        )
    if len(found) > 1:
        ports = ", ".join(str(each.port) for each in found)
        raise EdgeError(f"Consoles are running on ports {ports}. Choose one with --port.")
    if not found[0].on_loopback:
        raise EdgeError(
            f"The console listens only at {found[0].host}, and a headset's cable leads to 127.0.0.1. "
            "Run without --console-at, or with 0.0.0.0 as its host."
        )
    return found[0]


def tethered(serial: str | None) -> str:
    """The serial number of the only device, or of the one asked for, if it is ready."""
    rows = (line.split("\t", 1) for line in _adb("devices").splitlines() if "\t" in line)
    states = {name: state.strip() for name, state in rows}
    if not states:
        raise EdgeError("No headset is connected. Plug it in by USB, wake it, and turn on developer mode.")
    if serial not in states and (serial or len(states) > 1):
        problem = f"There is no device `{serial}`" if serial else "Several devices are connected"
        raise EdgeError(f"{problem}. Choose with --serial, from: {', '.join(states)}.")
    serial = serial or next(iter(states))
    if (state := states[serial]) != "device":
        mend = _MENDS.get(state.partition(" ")[0], f"is {state}. Wake it, or plug it in again")
        raise EdgeError(f"The headset {serial} {mend}.")
    return serial


def open_in(serial: str, console: Address) -> None:
    """As `localhost`, which a browser trusts with WebXR and the microphone."""
    _adb("-s", serial, "reverse", *[f"tcp:{console.port}"] * 2)
    start = ["am", "start", "-a", "android.intent.action.VIEW", "-d", console.url(host="localhost"), _BROWSER]
    # Through standard input, since other users of this machine can read a command's arguments.
    said = _adb("-s", serial, "shell", stdin=f"{shlex.join(start)}\n")
    if "Error" in said:  # `am` may fail and still exit with 0.
        raise EdgeError(f"{serial} could not open the page in {_BROWSER}. Check that it is a Meta Quest.")


def _adb(*args: str, stdin: str = "") -> str:
    command = f"`adb {' '.join(args)}`"
    try:
        done = subprocess.run(
            ["adb", *args], input=stdin, capture_output=True, text=True, errors="replace", timeout=_ADB_S
        )
    except FileNotFoundError as error:
        raise EdgeError("adb is not on the PATH. Install it, as with `apt install adb`.") from error
    except subprocess.TimeoutExpired as error:
        raise EdgeError(f"{command} did not end in {_ADB_S} s. Plug the headset in again.") from error
    if done.returncode:
        why = (done.stderr or done.stdout).strip().rpartition("\n")[2]
        raise EdgeError(f"{command} failed: {why}. Check the headset's cable.")
    return done.stdout + done.stderr
