// What stands beside a record's text: each hand's count.

import { html } from "../common/dom.js";
import { seatNames } from "../common/names.js";

export function beside({ deals, seat, players }) {
  const names = seatNames(players, seat, "the opponent");
  const count = (show) => `${show.seat === seat ? "your" : `${names[show.seat]}’s`} ${show.crib ? "crib" : "hand"} ${show.total}`;
  const counts = deals.filter(({ shows }) => shows.length > 0).map(({ number, shows }) => html("li", {}, `Deal ${number}: ${shows.map(count).join(", ")}.`));
  return counts.length > 0 && [html("h3", {}, "What each hand counts"), html("ul", { class: "counts" }, counts)];
}
