"""Where prepared models live. `download` is the only code in the runtime that uses the network."""

import hashlib
import os
import shutil
from pathlib import Path
from typing import Literal

import msgspec
import platformdirs

from edge import SHIPPED
from edge.errors import EdgeError

_LAYOUT = 2
"""Part of each prepared folder's name. Raise it when a converter's output changes."""
_INNER = {"ctranslate2": "whisper", "gguf": "model.gguf", "piper": "voice.onnx", "vits": "voice.onnx"}


class Model(msgspec.Struct, frozen=True):
    """A published model, and what it is turned into."""

    repo: str
    licence: str
    becomes: Literal["ctranslate2", "drafting", "gguf", "piper", "vits", "electra", "copy"]
    files: dict[str, str | None]
    """Each file's SHA-256, if it is checked."""
    adapter: str | None = None
    """A path from the shipped `models` folder, or an absolute one."""
    quant: str = "Q8_0"

    @property
    def path(self) -> Path:
        """The file or folder to load. New weights give a new path, so nothing stale is loaded."""
        recipe = hashlib.sha256(msgspec.json.encode((_LAYOUT, self.files, self.quant)))
        if self.adapter:
            _feed(recipe, SHIPPED / "models" / self.adapter)
        name = f"{Path(self.repo).name}-{recipe.hexdigest()[:10]}"
        return folder() / name / _INNER.get(self.becomes, "files")


def folder() -> Path:
    """`EDGE_MODELS`, or the user's cache."""
    return Path(os.environ.get("EDGE_MODELS") or platformdirs.user_cache_path("edge")).absolute()


def read_models(path: Path = SHIPPED / "models" / "models.yaml") -> dict[str, Model]:
    """Models by their role."""
    return msgspec.yaml.decode(path.read_bytes(), type=dict[str, Model])


def locate(role: str, chosen: Path | None = None) -> Path:
    """The model that the user chose for a role, or else the prepared default."""
    if chosen and not chosen.exists():
        raise EdgeError(
            f"There is no {role} model at {chosen}. Check the path, or leave it out to use the default."
        )
    return chosen.absolute() if chosen else prepared(role, read_models()[role])


def prepared(role: str, model: Model) -> Path:
    """A model's path, if it is there."""
    if not model.path.exists():
        raise EdgeError(f"The {role} model is missing from {folder()}. Run `edge models fetch`.")
    return model.path


def download(model: Model, offline: bool = False) -> Path:
    """Brings the publisher's files into the Hugging Face cache, and returns their repository's folder."""
    from huggingface_hub import hf_hub_download

    paths = []
    for name, digest in model.files.items():
        try:
            path = Path(hf_hub_download(model.repo, name, local_files_only=offline))
        except Exception as error:  # The hub client passes on those of whichever transport it uses.
            reason = str(error).partition("\n")[0] or type(error).__name__
            raise EdgeError(
                f"Could not get {name} of {model.repo}: {reason}\n"
                "Check the connection and the free disk space, then run `edge models fetch`."
            ) from error
        if not _whole(path, digest):
            path.resolve().unlink()
            path.unlink(missing_ok=True)
            raise EdgeError(
                f"{name} of {model.repo} arrived damaged and was removed. Run `edge models fetch` again."
            )
        paths.append(path)
    return paths[0].parents[next(iter(model.files)).count("/")]


def prepare(model: Model, source: Path) -> Path:
    """Converts what `download` gave, unless that is done. It appears whole or not at all."""
    from filelock import FileLock
    from safetensors import SafetensorError

    target = model.path
    draft = folder() / "draft"
    try:
        folder().mkdir(parents=True, exist_ok=True)
        with FileLock(folder() / "lock"):
            try:
                if not target.exists():
                    shutil.rmtree(draft, ignore_errors=True)
                    draft.mkdir()
                    _convert(model, source, draft / target.name)
                    os.sync()  # A power cut must not leave a finished name on unwritten files.
                    shutil.rmtree(target.parent, ignore_errors=True)
                    draft.rename(target.parent)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    except (OSError, SafetensorError) as error:
        raise EdgeError(
            f"Could not write {model.repo} to {folder()}: {error}\n"
            "Free some disk space there, or set EDGE_MODELS to another folder, then run `edge models fetch`."
        ) from error
    return target


def _feed(digest: "hashlib._Hash", path: Path) -> "hashlib._Hash":
    """A piece at a time, since the C library would keep the memory that a whole file took."""
    with path.open("rb") as file:
        while piece := file.read(1 << 16):
            digest.update(piece)
    return digest


def _whole(path: Path, digest: str | None) -> bool:
    if digest:
        return _feed(hashlib.sha256(), path).hexdigest() == digest
    try:
        msgspec.json.decode(path.read_bytes())
    except msgspec.DecodeError:
        return False
    return True


def _convert(model: Model, source: Path, target: Path) -> None:
    if model.becomes == "gguf":
        from edge.models import llama

        adapter = SHIPPED / "models" / model.adapter if model.adapter else None
        llama.convert(source, target, adapter, model.quant)
    elif model.becomes in ("ctranslate2", "drafting"):
        from edge.models import whisper

        whisper.convert(source, target, model.becomes == "drafting")
    elif model.becomes == "electra":
        from edge.models import electra

        electra.convert(source, target)
    elif model.becomes == "copy":
        target.mkdir()
        for name in model.files:
            shutil.copyfile(source / name, target / Path(name).name)
    else:
        for name in model.files:
            shutil.copyfile(source / name, target.with_suffix("".join(Path(name).suffixes)))
        if model.becomes == "vits":
            from edge.models import vits

            vits.convert(target, target)
