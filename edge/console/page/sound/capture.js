// An AudioWorklet that hands the microphone's sound straight to the worker, in the ear's own frames of 32 ms.

const CHUNK = 512;

class Capture extends AudioWorkletProcessor {
  #chunk = new Int16Array(CHUNK);
  #filled = 0;
  #worker;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => (this.#worker = data);
  }

  process([[samples = []]]) {
    for (const sample of samples) {
      this.#chunk[this.#filled++] = Math.max(-32768, Math.min(32767, sample * 32768));
      if (this.#filled < CHUNK) continue;
      this.#worker?.postMessage(this.#chunk);
      this.#filled = 0;
    }
    return true;
  }
}

registerProcessor("capture", Capture);
