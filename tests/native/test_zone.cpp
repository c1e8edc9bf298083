#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "scene.hpp"
#include "zone.hpp"

using namespace edge;

namespace {

const Zone square{0, {}, {{1, 1}, {3, 1}, {3, 3}, {1, 3}}};
const Zone horseshoe{0, {}, {{0, 0}, {6, 0}, {6, 4}, {4, 4}, {4, 2}, {2, 2}, {2, 4}, {0, 4}}};

// The brute-force method uses distances and angles, and so shares no step with the real one. On a grid of
// whole metres from -3 to 3, segments that do not touch are over 0.11 m apart, and a move's samples are under
// 0.09 m apart. So "nearer than 0.05 m" decides touching exactly.
constexpr int samples = 100;
constexpr double touching_m = 0.05;

bool near_outline(const Zone& zone, double x, double y) {
  for (std::size_t index = 0; index < zone.corners.size(); ++index) {
    const auto [ax, ay] = zone.corners[index];
    const auto [bx, by] = zone.corners[(index + 1) % zone.corners.size()];
    const double dx = bx - ax, dy = by - ay;
    const double along = ((x - ax) * dx + (y - ay) * dy) / std::max(dx * dx + dy * dy, 1.0);
    const double share = std::clamp(along, 0.0, 1.0);
    if (std::hypot(ax + share * dx - x, ay + share * dy - y) < touching_m) return true;
  }
  return false;
}

bool wound_round(const Zone& zone, double x, double y) {
  const double turn = 2 * std::acos(-1);
  double angle = 0;
  for (std::size_t index = 0; index < zone.corners.size(); ++index) {
    const auto [ax, ay] = zone.corners[index];
    const auto [bx, by] = zone.corners[(index + 1) % zone.corners.size()];
    angle += std::remainder(std::atan2(by - y, bx - x) - std::atan2(ay - y, ax - x), turn);
  }
  return std::lround(angle / turn) % 2 != 0;
}

Point any_point(Dice& dice) { return {dice.below(7) - 3.0, dice.below(7) - 3.0}; }

Zone any_zone(Dice& dice) {
  Zone zone{0, {}, std::vector<Point>(3 + dice.below(4))};
  for (Point& corner : zone.corners) corner = any_point(dice);
  return zone;
}

}  // namespace

TEST_CASE("a zone contains its inside, edges and corners") {
  for (const Point point : {Point{2, 2}, {1, 2}, {3, 2}, {2, 1}, {2, 3}, {1, 1}, {3, 3}}) {
    CHECK(contains(square, point));
  }
}

TEST_CASE("a point just outside, or in line with an edge, is not contained") {
  for (const Point point : {Point{0.999, 2}, {2, 3.001}, {0, 1}, {4, 1}, {0, 3}, {1, 0}, {1, 4}}) {
    CHECK_FALSE(contains(square, point));
  }
}

TEST_CASE("the bay of a concave zone is outside it") {
  CHECK_FALSE(contains(horseshoe, {3, 3}));
  CHECK(contains(horseshoe, {1, 2}));
  CHECK_FALSE(enters(horseshoe, {3, 9}, {3, 2.5}));
}

TEST_CASE("a point with an unknown coordinate counts as inside") {
  CHECK(contains(square, {unknown, 9}));
  CHECK(contains(square, {9, unknown}));
}

TEST_CASE("a move enters if it ends inside, passes through, grazes a corner or runs along an edge") {
  CHECK(enters(square, {0, 2}, {2, 2}));
  CHECK(enters(square, {0, 2}, {4, 2}));
  CHECK(enters(square, {0, 2}, {2, 0}));
  CHECK(enters(square, {0, 1}, {4, 1}));
}

TEST_CASE("a move that stops short, passes by or goes nowhere does not enter") {
  CHECK_FALSE(enters(square, {0, 2}, {0.999, 2}));
  CHECK_FALSE(enters(square, {-1, 1}, {0.5, 1}));
  CHECK_FALSE(enters(square, {1, 4}, {1, 5}));
  CHECK_FALSE(enters(square, {0, 1.9}, {1.9, 0}));
  CHECK_FALSE(enters(square, {0, 0}, {0, 0}));
}

TEST_CASE("a robot inside or on the outline may leave") {
  CHECK_FALSE(enters(square, {2, 2}, {9, 2}));
  CHECK_FALSE(enters(square, {1, 2}, {0, 2}));
  CHECK_FALSE(enters(square, {2, 2}, {unknown, unknown}));
}

TEST_CASE("a move from an unknown place might enter") { CHECK(enters(square, {unknown, unknown}, {9, 9})); }

TEST_CASE("a move from outside to an unknown place might enter") {
  CHECK(enters(square, {0, 0}, {unknown, unknown}));
  CHECK(enters(square, {0, 2}, {unknown, 2}));
}

TEST_CASE("any polygon contains just the points that it touches or winds round") {
  Dice dice(4);
  int inside = 0;
  for (int run = 0; run < 3000; ++run) {
    const Zone zone = any_zone(dice);
    const auto [x, y] = any_point(dice);
    REQUIRE(contains(zone, {x, y}) == (near_outline(zone, x, y) || wound_round(zone, x, y)));
    inside += !near_outline(zone, x, y) && wound_round(zone, x, y);
  }
  CHECK(inside > 100);
}

TEST_CASE("any move from outside enters just if a walk along it meets the outline") {
  Dice dice(5);
  int entered = 0, missed = 0;
  for (int run = 0; run < 600; ++run) {
    const Zone zone = any_zone(dice);
    const auto [x, y] = any_point(dice);
    const auto [to_x, to_y] = any_point(dice);
    if (near_outline(zone, x, y) || wound_round(zone, x, y)) continue;
    bool met = false;
    for (int sample = 1; sample <= samples && !met; ++sample) {
      met = near_outline(zone, x + (to_x - x) * sample / samples, y + (to_y - y) * sample / samples);
    }
    REQUIRE(enters(zone, {x, y}, {to_x, to_y}) == met);
    ++(met ? entered : missed);
  }
  CHECK(entered > 100);
  CHECK(missed > 100);
}
