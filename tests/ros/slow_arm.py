"""Runs in build/ros. Its service `swing` prints a line when called, and answers once it has read one."""

import rclpy
from std_srvs.srv import Trigger


def swing(_, reply):
    print("called", flush=True)
    input()
    reply.success = True
    return reply


rclpy.init()
node = rclpy.create_node("slow_arm")
node.create_service(Trigger, "swing", swing)
print("ready", flush=True)
rclpy.spin(node)
