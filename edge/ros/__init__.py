"""A controller that maps skills to ROS 2 actions, services and topics: `python -m edge.ros BRIDGE.yaml`."""
