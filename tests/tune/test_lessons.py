from pathlib import Path

from edge.interpret.grammar import Grammar, Guide
from edge.interpret.model import LanguageModel
from edge.interpret.notation import call_pieces
from edge.models.store import locate
from edge.tune.catalogue import FOLDER, read_domain
from edge.tune.lessons import Syllabus
from edge.world.load import load_world


def test_the_grammar_allows_every_reply_that_is_taught():
    encode, syllabus = LanguageModel(locate("interpreter"), 1, 64).encode, Syllabus(0.5)
    for lesson in map(syllabus.lesson, range(60)):
        grammar = Grammar(lesson.skills, encode)
        for sentence in lesson.sentences:
            guide = Guide(grammar, sentence.text.split())
            state = guide.start
            for token in (token for piece in call_pieces(sentence.calls) for token in encode(piece)):
                assert token in guide.options(state), sentence
                state = guide.options(state)[token]
            assert not guide.options(state)


def test_a_lesson_repeats_with_its_seed_and_leaves_out_test_sentences():
    texts = [each.text for each in Syllabus(0.5).lesson(1).sentences]
    assert texts == [each.text for each in Syllabus(0.5).lesson(1).sentences]
    assert not set(texts) & {each.text for each in Syllabus(0.5, texts).lesson(1).sentences}


def test_the_skills_kept_for_measuring_are_not_in_the_catalogue():
    taught = {
        (name, entry.about)
        for p in FOLDER.glob("catalogue/*")
        for name, entry in read_domain(p).skills.items()
    }
    worlds = [load_world(str(path)) for path in (Path(__file__).parents[2] / "bench").glob("*/*/world.yaml")]
    worlds.append(load_world("barista"))
    unseen = {(name, skill.about) for world in worlds for name, skill in world.skills.items()}
    assert unseen
    assert not unseen & taught
