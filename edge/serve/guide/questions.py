"""Answers questions by quoting the notes."""

import re
from collections.abc import Sequence
from functools import partial

from edge.converse.address import Address
from edge.converse.answers import fact_told, meant
from edge.converse.decision import Reply
from edge.ground.names import Names
from edge.ground.robots import Robots
from edge.interpret.calls import Reading
from edge.language.patterns import GUIDE
from edge.language.words import plain, words
from edge.serve.guide.library import Library, Subject
from edge.serve.guide.notes import Note
from edge.serve.guide.terms import content, terms
from edge.serve.guide.visit import Visit
from edge.serve.service import Claim, Host, Service, Words
from edge.world.schema import World

_SENTENCES = 2


class Questions(Service):
    """Takes every question but those on the robots' work and on the facts, which the conversation knows."""

    def __init__(
        self, world: World, host: Host, names: Names, robots: Robots, library: Library, visit: Visit
    ) -> None:
        self._world, self._host, self._names, self._library, self._visit = world, host, names, library, visit
        self._address, self._robots, self._robot = Address(world), robots, next(iter(world.robots))
        own = library.about(world.names(self._robot)[0])
        self._itself = Subject(own[0].headings, world.names(self._robot)[0]) if own else None

    def claim(self, words: Words) -> Claim | None:
        gist = self._address.gist(words.reading.text)
        if GUIDE["more"].fullmatch(gist):
            return None if words.asked else self._more()
        bare = GUIDE.compiled("^<polite>(?= <wh>\\b)").sub("", gist).strip()
        bare = GUIDE.compiled("^<polite> (if, whether)").sub("is it true", bare)
        if bare == gist and (wanted := GUIDE["describe"].fullmatch(gist)):
            return self._described(wanted["what"]) or self._answer(f"what about {wanted['what']}")
        question = bare if bare != gist else self._question_in(words)
        if not question or self._is_on_facts(question, words.reading):
            return None
        defined = GUIDE["define"].fullmatch(question)
        return (defined and self._defined(defined["what"])) or self._answer(question)

    def _question_in(self, words: Words) -> str:
        """The last sentence, if its form is a question's. The interpreter takes some for orders."""
        text, calls = words.reading.text, words.reading.calls
        parts = [gist for part in re.split(r"(?<=\w{3})[.?!;] ", text) if (gist := self._address.gist(part))]
        last, orders = "".join(parts[-1:]), any(call.order or call.name == "goal" for call in calls)
        if GUIDE["proposal"].fullmatch(last) or (orders and parts[1:] and self._orders(words.reading)):
            return ""
        if GUIDE["open_question"].fullmatch(last):
            return last if last.split()[2:] or not words.asked else ""
        tail, marked = self._address.gist(text.rpartition(",")[2]), text.rstrip().endswith("?")
        if not words.asked and any(self._is_on_others(each, marked) for each in (last, tail)):
            return last
        if words.asked or (self._orders(words.reading) and not GUIDE["be_or_do"].match(last)):
            return ""
        if GUIDE.compiled("(<be_or_do>, <modal>) .+").fullmatch(last) or (not orders and marked):
            return last if content(last) else ""
        return (
            last if GUIDE.compiled("(<open_question>, <be_or_do> .+)").fullmatch(tail) and not orders else ""
        )

    def _is_on_others(self, said: str, marked: bool) -> bool:
        """ "Can students walk in?" is no order, whatever verb and place it holds."""
        asks = GUIDE["on_others"].fullmatch(said) or (marked and GUIDE["on_others_stated"].fullmatch(said))
        return bool(asks) and not self._robots.named(words(said), by_sound=False)[0]

    def _orders(self, reading: Reading) -> bool:
        """Whether it was read as an order that is put to a robot, or that names a thing of the world."""
        orders = [call for call in reading.calls if call.order or call.name in ("goal", "again")]
        named = any(meant(self._names, words(value)) for call in orders for value in call.args.values())
        return bool(orders) and (
            named or bool(GUIDE.compiled("<modal> (you, someone)").search(plain(reading.text)))
        )

    def _is_on_facts(self, question: str, reading: Reading) -> bool:
        facts = self._host.facts
        sought = GUIDE["way"].fullmatch(question)
        if sought and any(facts[each].at for each in meant(self._names, words(sought["what"]))):
            return True
        return bool(
            GUIDE["on_work"].fullmatch(question)
            or fact_told(question, self._robot, None, self._world, self._names, facts)
        )

    def _answer(self, question: str) -> Claim:
        library, subject = self._library, self._visit.subject
        named = " ".join(library.names[word] for word in content(question) if word in library.names)
        placed = named or any(
            terms(note.topic) <= terms(question) for note in library.notes if terms(note.topic)
        )
        follows = False
        if self._itself and not placed and self._is_on_itself(question, self._itself):
            subject, follows = self._itself, True
        elif subject.headings and not placed and not GUIDE["empty_it"].search(question):
            follows = bool(GUIDE["pronoun"].search(question)) or len(question.split()) <= _SENTENCES
        if not (notes := library.answer(question, subject, follows)):
            return self._say("not_in_notes")
        before = None if follows or notes[1:] else notes[0].leans_on
        if before and not terms(question) & terms(" ".join(before.text.split()[:5])):
            notes.insert(0, before)  # Or nobody would know what its "it" is.
        return self._quote(notes, subject.name if follows else named)

    def _is_on_itself(self, question: str, itself: Subject) -> bool:
        """ "Your battery" is the robot's, and "your cafe" the place's, if only other notes speak of one."""
        owned = GUIDE["owned"].search(question)
        topics = {note.headings for note in self._library.about(owned["what"])} if owned else set()
        return bool(GUIDE["itself"].search(question)) and (not topics or itself.headings in topics)

    def _described(self, what: str) -> Claim | None:
        if GUIDE["here"].fullmatch(what):
            return self._more()
        notes = self._library.about(what)
        name = " ".join(self._library.names.get(word, "") for word in content(what)).strip()
        return (
            self._quote(self._visit.untold(notes, _SENTENCES) or notes[:_SENTENCES], name) if notes else None
        )

    def _defined(self, what: str) -> Claim | None:
        """ "What is X?" asks for a description only if X is a heading or a name."""
        library, subject = self._library, self._visit.subject
        if GUIDE["here"].fullmatch(what) and subject.headings:
            return self._quote([note for note in library.notes if note.headings == subject.headings][:1], "")
        named = content(what) and all(word in library.names for word in content(what))
        headed = library.under(what)
        if named or (headed and terms(headed[0].topic) == terms(what)):
            return (
                self._quote(library.about(what)[:_SENTENCES], what.title() if named else "")
                if library.about(what)
                else None
            )
        return None

    def _more(self) -> Claim:
        headings, name, _ = self._visit.subject
        if not headings:
            return self._say("about_what")
        notes = [note for note in self._library.notes if note.headings == headings]
        untold = self._visit.untold(notes, _SENTENCES)
        return self._quote(untold, name) if untold else self._say("no_more")

    def _quote(self, notes: Sequence[Note], name: str) -> Claim:
        reply = Reply(self._robot, " ".join(note.text for note in notes), "answer")
        return Claim((reply,), partial(self._visit.tell, notes, name))

    def _say(self, key: str) -> Claim:
        return Claim((Reply(self._robot, GUIDE.phrase(key), "answer"),))
