// Pointing by name, for a keyboard or a crowded scene.

import { byId, notify } from "./dom.js";

const SUGGESTED = 30;

export function pointByName(run, control) {
  const input = byId("point");
  const matches = () => {
    const typed = input.value.trim().toLowerCase();
    const named = [...run.entities.values()].filter((each) => !each.kinds.includes("spot"));
    const exact = named.filter((each) => each.id === typed || each.name.toLowerCase() === typed);
    return exact.length ? exact : named.filter((each) => each.name.toLowerCase().includes(typed));
  };
  const suggest = () => {
    const options = matches().slice(0, SUGGESTED).map((each) => new Option(each.name));
    byId("things").replaceChildren(...options);
  };
  input.addEventListener("focus", suggest);
  input.addEventListener("input", suggest);
  byId("point-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const found = matches();
    if (found.length !== 1) notify(found.length ? `${found.length} things match that.` : "Nothing has that name.");
    else if (control.ask("point", { thing: found[0].id })) input.value = "";
  });
}
