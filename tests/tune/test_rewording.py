from random import Random

from edge.converse.wordings import Wording
from edge.interpret.calls import Call, Reading
from edge.tune.lessons import Syllabus
from edge.tune.rewording import domain_of
from edge.tune.sentences import sources
from edge.world.load import load_world

WORLD = """
format: 1
skills:
  raise_mast:
    about: Make the mast higher
    args: {by: {type: number, unit: m, min: 1, max: 9, optional: true}}
    examples: [raise the mast by two metres]
  polish:
    about: Polish something
    args: {item: {}}
    examples: [make it shine]
robots: {robot: {skills: [raise_mast, polish]}}
"""


def test_an_example_is_reworded_and_a_skill_whose_arguments_it_hides_is_left_out(world_of):
    def read(text):
        return Reading(text, (Call("raise_mast", {"by": "two metres" * ("two" in text)}),))

    kept = [Wording(1, "Up she goes!", (Call("raise_mast", {"by": ""}),))]
    domain = domain_of(world_of(WORLD), ["raise_mast", "polish"], kept, read, Random(0))
    assert list(domain.skills) == ["raise_mast"]
    wordings = domain.skills["raise_mast"].say
    assert {"raise the mast by {by}", "raise the mast", "up she goes"} <= set(wordings)
    assert any(each.startswith("hoist the mast") for each in wordings)


def test_every_argument_of_a_new_wording_is_in_its_label():
    world, syllabus = load_world("barista"), Syllabus(0)
    domain = domain_of(world, ["order_drink"], [], Reading, Random(0))
    syllabus.lesson(0)
    lesson = syllabus.taught(sources(domain), syllabus.strangers([]), 200, True, world.offered)
    orders = [
        (s.text, s.calls[0].args) for s in lesson.sentences if [c.name for c in s.calls] == ["order_drink"]
    ]
    assert len({tuple(map(bool, args.values())) for _, args in orders}) >= 20
    assert all(args[arg] in text for text, args in orders for arg in ("drink", "milk", "sugar", "roast"))
