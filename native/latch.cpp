#include "latch.hpp"

#include <algorithm>

namespace edge {
namespace {

bool fresh(double sent_s, double now_s) { return sent_s <= now_s && now_s - sent_s <= Latch::life_s; }

}  // namespace

Latch::Latch(std::size_t robots) : robots_(robots) {}

void Latch::cancel(std::size_t robot) { ++robots_.at(robot).epoch; }

void Latch::halt(std::size_t robot, double now_s) {
  cancel(robot);
  robots_[robot].halted_s = now_s;
}

void Latch::latch(double now_s) {
  latched_ = true;
  latched_s_ = now_s;
  for (std::size_t robot = 0; robot < robots_.size(); ++robot) halt(robot, now_s);
}

void Latch::hold(const std::string& source, bool held) {
  if (held) {
    held_.insert(source);
  } else {
    held_.erase(source);
  }
}

void Latch::reset(double asked_s, double now_s) {
  if (!latched_ || !held_.empty() || asked_s <= latched_s_ || !fresh(asked_s, now_s)) return;
  latched_ = false;
  for (Robot& robot : robots_) robot.halted_s = now_s;
}

void Latch::overtake(std::size_t robot, std::uint64_t epoch) {
  robots_.at(robot).epoch = std::max(this->epoch(robot), epoch) + 1;
}

Gate Latch::receive(std::size_t robot, std::uint64_t sequence, double sent_s, double now_s) {
  if (sequence <= robots_.at(robot).sequence) return Gate::repeated;
  robots_[robot].sequence = sequence;
  return fresh(sent_s, now_s) ? Gate::open : Gate::expired;
}

Gate Latch::admits(std::size_t robot, double begun_s) const {
  if (latched_) return Gate::latched;
  return begun_s > robots_.at(robot).halted_s ? Gate::open : Gate::voided;
}

std::uint64_t Latch::epoch(std::size_t robot) const { return robots_.at(robot).epoch; }

bool Latch::latched() const { return latched_; }

const std::set<std::string>& Latch::held() const { return held_; }

}  // namespace edge
