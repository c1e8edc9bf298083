// The run as this page knows it.

import { markOf, robotColour } from "./scene/looks.js";

/** Fires `scene` once the world is known, and `update` with each of the console's updates as its `detail`. */
export class Run extends EventTarget {
  entities = new Map();
  facts = new Map();
  zones = {};
  seats = {};
  /** Each robot's name, colour, mark and place in the team. */
  robots = new Map();
  status = null;
  /** The last line that a person said, and the last reply since. */
  heard = null;
  reply = null;

  on(type, listener) {
    this.addEventListener(type, ({ detail }) => listener(detail));
  }

  take(message) {
    if (message.type === "scene") return this.#begin(message);
    const first = !this.status;
    this.status = message.status;
    if (message.whole) this.heard = this.reply = null;
    for (const [id, fact] of Object.entries(message.facts)) this.facts.set(id, fact);
    for (const line of message.lines.toSorted((a, b) => a.id - b.id)) {
      if (line.kind === "heard" && line.id !== this.heard?.id) this.reply = null;
      if (line.kind === "heard") this.heard = line;
      else if (!["note", "alarm", "chat"].includes(line.kind)) this.reply = line;
    }
    if (first) this.dispatchEvent(new CustomEvent("scene"));
    this.dispatchEvent(new CustomEvent("update", { detail: message }));
  }

  /** A token opens one run only, so the scene after a reconnection is the same. */
  #begin({ entities, zones, seats }) {
    if (this.entities.size) return;
    Object.assign(this, { zones, seats });
    for (const [id, each] of Object.entries(entities)) {
      const entity = { id, kinds: [], looks: [], aliases: [], ...each };
      this.entities.set(id, entity);
      if (!entity.kinds.includes("robot")) continue;
      const index = this.robots.size;
      this.robots.set(id, { name: entity.name, index, colour: robotColour(entity, index), mark: markOf(index) });
    }
  }
}
