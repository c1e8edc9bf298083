// Skills for the scene, and the parts of a validator laid open so that a test can add to them.
#pragma once

#include <string>

#include "scene.hpp"

namespace edge {

constexpr int go = 0, bring = 1, lift = 2, light = 3, rest = 4, skill_count = 5;
constexpr int hand_free = 100;  // A rule's id.

struct Workshop {
  static constexpr Parameter any_thing{true, false, nowhere, 0, 0}, an_item{true, false, item, 0, 0};
  static constexpr Parameter perhaps_a_thing{true, true, nowhere, 0, 0},
      a_height{false, false, nowhere, -2, 5};

  std::vector<Skill> skills{
      {{cart, arm}, {any_thing}, {}, {{Change::at, actor(), argument(0)}}},
      {{cart, arm},
       {an_item, any_thing},
       {rule(hand_free, actor(), Test::holds_only, argument(0))},
       {{Change::at, actor(), argument(0)},
        {Change::at, argument(0), actor()},
        {Change::at, actor(), argument(1)},
        {Change::at, argument(0), argument(1)}}},
      {{arm}, {a_height}, {}, {{Change::add, actor(level), argument(0)}}},
      {{cart, arm}, {perhaps_a_thing}, {}, {{Change::is, argument(0), constant(lit)}}},
      {{cart, arm}, {}, {}, {}},
  };
  std::map<int, std::vector<Rule>> access;
  std::vector<Rule> always;
  std::vector<Zone> zones;
  std::set<int> detouring;
  Facts facts = scene();

  Workshop() { facts.set_number(arm, level, 0); }
  Validator validator() const { return {skills, access, always, zones, detouring}; }
};

// As text, so that a failed comparison shows both verdicts.
inline std::string shown(Verdict verdict) {
  if (!verdict) return "allowed";
  return "fault " + std::to_string(static_cast<int>(verdict->fault)) + ", " + std::to_string(verdict->detail);
}

inline Step any_step(Dice& dice, const std::vector<Skill>& skills) {
  Step step{dice.below(robot_count), dice.below(skill_count), {}, {}};
  step.values.resize(skills[step.skill].parameters.size());
  for (double& value : step.values) value = dice.below(10) ? dice.below(entity_count + 1) : unknown;
  return step;
}

}  // namespace edge
