// The world as a three.js scene. The page and the headset look at the same one.

import * as THREE from "../vendor/three.min.js";
import { toScene } from "./batch.js";
import { Floorplan } from "./floorplan.js";
import { drawGround } from "./ground.js";
import { Labels } from "./labels.js";
import { lookOf } from "./looks.js";
import { Poses } from "./poses.js";
import { Team } from "./team.js";

/** Past this many things, solids get fewer sides and nothing casts a shadow. */
const CROWD = 1000;
const NARROW_PX = 700;
const FLOOR = new THREE.Plane(new THREE.Vector3(0, 1, 0), 0);
const STATE_COLOURS = { idle: "#a3b0c4", busy: "#6fd6c4", stopped: "#ff9d94", absent: "#ff9d94" };

export class Stage extends THREE.Scene {
  labels = new Labels();
  /** The person who wears the headset, and so is not drawn. */
  #wearer = null;
  #run;
  #looks = new Map();
  #team;
  #stillLabels = [];
  #stale = true;
  #jumped = true;

  /** `screen` is the `Renderer` or the `Painter` that will show it. */
  constructor(run, screen) {
    super();
    this.#run = run;
    for (const [id, each] of run.entities) this.#looks.set(id, lookOf(each, run.facts.get(id), run.robots.get(id)));
    this.crowded = run.entities.size > CROWD;
    this.plan = new Floorplan(run, this.#looks);
    this.poses = new Poses(run, this.#looks, this.plan);
    this.#team = new Team(run, this.#looks, this.plan, this.poses);
    [this.ground, this.still, this.lively] = [6, this.crowded ? 7 : 20, 20].map((sides) => screen.batch(sides));
    const { low, high } = this.plan.bounds;
    this.box = new THREE.Box3(toScene({ x: low[0], y: high[1] }), toScene({ x: high[0], y: low[1], height: 1.6 * this.plan.unit }));
    drawGround(this.ground, this.plan, run.zones);
    this.#light();
    this.add(this.ground, this.still, this.lively, this.labels);
    screen.set(this, run.zones);
    run.on("update", ({ facts, whole }) => {
      this.#jumped ||= whole;
      this.#stale ||= Object.keys(facts).some((id) => !run.robots.has(id));
    });
  }

  wear(id) {
    this.#wearer = id;
    this.#stale = true;
  }

  /** Brings the scene up to date. True while robots are still easing into place. */
  advance(elapsed_s) {
    if (this.#stale) this.poses.forget();
    this.#team.aim();
    const moving = this.#team.ease(this.#jumped ? Infinity : elapsed_s) && !this.#jumped;
    if (this.#stale) this.#drawStill();
    this.#stale = this.#jumped = false;
    this.lively.clear();
    this.#team.draw(this.lively);
    for (const id of this.poses.carried) this.#draw(this.lively, id);
    const { pointed } = this.#run.status;
    const pose = pointed && this.poses.of(pointed);
    if (pose) {
      const size = Math.max(this.#looks.get(pointed).shape.width * 1.5, 0.7) * pose.scale;
      this.lively.solid("ring", { ...pose, height: pose.height + 0.05 * this.plan.unit }, [size, 0.001, size], "#14a38b");
    }
    this.lively.commit();
    return moving;
  }

  /** For a view of so many pixels. */
  label(camera, width, height) {
    const { robots, status } = this.#run;
    const goals = new Set([...robots.keys()].flatMap((id) => this.#team.stops(id).map(({ thing }) => thing)));
    const team = [...robots].map(([id, { name, mark, colour }]) => {
      const { state, text } = status.robots[id];
      const told = this.#wearer || (state !== "idle" && width > NARROW_PX); // Beside a screen, its card tells it too.
      const tall_m = this.#looks.get(id).shape.height * this.poses.of(id).scale;
      const detail = { detail: told ? text : "", detailColour: STATE_COLOURS[state] };
      return { id, point: this.#above(id), style: width > NARROW_PX ? "robot" : "smallRobot", text: `${mark} ${name}`, colour, rank: 0, tall_m, ...detail };
    });
    const things = [...this.#stillLabels, ...[...this.poses.carried].map((id) => this.#labelOf(id))].map((label) => {
      if (label.id === status.pointed) return { ...label, style: "chosen", rank: 0, size_m: Infinity };
      return goals.has(label.id) ? { ...label, rank: 1, size_m: Infinity } : label;
    });
    this.labels.arrange([...team, ...things], camera, width, height);
  }

  /** What a ray points at: a `thing`, or a `position_m` on the floor, and the `point` where it hits. */
  pick(raycaster) {
    const [label] = raycaster.intersectObjects(this.labels.children.filter(({ userData }) => userData.id));
    if (label) return { thing: label.object.userData.id, point: label.point };
    let best = null;
    const [box, point] = [new THREE.Box3(), new THREE.Vector3()];
    for (const [thing, { shape }] of this.#looks) {
      const pose = this.poses.of(thing);
      if (!pose || pose.room || thing === this.#wearer || shape.words[0] === "spot") continue;
      const sideways = Math.abs(Math.sin(pose.turn)) > 0.7;
      const [width, depth] = sideways ? [shape.depth, shape.width] : [shape.width, shape.depth];
      const size = new THREE.Vector3(Math.max(width, 0.3), Math.max(shape.top, shape.small ? 0.2 : 0), Math.max(depth, 0.3)).multiplyScalar(pose.scale);
      box.setFromCenterAndSize(toScene({ ...pose, height: pose.height + size.y / 2 }), size);
      const distance = raycaster.ray.intersectBox(box, point)?.distanceTo(raycaster.ray.origin) ?? Infinity;
      if (distance < (best?.distance ?? Infinity)) best = { thing, point: point.clone(), distance };
    }
    if (best || !raycaster.ray.intersectPlane(FLOOR, point)) return best;
    const onGround = this.box.distanceToPoint(point) <= 0.5 * this.plan.unit;
    return onGround ? { position_m: [point.x, -point.z].map((each) => Math.round(each * 100) / 100), point } : null;
  }

  #drawStill() {
    const { entities, robots, zones } = this.#run;
    const ids = [...entities.keys()].filter((id) => !robots.has(id) && !this.poses.carried.has(id) && id !== this.#wearer && this.poses.of(id));
    this.still.clear();
    for (const id of ids) this.#draw(this.still, id);
    this.still.commit();
    this.#stillLabels = ids.map((id) => this.#labelOf(id));
    for (const [id, { corners_m, robots: only }] of Object.entries(zones)) {
      const [x, y] = [0, 1].map((axis) => corners_m.reduce((sum, corner) => sum + corner[axis], 0) / corners_m.length);
      const whose = only.length ? ` (${only.map((each) => robots.get(each).name).join(", ")})` : "";
      this.#stillLabels.push({ point: toScene({ x, y }), style: "zone", text: `keep out: ${id.replaceAll("_", " ")}${whose}`, rank: 2 });
    }
  }

  #draw(batch, id) {
    const [pose, { states, numbers }] = [this.poses.of(id), this.#run.facts.get(id)];
    if (pose.room) return;
    batch.thing(this.#looks.get(id), pose, states);
    if (numbers.height_m > 0) batch.rod({ x: pose.x, y: pose.y }, pose, 0.08 * pose.scale, "#aab4c3");
  }

  #labelOf(id) {
    const [{ name, kinds }, { shape }, pose] = [this.#run.entities.get(id), this.#looks.get(id), this.poses.of(id)];
    if (pose.room) {
      const area = this.plan.areas.get(id);
      const width_m = area.high[0] - area.low[0];
      const point = toScene({ x: area.low[0] + 0.76 * width_m, y: area.low[1] + 0.12 * this.plan.unit });
      return { id, point, style: "room", text: name.toUpperCase(), rank: 3, size_m: width_m / 4 };
    }
    const { states } = this.#run.facts.get(id);
    const text = `${id === "user" && name === id ? "you" : name}${states.length ? ` · ${states.join(", ").replaceAll("_", " ")}` : ""}`;
    const rank = kinds.includes("person") ? 2 : shape.small ? 4 : 5;
    // Furniture is named at its foot, to leave what is on it in sight.
    const below = kinds.includes("furniture") || this.poses.carried.has(id);
    const point = below ? toScene({ ...pose, y: pose.y - (Math.min(shape.depth, 0.8) * pose.scale) / 2 }) : this.#above(id);
    return { id, point, below, style: "thing", text, rank, size_m: Math.max(shape.width, shape.height, 0.3) * pose.scale };
  }

  #above(id) {
    const [pose, { shape }] = [this.poses.of(id), this.#looks.get(id)];
    return toScene({ ...pose, height: pose.height + (shape.height + (shape.fixed ? 0.4 : 0.15)) * pose.scale });
  }

  #light() {
    const { center, radius } = this.box.getBoundingSphere(new THREE.Sphere());
    this.sun = new THREE.DirectionalLight("#fff4e2", 1.4);
    this.sun.position.set(-0.45, 1, 0.55).setLength(2 * radius).add(center);
    this.sun.target.position.copy(center);
    this.sky = new THREE.HemisphereLight("#f2f6ff", "#c9c6c2", 1.95);
    this.add(this.sun, this.sun.target, this.sky);
  }
}
