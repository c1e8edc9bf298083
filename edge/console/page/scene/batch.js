// Draws any number of simple solids in one call for each kind of solid.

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

/** Each fills a unit cube. */
function solids(sides) {
  const arrow = [[0, 0.5], [0.5, -0.1], [0.5, -0.5], [0, 0.05], [-0.5, -0.5], [-0.5, -0.1]];
  return {
    box: new THREE.BoxGeometry(),
    cylinder: new THREE.CylinderGeometry(0.5, 0.5, 1, sides),
    cone: new THREE.CylinderGeometry(0.22, 0.5, 1, sides),
    sphere: new THREE.SphereGeometry(0.5, sides, sides * 0.6),
    gem: new THREE.OctahedronGeometry(0.5),
    ring: new THREE.RingGeometry(0.42, 0.5, 2 * sides).rotateX(-Math.PI / 2),
    arrow: new THREE.ShapeGeometry(new THREE.Shape(arrow.map(([x, y]) => new THREE.Vector2(x, -y)))).rotateX(-Math.PI / 2),
  };
}

/** Fill it anew between `clear` and `commit`. */
export class Batch extends THREE.Group {
  #solids;
  #material = new THREE.MeshLambertMaterial();
  #meshes = new Map();

  constructor(sides) {
    super();
    this.#solids = solids(sides);
  }

  clear() {
    for (const mesh of this.#meshes.values()) mesh.count = 0;
  }

  commit() {
    for (const mesh of this.#meshes.values()) mesh.instanceMatrix.needsUpdate = mesh.instanceColor.needsUpdate = true;
  }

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
      this.#put(solid, part.premultiply(whole), shade(role === "lit" && states.includes("on") ? "#ffe45c" : name, colour));
    }
  }

  /** One solid, standing at a place. */
  solid(solid, place, [width, height, depth], colour, turn = 0) {
    const centre = toScene({ ...place, height: (place.height ?? 0) + height / 2 });
    this.#put(solid, part.makeRotationY(turn).scale(new THREE.Vector3(width, height, depth)).setPosition(centre), shade(colour));
  }

  /** A rod between two places. */
  rod(from, to, thickness, colour) {
    const [start, end] = [toScene(from), toScene(to)];
    const size = new THREE.Vector3(thickness, start.distanceTo(end), thickness);
    const lean = new THREE.Quaternion().setFromUnitVectors(UP, end.clone().sub(start).normalize());
    this.#put("cylinder", part.compose(start.lerp(end, 0.5), lean, size), shade(colour));
  }

  #put(solid, matrix, colour) {
    let mesh = this.#meshes.get(solid);
    if (!mesh || mesh.count === mesh.instanceMatrix.count) mesh = this.#grown(solid, mesh);
    mesh.setMatrixAt(mesh.count, matrix);
    mesh.setColorAt(mesh.count++, colour);
  }

  #grown(solid, old) {
    const mesh = new THREE.InstancedMesh(this.#solids[solid], this.#material, old ? 2 * old.count : 64);
    const flat = solid === "ring" || solid === "arrow";
    mesh.setColorAt(0, WHITE);
    Object.assign(mesh, { count: old?.count ?? 0, frustumCulled: false, castShadow: !flat, receiveShadow: true });
    if (old) {
      mesh.instanceMatrix.array.set(old.instanceMatrix.array);
      mesh.instanceColor.array.set(old.instanceColor.array);
      old.removeFromParent().dispose();
    }
    this.#meshes.set(solid, mesh);
    this.add(mesh);
    return mesh;
  }
}
