"""Follows docs/tutorial.md from its own text."""

import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from bench.driver import Microphone, Run, spoken

TEXT = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text("utf-8")
INSTALL, *BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```", TEXT, re.DOTALL | re.MULTILINE)


def test_the_new_skill_takes_at_most_forty_lines():
    code = {language: text for language, text in BLOCKS if language in ("yaml", "python")}
    assert len(code) == sum(language in code for language, _ in BLOCKS) == 2
    assert "".join(code.values()).count("\n") <= 40


class Reader:
    """Does what each block says. Where the page has a microphone, a synthetic voice speaks."""

    def __init__(self, edge, terminals):
        self.edge, self.terminals = edge, terminals
        self.run = self.microphone = None
        self.printed, self.commands = "", []

    def command(self, program, *args):
        if program == "python":
            controller = self.terminals.enter_context(subprocess.Popen([sys.executable, *args]))
            self.terminals.callback(controller.terminate)
        elif args[0] == "run":
            by_voice = "--text" not in args
            self.run = self.terminals.enter_context(Run(*args[1:], *["--audio", "-"] * by_voice))
            self.microphone = Microphone(self.run.write) if by_voice else None
            if self.microphone:
                self.terminals.callback(self.microphone.close)
            self.run.next("ready")
        else:
            done = self.edge(*args)
            assert (program, done.returncode, done.stderr) == ("edge", 0, "")
            self.printed += done.stdout

    def converse(self, lines):
        for speaker, words in (line.split(maxsplit=1) for line in lines):
            if speaker != "you":
                self.run.next("said", robot=speaker, text=words.strip("“”"))
            elif self.microphone:
                self.microphone.say(spoken(words))
            else:
                self.run.type(words)
        if lines[-1].endswith("Stop!"):
            self.run.next("stopped", latched=False)
        else:
            assert all(each["done"] for each in self.run.all("finished"))
        self.commands += [(each["skill"], each["args"]) for each in self.run.all("command")]
        self.terminals.close()


def test_the_tutorial_runs_as_written(edge, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "pip install" in INSTALL[1]  # The one block that is left out, since it needs the network.
    world, controller = Path("kite/world.yaml"), Path("kite/controller.py")
    with ExitStack() as terminals:
        reader = Reader(edge, terminals)
        for language, text in BLOCKS:
            if language == "sh":
                for line in text.splitlines():
                    reader.command(*shlex.split(line, comments=True))
            elif language == "yaml":
                world.write_text(world.read_text().partition("robots:")[0] + text)
            elif language == "python":
                controller.write_text(controller.read_text().replace("if __name__", f"{text}\n\nif __name__"))
            else:
                reader.converse(text.splitlines())
    assert "right 6/6" in reader.printed
    assert reader.commands == [
        ("inspect", {"target": "shelf_2"}),
        ("go_to", {"target": "window"}),
        ("climb", {"distance": 0.5}),
    ]
