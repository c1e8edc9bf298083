// Draws the robots as they move, with the ways that they plan to take.

const EASE_S = 0.09;
const MOST_ARROWS = 60;
const INK = "#39445a";

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** The turn that faces from one place to another. */
const facing = (from, to) => Math.atan2(to.x - from.x, from.y - to.y);

export class Team {
  #run;
  #looks;
  #plan;
  #poses;
  #people;
  #robots = new Map();

  constructor(run, looks, plan, poses) {
    this.#run = run;
    this.#looks = looks;
    this.#plan = plan;
    this.#poses = poses;
    this.#people = [...run.entities.values()].filter(({ kinds }) => kinds.includes("person")).map(({ id }) => id);
    for (const id of run.robots.keys()) {
      const [x, y] = run.entities.get(id).home_m ?? plan.slot(plan.areas.has(run.facts.get(id).at) ? run.facts.get(id).at : null, id);
      const pose = { x, y, height: 0, turn: 0, scale: looks.get(id).size * plan.unit };
      this.#robots.set(id, { pose, home: { x, y }, goal: pose, near: null });
      poses.setRobot(id, pose);
    }
  }

  /** After any change to the facts or the plans. */
  aim() {
    const placed = this.#people.map((id) => [this.#poses.of(id), 0.3 * this.#plan.unit]);
    for (const [id, robot] of this.#robots) {
      const goal = (robot.goal = this.#goal(id, robot));
      const { shape } = this.#looks.get(id);
      if (shape.flies || shape.fixed) continue;
      // Simulated robots may share one point, with each other or a person.
      const radius = shape.width * robot.pose.scale * 0.55;
      for (const [other, otherRadius] of placed) this.#keepOff(goal, other, radius + otherRadius, robot.pose);
      placed.push([goal, radius]);
    }
  }

  /** Moves each robot towards its place. False once all are there. */
  ease(elapsed_s) {
    const share = 1 - Math.exp(-elapsed_s / EASE_S);
    let moving = false;
    for (const [id, { pose, goal }] of this.#robots) {
      const far = distance(pose, goal) > 0.02 * this.#plan.unit;
      const turn = (far ? facing(pose, goal) : pose.turn) - pose.turn;
      moving ||= far || Math.abs(goal.height - pose.height) > 0.02 * this.#plan.unit;
      if (Number.isFinite(elapsed_s)) pose.turn += Math.atan2(Math.sin(turn), Math.cos(turn)) * share;
      for (const key of ["x", "y", "height"]) pose[key] += (goal[key] - pose[key]) * share;
      this.#poses.setRobot(id, pose);
    }
    return moving;
  }

  draw(batch) {
    const { unit } = this.#plan;
    for (const [id, { pose, home }] of this.#robots) {
      const look = this.#looks.get(id);
      const { state } = this.#run.status.robots[id];
      const base = look.shape.fixed ? home : { x: pose.x, y: pose.y };
      const ring = (look.shape.flies ? 0.7 : 1.05) * pose.scale;
      batch.thing(state === "absent" ? { ...look, colour: "#98a2b1" } : look, pose);
      batch.solid("ring", { ...base, height: 0.03 * unit }, [ring, 0.001, ring], state === "stopped" ? "#d9261c" : look.colour);
      if (look.shape.flies) batch.rod(base, pose, 0.012 * unit, look.colour);
      if (look.shape.fixed) drawArm(batch, home, pose, look.colour);
      this.#drawWay(batch, id, pose, look.colour);
    }
  }

  /** The things that a robot has still to go to, and whether it is on its way to each now. */
  stops(id) {
    const ahead = this.#run.status.robots[id].plan.filter(({ progress }) => progress !== "done" && progress !== "failed");
    const stops = ahead.flatMap(({ through, progress }) => through.map((thing) => ({ thing, now: progress === "running" })));
    return stops.filter(({ thing }) => this.#run.facts.get(thing).at !== id && this.#poses.of(thing));
  }

  /** A robot's own position, but beside the thing that it has driven to, and not inside it. */
  #goal(id, robot) {
    const { at, position_m, numbers } = this.#run.facts.get(id);
    const { shape } = this.#looks.get(id);
    const { unit } = this.#plan;
    const there = at && this.#poses.of(at);
    const [x, y] = position_m ?? (there?.room ? this.#plan.slot(at, id) : [(there || robot.home).x, (there || robot.home).y]);
    const goal = { x, y, height: shape.fixed ? 1.25 * unit : shape.flies ? 1.5 * unit : 0 };
    if (shape.fixed && distance(goal, robot.home) < 0.3 * unit) goal.y += 0.7 * unit;
    const heading = this.stops(id).find(({ now }) => now)?.thing;
    for (const thing of new Set([robot.near, at, heading].filter(Boolean).map((each) => this.#footing(each)))) {
      const [pose, solid] = [this.#poses.of(thing), this.#looks.get(thing).shape];
      if (!pose || pose.room || thing === id) continue;
      const reach = ((solid.width + solid.depth) * pose.scale) / 4 + shape.width * robot.pose.scale * 0.6;
      if (distance(goal, pose) >= reach) continue;
      robot.near = thing;
      if (shape.flies) goal.height = Math.max(goal.height, pose.height + solid.height * pose.scale + 0.5 * unit);
      else if (!shape.fixed && !solid.flat) this.#keepOff(goal, pose, reach, robot.pose);
    }
    return { ...goal, height: numbers.height_m ?? goal.height };
  }

  /** What a thing stands on the floor by. */
  #footing(thing) {
    const { at, position_m } = this.#run.facts.get(thing);
    return !position_m && at && !this.#run.robots.has(thing) && this.#poses.of(at)?.room === undefined ? this.#footing(at) : thing;
  }

  #keepOff(goal, other, reach, from) {
    if (distance(goal, other) >= reach) return;
    const turn = distance(from, other) ? facing(other, from) : 1;
    Object.assign(goal, { x: other.x + Math.sin(turn) * reach, y: other.y - Math.cos(turn) * reach });
  }

  /** Arrows for the step under way, and dots for those to come. The way itself is the robot's to choose. */
  #drawWay(batch, id, from, colour) {
    const { unit } = this.#plan;
    const height = (0.035 + 0.002 * (this.#run.robots.get(id).index % 8)) * unit;
    for (const { thing, now } of this.stops(id)) {
      const to = this.#poses.of(thing);
      const length = distance(from, to);
      const spacing = Math.max(0.34 * unit, length / MOST_ARROWS);
      for (let left = 0.55 * unit; left < length - 0.3 * unit; left += spacing) {
        const place = { x: to.x + ((from.x - to.x) * left) / length, y: to.y + ((from.y - to.y) * left) / length, height };
        if (now) batch.solid("arrow", place, [0.26 * unit, 0.001, 0.24 * unit], colour, facing(from, to));
        else batch.solid("cylinder", place, [0.13 * unit, 0.002, 0.13 * unit], colour);
      }
      batch.solid("ring", { x: to.x, y: to.y, height }, [0.8 * unit, 0.001, 0.8 * unit], colour);
      from = to;
    }
  }
}

function drawArm(batch, home, pose, colour) {
  const { scale } = pose;
  const shoulder = { ...home, height: 0.7 * scale };
  const wrist = { ...pose, height: pose.height + 0.42 * scale };
  const elbow = { x: home.x * 0.7 + pose.x * 0.3, y: home.y * 0.7 + pose.y * 0.3, height: wrist.height + 0.15 * scale };
  batch.solid("cylinder", home, [0.7 * scale, 0.12 * scale, 0.7 * scale], INK);
  batch.solid("cone", home, [0.55 * scale, 0.7 * scale, 0.55 * scale], colour);
  batch.rod(shoulder, elbow, 0.17 * scale, "#f7f5f0");
  batch.rod(elbow, wrist, 0.13 * scale, "#f7f5f0");
  for (const joint of [shoulder, elbow, wrist]) {
    batch.solid("sphere", { ...joint, height: joint.height - 0.13 * scale }, Array(3).fill(0.26 * scale), colour);
  }
}
