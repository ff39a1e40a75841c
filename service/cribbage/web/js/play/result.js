// The end of a game: who won and how, and then all that the service can say of it.

import { button, fill, html, note } from "../common/dom.js";
import { VARIANTS } from "../common/variants.js";
import { prompt } from "./controls.js";
import { focusOn } from "./focus.js";
import { sideName } from "./names.js";
import { reviewed } from "./review.js";
import { summarised } from "./summary.js";
import { copyable } from "./transcript.js";

// `ask(path)` makes a call about this game.
export async function showResult(view, table, ask) {
  const parts = [
    { path: "transcript", draw: copyable },
    { path: "summary", draw: (summary) => summarised(summary, view) },
    { path: "review", draw: (review) => reviewed(review, view) },
  ].map((part) => ({ ...part, element: html("div", { class: part.path }) }));
  const playAgain = html("button", { type: "button", class: "primary to-setup" }, "Play again");
  const status = html("div", { class: "actions" });
  table.end(html("div", { class: "result panel" }, outcome(view), playAgain, parts.map(({ element }) => element), status));
  prompt("");
  focusOn(playAgain);

  for (const { path, draw, element } of parts) {
    fill(status, note("Looking back over the game…"));
    let answer = await ask(path);
    while (!answer) {
      await new Promise((again) => fill(status, button("Review the game", again)));
      focusOn(playAgain);
      answer = await ask(path);
    }
    fill(element, draw(answer));
  }
  status.remove();
}

function outcome(view) {
  const { winner, reason, skunks } = view.result;
  const skunked = (depth, side) =>
    depth > 0 && html("p", { class: "skunked" }, `${sideName(view, side)} got ${depth > 1 ? "double-" : ""}skunked.`);
  const lowball = VARIANTS[view.variant].lowestWins && `In lowball, the first to ${view.target} loses.`;
  const how = reason === "resigned" ? "You resigned." : lowball;
  return [
    html("h2", {}, winner === view.sides[view.seat] ? "You win!" : `Game to ${sideName(view, winner)}`),
    html("p", { class: "final" }, view.scores.join(" – ")),
    how && note(how),
    skunks.map(skunked),
  ];
}
