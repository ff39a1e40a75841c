// Check a line of play: whether it could have happened, and what each card scored.

import { chips, withChips } from "../common/cards.js";
import { html, note, row, table } from "../common/dom.js";
import { playersIn } from "../common/variants.js";
import { counted } from "../common/words.js";

export const peggingTool = {
  path: "v1/play/score",
  limits: ({ variant }) => ({ players: playersIn(variant) }),
  request: ({ typed }, { players, variant }) => ({ plays: typed, players: Number(players), variant }),

  read({ violation, events, totals, complete, count, to_play, miscounts, readings }, { players }) {
    const sideName = (side) => (players === "4" ? `seats ${side} and ${side + 2}` : `seat ${side}`);
    const standing = (points) => points.map((each, side) => `${each} to ${sideName(side)}`).join(", ");
    const legal = `The line is legal${miscounts.length > 0 ? `, with ${counted(miscounts.length, "miscount")}` : ""}`;
    const panel = html(
      "div",
      { class: "panel" },
      html("h2", {}, violation ? "The line, as far as it is legal" : "The line, card by card"),
      note(`Seat 0 leads, and seat ${players - 1} dealt.`),
      miscounts.map(miscount),
      table("line", ["Seat", "Card", "Call", "Points"], events.map(step)),
      html("p", {}, html("b", {}, `In all: ${standing(totals)}.`)),
      !violation && !complete && to_play !== null && note(`The count is ${count}, and seat ${to_play} is to play.`),
      readings.length > 1 && [
        html("h3", {}, "With other gos"),
        html("ul", { class: "reasons" }, readings.slice(1).map((reading) => html("li", {}, standing(reading.totals)))),
      ],
    );
    return { panel, gist: violation ? ["Not legal. ", withChips(violation.detail)] : `${legal}: ${standing(totals)}.` };
  },
};

const miscount = ({ written, count, points }) =>
  html("p", { class: "miscount" }, `${written} is wrong: the count was ${count}, for ${counted(points, "point")}.`);

function step({ seat, cards, call, points, ends_count }) {
  const line = row(seat, chips(cards), call, html("b", {}, points > 0 && `+${points}`));
  line.classList.toggle("ends-count", ends_count);
  return line;
}
