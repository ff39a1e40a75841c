// What to do now, where a record stops at the player's own choice.

import { chips, distinct, withChips } from "../common/cards.js";
import { html, row, table } from "../common/dom.js";
import { holdingsCharts } from "../common/holdings.js";
import { VARIANTS } from "../common/variants.js";
import { whyNot } from "../common/why-not.js";
import { percent, placesFor, signed } from "../common/words.js";

const MOST_OPTIONS = 5;

const cardsOf = (option) => option.throw ?? [option.card];

export function nowInBrief(next) {
  const [best] = (next.throw ?? next.play).options;
  return best ? [next.throw ? "Now throw " : "Now play ", chips(cardsOf(best)), "."] : "Now say go.";
}

export function whatNow({ next, variant }, { names, seat }) {
  const { options, explanation, objective } = next.throw ?? next.play;
  const shown = distinct(options).slice(0, MOST_OPTIONS);
  const hasChance = objective !== "points";
  const places = hasChance && placesFor(shown.map((option) => option.win_probability));
  const line = (option) => row(chips(cardsOf(option)), signed(option.expected_points, 2), hasChance && percent(option.win_probability, places));
  const caption = VARIANTS[variant].lowestWins && "In lowball, fewer points are better.";
  return [
    html("h3", {}, "What to do now"),
    html("p", { class: "next" }, withChips(explanation)),
    next.play && [whyNot(options), holdingsCharts(next.play.holdings, names, seat)],
    shown.length > 1 && table("options", [next.throw ? "Throw" : "Play", "Net points", hasChance && "Win"], shown.map(line), caption),
  ];
}
