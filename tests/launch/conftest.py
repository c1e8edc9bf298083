import tempfile
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def shared_dir(tmp_path_factory):
    """What `run_dir` and `data_dir` are to one test, for a run that a whole file shares."""
    with tempfile.TemporaryDirectory(prefix="edge") as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("EDGE_RUN_DIR", folder)
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield Path(folder)
