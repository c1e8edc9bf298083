import numpy as np
import pytest
import soundfile
import soxr

from bench.driver import spoken
from edge.audio import RATE_HZ, read_audio, silence
from edge.errors import Abandoned
from edge.hear.transcriber import Transcriber, cut_repeats
from edge.hear.turns import END_FRAMES
from edge.language.words import plain
from edge.models.store import locate


@pytest.fixture(scope="module")
def transcriber(team):
    return Transcriber(locate("hearing"), team, 2)


@pytest.mark.parametrize("text", ["Pluto, fetch the red key.", "Neptune, bring me the banana."])
def test_it_hears_what_is_in_the_world_and_what_is_not(transcriber, text):
    assert plain(text) in plain(transcriber.transcribe(spoken(text)).text)


@pytest.mark.parametrize("level", [0, 0.003, 0.2])
def test_silence_and_noise_hold_no_words(transcriber, level):
    noise = np.random.default_rng(0).standard_normal(2 * RATE_HZ, np.float32) * level
    assert transcriber.transcribe(noise).text == ""


def test_a_number_is_unsure_when_its_telling_sound_is_lost(transcriber):
    sound = spoken("Pluto, take fifteen.")
    assert not transcriber.transcribe(spoken("Pluto, take twelve metres.")).unsure_number
    cut = (sound[: round(len(sound) * share)] for share in (0.72, 0.76, 0.8, 0.84))
    assert any(transcriber.transcribe(each).unsure_number for each in cut)


@pytest.mark.parametrize(
    ("name", "rate_hz", "channels", "depth"),
    [
        ("a.wav", 8000, 1, "PCM_U8"),
        ("a.wav", 96000, 6, "FLOAT"),
        ("a.flac", 48000, 2, "PCM_24"),
        ("a.ogg", 22050, 1, "VORBIS"),
        ("a.mp3", 44100, 2, "MPEG_LAYER_III"),
    ],
)
def test_every_usual_format_gives_the_same_words(transcriber, tmp_path, name, rate_hz, channels, depth):
    sound = soxr.resample(spoken("Neptune, go to the candle."), RATE_HZ, rate_hz)
    soundfile.write(tmp_path / name, np.stack([sound] * channels, 1), rate_hz, depth)
    assert plain(transcriber.transcribe(read_audio(tmp_path / name)).text) == "neptune go to the candle"


def test_work_that_is_no_longer_wanted_is_dropped(transcriber):
    with pytest.raises(Abandoned):
        transcriber.transcribe(spoken("Hello."), lambda: False)


@pytest.mark.parametrize(
    ("text", "kept"),
    [("Go home. Go home. Go ho", "Go home."), ("Go to five five", "Go to five five"), ("Yes. Yes.", "Yes.")],
)
def test_a_loop_is_cut_and_a_meant_repeat_is_kept(text, kept):
    assert cut_repeats(text) == kept


def test_a_draft_never_changes_what_is_heard(transcriber):
    sound, heard = spoken("Jupiter, bring the second plate to the trash bin."), set()
    for before in (sound, sound[: len(sound) // 2], spoken("Jupiter, bring the third key to the bed.")):
        transcriber.transcribe(before)
        heard.add(transcriber.transcribe(sound).text)
    assert [plain(each) for each in heard] == ["jupiter bring the second plate to the trash bin"]


def test_any_ctranslate2_folder_hears_through_its_own_decoder(team):
    heard = Transcriber(locate("ear"), team, 2).transcribe(spoken("Pluto, go to plate 2."))
    assert plain(heard.text) in ("pluto go to plate 2", "pluto go to plate two")


def test_a_long_turn_is_heard_whole_across_its_cuts(transcriber):
    texts = ["Neptune, go to the candle, and then open the fridge."] + [
        f"Pluto, pick up the {thing}, and take it to the {place}."
        for thing, place in (("red key", "chair"), ("vase", "chest"), ("yellow key", "bed"))
    ]
    sound = np.concatenate([part for text in texts for part in (spoken(text), silence(0.25))])
    assert plain(transcriber.transcribe(sound).text) == plain(" ".join(texts))


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("Send Neptune to the candle.", True),
        ("Send Neptune to,", False),
        ("Neptune, make your way to the,", False),
    ],
)
def test_a_sentence_that_hangs_is_not_whole(transcriber, text, whole):
    assert (transcriber.transcribe(spoken(text)).end_frames == END_FRAMES) is whole
