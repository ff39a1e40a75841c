// A chart of the ranks that each other player probably holds.

import { index, spoken } from "./cards.js";
import { html, svg } from "./dom.js";
import { percent } from "./words.js";

const COLUMN = 22;
const BASE = 35;
const TALLEST = 23;
const LEAST_SCALE = 0.4; // so that an even spread does not look like a set of certainties

// `names` is by seat. The seats share one scale, and come in the order of play after `ownSeat`.
export function holdingsCharts(holdings, names, ownSeat) {
  const scale = Math.max(LEAST_SCALE, ...holdings.map(({ chance }) => chance));
  const inTurn = names.map((_, place) => (ownSeat + place) % names.length);
  return inTurn.map((seat) => {
    const ranks = holdings.filter((holding) => holding.seat === seat);
    return ranks.length > 0 && chart(ranks, names[seat], scale);
  });
}

function chart(ranks, name, scale) {
  const column = ({ rank, chance }, place) => {
    const height = (TALLEST * chance) / scale;
    const middle = COLUMN * (place + 0.5);
    return [
      svg("rect", { x: middle - 8, y: BASE - height, width: 16, height }),
      svg("text", { x: middle, y: BASE - height - 3 }, percent(chance, 0).replace("%", "")),
      svg("text", { class: "rank", x: middle, y: BASE + 12 }, index(rank)),
    ];
  };
  const width = COLUMN * ranks.length;
  return html(
    "div",
    { class: "holdings", role: "img", "aria-label": `Chance that ${name} holds each rank, likeliest first: ${inWords(ranks)}.` },
    `What ${name} may hold, in %`,
    svg("svg", { viewBox: `0 0 ${width} ${BASE + 15}` }, svg("path", { d: `M0 ${BASE}H${width}` }), ranks.map(column)),
  );
}

const inWords = (ranks) =>
  ranks
    .toSorted((a, b) => b.chance - a.chance)
    .map(({ rank, chance }) => `${spoken(rank)}, ${percent(chance, 0)}`)
    .join("; ");
