format: 1
robot: rover
base: {stamped: true, lock: lock, speed_m_s: 1, turn_deg_s: 180}
nav2:
  short_m: 0.25
  stands:
    dock: {position_m: [-0.5, 0.25], heading_deg: 180}

skills:
  go_to: {navigate: target}
  pick_up:
    - {navigate: item, reached: 1}
    - {service: grip, type: std_srvs/srv/SetBool, send: {data: true}}
  switch_on:
    - {navigate: device}
    - {when: {device: lamp}, topic: display, type: std_msgs/msg/String, send: {data: lamp on}}
  move: {forward_m: "{distance}"}
  turn:
    - {when: {side: left}, turn_deg: "{angle|90}"}
    - {when: {side: right}, turn_deg: "{angle|90} * -1"}
  announce: {topic: display, type: std_msgs/msg/String, send: {data: "Note: {words}"}}
  dim: {topic: headlight, type: std_msgs/msg/UInt8, send: {data: "{level} * 2"}}
  read: {service: read, type: std_srvs/srv/Trigger, returns: message}
  check_way:
    action: navigate_to_pose
    type: nav2_msgs/action/NavigateToPose
    send:
      pose: {header: {frame_id: map}, pose: {position: {x: "{target.x}", y: "{target.y}"}}}
      behavior_tree: "{target}.xml"
    returns: error_code
    timeout_s: 1

facts:
  - {topic: amcl_pose, type: geometry_msgs/msg/PoseWithCovarianceStamped, latched: true}
  - {of: cup, topic: odom, type: nav_msgs/msg/Odometry}
  - topic: battery_state
    type: sensor_msgs/msg/BatteryState
    numbers: {charge_percent: percentage * 100, volts: voltage, amperes: current, cell: cell_voltage.3}
    states: {charging: power_supply_status == 1}
    rate_hz: 2

on_stop:
  - {service: freeze_arm, type: std_srvs/srv/Trigger}
