// Count a hand.

import { call } from "./api.js";
import { itemised } from "./show.js";

export const countTool = {
  wanted: () => 5,
  async answer(cards, { crib }, signal) {
    const request = { hand: cards.slice(0, -1), starter: cards.at(-1), crib: Boolean(crib) };
    return itemised({ ...(await call("v1/show/score", request, signal)), title: crib ? "The crib" : "The hand" });
  },
};
