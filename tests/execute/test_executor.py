from edge.execute.executor import Executor
from edge.world.schema import Step

A1, A2, B1, C1 = Step("a", "one"), Step("a", "two"), Step("b", "one"), Step("c", "one")


def started():
    executor = Executor()
    executor.start([(A1, A2, B1), (C1,)], 0)
    return executor, executor.due(0)


def test_robots_work_side_by_side_and_a_stage_waits_for_the_one_before():
    executor, (a1, b1) = started()
    executor.finish(a1.id)
    (a2,) = executor.due(0)
    executor.finish(a2.id)
    assert (a2.step, executor.due(0)) == (A2, [])
    executor.finish(b1.id)
    assert [order.step for order in executor.due(0)] == [C1]


def test_a_failed_step_takes_all_that_would_follow_it():
    executor, (a1, _) = started()
    executor.drop([a1.id])
    assert [order.step for order in executor.orders().values()] == [B1]
