// The review of a game, whether it was played here or written down anywhere else.

import { html } from "../common/dom.js";
import { seatNames } from "../common/names.js";
import { counted } from "../common/words.js";
import { chances } from "./chances.js";
import { dealt } from "./deal.js";
import { costliestFirst, judged } from "./decision.js";
import { whatNow } from "./now.js";

const COSTLIEST = 3;
const MOST_UNFOLDED = 2;

const realChoices = ({ decisions }) => decisions.filter((decision) => !decision.between_equals);

export function tally(review) {
  const choices = realChoices(review);
  const best = choices.filter(({ verdict }) => verdict === "best").length;
  return choices.length === 0 ? "You made no choice to review." : `You found the best in ${best} of ${counted(choices.length, "choice")}.`;
}

export function reviewed(review, opponent = "Opponent") {
  const { deals, seat, players } = review;
  const sides = players === 3 ? 3 : 2;
  const table = {
    seat,
    players,
    names: seatNames(players, seat, opponent),
    // Figures by side are turned so that ours come first.
    oursFirst: (bySide) => bySide.map((_, place) => bySide[(seat + place) % sides]).join("–"),
  };
  const choices = realChoices(review);
  const faults = choices.filter(({ verdict }) => verdict !== "best").sort(costliestFirst);
  const isShort = deals.length <= MOST_UNFOLDED;
  const during = ({ number }) => choices.filter(({ deal }) => deal === number);
  return html(
    "div",
    { class: "review" },
    review.next && whatNow(review, table),
    chances(review),
    !isShort && faults.length > 0 && [
      html("h3", {}, "Your costliest choices"),
      html("ol", {}, faults.slice(0, COSTLIEST).map((decision) => judged(decision, table))),
    ],
    html("h3", {}, "Deal by deal"),
    deals.map((deal) => dealt(deal, during(deal), table, isShort)),
  );
}
