// The players of one deal, named by their turn in it. The service speaks of seats and sides.

import { capitalised } from "./words.js";

export const ROLES = { 2: ["leader", "dealer"], 3: ["leader", "second", "dealer"], 4: ["leader", "second", "third", "dealer"] };

export function roles(players, dealer = players - 1) {
  const of = (seat) => ROLES[players][(seat + players - dealer - 1) % players];
  const seatName = (seat) => `the ${of(seat)}${["leader", "dealer"].includes(of(seat)) ? "" : " player"}`;
  const sideName = (side) => (players === 4 ? `the ${side === dealer % 2 ? "dealer" : "leader"}’s side` : seatName(side));
  const name = (_, word, number) => {
    const named = (word.toLowerCase() === "seat" ? seatName : sideName)(Number(number));
    return word[0] === "S" ? capitalised(named) : named;
  };
  const reword = (text) =>
    text
      .replace(/\b(seat|side) (\d)\b/gi, name)
      .replace("it does not hold", "they do not hold")
      .replace("it must play", "they must play");
  return { players, of, seatName, sideName, reword };
}
