#include "watchdog.hpp"

namespace edge {

void Watchdog::feed(double now_s) {
  state_ = State::alive;
  fed_s_ = now_s;
}

void Watchdog::drop() {
  if (state_ == State::alive) state_ = State::dropped;
}

Alarm Watchdog::poll(double now_s, bool moving) {
  const double silent_s = now_s - fed_s_;
  Alarm alarm = Alarm::none;
  if (state_ == State::dropped || (state_ == State::alive && silent_s >= timeout_s)) {
    state_ = moving ? State::lost_in_motion : State::absent;
    alarm = Alarm::halt;
  }
  // Both come at once if the caller itself was frozen.
  if (state_ == State::lost_in_motion && silent_s >= latch_after_s) {
    state_ = State::absent;
    alarm = Alarm::latch;
  }
  return alarm;
}

bool Watchdog::alive() const { return state_ == State::alive; }

}  // namespace edge
