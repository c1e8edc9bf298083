"""A second opinion on a plan, from unified-planning. It shares only the world's schema with the product.

Effects apply in order, and UP's apply at once, so a step becomes an action for each of its effects.
"""

import math
import operator
import re
from fractions import Fraction

from unified_planning.engines.plan_validator import SequentialPlanValidator
from unified_planning.engines.results import ValidationResultStatus
from unified_planning.model import Fluent, InstantaneousAction, Object, Problem
from unified_planning.plans import ActionInstance, SequentialPlan
from unified_planning.shortcuts import FALSE, TRUE, And, BoolType, Equals, Not, Or, RealType, UserType

_DEPTH = 7
"""How far `at` is followed. A plan that nests anything deeper is rejected."""
_NOWHERE = "_nowhere"
_ENTITY = UserType("entity")
_AT, _IS_ROBOT = Fluent("at", _ENTITY, of=_ENTITY), Fluent("is_robot", BoolType(), of=_ENTITY)
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_VERBS = r"holds nothing but|holds nothing|free for|is not|not at|beside|is|at|[<>+-]?=|[<>]"


def accepts(world, steps, result):
    """Whether the steps can run in this order and leave the `result`, in which `at` means directly at."""
    translation = _Translation(world, steps)
    for fact in result:
        translation.problem.add_goal(translation.fact(*fact))
    validator = SequentialPlanValidator()
    validator.skip_checks = True
    plan = SequentialPlan([ActionInstance(action) for action in translation.actions])
    return validator.validate(translation.problem, plan).status == ValidationResultStatus.VALID


def _split(text):
    left, verb, right = re.fullmatch(rf"(\S+) ({_VERBS})(?: (\S+))?", text).groups()
    return left, verb, right


class _Translation:
    def __init__(self, world, steps):
        self.world, self.problem, self.actions = world, Problem(), []
        self._entities = world.robots | world.things
        self._objects = {name: Object(name, _ENTITY) for name in (*self._entities, _NOWHERE)}
        self._fluents, self._moved = {}, set()
        self._stands_m = {robot: self._position_m(robot) for robot in world.robots}
        self._triggers = {name: thing.trigger for name, thing in world.things.items() if thing.trigger}
        self.problem.add_objects(self._objects.values())
        self.problem.add_fluent(_AT, default_initial_value=self._objects[_NOWHERE])
        self.problem.add_fluent(_IS_ROBOT, default_initial_value=False)
        for name, entity in self._entities.items():
            if entity.at:
                self.problem.set_initial_value(self._at(name), self._objects[entity.at])
            if name in world.robots:
                self.problem.set_initial_value(_IS_ROBOT(self._objects[name]), True)
        for step in steps:
            self._step(step)

    def fact(self, left, verb, right):
        if verb == "at":
            return Equals(self._at(left), self._objects[right])
        return self._condition(f"{left} {verb} {right}", {})

    def _step(self, step):
        skill, crew = self.world.skills[step.skill], (step.robot, *step.partners)
        names = {**step.args, "robot": step.robot}
        self._lapse([_split(effect) for effect in skill.effects], names)
        action = self._action()
        action.add_precondition(len(set(crew)) == len(crew) == skill.robots)
        for robot in crew:
            action.add_precondition(self._may_start(step, robot))
        for place in self._triggers:
            action.add_effect(self._flag(f"was on {place}"), self.fact(step.robot, "at", place))
        for number, effect in enumerate(skill.effects):
            action = self._action() if number else action
            self._effect(action, *_split(effect), names)
            for rule in self.world.always:
                self._action().add_precondition(self._condition(rule.that, names))
        for place, trigger in self._triggers.items():
            action, (thing, _, state) = self._action(), _split(trigger.sets)
            arrived = And(self.fact(step.robot, "at", place), Not(self._flag(f"was on {place}")))
            tripped = And(arrived, self._condition(trigger.that, names))
            action.add_effect(self._state(thing, state), True, tripped)
            action.add_effect(self._flag(f"just tripped {place}"), tripped)

    def _lapse(self, effects, names):
        """A timer may run out before any step, unless a robot holds its thing or dashes there at once."""
        robot = names["robot"]
        goals = [names.get(right, right) for left, verb, right in effects if (left, verb) == ("robot", "at")]
        for place, trigger in self._triggers.items():
            thing, _, state = _split(trigger.sets)
            reach_m = self.world.robots[robot].speed_m_s * trigger.for_s
            dashes = goals == [thing] and math.dist(self._stands_m[robot], self._position_m(thing)) < reach_m
            held = [self.fact(each, "at", thing) for each in self.world.robots]
            kept = Or(*held, And(dashes, self._flag(f"just tripped {place}")))
            self._action().add_effect(self._state(thing, state), False, Not(kept))
        if goals:
            self._stands_m[robot] = self._position_m(goals[-1])

    def _may_start(self, step, robot):
        skill, names = self.world.skills[step.skill], {**step.args, "robot": robot}
        named = [value for arg, value in step.args.items() if skill.args[arg].type == "thing"]
        rules = (*skill.requires, *self.world.also_require.get(step.skill, ()), *self.world.always)
        needs = [step.skill in self.world.robots[robot].skills]
        needs += [self._fits(spec, step.args.get(arg)) for arg, spec in skill.args.items()]
        needs += [self._condition(rule.that, names) for rule in rules]
        for reached in (*named, robot):
            needs.append(Equals(self._chain(reached)[-1], self._objects[_NOWHERE]))
            for name, entity in self._entities.items():
                for rule in entity.requires:
                    if not rule.skills:
                        needs.append(Or(Not(self._within(reached, name)), self._condition(rule.that, names)))
                    elif name == reached and step.skill in rule.skills:
                        needs.append(self._condition(rule.that, names))
        return And(needs)

    def _fits(self, spec, value):
        if value is None:
            return spec.optional
        if spec.type == "thing":
            return spec.kind is None or spec.kind in (self._kinds(value) or (spec.kind,))
        if spec.type == "number":
            return spec.min <= value <= spec.max
        return spec.type == "text" or value in spec.choices

    def _condition(self, text, names):
        if " or " in text:
            return Or(self._condition(part, names) for part in text.split(" or "))
        if text == "never":
            return FALSE()
        left, verb, right = _split(text)
        if verb in _COMPARISONS:
            sides = self._number(left, names), self._number(right, names)
            return FALSE() if any(side is None for side in sides) else And(_COMPARISONS[verb](*sides))
        one, other = names.get(left, left), names.get(right, right)
        if verb.startswith("holds"):
            loads = (
                name for name, each in self.world.things.items() if each.at == one or name in self._moved
            )
            return And(Not(self.fact(each, "at", one)) for each in loads if each != other)
        if verb == "free for":
            rivals = [] if one in self.world.robots else self.world.robots.keys() - {other}
            return And(Not(self._inside(self._objects[one], each)) for each in sorted(rivals))
        if verb.startswith("is"):
            holds = TRUE() if right in self._kinds(one) else self._state(one, right)
        else:
            holds = self._within(one, other)
        return Not(holds) if "not" in verb else holds

    def _effect(self, action, left, verb, right, names):
        one, other = names.get(left, left), names.get(right, right)
        if verb.startswith("is"):
            action.add_effect(self._state(one, right), verb == "is")
        elif verb.endswith("="):
            number, amount = self._number(left, names), self._number(right, names)
            action.add_effect(number, {"=": amount, "+=": number + amount, "-=": number - amount}[verb])
        else:
            self._move(action, one, self._at(other) if verb == "beside" else self._objects[other])

    def _move(self, action, entity, to):
        """Robots that stand at it stay behind. A robot is already at what it holds."""
        inside = self._inside(to, entity)
        if entity not in self.world.robots:
            action.add_precondition(Not(inside))
            self._moved.add(entity)
        action.add_effect(self._at(entity), to, Not(inside) if entity in self.world.robots else True)
        for robot in self.world.robots:
            if robot != entity:
                action.add_effect(self._at(robot), self._at(entity), self._within(robot, entity))

    def _action(self):
        self.actions.append(InstantaneousAction(f"action {len(self.actions)}"))
        self.problem.add_action(self.actions[-1])
        return self.actions[-1]

    def _at(self, entity):
        return _AT(self._objects[entity])

    def _chain(self, entity):
        chain = [self._objects[entity]]
        while len(chain) <= _DEPTH:
            chain.append(_AT(chain[-1]))
        return chain

    def _within(self, inner, outer):
        return Or(Equals(each, self._objects[outer]) for each in self._chain(inner)[:-1])

    def _inside(self, inner, outer, depth=_DEPTH):
        """Within, with no robot in between."""
        if not depth:
            return FALSE()
        further = And(Not(_IS_ROBOT(inner)), self._inside(_AT(inner), outer, depth - 1))
        return Or(Equals(inner, self._objects[outer]), further)

    def _kinds(self, entity):
        return (*self._entities[entity].kinds, *["robot"] * (entity in self.world.robots))

    def _position_m(self, entity):
        thing = self._entities[entity]
        return thing.position_m or (self._position_m(thing.at) if thing.at else (math.inf, math.inf))

    def _state(self, entity, state):
        return self._flag(f"{entity} is {state}", state in self._entities[entity].states)

    def _flag(self, name, value=False):
        return self._fluent(name, BoolType(), value)

    def _number(self, text, names):
        """None if it is unknown."""
        if text in names or re.fullmatch(r"-?[\d.]+", text):
            return Fraction(str(names.get(text, text)))
        owner, name = text.split(".")
        owner = names.get(owner, owner)
        value = self._entities[owner].numbers.get(name)
        return None if value is None else self._fluent(f"{owner}.{name}", RealType(), Fraction(str(value)))

    def _fluent(self, name, kind, value):
        if name not in self._fluents:
            self._fluents[name] = self.problem.add_fluent(Fluent(name, kind), default_initial_value=value)
        return self._fluents[name]()
