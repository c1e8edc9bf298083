#include "latch.hpp"

#include <algorithm>

namespace edge {

Latch::Latch(std::size_t robots) : robots_(robots) {}

void Latch::cancel(std::size_t robot) { ++robots_.at(robot).epoch; }

void Latch::halt(std::size_t robot, double now_s) {
  cancel(robot);
  robots_[robot].halted_s = now_s;
}

void Latch::latch(double now_s) {
  latched_ = true;
  for (std::size_t robot = 0; robot < robots_.size(); ++robot) halt(robot, now_s);
}

void Latch::reset(double now_s) {
  if (!latched_) return;
  latched_ = false;
  for (Robot& robot : robots_) robot.halted_s = now_s;
}

void Latch::overtake(std::size_t robot, std::uint64_t epoch) {
  robots_.at(robot).epoch = std::max(this->epoch(robot), epoch) + 1;
}

Gate Latch::admits(std::size_t robot, double begun_s) const {
  if (latched_) return Gate::latched;
  return begun_s > robots_.at(robot).halted_s ? Gate::open : Gate::voided;
}

std::uint64_t Latch::epoch(std::size_t robot) const { return robots_.at(robot).epoch; }

bool Latch::latched() const { return latched_; }

}  // namespace edge
