// A chart of each side's score after each deal.

import { svg } from "../common/dom.js";
import { sideName } from "./names.js";

const PLOT = { left: 30, right: 310, top: 10, bottom: 140 };
const MOST_LABELS = 12;

export function race(deals, view) {
  const x = (deal) => PLOT.left + ((PLOT.right - PLOT.left) * deal) / deals.length;
  const y = (score) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / view.target;
  const sides = [...view.scores.keys()];
  const scoresOf = (side) => deals.map(({ scores }) => scores[side]);

  const rule = (score) => {
    const isSkunkLine = view.skunk_lines.includes(score);
    return [
      svg("path", { class: isSkunkLine ? "rule skunk-line" : "rule", d: `M${PLOT.left} ${y(score)}H${PLOT.right}` }),
      svg("text", { class: "score", x: PLOT.left - 5, y: y(score) + 3 }, score),
    ];
  };
  const line = (side) => {
    const points = [0, ...scoresOf(side)].map((score, deal) => `${x(deal)},${y(score)}`);
    return svg("polyline", { class: `side-${side}`, points: points.join(" ") });
  };
  const labelled = deals.filter(({ deal }) => deal % Math.ceil(deals.length / MOST_LABELS) === 0);
  const inWords = sides.map((side) => `${sideName(view, side)}: ${scoresOf(side).join(", ")}.`).join(" ");
  return svg(
    "svg",
    { class: "race", viewBox: "0 0 320 170", role: "img", "aria-label": `The scores after each deal. ${inWords}` },
    [0, ...view.skunk_lines, view.target].map(rule),
    labelled.map(({ deal }) => svg("text", { x: x(deal), y: PLOT.bottom + 13 }, deal)),
    svg("text", { x: x(deals.length / 2), y: PLOT.bottom + 27 }, "Scores after each deal"),
    sides.map(line),
  );
}
