// Decides whether a step may start, and whether a running one may go on.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "facts.hpp"
#include "rules.hpp"

namespace edge {

struct Parameter {
  bool thing;
  bool optional;
  int kind;  // The state that a thing must have, or `nowhere`.
  double min, max;
};

struct Skill {
  std::set<int> robots;
  std::vector<Parameter> parameters;
  std::vector<Rule> preconditions;
  std::vector<Effect> effects;
};

enum class Fault { unknown, unable, missing, out_of_range, wrong_kind, claimed, rule, impossible };

struct Refusal {
  Fault fault;
  int detail;  // A rule's or zone's id for `rule`, the entity for `claimed`, else the argument or `nowhere`.
};

using Verdict = std::optional<Refusal>;

class Validator {
 public:
  // `access` holds the rules for reaching an entity or anything within it.
  // `detouring` robots find their own way round `zones`. Any other is taken to drive straight.
  Validator(std::vector<Skill> skills, std::map<int, std::vector<Rule>> access, std::vector<Rule> always,
            std::vector<Zone> zones, std::set<int> detouring);

  // `others` are the steps that are running. Leaves `facts` as they were.
  Verdict check(Facts& facts, const Step& step, const std::vector<Step>& others) const;
  // For a step that passed `check`, once `reached` of its effects have come about.
  Verdict recheck(const Facts& facts, const Step& step, std::size_t reached) const;
  // For a move that a robot has made.
  Verdict check_move(int robot, Point from, Point to) const;
  // Brings about a checked step's effects from `first` up to, but without, `last`.
  void advance(Facts& facts, const Step& step, std::size_t first, std::size_t last) const;

 private:
  Verdict check_form(const Facts& facts, const Step& step) const;
  Verdict check_access(const Facts& facts, const Step& step, int entity) const;
  Verdict check_route(const Step& step) const;
  Verdict check_claims(const Facts& facts, const Step& step, const std::vector<Step>& others) const;
  std::vector<int> claims(const Facts& facts, const Step& step) const;

  std::vector<Skill> skills_;
  std::map<int, std::vector<Rule>> access_;
  std::vector<Rule> always_;
  std::vector<Zone> zones_;
  std::set<int> detouring_;
};

}  // namespace edge
