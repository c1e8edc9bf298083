import json

import pytest
from msgspec.structs import replace

from bench.driver import spoken
from bench.speed import report
from bench.speed.__main__ import main
from bench.speed.chain import Endpointer
from bench.speed.cloud import KEY_VARIABLE, Service
from bench.speed.live import running
from bench.speed.machine import this_machine
from bench.speed.meters import Power
from bench.speed.orders import Order, Trial
from bench.speed.race import Record
from bench.speed.results import FORMAT, Results, coverage, summarise
from edge.audio import silence, to_pcm
from edge.errors import EdgeError
from edge.evaluate.cases import Expectation, Wanted
from edge.world.schema import Step


def record(*times_ms):
    trials = [
        Trial("a", "<b>", "right" if ms else "unsure", [], ms, ms and ms + 5, {"hear": 1}) for ms in times_ms
    ]
    return Record(trials, 500, 1, 2)


def test_an_order_through_the_headsets_path_is_timed_after_its_run_was_frozen():
    text, expect = "Pluto, go to the bed.", Expectation([[Wanted("go_to", {"target": "bed"}, "pluto")]])
    order = Order("a", text, spoken(text), expect)
    with running("team", headset=True) as live:
        live.family.freeze()
        live.family.thaw()
        live.prepare()
        trial = live.turn(order)
    assert (trial.verdict, trial.calls) == ("right", [Step("pluto", "go_to", {"target": "bed"})])
    assert None not in (trial.command_ms, trial.sound_ms)
    assert {"wait", "hear", "interpret", "dispatch", "speak"} <= trial.stages_ms.keys()


@pytest.mark.parametrize(("pause_s", "stretches"), [(0.1, 1), (0.9, 2)])
def test_a_chain_ends_its_turn_only_at_the_fixed_silence(pause_s, stretches):
    half = to_pcm(spoken("Pluto, go to the bed."))
    assert (
        len(list(Endpointer().hear(half + to_pcm(silence(pause_s)) + half + to_pcm(silence(1))))) == stretches
    )


def test_turns_with_no_command_are_counted_and_ratios_need_the_stock_chain():
    rows = summarise({"edge": record(100, 300, None), "stock": record(2000, 2000, 2000)})
    assert (rows["edge"].no_command, rows["edge"].verdicts["unsure"], rows["edge"].command_ms.count) == (
        1,
        1,
        2,
    )
    assert rows["edge"].times_stock.median == 10
    assert summarise({"edge": record(100)})["edge"].times_stock is None


def test_the_report_claims_no_cloud_for_a_local_server_and_keeps_words_as_text(tmp_path):
    machine = replace(this_machine(), jetson=False)
    rows = summarise({"headset": record(100, None), "cloud": record(None, None)}, local_server=True)
    covered = coverage(machine, rows, local_server=True)
    results = Results(FORMAT, "", machine, "team", ["<script>", "b"], {}, None, rows, covered)
    report.write(results, tmp_path)
    page, data = (tmp_path / report.PAGE).read_text(), json.loads((tmp_path / report.DATA).read_text())
    assert data["coverage"] == dict.fromkeys(("Cloud", "Jetson", "Quest"), "not measured")
    assert (data["format"], data["rows"]["cloud"]["no_command"]) == (1, 2)
    assert "cloud design, local server" in page
    assert "<svg" in page
    assert "<script>" not in page
    assert "headset's path: 1 right, 1 unsure, 0 wrong; 1 of 2 with no command" in next(report.lines(results))


@pytest.mark.parametrize("options", [["--rows", "cloud"], ["--address", "http://127.0.0.1:1/v1"]])
def test_the_cloud_row_needs_both_the_asking_and_the_users_own_service(options, capsys):
    with pytest.raises(SystemExit):
        main(options)
    assert "go together" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("address", "key", "told"),
    [("http://127.0.0.1/v1", "", KEY_VARIABLE), ("http://me:secret@127.0.0.1/v1", "k", "no name, password")],
)
def test_a_service_takes_its_key_from_its_own_variable_alone(address, key, told, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, key)
    monkeypatch.setenv("OPENAI_API_KEY", "not for this server")
    with pytest.raises(EdgeError, match=told):
        Service(address, "a", "b", "c", "d").check()


def files(folder, **texts):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(f"{text}\n")


@pytest.mark.parametrize(("first", "watts"), [("VDD_IN", 10), ("VDD_GPU_SOC", 12.5)])
def test_a_jetsons_power_is_its_input_rail_or_else_the_sum_of_its_rails(first, watts, tmp_path):
    chip = tmp_path / "hwmon" / "hwmon1"
    files(chip, name="ina3221", in1_label=first, in1_input=5000, curr1_input=2000)
    files(chip, in2_label="VDD_CPU_CV", in2_input=5000, curr2_input=500, in7_label="sum of shunt voltages")
    told = []
    with Power(tmp_path).watched(told.append):
        pass
    assert told == [watts]


def test_rapl_is_read_across_its_counters_wrap_and_a_plain_machine_reports_nothing(tmp_path):
    told = []
    with Power(tmp_path).watched(told.append):
        zone = tmp_path / "powercap" / "intel-rapl:0"
        files(zone, name="package-0", energy_uj=900, max_energy_range_uj=1000)
    assert not told
    with Power(tmp_path).watched(told.append):
        files(zone, energy_uj=100)
    assert told[0] > 0
