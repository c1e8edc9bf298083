#include "watchdog.hpp"

namespace edge {

void Watchdog::feed(double now_s) {
  state_ = State::alive;
  fed_s_ = now_s;
}

Alarm Watchdog::poll(double now_s, bool moving) {
  const double silent_s = now_s - fed_s_;
  if (state_ == State::alive && silent_s >= timeout_s) {
    state_ = moving ? State::lost_in_motion : State::absent;
    return Alarm::halt;
  }
  if (state_ == State::lost_in_motion && silent_s >= latch_after_s) {
    state_ = State::absent;
    return Alarm::latch;
  }
  return Alarm::none;
}

bool Watchdog::alive() const { return state_ == State::alive; }

}  // namespace edge
