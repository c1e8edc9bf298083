#include "facts.hpp"

#include <utility>

namespace edge {

Facts::Facts(int robots, int entities) : robots_(robots), entities_(entities), loads_(entities) {}

int Facts::size() const { return static_cast<int>(entities_.size()); }

int Facts::robots() const { return robots_; }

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

int Facts::load(int entity) const { return loads_.at(entity); }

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
    std::map<int, Entity> originals;
    ~Undo() {
      for (auto& [entity, original] : originals) {
        facts.count(entity, -1);
        facts.entities_[entity] = std::move(original);
        facts.count(entity, 1);
      }
      facts.originals_ = nullptr;
    }
  } undo{*this, {}};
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
  count(entity, -1);
  edit(entity).at = to;
  count(entity, 1);
}

void Facts::count(int entity, int change) {
  const int at = get(entity).at;
  if (!is_robot(entity) && at != nowhere) loads_[at] += change;
}

}  // namespace edge
