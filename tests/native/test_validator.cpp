#include <doctest/doctest.h>

#include <stdexcept>

#include "validator.hpp"
#include "workshop.hpp"

using namespace edge;

namespace {

const std::string allowed = shown({});
std::string refused(Fault fault, int detail = nowhere) { return shown(Refusal{fault, detail}); }
std::string broken(int id) { return refused(Fault::rule, id); }

Step order(int robot, int skill, std::vector<double> values = {}) { return {robot, skill, values, {}}; }
Step drive(int robot, std::vector<Point> route) { return {robot, go, {table}, route}; }
Rule never(int id, std::vector<int> skills = {}) { return rule(id, actor(), Test::never, actor(), skills); }
Zone square(int id, std::set<int> robots, double x) {
  return {id, robots, {{x, -1}, {x + 2, -1}, {x + 2, 1}, {x, 1}}};
}

struct Bench : Workshop {
  std::string check(const Step& step, const std::vector<Step>& others = {}) {
    return shown(validator().check(facts, step, others));
  }
  std::string recheck(const Step& step, std::size_t reached) const {
    return shown(validator().recheck(facts, step, reached));
  }
};

}  // namespace

TEST_CASE_FIXTURE(Bench, "a well-formed step that breaks no rule is allowed") {
  CHECK(check(order(cart, go, {table})) == allowed);
  CHECK(check(order(arm, bring, {cup, table})) == allowed);
  CHECK(check(order(arm, rest)) == allowed);
}

TEST_CASE_FIXTURE(Bench, "an unknown robot, skill or count of arguments is refused") {
  for (const int robot : {nowhere, room}) CHECK(check(order(robot, rest)) == refused(Fault::unknown));
  for (const int skill : {nowhere, skill_count}) CHECK(check(order(arm, skill)) == refused(Fault::unknown));
  CHECK(check(order(arm, go)) == refused(Fault::unknown));
  CHECK(check(order(arm, go, {table, table})) == refused(Fault::unknown));
}

TEST_CASE_FIXTURE(Bench, "a robot is refused another robot's skill") {
  CHECK(check(order(cart, lift, {1})) == refused(Fault::unable));
}

TEST_CASE_FIXTURE(Bench, "only an optional argument may be left out") {
  CHECK(check(order(arm, bring, {cup, unknown})) == refused(Fault::missing, 1));
  CHECK(check(order(arm, lift, {unknown})) == refused(Fault::missing, 0));
  CHECK(check(order(arm, light, {unknown})) == allowed);
}

TEST_CASE_FIXTURE(Bench, "a number may reach its bounds but not pass them") {
  for (const double height : {-2.0, 0.5, 5.0}) CHECK(check(order(arm, lift, {height})) == allowed);
  for (const double height : {-2.001, 5.001, infinite, -infinite}) {
    CHECK(check(order(arm, lift, {height})) == refused(Fault::out_of_range, 0));
  }
}

TEST_CASE_FIXTURE(Bench, "a thing must be the whole number of an entity") {
  for (const double thing : {0, entity_count - 1}) CHECK(check(order(arm, go, {thing})) == allowed);
  for (const double thing : {-1.0, 2.5, double{entity_count}, 1e300, infinite}) {
    CHECK(check(order(arm, go, {thing})) == refused(Fault::unknown, 0));
  }
}

TEST_CASE_FIXTURE(Bench, "a thing must be of its parameter's kind") {
  CHECK(check(order(arm, bring, {table, room})) == refused(Fault::wrong_kind, 0));
}

TEST_CASE_FIXTURE(Bench, "the first broken precondition is the one reported") {
  skills[bring].preconditions.push_back(never(7));
  CHECK(check(order(arm, bring, {cup, table})) == broken(7));
  facts.move(ball, arm);
  CHECK(check(order(arm, bring, {cup, table})) == broken(hand_free));
}

TEST_CASE_FIXTURE(Bench, "a precondition that lists skills binds only those") {
  skills[go].preconditions = skills[rest].preconditions = {never(7, {go})};
  CHECK(check(order(arm, go, {table})) == broken(7));
  CHECK(check(order(arm, rest)) == allowed);
}

TEST_CASE_FIXTURE(Bench, "preconditions count until an effect that bears on them") {
  facts.move(ball, arm);
  CHECK(recheck(order(arm, bring, {cup, table}), 0) == broken(hand_free));
  CHECK(recheck(order(arm, bring, {cup, table}), 1) == broken(hand_free));
  CHECK(recheck(order(arm, bring, {cup, table}), 2) == allowed);
  skills[bring].preconditions.push_back(never(7));
  CHECK(recheck(order(arm, bring, {cup, table}), 1000) == broken(7));
}

TEST_CASE_FIXTURE(Bench, "a rule of access guards an entity and all within it, in any argument") {
  access[table] = {rule(7, constant(room), Test::is, constant(lit))};
  CHECK(check(order(arm, go, {table})) == broken(7));
  CHECK(check(order(arm, bring, {cup, room})) == broken(7));
  CHECK(check(order(arm, bring, {ball, box})) == broken(7));
  CHECK(recheck(order(arm, bring, {ball, box}), 2) == broken(7));
  CHECK(check(order(arm, go, {ball})) == allowed);
  facts.set_state(room, lit, true);
  CHECK(check(order(arm, bring, {cup, room})) == allowed);
}

TEST_CASE_FIXTURE(Bench, "a rule of access for certain skills binds the named entity, not its contents") {
  access[box] = {never(7, {bring})};
  CHECK(check(order(arm, bring, {box, room})) == broken(7));
  CHECK(check(order(arm, bring, {cup, room})) == allowed);
  CHECK(check(order(arm, go, {box})) == allowed);
}

TEST_CASE_FIXTURE(Bench, "a rule of access that holds does not excuse one further out") {
  access[box] = {rule(7, constant(box), Test::is, constant(item))};
  access[table] = {never(8)};
  CHECK(check(order(arm, go, {cup})) == broken(8));
}

TEST_CASE_FIXTURE(Bench, "a broken rule of access is reported before a broken standing rule") {
  access[table] = {never(7)};
  always = {never(8)};
  CHECK(check(order(arm, go, {cup})) == broken(7));
}

TEST_CASE_FIXTURE(Bench, "a number is not taken for the entity that has that index") {
  access[table] = {never(7)};
  CHECK(check(order(arm, lift, {table})) == allowed);
}

TEST_CASE_FIXTURE(Bench, "a robot needs the way out of where it is") {
  access[table] = {never(7)};
  facts.move(arm, table);
  CHECK(check(order(arm, go, {ball})) == broken(7));
  CHECK(check(order(cart, go, {ball})) == allowed);
}

TEST_CASE_FIXTURE(Bench, "a standing rule is checked by where the step would end") {
  always = {rule(7, actor(level), Test::at_most, constant(6), {lift})};
  facts.set_number(arm, level, 4);
  CHECK(check(order(arm, lift, {2})) == allowed);
  CHECK(check(order(arm, lift, {2.5})) == broken(7));
  CHECK(check(order(cart, rest)) == allowed);
}

TEST_CASE_FIXTURE(Bench, "a standing rule must hold between effects too") {
  always = {rule(7, constant(cup), Test::at, constant(table))};
  CHECK(check(order(arm, go, {ball})) == allowed);
  facts.move(arm, ball);
  skills[rest].effects = {{Change::at, constant(cup), actor()}, {Change::at, constant(cup), constant(table)}};
  CHECK(check(order(arm, rest)) == broken(7));
}

TEST_CASE_FIXTURE(Bench, "a standing rule that is already broken refuses a step and ends a running one") {
  always = {rule(7, constant(room), Test::is, constant(lit), {light})};
  CHECK(check(order(arm, light, {room})) == broken(7));
  CHECK(recheck(order(arm, light, {room}), 1) == broken(7));
}

TEST_CASE_FIXTURE(Bench, "a step with an impossible effect is refused") {
  CHECK(check(order(arm, bring, {box, cup})) == refused(Fault::impossible));
}

TEST_CASE_FIXTURE(Bench, "a thing that a running step changes is claimed") {
  const Step idle = order(cart, rest), running = order(cart, bring, {cup, table});
  CHECK(check(order(arm, light, {cup}), {idle, running}) == refused(Fault::claimed, cup));
  CHECK(check(order(arm, bring, {ball, table}), {running}) == allowed);
  CHECK(check(order(arm, go, {cup}), {running}) == allowed);
}

TEST_CASE_FIXTURE(Bench, "any thing can be claimed, but not a robot or an argument left out") {
  CHECK(check(order(arm, light, {room}), {order(cart, light, {room})}) == refused(Fault::claimed, room));
  CHECK(check(order(arm, light, {arm}), {order(cart, light, {arm})}) == allowed);
  CHECK(check(order(arm, light, {unknown}), {order(cart, light, {unknown})}) == allowed);
}

TEST_CASE_FIXTURE(Bench, "changing a thing's number claims the thing") {
  skills[light].effects = {{Change::set, argument(0, level), constant(1)}};
  CHECK(check(order(arm, light, {cup}), {order(cart, light, {cup})}) == refused(Fault::claimed, cup));
}

TEST_CASE_FIXTURE(Bench, "a route may not end in or cross a zone, on any leg") {
  zones = {square(7, {cart}, 1), square(8, {cart}, 11)};
  CHECK(check(drive(cart, {{0, 0}, {2, 0}})) == broken(7));
  CHECK(check(drive(cart, {{0, 0}, {4, 0}})) == broken(7));
  CHECK(check(drive(cart, {{0, 5}, {10, 5}, {10, 0}, {14, 0}})) == broken(8));
  CHECK(recheck(drive(cart, {{0, 0}, {4, 0}}), 1) == broken(7));
  CHECK(check(drive(cart, {{0, 0}, {0, 5}, {4, 5}, {4, 0}})) == allowed);
}

TEST_CASE_FIXTURE(Bench, "a zone binds only its own robots") {
  zones = {square(7, {cart}, 1)};
  CHECK(check(drive(arm, {{0, 0}, {2, 0}})) == allowed);
}

TEST_CASE_FIXTURE(Bench, "a robot in a zone may leave it, but not go elsewhere in it") {
  zones = {square(7, {cart}, 1)};
  CHECK(check(drive(cart, {{2, 0}, {0, 0}})) == allowed);
  CHECK(check(drive(cart, {{2, 0}, {2.5, 0}})) == broken(7));
}

TEST_CASE_FIXTURE(Bench, "a robot that detours may have a zone in its way, but no stop in one") {
  zones = {square(7, {cart, arm}, 1)};
  detouring = {cart};
  CHECK(check(drive(cart, {{0, 0}, {4, 0}})) == allowed);
  CHECK(check(drive(arm, {{0, 0}, {4, 0}})) == broken(7));
  CHECK(check(drive(cart, {{0, 0}, {4, 0}, {2, 0}})) == broken(7));
}

TEST_CASE_FIXTURE(Bench, "a route from or to an unknown place is refused where there are zones") {
  zones = {square(7, {cart}, 1)};
  CHECK(check(drive(cart, {{unknown, unknown}, {9, 9}})) == broken(7));
  CHECK(check(drive(cart, {{9, 9}, {unknown, unknown}})) == broken(7));
}

TEST_CASE_FIXTURE(Bench, "a move made into a zone is refused, also for a robot that detours") {
  zones = {square(7, {cart}, 1)};
  detouring = {cart};
  CHECK(shown(validator().check_move(cart, {0, 0}, {1, 0})) == broken(7));
  CHECK(shown(validator().check_move(cart, {0, 0}, {0.5, 0})) == allowed);
  CHECK(shown(validator().check_move(arm, {0, 0}, {1, 0})) == allowed);
}

TEST_CASE_FIXTURE(Bench, "advancing brings about just the effects asked for") {
  const Step step = order(arm, bring, {cup, ball});
  validator().advance(facts, step, 1, 2);
  CHECK(facts.get(cup).at == arm);
  CHECK(facts.get(arm).at == room);
  validator().advance(facts, step, 2, 99);
  CHECK(facts.get(cup).at == ball);
  CHECK(facts.get(arm).at == ball);
}

TEST_CASE_FIXTURE(Bench, "a malformed step throws where a checked one is expected") {
  CHECK_THROWS_AS(recheck(order(arm, skill_count), 0), std::out_of_range);
  CHECK_THROWS_AS(recheck(order(arm, go), 0), std::out_of_range);
  CHECK_THROWS_AS(validator().advance(facts, order(arm, nowhere), 0, 1), std::out_of_range);
  CHECK_THROWS_AS(check(order(arm, light, {cup}), {order(cart, skill_count)}), std::out_of_range);
}

TEST_CASE_FIXTURE(Bench, "checking any step changes no fact, and an allowed one keeps the standing rules") {
  always = {rule(7, constant(arm, level), Test::at_most, constant(20)),
            rule(8, constant(cup), Test::free_for, constant(arm))};
  const Validator fixed = validator();
  Dice dice(6);
  int started = 0;
  std::set<Fault> faults;
  for (int turn = 0; turn < 1000; ++turn) {
    const Step step = any_step(dice, skills);
    const Facts before = facts;
    const Verdict verdict = fixed.check(facts, step, {});
    REQUIRE(same(facts, before));
    if (verdict) {
      faults.insert(verdict->fault);
      continue;
    }
    ++started;
    for (std::size_t effect = 0; effect < skills[step.skill].effects.size(); ++effect) {
      fixed.advance(facts, step, effect, effect + 1);
      REQUIRE(facts.get(arm).numbers.at(level) <= 20);
      REQUIRE(facts.holder(cup) != cart);
    }
  }
  CHECK(started > 200);
  CHECK(faults.count(Fault::rule) == 1);
  CHECK(faults.count(Fault::impossible) == 1);
}

TEST_CASE_FIXTURE(Bench, "a precondition is checked though the very first effect would change it") {
  skills[go].preconditions = {rule(7, actor(), Test::at, constant(table))};
  CHECK(check(order(arm, go, {table})) == broken(7));
}
