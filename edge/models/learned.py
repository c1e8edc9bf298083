"""Which interpreter a world gets, and where what is learned about a world is kept."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import platformdirs
import yaml
from msgspec.structs import replace

from edge import SHIPPED
from edge.errors import EdgeError
from edge.models import store
from edge.world.load import ROBOTS, find_world, read_world
from edge.world.schema import World

MARK = "edge.adapter"
"""A key in the GGUF files that hold one of this project's adapters."""


@dataclass(frozen=True)
class Learned:
    """A world's own adapter and kept wordings."""

    folder: Path

    @classmethod
    def of(cls, world: str) -> "Learned":
        """Beside the world's file, so that both travel together. A shipped world's may be read-only."""
        path = find_world(world).resolve()
        if path.parent.parent == ROBOTS.resolve():
            return cls(platformdirs.user_data_path("edge") / f"{path.parent.name}.learned")
        return cls(path.with_suffix(".learned"))

    @property
    def adapter(self) -> Path:
        """What `edge tune` makes."""
        return self.folder / "adapter.safetensors"

    @property
    def wordings(self) -> Path:
        """What "remember that" adds to."""
        return self.folder / "wordings.jsonl"

    @property
    def plans(self) -> Path:
        """The memory of finished tasks. It is the user's own, and does not travel."""
        return self._own("plans")

    def errands(self, simulated: bool) -> Path:
        """The courier's memory. What was asked of a simulated robot never reaches a real one."""
        return self._own("simulated-errands" if simulated else "errands")

    def interpreter(self, world: World) -> store.Model:
        """The world's own, or else the smallest that can read its skills."""
        models = store.read_models()
        if self.adapter.exists():
            return replace(models["large_interpreter"], adapter=str(self.adapter))
        return models[
            "interpreter" if len(trained_skills(world)) == len(world.offered) else "large_interpreter"
        ]

    def locate(self, world: World, chosen: str | None) -> str:
        """The interpreter to load: the user's choice of file or server, or the one that fits the world."""
        if chosen:
            if Path(chosen).is_dir():
                raise EdgeError(f"{chosen} is a folder. Give the GGUF file itself.")
            return chosen if is_address(chosen) else str(store.locate("interpreter", Path(chosen)))
        model = self.interpreter(world)
        if self.adapter.exists() and not model.path.exists():  # It was tuned on another machine.
            store.prepare(model, store.download(model, offline=True))
        return str(store.prepared("interpreter", model))

    def _own(self, name: str) -> Path:
        digest = hashlib.sha256(bytes(self.folder)).hexdigest()[:10]
        return platformdirs.user_data_path("edge") / f"{name}-{digest}.sqlite"


def is_address(model: Path | str) -> bool:
    """Whether an interpreter is a server."""
    return str(model).startswith(("http://", "https://"))


def trained_skills(world: World) -> list[str]:
    """Those whose description and arguments are the ones that the shipped adapters were trained on."""
    return [
        name for name, own in world.offered.items() if _trained().get(name) == (own.about, list(own.args))
    ]


@cache
def _trained() -> dict[str, tuple[str, list[str]]]:
    taught = yaml.load((SHIPPED / "models" / "interpreter" / "common.yaml").read_bytes(), yaml.CBaseLoader)[
        "skills"
    ]
    cards = {name: (each["about"], list(each["args"])) for name, each in taught.items() if "about" in each}
    common = read_world(ROBOTS / "common.yaml").skills
    return cards | {name: (card.about, list(card.args)) for name, card in common.items()}
