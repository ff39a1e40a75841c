// The address chooses the screen: #play, or a tool with its settings, such as #count?cards=…

import { playScreen } from "./play/screen.js";
import { byId } from "./common/dom.js";
import { countTool } from "./tools/count.js";
import { peggingTool } from "./tools/pegging.js";
import { throwTool } from "./tools/throw.js";
import { Tool } from "./tools/tool.js";

const screens = new Map([
  ["play", playScreen],
  ["count", new Tool(byId("count"), countTool)],
  ["throw", new Tool(byId("throw"), throwTool)],
  ["pegging", new Tool(byId("pegging"), peggingTool)],
]);

function route() {
  const [asked, ...query] = location.hash.slice(1).split("?");
  const current = screens.has(asked.toLowerCase()) ? asked.toLowerCase() : "play";
  for (const [name, screen] of screens) {
    byId(name).hidden = name !== current;
    document.querySelector(`nav [href="#${name}"]`).setAttribute("aria-current", name === current && "page");
    if (name !== current) screen.leave?.();
  }
  screens.get(current).open(new URLSearchParams(query.join("?")));
}

addEventListener("hashchange", route);
route();
