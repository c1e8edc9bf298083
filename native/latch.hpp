// Holds the stop. Times are seconds on the caller's monotonic clock.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <set>
#include <string>
#include <vector>

namespace edge {

enum class Gate {
  open,
  latched,   // Only a reset helps.
  voided,    // The order was begun before a halt.
  repeated,  // This order, or a later one, has been received before.
  expired,
};

class Latch {
 public:
  // An order or a reset that took longer than this to arrive no longer says what the person wants.
  static constexpr double life_s = 1.0;

  explicit Latch(std::size_t robots);

  // Raises a robot's epoch, which ends its command and makes any on the wire stale.
  void cancel(std::size_t robot);
  // Cancels, and voids every order for this robot that was begun up to now.
  void halt(std::size_t robot, double now_s);
  // Halts every robot and refuses everything until a reset.
  void latch(double now_s);
  // While any source of stops is held, a reset does nothing.
  void hold(const std::string& source, bool held);
  // Releases the latch, unless it closed after the reset was asked for.
  // Orders begun while it held stay void, so a reset starts nothing.
  void reset(double asked_s, double now_s);
  // Moves past the epoch that a controller has from an earlier guard.
  void overtake(std::size_t robot, std::uint64_t epoch);
  // Takes each order once, in sequence and in time. Sequences start at 1.
  Gate receive(std::size_t robot, std::uint64_t sequence, double sent_s, double now_s);

  Gate admits(std::size_t robot, double begun_s) const;
  std::uint64_t epoch(std::size_t robot) const;
  bool latched() const;
  const std::set<std::string>& held() const;

 private:
  static constexpr double never_s = -std::numeric_limits<double>::infinity();
  struct Robot {
    std::uint64_t epoch = 0, sequence = 0;
    double halted_s = never_s;
  };
  std::vector<Robot> robots_;
  std::set<std::string> held_;
  bool latched_ = false;
  double latched_s_ = never_s;
};

}  // namespace edge
