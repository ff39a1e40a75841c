// The player's choices, each with its verdict.

import { chips, withChips } from "../common/cards.js";
import { html, note } from "../common/dom.js";
import { capitalised, percent } from "../common/words.js";
import { whose } from "./names.js";

const COSTLIEST = 3;

const VERDICTS = ["best", "good", "inaccuracy", "mistake", "blunder"];

const costliestFirst = (a, b) =>
  VERDICTS.indexOf(b.verdict) - VERDICTS.indexOf(a.verdict) ||
  b.win_probability_lost - a.win_probability_lost ||
  b.points_lost - a.points_lost;

export function reviewed({ level, decisions: turns }, view) {
  const decisions = turns.filter((decision) => !decision.between_equals);
  if (decisions.length === 0) return note("You made no choice to review.");
  const faults = decisions.filter(({ verdict }) => verdict !== "best").sort(costliestFirst);
  const list = (some) => html("ol", {}, some.map((decision) => judged(decision, view)));
  return [
    html("h3", {}, faults.length > 0 ? "Your costliest choices" : "Your choices"),
    note(`${decisions.length - faults.length} of your ${decisions.length} were the best, as ${capitalised(level)} judges.`),
    list(faults.slice(0, COSTLIEST)),
    html("details", {}, html("summary", {}, "Every choice, in order"), list(decisions)),
  ];
}

function judged(decision, view) {
  const { deal, scores, verdict, explanation } = decision;
  const judgement = html("b", { class: `verdict ${verdict}` }, capitalised(verdict), cost(decision));
  return html(
    "li",
    {},
    html("h4", {}, html("span", {}, `Deal ${deal}, at ${scores.join("–")} `), judgement),
    html("p", {}, situation(decision, view)),
    html("p", { class: "note" }, withChips(explanation)),
  );
}

function cost({ win_probability_lost: chance, game_points_lost: stake, skunks_lost: skunks, points_lost: points }) {
  if (chance >= 0.0005) return `: −${percent(chance)} to win`;
  if (stake >= 0.005) return `: cost ${stake.toFixed(2)} game points`;
  if (skunks >= 0.02) return `: cost ${Math.round(100 * skunks)} skunks in 100 games`;
  return points >= 0.05 && `: cost ${points.toFixed(1)} points`;
}

function situation({ type, dealer, hand, series, count, chosen }, view) {
  const holding = [`${whose(view, dealer)} crib. Holding `, chips(hand)];
  if (type === "throw") return [holding, ", you threw ", chips(chosen), "."];
  if (series.length === 0) return [holding, " at a count of 0, you led ", chips(chosen), "."];
  return [holding, ` at a count of ${count}, after `, chips(series), ", you played ", chips(chosen), "."];
}
