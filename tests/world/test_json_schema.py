import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from edge.world.json_schema import json_schema
from edge.world.load import ROBOTS

SCHEMA = json.loads(json_schema())
VALIDATOR = Draft7Validator(SCHEMA)
EXAMPLES = re.findall(
    r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/worlds.md").read_text(), re.DOTALL
)


def test_it_is_a_valid_schema_that_explains_every_key():
    Draft7Validator.check_schema(SCHEMA)
    for section in (SCHEMA, *SCHEMA["definitions"].values()):
        assert all(each["description"] for each in section["properties"].values())


@pytest.mark.parametrize(
    "path", [ROBOTS / "common.yaml", *ROBOTS.glob("*/world.yaml")], ids=lambda path: path.parent.name
)
def test_a_shipped_world_fits(path):
    VALIDATOR.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))


@pytest.mark.parametrize("text", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_in_the_manual_fits_and_loads(world_of, text):
    robots = "" if "robots:" in text else "include: common\nrobots: {arm: {skills: go_to}}\n"
    text = "format: 1\n" + robots + text.replace("format: 1\n", "")
    VALIDATOR.validate(yaml.safe_load(text))
    assert world_of(text).robots


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("things: {café: , lamp: {states: on}, 'p_{1..2}': {at: 'q_{1}', numbers: {n: '{1}'}}}", True),
        ("x-base: {a: b}", True),
        ("buttons: {red: {type: gpio, device: /dev/gpiochip0, line: 4}}", True),
        ("buttons: {red: {type: gpio, device: /dev/gpiochip0}}", False),
        ("things: {cup: {state: [full]}}", False),
        ("things: {red cup: }", False),
        ("things: {cup: {position_m: [1, 2, 3]}}", False),
        ("skills: {wave: {args: {}}}", False),
        ("skills: {wave: {about: Wave, args: {n: {type: float}}}}", False),
        ("format: 2", False),
    ],
)
def test_what_an_editor_underlines(text, fits):
    assert VALIDATOR.is_valid({"format": 1} | yaml.safe_load(text)) == fits
