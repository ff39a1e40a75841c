// The address chooses the page: #play, #count?cards=… or #throw?cards=…

import { countTool } from "./count.js";
import { byId } from "./dom.js";
import { setUpPlay } from "./game.js";
import { throwTool } from "./throw.js";
import { setUpTool } from "./tool.js";

const pages = new Map([
  ["play", () => {}],
  ["count", setUpTool(byId("count"), countTool)],
  ["throw", setUpTool(byId("throw"), throwTool)],
]);

function route() {
  const [asked, parameters] = location.hash.slice(1).split("?");
  const current = pages.has(asked) ? asked : "play";
  for (const name of pages.keys()) {
    byId(name).hidden = name !== current;
    document.querySelector(`nav [href="#${name}"]`).setAttribute("aria-current", name === current && "page");
  }
  pages.get(current)(new URLSearchParams(parameters));
}

addEventListener("hashchange", route);
route();
setUpPlay();
