// The solids as flat faces, for painting without WebGL. Each fills a unit cube, as those in meshes.js do.

const SIDES = 18;

/** The outline of an arrow on the floor, as x and z. */
export const ARROW = [[0, 0.5], [0.5, -0.1], [0.5, -0.5], [0, 0.05], [-0.5, -0.5], [-0.5, -0.1]];

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const plus = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
export const times = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];
export const unit = (a) => times(a, 1 / (Math.hypot(...a) || 1));

const circle = (radius, y, sides = SIDES) =>
  Array.from({ length: sides }, (_, at) => (2 * Math.PI * at) / sides).map((turn) => [radius * Math.sin(turn), y, radius * Math.cos(turn)]);
const cross = (a, b) => [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);

/** Seen from outside, its corners run against the clock. */
function face(...corners) {
  const areas = corners.map((corner, at) => cross(corner, corners.at(at - corners.length + 1)));
  return { corners, normal: unit(areas.reduce((sum, each) => plus(sum, each))) };
}

const band = (low, high) => low.map((_, at) => face(low.at(at - 1), low[at], high[at], high.at(at - 1)));
const square = (y) => [[0.5, y, 0.5], [0.5, y, -0.5], [-0.5, y, -0.5], [-0.5, y, 0.5]];
const prism = (low, high) => ({ corners: [...low, ...high], faces: [...band(low, high), face(...high), face(...low.toReversed())] });
const closed = (corners) => [...corners, corners[0]];
const flat = (corners) => ({ corners, faces: [face(...corners)], flat: true });
const [bottom, waist, top] = [circle(0, -0.5, 4), circle(0.5, 0, 4), circle(0, 0.5, 4)];

export const SOLIDS = {
  box: prism(square(-0.5), square(0.5)),
  cylinder: prism(circle(0.5, -0.5), circle(0.5, 0.5)),
  cone: prism(circle(0.5, -0.5), circle(0.22, 0.5)),
  /** It is painted as an ellipse. Its corners are for its shadow. */
  sphere: { corners: [...circle(0.3, -0.4, 6), ...circle(0.5, 0, 12), ...circle(0.3, 0.4, 6)], round: true },
  gem: { corners: [bottom[0], ...waist, top[0]], faces: [...band(bottom, waist), ...band(waist, top)] },
  ring: flat([...closed(circle(0.5, 0, 2 * SIDES)), ...closed(circle(0.42, 0, 2 * SIDES)).reverse()]),
  arrow: flat(ARROW.map(([x, z]) => [x, 0, z])),
};

/** A part is this many numbers: its solid's place in `SOLIDS`, its linear red, green and blue, and its matrix. */
export const PART_LENGTH = 20;
