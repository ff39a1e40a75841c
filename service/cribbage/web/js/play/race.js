// A chart of each side's score after each deal.

import { Chart } from "../common/chart.js";
import { sideName } from "../common/names.js";

export function race(deals, view) {
  const chart = new Chart(deals.length, view.target);
  const sides = [...view.scores.keys()];
  const scoresOf = (side) => deals.map(({ scores }) => scores[side]);
  return chart.draw(
    "race",
    "Scores after each deal",
    sides.map((side) => `${sideName(view, side)}: ${scoresOf(side).join(", ")}.`).join(" "),
    [0, ...view.skunk_lines, view.target].map((score) => chart.rule(score, score, view.skunk_lines.includes(score))),
    deals.map(({ deal }) => chart.label(deal, deal)),
    sides.map((side) => chart.line([...[0, ...scoresOf(side)].entries()], `side-${side}`)),
  );
}
