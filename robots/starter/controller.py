"""Rover's controller: a function for each skill in world.yaml. Put your motors and sensors in `Base`."""

import math

from edge.robot import Robot, Task

SPEED_M_S = 0.8
TICK_S = 0.05


class Base:
    """Only pretends. A real one must also brake by itself when it has not been driven for about 300 ms."""

    def __init__(self) -> None:
        self.position_m = (0.0, 0.0)

    def drive(self, x_m_s: float, y_m_s: float) -> None:
        self.position_m = (self.position_m[0] + x_m_s * TICK_S, self.position_m[1] + y_m_s * TICK_S)

    def brake(self) -> None:
        print("at rest at ({:.1f}, {:.1f})".format(*self.position_m), flush=True)


robot, base = Robot("rover"), Base()


@robot.on_stop
def stop() -> None:
    """Brings every motor to rest, and returns once they are."""
    base.brake()


@robot.skill
def go_to(task: Task, target: str) -> None:
    goal_m = task.positions_m[target]
    while (left_m := math.dist(base.position_m, goal_m)) > SPEED_M_S * TICK_S:
        x, y = base.position_m
        with task.driving():  # Raises once the robot has been stopped, so wrap every write to a motor in it.
            base.drive((goal_m[0] - x) / left_m * SPEED_M_S, (goal_m[1] - y) / left_m * SPEED_M_S)
        robot.report(position_m=base.position_m)
        task.sleep(TICK_S)
    base.brake()


@robot.skill
def inspect(task: Task, target: str) -> None:
    go_to(task, target)
    print(f"taking a picture of {target}", flush=True)


if __name__ == "__main__":
    robot.run()
