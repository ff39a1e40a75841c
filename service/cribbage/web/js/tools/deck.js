// The deck to pick from. It is one stop for Tab, and the arrow keys move within it.

import { chip, DECK, RANKS } from "../common/cards.js";
import { button, fill } from "../common/dom.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

// Gives a function that marks some cards as taken.
export function setOutDeck(element, pick) {
  const buttons = DECK.map((card) => button(chip(card), () => pick(card), { value: card }));
  const settleOn = (current) => buttons.forEach((each) => (each.tabIndex = each === current ? 0 : -1));
  settleOn(buttons[0]);
  buttons.forEach((each, place) => {
    each.addEventListener("focus", () => settleOn(each));
    each.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      buttons[place + ARROWS[event.key]]?.focus();
    });
  });
  fill(element, buttons);
  return (cards) => buttons.forEach((each) => each.setAttribute("aria-pressed", cards.includes(each.value)));
}
