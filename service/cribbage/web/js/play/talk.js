// Table talk: each event in words.

import { nameOf, whose } from "../common/names.js";
import { isShow } from "./scene.js";

export function told(event, view) {
  const name = nameOf(view, event.seat);
  const does = (verb) => `${name} ${verb}${event.seat === view.seat ? "" : "s"}`;
  const cards = event.cards.join(" ");
  const deed = {
    cut_for_deal: `${does("cut")} ${cards} for the deal`,
    deal: `Deal ${event.deal}. ${does("deal")}`,
    throw: `${does("throw")} ${cards || "to the crib"}`,
    starter: `The starter is ${event.starter}`,
    play: `${does("play")} ${cards}`,
    show: `${whose(view, event.seat)} hand is ${cards}, with the starter ${event.starter}`,
    crib: `${whose(view, event.seat)} crib is ${cards}, with the starter ${event.starter}`,
  };
  if (event.type === "game_over") return "The game is over.";
  const isBlank = isShow(event) && event.combinations.length === 0;
  return [deed[event.type] ?? name, event.call].filter(Boolean).join(": ") + (isBlank ? " (No points.)" : "");
}

// The call alone, since the ruling speaks of any claim.
export const trueCall = ({ call }) => call?.replace(/ Claimed [\w-]+\.$/, "") ?? "";

// Whether the player's last claim was right, and what came of it.
export function ruling({ claim, muggins, lastCard }, view) {
  const { claimed, missed } = claim;
  const worth = worthInWords(claim, lastCard);
  if (!missed) return `Right: ${worth}.`;
  const pegged = claim.points + (lastCard?.points ?? 0);
  const result = muggins ? `${nameOf(view, muggins.seat)} takes ${muggins.points} by muggins.` : `You peg ${pegged}.`;
  return `You claimed ${claimed}, but ${worth}. ${result}`;
}

function worthInWords({ type, cards, claimed, missed }, lastCard) {
  const name = { show: "hand", crib: "crib" }[type] ?? cards[0];
  const points = claimed + missed;
  if (!lastCard) return `your ${name} is worth ${points}`;
  const reason = lastCard.combinations[0].kind === "go" ? "the go" : "last card";
  return `your ${name} pegs 1 for ${reason} without a claim, and ${points || "nothing"} more`;
}
