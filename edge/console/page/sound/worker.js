// Holds the sound socket, off the page's thread, so that drawing never delays a spoken "stop".

import { Socket } from "../socket.js";

const HEADER_BYTES = 10;
// People start a little before the press, and end a little after the release.
const PRE_ROLL_CHUNKS = 6;
const TAIL_CHUNKS = 4;

const socket = new Socket("/sound", location.search, {
  opened: () => socket.send({ type: "listen", on: listening }),
  changed: (up) => up || forget(),
  message: (unheard) => postMessage(unheard),
  sound: (pcm) => {
    const reply = new Float32Array(new Int16Array(pcm)).map((sample) => sample / 32768);
    postMessage({ reply }, [reply.buffer]);
  },
});
let listening = false;
let held = false;
let tail = 0;
let before = [];

/** The rest of an order is another order. */
function forget() {
  if (held) postMessage({ why: "cut" });
  [held, tail, before] = [false, 0, []];
}

function send(chunks, talking) {
  const samples = chunks.flatMap((chunk) => [...chunk]);
  const message = new DataView(new ArrayBuffer(HEADER_BYTES + 2 * samples.length));
  message.setFloat64(0, socket.pulse_s, true);
  message.setUint16(8, talking, true);
  new Int16Array(message.buffer, HEADER_BYTES).set(samples);
  if (!(socket.up && socket.send(message.buffer))) forget();
}

function take(chunk) {
  tail = held ? TAIL_CHUNKS : tail - 1;
  if (tail > 0) return send([...before.splice(0), chunk], true);
  before = [...before.slice(1 - PRE_ROLL_CHUNKS), chunk];
  send([chunk], false);
}

onmessage = ({ data }) => {
  if (data.microphone) data.microphone.onmessage = (event) => take(event.data);
  if (data.cut) {
    forget();
    socket.redial(); // The console voids a turn whose socket closes.
  }
  if ("held" in data) held = data.held;
  if ("listening" in data) socket.send({ type: "listen", on: (listening = data.listening) });
};
