"""The ROS 2 bridge between a real guard and a real action server. The tests use its rig too."""
