"""The command that opens the console in a headset."""

from typing import Annotated

from typer import Option


def quest(
    serial: Annotated[str | None, Option(help="Which device, if several are connected.")] = None,
    port: Annotated[int | None, Option(help="Which console, if several are running.")] = None,
) -> None:
    """Open the running console in a Meta Quest on a USB cable."""
    from edge.console.quest import open_in, running_console, tethered

    console = running_console(port)
    serial = tethered(serial)
    open_in(serial, console)
    print(f'The console is open in {serial}. Put the headset on, and choose "Enter VR".')
    print("After the cable has been out, run `edge quest` again.")
