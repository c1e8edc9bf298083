"""Where people's lines come in, and are told apart: requests, answers, questions, news and commands."""

from functools import partial

from edge.converse.decision import Reply
from edge.converse.goals import GOAL
from edge.ground.embedder import Embedder
from edge.interpret.calls import Call
from edge.language.phrases import phrase, sentence
from edge.serve.errands import aloud, english
from edge.serve.errands.answers import Answers
from edge.serve.errands.chains import has, same_thing
from edge.serve.errands.commands import command
from edge.serve.errands.courier import Courier
from edge.serve.errands.directory import Directory
from edge.serve.errands.errand import Errand
from edge.serve.errands.intake import Intake
from edge.serve.errands.keeper import Keeper
from edge.serve.errands.line import Line, Response
from edge.serve.errands.meanings import REPLIES, YES, Meaning, Meanings
from edge.serve.errands.mentions import PERSON, THING, Mentions, tidy
from edge.serve.errands.news import News
from edge.serve.errands.post import Post, open_question
from edge.serve.errands.requests import Draft, Requests
from edge.serve.errands.shapes import Shapes
from edge.serve.errands.store import Store
from edge.serve.service import Claim, Host, Service, Words
from edge.world.clauses import outcome
from edge.world.schema import ROBOT, USER, Errands, World

MAX_CHARACTERS = 1000


class Reception(Service):
    """The courier, as the runtime sees it."""

    def __init__(self, world: World, setting: Errands, host: Host, embedder: Embedder, store: Store) -> None:
        self._world, self._host, self._robot = world, host, setting.robot
        self._mentions, self._meanings = Mentions(world, self._robot, embedder), Meanings(embedder)
        directory = Directory(world, self._mentions, lambda: host.facts, store.notes)
        self._requests, self._post = Requests(Shapes(embedder), directory), Post(world, host, self._robot)
        self._keeper = Keeper(store, self._post, directory)
        self.errands = self._keeper.errands
        """The unfinished ones, oldest first."""
        self._courier = Courier(self._robot, host, self._post, directory, self.errands)
        self._answers = Answers(self._courier, self._post, directory, setting.patience_s, host.now_s)
        self._intake, self._news = (
            Intake(world, self._robot, host, self._courier),
            News(directory, self._post),
        )

    @property
    def busy(self) -> bool:
        return self._courier.busy

    def claim(self, words: Words) -> Claim | None:
        """No order to carry reaches the planner, which would take the robot to have an arm."""
        calls, text = words.reading.calls, words.reading.text
        if any(map(self._is_for_another, calls)):
            return None
        if aloud.is_own(text):
            return Claim()
        carries, line = any(map(self._carries, calls)), self._line(USER, text, words.begun_s)
        drives = any(call.order for call in calls) and not carries and line.meaning.among("request", "other")
        response = self._respond(line, answering=not (words.asked or drives), spoken=True)
        if response is None and carries:
            response = Response(english.line("no_arm"), "refuse")
        if response is None and any(call.name == "can" and not call.order for call in calls):
            response = Response(english.line("not_an_errand"))  # Its skills would claim an arm.
        if response is None:
            return None

        def act() -> None:
            self._post.aloud = True
            response.act()

        reply = Reply(self._robot, aloud.spoken(response.text), response.kind)
        return Claim((reply,) * bool(response.text), act, response.steps)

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
        if poll and self._answers_poll(poll, line, response):
            response = Response(act=partial(self._answers.offer, poll, line))
        elif addressed and not response:
            response = Response(self._otherwise(line))
        if response:
            if response.text:
                self._post.send(sender, response.text)
            response.act()

    def halted(self, at_s: float) -> None:
        self._intake.clear()
        self._post.aloud = False  # A stop closes the microphone, which a reply would open again.
        self._courier.gate.halt("held", at_s)

    def tick(self) -> None:
        self._courier.tick()
        self._answers.pursue(self._host.now_s, lambda person: self._intake.pending(person) is not None)
        self._keeper.tick(self._host.now_s)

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

    def _respond(self, line: Line, answering: bool = True, spoken: bool = False) -> Response | None:
        """None if the line is not for a courier."""
        if len(line.text) > MAX_CHARACTERS:
            return Response(sentence(phrase("too_long")), "refuse")
        draft = self._requests.read(line.text, line.tokens, line.sender)
        draft = Draft() if _is_passing(line, draft) else draft
        if answering and (response := self._follow_up(line, draft)):
            return response
        if refusal := next((key for key, text in english.DATA["beyond"].items() if line.has(text)), None):
            return Response(english.line(refusal), "refuse")
        if draft.overlong:
            return Response(english.line("too_many"), "refuse")
        if line.has(english.DATA["asking_after"]):
            return Response(self._news.status(line.sender, self.errands))
        tells = line.has("^({has})( ,)?$".format_map(english.DATA["news"]))
        is_news = draft.guessed or tells or _asks(line) or not draft.legs
        news = self._news.respond(line, spoken) if is_news else None
        meant = draft.legs and not (draft.guessed and spoken)
        return news or (self._intake.request(line, draft) if meant else None)

    def _follow_up(self, line: Line, draft: Draft) -> Response | None:
        """For a line about a request or an errand that there is already."""
        if pending := self._intake.pending(line.sender):
            return None if _asks(line) else self._intake.amend(pending, line, draft)
        asked = open_question(self.errands, line.sender)
        if response := command(line, self._world, self._courier, asked):
            return response
        if self.errands and (line.meaning.among("status") or line.has(english.DATA["asking_after"])):
            return Response(self._news.status(line.sender, self.errands))
        if asked and not _is_new(line, draft, asked):
            return Response(act=partial(self._answer, asked, asked.question, line))
        return None

    def _answer(self, errand: Errand, question: object, line: Line) -> None:
        """A spoken answer is acted on a second late, when its question may have lapsed."""
        now = errand.question if errand in self.errands else None
        if now and now.to == line.sender and (now is question or now.topic in ("hand", "check")):
            self._answers.take(errand, line, self._host.now_s)

    def _answers_poll(self, poll: Errand, line: Line, response: Response | None) -> bool:
        sender = line.sender
        if sender == poll.requester or open_question(self.errands, sender) or self._intake.pending(sender):
            return False
        return (
            not response
            or any(same_thing(each, poll.leg.thing) for each in line.named(THING))
            or line.meaning.among(*YES)
            or (response.kind == "ask" and not line.meaning.among("request"))
        )

    def _otherwise(self, line: Line) -> str:
        """The reply to a line of chat that leads to nothing."""
        if line.meaning.among("status", "cancel", "carry_on"):
            return self._news.status(line.sender, self.errands)
        passing = line.meaning.among(*REPLIES) and not line.named(PERSON)
        return "" if passing else english.line("not_an_errand")


def _is_passing(line: Line, draft: Draft) -> bool:
    """Whether it is a reply such as "one sec, finishing an email", whatever request could be read into it."""
    if any(not leg.drives for leg in draft.legs) and not draft.guessed:
        return False
    if not line.named(THING):
        return line.meaning.among(*REPLIES)
    vague = not line.named(PERSON) and (draft.guessed or not has("errand", line.tokens))
    return vague and line.meaning.among("later", "done", "finished", "thanks")


def _asks(line: Line) -> bool:
    """Whether it opens with a question about who has what, or who is where."""
    return line.has("^({who_has}|{where_is}|{where})".format_map(english.DATA["news"]))


def _is_new(line: Line, draft: Draft, asked: Errand) -> bool:
    """Whether a line from someone who was asked is a request of their own instead."""
    if not draft.legs or draft.guessed or not asked.question:
        return False
    driven = [leg.thing for leg in draft.legs if leg.drives]
    if driven and all(not thing or same_thing(thing, asked.leg.thing) for thing in driven):
        return False
    return line.meaning.among("request") or not (asked.question.pressing and draft.doubtful)
