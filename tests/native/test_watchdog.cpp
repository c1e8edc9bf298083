#include <doctest/doctest.h>

#include "scene.hpp"
#include "watchdog.hpp"

using namespace edge;

namespace {

constexpr bool moving = true, resting = false;

Watchdog fed_at(double now_s) {
  Watchdog watchdog;
  watchdog.feed(now_s);
  return watchdog;
}

}  // namespace

TEST_CASE("a peer that was never heard raises no alarm, even when dropped") {
  Watchdog watchdog;
  CHECK_FALSE(watchdog.alive());
  CHECK(watchdog.poll(100, moving) == Alarm::none);
  watchdog.drop();
  CHECK(watchdog.poll(200, moving) == Alarm::none);
}

TEST_CASE("400 ms of silence halts, once") {
  Watchdog watchdog = fed_at(0);
  CHECK(watchdog.poll(0.399, moving) == Alarm::none);
  CHECK(watchdog.alive());
  CHECK(watchdog.poll(0.4, moving) == Alarm::halt);
  CHECK_FALSE(watchdog.alive());
  CHECK(watchdog.poll(0.5, moving) == Alarm::none);
}

TEST_CASE("silence counts from the latest heartbeat") {
  Watchdog watchdog = fed_at(100);
  watchdog.feed(100.25);
  CHECK(watchdog.poll(100.5, moving) == Alarm::none);
  CHECK(watchdog.poll(100.75, moving) == Alarm::halt);
}

TEST_CASE("a loss that began in motion latches after five seconds, once, though the robot has stopped") {
  Watchdog watchdog = fed_at(100);
  REQUIRE(watchdog.poll(101, moving) == Alarm::halt);
  CHECK(watchdog.poll(104.999, resting) == Alarm::none);
  CHECK(watchdog.poll(105, resting) == Alarm::latch);
  CHECK(watchdog.poll(106, moving) == Alarm::none);
  CHECK_FALSE(watchdog.alive());
}

TEST_CASE("a loss that began at rest never latches") {
  Watchdog watchdog = fed_at(100);
  REQUIRE(watchdog.poll(101, resting) == Alarm::halt);
  CHECK(watchdog.poll(1000, moving) == Alarm::none);
}

TEST_CASE("a caller that was frozen for five seconds in motion gets the latch at once") {
  CHECK(fed_at(100).poll(105, moving) == Alarm::latch);
  CHECK(fed_at(100).poll(105, resting) == Alarm::halt);
}

TEST_CASE("a peer that returns in time is not latched, and its next loss halts again") {
  Watchdog watchdog = fed_at(100);
  REQUIRE(watchdog.poll(101, moving) == Alarm::halt);
  watchdog.feed(104.875);
  CHECK(watchdog.alive());
  CHECK(watchdog.poll(105, moving) == Alarm::none);
  CHECK(watchdog.poll(106, moving) == Alarm::halt);
}

TEST_CASE("a dropped peer halts without waiting") {
  Watchdog watchdog = fed_at(100);
  watchdog.drop();
  CHECK_FALSE(watchdog.alive());
  CHECK(watchdog.poll(100, moving) == Alarm::halt);
}

TEST_CASE("dropping a lost peer neither halts again nor calls off the latch") {
  Watchdog watchdog = fed_at(100);
  REQUIRE(watchdog.poll(101, moving) == Alarm::halt);
  watchdog.drop();
  CHECK(watchdog.poll(102, resting) == Alarm::none);
  CHECK(watchdog.poll(105, resting) == Alarm::latch);
}

TEST_CASE("any gap between heartbeats gives just the alarms that its length calls for") {
  constexpr double tick_s = 0.125;
  Dice dice(2);
  Watchdog watchdog;
  double now_s = 0;
  for (int gap = 0; gap < 300; ++gap) {
    watchdog.feed(now_s);
    const int ticks = dice.below(60);
    const bool in_motion = dice.below(2);
    int halts = 0, latches = 0;
    for (int tick = 0; tick < ticks; ++tick) {
      const Alarm alarm = watchdog.poll(now_s += tick_s, in_motion);
      halts += alarm == Alarm::halt;
      latches += alarm == Alarm::latch;
    }
    REQUIRE(halts == (ticks * tick_s >= 0.4 ? 1 : 0));
    REQUIRE(latches == (in_motion && ticks * tick_s >= 5 ? 1 : 0));
  }
}
