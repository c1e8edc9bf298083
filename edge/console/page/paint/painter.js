// Shows the stage without a GPU. WebGL would then take every core for each frame, and delay the stop and the models.

import * as THREE from "../vendor/three.min.js";
import { Batch } from "../scene/batch.js";
import { gridOf } from "../scene/ground.js";
import { SOLIDS } from "./solids.js";

const KINDS = Object.keys(SOLIDS);

/** A batch as the numbers that the worker takes. */
class Parts extends Batch {
  #numbers = [];

  clear() {
    this.#numbers = [];
  }

  put(solid, matrix, { r, g, b }) {
    this.#numbers.push(KINDS.indexOf(solid), r, g, b, ...matrix.elements);
  }

  commit() {
    this.parts = Float32Array.from(this.#numbers);
  }
}

export class Painter {
  /** The least time between two frames of motion. */
  rest_ms = 50;
  /** How many pixels have been painted in all. */
  painted = 0;
  #worker = new Worker("/paint/worker.js", { type: "module" });
  #size;
  #sent = {};

  constructor(canvas) {
    const offscreen = canvas.transferControlToOffscreen();
    this.#worker.postMessage({ canvas: offscreen }, [offscreen]);
  }

  batch() {
    return new Parts();
  }

  /** Call it once, before the first frame. */
  set({ plan, ground, sun, sky }, zones) {
    const power = (colour, { intensity }) => colour.clone().multiplyScalar(intensity).toArray();
    const way = sun.position.clone().sub(sun.target.position).normalize().toArray();
    this.#worker.postMessage({
      ground: ground.parts,
      grid: gridOf(plan),
      zones: Object.values(zones).map(({ corners_m }) => corners_m.map(([x, y]) => [x, 0, -y])),
      light: { sun: way, sunlight: power(sun.color, sun), sky: power(sky.color, sky), ground: power(sky.groundColor, sky) },
    });
  }

  resize(width, height, ratio) {
    this.#size = { width: Math.round(width * ratio), height: Math.round(height * ratio), ratio };
  }

  /** Ends when the frame is painted. */
  async draw(stage, camera) {
    const [x, y] = [this.#size.width / 2, this.#size.height / 2];
    const toPixels = new THREE.Matrix4().set(x, 0, 0, x, 0, -y, 0, y, 0, 0, 1, 0, 0, 0, 0, 1);
    const matrix = toPixels.multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse).elements;
    const frame = { lively: stage.lively.parts, labels: stage.labels.tags };
    const seen = `${matrix}`;
    if (seen !== this.#sent.seen) {
      frame.camera = { ...this.#size, matrix, eye: camera.position.toArray(), near: camera.near, focal: camera.projectionMatrix.elements[5] * y };
    }
    if (stage.still.parts !== this.#sent.still) frame.still = stage.still.parts;
    this.#sent = { seen, still: stage.still.parts };
    stage.labels.updateMatrixWorld(); // For picking.
    this.#worker.postMessage(frame);
    this.painted += await new Promise((resolve, reject) => {
      Object.assign(this.#worker, { onmessage: ({ data }) => resolve(data), onerror: reject });
    });
  }
}
