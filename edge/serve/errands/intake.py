"""From a request to an errand: asks for what it lacks, reads it back, and takes corrections."""

from functools import partial

from edge.language.phrases import phrase, sentence
from edge.serve.errands import english
from edge.serve.errands.chains import same_thing
from edge.serve.errands.courier import Courier
from edge.serve.errands.errand import Errand
from edge.serve.errands.gaps import Gap, corrected, filled, gap_in
from edge.serve.errands.line import Line, Response
from edge.serve.errands.meanings import REFUSALS, YES
from edge.serve.errands.mentions import PERSON, THING
from edge.serve.errands.requests import Draft
from edge.serve.service import Host
from edge.world.schema import Step, World

MAX_ERRANDS, MAX_LEGS = 20, 20
_DRAFT_S = 60.0
"""How long a question about a request waits for its answer."""


class Intake:
    """Each person has at most one request that is not settled yet."""

    def __init__(self, world: World, robot: str, host: Host, courier: Courier) -> None:
        self._world, self._robot, self._host, self._courier = world, robot, host, courier
        self._drafts: dict[str | None, tuple[Draft, float]] = {}

    def pending(self, person: str | None) -> Draft | None:
        """The request that they were asked about."""
        draft, asked_s = self._drafts.get(person, (None, 0.0))
        return draft if self._host.now_s - asked_s < _DRAFT_S else None

    def clear(self) -> None:
        """No question about a request can be answered any more."""
        self._drafts.clear()

    def request(self, line: Line, draft: Draft) -> Response:
        """A refusal, a question, or the start of an errand."""
        sender, legs, errands = line.sender, draft.legs, self._courier.errands
        forget = partial(self._drafts.pop, sender, None)
        drives = any(leg.drives for leg in legs)
        if drives and self._host.latched:
            return Response(sentence(phrase("latched")), "refuse", forget)
        if draft.stranger:
            return Response(english.line("stranger", name=draft.stranger), "refuse", forget)
        if len(legs) > MAX_LEGS or len(errands) >= MAX_ERRANDS:
            key = "too_many" if len(legs) > MAX_LEGS else "full"
            return Response(english.line(key, count=MAX_ERRANDS), "refuse", forget)

        def keep() -> None:
            self._drafts[sender] = draft, self._host.now_s

        def start() -> None:
            forget()
            errands.append(Errand(sender, list(legs)))
            self._courier.gate.allow(errands[-1], line.at_s)

        if gap := gap_in(legs):
            who, thing = english.name(self._world, gap.leg.person, sender), english.definite(gap.leg.thing)
            return Response(english.line(gap.key, thing=thing, who=who), "ask", keep)
        plan = english.plan(self._world, legs, sender)
        if draft.doubtful:
            return Response(
                english.line("read_back_now" if draft.later else "read_back", plan=plan), "ask", keep
            )
        driver = self._courier.driver if drives else None
        key = "started" if not driver else "queued_held" if driver.held else "queued"
        place = 1 + sum(each.leg.drives for each in errands)
        visits = (leg.person for leg in legs if leg.drives and leg.person)
        steps = tuple(Step(self._robot, "go_to", {"target": each}) for each in visits)
        return Response(english.line(key, plan=plan, place=place), "ack", start, steps)

    def amend(self, pending: Draft, line: Line, draft: Draft) -> Response | None:
        """The answer to a question about a request. None if it is another request instead."""
        meaning, meant = line.meaning, bool(draft.legs) and not draft.guessed
        whole = meant and not gap_in(draft.legs)
        if gap := gap_in(pending.legs):
            if whole and _is_another(gap, line, draft):
                return None
            if meaning.among("cancel", "deny") and not line.named(PERSON):
                return self._drop(line, phrase("dropped"))
            return self.request(line, Draft(filled(pending.legs, gap, line), True, later=pending.later))
        if legs := corrected(pending.legs, line):
            return self.request(line, Draft(legs, doubtful=True))
        if meaning.answering().among(*YES) and not whole:
            return self.request(line, pending._replace(doubtful=False))
        if whole or (meant and not meaning.among("cancel", *REFUSALS)):
            return None
        if meaning.among("cancel"):
            return self._drop(line, phrase("dropped"))
        if pending.later and meaning.among(*REFUSALS):
            return self._drop(line, phrase("dropped"))
        told = partial(english.plan, self._world, reader=line.sender)
        others = tuple(
            each for each in pending.otherwise if not gap_in(each) and told(each) != told(pending.legs)
        )
        if others and meaning.among("deny", "no"):
            return self.request(line, pending._replace(legs=others[0], otherwise=others[1:]))
        if meaning.among("cancel", *REFUSALS):
            chain = sum(leg.kind in ("give", "tell") and not leg.returning for leg in pending.legs) > 1
            return self._drop(line, english.part("restate_parts" if chain else "restate"))
        again = self.request(line, pending)
        return again._replace(text=english.line("again", question=again.text))

    def _drop(self, line: Line, words: str) -> Response:
        return Response(sentence(words), act=partial(self._drafts.pop, line.sender, None))


def _is_another(gap: Gap, line: Line, draft: Draft) -> bool:
    """Whether a line that is a whole request is one of its own, and not the answer to a question."""
    if gap.key == "gap_text":
        return False
    new_thing = not all(same_thing(each, gap.leg.thing) for each in line.named(THING))
    return not draft.legs[0].drives or (new_thing and (gap.key != "gap_thing" or bool(line.named(PERSON))))
