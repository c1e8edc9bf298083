# The household robot on Nav2, with a gripper that two services work. See docs/ros2.md.
#
# In a ROS terminal:  python3 -m edge.ros robots/household/ros.yaml
# In another:         edge run household --text
# In a third, once:   edge reset
format: 1
robot: robot
frame: map

base:
  stamped: true  # Nav2 sends TwistStamped from Kilted on, and Twist before.
  cmd_vel: cmd_vel
  odometry: odom

nav2:
  short_m: 0.6
  stands:
    counter: {position_m: [8.7, 2], heading_deg: 0}

skills:
  go_to: {navigate: target}
  inspect: {navigate: target}
  pick_up:
    - {navigate: item, reached: 1}
    - &grip {service: gripper/close, type: std_srvs/srv/Trigger}
  put_down: &release {service: gripper/open, type: std_srvs/srv/Trigger}
  bring:
    - {navigate: item, reached: 1}
    - {<<: *grip, reached: 2}
    - {navigate: to, reached: 3}
    - *release
  switch_on:
    - {navigate: device, reached: 1}
    - {when: {device: lamp}, topic: lamp, type: std_msgs/msg/Bool, send: {data: true}}
  switch_off:
    - {navigate: device, reached: 1}
    - {when: {device: lamp}, topic: lamp, type: std_msgs/msg/Bool, send: {data: false}}

facts:
  - {topic: amcl_pose, type: geometry_msgs/msg/PoseWithCovarianceStamped, latched: true}
  - topic: battery_state
    type: sensor_msgs/msg/BatteryState
    numbers: {charge_percent: percentage * 100}
    states: {charging: power_supply_status == 1}
    rate_hz: 1
