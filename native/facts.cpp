#include "facts.hpp"

#include <utility>

namespace edge {

Facts::Facts(int robots, int entities) : entities_(entities), loads_(robots) {}

int Facts::size() const { return static_cast<int>(entities_.size()); }

int Facts::robots() const { return static_cast<int>(loads_.size()); }

bool Facts::is_robot(int entity) const { return entity >= 0 && entity < robots(); }

const Entity& Facts::get(int entity) const { return entities_.at(entity); }

bool Facts::within(int inner, int outer) const {
  while (inner != nowhere && inner != outer) inner = get(inner).at;
  return inner != nowhere;
}

int Facts::holder(int entity) const {
  if (is_robot(entity)) return nowhere;
  while (entity != nowhere && !is_robot(entity)) entity = get(entity).at;
  return entity;
}

int Facts::load(int robot) const { return loads_.at(robot); }

bool Facts::move(int entity, int to) {
  int outer = to;
  while (outer != nowhere && outer != entity && !is_robot(outer)) outer = get(outer).at;
  if (outer == entity) return is_robot(entity);  // A robot is already at itself and at what it holds.
  for (int robot = 0; robot < robots(); ++robot) {
    if (robot != entity && within(robot, entity)) attach(robot, get(entity).at);
  }
  attach(entity, to);
  return true;
}

void Facts::set_state(int entity, int state, bool holds) {
  if (holds) {
    edit(entity).states.insert(state);
  } else {
    edit(entity).states.erase(state);
  }
}

void Facts::set_number(int entity, int name, double value) { edit(entity).numbers[name] = value; }

std::set<int> Facts::take_changed() { return std::exchange(changed_, {}); }

void Facts::suppose(const std::function<void()>& changes) {
  struct Undo {
    Facts& facts;
    std::vector<int> loads;
    std::map<int, Entity> originals;
    ~Undo() {
      for (auto& [entity, original] : originals) facts.entities_[entity] = std::move(original);
      facts.loads_ = std::move(loads);
      facts.originals_ = nullptr;
    }
  } undo{*this, loads_, {}};
  originals_ = &undo.originals;
  changes();
}

Entity& Facts::edit(int entity) {
  Entity& found = entities_.at(entity);
  if (originals_) {
    originals_->try_emplace(entity, found);
  } else {
    changed_.insert(entity);
  }
  return found;
}

void Facts::attach(int entity, int to) {
  const int from = std::exchange(edit(entity).at, to);
  if (is_robot(entity)) return;
  if (is_robot(from)) --loads_[from];
  if (is_robot(to)) ++loads_[to];
}

}  // namespace edge
