// Names that face the viewer. Only those that matter most and do not overlap are drawn.

import * as THREE from "../vendor/three.min.js";
import { tagOf } from "./tags.js";

const MOST_SHOWN = 60;
const MOST_TRIED = 400;
const MOST_KEPT = 200;
const SPECK_PX = 13;

export class Labels extends THREE.Group {
  /** Those shown, each with its `left` and `top` in pixels. */
  tags = [];
  /** Without WebGL a sprite has none, and is only there to be picked. */
  textureOf = () => null;
  #sprites = new Map();

  /**
   * Each label has a `point`, `style`, `text` and `rank`, where 0 is always shown. `width` and `height` are the
   * view's, in pixels. A label with a `size_m` is left out while that would be only a speck, and one
   * that is `below` hangs from its point. One with a `tall_m` goes under its thing if there is no room above.
   */
  arrange(labels, camera, width, height) {
    const focal = (camera.projectionMatrix.elements[5] * height) / 2;
    const seen = [];
    const point = new THREE.Vector3();
    for (const label of labels) {
      const depth = -point.copy(label.point).applyMatrix4(camera.matrixWorldInverse).z;
      point.applyMatrix4(camera.projectionMatrix);
      const speck = (label.size_m * focal) / depth < SPECK_PX;
      if (depth < 0.05 || Math.abs(point.x) > 1 || Math.abs(point.y) > 1.05 || speck) continue;
      seen.push({ label, depth, x: (point.x * width) / 2, y: (point.y * height) / 2 });
    }
    seen.sort((a, b) => a.label.rank - b.label.rank || a.depth - b.depth);
    this.clear();
    const taken = [];
    this.tags = [];
    for (const { label, depth, x: pointX, y } of seen.slice(0, MOST_TRIED)) {
      const size = tagOf(label);
      const x = THREE.MathUtils.clamp(pointX, (size.width - width) / 2, (width - size.width) / 2);
      const clashes = (lift) => taken.some((other) => Math.abs(other.x - x) < (other.width + size.width) / 2 &&
        y + lift < other.y + other.height && other.y < y + lift + size.height);
      const under = -size.height - ((label.tall_m ?? 0) * focal) / depth;
      const lifts = label.below ? [under, under - 10] : [0, 10, ...(label.tall_m ? [under] : []), ...(label.rank ? [] : [20, 30, 40, 50, 60])];
      const lift = lifts.find((each) => !clashes(each)) ?? (label.rank ? null : lifts[0]);
      if (lift === null) continue;
      const sprite = this.#sprite(label, size);
      sprite.position.copy(label.point);
      sprite.center.set(0.5 - (x - pointX) / size.width, -lift / size.height);
      sprite.scale.set((size.width * depth) / focal, (size.height * depth) / focal, 1);
      sprite.userData = label;
      this.add(sprite);
      this.tags.push({ ...size, left: (width - size.width) / 2 + x, top: height / 2 - y - lift - size.height });
      if (taken.push({ x, y: y + lift, ...size }) === MOST_SHOWN) break;
    }
  }

  /** Those least lately shown are freed. */
  #sprite(label, size) {
    const key = JSON.stringify([label.id, label.style, label.text, label.detail]);
    const sprite = this.#sprites.get(key) ?? new THREE.Sprite(new THREE.SpriteMaterial({ map: this.textureOf(size), depthTest: false, depthWrite: false }));
    sprite.renderOrder = 1;
    this.#sprites.delete(key);
    this.#sprites.set(key, sprite);
    if (this.#sprites.size > MOST_KEPT) {
      const [[oldKey, old]] = this.#sprites;
      old.material.map?.dispose();
      old.material.dispose();
      this.#sprites.delete(oldKey);
    }
    return sprite;
  }
}
