// A small world, and short ways to write rules about it.
#pragma once

#include <limits>
#include <random>
#include <utility>

#include "validator.hpp"

namespace edge {

constexpr int cart = 0, arm = 1, room = 2, table = 3, box = 4, cup = 5, ball = 6;  // Two robots, then things.
constexpr int robot_count = 2, entity_count = 7;
constexpr int lit = 10, item = 11;    // States.
constexpr int mass = 20, level = 21;  // Names of numbers.
constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
constexpr double infinite = std::numeric_limits<double>::infinity();

// The cup is in the box, on the table. All else stands in the room.
inline Facts scene() {
  Facts facts(robot_count, entity_count);
  for (const int entity : {table, ball, cart, arm}) facts.move(entity, room);
  facts.move(box, table);
  facts.move(cup, box);
  for (const int entity : {box, cup, ball}) facts.set_state(entity, item, true);
  facts.take_changed();
  return facts;
}

// Takes copies, since reading the changes clears them.
inline bool same(Facts a, Facts b) {
  for (int entity = 0; entity < a.size(); ++entity) {
    const Entity &x = a.get(entity), &y = b.get(entity);
    if (x.at != y.at || x.states != y.states || x.numbers != y.numbers) return false;
    if (a.is_robot(entity) && a.load(entity) != b.load(entity)) return false;
  }
  return a.take_changed() == b.take_changed();
}

inline Term constant(double value, int number = nowhere) { return {Term::From::constant, value, number}; }
inline Term argument(double index, int number = nowhere) { return {Term::From::argument, index, number}; }
inline Term actor(int number = nowhere) { return {Term::From::robot, 0, number}; }

inline Rule rule(int id, Term left, Test test, Term right, std::vector<int> skills = {}) {
  return {id, {{test, false, left, right}}, std::move(skills)};
}

// The standard fixes the engine's output but not a distribution's, so this repeats on every platform.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  int below(int limit) { return static_cast<int>(engine_() % limit); }

 private:
  std::mt19937 engine_;
};

}  // namespace edge
