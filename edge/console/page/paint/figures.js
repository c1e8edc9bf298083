// Turns each part of the scene into what paints it, and sorts those from back to front.

import { PART_LENGTH, SOLIDS, dot, plus, times, unit } from "./solids.js";

const KINDS = Object.values(SOLIDS);
const SPECK_PX = 2.5;
/** More than this are sorted by height alone, which is nearly right from above. */
const MOST_COMPARED = 2000;
const UP = [0, 1, 0];

/** Whether two boxes of [left, top, right, bottom] overlap. */
export const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

export function trace(pen, points) {
  points.forEach(([x, y], at) => (at ? pen.lineTo(x, y) : pen.moveTo(x, y)));
}

/** A camera and the light. Its `matrix` turns a point into x and y in pixels times its depth, and that depth. */
export class Lens {
  constructor({ matrix, eye, near, focal, light }) {
    Object.assign(this, { matrix, eye, near, focal, light });
  }

  /** A polygon in pixels, less what is behind the camera. */
  project(corners) {
    const seen = corners.map((corner) => this.#seen(corner));
    const kept = [];
    for (const [at, to] of seen.entries()) {
      const from = seen.at(at - 1);
      if (from[2] < this.near !== to[2] < this.near) kept.push(plus(from, plus(to, from, -1), (this.near - from[2]) / (to[2] - from[2])));
      if (to[2] >= this.near) kept.push(to);
    }
    return kept.map(([x, y, depth]) => [x / depth, y / depth]);
  }

  /** Those of the `parts` that may be in sight. */
  figures(parts, screen) {
    const figures = [];
    for (let at = 0; at < parts.length; at += PART_LENGTH) {
      const figure = this.#figure(parts.subarray(at, at + PART_LENGTH));
      if (overlap(figure.reach, screen)) figures.push(figure);
    }
    return figures;
  }

  /** Each comes after those that it hides. */
  sorted(figures) {
    const low = figures.toSorted((a, b) => a.centre[1] - b.centre[1]);
    if (low.length > MOST_COMPARED) return low;
    const [done, begun] = [[], new Set()];
    const visit = (figure) => {
      begun.add(figure);
      for (const other of low) if (overlap(figure.box, other.box) && !begun.has(other) && this.#hides(figure, other)) visit(other);
      done.push(figure);
    };
    for (const figure of low) if (!begun.has(figure)) visit(figure);
    return done;
  }

  #seen([x, y, z]) {
    const m = this.matrix;
    return [m[0] * x + m[4] * y + m[8] * z + m[12], m[1] * x + m[5] * y + m[9] * z + m[13], m[3] * x + m[7] * y + m[11] * z + m[15]];
  }

  /** It has its `box` in pixels, a `shadow`, a `reach` around both, and `paint(pen)`. */
  #figure(part) {
    const [solid, colour] = [KINDS[part[0]], part.subarray(1, 4)];
    const [across, up, along, centre] = [4, 8, 12, 16].map((at) => [part[at], part[at + 1], part[at + 2]]);
    const axes = [across, up, along];
    const [x, y, depth] = this.#seen(centre);
    const size_px = (Math.sqrt(dot(across, across) + dot(along, along)) * this.focal) / depth;
    const height_px = (Math.sqrt(dot(up, up)) * this.focal) / depth;
    if (depth > 0 && Math.max(size_px, height_px) < 2 * SPECK_PX) {
      const [width, height] = [0.7 * size_px, 0.5 * size_px + 0.6 * height_px];
      const speck = [x / depth - width / 2, y / depth - height / 2, width, height];
      const box = boxOf([speck, [speck[0] + width, speck[1] + height]]);
      const paint = (pen) => Object.assign(pen, { fillStyle: this.#lit(colour, UP) }).fillRect(...speck);
      return { part, axes, centre, box, reach: box, shadow: [], paint };
    }
    const place = ([a, b, c]) => plus(plus(plus(centre, across, a), up, b), along, c);
    const corners = solid.corners.map(place);
    const faces = (solid.faces ?? []).flatMap((face) => {
      const normal = unit(axes.reduce((sum, axis, at) => plus(sum, axis, face.normal[at] / (dot(axis, axis) || 1)), [0, 0, 0]));
      const seen = dot(plus(this.eye, place(face.corners[0]), -1), normal) > 0;
      return seen ? [[this.project(face.corners.map(place)), this.#lit(colour, normal)]] : [];
    });
    const { sun } = this.light;
    const fallen = solid.flat ? [] : hull(corners.map((corner) => plus(corner, sun, -Math.max(corner[1], 0) / sun[1])).map(([a, , c]) => [a, c]));
    const shadow = this.project(fallen.map(([a, c]) => [a, 0, c]));
    const { outline, paint } = solid.round ? this.#ellipse(centre, axes, colour) : facets(faces, solid.flat);
    return { part, axes, centre, box: boxOf(outline), reach: boxOf([...outline, ...shadow]), shadow, paint };
  }

  #ellipse(centre, axes, colour) {
    const [middle, ...ends] = [centre, ...axes.map((axis) => plus(centre, axis, 0.5))].map((point) => this.project([point])[0]);
    if (!middle || ends.includes(undefined)) return facets([]);
    const [dx, dy] = [0, 1].map((axis) => ends.map((end) => end[axis] - middle[axis]));
    const [wide, high] = [Math.hypot(...dx), Math.hypot(...dy)];
    const skew = dot(dx, dy) / wide;
    const paint = (pen) => {
      pen.setTransform(wide, skew, 0, Math.sqrt(high ** 2 - skew ** 2), ...middle);
      pen.fillStyle = pen.createRadialGradient(-0.3, -0.4, 0.1, -0.15, -0.2, 1.25);
      [this.light.sun, [0.6, 0.55, 0.58], [0.7, -0.7, 0]].forEach((normal, at) => pen.fillStyle.addColorStop([0, 0.6, 1][at], this.#lit(colour, normal)));
      pen.beginPath();
      pen.arc(0, 0, 1, 0, 2 * Math.PI);
      pen.fill();
      pen.resetTransform();
    };
    return { outline: [[middle[0] - wide, middle[1] - high], [middle[0] + wide, middle[1] + high]], paint };
  }

  /** As three.js lights a matt surface. */
  #lit(colour, normal) {
    const { sun, sunlight, sky, ground } = this.light;
    const light = plus(plus(times(sky, 0.5 + normal[1] / 2), ground, 0.5 - normal[1] / 2), sunlight, Math.max(dot(normal, sun), 0));
    return `rgb(${light.map((each, at) => Math.round(255 * ((each * colour[at]) / Math.PI) ** (1 / 2.2)))})`;
  }

  /** By the side that the eye is on, of the plane that parts them best. */
  #hides(one, other) {
    const apart = plus(one.centre, other.centre, -1);
    const half = ({ axes }, way) => axes.reduce((sum, axis) => sum + Math.abs(dot(axis, way)), 0) / 2;
    let [widest, hides] = [-Infinity, false];
    for (const axis of [...one.axes, ...other.axes]) {
      const way = times(unit(axis), dot(axis, apart) < 0 ? -1 : 1);
      const gap = dot(apart, way) - half(one, way) - half(other, way);
      if (gap > widest) [widest, hides] = [gap, dot(plus(this.eye, other.centre, -1), way) > half(other, way) + gap / 2];
    }
    return hides;
  }
}

/** The whole is filled first, or what is behind would show between the faces. */
function facets(faces, flat) {
  const outline = hull(faces.flatMap(([points]) => points));
  const paint = (pen) => {
    for (const [points, fillStyle] of flat || !faces.length ? faces : [[outline, faces[faces.length >> 1][1]], ...faces]) {
      pen.beginPath();
      trace(pen, points);
      Object.assign(pen, { fillStyle }).fill();
    }
  };
  return { outline, paint };
}

function boxOf(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.floor(Math.min(...xs)) - 1, Math.floor(Math.min(...ys)) - 1, Math.ceil(Math.max(...xs)) + 1, Math.ceil(Math.max(...ys)) + 1];
}

/** The convex hull, by Andrew's monotone chain. */
function hull(points) {
  const chain = (sorted) => {
    const kept = [];
    for (const [x, y] of sorted) {
      const bends = ([ax, ay], [bx, by]) => (bx - ax) * (y - ay) > (by - ay) * (x - ax);
      while (kept.length > 1 && !bends(kept.at(-2), kept.at(-1))) kept.pop();
      kept.push([x, y]);
    }
    return kept.slice(0, -1);
  };
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...chain(sorted), ...chain(sorted.reverse())];
}
