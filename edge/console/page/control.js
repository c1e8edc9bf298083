// The stop, and the socket that it shares only with short requests. Consoles and seats both use it.

import { byId, notify, setText } from "./dom.js";
import { Socket } from "./socket.js";

const ANSWER_PAUSE_MS = 800;
const LOST = "Link lost. This page cannot stop the robots, and what it shows is old. Reconnecting…";
const OWED = "Link lost: your stop has NOT arrived. Use a stop button or “edge stop”. It is sent once the link is back.";

/** Fires `link` when the link comes or goes, `stop` when the stop is pressed, and `say` for each line. */
export class Control extends EventTarget {
  /** The words for a lost link. */
  lost = LOST;
  /** False just after an answer, when a second click would answer a question that nobody has read. */
  canAnswer = true;
  #socket;
  #owed = false;

  constructor() {
    super();
    this.#socket = new Socket("/control", location.search, {
      opened: () => this.#owed && this.#socket.send({ type: "stop" }),
      changed: () => {
        this.#showLink();
        this.dispatchEvent(new Event("link"));
      },
      message: ({ type, text }) => (type === "stopping" ? (this.#owed = false) : notify(text)),
    });
    // A press counts as it goes down. A click with no press is a key's, or a screen reader's.
    byId("stop").addEventListener("pointerdown", () => this.stop());
    byId("stop").addEventListener("click", ({ detail }) => detail || this.stop());
    addEventListener("keydown", ({ key, repeat }) => key === "Escape" && !repeat && this.stop(), true);
  }

  get up() {
    return this.#socket.up;
  }

  stop() {
    this.#socket.send({ type: "stop" });
    this.#owed = !document.body.classList.contains("replay");
    this.#showLink();
    this.dispatchEvent(new Event("stop"));
  }

  /** Sends a request, or says that it could not. */
  ask(type, fields) {
    const sent = this.tell(type, fields) && this.up;
    if (type === "say") this.dispatchEvent(new Event("say"));
    if (!sent) notify("There is no link, so that may not have arrived.");
    return sent;
  }

  /** Sends one of a question's ready answers. Fires `answerable` when `canAnswer` changes. */
  answer(text) {
    const allow = (can) => {
      this.canAnswer = can;
      this.dispatchEvent(new Event("answerable"));
    };
    if (!this.canAnswer || !this.ask("say", { text })) return;
    allow(false);
    setTimeout(() => allow(true), ANSWER_PAUSE_MS);
  }

  /** Even with the link in doubt: a line may hold a stop, and the console drops all else that is late. */
  tell(type, fields) {
    return this.#socket.send({ type, pulse_s: this.#socket.pulse_s, ...fields });
  }

  /** Sends each line that is typed into the form, with the `fields` of that moment. */
  takeLines(fields = () => ({})) {
    byId("say-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = byId("say").value.trim().toWellFormed();
      if (text && this.ask("say", { text, ...fields() })) byId("say").value = "";
    });
  }

  /** Opens the socket of what there is to see. It starts afresh whenever the link has been lost. */
  watch(message) {
    const view = new Socket("/view", location.search, { message });
    let wasUp = false;
    this.addEventListener("link", () => {
      if (this.up && wasUp) view.redial();
      wasUp ||= this.up;
    });
  }

  #showLink() {
    document.body.dataset.link = this.up ? "up" : "lost";
    setText(byId("link"), this.up ? "Connected" : "No link");
    setText(byId("lost"), this.#owed ? OWED : this.lost);
    byId("lost").hidden = this.up;
  }
}
