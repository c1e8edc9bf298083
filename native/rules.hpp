// The one evaluator of conditions and effects.
#pragma once

#include <vector>

#include "facts.hpp"
#include "zone.hpp"

namespace edge {

// A skill, the robot that would run it, and one value for each argument.
// A thing is its entity, a choice is its index, and NaN is an argument left out.
struct Step {
  int robot;
  int skill;
  std::vector<double> values;
  std::vector<Point> route;  // Where the robot is, then each place that it has yet to go to or touch.
};

// Where a value comes from. With a `number`, it is that number of the entity found there.
struct Term {
  enum class From { constant, robot, argument };
  From from;
  double value;  // The constant, or the argument's index.
  int number;    // `nowhere` for the value itself.
};

enum class Test { never, is, at, holds_only, free_for, less, at_most };

struct Condition {
  Test test;
  bool negated;
  Term left, right;
};

struct Rule {
  int id;
  std::vector<Condition> any_of;
  std::vector<int> skills;  // Empty for every skill.
};

enum class Change { at, beside, is, is_not, set, add, subtract };

struct Effect {
  Change change;
  Term left, right;
};

// NaN if the argument was left out or the number is not known.
double value(const Facts& facts, const Step& step, const Term& term);
// A condition on something unknown does not hold, negated or not.
bool holds(const Facts& facts, const Step& step, const Rule& rule);
// Whether an effect could change the truth of a rule, in some world.
bool bears_on(const Effect& effect, const Rule& rule);
// False if the change is impossible. One that rests on an argument left out changes nothing.
bool apply(Facts& facts, const Step& step, const Effect& effect);

}  // namespace edge
