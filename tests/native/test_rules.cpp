#include <doctest/doctest.h>

#include <cmath>
#include <stdexcept>

#include "rules.hpp"
#include "scene.hpp"

using namespace edge;

namespace {

const Step step{arm, 0, {cup, 2.5, unknown}, {}};
const Term left_out = argument(2);

bool is_true(const Facts& facts, double left, Test test, double right) {
  return holds(facts, step, rule(0, constant(left), test, constant(right)));
}

}  // namespace

TEST_CASE("a term is a constant, the robot or an argument") {
  const Facts facts = scene();
  CHECK(value(facts, step, constant(-7.5)) == -7.5);
  CHECK(value(facts, step, actor()) == arm);
  CHECK(value(facts, step, argument(0)) == cup);
  CHECK(value(facts, step, argument(1)) == 2.5);
  CHECK_THROWS_AS(value(facts, step, argument(3)), std::out_of_range);
}

TEST_CASE("a term with a number reads it from the entity") {
  Facts facts = scene();
  facts.set_number(cup, mass, 0.25);
  facts.set_number(arm, mass, 30);
  CHECK(value(facts, step, argument(0, mass)) == 0.25);
  CHECK(value(facts, step, actor(mass)) == 30);
}

TEST_CASE("a number that is not recorded, or whose owner was left out, is unknown") {
  const Facts facts = scene();
  CHECK(std::isnan(value(facts, step, argument(0, mass))));
  CHECK(std::isnan(value(facts, step, argument(2, mass))));
}

TEST_CASE("`never` does not hold") { CHECK_FALSE(is_true(scene(), cart, Test::never, cart)); }

TEST_CASE("`less` and `at_most` differ only at equality") {
  const Facts facts = scene();
  CHECK(is_true(facts, 1.25, Test::less, 1.5));
  CHECK_FALSE(is_true(facts, 1.5, Test::less, 1.5));
  CHECK_FALSE(is_true(facts, 1.75, Test::less, 1.5));
  CHECK(is_true(facts, 1.25, Test::at_most, 1.5));
  CHECK(is_true(facts, 1.5, Test::at_most, 1.5));
  CHECK_FALSE(is_true(facts, 1.75, Test::at_most, 1.5));
}

TEST_CASE("`is` asks for one state of one entity") {
  const Facts facts = scene();
  CHECK(is_true(facts, cup, Test::is, item));
  CHECK_FALSE(is_true(facts, cup, Test::is, lit));
  CHECK_FALSE(is_true(facts, table, Test::is, item));
}

TEST_CASE("`at` looks outwards through containers") {
  const Facts facts = scene();
  CHECK(is_true(facts, cup, Test::at, table));
  CHECK_FALSE(is_true(facts, table, Test::at, cup));
}

TEST_CASE("a thing is free for a robot unless another carries it") {
  Facts facts = scene();
  CHECK(is_true(facts, cup, Test::free_for, cart));
  facts.move(box, arm);
  CHECK(is_true(facts, cup, Test::free_for, arm));
  CHECK_FALSE(is_true(facts, cup, Test::free_for, cart));
}

TEST_CASE("`holds_only` needs an empty hand, or just that thing in it") {
  Facts facts = scene();
  CHECK(is_true(facts, arm, Test::holds_only, box));
  facts.move(box, arm);
  CHECK(is_true(facts, arm, Test::holds_only, box));
  CHECK_FALSE(is_true(facts, arm, Test::holds_only, ball));
  CHECK_FALSE(is_true(facts, arm, Test::holds_only, cup));
  facts.move(ball, arm);
  CHECK_FALSE(is_true(facts, arm, Test::holds_only, box));
}

TEST_CASE("`holds_only` tells whether a thing has anything else on it") {
  CHECK(is_true(scene(), box, Test::holds_only, cup));
  CHECK_FALSE(is_true(scene(), box, Test::holds_only, box));
  CHECK(is_true(scene(), cup, Test::holds_only, cup));
}

TEST_CASE("a rule holds if any of its conditions does, negated or not") {
  const Facts facts = scene();
  const Condition yes{Test::is, true, argument(0), constant(lit)};
  const Condition no{Test::is, true, argument(0), constant(item)};
  CHECK(holds(facts, step, {0, {yes, no}, {}}));
  CHECK(holds(facts, step, {0, {no, yes}, {}}));
  CHECK_FALSE(holds(facts, step, {0, {no, no}, {}}));
  CHECK_FALSE(holds(facts, step, {0, {}, {}}));
}

TEST_CASE("a condition on something unknown does not hold, negated or not") {
  const Facts facts = scene();
  for (const Test test : {Test::is, Test::at, Test::holds_only, Test::free_for, Test::less, Test::at_most}) {
    for (const bool negated : {false, true}) {
      CHECK_FALSE(holds(facts, step, {0, {{test, negated, left_out, actor()}}, {}}));
      CHECK_FALSE(holds(facts, step, {0, {{test, negated, actor(), actor(mass)}}, {}}));
    }
  }
}

TEST_CASE("an effect moves a thing, unless into itself") {
  Facts facts = scene();
  CHECK_FALSE(apply(facts, step, {Change::at, constant(box), argument(0)}));
  CHECK(same(facts, scene()));
  CHECK(apply(facts, step, {Change::at, argument(0), actor()}));
  CHECK(facts.get(cup).at == arm);
}

TEST_CASE("`beside` puts a thing where the other is") {
  Facts facts = scene();
  CHECK(apply(facts, step, {Change::beside, constant(ball), constant(box)}));
  CHECK(facts.get(ball).at == table);
  CHECK(apply(facts, step, {Change::beside, constant(ball), constant(room)}));
  CHECK(facts.get(ball).at == nowhere);
}

TEST_CASE("a box cannot go beside its own contents") {
  Facts facts = scene();
  CHECK_FALSE(apply(facts, step, {Change::beside, constant(box), constant(cup)}));
  CHECK(same(facts, scene()));
}

TEST_CASE("setting a thing down at another robot, or at what that one carries, does not hand it over") {
  for (const int place : {cart, box, cup}) {
    Facts facts = scene();
    facts.move(box, cart);
    facts.move(cart, table);
    facts.move(ball, arm);
    facts.move(arm, place);
    CHECK(apply(facts, step, {Change::beside, constant(ball), actor()}));
    CHECK(facts.get(ball).at == table);
  }
}

TEST_CASE("effects give and take a state, and touch no number") {
  Facts facts = scene();
  CHECK(apply(facts, step, {Change::is, argument(0), constant(lit)}));
  CHECK(apply(facts, step, {Change::is_not, argument(0), constant(item)}));
  CHECK(facts.get(cup).states == std::set<int>{lit});
  CHECK(facts.get(cup).numbers.empty());
}

TEST_CASE("effects set, add to and subtract from a number") {
  Facts facts = scene();
  CHECK(apply(facts, step, {Change::set, actor(level), constant(10)}));
  CHECK(facts.get(arm).numbers.at(level) == 10);
  CHECK(apply(facts, step, {Change::add, actor(level), argument(1)}));
  CHECK(facts.get(arm).numbers.at(level) == 12.5);
  CHECK(apply(facts, step, {Change::subtract, actor(level), constant(4)}));
  CHECK(facts.get(arm).numbers.at(level) == 8.5);
}

TEST_CASE("a number cannot become unknown or infinite") {
  Facts facts = scene();
  facts.set_number(arm, level, 1e308);
  const Facts before = facts;
  CHECK_FALSE(apply(facts, step, {Change::add, actor(mass), constant(1)}));
  CHECK_FALSE(apply(facts, step, {Change::set, actor(level), actor(mass)}));
  CHECK_FALSE(apply(facts, step, {Change::add, actor(level), actor(level)}));
  CHECK(same(facts, before));
}

TEST_CASE("an effect that rests on an argument left out changes nothing") {
  Facts facts = scene();
  CHECK(apply(facts, step, {Change::at, left_out, actor()}));
  CHECK(apply(facts, step, {Change::at, actor(), left_out}));
  CHECK(apply(facts, step, {Change::set, actor(level), left_out}));
  CHECK(same(facts, scene()));
}

TEST_CASE("an effect bears only on rules about what it changes") {
  const Rule rules[] = {
      rule(0, actor(), Test::at, constant(lit)),      rule(1, actor(), Test::holds_only, argument(0)),
      rule(2, argument(0), Test::free_for, actor()),  rule(3, argument(0), Test::is, constant(lit)),
      rule(4, argument(0), Test::is, constant(item)), rule(5, actor(level), Test::less, constant(1)),
      rule(6, constant(1), Test::less, actor(level)), rule(7, actor(mass), Test::less, constant(1)),
  };
  const auto borne_on = [&](Effect effect) {
    std::vector<int> ids;
    for (const Rule& each : rules) {
      if (bears_on(effect, each)) ids.push_back(each.id);
    }
    return ids;
  };
  CHECK(borne_on({Change::at, actor(), argument(0)}) == std::vector{0});
  CHECK(borne_on({Change::at, argument(0), actor()}) == std::vector{0, 1, 2});
  CHECK(borne_on({Change::beside, argument(0), actor()}) == std::vector{0, 1, 2});
  CHECK(borne_on({Change::is, argument(0), constant(lit)}) == std::vector{3});
  CHECK(borne_on({Change::is_not, argument(0), constant(item)}) == std::vector{4});
  CHECK(borne_on({Change::add, actor(level), constant(1)}) == std::vector{5, 6});
  const Rule either{8, {rules[0].any_of[0], rules[3].any_of[0]}, {}};
  CHECK(bears_on({Change::at, actor(), argument(0)}, either));
}
