// The end of a game: who won, who was skunked, and the choices that cost most.

import { chips, withChips } from "./cards.js";
import { html } from "./dom.js";
import { sideName } from "./scene.js";

const COSTLIEST = 3;

const cost = (decision) => decision.win_probability_lost ?? decision.points_lost;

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
  const mistakes = decisions.filter((decision) => cost(decision) > 0).sort((a, b) => cost(b) - cost(a));
  return [
    html("h3", {}, "Your costliest decisions"),
    html("p", { class: "note" }, `${decisions.length - mistakes.length} of your ${decisions.length} choices were the best.`),
    html("ol", { class: "review" }, mistakes.slice(0, COSTLIEST).map(mistake)),
  ];
}

function mistake(decision) {
  const lost =
    decision.win_probability_lost === null
      ? `−${decision.points_lost.toFixed(1)} points`
      : `−${(100 * decision.win_probability_lost).toFixed(1)}% to win`;
  return html(
    "li",
    {},
    html("h4", {}, `Deal ${decision.deal}, at ${decision.scores.join("–")} `, html("b", {}, lost)),
    html("p", {}, "Holding ", chips(decision.hand), decision.series.length > 0 && [" after ", chips(decision.series)]),
    html("p", {}, withChips(decision.explanation)),
  );
}
