"""What the interpreter makes of a sentence."""

from msgspec import Struct

INTENTS: dict[str, tuple[str, ...]] = {
    "goal": ("thing", "state"),  # An end state instead of a skill.
    "where": ("thing",),  # Questions.
    "doing": (),
    "can": (),
    "why": (),
    "about": ("topic",),
    "yes": (),  # Answers.
    "no": (),
    "this": ("thing",),
    "instead": ("thing",),  # Corrections.
    "again": (),
    "cancel": (),
    "need": ("words",),  # A stated need.
    "set": ("words",),  # A setting of the runtime.
    "listen": (),  # A name called, and nothing more yet.
    "other": (),  # An order that no skill fits.
}
"""Every kind of call that is not an order, with its arguments. A change here needs new training."""


class Call(Struct, frozen=True):
    """An order for a skill, or one of `INTENTS`. Robots and things are in the speaker's words."""

    name: str
    args: dict[str, str] = {}
    who: str = ""
    order: bool = True
    after: bool = False
    """Starts when the call before it has finished, whoever runs that."""
