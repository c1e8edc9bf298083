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

    def shown(self) -> dict[str, str]:
        """As it appears in events."""
        given = {arg: value for arg, value in self.args.items() if value}
        return {**given, "robot": self.who, "skill" if self.order else "intent": self.name}


class Reading(Struct, frozen=True):
    """What a model made of some words. No calls means no command."""

    text: str
    calls: tuple[Call, ...] = ()
    confidence: float = 1.0
    """The probability of the least likely choice that was made."""
    too_long: bool = False
    unsure_number: bool = False
    """A number or code in it may have been misheard."""
    failure: str = ""
    """Why the model gave no answer."""
    parts: tuple[float, ...] = ()
    """The confidence in each part, if it is known: a call's robot and skill, then each of its arguments."""
