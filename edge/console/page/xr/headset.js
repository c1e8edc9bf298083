// The stage at room scale, in WebXR. While it is shown, the console halts the robots if frames cease.

import * as THREE from "../vendor/three.min.js";
import { byId, notify } from "../dom.js";
import { toScene } from "../scene/batch.js";
import { Board } from "./board.js";
import { Hand } from "./hand.js";

const BEAT_MS = 40;
/** These compile shaders, which may take longer than the console would wait. */
const WARM_UP_FRAMES = 3;
/** How often labels and rays go through all the things of a crowded world. */
const CROWDED_MS = 100;
/** Labels are laid out as for a view of this size, which makes them large enough to read. */
const LABEL_PX = 760;
const SNAP_TURN = Math.PI / 6;
/** The board follows the wearer once they have turned or walked this far from it. */
const BOARD_SLACK_M = 0.7;

export class Headset {
  /** The wearer's room, within the world. */
  rig = new THREE.Group();
  #camera = new THREE.PerspectiveCamera(90, 1, 0.05, 500);
  #page = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  #view;
  #control;
  #voice;
  #hands;
  #worn = false;
  #frames = 0;
  #last_ms = { frame: 0, beat: 0, labels: 0 };
  #changed = true;

  constructor(view, run, control, voice) {
    this.#view = view;
    this.#control = control;
    this.#voice = voice;
    this.board = new Board(run, control, voice);
    this.#hands = [0, 1].map((index) => this.#hand(index));
    this.rig.add(this.#camera, this.board, ...this.#hands.map((hand) => hand.space));
    run.on("update", () => (this.#changed = true));
    byId("enter-vr").addEventListener("click", () => this.#enter().catch((error) => notify(`VR did not start: ${error.message}`)));
    navigator.xr?.isSessionSupported("immersive-vr").then((can) => (byId("enter-vr").hidden = !can));
  }

  #hand(index) {
    const hand = new Hand(this.#view.renderer.xr.getController(index), {
      talk: (held) => this.#voice.talk(held),
      cut: () => this.#voice.cut(),
      stop: () => this.#control.stop(),
      press: () => {
        const hit = this.#aim(hand);
        if (hit?.button) hit.button.press();
        else if (hit?.thing || hit?.position_m) this.#view.point(hit);
      },
      go: () => {
        const hit = this.#aim(hand);
        if (hit?.position_m) this.rig.position.add(hit.point.sub(this.#head()).setY(0));
      },
      turn: (sign) => {
        const before = this.#head();
        this.rig.rotateY(sign * SNAP_TURN);
        this.rig.position.add(before.sub(this.#head()));
      },
    });
    return hand;
  }

  #head() {
    return this.#camera.getWorldPosition(new THREE.Vector3());
  }

  #aim(hand) {
    return hand.aim(this.#camera, (raycaster) => this.board.pick(raycaster) ?? this.#view.stage.pick(raycaster));
  }

  async #enter() {
    const { renderer, stage } = this.#view;
    this.#voice.aloud(true);
    // First, since a browser cannot ask for the microphone once VR has begun.
    if (!document.body.classList.contains("replay")) await this.#voice.open();
    const session = await navigator.xr.requestSession("immersive-vr", { requiredFeatures: ["local-floor"] });
    session.addEventListener("visibilitychange", () => session.visibilityState === "visible" || this.#takenOff());
    session.addEventListener("end", () => this.#takenOff());
    const { x, y } = stage.poses.of("user");
    const ahead = stage.box.getCenter(new THREE.Vector3()).sub(this.rig.position.copy(toScene({ x, y })));
    this.rig.rotation.set(0, Math.atan2(-ahead.x, -ahead.z), 0);
    this.board.position.set(0, -100, 0);
    this.#frames = 0;
    stage.wear("user");
    stage.add(this.rig);
    stage.background = new THREE.Color("#222d40");
    renderer.shadowMap.autoUpdate = false;
    renderer.xr.enabled = this.#changed = true;
    renderer.xr.setReferenceSpaceType("local-floor");
    renderer.xr.addEventListener("sessionend", this.#leave);
    renderer.xr.setAnimationLoop(() => this.#frame(session));
    await renderer.xr.setSession(session);
  }

  #leave = () => {
    const { renderer, stage } = this.#view;
    renderer.setAnimationLoop(null);
    renderer.shadowMap.autoUpdate = true;
    stage.wear(null);
    stage.remove(this.rig).background = null;
    this.#view.resize();
  };

  #takenOff() {
    if (this.#worn) this.#control.tell("removed", { page: this.#page });
    this.#worn = false;
    this.#voice.talk(false);
  }

  /** The stop button is read here, so only a frame proves that the wearer could press it. */
  #frame(session) {
    const { renderer, stage } = this.#view;
    const [now_ms, last_ms] = [performance.now(), this.#last_ms];
    for (const hand of this.#hands) hand.read();
    if (session.visibilityState !== "visible" || !this.#hands.some((hand) => hand.canStop)) this.#takenOff();
    else if (++this.#frames > WARM_UP_FRAMES && now_ms - last_ms.beat > BEAT_MS) {
      this.#worn = true;
      this.#control.tell("worn", { page: this.#page });
      last_ms.beat = now_ms;
    }
    renderer.xr.updateCamera(this.#camera);
    if (this.#changed) {
      this.#changed = stage.advance((now_ms - last_ms.frame) / 1000);
      renderer.shadowMap.needsUpdate = true;
    }
    this.#placeBoard();
    this.board.update();
    if (!stage.crowded || now_ms - last_ms.labels > CROWDED_MS) {
      stage.label(this.#camera, LABEL_PX, LABEL_PX);
      for (const hand of this.#hands) this.#aim(hand);
      last_ms.labels = now_ms;
    }
    renderer.render(stage, this.#camera);
    last_ms.frame = now_ms;
  }

  #placeBoard() {
    const head = this.#camera.position;
    const ahead = new THREE.Vector3(0, 0, -1).applyQuaternion(this.#camera.quaternion).setY(0).normalize();
    const place = ahead.multiplyScalar(0.85).add(head).setY(head.y - 0.85);
    if (place.distanceTo(this.board.position) < BOARD_SLACK_M) return;
    this.board.position.copy(place);
    this.board.lookAt(this.#head());
  }
}
