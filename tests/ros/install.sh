#!/usr/bin/env bash
# Makes build/ros, a Python environment with rclpy and Nav2's action, unless it is there already. Needs cmake.
# It is kept apart from .venv, since the wheels re-execute every Python that starts in their environment.
set -euo pipefail
cd "$(dirname "$0")/../.."

ros=$PWD/build/ros
mkdir -p build
exec 9>"$ros.lock"
flock 9
stamp=$(cat tests/ros/{install.sh,requirements.txt} tests/ros/nav2_msgs/{*.*,action/*} <(pwd) | sha256sum)
[ "$(cat "$ros/installed" 2>/dev/null)" = "$stamp" ] && exit

echo "Installing ROS 2 into build/ros, which takes about a minute."
"${PYTHON:-python3}" -m venv --clear "$ros"
"$ros/bin/pip" install --quiet --disable-pip-version-check --no-compile --requirement tests/ros/requirements.txt
export AMENT_PREFIX_PATH=$ros
cmake -S tests/ros/nav2_msgs -B "$ros/nav2_msgs" --log-level=ERROR -DBUILD_TESTING=OFF \
  -DCMAKE_PREFIX_PATH="$ros" -DCMAKE_INSTALL_PREFIX="$ros" -DPython3_EXECUTABLE="$ros/bin/python" >/dev/null
cmake --build "$ros/nav2_msgs" --target install --parallel 2 >/dev/null
echo "$stamp" >"$ros/installed"
