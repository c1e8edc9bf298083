// A WebSocket to the console that comes back by itself. It runs in a worker too.

const RETRY_MS = 300;
const TICK_MS = 100;
// Counted in ticks, not by the clock, so that a busy page does not blame its link.
const LOST_TICKS = 6;
const REDIAL_TICKS = 50;

export class Socket {
  /** The console's last pulse. */
  pulse_s = 0;
  /** Whether pulses are coming. */
  up = false;
  #url;
  #on;
  #socket;
  #missed = 0;

  /** `on` may have `message(object)`, `sound(buffer)`, `opened()` and `changed(up)`. */
  constructor(path, search, on) {
    this.#url = `${location.origin.replace(/^http/, "ws")}${path}${search}`;
    this.#on = on;
    this.redial();
    if (on.changed) setInterval(() => this.#tick(), TICK_MS);
  }

  /** False if it was not sent. Nothing is kept for later. */
  send(message) {
    if (this.#socket.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
    return true;
  }

  /** Gives up the connection for a new one. */
  redial() {
    this.#socket?.close();
    const socket = (this.#socket = new WebSocket(this.#url));
    const ifCurrent = (handle) => (event) => socket === this.#socket && handle(event);
    this.#missed = 0;
    socket.binaryType = "arraybuffer";
    socket.onopen = ifCurrent(() => this.#on.opened?.());
    socket.onmessage = ifCurrent(({ data }) => this.#take(data));
    socket.onclose = ifCurrent(() => {
      this.#set(false);
      setTimeout(ifCurrent(() => this.redial()), RETRY_MS);
    });
  }

  #take(data) {
    if (data instanceof ArrayBuffer) return this.#on.sound?.(data);
    const message = JSON.parse(data);
    if (message.type !== "pulse") return this.#on.message?.(message);
    this.pulse_s = message.pulse_s;
    this.#missed = 0;
    this.#set(true);
  }

  #tick() {
    this.#missed += 1;
    if (this.#missed >= LOST_TICKS) this.#set(false);
    if (this.#missed >= REDIAL_TICKS) this.redial();
  }

  #set(up) {
    if (up === this.up) return;
    this.up = up;
    this.#on.changed?.(up);
  }
}
