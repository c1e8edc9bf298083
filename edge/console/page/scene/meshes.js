// Shows the stage with WebGL, in one call for each kind of solid.

import * as THREE from "../vendor/three.min.js";
import { ARROW } from "../paint/solids.js";
import { Batch } from "./batch.js";
import { ZONE, gridOf } from "./ground.js";
import { paintLabel } from "./tags.js";

const SHARPNESS = 2;

export class Renderer extends THREE.WebGLRenderer {
  /** The least time between two frames of motion. */
  rest_ms = 0;

  constructor(canvas) {
    super({ canvas, antialias: true, alpha: true });
  }

  batch(sides) {
    return new Meshes(sides);
  }

  /** Call it once, before the first frame. */
  set(stage, zones) {
    const { plan, sun, crowded } = stage;
    const { radius } = stage.box.getBoundingSphere(new THREE.Sphere());
    this.shadowMap.enabled = sun.castShadow = !crowded;
    sun.shadow.mapSize.setScalar(2048);
    Object.assign(sun.shadow, { normalBias: radius / 300, radius: 2.5 });
    Object.assign(sun.shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius, near: radius / 2, far: 4 * radius });
    stage.add(lines(gridOf(plan), plan.unit), ...Object.values(zones).map(({ corners_m }) => hatched(corners_m, plan.unit)));
    stage.labels.textureOf = textureOf;
  }

  resize(width, height, ratio) {
    this.setDrawingBufferSize(width, height, ratio);
  }

  draw(stage, camera) {
    this.render(stage, camera);
  }
}

/** Each fills a unit cube. */
function solids(sides) {
  return {
    box: new THREE.BoxGeometry(),
    cylinder: new THREE.CylinderGeometry(0.5, 0.5, 1, sides),
    cone: new THREE.CylinderGeometry(0.22, 0.5, 1, sides),
    sphere: new THREE.SphereGeometry(0.5, sides, sides * 0.6),
    gem: new THREE.OctahedronGeometry(0.5),
    ring: new THREE.RingGeometry(0.42, 0.5, 2 * sides).rotateX(-Math.PI / 2),
    arrow: new THREE.ShapeGeometry(new THREE.Shape(ARROW.map(([x, y]) => new THREE.Vector2(x, -y)))).rotateX(-Math.PI / 2),
  };
}

class Meshes extends Batch {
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

  put(solid, matrix, colour) {
    let mesh = this.#meshes.get(solid);
    if (!mesh || mesh.count === mesh.instanceMatrix.count) mesh = this.#grown(solid, mesh);
    mesh.setMatrixAt(mesh.count, matrix);
    mesh.setColorAt(mesh.count++, colour);
  }

  #grown(solid, old) {
    const mesh = new THREE.InstancedMesh(this.#solids[solid], this.#material, old ? 2 * old.count : 64);
    const flat = solid === "ring" || solid === "arrow";
    mesh.setColorAt(0, new THREE.Color());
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

function lines(grid, unit) {
  const geometry = new THREE.BufferGeometry().setAttribute("position", new THREE.Float32BufferAttribute(grid.flat(2), 3));
  const material = new THREE.LineBasicMaterial({ color: "#39445a", transparent: true, opacity: 0.1, depthWrite: false });
  return new THREE.LineSegments(geometry.translate(0, 0.006 * unit, 0), material);
}

function hatched(corners_m, unit) {
  const stripes = new THREE.DataTexture(new Uint8Array([255, 255, 255, 170, 255, 255, 255, 60]), 2, 1);
  Object.assign(stripes, { wrapS: THREE.RepeatWrapping, rotation: Math.PI / 4, needsUpdate: true });
  stripes.repeat.setScalar(2 / unit);
  const outline = new THREE.Shape(corners_m.map(([x, y]) => new THREE.Vector2(x, y)));
  const geometry = new THREE.ShapeGeometry(outline).rotateX(-Math.PI / 2).translate(0, 0.012 * unit, 0);
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color: ZONE, map: stripes, transparent: true, depthWrite: false }));
}

function textureOf(tag) {
  const canvas = Object.assign(document.createElement("canvas"), { width: tag.width * SHARPNESS, height: tag.height * SHARPNESS });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.scale(SHARPNESS, SHARPNESS);
  paintLabel(pen, tag);
  return Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace, generateMipmaps: false, minFilter: THREE.LinearFilter });
}
