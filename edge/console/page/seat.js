// One person's chat with the robot and with the group.

import { Control } from "./control.js";
import { Log, byId, element, setText } from "./dom.js";

const control = new Control();
let robotName = "the robot";
const logs = { direct: new Log(byId("direct"), draw), group: new Log(byId("group"), draw) };
let shown = "direct";

function draw({ who, text, own }) {
  return element("li", own ? "chat own" : "chat", !own && element("span", "who", who), element("p", "text", text));
}

function open(thread) {
  shown = thread;
  for (const each of Object.keys(logs)) {
    byId(each).hidden = each !== shown;
    byId(`${each}-tab`).setAttribute("aria-pressed", each === shown);
  }
  byId(`${shown}-tab`).classList.remove("unread");
  byId("say").placeholder = shown === "group" ? "Write to everyone" : `Write to ${robotName}`;
}

for (const thread of Object.keys(logs)) byId(`${thread}-tab`).addEventListener("click", () => open(thread));
control.takeLines(() => ({ group: shown === "group" }));
control.watch(({ whole, seat, you, robot, latched, lines }) => {
  robotName = robot;
  setText(byId("you"), you);
  setText(byId("direct-tab"), robot);
  document.title = `${you} · edge`;
  byId("latch").hidden = !latched;
  for (const [thread, log] of Object.entries(logs)) {
    const news = lines.filter((line) => !line.to === (thread === "group"));
    log.show(news.map((line) => ({ ...line, own: line.sender === seat })), whole);
    if (news.length) byId(`${thread}-tab`).classList.add("unread");
  }
  open(shown);
});
