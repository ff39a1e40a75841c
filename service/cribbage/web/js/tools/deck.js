// The cards to pick from, and the slots that they go to.

import { chip, DECK, face, gap } from "../common/cards.js";
import { button, fill, html } from "../common/dom.js";

// The cards are one stop for Tab, and the arrow keys move among them. Gives a function that marks some as taken.
export function setOutDeck(element, pick, cards = DECK) {
  const buttons = cards.map((card) => button(chip(card), () => pick(card), { value: card }));
  const settleOn = (current) => buttons.forEach((each) => (each.tabIndex = each === current ? 0 : -1));
  settleOn(buttons[0]);
  buttons.forEach((each, place) => {
    each.addEventListener("focus", () => settleOn(each));
    each.addEventListener("keydown", (event) => {
      if (!event.key.startsWith("Arrow")) return;
      event.preventDefault();
      neighbour(buttons, place, event.key)?.focus();
    });
  });
  fill(element, buttons);
  return (taken) => buttons.forEach((each) => each.setAttribute("aria-pressed", taken.includes(each.value)));
}

// The width of the screen decides how many keys make a row.
function neighbour(buttons, place, arrow) {
  const [before, after] = [buttons.slice(0, place).reverse(), buttons.slice(place + 1)];
  const isInColumn = (each) => each.offsetLeft === buttons[place].offsetLeft;
  return { ArrowLeft: before[0], ArrowRight: after[0], ArrowUp: before.find(isInColumn), ArrowDown: after.find(isInColumn) }[arrow];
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
