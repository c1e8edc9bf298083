// Holds the stop. Times are seconds on the caller's monotonic clock.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace edge {

enum class Gate {
  open,
  latched,  // Only a reset helps.
  voided,   // The order was begun before a halt.
};

class Latch {
 public:
  explicit Latch(std::size_t robots);

  // Raises a robot's epoch, which ends its command and makes any on the wire stale.
  void cancel(std::size_t robot);
  // Cancels, and voids every order for this robot that was begun up to now.
  void halt(std::size_t robot, double now_s);
  // Halts every robot and refuses everything until a reset.
  void latch(double now_s);
  // Releases the latch. Orders begun while it held stay void, so a reset starts nothing.
  void reset(double now_s);
  // Moves past the epoch that a controller has from an earlier guard.
  void overtake(std::size_t robot, std::uint64_t epoch);

  Gate admits(std::size_t robot, double begun_s) const;
  std::uint64_t epoch(std::size_t robot) const;
  bool latched() const;

 private:
  struct Robot {
    std::uint64_t epoch = 0;
    double halted_s = -std::numeric_limits<double>::infinity();
  };
  std::vector<Robot> robots_;
  bool latched_ = false;
};

}  // namespace edge
