// Paints the scene on a 2D canvas, off the page's thread. A frame repaints only the patches that have changed.

import { paintLabel } from "../scene/tags.js";
import { Lens, overlap, trace } from "./figures.js";
import { PART_LENGTH } from "./solids.js";

const [GRID, SHADOW, ZONE, STRIPE] = ["#39445a1a", "#141e3730", "#e5484d3c", "#e5484d88"];
const STRIPE_PX = 6;

let pen, lens, screen, ratio;
/** The last of each thing that the page has sent. */
const scene = {};
let [floors, still] = [[], []];
/** The moving figures and the labels that are on the canvas, by all that makes them look as they do. */
let shown = new Map();

onmessage = ({ data }) => {
  Object.assign(scene, data);
  if (!data.lively) return;
  pen ??= scene.canvas.getContext("2d", { willReadFrequently: true });
  const whole = data.camera || data.still;
  if (whole) begin(scene.camera);
  const before = shown;
  shown = new Map([...lively(before), ...scene.labels.map(label)]);
  const only = (these, those) => [...these].filter(([key, each]) => each && !those.has(key)).map(([, { reach }]) => reach);
  const patches = whole ? [screen] : [...only(before, shown), ...only(shown, before)];
  if (patches.length) paint(patches);
  postMessage(patches.reduce((sum, [left, top, right, bottom]) => sum + (right - left) * (bottom - top), 0));
};

function begin(camera) {
  const { width, height } = camera;
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
  [lens, screen, ratio, shown] = [new Lens({ ...camera, light: scene.light }), [0, 0, width, height], camera.ratio, new Map()];
  const figures = [...lens.figures(scene.ground, screen), ...lens.figures(scene.still, screen)];
  floors = lens.sorted(figures.filter(({ centre }) => centre[1] < 0));
  still = figures.filter(({ centre }) => centre[1] >= 0);
}

function* lively(known) {
  for (let at = 0; at < scene.lively.length; at += PART_LENGTH) {
    const part = scene.lively.subarray(at, at + PART_LENGTH);
    const key = part.map((each) => Math.round(each * 2000)).join();
    yield [key, known.get(key) ?? lens.figures(part, screen)[0]];
  }
}

function label(tag) {
  const [left, top] = [Math.round(tag.left * ratio), Math.round(tag.top * ratio)];
  const reach = [left, top, left + Math.ceil(tag.width * ratio), top + Math.ceil(tag.height * ratio)];
  return [JSON.stringify({ ...tag, left, top }), { tag, reach }];
}

function paint(patches) {
  const touched = (each) => each && patches.some((patch) => overlap(patch, each.reach));
  const { tags = [], figures = [] } = Object.groupBy([...still, ...shown.values()].filter(touched), ({ tag }) => (tag ? "tags" : "figures"));
  pen.save();
  pen.beginPath();
  for (const [left, top, right, bottom] of patches) pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  pen.clearRect(...screen);
  for (const floor of floors.filter(touched)) floor.paint(pen);
  paintMarkings(figures.map(({ shadow }) => shadow));
  for (const figure of lens.sorted(figures)) figure.paint(pen);
  for (const { tag, reach } of tags) {
    pen.setTransform(ratio, 0, 0, ratio, reach[0], reach[1]);
    paintLabel(pen, tag);
  }
  pen.restore();
  pen.getImageData(0, 0, 1, 1); // A canvas paints only when it must, and the page rests by how long that took.
}

/** What lies flat on the floors. */
function paintMarkings(shadows) {
  const path = (polygons) => {
    pen.beginPath();
    for (const points of polygons) trace(pen, points);
  };
  pen.save();
  pen.globalCompositeOperation = "source-atop";
  path(scene.grid.map((ends) => lens.project(ends).slice(0, 2)));
  Object.assign(pen, { strokeStyle: GRID, lineWidth: 1 }).stroke();
  path(shadows);
  Object.assign(pen, { fillStyle: SHADOW }).fill();
  for (const corners of scene.zones) {
    path([lens.project(corners)]);
    Object.assign(pen, { fillStyle: stripes() }).fill();
  }
  pen.restore();
}

function stripes() {
  const tile = new OffscreenCanvas(2, 1).getContext("2d");
  [ZONE, STRIPE].forEach((fillStyle, x) => Object.assign(tile, { fillStyle }).fillRect(x, 0, 1, 1));
  const pattern = pen.createPattern(tile.canvas, "repeat");
  pattern.setTransform(new DOMMatrix().rotate(45).scale(STRIPE_PX * ratio));
  return pattern;
}
