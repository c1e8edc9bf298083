import numpy as np

from edge.models.rows import Rows


def test_rows_outlive_the_removal_of_their_file(tmp_path):
    np.save(path := tmp_path / "words.npy", table := np.arange(12, dtype=np.float16).reshape(4, 3))
    rows = Rows(path)
    path.unlink()
    np.save(path, -table)
    assert rows[[3, 1]].tolist() == table[[3, 1]].tolist()
