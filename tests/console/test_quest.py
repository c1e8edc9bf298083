"""`edge quest` against a stand-in for adb, which prints what the real one does."""

import os
import shlex
from urllib.parse import urlsplit

import pytest

from edge.console.quest import open_in, running_console, tethered
from edge.errors import EdgeError

ADB = """#!/bin/sh
here=$(dirname "$0")
echo "$*" >> "$here/calls"
case "$*" in
  devices) echo "List of devices attached"; cat "$here/devices"; echo ;;
  *shell) cat >> "$here/calls"; cat "$here/am" ;;
esac
"""


@pytest.fixture
def adb(tmp_path, monkeypatch):
    (tmp_path / "adb").write_text(ADB)
    (tmp_path / "adb").chmod(0o755)
    (tmp_path / "devices").write_text("1WMHH\tdevice\n")
    (tmp_path / "am").write_text("Starting: Intent { act=android.intent.action.VIEW }\n")
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    return tmp_path


def test_the_running_console_is_opened_as_localhost(console, adb, edge):
    done, parts = edge("quest"), urlsplit(console.url)
    assert (done.returncode, done.stderr) == (0, "")
    *calls, typed = (adb / "calls").read_text().splitlines()
    assert calls == ["devices", f"-s 1WMHH reverse tcp:{parts.port} tcp:{parts.port}", "-s 1WMHH shell"]
    assert shlex.split(typed)[-2:] == [f"http://localhost:{parts.port}/?{parts.query}", "com.oculus.browser"]
    (adb / "am").write_text("Error: Activity not started, unable to resolve Intent\n")
    with pytest.raises(EdgeError, match="Check that it is a Meta Quest"):
        open_in("1WMHH", running_console(None))


@pytest.mark.parametrize(
    ("devices", "serial", "message"),
    [
        ("", None, "No headset is connected"),
        ("A\tunauthorized\n", None, "allow USB debugging"),
        ("A\toffline\n", None, "is offline"),
        ("A\tno permissions (missing udev rules?)\n", None, "udev rule"),
        ("A\tdevice\nB\tdevice\n", None, "Several devices.*--serial, from: A, B"),
        ("A\tdevice\n", "C", "no device `C`"),
    ],
)
def test_a_headset_that_is_not_ready_is_explained(adb, devices, serial, message):
    (adb / "devices").write_text(devices)
    with pytest.raises(EdgeError, match=message):
        tethered(serial)


def test_a_missing_adb_is_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(EdgeError, match="apt install adb"):
        tethered(None)


def test_one_of_several_consoles_is_chosen_by_port_and_a_killed_one_is_gone(console_of, team):
    first, second = console_of(team, "a"), console_of(team, "b")
    with pytest.raises(EdgeError, match="Choose one with --port"):
        running_console(None)
    assert running_console(urlsplit(second.url).port).url() == second.url
    second.child.process.kill()
    second.child.process.wait()
    assert running_console(None).url() == first.url
    with pytest.raises(EdgeError, match="No console is running"):
        running_console(urlsplit(second.url).port)
