// The address chooses the screen, and holds its settings: #play, or #count?cards=…

import { byId } from "./common/dom.js";
import { ignoreStrayTaps } from "./common/taps.js";
import { joinScreen, playScreen, setupScreen } from "./play/screen.js";
import { practiceScreen } from "./practice/screen.js";
import { progressScreen } from "./progress/screen.js";
import { reviewScreen } from "./review/screen.js";
import { rulesScreen } from "./rules.js";
import { countTool } from "./tools/count.js";
import { peggingTool } from "./tools/pegging.js";
import { throwTool } from "./tools/throw.js";
import { Tool } from "./tools/tool.js";

const screens = new Map([
  ["play", playScreen],
  ["new", setupScreen],
  ["join", joinScreen],
  ["practice", practiceScreen],
  ["review", reviewScreen],
  ["count", new Tool(byId("count"), countTool)],
  ["throw", new Tool(byId("throw"), throwTool)],
  ["pegging", new Tool(byId("pegging"), peggingTool)],
  ["progress", progressScreen],
  ["rules", rulesScreen],
]);

function route(event) {
  const [asked, ...query] = location.hash.slice(1).split("?");
  const current = screens.get(asked.toLowerCase()) ?? playScreen;
  const isAnotherScreen = current.section.hidden;
  for (const screen of screens.values()) {
    const { section } = screen;
    section.hidden = section !== current.section;
    document.querySelector(`nav [href^="#${section.id}"]`).setAttribute("aria-current", !section.hidden && "page");
    screen.leave?.();
  }
  if (event && isAnotherScreen) {
    scrollTo(0, 0);
    current.section.focus({ preventScroll: true });
  }
  current.open(new URLSearchParams(query.join("?")));
}

history.scrollRestoration = "manual"; // going back to the table must show the board, wherever the last game was left
ignoreStrayTaps("#setup, .result, dialog, aside, #next-hand, #check, .titled");
byId("menu").addEventListener("click", () => byId("menu").hidePopover());
addEventListener("hashchange", route);
route();
if (!document.documentElement.classList.contains("broken")) byId("unloaded").remove();
