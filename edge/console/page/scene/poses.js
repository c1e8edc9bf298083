// Where each thing is drawn: on the floor, on top of another, or in a hand.
// A pose has the world's x and y, a `height` above the floor, a `turn` and a `scale`.

import { centreOf } from "./floorplan.js";
import { PLAIN } from "./shapes.js";

const NEIGHBOURS_CHECKED = 400;

/** A point of a shape, [x, up, forward], in the world. */
export function within({ x, y, height, turn, scale }, [right, up, forward]) {
  const [sin, cos] = [Math.sin(turn) * scale, Math.cos(turn) * scale];
  return { x: x + right * cos + forward * sin, y: y + right * sin - forward * cos, height: height + up * scale };
}

export class Poses {
  /** Things that are on a robot, through any number of steps. */
  carried = new Set();
  #run;
  #looks;
  #plan;
  #poses = new Map();
  #loads = new Map();
  #ranks = new Map();
  #scales = new Map();

  constructor(run, looks, plan) {
    this.#run = run;
    this.#looks = looks;
    this.#plan = plan;
    const homes = [...run.entities.values()].filter((each) => each.home_m && each.kinds.includes("furniture"));
    for (const { id, home_m: [x, y] } of homes.length <= NEIGHBOURS_CHECKED ? homes : []) {
      const gap_m = Math.min(...homes.map(({ home_m }) => Math.hypot(home_m[0] - x, home_m[1] - y) || Infinity));
      this.#scales.set(id, Math.max((0.88 * gap_m) / looks.get(id).shape.width, plan.unit / 2));
    }
  }

  /** After anything but a robot's position has changed. */
  forget() {
    const { facts, robots, entities } = this.#run;
    const rests = (id) => !robots.has(id) && !facts.get(id).position_m && !entities.get(id).kinds.includes("room");
    for (const id of this.#poses.keys()) if (!robots.has(id)) this.#poses.delete(id);
    this.#loads = Map.groupBy([...facts.keys()].filter(rests), (id) => facts.get(id).at);
    for (const load of this.#loads.values()) load.forEach((id, rank) => this.#ranks.set(id, rank));
    this.carried = new Set([...robots.keys()].flatMap((id) => this.#loads.get(id) ?? []));
    for (const id of this.carried) for (const each of this.#loads.get(id) ?? []) this.carried.add(each);
  }

  /** What the robot carries follows it. */
  setRobot(id, pose) {
    this.#poses.set(id, pose);
    for (const each of this.carried) this.#poses.delete(each);
  }

  /** Null for a spot that stands for nothing yet. */
  of(id) {
    if (!this.#poses.has(id)) {
      this.#poses.set(id, null); // Ends a circle of things that are at each other.
      this.#poses.set(id, this.#place(id));
    }
    return this.#poses.get(id);
  }

  #place(id) {
    const { at, position_m, numbers } = this.#run.facts.get(id);
    const { kinds } = this.#run.entities.get(id);
    const { shape, size } = this.#looks.get(id);
    const scale = Math.min(size * this.#plan.unit * (shape === PLAIN ? this.#plan.roomy : 1), this.#scales.get(id) ?? Infinity);
    const stand = ([x, y], more) => {
      const turn = shape.small || shape.hand ? 0 : this.#plan.turn(at, [x, y]);
      return { x, y, height: Math.max(numbers.height_m ?? 0, 0), turn, scale, ...more };
    };
    if (kinds.includes("room")) return stand(position_m ?? centreOf(this.#plan.areas.get(id)), { room: true });
    if (kinds.includes("spot")) return position_m && stand(position_m);
    const base = at && this.of(at);
    if (!base || base.room) return stand(position_m ?? this.#plan.slot(at, id));

    const under = this.#looks.get(at).shape;
    if (position_m) {
      const over = shape.small && !under.hand && Math.hypot(position_m[0] - base.x, position_m[1] - base.y) < under.width * base.scale;
      return stand(position_m, over && { height: base.height + under.top * base.scale });
    }
    const [rank, count] = [this.#ranks.get(id) ?? 0, this.#loads.get(at)?.length ?? 1];
    if (under.hand && kinds.includes("item")) {
      const [right, up, forward] = under.hand;
      const held = within(base, [right, up + 0.2 * (rank % 6), forward]);
      return { ...held, turn: base.turn, scale: shape.small ? scale : scale / 2 };
    }
    if (under.hand || (!shape.small && !kinds.includes("item") && !kinds.includes("device"))) {
      const beside = within(base, [(rank - (count - 1) / 2) * 0.7, 0, under.depth / 2 + 0.45]);
      return stand([beside.x, beside.y], { turn: base.turn });
    }
    const columns = Math.ceil(Math.sqrt(count * 1.5 - 0.5));
    const rows = Math.ceil(count / columns);
    const right = (((rank % columns) + 0.5) / Math.min(columns, count) - 0.5) * under.width * 0.9;
    const forward = ((Math.floor(rank / columns) + 0.5) / rows - 0.5) * under.depth * 0.9;
    const fit = Math.min(shape.small ? 1 : 0.5, count > 4 ? 3 / columns : 1);
    return { ...within(base, [right, under.top, forward]), turn: base.turn, scale: scale * fit };
  }
}
