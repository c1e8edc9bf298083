<?xml version="1.0"?>
<package format="3">
  <name>nav2_msgs</name>
  <version>0.0.0</version>
  <description>Nav2's NavigateToPose alone, for the tests. PyPI has no nav2_msgs.</description>
  <maintainer email="nobody@example.com">edge</maintainer>
  <license>Apache-2.0</license>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>
