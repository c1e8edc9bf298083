#include <doctest/doctest.h>

#include <stdexcept>

#include "latch.hpp"
#include "scene.hpp"

using namespace edge;

TEST_CASE("a new latch admits any order, whatever the clock's origin") {
  const Latch latch(2);
  CHECK_FALSE(latch.latched());
  CHECK(latch.held().empty());
  CHECK(latch.epoch(cart) == 0);
  CHECK(latch.admits(cart, -1e12) == Gate::open);
}

TEST_CASE("a cancel raises one robot's epoch and voids no order") {
  Latch latch(2);
  latch.cancel(arm);
  CHECK(latch.epoch(arm) == 1);
  CHECK(latch.epoch(cart) == 0);
  CHECK(latch.admits(arm, 0) == Gate::open);
}

TEST_CASE("a halt voids one robot's orders up to its very moment") {
  Latch latch(2);
  latch.halt(arm, 10);
  CHECK(latch.epoch(arm) == 1);
  CHECK_FALSE(latch.latched());
  CHECK(latch.admits(arm, 9) == Gate::voided);
  CHECK(latch.admits(arm, 10) == Gate::voided);
  CHECK(latch.admits(arm, 10.001) == Gate::open);
  CHECK(latch.admits(cart, 9) == Gate::open);
}

TEST_CASE("an order begun at no known time is void") {
  CHECK(Latch(1).admits(cart, unknown) == Gate::voided);
}

TEST_CASE("a latched stop raises every epoch and refuses even later orders") {
  Latch latch(2);
  latch.latch(10);
  CHECK(latch.latched());
  for (const int robot : {cart, arm}) {
    CHECK(latch.epoch(robot) == 1);
    CHECK(latch.admits(robot, 1000) == Gate::latched);
  }
}

TEST_CASE("a reset starts nothing that was begun while the latch held") {
  Latch latch(2);
  latch.latch(10);
  latch.reset(20, 20.5);
  CHECK_FALSE(latch.latched());
  for (const int robot : {cart, arm}) {
    CHECK(latch.admits(robot, 20.5) == Gate::voided);
    CHECK(latch.admits(robot, 20.501) == Gate::open);
  }
}

TEST_CASE("a reset with nothing latched voids no order") {
  Latch latch(1);
  latch.reset(20, 20);
  CHECK(latch.admits(cart, 19) == Gate::open);
}

TEST_CASE("a reset asked for by the time of the latest stop does nothing") {
  Latch latch(1);
  latch.latch(5);
  latch.latch(10);
  for (const double asked_s : {9.75, 10.0}) {
    latch.reset(asked_s, 10.25);
    CHECK(latch.latched());
  }
}

TEST_CASE("a reset lives for one second and cannot come from the future") {
  Latch latch(1);
  latch.latch(10);
  for (const double asked_s : {18.999, 20.001, unknown}) {
    latch.reset(asked_s, 20);
    CHECK(latch.latched());
  }
  latch.reset(19, 20);
  CHECK_FALSE(latch.latched());
}

TEST_CASE("a reset needs every source released, and releasing alone resets nothing") {
  Latch latch(1);
  latch.latch(10);
  latch.hold("pedal", true);
  latch.hold("button", true);
  latch.hold("button", true);
  latch.hold("button", false);
  CHECK(latch.held() == std::set<std::string>{"pedal"});
  latch.reset(11, 11);
  latch.hold("pedal", false);
  CHECK(latch.latched());
  latch.reset(12, 12);
  CHECK_FALSE(latch.latched());
}

TEST_CASE("overtaking passes both the controller's epoch and the guard's own") {
  Latch latch(2);
  latch.overtake(arm, 40);
  CHECK(latch.epoch(arm) == 41);
  latch.overtake(arm, 3);
  CHECK(latch.epoch(arm) == 42);
  CHECK(latch.epoch(cart) == 0);
}

TEST_CASE("each robot takes an order once and in sequence") {
  Latch latch(2);
  CHECK(latch.receive(cart, 0, 10, 10) == Gate::repeated);
  CHECK(latch.receive(cart, 1, 10, 10) == Gate::open);
  CHECK(latch.receive(cart, 1, 10, 10) == Gate::repeated);
  CHECK(latch.receive(cart, 5, 10, 10) == Gate::open);
  CHECK(latch.receive(cart, 4, 10, 10) == Gate::repeated);
  CHECK(latch.receive(cart, 5, 10, 10) == Gate::repeated);
  CHECK(latch.receive(arm, 1, 10, 10) == Gate::open);
}

TEST_CASE("an order lives for one second and cannot come from the future") {
  Latch latch(1);
  CHECK(latch.receive(cart, 1, 10, 11) == Gate::open);
  CHECK(latch.receive(cart, 2, 10, 11.001) == Gate::expired);
  CHECK(latch.receive(cart, 3, 12.001, 12) == Gate::expired);
  CHECK(latch.receive(cart, 4, unknown, 12) == Gate::expired);
}

TEST_CASE("an expired order cannot be sent again with a newer time") {
  Latch latch(1);
  REQUIRE(latch.receive(cart, 1, 10, 20) == Gate::expired);
  CHECK(latch.receive(cart, 1, 20, 20) == Gate::repeated);
}

TEST_CASE("the latch throws for a robot that it does not have") {
  Latch latch(2);
  CHECK_THROWS_AS(latch.cancel(2), std::out_of_range);
  CHECK_THROWS_AS(latch.halt(2, 0), std::out_of_range);
  CHECK_THROWS_AS(latch.overtake(2, 0), std::out_of_range);
  CHECK_THROWS_AS(latch.receive(2, 1, 0, 0), std::out_of_range);
  CHECK_THROWS_AS(latch.admits(2, 0), std::out_of_range);
  CHECK_THROWS_AS(latch.epoch(2), std::out_of_range);
}

TEST_CASE("in any sequence of operations, an order is admitted just if no stop has touched it") {
  struct Order {
    int robot;
    double begun_s;
    bool stopped;
  };
  Dice dice(1);
  int admitted = 0, resets = 0;
  for (int run = 0; run < 60; ++run) {
    Latch latch(robot_count);
    std::vector<Order> orders;
    bool latched = false, held = false;
    double now_s = 0, latched_s = 0;
    for (int turn = 0; turn < 40; ++turn) {
      now_s += 0.25;
      const int robot = dice.below(robot_count), operation = dice.below(8);
      const std::uint64_t epoch = latch.epoch(robot);
      orders.push_back({dice.below(robot_count), now_s, latched});
      if (operation == 0) {
        latch.halt(robot, now_s);
        for (Order& order : orders) order.stopped |= order.robot == robot;
      } else if (operation == 1) {
        latch.latch(now_s);
        latched = true;
        latched_s = now_s;
        for (Order& order : orders) order.stopped = true;
      } else if (operation == 2) {
        latch.cancel(robot);
      } else if (operation == 3) {
        latch.overtake(robot, dice.below(20));
      } else if (operation == 4) {
        held = dice.below(2);
        latch.hold("button", held);
      } else {
        const double age_s = 0.25 * dice.below(7);
        latch.reset(now_s - age_s, now_s);
        if (latched && !held && age_s <= 1 && now_s - age_s > latched_s) {
          latched = false;
          ++resets;
        }
      }
      REQUIRE(latch.latched() == latched);
      REQUIRE((operation <= 3 ? latch.epoch(robot) > epoch : latch.epoch(robot) == epoch));
      for (const Order& order : orders) {
        REQUIRE((latch.admits(order.robot, order.begun_s) == Gate::open) == !order.stopped);
        admitted += !order.stopped;
      }
    }
  }
  CHECK(admitted > 1000);
  CHECK(resets > 30);
}
