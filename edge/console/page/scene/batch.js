// Builds things out of a few simple solids.

import * as THREE from "../vendor/three.min.js";

const UP = new THREE.Vector3(0, 1, 0);
const WHITE = new THREE.Color("#fff");
const [whole, part, swing] = [new THREE.Matrix4(), new THREE.Matrix4(), new THREE.Matrix4()];
const shades = new Map();

/** The world's floor is x and y. In three.js, y is up. */
export const toScene = ({ x, y, height = 0 }) => new THREE.Vector3(x, height, -y);

function shade(name, main) {
  const key = name[0] === "#" ? name : name + main;
  if (!shades.has(key)) {
    const colour = new THREE.Color(name[0] === "#" ? name : main);
    shades.set(key, name === "dark" ? colour.multiplyScalar(0.62) : name === "light" ? colour.lerp(WHITE, 0.4) : colour);
  }
  return shades.get(key);
}

/** Fill it anew between `clear` and `commit`. Each way of drawing has its own, with those two and `put`. */
export class Batch extends THREE.Group {
  /** A thing's `look` at its pose, as its `states` have it. */
  thing({ shape, colour }, pose, states = []) {
    whole.makeRotationY(pose.turn).scale(new THREE.Vector3().setScalar(pose.scale)).setPosition(toScene(pose));
    if (states.includes("flipped")) whole.multiply(part.makeRotationZ(Math.PI).setPosition(0, shape.height, 0));
    const leaf = states.includes("open") && shape.parts.find((each) => each[8] === "leaf");
    if (leaf) {
      const hinge = new THREE.Vector3(leaf[4] - leaf[1] / 2, 0, leaf[6]);
      swing.makeRotationY(-1.35).setPosition(hinge).multiply(part.makeTranslation(hinge.negate()));
    }
    for (const [solid, width, height, depth, x, bottom, z, name, role] of shape.parts) {
      part.makeScale(width, height, depth).setPosition(x, bottom + height / 2, z);
      if (leaf && role === "leaf") part.premultiply(swing);
      this.put(solid, part.premultiply(whole), shade(role === "lit" && states.includes("on") ? "#ffe45c" : name, colour));
    }
  }

  /** One solid, standing at a place. */
  solid(solid, place, [width, height, depth], colour, turn = 0) {
    const centre = toScene({ ...place, height: (place.height ?? 0) + height / 2 });
    this.put(solid, part.makeRotationY(turn).scale(new THREE.Vector3(width, height, depth)).setPosition(centre), shade(colour));
  }

  /** A rod between two places. */
  rod(from, to, thickness, colour) {
    const [start, end] = [toScene(from), toScene(to)];
    const size = new THREE.Vector3(thickness, start.distanceTo(end), thickness);
    const lean = new THREE.Quaternion().setFromUnitVectors(UP, end.clone().sub(start).normalize());
    this.put("cylinder", part.compose(start.lerp(end, 0.5), lean, size), shade(colour));
  }
}
