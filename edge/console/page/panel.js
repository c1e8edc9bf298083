// The column beside the scene: robots and their plans, the open question, the latch and the seats.

import { byId, element, setText, whenChanged } from "./dom.js";

export const RESET_ARMED_MS = 10_000;

export function showPanel(run, control) {
  const robots = whenChanged((all) => {
    byId("robots").replaceChildren(...Object.entries(all).map(([id, each]) => card(run.robots.get(id), each)));
  });
  const question = whenChanged((asked) => showQuestion(asked, run, control));
  const latch = whenChanged(latchOf(control));
  control.addEventListener("answerable", () => {
    for (const button of byId("question").querySelectorAll("button")) button.disabled = !control.canAnswer;
  });
  run.on("scene", () => showSeats(run));
  run.on("update", ({ status, playback }) => {
    robots(status.robots);
    question(playback ? null : status.question);
    latch([status.latch, status.held]);
    byId("partial").hidden = !status.partial;
    setText(byId("partial"), `${status.partial}…`);
    if (control.up) setText(byId("link"), playback ? "Replay" : status.ready ? "Connected" : "Loading…");
  });
}

/** What a closed latch means, for the page and the headset alike. */
export function latchText(cause, held) {
  const next = held.length ? `Release the button first: ${held.join(", ")}.` : "Nothing moves until a reset.";
  return `Stopped and latched (${cause}). ${next}`;
}

function card({ name, colour, mark }, { state, text, plan }) {
  const steps = (plan.length === 1 && state === "busy" ? [] : plan).map((step) => {
    const item = element("li", step.progress, step.text);
    item.setAttribute("aria-label", `${step.text}: ${step.progress}`);
    return item;
  });
  const title = element("h2", "", element("span", "mark", mark), name);
  const made = element("div", `robot ${state}`, title, element("span", "state", text), element("ol", "", ...steps));
  made.style.setProperty("--colour", colour);
  return made;
}

function showQuestion(asked, run, control) {
  const box = byId("question");
  box.hidden = !asked?.answers.length;
  if (box.hidden) return;
  const buttons = asked.answers.map(([text, label]) => {
    const button = element("button", text === "yes" ? "primary" : "", label);
    button.disabled = !control.canAnswer;
    button.addEventListener("click", () => control.answer(text));
    return button;
  });
  box.replaceChildren(element("p", "", `${run.robots.get(asked.robot)?.name ?? asked.robot} asks:`), ...buttons);
}

/** A reset takes two presses, on different buttons. Returns what shows the latch. */
function latchOf(control) {
  let timer;
  const arm = (armed) => {
    const focused = byId("latch").contains(document.activeElement);
    byId("reset").hidden = armed;
    byId("reset-confirm").hidden = byId("reset-cancel").hidden = !armed;
    if (focused) byId(armed ? "reset-cancel" : "reset").focus();
    clearTimeout(timer);
    if (armed) timer = setTimeout(() => arm(false), RESET_ARMED_MS);
  };
  byId("reset").addEventListener("click", () => arm(true));
  byId("reset-cancel").addEventListener("click", () => arm(false));
  byId("reset-confirm").addEventListener("click", () => control.ask("reset") && arm(false));
  control.addEventListener("stop", () => arm(false));
  return ([cause, held]) => {
    arm(false);
    byId("latch").hidden = !cause;
    byId("reset").disabled = held.length > 0;
    setText(byId("latch-text"), cause ? latchText(cause, held) : "");
  };
}

function showSeats({ seats, entities }) {
  for (const [id, href] of Object.entries(seats)) {
    const link = Object.assign(element("a", "", entities.get(id).name), { href, target: "_blank" });
    byId("seats").lastElementChild.append(element("li", "", link));
    byId("seats").hidden = false;
  }
}
