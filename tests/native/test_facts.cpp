#include <doctest/doctest.h>

#include <stdexcept>

#include "facts.hpp"
#include "scene.hpp"

using namespace edge;

TEST_CASE("new facts have robots first, and everything nowhere") {
  const Facts facts(2, 3);
  CHECK(facts.size() == 3);
  CHECK(facts.robots() == 2);
  CHECK_FALSE(facts.is_robot(nowhere));
  CHECK(facts.is_robot(0));
  CHECK(facts.is_robot(1));
  CHECK_FALSE(facts.is_robot(2));
  CHECK(facts.get(2).at == nowhere);
  CHECK(facts.load(0) == 0);
}

TEST_CASE("a thing is within itself and all that surrounds it") {
  const Facts facts = scene();
  for (const int outer : {cup, box, table, room}) CHECK(facts.within(cup, outer));
  for (const int outer : {cup, ball, cart, nowhere}) CHECK_FALSE(facts.within(box, outer));
}

TEST_CASE("a robot carries what is in a held box, but only the box counts as its load") {
  Facts facts = scene();
  CHECK(facts.holder(cup) == nowhere);
  REQUIRE(facts.move(box, arm));
  CHECK(facts.holder(box) == arm);
  CHECK(facts.holder(cup) == arm);
  CHECK(facts.load(arm) == 1);
  CHECK(facts.load(cart) == 0);
}

TEST_CASE("a handover moves the load") {
  Facts facts = scene();
  facts.move(ball, arm);
  facts.move(ball, cart);
  CHECK(facts.load(arm) == 0);
  CHECK(facts.load(cart) == 1);
}

TEST_CASE("a robot at another robot is not carried") {
  Facts facts = scene();
  REQUIRE(facts.move(cart, arm));
  CHECK(facts.get(cart).at == arm);
  CHECK(facts.holder(cart) == nowhere);
  CHECK(facts.load(arm) == 0);
}

TEST_CASE("a thing cannot go inside itself") {
  Facts facts = scene();
  facts.move(cart, table);
  const Facts before = facts;
  for (const int to : {table, box, cup}) CHECK_FALSE(facts.move(table, to));
  CHECK(same(facts, before));
}

TEST_CASE("a robot is already at itself and at what it holds") {
  Facts facts = scene();
  facts.move(box, cart);
  const Facts before = facts;
  for (const int to : {cart, box, cup}) CHECK(facts.move(cart, to));
  CHECK(same(facts, before));
}

TEST_CASE("robots at a thing, or at its contents, stay behind when it is picked up") {
  Facts facts = scene();
  facts.move(cart, box);
  facts.move(arm, cup);
  REQUIRE(facts.move(box, cart));
  CHECK(facts.get(cart).at == table);
  CHECK(facts.get(arm).at == table);
  CHECK(facts.get(cup).at == box);
}

TEST_CASE("any thing goes along with its container") {
  for (const int thing : {room, ball}) {
    Facts facts(robot_count, entity_count);
    facts.move(thing, box);
    facts.move(box, table);
    CHECK(facts.get(thing).at == box);
  }
}

TEST_CASE("a robot may go to one that stands at it") {
  Facts facts = scene();
  facts.move(cart, arm);
  REQUIRE(facts.move(arm, cart));
  CHECK(facts.get(arm).at == cart);
  CHECK(facts.get(cart).at == room);
}

TEST_CASE("a held thing may vanish") {
  Facts facts = scene();
  facts.move(ball, cart);
  CHECK(facts.move(ball, nowhere));
  CHECK(facts.get(ball).at == nowhere);
  CHECK(facts.load(cart) == 0);
}

TEST_CASE("states and numbers keep their latest value") {
  Facts facts = scene();
  facts.set_state(cup, lit, true);
  facts.set_state(cup, item, false);
  facts.set_number(cup, mass, 1);
  facts.set_number(cup, mass, 2.5);
  CHECK(facts.get(cup).states == std::set<int>{lit});
  CHECK(facts.get(cup).numbers == std::map<int, double>{{mass, 2.5}});
}

TEST_CASE("each changed entity is reported once, and no other") {
  Facts facts = scene();
  facts.move(box, room);
  facts.set_state(table, lit, true);
  facts.set_number(ball, mass, 1);
  CHECK(facts.take_changed() == std::set<int>{box, table, ball});
  CHECK(facts.take_changed().empty());
}

TEST_CASE("supposed changes are seen inside and leave no trace") {
  Facts facts = scene();
  facts.set_number(ball, mass, 1);
  const Facts before = facts;
  int load = 0;
  facts.suppose([&] {
    facts.move(ball, cart);
    facts.set_number(ball, mass, 2);
    facts.set_state(cup, lit, true);
    load = facts.load(cart);
  });
  CHECK(load == 1);
  CHECK(same(facts, before));
}

TEST_CASE("supposed changes are taken back after an exception, and later ones are real") {
  Facts facts = scene();
  const auto fail_halfway = [&] {
    facts.move(ball, cart);
    facts.move(cup, entity_count);
  };
  CHECK_THROWS_AS(facts.suppose(fail_halfway), std::out_of_range);
  CHECK(same(facts, scene()));
  facts.set_state(cup, lit, true);
  CHECK(facts.take_changed() == std::set<int>{cup});
}

TEST_CASE("an entity that does not exist throws and changes nothing") {
  Facts facts = scene();
  for (const int absent : {-2, entity_count}) {
    CHECK_THROWS_AS(facts.get(absent), std::out_of_range);
    CHECK_THROWS_AS(facts.holder(absent), std::out_of_range);
    CHECK_THROWS_AS(facts.load(absent), std::out_of_range);
    CHECK_THROWS_AS(facts.move(absent, room), std::out_of_range);
    CHECK_THROWS_AS(facts.move(cup, absent), std::out_of_range);
    CHECK_THROWS_AS(facts.set_state(absent, lit, true), std::out_of_range);
    CHECK_THROWS_AS(facts.set_number(absent, mass, 1), std::out_of_range);
  }
  CHECK(same(facts, scene()));
}

TEST_CASE("any moves keep a forest, true loads and a full record of changes") {
  constexpr int robots = 3, entities = 8;
  Dice dice(3);
  Facts facts(robots, entities);
  for (int turn = 0; turn < 1000; ++turn) {
    const Facts before = facts;
    const int moved = dice.below(entities), to = dice.below(entities + 1) - 1;
    if (!facts.move(moved, to)) REQUIRE(same(facts, before));
    const std::set<int> changed = facts.take_changed();
    int loads[entities] = {};
    for (int entity = 0; entity < entities; ++entity) {
      int depth = 0;
      for (int outer = entity; outer != nowhere; outer = facts.get(outer).at) REQUIRE(++depth <= entities);
      const int at = facts.get(entity).at;
      if (at != before.get(entity).at) REQUIRE(changed.count(entity) == 1);
      if (entity >= robots && at != nowhere) ++loads[at];
    }
    for (int entity = 0; entity < entities; ++entity) REQUIRE(facts.load(entity) == loads[entity]);
  }
}
