#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "latch.hpp"
#include "validator.hpp"
#include "watchdog.hpp"

namespace py = pybind11;
using namespace edge;

PYBIND11_MODULE(_native, m) {
  m.attr("NOWHERE") = nowhere;

  py::enum_<Gate>(m, "Gate")
      .value("open", Gate::open)
      .value("latched", Gate::latched)
      .value("voided", Gate::voided)
      .value("repeated", Gate::repeated)
      .value("expired", Gate::expired);
  py::class_<Latch>(m, "Latch")
      .def(py::init<std::size_t>())
      .def("cancel", &Latch::cancel)
      .def("halt", &Latch::halt)
      .def("latch", &Latch::latch)
      .def("hold", &Latch::hold)
      .def("receive", &Latch::receive)
      .def("reset", &Latch::reset)
      .def("overtake", &Latch::overtake)
      .def("admits", &Latch::admits)
      .def("epoch", &Latch::epoch)
      .def_property_readonly("held", &Latch::held)
      .def_property_readonly("latched", &Latch::latched);

  py::enum_<Alarm>(m, "Alarm")
      .value("none", Alarm::none)
      .value("halt", Alarm::halt)
      .value("latch", Alarm::latch);
  py::class_<Watchdog>(m, "Watchdog")
      .def(py::init<>())
      .def("feed", &Watchdog::feed)
      .def("drop", &Watchdog::drop)
      .def("poll", &Watchdog::poll)
      .def_property_readonly("alive", &Watchdog::alive);

  py::class_<Entity>(m, "Entity")
      .def_readonly("at", &Entity::at)
      .def_readonly("states", &Entity::states)
      .def_readonly("numbers", &Entity::numbers);
  py::class_<Facts>(m, "Facts")
      .def(py::init<int, int>())
      .def(py::init<const Facts&>())
      .def("get", &Facts::get)
      .def("holder", &Facts::holder)
      .def("move", &Facts::move)
      .def("set_state", &Facts::set_state)
      .def("set_number", &Facts::set_number)
      .def("take_changed", &Facts::take_changed);

  py::enum_<Term::From>(m, "From")
      .value("constant", Term::From::constant)
      .value("robot", Term::From::robot)
      .value("argument", Term::From::argument);
  py::enum_<Test>(m, "Test")
      .value("never", Test::never)
      .value("is_", Test::is)
      .value("at", Test::at)
      .value("holds_only", Test::holds_only)
      .value("free_for", Test::free_for)
      .value("less", Test::less)
      .value("at_most", Test::at_most);
  py::enum_<Change>(m, "Change")
      .value("at", Change::at)
      .value("beside", Change::beside)
      .value("is_", Change::is)
      .value("is_not", Change::is_not)
      .value("set", Change::set)
      .value("add", Change::add)
      .value("subtract", Change::subtract);
  py::class_<Step>(m, "Step").def(py::init<int, int, std::vector<double>, std::vector<Point>>());
  py::class_<Zone>(m, "Zone").def(py::init<int, std::set<int>, std::vector<Point>>());
  py::class_<Term>(m, "Term").def(py::init<Term::From, double, int>());
  py::class_<Condition>(m, "Condition").def(py::init<Test, bool, Term, Term>());
  py::class_<Rule>(m, "Rule").def(py::init<int, std::vector<Condition>, std::vector<int>>());
  py::class_<Effect>(m, "Effect").def(py::init<Change, Term, Term>());

  m.def("holds", &holds);

  py::enum_<Fault>(m, "Fault")
      .value("unknown", Fault::unknown)
      .value("unable", Fault::unable)
      .value("missing", Fault::missing)
      .value("out_of_range", Fault::out_of_range)
      .value("wrong_kind", Fault::wrong_kind)
      .value("claimed", Fault::claimed)
      .value("rule", Fault::rule)
      .value("impossible", Fault::impossible);
  py::class_<Refusal>(m, "Refusal")
      .def(py::init<Fault, int>())
      .def_readonly("fault", &Refusal::fault)
      .def_readonly("detail", &Refusal::detail);
  py::class_<Parameter>(m, "Parameter").def(py::init<bool, bool, int, double, double>());
  py::class_<Skill>(m, "Skill")
      .def(py::init<std::set<int>, std::vector<Parameter>, std::vector<Rule>, std::vector<Effect>>());
  py::class_<Validator>(m, "Validator")
      .def(py::init<std::vector<Skill>, std::map<int, std::vector<Rule>>, std::vector<Rule>,
                    std::vector<Zone>, std::set<int>>())
      .def("check", &Validator::check)
      .def("recheck", &Validator::recheck)
      .def("check_move", &Validator::check_move)
      .def("advance", &Validator::advance);
}
