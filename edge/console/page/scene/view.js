// The stage on a screen: its camera, the mouse and the keys. It draws only when something has changed.

import * as THREE from "../vendor/three.min.js";
import { byId, whenChanged } from "../dom.js";
import { Painter } from "../paint/painter.js";
import { Renderer } from "./meshes.js";
import { Stage } from "./stage.js";

const CLICK_PX = 6;
/** How much of the view the whole world takes. */
const FILLED = 0.97;
const OUTLOOK = new THREE.Vector3(0.11, 0.95, 0.8).normalize();
/** A frame of motion is followed by a rest this many times as long, so a slow or busy machine draws fewer. */
const REST = 5;
const LONGEST_REST_MS = 500;

/** Whether WebGL is worth using: there is a GPU, or a headset that needs it. */
export async function wantsWebGl() {
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const name = gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return (gl && !/swiftshader|llvmpipe|software/i.test(name)) || navigator.xr?.isSessionSupported("immersive-vr");
}

export class View {
  camera = new THREE.PerspectiveCamera(26);
  /** How many have been drawn. */
  frames = 0;
  /** Until the screen shows all that has changed. */
  drawing = false;
  #canvas = byId("canvas");
  #control;
  #orbit;
  #size_px;
  #due = false;
  #hurried = false;
  #wake;
  #drawn_ms = 0;
  #moved = false;

  constructor(run, control, webGl) {
    this.#control = control;
    this.renderer = new (webGl ? Renderer : Painter)(this.#canvas);
    this.stage = new Stage(run, this.renderer);
    this.#orbit = new THREE.OrbitControls(this.camera, this.#canvas);
    Object.assign(this.#orbit, { maxPolarAngle: 1.5, screenSpacePanning: false, zoomToCursor: true, minDistance: this.stage.plan.unit });
    this.#orbit.addEventListener("change", () => this.redraw());
    this.#canvas.addEventListener("webglcontextrestored", () => this.redraw());
    const [robots, pointed] = [() => this.redraw(false), () => this.redraw()].map(whenChanged);
    const follow = ({ facts, status }) => {
      robots(status.robots);
      pointed(status.pointed);
      if (Object.keys(facts).length) this.redraw(false);
    };
    run.on("update", follow);
    follow(run);
    byId("fit").addEventListener("click", () => this.#fit());
    this.#takePointer();
    this.#takeKeys();
    this.resize();
    new ResizeObserver(() => this.resize()).observe(byId("view"));
  }

  /** What a person does is drawn in a hurry, and the robots' motion after the last frame's rest. */
  redraw(hurried = true) {
    this.#due = true;
    this.#hurried ||= hurried;
    if (hurried) this.#wake?.();
    if (!this.drawing) this.#keepUp().finally(() => (this.drawing = false));
  }

  resize() {
    const { clientWidth: width, clientHeight: height } = byId("view");
    if (this.renderer.xr?.isPresenting || !width || !height) return;
    this.#size_px = [width, height];
    this.renderer.resize(width, height, Math.min(devicePixelRatio, 2));
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    if (!this.#moved) this.#fit();
    this.redraw();
  }

  /** Tells the console what a pick has hit. */
  point(hit) {
    if (hit) this.#control.ask("point", { thing: hit.thing, position_m: hit.position_m });
  }

  async #keepUp() {
    for (this.drawing = true; this.#due; ) {
      await new Promise(requestAnimationFrame);
      this.#due = this.#hurried = false;
      const begun_ms = performance.now();
      if (this.#size_px && !this.renderer.xr?.isPresenting) await this.#draw(begun_ms);
      const rest_ms = Math.min(Math.max(REST * (performance.now() - begun_ms), this.renderer.rest_ms), LONGEST_REST_MS);
      if (!this.#hurried) await new Promise((wake) => setTimeout((this.#wake = wake), rest_ms));
    }
  }

  async #draw(now_ms) {
    this.#due = this.stage.advance(Math.min(now_ms - this.#drawn_ms, 250) / 1000);
    this.#drawn_ms = now_ms;
    const distance = this.camera.position.distanceTo(this.#orbit.target);
    Object.assign(this.camera, { near: distance / 20, far: 2 * distance + this.stage.box.getSize(new THREE.Vector3()).length() });
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
    this.stage.label(this.camera, ...this.#size_px);
    await this.renderer.draw(this.stage, this.camera);
    this.frames += 1;
  }

  /** Stands as near as shows every corner of the world, with the same room on opposite sides. */
  #fit() {
    const { min, max } = this.stage.box.clone().expandByVector(new THREE.Vector3(0.4, 0, 0.4).multiplyScalar(this.stage.plan.unit));
    const fromView = new THREE.Matrix4().lookAt(OUTLOOK, new THREE.Vector3(), this.camera.up);
    const toView = fromView.clone().invert();
    const corners = [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new THREE.Vector3(x, y, z).applyMatrix4(toView))));
    const slope = Math.tan(THREE.MathUtils.degToRad(this.camera.fov / 2));
    // Two planes from the eye touch the corners on either side. This is where they meet.
    const meet = (axis, rise) => {
      const [high, low] = [1, -1].map((side) => Math.max(...corners.map((corner) => side * corner[axis] + rise * corner.z)));
      return [(high - low) / 2, (high + low) / (2 * rise)];
    };
    const [[x, wide], [y, tall]] = [meet("x", slope * this.camera.aspect * FILLED), meet("y", slope * FILLED)];
    const eye = this.camera.position.set(x, y, Math.max(wide, tall)).applyMatrix4(fromView);
    const distance = eye.y / OUTLOOK.y;
    this.#orbit.target.copy(eye).addScaledVector(OUTLOOK, -distance);
    this.#orbit.maxDistance = 4 * distance;
    this.#orbit.update();
    this.#moved = false;
  }

  /** `x` and `y` run from -1 to 1 across the view. */
  #pointAt(x, y) {
    if (document.body.classList.contains("replay")) return;
    const raycaster = new THREE.Raycaster();
    raycaster.setFromCamera(new THREE.Vector2(x, y), this.camera);
    this.point(this.stage.pick(raycaster));
  }

  #takePointer() {
    let down = null;
    this.#canvas.addEventListener("wheel", () => (this.#moved = true), { passive: true });
    this.#canvas.addEventListener("pointerdown", (event) => (down = event.isPrimary && !event.button ? event : null));
    this.#canvas.addEventListener("pointerup", ({ offsetX, offsetY }) => {
      const clicked = down && Math.hypot(offsetX - down.offsetX, offsetY - down.offsetY) < CLICK_PX;
      if (clicked) this.#pointAt((2 * offsetX) / this.#canvas.clientWidth - 1, 1 - (2 * offsetY) / this.#canvas.clientHeight);
      else this.#moved = true;
      down = null;
    });
  }

  /** Arrows move the world under the crosshair, and turn it with Shift. */
  #takeKeys() {
    this.#orbit.keyPanSpeed = 24;
    this.#orbit.keyRotateSpeed = 12;
    this.#orbit.listenToKeyEvents(this.#canvas);
    this.#canvas.addEventListener("keydown", ({ key }) => {
      const zoom = { "+": 0.8, "=": 0.8, "-": 1.25 }[key];
      if (key === "Enter") this.#pointAt(0, 0);
      if (zoom) this.camera.position.lerpVectors(this.#orbit.target, this.camera.position.clone(), zoom);
      this.#moved ||= Boolean(zoom) || key.startsWith("Arrow");
      this.#orbit.update();
    });
  }
}
