"""A token for each person in a world with errands."""

import hmac
import os
import secrets
import tempfile
from pathlib import Path

from edge.errors import EdgeError
from edge.world.schema import World

_HEADER = b"edge seats 1\n"
_SECRET_BYTES = 32


def seat_tokens(world: World, errands: str) -> dict[str, str]:
    """By person. They come from a secret beside the file of `errands`, so links outlast a restart."""
    if not world.errands:
        return {}
    secret = _secret(Path(f"{errands}.seats")) if errands else secrets.token_bytes(_SECRET_BYTES)
    people = (name for name in world.things if "person" in world.kinds(name))
    return {name: hmac.new(secret, name.encode(), "sha256").hexdigest()[:32] for name in people}


def _secret(path: Path) -> bytes:
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:  # Its mode is 0600.
                file.write(_HEADER + secrets.token_bytes(_SECRET_BYTES))
                file.flush()
                os.fsync(file.fileno())
            Path(file.name).replace(path)
        kept = path.read_bytes()
    except OSError as error:
        raise EdgeError(
            f"Cannot keep the seats' secret in {path}: {error.strerror}. Make its folder writable."
        ) from error
    if not kept.startswith(_HEADER) or len(kept) != len(_HEADER) + _SECRET_BYTES:
        raise EdgeError(f"{path} is not a seats' secret of format 1. Delete it, and hand out the new links.")
    return kept.removeprefix(_HEADER)
