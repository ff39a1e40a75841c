// A chart of the chance of winning after each choice.

import { Chart } from "../common/chart.js";
import { html, note, svg } from "../common/dom.js";
import { VARIANTS } from "../common/variants.js";
import { percent } from "../common/words.js";
import { sideThatWentOut } from "./deal.js";
import { isFault } from "./decision.js";

export function chances({ deals, decisions, seat, target, variant }) {
  const forecast = decisions.filter(({ win_probability }) => win_probability !== null);
  const byDeal = deals.map((deal, place) => {
    const made = forecast.filter((decision) => decision.deal === deal.number);
    return made.map((decision, turn) => ({ ...decision, at: place + turn / made.length }));
  });
  if (forecast.length === 0) {
    const hasScores = deals.some(({ scores }) => scores.length > 0);
    return !hasScores && note("No scores were read, so choices are judged for points. For the chance of winning, give both scores.");
  }
  const out = sideThatWentOut({ deals, target });
  if (out !== null) {
    const isOurs = out === seat % deals.at(-1).scores.length;
    byDeal.at(-1).push({ at: deals.length, win_probability: Number(VARIANTS[variant].lowestWins ? !isOurs : isOurs) });
  }

  const chart = new Chart(deals.length, 1);
  const dot = ({ at, win_probability: chance, verdict }) =>
    svg("circle", { class: isFault({ verdict }) ? `fault ${verdict}` : null, cx: chart.x(at), cy: chart.y(chance), r: isFault({ verdict }) ? 4 : 1.8 });
  const inWords = byDeal.map(([first]) => first?.deal && `Deal ${first.deal}: ${percent(first.win_probability)}.`).filter(Boolean).join(" ");
  return [
    html("h3", {}, "Your chance of winning"),
    chart.draw(
      "chances",
      "After each choice, by deal. Big dots are slips",
      inWords,
      [0, 0.5, 1].map((chance) => chart.rule(chance, `${100 * chance}%`, chance === 0.5)),
      deals.map(({ number }, place) => chart.label(place + 0.5, number)),
      unbroken(deals, byDeal).map((points) => chart.line(points.flatMap(fall))),
      byDeal.flat().map(dot),
    ),
  ];
}

// The line drops straight down by what a fault threw away.
function fall({ at, verdict, win_probability: chance, win_probability_lost: lost }) {
  return [...(isFault({ verdict }) ? [[at, chance + lost]] : []), [at, chance]];
}

// No line is drawn across deals that the record leaves out, or gives without scores.
function unbroken(deals, byDeal) {
  const runs = [];
  byDeal.forEach((points, place) => {
    const follows = deals[place - 1]?.number === deals[place].number - 1 && byDeal[place - 1].length > 0;
    if (follows) runs.at(-1).push(...points);
    else runs.push([...points]);
  });
  return runs.filter((run) => run.length > 1);
}
