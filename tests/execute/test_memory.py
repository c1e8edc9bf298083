import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from edge.errors import EdgeError
from edge.execute import memory as module
from edge.execute.memory import FORMAT, Memory
from edge.world.schema import Step

FIRST = [Step("jupiter", "flip", {"target": "bed"}, ("neptune",)), Step("pluto", "climb", {"height": 2.5})]
SECOND = [Step("neptune", "go_to", {"target": "candle"})]

# The row is larger than SQLite's cache, so part of it is in the file before the statement that follows it.
WRITER = """
import sqlite3, sys
from pathlib import Path
from edge.execute.memory import Memory
from edge.world.schema import Step

def pause(statement):
    if statement.startswith("DELETE"):
        print("writing", flush=True)
        sys.stdin.read()

def connect(path, connect=sqlite3.connect):
    database = connect(path)
    database.set_trace_callback(pause)
    return database

sqlite3.connect = connect
Memory(Path(sys.argv[1])).add("cut short", True, [Step("robot", "say", {"text": "x" * 5_000_000})])
"""


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def kill_in_mid_write(path):
    command, size = [sys.executable, "-c", WRITER, path], path.stat().st_size
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout.readline() == "writing\n"
        child.kill()
    assert child.returncode == -signal.SIGKILL
    assert path.stat().st_size > size


def test_reading_an_absent_file_finds_nothing_and_makes_none(memory, path):
    assert memory.all() == memory.choices("task") == []
    assert not path.exists()


def test_tasks_are_listed_oldest_first_after_a_restart(memory, path):
    memory.add("one", True, FIRST)
    memory.add("two", False, SECOND)
    assert [each[1:] for each in Memory(path).all()] == [("one", True, FIRST), ("two", False, SECOND)]


def test_only_the_persons_own_choices_for_that_task_are_recalled_newest_first(memory):
    memory.add("task", True, FIRST)
    memory.add("task", True, SECOND)
    memory.add("task", False, FIRST + SECOND)
    memory.add("another", True, SECOND + FIRST)
    assert memory.choices("task") == [SECOND, FIRST]


def test_routine_tasks_never_push_out_a_choice(memory, monkeypatch):
    monkeypatch.setattr(module, "_KEPT", 2)
    memory.add("chosen", True, FIRST)
    for number in range(4):
        memory.add(str(number), False, SECOND)
    assert [each.task for each in memory.all()] == ["chosen", "2", "3"]


def test_clearing_forgets_all_and_leaves_it_usable(memory, path):
    memory.add("one", True, FIRST)
    Memory(path).clear()
    assert memory.all() == []
    memory.add("two", True, SECOND)
    assert [each.task for each in memory.all()] == ["two"]


def test_the_file_carries_its_format(memory, path):
    memory.add("task", True, FIRST)
    assert sql(path, "PRAGMA user_version") == [(FORMAT,)]


def test_a_newer_format_is_refused_and_left_as_it_is(memory, path):
    memory.add("task", True, FIRST)
    sql(path, f"PRAGMA user_version = {FORMAT + 1}")
    before = path.read_bytes()
    for use in (memory.all, lambda: memory.choices("task"), lambda: memory.add("task", True, SECOND)):
        with pytest.raises(EdgeError, match="newer release"):
            use()
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database" * 100),
        lambda path: path.write_bytes(path.read_bytes()[:3000]),
        lambda path: sql(path, "DROP TABLE tasks"),
        lambda path: sql(path, "UPDATE tasks SET steps = '[{'"),
        lambda path: sql(path, "UPDATE tasks SET steps = '[1]'"),
        lambda path: sql(path, "UPDATE tasks SET steps = NULL"),
    ],
    ids=["overwritten", "cut short", "no table", "not json", "not steps", "null"],
)
def test_a_damaged_file_says_how_to_clear_it_and_can_be_cleared(memory, path, damage):
    memory.add("task", True, FIRST)
    damage(path)
    with pytest.raises(EdgeError, match="--clear"):
        memory.all()
    memory.clear()
    assert memory.all() == []


def test_a_kill_in_mid_write_loses_only_that_write(memory, path):
    memory.add("before", True, FIRST)
    kill_in_mid_write(path)
    memory.add("after", True, SECOND)
    assert [(each.task, each.steps) for each in memory.all()] == [("before", FIRST), ("after", SECOND)]
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]


def test_clearing_after_a_kill_leaves_nothing_to_come_back(memory, path):
    memory.add("before", True, FIRST)
    kill_in_mid_write(path)
    memory.clear()
    assert not list(path.parent.glob(f"{path.name}*"))
