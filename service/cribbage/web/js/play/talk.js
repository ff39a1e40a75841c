// Table talk: each event in words.

import { nameOf, whose } from "../common/names.js";
import { isShow } from "./scene.js";

const does = (view, seat, verb) => `${nameOf(view, seat)} ${verb}${seat === view.seat ? "" : "s"}`;

export function told(event, view) {
  const { seat } = event;
  const cards = event.cards.join(" ");
  const deed = {
    cut_for_deal: `${does(view, seat, "cut")} ${cards} for the deal`,
    deal: `Deal ${event.deal}. ${does(view, seat, "deal")}`,
    throw: `${does(view, seat, "throw")} ${cards || "to the crib"}`,
    starter: `The starter is ${event.starter}`,
    play: `${does(view, seat, "play")} ${cards}`,
    show: `${whose(view, seat)} hand is ${cards}, with the starter ${event.starter}`,
    crib: `${whose(view, seat)} crib is ${cards}, with the starter ${event.starter}`,
  };
  if (event.type === "game_over") return "The game is over.";
  const isBlank = isShow(event) && event.combinations.length === 0;
  return [deed[event.type] ?? nameOf(view, seat), event.call].filter(Boolean).join(": ") + (isBlank ? " (No points.)" : "");
}

// The call alone, since the ruling speaks of any claim.
export const trueCall = ({ call }) => call?.replace(/ Claimed [\w-]+\.$/, "") ?? "";

// Whether the last claim was right, and what came of it.
export function ruling({ claim, muggins, lastCard }, view) {
  const { claimed, missed, seat } = claim;
  const worth = worthInWords(claim, lastCard, seat === view.seat ? "your" : "their");
  if (!missed) return `Right: ${worth}.`;
  const pegged = claim.points + (lastCard?.points ?? 0);
  const result = muggins ? `${does(view, muggins.seat, "take")} ${muggins.points} by muggins.` : `${does(view, seat, "peg")} ${pegged}.`;
  return `${nameOf(view, seat)} claimed ${claimed}, but ${worth}. ${result}`;
}

function worthInWords({ type, cards, claimed, missed }, lastCard, owner) {
  const name = { show: "hand", crib: "crib" }[type] ?? cards[0];
  const points = claimed + missed;
  if (!lastCard) return `${owner} ${name} is worth ${points}`;
  const reason = lastCard.combinations[0].kind === "go" ? "the go" : "last card";
  return `${owner} ${name} pegs 1 for ${reason} without a claim, and ${points || "nothing"} more`;
}
