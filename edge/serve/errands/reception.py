"""Where people's lines come in: requests, answers, questions, news and cancellations."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from edge.converse.decision import Reply
from edge.converse.goals import GOAL
from edge.ground.embedder import Embedder
from edge.interpret.calls import Call
from edge.language.phrases import listing, phrase, sentence
from edge.serve.errands import english
from edge.serve.errands.answers import YES, Answers, Line
from edge.serve.errands.chains import same_thing
from edge.serve.errands.courier import MAX_ERRANDS, Courier
from edge.serve.errands.directory import Directory
from edge.serve.errands.errand import Errand
from edge.serve.errands.gaps import filled, gap_in
from edge.serve.errands.meanings import REFUSALS, Meaning, Meanings
from edge.serve.errands.mentions import PERSON, PLACE, THING, Mentions, span, tags, tidy
from edge.serve.errands.post import Post, open_question
from edge.serve.errands.requests import Draft, Requests
from edge.serve.errands.shapes import Shapes
from edge.serve.errands.store import Store
from edge.serve.service import Claim, Host, Service, Words
from edge.world.clauses import outcome
from edge.world.schema import ROBOT, USER, Errands, Step, World

MAX_CHARACTERS, MAX_LEGS = 1000, 20
_PASSING = (*YES, *REFUSALS, "thanks", "done", "later")
"""Lines that need no reply when nothing was asked."""
_DRAFT_S = 60.0
"""How long a question about a request waits for its answer."""
_RETRY_S = 5.0
"""After a save that failed."""


class Response(NamedTuple):
    """What a line leads to. Nothing has changed until `act` is called."""

    text: str = ""
    kind: Literal["ack", "ask", "refuse", "answer"] = "answer"
    act: Callable[[], object] = lambda: None
    steps: tuple[Step, ...] = ()


class Reception(Service):
    """The courier, as the runtime sees it."""

    def __init__(self, world: World, setting: Errands, host: Host, embedder: Embedder, store: Store) -> None:
        self._world, self._host, self._robot, self._store = world, host, setting.robot, store
        self._mentions, self._meanings = Mentions(world, self._robot, embedder), Meanings(embedder)
        self._directory = Directory(world, self._mentions, lambda: host.facts, store.notes)
        self._requests = Requests(Shapes(embedder), self._directory)
        self._post = Post(world, host, self._robot)
        kept = [each for each in store.errands if each.mentioned() <= world.things.keys()]
        self._courier = Courier(setting, host, self._post, self._directory, kept)
        self._answers = Answers(self._courier, self._post, self._directory)
        self._drafts: dict[str | None, tuple[Draft, float]] = {}
        self._halted_s, self._problem = float("-inf"), ""
        self._retry_s = float("inf")
        self._dropped = [each for each in store.errands if each not in kept]
        for errand in kept:  # Neither the old run's clock nor its permission holds in this one.
            errand.begun_s = host.now_s if errand.leg.kind == "wait" else None  # A loan moves nothing.
            if errand.question:
                errand.question.sent_s = None if errand.question.pressing else host.now_s
        self._unannounced = [each for each in kept if each.begun_s is None]

    @property
    def errands(self) -> list[Errand]:
        """The unfinished ones, oldest first."""
        return self._courier.errands

    @property
    def busy(self) -> bool:
        return self._courier.busy

    def claim(self, words: Words) -> Claim | None:
        """No order to carry reaches the planner, which would take the robot to have an arm."""
        calls = words.reading.calls
        if any(self._is_for_another(call) for call in calls):
            return None
        carries = any(map(self._carries, calls))
        line = self._line(USER, words.reading.text, words.begun_s)
        drives = any(call.order for call in calls) and not carries and line.meaning.among("request", "other")
        response = self._respond(line, answering=not (words.asked or drives), spoken=True)
        if response is None and carries:
            response = Response(english.line("no_arm"), "refuse")
        if response is None:
            return None

        def act() -> None:
            self._post.aloud = True
            self._act(response)

        return Claim(
            (Reply(self._robot, response.text, response.kind),) * bool(response.text), act, response.steps
        )

    def chat(self, sender: str, text: str, group: bool, at_s: float) -> None:
        if sender not in self._mentions.people or not text.strip():
            return
        poll = open_question(self.errands, None) or next((e for e in self.errands if e.polled), None)
        addressed = not group or self._mentions.without_call(text) != text.strip()
        if not (addressed or poll):
            return
        self._post.aloud &= sender != USER
        line = self._line(sender, text, at_s)
        response = self._respond(line) if addressed else None
        about_it = poll and any(same_thing(each, poll.leg.thing) for each in line.named(THING))
        offers = (
            not response
            or about_it
            or line.meaning.among(*YES)
            or (response.kind == "ask" and not line.meaning.among("request"))
        )
        if (
            poll
            and offers
            and not (open_question(self.errands, sender) or self._draft(sender) or sender == poll.requester)
        ):
            response = Response(act=partial(self._answers.offer, poll, line))
        elif addressed and not response and line.meaning.among("status", "cancel", "carry_on"):
            response = Response(english.line("status_none"))
        elif addressed and not response and (line.named(PERSON) or not line.meaning.among(*_PASSING)):
            response = Response(english.line("not_an_errand"))
        if response:
            if response.text:
                self._post.send(sender, response.text)
            self._act(response)

    def halted(self, at_s: float) -> None:
        self._halted_s = at_s
        self._drafts.clear()
        for errand in self.errands:
            if errand.begun_s is not None and errand.leg.kind != "wait":
                self._courier.hold(errand, "held")

    def tick(self) -> None:
        while self._unannounced:
            errand = self._unannounced.pop(0)
            self._courier.hold(errand, "restarted")
            self._post.report(errand, "restarted")
        while self._dropped:
            self._tell_dropped(self._dropped.pop(0))
        self._courier.tick(lambda person: self._draft(person) is not None)
        if self._courier.changed or self._host.now_s > self._retry_s:
            self._courier.changed = False
            problem = self._store.save(self.errands, list(self._directory.notes.values()))
            if problem and not self._problem:
                self._post.send(None, english.line("unsaved", reason=problem))
            self._problem, self._retry_s = problem, self._host.now_s + _RETRY_S if problem else float("inf")

    def _tell_dropped(self, errand: Errand) -> None:
        """To the group, since its requester may be the one whom the world has lost."""
        unknown = errand.mentioned() - self._world.things.keys()
        who = errand.requester if errand.requester in unknown else english.name(self._world, errand.requester)
        self._post.send(None, english.line("unknown_to_me", unknown=listing(sorted(unknown)), requester=who))
        if errand.loaded:
            self._post.send(None, english.line("left_in_locker", thing=english.definite(errand.loaded)))
        self._courier.changed = True

    def _act(self, response: Response) -> None:
        response.act()
        self._courier.changed = True
        for errand in self.errands:  # A stop may overtake the words that came before it.
            if errand.begun_s is not None and errand.begun_s <= self._halted_s and errand.leg.kind != "wait":
                self._courier.hold(errand, "held")

    def _is_for_another(self, call: Call) -> bool:
        others = (each for each in self._world.robots if each != self._robot)
        return any(
            call.who.casefold() == name.casefold() for each in others for name in self._world.names(each)
        )

    def _carries(self, call: Call) -> bool:
        if not call.order:
            return call.name == GOAL
        skill = self._world.skills[call.name]
        return any(each.subject != ROBOT and each.verb in ("at", "beside") for each in outcome(skill))

    def _line(self, sender: str, text: str, at_s: float) -> Line:
        if len(text) > MAX_CHARACTERS:
            return Line(sender, text, at_s, (), Meaning())
        text = self._mentions.without_call(tidy(text))
        tokens = self._mentions.read(text, sender)
        return Line(sender, text, at_s, tokens, self._meanings.of(text, tokens))

    def _draft(self, person: str | None) -> Draft | None:
        draft, asked_s = self._drafts.get(person, (None, 0.0))
        return draft if self._host.now_s - asked_s < _DRAFT_S else None

    def _respond(self, line: Line, answering: bool = True, spoken: bool = False) -> Response | None:
        """None if the line is not for a courier."""
        if len(line.text) > MAX_CHARACTERS:
            return Response(sentence(phrase("too_long")), "refuse")
        draft = self._requests.read(line.text, line.tokens, line.sender)
        pending, asked = self._draft(line.sender), open_question(self.errands, line.sender)
        if answering and (response := self._command(line, draft, asked) if not pending else None):
            return response
        if answering and pending and (response := self._amend(pending, line, draft)):
            return response
        if answering and asked and not pending and not _is_new(line, draft, asked):
            return Response(act=partial(self._answer, asked, asked.question, line))
        if draft.overlong:
            return Response(english.line("too_many"), "refuse")
        asks_who = line.has("^" + english.DATA["news"]["who_has"])
        news = self._news(line, spoken) if draft.guessed or asks_who or not draft.legs else None
        return news or (self._request(line, draft) if draft.legs and not (draft.guessed and spoken) else None)

    def _answer(self, errand: Errand, question: object, line: Line) -> None:
        """A spoken answer is acted on a second late, when its question may have lapsed."""
        now = errand.question if errand in self.errands else None
        if now and now.to == line.sender and (now is question or now.topic in ("hand", "check")):
            self._answers.take(errand, line, self._host.now_s)

    def _command(self, line: Line, draft: Draft, asked: Errand | None) -> Response | None:
        meaning, topic = line.meaning, asked.question.topic if asked and asked.question else ""
        own = [each for each in self.errands if each.requester == line.sender and not each.given_up]
        held = [each for each in self.errands if each.begun_s is None]
        # A lender's "go ahead" is their answer. They may not even know of the halt.
        waits = any(each.requester == line.sender for each in held)
        answers = topic in ("consent", "message", "decide") and not waits
        if held and meaning.among("carry_on") and not (draft.legs or answers):
            return Response(english.line("carrying_on"), "ack", partial(self._carry_on, held, line.at_s))
        if meaning.among("cancel") and topic != "decide" and (own or not asked) and self.errands:
            if not own:
                return Response(english.line("nothing_to_cancel"))
            things = line.named(THING)
            meant = [e for e in own if any(same_thing(leg.thing, t) for leg in e.legs for t in things)] or own
            return Response(act=partial(self._cancel, meant[-1]))
        if meaning.among("status") and self.errands:
            return Response(self._status(line.sender, own))
        return None

    def _carry_on(self, held: list[Errand], begun_s: float) -> None:
        for errand in held:
            self._courier.carry_on(errand, begun_s)

    def _cancel(self, errand: Errand) -> None:
        if errand in self.errands:
            self._courier.give_up(errand, "cancelled")

    def _status(self, reader: str, own: list[Errand]) -> str:
        def state(errand: Errand) -> str:
            key = "held" if errand.begun_s is None else "queued" if errand.stage == "new" else "waiting"
            key = "driving" if errand.stage == "driving" else key
            awaited = errand.question.to if errand.question else errand.helper
            told = english.line(f"state_{key}", who=english.name(self._world, awaited, reader))
            return " ".join([*errand.outcomes, self._post.line(errand, reader, "status", state=told)])

        if own:
            return " ".join(map(state, own))
        busy = self._courier.driver or self.errands[0]
        return english.line("status_other", who=english.name(self._world, busy.requester, reader))

    def _amend(self, pending: Draft, line: Line, draft: Draft) -> Response | None:
        """The answer to a question about a request. None if it is another request instead."""
        forget = partial(self._drafts.pop, line.sender, None)
        whole = bool(draft.legs) and not draft.guessed and not gap_in(draft.legs)
        if gap := gap_in(pending.legs):
            anew = whole and gap.key != "gap_text" and line.named(THING) and line.named(PERSON)
            if anew and not all(same_thing(t, gap.leg.thing) for t in line.named(THING)):
                return None
            if whole and gap.key != "gap_text" and not draft.legs[0].drives:
                return None
            if line.meaning.among("cancel", "deny") and not line.named(PERSON):
                return Response(sentence(phrase("dropped")), act=forget)
            legs = filled(pending.legs, gap, line)
            return self._request(line, pending._replace(legs=legs, doubtful=True))
        if line.meaning.answering().among(*YES) and not whole:
            return self._request(line, pending._replace(doubtful=False))
        if whole or (draft.legs and not draft.guessed and not line.meaning.among("cancel", *REFUSALS)):
            return None
        if line.meaning.among("deny") and pending.otherwise:
            return self._request(line, Draft(pending.otherwise, doubtful=True))
        if line.meaning.among("cancel", *REFUSALS):
            chain = sum(leg.kind in ("give", "tell") and not leg.returning for leg in pending.legs) > 1
            key = (
                english.part("restate_parts" if chain else "restate")
                if not line.meaning.among("cancel")
                else phrase("dropped")
            )
            return Response(sentence(key), act=forget)
        again = self._request(line, pending)
        return again._replace(text=english.line("again", question=again.text))

    def _request(self, line: Line, draft: Draft) -> Response:
        sender, legs = line.sender, draft.legs
        forget = partial(self._drafts.pop, sender, None)
        if draft.stranger:
            return Response(english.line("stranger", name=draft.stranger), "refuse", forget)
        if len(legs) > MAX_LEGS or len(self.errands) >= MAX_ERRANDS:
            key = "too_many" if len(legs) > MAX_LEGS else "full"
            return Response(english.line(key, count=MAX_ERRANDS), "refuse", forget)

        def keep() -> None:
            self._drafts[sender] = draft, self._host.now_s

        def start() -> None:
            forget()
            self.errands.append(Errand(sender, list(legs), line.at_s))

        if gap := gap_in(legs):
            who = english.name(self._world, gap.leg.person, sender)
            return Response(
                english.line(gap.key, thing=english.definite(gap.leg.thing), who=who), "ask", keep
            )
        plan = english.plan(self._world, legs, sender)
        if draft.doubtful:
            return Response(english.line("read_back", plan=plan), "ask", keep)
        driver = self._courier.driver if any(leg.drives for leg in legs) else None
        key = "started" if not driver else "queued_held" if driver.begun_s is None else "queued"
        place = 1 + sum(each.leg.drives for each in self.errands)
        visits = (leg.person for leg in legs if leg.drives and leg.person)
        steps = tuple(Step(self._robot, "go_to", {"target": each}) for each in visits)
        return Response(english.line(key, plan=plan, place=place), "ack", start, steps)

    def _news(self, line: Line, spoken: bool) -> Response | None:
        """What is said or asked about who has what and who is where."""
        directory, said = self._directory, tags(line.tokens)
        for verb, text in english.DATA["news"].items():
            if not (found := english.pattern(text).search(said)):
                continue
            first, last = span(found)
            what = next((t.value for t in line.tokens[first:last] if t.tag in (THING, PLACE)), "")
            who = line.tokens[span(found, "who")[0]].value if "who" in found.groupdict() else ""
            if verb == "who_has":
                names = [english.name(self._world, each, line.sender) for each in directory.holders(what)]
                key = "holders" if names else "no_holder"
                return Response(english.line(key, who=listing(names), thing=english.indefinite(what)))
            if verb == "where":
                place, name = directory.whereabouts(who), english.name(self._world, who)
                key = "trouble_away" if directory.is_away(who) else "whereabouts"
                return Response(english.line(key, who=name, place=self._post.place(place, line.sender)))
            if not line.text.endswith("?"):
                return Response(english.line("noted"), act=partial(directory.learn, who, verb, what))
        if line.meaning.among("away") and not spoken and not line.named(PERSON):
            return Response(english.line("noted"), act=partial(directory.learn, line.sender, "away"))
        return None


def _is_new(line: Line, draft: Draft, asked: Errand) -> bool:
    """Whether a line from someone who was asked is a request of their own instead."""
    if not draft.legs or draft.guessed or not asked.question:
        return False
    about_it = all(
        not leg.thing or same_thing(leg.thing, asked.leg.thing) for leg in draft.legs if leg.drives
    )
    only_tells = not any(leg.drives for leg in draft.legs)
    if about_it and not only_tells:
        return False
    return line.meaning.among("request") or not (asked.question.pressing and draft.doubtful)
