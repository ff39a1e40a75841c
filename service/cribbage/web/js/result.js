// The end of a game: who won, who was skunked, and the choices that cost most.

import { chips, withChips } from "./cards.js";
import { html } from "./dom.js";
import { sideName } from "./scene.js";

const COSTLIEST = 3;

const VERDICTS = ["best", "good", "inaccuracy", "mistake", "blunder"];

const costliestFirst = (a, b) =>
  VERDICTS.indexOf(b.verdict) - VERDICTS.indexOf(a.verdict) ||
  b.win_probability_lost - a.win_probability_lost ||
  b.points_lost - a.points_lost;

export function resultPanel(view, review, playAgain) {
  const { winner, skunks } = view.result;
  const skunked = skunks.flatMap((depth, side) =>
    depth ? html("p", { class: "skunked" }, `${sideName(view, side)} got ${depth > 1 ? "double-" : ""}skunked.`) : [],
  );
  return html(
    "div",
    { class: "result panel" },
    html("h2", {}, winner === view.sides[view.seat] ? "You win!" : `Game to ${sideName(view, winner)}`),
    html("p", { class: "final" }, view.scores.join(" – ")),
    skunked,
    html("button", { type: "button", class: "primary", click: playAgain }, "Play again"),
    review ? reviewed(review) : html("p", { class: "note" }, "Reviewing your play…"),
  );
}

function reviewed({ decisions }) {
  const mistakes = decisions.filter((decision) => decision.verdict !== "best").sort(costliestFirst);
  return [
    html("h3", {}, "Your costliest decisions"),
    html("p", { class: "note" }, `${decisions.length - mistakes.length} of your ${decisions.length} choices were the best.`),
    html("ol", { class: "review" }, mistakes.slice(0, COSTLIEST).map(mistake)),
  ];
}

function mistake(decision) {
  const chance = (100 * decision.win_probability_lost).toFixed(1);
  const points = decision.points_lost.toFixed(1);
  const lost = chance > 0 ? `−${chance}% to win` : points > 0 ? `−${points} points` : "";
  return html(
    "li",
    {},
    html("h4", {}, `Deal ${decision.deal}, at ${decision.scores.join("–")} `, html("b", {}, lost)),
    html("p", {}, "Holding ", chips(decision.hand), decision.series.length > 0 && [" after ", chips(decision.series)]),
    html("p", {}, withChips(decision.explanation)),
  );
}
