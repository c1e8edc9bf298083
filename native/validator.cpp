#include "validator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace edge {
namespace {

bool broken(const Facts& facts, const Step& step, const Rule& rule, bool named) {
  const bool applies =
      rule.skills.empty() || (named && std::count(rule.skills.begin(), rule.skills.end(), step.skill));
  return applies && !holds(facts, step, rule);
}

Verdict first_broken(const Facts& facts, const Step& step, const std::vector<Rule>& rules, bool named) {
  for (const Rule& rule : rules) {
    if (broken(facts, step, rule, named)) return Refusal{Fault::rule, rule.id};
  }
  return {};
}

std::optional<Fault> check_value(const Facts& facts, const Parameter& parameter, double value) {
  if (std::isnan(value)) return parameter.optional ? std::nullopt : std::optional(Fault::missing);
  if (!parameter.thing) {
    return value >= parameter.min && value <= parameter.max ? std::nullopt
                                                            : std::optional(Fault::out_of_range);
  }
  if (value < 0 || value >= facts.size() || value != std::floor(value)) return Fault::unknown;
  const bool fits =
      parameter.kind == nowhere || facts.get(static_cast<int>(value)).states.count(parameter.kind);
  return fits ? std::nullopt : std::optional(Fault::wrong_kind);
}

}  // namespace

Validator::Validator(std::vector<Skill> skills, std::map<int, std::vector<Rule>> access,
                     std::vector<Rule> always, std::vector<Zone> zones, std::set<int> detouring)
    : skills_(std::move(skills)),
      access_(std::move(access)),
      always_(std::move(always)),
      zones_(std::move(zones)),
      detouring_(std::move(detouring)) {}

Verdict Validator::check(Facts& facts, const Step& step, const std::vector<Step>& others) const {
  Verdict verdict = check_form(facts, step);
  if (!verdict) verdict = check_claims(facts, step, others);
  if (!verdict) verdict = recheck(facts, step, 0);
  if (verdict) return verdict;
  facts.suppose([&] {
    for (const Effect& effect : skills_[step.skill].effects) {
      verdict = apply(facts, step, effect) ? first_broken(facts, step, always_, true)
                                           : Refusal{Fault::impossible, nowhere};
      if (verdict) return;
    }
  });
  return verdict;
}

Verdict Validator::recheck(const Facts& facts, const Step& step, std::size_t reached) const {
  const Skill& skill = skills_.at(step.skill);
  const auto first = skill.effects.begin(), last = first + std::min(reached, skill.effects.size());
  for (const Rule& rule : skill.preconditions) {
    // A step's own effects may undo a precondition, so it counts only until one that could.
    const bool spent = std::any_of(first, last, [&](const Effect& effect) { return bears_on(effect, rule); });
    if (!spent && broken(facts, step, rule, true)) return Refusal{Fault::rule, rule.id};
  }
  Verdict verdict;
  for (std::size_t index = 0; index < skill.parameters.size() && !verdict; ++index) {
    if (skill.parameters[index].thing && !std::isnan(step.values.at(index))) {
      verdict = check_access(facts, step, static_cast<int>(step.values[index]));
    }
  }
  if (!verdict) verdict = check_access(facts, step, step.robot);  // The way out of where it is.
  if (!verdict) verdict = check_route(step);
  return verdict ? verdict : first_broken(facts, step, always_, true);
}

Verdict Validator::check_move(int robot, Point from, Point to) const {
  for (const Zone& zone : zones_) {
    if (zone.robots.count(robot) && enters(zone, from, to)) return Refusal{Fault::rule, zone.id};
  }
  return {};
}

void Validator::advance(Facts& facts, const Step& step, std::size_t first, std::size_t last) const {
  const std::vector<Effect>& effects = skills_.at(step.skill).effects;
  for (; first < std::min(last, effects.size()); ++first) apply(facts, step, effects[first]);
}

Verdict Validator::check_form(const Facts& facts, const Step& step) const {
  if (!facts.is_robot(step.robot) || step.skill < 0 || step.skill >= static_cast<int>(skills_.size())) {
    return Refusal{Fault::unknown, nowhere};
  }
  const Skill& skill = skills_[step.skill];
  if (!skill.robots.count(step.robot)) return Refusal{Fault::unable, nowhere};
  if (step.values.size() != skill.parameters.size()) return Refusal{Fault::unknown, nowhere};
  for (std::size_t index = 0; index < step.values.size(); ++index) {
    if (const auto fault = check_value(facts, skill.parameters[index], step.values[index])) {
      return Refusal{*fault, static_cast<int>(index)};
    }
  }
  return {};
}

Verdict Validator::check_access(const Facts& facts, const Step& step, int entity) const {
  // A rule for certain skills binds the entity that the step names, and not what lies within it.
  for (bool named = true; entity != nowhere; entity = facts.get(entity).at, named = false) {
    const auto rules = access_.find(entity);
    if (rules == access_.end()) continue;
    if (const Verdict verdict = first_broken(facts, step, rules->second, named)) return verdict;
  }
  return {};
}

Verdict Validator::check_route(const Step& step) const {
  for (std::size_t leg = 1; leg < step.route.size(); ++leg) {
    const Point from = step.route[leg - 1], to = step.route[leg];
    for (const Zone& zone : zones_) {
      if (zone.robots.count(step.robot) && contains(zone, to)) return Refusal{Fault::rule, zone.id};
    }
    if (detouring_.count(step.robot)) continue;
    if (const Verdict verdict = check_move(step.robot, from, to)) return verdict;
  }
  return {};
}

Verdict Validator::check_claims(const Facts& facts, const Step& step, const std::vector<Step>& others) const {
  for (const int wanted : claims(facts, step)) {
    for (const Step& other : others) {
      const std::vector<int> taken = claims(facts, other);
      if (std::count(taken.begin(), taken.end(), wanted)) return Refusal{Fault::claimed, wanted};
    }
  }
  return {};
}

// A step claims each thing that it changes.
std::vector<int> Validator::claims(const Facts& facts, const Step& step) const {
  std::vector<int> claimed;
  for (const Effect& effect : skills_.at(step.skill).effects) {
    const double entity = value(facts, step, {effect.left.from, effect.left.value, nowhere});
    if (entity >= facts.robots()) claimed.push_back(static_cast<int>(entity));
  }
  return claimed;
}

}  // namespace edge
