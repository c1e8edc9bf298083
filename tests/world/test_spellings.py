"""One world, in the ways that people write and save it."""

import unicodedata

import pytest

from edge.world.core import Core

CLEAN = """\
format: 1
include: [common]
autonomy: plan
skills:
  heat:
    about: Warm it
    args: {dish: {kind: item}, by: {type: number, max: 0.5, optional: true}}
    requires: [{that: dish is not on, otherwise: "{dish} is on"}]
    effects: [dish.temp_c += by]
    confirm: true
robots:
  zoë: {names: [Zoë], skills: [go_to, heat], at: café}
things:
  café: {kinds: [room], position_m: [-4, 0]}
  no: {names: [pan, wok], kinds: [item], at: café, numbers: {temp_c: 20}}
  on: {kinds: [item], at: no, states: [on], numbers: {temp_c: 20}}
  spare: {}
buttons: {red: {type: evdev, device: /dev/Red, key: 28}}
"""
RESPELT = {
    "keys": {"format": "Format", "things": "THINGS", "kinds": "Kinds", "type": "Type", "that": "That"},
    "ids": {"zoë:": "ZOË:", "café:": "Café:", "heat:": "Heat:", "{dish:": "{Dish:", "{temp_c": "{Temp_C"},
    "references": {"at: café": "at: CAFÉ", "go_to": "Go_To", "{dish}": "{DISH}", "[common]": "[Common]"},
    "keywords": {"plan": "Plan", "number,": "Number,", "evdev": "EVDEV", "dish is not on": "Dish IS NOT On"},
    "kinds and states": {"[item]": "[Item]", "[on]": "[ON]"},
    "switches": {"confirm: true": "confirm: Yes", "optional: true": "optional: on"},
    "numbers": {"0.5": ".5", "20}": "+2e1}", "-4": "\u22124", "28": "0x1C", "format: 1": "format: '1.0'"},
    "single values": {"[item]": "item", "[common]": "common", "[Zoë]": "Zoë", "[{that": "{that", '"}]': '"}'},
    "lost brackets": {"[pan, wok]": "'pan, wok'", "[go_to, heat]": "'go_to,heat'"},
    "empty keys": {"spare: {}": "spare: ~", "{kinds: [room]": "{at: null, states: , kinds: [room]"},
    "merge keys": {
        "skills:\n": "x-a: &a {Kinds: [item], At: spare}\nx-b: &b {numbers: {temp_c: 20}}\nskills:\n",
        "kinds: [item], at: no, states: [on], numbers: {temp_c: 20}": "at: no, <<: [*a, *b], states: [on]",
    },
}


@pytest.mark.parametrize("changes", RESPELT.values(), ids=RESPELT)
def test_another_spelling_is_the_same_world(world_of, changes):
    text = CLEAN
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    assert world_of(text) == world_of(CLEAN)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        f"\ufeff{CLEAN}".encode("utf-16-be"),
        unicodedata.normalize("NFD", CLEAN),
        f"---\n{CLEAN}---\n",
    ],
    ids=["crlf", "bom", "utf-16", "utf-16-be", "decomposed", "document markers"],
)
def test_a_file_as_editors_save_it_is_the_same_world(world_of, saved):
    assert world_of(saved) == world_of(CLEAN)


def test_text_stays_as_it_was_written(world_of):
    world = world_of(CLEAN.replace("autonomy: plan", "demo: Zoë, heat the pan").replace("Warm it", '""'))
    assert (world.demo, world.skills["heat"].about) == (("Zoë, heat the pan",), "")
    assert (world.things["on"].at, world.things["on"].states) == ("no", ("on",))
    assert (world.names("zoë"), world.buttons["red"].device) == (("Zoë",), "/dev/Red")


def test_a_controller_may_spell_a_number_or_state_as_the_file_does(world_of):
    core = Core(world_of(CLEAN))
    core.report("on", None, {"ON": False}, {"Temp_C": 90})
    fact = core.changes()["on"]
    assert (fact.states, fact.numbers) == ((), {"temp_c": 90})
