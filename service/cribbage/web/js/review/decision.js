// One choice, with its verdict and the reason.

import { chips, withChips } from "../common/cards.js";
import { html } from "../common/dom.js";
import { holdingsCharts } from "../common/holdings.js";
import { capitalised } from "../common/words.js";

const VERDICTS = ["best", "good", "inaccuracy", "mistake", "blunder"];

export const isFault = ({ verdict }) => VERDICTS.indexOf(verdict) > VERDICTS.indexOf("good");

export const costliestFirst = (a, b) =>
  VERDICTS.indexOf(b.verdict) - VERDICTS.indexOf(a.verdict) ||
  b.win_probability_lost - a.win_probability_lost ||
  b.points_lost - a.points_lost;

export const verdictOn = ({ verdict, cost }) => html("b", { class: `verdict ${verdict}` }, capitalised(verdict), cost && `: cost ${cost}`);

export function judged(decision, table) {
  const { deal, type, scores, explanation, holdings } = decision;
  const when = `Deal ${deal}, ${type === "throw" ? "the throw" : "the play"}${scores.length > 0 ? `, at ${table.oursFirst(scores)}` : ""} `;
  return html(
    "li",
    { class: "decision" },
    html("h4", {}, html("span", {}, when), verdictOn(decision)),
    html("p", {}, situation(decision, table)),
    html("p", { class: "note" }, withChips(explanation)),
    holdingsCharts(holdings, table.names, table.seat),
  );
}

function whoseCrib({ own_crib, dealer }, { seat, players, names }) {
  if (dealer === seat) return "your own";
  if (own_crib) return "your partner’s";
  return players === 3 ? `${names[dealer]}’s` : "their";
}

function situation(decision, table) {
  const { type, hand, series, count, chosen } = decision;
  const holding = ["Holding ", chips(hand)];
  if (type === "throw") return [holding, ", you threw ", chips(chosen), ` to ${whoseCrib(decision, table)} crib.`];
  if (series.length === 0) return [holding, " at a count of 0, you led ", chips(chosen), "."];
  return [holding, ` at a count of ${count}, after `, chips(series), ", you played ", chips(chosen), "."];
}
