// What was said, what was made of it, and how long each stage took.

import { Log, byId, element } from "./dom.js";

const OUTCOMES = { ignore: "not taken as an order", halt: "halts the robots" };

export function showTranscript(run) {
  const log = new Log(byId("transcript"), (line) => (line.kind === "heard" ? turn(line) : remark(line)));
  run.on("update", ({ lines, whole }) => log.show(lines, whole));
}

function remark({ kind, who, to, text }) {
  const from = kind === "chat" ? `${who} → ${to ?? "group"}` : who;
  return element("li", kind, from && element("span", "who", from), element("span", "text", text));
}

function turn({ text, outcome, understood = [], calls = [], stages_ms = {} }) {
  const meant = understood.length ? understood : [OUTCOMES[outcome]].filter(Boolean);
  const stages = Object.entries(stages_ms)
    .filter(([, ms]) => ms >= 0.5)
    .map(([stage, ms]) => `${stage} ${Math.round(ms)}`.replaceAll(" ", "\u00a0"));
  const timing = element(
    "details",
    "",
    element("summary", "", stages.length ? `${stages.join(" · ")}\u00a0ms` : "Calls"),
    ...(calls.length ? calls.map((call) => element("code", "", JSON.stringify(call))) : ["No calls."]),
  );
  const steps = meant.map((each) => element("p", "understood", `→ ${each}`));
  return element("li", outcome === "ignore" ? "heard ignore" : "heard", element("p", "text", text), ...steps, timing);
}
