// The stage on a screen: its camera, the mouse and the keys. It draws only when something has changed.

import * as THREE from "../vendor/three.min.js";
import { byId, whenChanged } from "../dom.js";
import { copyFrame } from "./copier.js";
import { Stage } from "./stage.js";

const CLICK_PX = 6;
const OUTLOOK = new THREE.Vector3(0.11, 0.95, 0.8).normalize();
// Without a GPU, drawing takes the same cores as the models. So motion is drawn seldom, and not during a turn.
const SOFTWARE_FRAME_MS = 400;
const TURN_MS = 700;

function hasGpu() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const name = gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|software/i.test(name);
}

export class View {
  camera = new THREE.PerspectiveCamera(26);
  #gpu = hasGpu();
  #canvas = byId("canvas");
  #control;
  #orbit;
  #due = false;
  #drawing = false;
  #drawn_ms = 0;
  #moved = false;

  constructor(run, control, voice) {
    this.#control = control;
    this.renderer = new THREE.WebGLRenderer({ canvas: this.#gpu ? this.#canvas : undefined, antialias: true, alpha: true });
    this.stage = new Stage(run, this.#gpu);
    this.renderer.shadowMap.enabled = !this.stage.crowded;
    this.#orbit = new THREE.OrbitControls(this.camera, this.#canvas);
    Object.assign(this.#orbit, { maxPolarAngle: 1.5, screenSpacePanning: false, zoomToCursor: true, minDistance: this.stage.plan.unit });
    this.#orbit.addEventListener("change", () => this.redraw());
    this.#follow(run, voice);
    this.renderer.domElement.addEventListener("webglcontextrestored", () => this.redraw());
    byId("fit").addEventListener("click", () => this.#fit());
    this.#takePointer();
    this.#takeKeys();
    this.resize();
    new ResizeObserver(() => this.resize()).observe(byId("view"));
  }

  redraw() {
    this.#due = true;
    if (this.#drawing) return;
    this.#drawing = true;
    requestAnimationFrame(async () => {
      await this.#draw().finally(() => (this.#drawing = false));
      if (this.#due) this.redraw();
    });
  }

  resize() {
    const { clientWidth: width, clientHeight: height } = byId("view");
    if (this.renderer.xr.isPresenting || !width || !height) return;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    if (!this.#moved) this.#fit();
    this.redraw();
  }

  /** Tells the console what a pick has hit. */
  point(hit) {
    if (hit) this.#control.ask("point", { thing: hit.thing, position_m: hit.position_m });
  }

  #follow(run, voice) {
    let timer;
    let turn_ms = -Infinity;
    const inTurn = () => (turn_ms = performance.now());
    const whenFree = () => {
      clearTimeout(timer);
      if (voice.talking) inTurn();
      const drawn_ms = this.#drawing ? performance.now() : this.#drawn_ms;
      const wait_ms = Math.max(drawn_ms + SOFTWARE_FRAME_MS, turn_ms + TURN_MS) - performance.now();
      if (this.#gpu || wait_ms <= 0) this.redraw();
      else timer = setTimeout(whenFree, wait_ms);
    };
    const [robots, pointed, partial] = [whenFree, () => this.redraw(), (text) => text && inTurn()].map(whenChanged);
    this.#control.addEventListener("say", inTurn);
    run.on("update", ({ facts, status }) => {
      partial(status.partial);
      robots(status.robots);
      pointed(status.pointed);
      if (Object.keys(facts).length) whenFree();
    });
  }

  async #draw() {
    this.#due = false;
    if (this.renderer.xr.isPresenting) return;
    const moving = this.stage.advance(this.#gpu ? Math.min(performance.now() - this.#drawn_ms, 250) / 1000 : 10);
    const distance = this.camera.position.distanceTo(this.#orbit.target);
    Object.assign(this.camera, { near: distance / 20, far: 2 * distance + this.stage.box.getSize(new THREE.Vector3()).length() });
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
    this.stage.label(this.camera, this.#canvas.clientWidth, this.#canvas.clientHeight);
    this.renderer.render(this.stage, this.camera);
    if (!this.#gpu) await copyFrame(this.renderer.getContext(), this.#canvas);
    this.#drawn_ms = performance.now();
    if (moving && this.#gpu) this.redraw();
  }

  /** Stands as near as shows every corner of the world. */
  #fit() {
    const { min, max } = this.stage.box.clone().expandByVector(new THREE.Vector3(0.3, 0, 0.3).multiplyScalar(this.stage.plan.unit));
    const centre = min.clone().lerp(max, 0.5).setY(0).addScaledVector(OUTLOOK.clone().setY(0), (max.z - min.z) * 0.04);
    const toView = new THREE.Matrix4().lookAt(OUTLOOK, new THREE.Vector3(), this.camera.up).invert();
    const slope = Math.tan(THREE.MathUtils.degToRad(this.camera.fov / 2)) * 0.97;
    const needs = [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => {
      const corner = new THREE.Vector3(x, y, z).sub(centre).applyMatrix4(toView);
      return corner.z + Math.max(Math.abs(corner.x) / this.camera.aspect, Math.abs(corner.y)) / slope;
    })));
    this.camera.position.copy(centre).addScaledVector(OUTLOOK, Math.max(...needs));
    this.#orbit.target.copy(centre);
    this.#orbit.maxDistance = 4 * Math.max(...needs);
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
