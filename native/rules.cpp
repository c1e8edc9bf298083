#include "rules.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace edge {
namespace {

double source(const Step& step, const Term& term) {
  if (term.from == Term::From::constant) return term.value;
  if (term.from == Term::From::robot) return step.robot;
  return step.values.at(static_cast<std::size_t>(term.value));
}

bool passes(const Facts& facts, Test test, double left, double right) {
  if (test == Test::never) return false;
  if (test == Test::less) return left < right;
  if (test == Test::at_most) return left <= right;
  const int a = static_cast<int>(left), b = static_cast<int>(right);
  if (test == Test::is) return facts.get(a).states.count(b) > 0;
  if (test == Test::at) return facts.within(a, b);
  if (test == Test::free_for) return facts.holder(a) == nowhere || facts.holder(a) == b;
  return facts.load(a) == (facts.get(b).at == a ? 1 : 0);
}

}  // namespace

double value(const Facts& facts, const Step& step, const Term& term) {
  const double found = source(step, term);
  if (term.number == nowhere || std::isnan(found)) return found;
  const auto& numbers = facts.get(static_cast<int>(found)).numbers;
  const auto number = numbers.find(term.number);
  return number == numbers.end() ? NAN : number->second;
}

bool holds(const Facts& facts, const Step& step, const Rule& rule) {
  return std::any_of(rule.any_of.begin(), rule.any_of.end(), [&](const Condition& condition) {
    const double left = value(facts, step, condition.left), right = value(facts, step, condition.right);
    return !std::isunordered(left, right) && passes(facts, condition.test, left, right) != condition.negated;
  });
}

bool bears_on(const Effect& effect, const Rule& rule) {
  return std::any_of(rule.any_of.begin(), rule.any_of.end(), [&](const Condition& condition) {
    if (effect.change == Change::at || effect.change == Change::beside) {
      const bool on_holding = condition.test == Test::holds_only || condition.test == Test::free_for;
      return on_holding ? effect.left.from != Term::From::robot : condition.test == Test::at;
    }
    if (effect.change == Change::is || effect.change == Change::is_not) {
      return condition.test == Test::is && condition.right.value == effect.right.value;
    }
    return effect.left.number == condition.left.number || effect.left.number == condition.right.number;
  });
}

bool apply(Facts& facts, const Step& step, const Effect& effect) {
  if (std::isunordered(source(step, effect.left), source(step, effect.right))) return true;
  const int entity = static_cast<int>(source(step, effect.left));
  double right = value(facts, step, effect.right);
  if (effect.change == Change::at) return facts.move(entity, static_cast<int>(right));
  if (effect.change == Change::beside) {
    int place = facts.get(static_cast<int>(right)).at;
    while (facts.is_robot(place) || facts.holder(place) != nowhere) {
      place = facts.get(place).at;  // Setting a thing down never hands it to another robot.
    }
    return facts.move(entity, place);
  }
  if (effect.change == Change::is || effect.change == Change::is_not) {
    facts.set_state(entity, static_cast<int>(right), effect.change == Change::is);
    return true;
  }
  if (effect.change == Change::add) right = value(facts, step, effect.left) + right;
  if (effect.change == Change::subtract) right = value(facts, step, effect.left) - right;
  if (!std::isfinite(right)) return false;
  facts.set_number(entity, effect.left.number, right);
  return true;
}

}  // namespace edge
