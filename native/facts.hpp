// What is true now. Entities, states and the names of numbers are small integers.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

namespace edge {

constexpr int nowhere = -1;

struct Entity {
  int at = nowhere;  // What it is at, on, in or held by.
  std::set<int> states;
  std::map<int, double> numbers;
};

// Entities form a forest through `at`. Robots come first, and only they hold things.
class Facts {
 public:
  Facts(int robots, int entities);

  int size() const;
  int robots() const;
  bool is_robot(int entity) const;
  const Entity& get(int entity) const;
  // Whether `inner` is `outer`, or is at it through any number of steps.
  bool within(int inner, int outer) const;
  // The robot that carries a thing, or `nowhere`.
  int holder(int entity) const;
  // How many things are directly in a robot's hold, or on or in a thing.
  int load(int entity) const;

  // Robots that stood at `entity` stay behind. False, with no change, if a thing would be inside itself.
  bool move(int entity, int to);
  void set_state(int entity, int state, bool holds);
  void set_number(int entity, int name, double value);
  // The entities changed since the last call.
  std::set<int> take_changed();

  // Runs `changes` and takes them all back, at a cost that does not grow with the world.
  void suppose(const std::function<void()>& changes);

 private:
  Entity& edit(int entity);
  void attach(int entity, int to);
  void count(int entity, int change);

  int robots_;
  std::vector<Entity> entities_;
  std::vector<int> loads_;
  std::set<int> changed_;
  std::map<int, Entity>* originals_ = nullptr;
};

}  // namespace edge
