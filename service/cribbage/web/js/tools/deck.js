// The cards to pick from, and the slots that they go to.

import { chip, DECK, face, gap, RANKS } from "../common/cards.js";
import { button, fill, html } from "../common/dom.js";

// The cards are one stop for Tab, and the arrow keys move among them. Gives a function that marks some as taken.
export function setOutDeck(element, pick, cards = DECK, columns = RANKS.length) {
  const arrows = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const buttons = cards.map((card) => button(chip(card), () => pick(card), { value: card }));
  const settleOn = (current) => buttons.forEach((each) => (each.tabIndex = each === current ? 0 : -1));
  settleOn(buttons[0]);
  buttons.forEach((each, place) => {
    each.addEventListener("focus", () => settleOn(each));
    each.addEventListener("keydown", (event) => {
      if (!arrows[event.key]) return;
      event.preventDefault();
      buttons[place + arrows[event.key]]?.focus();
    });
  });
  element.style.setProperty("--columns", columns);
  fill(element, buttons);
  return (taken) => buttons.forEach((each) => each.setAttribute("aria-pressed", taken.includes(each.value)));
}

// `action` is spoken before the card's name.
export const slotButton = (card, action, click, attributes) =>
  button([html("span", { class: "unseen" }, action), card ? face(card) : gap()], click, attributes);

// Each group is a caption and its buttons. The focus stays in its place.
export function drawSlots(element, groups) {
  const buttons = () => [...element.querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement);
  const figure = ([caption, slots]) => html("figure", {}, html("div", {}, slots), html("figcaption", {}, caption));
  fill(element, html("div", { class: "picked" }, groups.filter(Boolean).map(figure)));
  buttons()[Math.min(focused, buttons().length - 1)]?.focus();
}
