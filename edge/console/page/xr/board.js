// The board that floats before a headset's wearer: what was heard and asked, and buttons for the ray.

import * as THREE from "../vendor/three.min.js";
import { byId, whenChanged } from "../dom.js";
import { RESET_ARMED_MS, latchText } from "../panel.js";

const [WIDTH, HEIGHT, MARGIN, ROW, BUTTON] = [1024, 640, 28, 44, 76];
const WIDTH_M = 1;
const HELP = "Trigger: talk    Grip: point or press    A B X Y: STOP    Stick: move";
const [TEXT, QUIET, ACCENT, ASK, BAD] = ["#edf1f7", "#a3b0c4", "#6fd6c4", "#ffd479", "#ff9d94"];

export class Board extends THREE.Mesh {
  /** Each has a `label`, what it does on `press`, and its `box` in pixels. */
  buttons = [];
  #pen;
  #run;
  #control;
  #voice;
  #armed_ms = -Infinity;
  #height = HEIGHT;
  #paint = whenChanged((content) => this.#draw(content));

  constructor(run, control, voice) {
    const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
    const map = Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace, anisotropy: 8 });
    const plane = new THREE.PlaneGeometry(WIDTH_M, (WIDTH_M * HEIGHT) / WIDTH);
    super(plane, new THREE.MeshBasicMaterial({ map, transparent: true, depthTest: false }));
    this.renderOrder = 2;
    this.#pen = canvas.getContext("2d", { willReadFrequently: true });
    this.#run = run;
    this.#control = control;
    this.#voice = voice;
    control.addEventListener("stop", () => (this.#armed_ms = -Infinity));
  }

  /** Cheap while nothing has changed. */
  update() {
    this.#paint({ rows: this.#rows(), buttons: this.#choices() });
  }

  /** Where a ray meets the board, and the `button` there. */
  pick(raycaster) {
    const [hit] = raycaster.intersectObject(this);
    const pixel = hit && new THREE.Vector2(hit.uv.x * WIDTH, (1 - hit.uv.y) * HEIGHT);
    if (!hit || pixel.y > this.#height) return null;
    return { point: hit.point, button: this.buttons.find(({ box }) => box.containsPoint(pixel)) };
  }

  #rows() {
    const { status, heard, reply } = this.#run;
    if (!this.#control.up) return [["Link lost. The robots halt by themselves. Check the cable.", BAD]];
    const rows = [];
    if (status.latch) rows.push([latchText(status.latch, status.held), BAD]);
    if (!byId("notice").hidden) rows.push([byId("notice").textContent, ASK]);
    if (this.#voice.talking || status.partial) rows.push([`● ${status.partial || "Listening"}…`, TEXT]);
    else if (heard) rows.push([`“${heard.text}”`, TEXT], ...(heard.understood ?? []).slice(0, 2).map((each) => [`→ ${each}`, ACCENT]));
    // Numbered choices are on their buttons.
    if (status.question) rows.push([status.question.answers.length > 2 ? "Which one?" : status.question.text, ASK]);
    else if (reply) rows.push([`${reply.who}: ${reply.text}`, reply.kind === "refuse" ? BAD : QUIET]);
    return rows;
  }

  #choices() {
    const { latch, held, question } = this.#run.status;
    if (!this.#control.up || document.body.classList.contains("replay")) return [];
    const disarm = () => (this.#armed_ms = -Infinity);
    if (!latch || held.length) disarm(); // Or a first press would count for the next latch too.
    if (latch && held.length) return [];
    if (latch && performance.now() - this.#armed_ms > RESET_ARMED_MS) {
      return [{ label: "Reset…", press: () => (this.#armed_ms = performance.now()) }];
    }
    if (latch) {
      const reset = () => this.#control.ask("reset") && disarm();
      return [{ label: "Cancel", press: disarm }, { label: "All is clear: reset", press: reset }];
    }
    const answers = question && this.#control.canAnswer ? question.answers : [];
    return answers.map(([text, label]) => ({ label, text, press: () => this.#control.answer(text) }));
  }

  #draw({ rows, buttons }) {
    const pen = this.#pen;
    const inner = WIDTH - 2 * MARGIN;
    const buttonRows = Math.ceil(buttons.length / 2);
    pen.font = "34px system-ui, sans-serif";
    const room = Math.floor((HEIGHT - 2 * MARGIN - ROW - buttonRows * (BUTTON + 12)) / ROW);
    const lines = rows.flatMap(([text, colour]) => wrapped(pen, text, inner).map((line) => [line, colour])).slice(-room);
    const top = MARGIN + lines.length * ROW + 8;
    this.#height = top + buttonRows * (BUTTON + 12) + ROW + 8;
    const fill = (fillStyle, ...box) => {
      pen.beginPath();
      pen.roundRect(...box, 20);
      Object.assign(pen, { fillStyle }).fill();
    };
    const write = (fillStyle, textAlign, ...text) => Object.assign(pen, { fillStyle, textAlign }).fillText(...text);
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    fill(this.#run.status.latch || !this.#control.up ? "#5c110df4" : "#151b26f0", 0, 0, WIDTH, this.#height);
    lines.forEach(([line, colour], at) => write(colour, "left", line, MARGIN, MARGIN + 32 + at * ROW, inner));
    this.buttons = buttons.map((button, at) => {
      const size = new THREE.Vector2(inner / 2 - 6, BUTTON);
      const corner = new THREE.Vector2(MARGIN + (at % 2) * (size.x + 12), top + (at >> 1) * (BUTTON + 12));
      fill(ACCENT, ...corner, ...size);
      write("#0b2622", "center", button.label, corner.x + size.x / 2, corner.y + 50, size.x - 20);
      return { ...button, box: new THREE.Box2(corner, corner.clone().add(size)) };
    });
    pen.font = "25px system-ui, sans-serif";
    write(QUIET, "center", HELP, WIDTH / 2, this.#height - 24, inner);
    this.material.map.needsUpdate = true;
  }
}

function wrapped(pen, text, width) {
  const lines = [""];
  for (const word of text.split(/\s+/)) {
    if (lines.at(-1) && pen.measureText(lines.at(-1) + word).width > width) lines.push("");
    lines[lines.length - 1] += `${word} `;
  }
  return lines;
}
