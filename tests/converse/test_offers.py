import pytest
from msgspec.structs import replace

from edge.converse.decision import Context, Situation
from edge.converse.offers import DECLINED_S
from edge.converse.setup import converse
from edge.interpret.calls import Call, Reading
from edge.models.store import locate
from edge.world.facts import Facts
from edge.world.load import load_world
from edge.world.schema import Step

WATER = ((Step("robot", "bring", {"item": "water_bottle", "to": "user"}),),)


@pytest.fixture(scope="module")
def home():
    return load_world("household")


@pytest.fixture(scope="module")
def overhear(talker, home):
    talk = talker(replace(home, overhear=True))
    return lambda *lines, **options: talk(*lines, addressed=False, **options)


def said(decision):
    return ". ".join(reply.text for reply in decision.replies)


def having(world, thing, **changes):
    return replace(world, things={**world.things, thing: replace(world.things[thing], **changes)})


@pytest.mark.parametrize(
    ("need", "skill", "thing"),
    [
        ("My throat is awfully dry.", "bring", "water_bottle"),
        ("It's dark in here.", "switch_on", "lamp"),
        ("Has anyone seen my phone?", "bring", "cellphone"),
        ("I need something to write with.", "bring", "pen"),
        ("It's stuffy in here.", "open", "window"),
    ],
)
def test_a_need_moves_a_robot_only_after_a_yes(talker, home, need, skill, thing):
    talk = talker(home)
    assert (talk(need).outcome, talk(need).plan) == ("ask", ())
    ((step,),) = talk(need, "That would be lovely.").plan
    assert (step.skill, next(iter(step.args.values()))) == (skill, thing)


@pytest.mark.parametrize(
    "remark", ["I was thirsty yesterday.", "I'm not cold.", "Ruth has a headache.", "I'm hungry for glory."]
)
def test_a_remark_gets_no_offer(talker, home, remark):
    decision = talker(home)(remark)
    assert not (decision.plan or decision.context.proposal)


def test_the_facts_decide_what_would_help(talker, home):
    assert (
        said(talker(having(home, "lamp", states=("on",)))("It's dark in here.")) == "the lamp is on already"
    )
    assert said(talker(having(home, "window", states=("open",)))("I'm cold.")) == "shall I close the window?"
    assert not talker(having(home, "user", at="bedroom"))("It's dark in here.").context.proposal


def test_what_it_cannot_carry_it_tells_the_place_of(talker, home):
    decision = talker(having(home, "water_bottle", numbers={"mass_kg": 20}))("I'm thirsty.")
    assert said(decision).startswith("the water bottle is at the counter, but")
    assert not decision.context.proposal


def test_another_home_is_helped_with_its_own_things(talker, world_of):
    talk = talker(
        world_of("""{format: 1, include: [common], things: {
        lemonade: {kinds: [item], numbers: &light {mass_kg: 1}},
        snuggie: {kinds: [item], numbers: *light, uses: [staying warm]},
        zapper_3000: {names: [Buzzoff], kinds: [device], uses: [keeping mosquitoes away]}},
        robots: {bo: {skills: [bring, switch_on], numbers: {payload_kg: 2}}}}""")
    )
    assert said(talk("I'm thirsty.")) == "shall I bring you the lemonade?"
    assert said(talk("I'm freezing.")) == "shall I bring you the snuggie?"
    assert said(talk("These mosquitoes keep biting me.")) == "shall I switch Buzzoff on?"
    assert said(talk("I'm starving.")) == "I know of nothing here that would help"


def test_a_declined_offer_is_not_repeated_for_a_while_even_after_a_halt(talker, home):
    talk = talker(home)
    assert not talk("I'm thirsty.", "No thanks.", "Stop.", "I'm thirsty.").context.proposal
    assert talk("I'm thirsty.", "No thanks.", "Bring me the water.").plan == WATER
    waited = ["Hmm."] * 3
    lines = ("I'm thirsty.", "No thanks.", *waited, "I'm thirsty.")
    assert talk(*lines, apart_s=DECLINED_S / 3).context.proposal == WATER


def test_an_order_that_gives_its_reason_is_still_an_order(talker, home):
    assert talker(home)("I'm thirsty, bring me the water bottle.").plan == WATER


def test_a_remark_that_is_misread_as_an_order_moves_nothing(talker, home):
    calls = (Call("bring", {"item": "a pen", "to": "me"}),)
    assert not talker(home)(Reading("I needed a pen at the bank.", calls)).plan


def test_overhearing_is_off_by_default(talker, home):
    assert talker(home)("I'm thirsty.", addressed=False).outcome == "ignore"


def test_an_overheard_offer_takes_only_a_prompt_plain_yes(overhear):
    assert overhear("I'm thirsty.", "Yes please.").plan == WATER
    assert overhear("I'm thirsty.", "Robot, yes.", apart_s=20).plan == WATER
    assert not overhear("I'm thirsty.", "Yes please.", apart_s=20).plan
    assert not overhear("I'm thirsty.", "Did you lock up?", "Yes.").plan
    assert not overhear("I'm thirsty.", "Yes, I saw her at the market.").plan
    assert not overhear("I'm thirsty.", "Go to the kitchen.").plan
    assert not overhear("I'm thirsty.", "Yes.", "Go to the kitchen.").plan
    assert overhear("I'm thirsty.", "I'm so thirsty.").outcome == "ignore"


def test_the_microphone_stays_shut_while_an_overheard_offer_is_spoken(home, interpreter):
    conversation = converse(replace(home, overhear=True), locate("embedder"), locate("interpreter"))
    unaddressed = Situation(Facts.at_start(home), False, 1, 1)
    offered = conversation.decide(interpreter.read("I'm thirsty."), Context(), unaddressed).context
    prolonged = replace(offered, open_until_s=10)
    assert not conversation.decide(interpreter.read("Go to the kitchen."), prolonged, unaddressed).plan


def test_a_yes_to_an_offer_waits_for_the_order_under_way(talker, home):
    running = {"robot": Step("robot", "go_to", {"target": "bed"})}
    assert talker(home)("I'm thirsty.", "Yes.", running=running).context.last.queued


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["How heavy is the couch?"], "the mass of the couch is 45 kilograms"),
        (["Where is the book?", "What does it weigh?"], "the mass of the book is 0.4 kilograms"),
        (["How high are you?"], "my height is 2 metres"),
        (["How heavy is the table?"], "I don't know"),
    ],
)
def test_numbers_are_answered_from_the_facts(talker, home, lines, answer):
    tall = replace(home, robots={"robot": replace(home.robots["robot"], numbers={"height_m": 2})})
    assert said(talker(tall)(*lines)) == answer


def test_a_robot_with_no_arm_offers_to_bring_nothing(talker):
    decision = talker(load_world("office"))("Has anyone seen my mug?")
    assert not decision.context.proposal
    assert "desk" in decision.replies[0].text
