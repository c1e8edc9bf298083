// A world gives only points, if that. This works out a scale, each room's walls, and places for the rest.

const WALL_REACH = 1.1;
const SPACING = 1.7;

/** Nearest-neighbour distances are taken among no more than this many, so a huge world loads at once. */
const SAMPLE = 300;

export const centreOf = ({ low, high }) => [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2];
const around = ([x, y], half) => ({ low: [x - half, y - half], high: [x + half, y + half] });
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function include(area, other) {
  for (const axis of [0, 1]) {
    area.low[axis] = Math.min(area.low[axis], other.low[axis]);
    area.high[axis] = Math.max(area.high[axis], other.high[axis]);
  }
  return area;
}

function nearest(point, others, distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1])) {
  return others.reduce((least, other) => Math.min(least, distance(point, other) || Infinity), Infinity);
}

export class Floorplan {
  /** Each room's `low` and `high` corner. The key null is for things that are nowhere. */
  areas = new Map();
  #slots = new Map();

  constructor({ entities, facts, zones }, looks) {
    const isRoom = (id) => entities.get(id)?.kinds.includes("room");
    const all = [...entities.values()];
    const things = all.filter(({ id, kinds }) => !isRoom(id) && !kinds.includes("spot"));
    const members = Map.groupBy(things, ({ id }) => facts.get(id).at);
    const unplaced = (id) => (members.get(id) ?? []).filter((each) => !each.home_m).length;
    const solid = things.filter(({ id, home_m }) => home_m && !looks.get(id).shape.small).map((each) => each.home_m);
    const gaps = solid.slice(0, SAMPLE).map((each) => nearest(each, solid)).sort((a, b) => a - b);
    const gap_m = gaps.length > 1 ? gaps[gaps.length >> 1] : 2;
    /** How large things are drawn: smaller on a tabletop, and larger in a field. */
    this.unit = gap_m < 1 ? Math.max(gap_m / 1.35, 0.02) : clamp(gap_m / 6, 1, 5);
    /** Things of no known shape are drawn larger where there is room. */
    this.roomy = clamp(gap_m / this.unit / 2.2, 1, 1.7);

    const rooms = all.filter(({ id }) => isRoom(id));
    const centres = rooms.map((room) => room.home_m).filter(Boolean);
    const outside = (members.get(null) ?? []).map((each) => each.home_m).filter(Boolean);
    /** Whether anything stands on the ground between the rooms. */
    this.open = !rooms.length || outside.length > 0;
    for (const room of rooms) {
      const unmoved = ({ id, home_m }) => home_m && `${home_m}` === `${facts.get(id).position_m}`;
      this.#outline(room, (members.get(room.id) ?? []).filter(unmoved), centres, outside, looks);
    }
    this.#separate();

    const corners = Object.values(zones).flatMap((zone) => zone.corners_m);
    const roomless = things.filter(({ id, home_m }) => home_m && !this.areas.has(facts.get(id).at));
    const points = [...roomless.map((each) => each.home_m), ...corners];
    const known = [...this.areas.values(), ...points.map((point) => around(point, 0.8 * this.unit * this.roomy))];
    const loose = [...rooms.map(({ id }) => id).filter((id) => !this.areas.has(id)), ...(unplaced(null) ? [null] : [])];
    const half = (this.unit * SPACING * (Math.ceil(Math.sqrt(Math.max(1, ...loose.map(unplaced)))) + 0.5)) / 2;
    const columns = Math.ceil(Math.sqrt(loose.length));
    const whole = (areas) => areas.reduce(include, structuredClone(areas[0] ?? around([0, 0], 0)));
    const { low, high } = whole(known);
    for (const [at, id] of loose.entries()) {
      const centre = [high[0] + half * (1 + 2 * (at % columns)), low[1] + half * (1 + 2 * Math.floor(at / columns))];
      this.areas.set(id, around(centre, half));
    }
    for (const [id, area] of this.areas) area.columns = Math.ceil(Math.sqrt(Math.max(unplaced(id), 4)));
    this.bounds = whole([...known, ...this.areas.values()]);
  }

  /** A place in a room for a thing with no position. It stays that thing's. */
  slot(room, id) {
    const { low, high, columns = 4 } = this.areas.get(room) ?? this.bounds;
    if (!this.#slots.has(room)) this.#slots.set(room, new Map());
    const taken = this.#slots.get(room);
    if (!taken.has(id)) taken.set(id, taken.size);
    const at = taken.get(id);
    const lap = Math.floor(at / columns ** 2) % 2 ? 0.4 : 0; // Latecomers stand between the others.
    const shares = [(at % columns) + 0.5 + lap, columns - 0.5 - (Math.floor(at / columns) % columns) - lap];
    return shares.map((share, axis) => low[axis] + ((high[axis] - low[axis]) * share) / columns);
  }

  /** The turn that puts a thing's back to the nearest wall. */
  turn(room, [x, y]) {
    const area = this.areas.get(room);
    if (!area) return 0;
    const walls = [area.high[1] - y, x - area.low[0], y - area.low[1], area.high[0] - x].map(Math.abs);
    const least = Math.min(...walls);
    return least < 1.6 * this.unit ? (walls.indexOf(least) * Math.PI) / 2 : 0;
  }

  /** A room reaches half way to the next and short of what is outside, holds its things, and has its doors in its walls. */
  #outline(room, members, centres, outside, looks) {
    const centre = room.home_m ?? members[0]?.home_m;
    if (!centre) return;
    const square = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
    const half = Math.min(nearest(centre, centres, square) / 2, nearest(centre, outside, square) - this.unit);
    const area = around(centre, clamp(half, 1.5 * this.unit, (half < Infinity ? 5 : 2) * this.unit));
    const doors = members.filter(({ id }) => looks.get(id).shape.opening);
    for (const each of members) include(area, around(each.home_m, doors.includes(each) ? 0 : 0.5 * this.unit));
    area.fixed = new Set();
    for (const { home_m } of doors) {
      const walls = ["low", "high"].flatMap((end) => [0, 1].map((axis) => [Math.abs(area[end][axis] - home_m[axis]), end, axis]));
      const [distance, end, axis] = walls.sort((a, b) => a[0] - b[0])[0];
      if (distance > WALL_REACH * this.unit) continue;
      area[end][axis] = home_m[axis];
      area.fixed.add(end + axis);
    }
    this.areas.set(room.id, area);
  }

  /** Two rooms that overlap share a wall, where one has a door or else in the middle. */
  #separate() {
    const areas = [...this.areas.values()];
    for (const [at, one] of areas.entries()) {
      for (const other of areas.slice(at + 1, at + SAMPLE)) {
        const overlaps = [0, 1].map((a) => Math.min(one.high[a], other.high[a]) - Math.max(one.low[a], other.low[a]));
        if (Math.min(...overlaps) <= 0) continue;
        const axis = overlaps[0] < overlaps[1] ? 0 : 1;
        const [a, b] = centreOf(one)[axis] < centreOf(other)[axis] ? [one, other] : [other, one];
        const [end, start] = [a.high[axis], b.low[axis]];
        a.high[axis] = b.low[axis] = a.fixed.has(`high${axis}`) ? end : b.fixed.has(`low${axis}`) ? start : (end + start) / 2;
      }
    }
  }
}
