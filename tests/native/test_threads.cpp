#include <doctest/doctest.h>

#include <future>

#include "workshop.hpp"

using namespace edge;

TEST_CASE_FIXTURE(Workshop,
                  "threads with their own facts share a validator, and get the verdicts of one alone") {
  access[box] = {rule(7, constant(room), Test::is, constant(lit))};
  always = {rule(8, constant(arm, level), Test::at_most, constant(20))};
  zones = {{9, {cart}, {{1, 1}, {3, 1}, {2, 3}}}};
  const Validator shared = validator();
  const auto verdicts = [&](unsigned seed) {
    Facts own = facts;
    Dice dice(seed);
    std::string all;
    for (int turn = 0; turn < 200; ++turn) {
      Step step = any_step(dice, skills);
      step.route = {{0, 0}, {1.0 * dice.below(5), 1.0 * dice.below(5)}};
      const Verdict verdict = shared.check(own, step, {{cart, light, {ball}, {}}});
      if (!verdict) shared.advance(own, step, 0, skills[step.skill].effects.size());
      all += shown(verdict);
    }
    return all;
  };
  std::vector<std::future<std::string>> threads;
  for (unsigned seed = 0; seed < 4; ++seed) threads.push_back(std::async(std::launch::async, verdicts, seed));
  for (unsigned seed = 0; seed < 4; ++seed) {
    const std::string alone = verdicts(seed);
    CHECK(threads[seed].get() == alone);
  }
}
