// A finished game in figures: the race, where the points came from, and luck against skill.

import { html, note, row, svg, table } from "../common/dom.js";
import { VARIANTS } from "../common/variants.js";
import { signed } from "../common/words.js";
import { sideName, tag } from "../common/names.js";
import { race } from "./race.js";

const SOURCES = { pegging: "Pegging", hands: "Hands", cribs: "Cribs", heels: "His heels", muggins: "Muggins", other: "Three for last" };

export function summarised({ sides, past_target: past, deals, luck }, pointsLost, view) {
  const names = sides.map((_, side) => tag(side, sideName(view, side)));
  const scored = Object.keys(SOURCES).filter((source) => sides.some((side) => side[source] > 0));
  const sources = scored.map((source) => row(SOURCES[source], sides.map((side) => side[source])));
  if (past.some(Boolean)) sources.push(row("Past the target", past.map((points) => (points ? `−${points}` : 0))));
  const worth = VARIANTS[view.variant].lowestWins ? -1 : 1;
  return [
    scored.length > 0 && [
      html("h3", {}, "The race"),
      race(deals, view),
      html("h3", {}, "Where the points came from"),
      table("sources", ["From", names], sources),
    ],
    html("h3", {}, "Luck against skill"),
    balance([
      ["Luck of the deal", worth * luck.deal],
      ["Luck of the cut", worth * luck.cut],
      ["Your choices", -pointsLost],
    ]),
    note("Points in your favour: your hands against average ones, and your choices against the best."),
  ];
}

function balance(figures) {
  const largest = Math.max(1, ...figures.map(([, points]) => Math.abs(points)));
  const bar = (points) =>
    svg(
      "svg",
      { viewBox: `${-largest} 0 ${2 * largest} 1`, preserveAspectRatio: "none", "aria-hidden": true },
      svg("rect", { class: points < 0 ? "lost" : "gained", x: Math.min(0, points), width: Math.abs(points), height: 1 }),
      svg("path", { d: "M0 0v1" }),
    );
  const rows = figures.map(([name, points]) => row(name, bar(points), signed(points)));
  return html("table", { class: "balance" }, html("tbody", {}, rows));
}
