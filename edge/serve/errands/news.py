"""What people tell the courier and ask it: who has what, who is where, and how an errand stands."""

from collections.abc import Sequence
from functools import partial

from edge.language.phrases import listing
from edge.serve.errands import english
from edge.serve.errands.directory import Directory
from edge.serve.errands.errand import Errand
from edge.serve.errands.line import Line, Response
from edge.serve.errands.mentions import PERSON, PLACE, THING, span, tags
from edge.serve.errands.post import Post


class News:
    """None of it moves the robot."""

    def __init__(self, directory: Directory, post: Post) -> None:
        self._directory, self._post = directory, post

    def respond(self, line: Line, spoken: bool) -> Response | None:
        """None if the line is no news, and asks for none."""
        for verb, text in english.DATA["news"].items():
            if not (found := english.pattern(text).search(tags(line.tokens))):
                continue
            what = next((t.value for t in line.tokens[slice(*span(found))] if t.tag in (THING, PLACE)), "")
            who = line.tokens[span(found, "who")[0]].value if "who" in found.groupdict() else ""
            if verb in ("who_has", "where_is"):
                return Response(self._holders(what, line.sender))
            if verb == "where":
                return Response(self._whereabouts(who, line.sender))
            if not line.text.endswith("?"):
                return Response(english.line("noted"), act=partial(self._directory.learn, who, verb, what))
        if line.meaning.among("away") and not spoken and not line.named(PERSON):
            return Response(english.line("noted"), act=partial(self._directory.learn, line.sender, "away"))
        return None

    def status(self, reader: str, errands: Sequence[Errand]) -> str:
        """Of the reader's own errands, or else of the one that has the robot."""
        own = [each for each in errands if each.requester == reader]
        if own:
            return " ".join(told for each in own for told in (*each.outcomes, self._state(each)))
        busy = next((each for each in errands if each.has_robot), None)
        key = ("status_held" if busy.held else "status_other") if busy else "status_free"
        now = english.line(key, who=self._name(busy.requester if busy else None))
        last = self._post.conclusions.get(reader)
        return f"{english.line('status_last', report=last)} {now}" if last else now

    def _state(self, errand: Errand) -> str:
        reader, question = errand.requester, errand.question
        key = "held" if errand.held else "driving" if errand.stage == "driving" else "waiting"
        key = "queued" if key == "waiting" and not question else key
        state = english.line(
            f"state_{key}", who=self._name(question.to if question else errand.helper, reader)
        )
        return self._post.line(errand, reader, "status_sent" if errand.is_sent else "status", state=state)

    def _holders(self, thing: str, reader: str) -> str:
        names = [self._name(each, reader) for each in self._directory.holders(thing)]
        key = "holders" if names else "no_holder"
        return english.line(key, who=listing(names), thing=english.indefinite(thing))

    def _whereabouts(self, person: str, reader: str) -> str:
        place = self._post.place(self._directory.whereabouts(person), reader)
        place = english.part("own_desk") if self._directory.whereabouts(person) == person else place
        key = "trouble_away" if self._directory.is_away(person) else "whereabouts"
        return english.line(key, who=self._name(person), place=place)

    def _name(self, person: str | None, reader: str | None = None) -> str:
        return english.name(self._post.world, person, reader)
