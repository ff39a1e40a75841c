// What stands beside a record's text: each hand's count, and each line that was not used.

import { html, note } from "../common/dom.js";
import { seatNames } from "../common/names.js";

export function beside({ deals, seat, players, skipped }) {
  const names = seatNames(players, seat, "the opponent");
  const count = (show) => `${show.seat === seat ? "your" : `${names[show.seat]}’s`} ${show.crib ? "crib" : "hand"} ${show.total}`;
  const counts = deals.filter(({ shows }) => shows.length > 0).map(({ number, shows }) => html("li", {}, `Deal ${number}: ${shows.map(count).join(", ")}.`));
  const unused = ({ line, text, reason }) => html("li", {}, `Line ${line}: `, html("code", {}, text), note(reason));
  return [
    skipped.length > 0 && [html("h3", {}, "Lines that were not used"), html("ul", { class: "skipped" }, skipped.map(unused))],
    counts.length > 0 && [html("h3", {}, "What each hand counts"), html("ul", { class: "counts" }, counts)],
  ];
}
