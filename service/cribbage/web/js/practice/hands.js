// A hand to practise on: the `drill`, its `cards`, and the `crib`, as the Throw and Count tools name it.

import { byRank, DECK } from "../common/cards.js";
import { readPlain } from "../common/written.js";
import { DRILLS } from "./drills.js";

const anyPlaceIn = (list) => Math.floor(Math.random() * list.length);

export function dealHand(drill) {
  const { size, cribs } = DRILLS[drill];
  const deck = [...DECK];
  const cards = Array.from({ length: size }, () => deck.splice(anyPlaceIn(deck), 1)[0]);
  const starter = drill === "count" ? [cards.pop()] : [];
  return { drill, cards: [...cards.sort(byRank), ...starter], crib: cribs[anyPlaceIn(cribs)] };
}

export const addressOf = ({ drill, cards, crib }) => `#practice?${new URLSearchParams({ drill, cards: cards.join("-"), ...(crib && { crib }) })}`;

// Null unless the address gives a whole hand for that drill.
export function handAt(drill, parameters) {
  const { size, cribs } = DRILLS[drill];
  const reading = readPlain(parameters.get("cards"));
  const cards = [...(reading?.cards ?? []), ...(reading?.starter ? [reading.starter] : [])];
  const crib = parameters.get("crib")?.toLowerCase() ?? cribs[0];
  const isWhole = cards.length === size && new Set(cards.filter((card) => DECK.includes(card))).size === size;
  return isWhole && cribs.includes(crib) ? { drill, cards, crib } : null;
}
