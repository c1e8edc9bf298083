// Play, pause and the time slider of a replay.

import { byId, setText } from "./dom.js";

const SEEK_MS = 50;

export function showPlayer(run, control) {
  let playing = false;
  let wanted_s = null;
  let dragging = false;
  byId("play").addEventListener("click", () => control.ask("seek", { playing: !playing }));
  byId("time").addEventListener("pointerdown", () => (dragging = true));
  addEventListener("pointerup", () => (dragging = false));
  byId("time").addEventListener("input", ({ target }) => {
    if (wanted_s === null) setTimeout(seek, SEEK_MS);
    wanted_s = target.valueAsNumber;
  });
  run.on("update", ({ playback }) => {
    if (!playback) return;
    playing = playback.playing;
    document.body.classList.add("replay");
    control.lost = "The replay has ended, or cannot be reached.";
    byId("player").hidden = false;
    byId("time").max = playback.length_s;
    if (!dragging && wanted_s === null) byId("time").value = playback.at_s;
    setText(byId("play"), playing ? "Pause" : "Play");
    setText(byId("clock"), `${clock(playback.at_s)} / ${clock(playback.length_s)}`);
  });

  function seek() {
    control.ask("seek", { playing, to_s: wanted_s });
    wanted_s = null;
  }
}

const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
