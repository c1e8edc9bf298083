"""A run as a person sees it: a log of turns, above the live transcript and each robot's state."""

from rich.console import Console, Group
from rich.live import Live
from rich.table import Table
from rich.text import Text

from edge.language.phrases import listing, the, told
from edge.language.words import printable
from edge.wire import events
from edge.world.facts import Facts
from edge.world.schema import World

_ROBOTS_SHOWN = 12
_STYLES = {"ask": "yellow", "refuse": "red"}


class Screen:
    """Everything is printed as `Text`, so that names and transcripts are never read as markup."""

    def __init__(self, world: World, console: Console, live: bool, typed: bool) -> None:
        self._world, self._console, self._typed = world, console, typed
        self._facts = Facts.at_start(world)
        self._states = dict.fromkeys(world.robots, Text("waiting for its controller", "yellow"))
        self._line = Text("Loading the models…", "dim")
        self._latched = self._had_microphone = False
        self._heard: events.Heard | None = None
        self._live = Live(console=console, get_renderable=self._panel, transient=True, refresh_per_second=10)
        if live and console.is_terminal:
            self._live.start()

    def close(self) -> None:
        """Gives the terminal back."""
        self._live.stop()

    def show(self, event: events.AnyEvent) -> None:
        """Takes one event."""
        match event:
            case events.Ready():
                self._line = Text("")
                if event.devices:
                    self._print(
                        "models",
                        ", ".join(f"{role} on {device}" for role, device in event.devices.items()),
                        "dim",
                    )
                if event.console:
                    self._print("console", event.console, "bold")
                names = listing(
                    [the(self._world, robot) for robot in list(self._world.robots)[:_ROBOTS_SHOWN]], "or"
                )
                how = "Type an order for" if self._typed else "Listening. Start with a name:"
                self._print(
                    "ready", f'{how} {names}. "Stop" halts the robots, and Ctrl-C ends the run.', "dim"
                )
            case events.Partial(text) if not self._typed:
                self._line = Text(f"… {printable(text)}", "italic")
            case events.Heard(text):
                self._line, self._heard = Text(""), event
                self._print("you", text, "bold")
            case events.Command(robot, skill, args):
                call = f"{skill}({', '.join(f'{name}={value}' for name, value in args.items())})"
                self._states[robot] = Text(call, "green")
                after = f"  {(event.at_s - self._heard.ended_s) * 1000:.0f} ms" if self._heard else ""
                self._print(robot, Text.assemble((f"→ {call}", "green"), (after, "dim")))
                self._heard = None
            case events.Said(robot, text, kind):
                self._print(robot, f"“{text}”", _STYLES.get(kind, "cyan"))
            case events.Planned(steps, offered) if (
                len(steps) > len({step.robot for step in steps}) or offered
            ):
                for number, step in enumerate(steps, 1):
                    self._print("plan" * (number == 1), f"{number}. {told(self._world, step)}", "dim")
            case events.Messaged(sender, to, text):
                self._print(sender, f"to {to or 'the group'}: {text}", "magenta")
            case events.Fallback(robot, running):
                self._print(robot, f"{'begins' if running else 'has ended'} its own fallback", "yellow")
            case events.Finished(robot):
                self._states[robot] = Text("idle")
            case events.Stopped(robot, cause):
                self._states[robot] = Text(f"stopped ({cause})", "red")
                if cause != "shutdown":
                    self._print(robot, f"■ stopped ({cause}) by {self._world.robots[robot].stops_by}", "red")
            case events.Latched(latched, cause):
                self._latched = latched
                text = f"Latched ({cause}). Run `edge reset` to release." if latched else "Reset."
                self._print("guard", text, "bold red" if latched else "bold")
            case events.Connected(name, True, connected):
                self._states[name] = Text("idle") if connected else Text("link lost", "bold red")
                if not connected:
                    self._print(name, "link lost", "bold red")
            case events.Button(name, "absent"):
                self._print(name, "This button was not found, so the simulation does without it.", "yellow")
            case events.Button(name, state):
                self._print(name, state, "bold red" if state == "pressed" else "bold")
            case events.Dropped(counts):
                tally = ", ".join(f"{count} {reason}" for reason, count in counts.items())
                self._print("guard", f"Messages dropped so far: {tally}.", "yellow")
            case events.Connected("microphone", False, True):
                self._had_microphone = True
            case events.Connected("microphone", False, False) if not self._had_microphone:
                self._print("ear", "No microphone was found here. Talk through the console.", "yellow")
            case events.Connected(name, False, False):
                self._print(name, "lost: nothing moves until it is back", "bold red")
            case events.Connected("runtime"):
                if absent := [name for name, state in self._states.items() if state.style == "yellow"]:
                    self._line = Text("")
                    self._print(
                        "guard",
                        f"Waiting for the controller of {listing(absent)}. --sim needs none.",
                        "yellow",
                    )
            case events.Changed(_, facts):
                self._facts.update(facts)
            case events.State():
                self.close()
                self._console.print(Text(""), self._robots(final=True))

    def _print(self, who: str, text: str | Text, style: str = "") -> None:
        body = Text(printable(text), style) if isinstance(text, str) else text
        self._console.print(Text.assemble((f"{who:>9}  ", "dim"), body), soft_wrap=who == "console")

    def _panel(self) -> Group:
        latch = [Text("LATCHED: run `edge reset` to release", "bold white on red")] * self._latched
        return Group(Text(""), self._robots(), *latch, self._line)

    def _robots(self, final: bool = False) -> Table:
        table = Table.grid(padding=(0, 2))
        table.add_column(justify="right", min_width=9)
        for robot, state in list(self._states.items())[:_ROBOTS_SHOWN]:
            at, position_m = self._facts[robot].at, self._facts.position_m(robot)
            held = [
                the(self._world, name)
                for name, fact in self._facts.items()
                if fact.at == robot and name in self._world.things
            ]
            table.add_row(
                Text(robot, "bold"),
                Text(f"at {the(self._world, at)}" if at else ""),
                Text("({:.1f}, {:.1f}) m".format(*position_m) if position_m else "", "dim"),
                Text(f"holding {listing(held)}" if held else ""),
                *[state] * (not final),
            )
        return table
