// One controller: its ray, its buttons and its stick.

import * as THREE from "../vendor/three.min.js";

// Buttons of the `xr-standard` mapping. A and B, or X and Y: whichever a thumb finds.
const STOP_BUTTONS = [4, 5];
const [PUSHED, CENTRED] = [0.7, 0.3];
const RAY_M = 5;

export class Hand {
  #source = null;
  #stopping = false;
  #pushed = false;
  #raycaster = new THREE.Raycaster();
  #beam;
  #tip;

  /** `on` has `talk(held)`, `cut()`, `press()`, `stop()`, `go()` and `turn(sign)`. */
  constructor(space, on) {
    this.space = space;
    this.on = on;
    const material = new THREE.MeshBasicMaterial({ color: "#14c9ab", depthTest: false, transparent: true });
    this.#beam = new THREE.Mesh(new THREE.BoxGeometry(0.004, 0.004, 1).translate(0, 0, -0.5), material);
    this.#tip = new THREE.Mesh(new THREE.SphereGeometry(0.008, 10, 6), material);
    this.#beam.renderOrder = this.#tip.renderOrder = 3;
    space.add(this.#beam, this.#tip);
    space.addEventListener("connected", ({ data }) => (this.#source = data));
    space.addEventListener("disconnected", () => {
      this.#source = null;
      on.cut();
    });
    space.addEventListener("selectstart", () => on.talk(true));
    space.addEventListener("selectend", () => on.talk(false));
    space.addEventListener("squeezestart", () => on.press());
  }

  /** Whether it has a stop button. A bare hand has none. */
  get canStop() {
    return !this.#source?.hand && this.#source?.gamepad?.buttons.length > STOP_BUTTONS[0];
  }

  /** Call it in every frame. */
  read() {
    if (!this.canStop) return;
    const { buttons, axes: [, , x = 0, y = 0] } = this.#source.gamepad;
    const stopping = STOP_BUTTONS.some((at) => buttons[at]?.pressed);
    if (stopping && !this.#stopping) this.on.stop();
    this.#stopping = stopping;
    if (!this.#pushed && y < -PUSHED) this.on.go();
    else if (!this.#pushed && Math.abs(x) > PUSHED) this.on.turn(-Math.sign(x));
    this.#pushed = this.#pushed ? Math.hypot(x, y) > CENTRED : Math.max(Math.abs(x), -y) > PUSHED;
  }

  /** Casts its ray with `pick`, draws it as far as the hit, and returns that. */
  aim(camera, pick) {
    if (!this.#source) return null;
    this.space.updateWorldMatrix(true, false);
    this.#raycaster.camera = camera;
    const hit = pick(this.#raycaster.setFromXRController(this.space));
    const length_m = hit?.point.distanceTo(this.#raycaster.ray.origin) ?? RAY_M;
    this.#beam.scale.z = length_m;
    this.#tip.position.z = -length_m;
    this.#tip.scale.setScalar(hit ? Math.max(length_m, 1) : 0);
    return hit;
  }
}
