// Names that face the viewer. Only those that matter most and do not overlap are drawn.

import * as THREE from "../vendor/three.min.js";

const MOST_SHOWN = 60;
const MOST_TRIED = 400;
const MOST_KEPT = 200;
const MOST_LETTERS = 38;
const SPECK_PX = 13;
const SHARPNESS = 2;
const STYLES = {
  thing: { size: 11, weight: 500, fill: "#1c2432b8", ink: "#edf1f7" },
  chosen: { size: 13, weight: 700, fill: "#6fd6c4", ink: "#0b2622" },
  room: { size: 11, weight: 700, fill: "#f7f5f0e8", ink: "#39445a" },
  zone: { size: 12, weight: 700, fill: "#b3261ee0", ink: "#fff" },
  robot: { size: 14, weight: 700, fill: "#151b26f0", ink: "#fff" },
};

const pen = new OffscreenCanvas(1, 1).getContext("2d");
const fontOf = (weight, size) => `${weight} ${size}px system-ui, sans-serif`;
const short = (text) => (text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS - 1)}…` : text);

/** Its rows of text, and its size in pixels. */
function measure({ style, text, detail, detailColour }) {
  const { size, weight, ink } = STYLES[style];
  const rows = [[short(text), fontOf(weight, size), ink], ...(detail ? [[short(detail), fontOf(500, 12), detailColour]] : [])];
  const widths = rows.map(([words, font]) => Object.assign(pen, { font }).measureText(words).width);
  return { rows, width: Math.ceil(Math.max(...widths)) + size + 2, height: size + 8 + (detail ? 15 : 0) };
}

function spriteOf({ style, colour }, { rows, width, height }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: width * SHARPNESS, height: height * SHARPNESS });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.scale(SHARPNESS, SHARPNESS);
  context.roundRect(1, 1, width - 2, height - 2, 7);
  Object.assign(context, { fillStyle: STYLES[style].fill, strokeStyle: colour, lineWidth: 2, textAlign: "center" });
  context.fill();
  if (colour) context.stroke();
  for (const [row, [words, font, fillStyle]] of rows.entries()) {
    Object.assign(context, { font, fillStyle }).fillText(words, width / 2, STYLES[style].size + 2 + 14 * row);
  }
  const map = Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace, generateMipmaps: false });
  map.minFilter = THREE.LinearFilter;
  const sprite = new THREE.Sprite(new THREE.SpriteMaterial({ map, depthTest: false, depthWrite: false }));
  sprite.center.set(0.5, 0);
  sprite.renderOrder = 1;
  return sprite;
}

export class Labels extends THREE.Group {
  #sprites = new Map();

  /**
   * Each label has a `point`, `style`, `text` and `rank`, where 0 is always shown. `width` and `height` are the
   * view's, in pixels. A label with a `size_m` is left out while that would be only a speck, and one
   * that is `below` hangs from its point.
   */
  arrange(labels, camera, width, height) {
    const focal = (camera.projectionMatrix.elements[5] * height) / 2;
    const seen = [];
    const point = new THREE.Vector3();
    for (const label of labels) {
      const depth = -point.copy(label.point).applyMatrix4(camera.matrixWorldInverse).z;
      point.applyMatrix4(camera.projectionMatrix);
      const speck = (label.size_m * focal) / depth < SPECK_PX;
      if (depth < 0.05 || Math.abs(point.x) > 1.05 || Math.abs(point.y) > 1.05 || speck) continue;
      seen.push({ label, depth, x: (point.x * width) / 2, y: (point.y * height) / 2 });
    }
    seen.sort((a, b) => a.label.rank - b.label.rank || a.depth - b.depth);
    this.clear();
    const taken = [];
    for (const { label, depth, x, y } of seen.slice(0, MOST_TRIED)) {
      const size = measure(label);
      const clashes = (lift) => taken.some((other) => Math.abs(other.x - x) < (other.width + size.width) / 2 &&
        y + lift < other.y + other.height && other.y < y + lift + size.height);
      const lifts = label.below ? [-size.height, -size.height - 10] : [0, 10, ...(label.rank ? [] : [20, 30, 40])];
      const lift = lifts.find((each) => !clashes(each)) ?? (label.rank ? null : lifts[0]);
      if (lift === null) continue;
      const sprite = this.#sprite(label, size);
      sprite.position.copy(label.point);
      sprite.center.y = -lift / size.height;
      sprite.scale.set((size.width * depth) / focal, (size.height * depth) / focal, 1);
      sprite.userData = label;
      this.add(sprite);
      if (taken.push({ x, y: y + lift, ...size }) === MOST_SHOWN) break;
    }
  }

  /** Those least lately shown are freed. */
  #sprite(label, size) {
    const key = JSON.stringify([label.id, label.style, label.text, label.detail]);
    const sprite = this.#sprites.get(key) ?? spriteOf(label, size);
    this.#sprites.delete(key);
    this.#sprites.set(key, sprite);
    if (this.#sprites.size > MOST_KEPT) {
      const [[oldKey, old]] = this.#sprites;
      old.material.map.dispose();
      old.material.dispose();
      this.#sprites.delete(oldKey);
    }
    return sprite;
  }
}
