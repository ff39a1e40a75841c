// One choice, with its verdict and the reason.

import { chips, withChips } from "../common/cards.js";
import { html } from "../common/dom.js";
import { capitalised, percent } from "../common/words.js";

const VERDICTS = ["best", "good", "inaccuracy", "mistake", "blunder"];

export const isFault = ({ verdict }) => VERDICTS.indexOf(verdict) > VERDICTS.indexOf("good");

export const costliestFirst = (a, b) =>
  VERDICTS.indexOf(b.verdict) - VERDICTS.indexOf(a.verdict) ||
  b.win_probability_lost - a.win_probability_lost ||
  b.points_lost - a.points_lost;

export const verdictOn = (choice) => html("b", { class: `verdict ${choice.verdict}` }, capitalised(choice.verdict), cost(choice));

export function judged(decision, { oursFirst }) {
  const { deal, type, scores, explanation } = decision;
  const when = `Deal ${deal}, ${type === "throw" ? "the throw" : "the play"}${scores.length > 0 ? `, at ${oursFirst(scores)}` : ""} `;
  return html(
    "li",
    { class: "decision" },
    html("h4", {}, html("span", {}, when), verdictOn(decision)),
    html("p", {}, situation(decision)),
    html("p", { class: "note" }, withChips(explanation)),
  );
}

function cost({ verdict, win_probability_lost: chance, game_points_lost: stake, skunks_lost: skunks, points_lost: points }) {
  if (verdict === "best") return null;
  // In a game that is all but decided, a fault is earned by skunks or points.
  if (chance >= (isFault({ verdict }) ? 0.005 : 0.0005)) return `: −${percent(chance)} to win`;
  if (stake >= 0.005) return `: cost ${stake.toFixed(2)} game points`;
  if (skunks >= 0.02) return `: cost ${Math.round(100 * skunks)} skunks in 100 games`;
  return points >= 0.05 && `: cost ${points.toFixed(1)} points`;
}

function situation({ type, own_crib, hand, series, count, chosen }) {
  const holding = ["Holding ", chips(hand)];
  if (type === "throw") return [holding, ", you threw ", chips(chosen), ` to ${own_crib ? "your own" : "their"} crib.`];
  if (series.length === 0) return [holding, " at a count of 0, you led ", chips(chosen), "."];
  return [holding, ` at a count of ${count}, after `, chips(series), ", you played ", chips(chosen), "."];
}
