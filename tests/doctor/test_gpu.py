import pytest

from edge.doctor.models import judge_gpu
from edge.hear.transcriber import Transcriber
from edge.models.devices import Placed, on_best_device, whisper_has_gpu
from edge.models.store import locate


@pytest.mark.skipif(whisper_has_gpu(), reason="CUDA works on this machine")
def test_a_model_that_fails_on_the_gpu_runs_on_the_cpu_and_the_doctor_says_why(team):
    placed = on_best_device(lambda device: Transcriber(locate("ear"), team, 1, device), has_gpu=True)
    (finding,) = judge_gpu({"hearing": placed}, has_driver=True, hidden=False)
    assert (placed.device, finding.verdict) == ("cpu", "warning")
    assert "CUDA" in finding.text


def test_a_library_that_does_not_see_the_gpu_is_named():
    placed = {
        "hearing": Placed(None, "cpu"),
        "interpreter": Placed(None, "cuda"),
        "voice": Placed(None, "cpu"),
    }
    hearing, interpreter = judge_gpu(placed, has_driver=True, hidden=False)
    assert (hearing.verdict, interpreter.verdict) == ("warning", "ok")
    assert "CTranslate2" in hearing.text
    assert "docs/jetson.md" in hearing.fix
