"""A controller for the household robot, with a base that only prints. Put your motors in `Base`.

In one terminal:   python robots/household/controller.py
In another:        edge run household --text
In a third, once:  edge reset
"""

import math

from edge.robot import Robot, Task

SPEED_M_S = 0.8
TICK_S = 0.05


class Base:
    """A real base must also stop by itself when `step` has not been called for about 300 ms."""

    def __init__(self) -> None:
        self.position_m = (3.0, 3.0)

    def step(self, goal_m: tuple[float, float]) -> None:
        (x, y), share = self.position_m, SPEED_M_S * TICK_S / math.dist(self.position_m, goal_m)
        self.position_m = goal_m if share >= 1 else (x + (goal_m[0] - x) * share, y + (goal_m[1] - y) * share)

    def brake(self) -> None:
        print("at rest at ({:.1f}, {:.1f})".format(*self.position_m), flush=True)


robot, base = Robot("robot"), Base()


@robot.skill
def go_to(task: Task, target: str) -> None:
    goal_m = task.positions_m[target]
    while base.position_m != goal_m:
        with task.driving():  # Raises once the robot has been stopped.
            base.step(goal_m)
        robot.report(position_m=base.position_m)
        task.sleep(TICK_S)
    base.brake()


@robot.on_stop
def stop() -> None:
    base.brake()


if __name__ == "__main__":
    robot.run()
