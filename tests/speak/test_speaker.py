import select

import pytest

from edge.converse.decision import Reply
from edge.models.store import locate
from edge.speak.speaker import Speaker
from edge.speak.voice import Voice
from edge.wire.mailbox import Mailbox


@pytest.fixture(scope="module")
def voice():
    return Voice(locate("voice"))


@pytest.fixture
def room(voice):
    mailbox, heard = Mailbox(), []
    speaker = Speaker(voice, mailbox, heard.append, lambda _, speech: heard.append(speech.text))

    def finish():
        while speaker.busy and select.select([mailbox.fd], [], [], 20)[0]:
            mailbox.run()
        return heard

    return speaker, heard, finish


def test_an_awaited_reply_sounds_before_piper_has_made_any_of_it(room):
    speaker, heard, finish = room
    speaker.say(Reply("a", "going home", "ack"), awaited=True)
    assert heard == ["Okay.", Reply("a", "Going home.", "ack")]
    assert finish()[2:] == ["Going home."]


def test_a_long_reply_comes_a_sentence_at_a_time_and_begins_once(room):
    speaker, _, finish = room
    reply = Reply("a", "Dr. Ito built it. It weighs 2.5 tonnes.", "answer")
    speaker.say(reply)
    assert finish() == ["Dr. Ito built it.", reply, "It weighs 2.5 tonnes."]


def test_a_halt_drops_acknowledgements_alone(room):
    speaker, _, finish = room
    speaker.say(Reply("a", "Going home.", "ack"))
    speaker.say(Reply("a", "No.", "refuse"))
    speaker.hush()
    assert finish() == ["No.", Reply("a", "No.", "refuse")]
