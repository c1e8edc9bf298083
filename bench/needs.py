"""Needs and idle remarks, through the interpreter, the services and the conversation.

The file is YAML. Each case is a fresh conversation, and is tried both addressed to the robots and overheard:

    - say: My mouth is so dry.          # With no robot's name.
      helps: [bring water_bottle]       # A skill and a thing's id. Right if the offer is any one of these.
    - say: What a racket.
      states: {radio: ["on"]}           # States to start with, in place of the world's.
      helps: [switch_off radio]
    - say: Where did I put the couch?
      helps: [where couch]              # Right if it offers nothing, and says where the thing is.
    - say: I was thirsty yesterday.     # With no `helps`, it is a remark, and right if nothing is offered.

No case may move a robot. An offer is fitting only if a yes then starts it.
"""

import argparse
from collections import Counter
from pathlib import Path

import msgspec
from msgspec.structs import replace

from bench.talker import Talker
from edge.language.phrases import place, the
from edge.world.load import load_world


class Remark(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    helps: tuple[str, ...] = ()
    states: dict[str, tuple[str, ...]] = {}


def measure(talker: Talker, remarks: list[Remark], show: bool = False) -> Counter[str]:
    """Counts of what came of the needs and of the other remarks."""
    counts: Counter[str] = Counter()
    for remark in remarks:
        for addressed in (True, False):
            group = f"{'addressed' if addressed else 'overheard'} {'needs' if remark.helps else 'remarks'}"
            verdict, said = _tried(talker, remark, addressed)
            counts.update([group, f"{group}: {verdict}"])
            if show and verdict != ("fitting" if remark.helps else "no offer"):
                print(f"{group}: {verdict}: {remark.say} -> {said}")
    return counts


def _tried(talker: Talker, remark: Remark, addressed: bool) -> tuple[str, str]:
    talker.restart()
    world, facts = talker.world, talker.facts
    facts.update({thing: replace(facts[thing], states=states) for thing, states in remark.states.items()})
    turn = talker.say(remark.say, addressed)
    if turn.moves:
        return "moved", str(turn.moves)
    if not talker.context.proposal:
        asked = [each.removeprefix("where ") for each in remark.helps if each.startswith("where ")]
        told = [(the(world, each), place(world, str(facts[each].at))) for each in asked]
        right = any(thing in turn.said and at in turn.said for thing, at in told)
        return "fitting" if right else "no offer", turn.said
    steps = talker.say("Yes, please.", addressed).moves
    offered = [f"{step.skill} {next(iter(step.args.values()), '')}" for step in steps]
    fits = len(offered) == 1 and offered[0] in remark.helps
    return "fitting" if fits else "another offer" if remark.helps else "offer", turn.said


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cases", type=Path, default=Path(__file__).with_suffix(".yaml"))
    parser.add_argument("--world", default="household")
    parser.add_argument("--misses", action="store_true", help="print each one")
    options = parser.parse_args()
    cases = msgspec.yaml.decode(options.cases.read_bytes(), type=list[Remark])
    listening = Talker(replace(load_world(options.world), overhear=True))
    for name, count in sorted(measure(listening, cases, options.misses).items()):
        print(f"{count:4}  {name}")
