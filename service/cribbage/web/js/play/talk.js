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
export function ruling({ claim, muggins }, view) {
  const { type, cards, claimed, missed } = claim;
  const worth = `your ${{ show: "hand", crib: "crib" }[type] ?? cards[0]} is worth ${claimed + missed}`;
  if (!missed) return `Right: ${worth}.`;
  const result = muggins ? `${nameOf(view, muggins.seat)} takes ${muggins.points} by muggins.` : `You peg ${claim.points}.`;
  return `You claimed ${claimed}, but ${worth}. ${result}`;
}
