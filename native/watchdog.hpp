// Watches one peer, a controller or a source of stops, for silence.
#pragma once

namespace edge {

enum class Alarm { none, halt, latch };

class Watchdog {
 public:
  // Eight missed heartbeats: long enough for a busy machine, short enough for a walking pace.
  static constexpr double timeout_s = 0.4;
  // A loss that began in motion and lasts this long is a fault, and needs a person to reset it.
  static constexpr double latch_after_s = 5.0;

  void feed(double now_s);
  // The peer is known to be gone, so the next poll need not wait for the timeout.
  void drop();
  // Gives each alarm once for each loss. A peer that was never heard raises none.
  Alarm poll(double now_s, bool moving);
  bool alive() const;

 private:
  enum class State { absent, alive, dropped, lost_in_motion };
  State state_ = State::absent;
  double fed_s_ = 0;
};

}  // namespace edge
