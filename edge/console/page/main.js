// The operator's page. The stop is wired first, and all else works if the scene fails.

import { Control } from "./control.js";
import { byId } from "./dom.js";
import { showPanel } from "./panel.js";
import { showPlayer } from "./player.js";
import { pointByName } from "./pointing.js";
import { Run } from "./run.js";
import { Voice } from "./sound/voice.js";
import { showTranscript } from "./transcript.js";

const control = new Control();
const run = new Run();
const voice = new Voice(run, control);
const known = new Promise((resolve) => run.on("scene", resolve));

showPanel(run, control);
showTranscript(run);
showPlayer(run, control);
pointByName(run, control);
control.lost += " A new run has a new address.";
control.takeLines();
control.watch((message) => run.take(message));

async function showScene() {
  const { View, wantsWebGl } = await import("./scene/view.js");
  const [webGl] = await Promise.all([wantsWebGl(), known]);
  const { Headset } = webGl ? await import("./xr/headset.js") : {};
  const view = new View(run, control, webGl);
  return { run, view, headset: webGl && new Headset(view, run, control, voice) };
}

/** The run, the view and the headset, once they are there. */
export const scene = showScene().catch((error) => {
  byId("hint").textContent = `No 3D view (${error.message}). All else works.`;
});
