// The microphone, the talk button and the replies.

import { byId, notify, setText } from "../dom.js";

const RATE_HZ = 16_000;
const UNHEARD = {
  taken: "Not heard: someone is talking on another page. Let go, and try again. “Stop” still counts.",
  cut: "Not heard: your sound broke off or came too late. Let go, and say it all again.",
  crowded: "Too many microphones are open, so this one hears “stop” only while you hold the button.",
};

export class Voice {
  /** Whether the talk button is held, and what is said is an order. */
  talking = false;
  #worker = new Worker(`/sound/worker.js${location.search}`, { type: "module" });
  #run;
  #control;
  #context;
  #capture;
  #microphone;
  #opening;
  #held = false;
  #unheard = false;
  #aloudChosen = false;
  #playing = new Set();
  #free_s = 0;

  constructor(run, control) {
    this.#run = run;
    this.#control = control;
    this.#worker.onmessage = ({ data }) => (data.reply ? this.#play(data.reply) : this.#warn(data.why));
    control.addEventListener("stop", () => this.#hush());
    control.addEventListener("link", () => this.cut());
    let latch = null;
    run.on("update", ({ status, whole, lines }) => {
      if (whole || (status.latch && !latch) || lines.some((line) => line.outcome === "halt")) this.#hush();
      latch = status.latch;
    });
    byId("microphone").addEventListener("change", ({ target }) => (target.checked ? this.open() : this.#close()));
    byId("aloud").addEventListener("change", ({ target }) => {
      this.#aloudChosen = true;
      this.aloud(target.checked);
    });
    this.#takeButtonAndKey();
  }

  /** Opens the microphone. From then on a "stop" is heard, whether or not the button is held. */
  open() {
    if (!this.#aloudChosen && !this.#run.status?.loudspeaker) this.aloud(true);
    return (this.#opening ??= this.#connect().catch((error) => {
      this.#close();
      notify(
        isSecureContext
          ? `The microphone did not open: ${error.message}. Allow it for this page.`
          : "A browser gives its microphone only to localhost or HTTPS. Reach the console through a tunnel.",
      );
    }));
  }

  talk(held) {
    if (held && this.#held) return; // A second hand's press would send the rest of an order that was cut.
    this.#held = held && this.#control.up && !document.body.classList.contains("replay");
    this.#unheard &&= this.#held;
    if (this.#held) {
      this.#hush();
      this.open();
    }
    this.#show();
  }

  /** Lets go of the button without the speaker's doing so. That halts, since half an order is another order. */
  cut() {
    if (this.talking) this.#worker.postMessage({ cut: true });
    this.talk(false);
  }

  /** The console is told only once sound can really come out. */
  aloud(on) {
    byId("aloud").checked = on;
    if (on) this.#start();
    else this.#hush();
    this.#worker.postMessage({ listening: on && this.#context.state === "running" });
  }

  #start() {
    this.#context ??= new AudioContext({ sampleRate: RATE_HZ, latencyHint: "interactive" });
    this.#context.onstatechange = () => {
      this.#worker.postMessage({ listening: byId("aloud").checked && this.#context.state === "running" });
    };
    this.#context.resume();
    return this.#context;
  }

  async #connect() {
    const context = this.#start();
    const audio = { channelCount: 1, echoCancellation: true, noiseSuppression: false, autoGainControl: false };
    const stream = await navigator.mediaDevices.getUserMedia({ audio });
    if (!this.#capture) {
      await context.audioWorklet.addModule("/sound/capture.js");
      const options = { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" };
      const { port1, port2 } = new MessageChannel();
      this.#capture = new AudioWorkletNode(context, "capture", options);
      this.#capture.port.postMessage(port1, [port1]);
      this.#worker.postMessage({ microphone: port2 }, [port2]);
    }
    this.#microphone = context.createMediaStreamSource(stream);
    this.#microphone.connect(this.#capture);
    stream.getTracks()[0].onended = () => {
      this.#close();
      notify("The microphone was lost, so this page no longer hears a spoken stop.");
    };
    byId("microphone").checked = true;
    this.#show();
  }

  #close() {
    this.#microphone?.mediaStream.getTracks().forEach((track) => track.stop());
    this.#microphone?.disconnect();
    this.#microphone = this.#opening = undefined;
    byId("microphone").checked = false;
    this.talk(false);
  }

  #warn(why) {
    if (why === "crowded" && this.#held) return;
    notify(UNHEARD[why]);
    this.#unheard = this.#held;
    if (why === "crowded") this.#close();
    this.#label();
  }

  #show() {
    this.#worker.postMessage({ held: this.#held && Boolean(this.#microphone) });
    this.#label();
  }

  #label() {
    this.talking = this.#held && Boolean(this.#microphone) && !this.#unheard;
    byId("talk").setAttribute("aria-pressed", this.talking);
    byId("talk").classList.toggle("unheard", this.#unheard);
    setText(byId("talk"), this.#unheard ? "Not heard" : this.talking ? "Listening…" : this.#held ? "Opening…" : "Hold to talk");
  }

  /** Each part of a reply starts where the last one ends. */
  #play(samples) {
    if (!byId("aloud").checked || !samples.length) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE_HZ });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    const start_s = Math.max(this.#free_s, this.#context.currentTime);
    source.connect(this.#context.destination);
    source.onended = () => this.#playing.delete(source);
    source.start(start_s);
    this.#playing.add(source);
    this.#free_s = start_s + buffer.duration;
  }

  #hush() {
    for (const source of this.#playing) source.stop();
    this.#free_s = 0;
  }

  #takeButtonAndKey() {
    const button = byId("talk");
    button.addEventListener("pointerdown", ({ pointerId }) => {
      button.setPointerCapture(pointerId);
      this.talk(true);
    });
    button.addEventListener("lostpointercapture", () => this.talk(false));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("keydown", (event) => {
      const ownsSpace = event.target !== button && event.target.matches("input, button, summary");
      if (event.key !== " " || ownsSpace) return;
      event.preventDefault();
      if (!event.repeat) this.talk(true);
    });
    // A control that was clicked would keep the focus, and take the next Space for itself.
    addEventListener("click", ({ detail, target }) => {
      if (detail && target.matches("button, summary, [type=checkbox]")) target.blur();
    });
    addEventListener("keyup", ({ key }) => key === " " && this.talk(false));
    addEventListener("blur", () => this.cut());
  }
}
