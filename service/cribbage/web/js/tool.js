// A form with a deck to pick from, whose every setting lives in the address so that it can be shared.

import { chip, face, gap, RANKS, SUITS } from "./cards.js";
import { html } from "./dom.js";
import { oneAtATime } from "./waiting.js";

const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

// `wanted(form)` is how many cards to pick, and `answer(cards, settings, signal)` makes what is then shown.
// Gives a function that opens the tool on an address's parameters.
export function setUpTool(section, { wanted, answer }) {
  const form = section.querySelector("form");
  const output = section.querySelector(".answer");
  const ask = oneAtATime();
  let cards = [];

  const pick = (card) => {
    cards = cards.includes(card) ? cards.filter((each) => each !== card) : [...cards.slice(0, wanted(form) - 1), card];
    update();
  };
  const buttons = DECK.map((card) => html("button", { type: "button", value: card, click: () => pick(card) }, chip(card)));

  function update(complaint) {
    cards = cards.slice(0, wanted(form));
    const settings = Object.fromEntries(new FormData(form));
    const parameters = new URLSearchParams({ cards: cards.join("-"), ...settings });
    history.replaceState(null, "", `#${section.id}?${parameters}`);
    for (const button of buttons) button.setAttribute("aria-pressed", cards.includes(button.value));
    ask(async (signal) => {
      const gaps = Array.from({ length: wanted(form) - cards.length }, gap);
      const picked = html("div", { class: "picked" }, cards.map(face), gaps);
      output.replaceChildren(html("div", { class: "panel" }, picked, complaint && html("p", { class: "note" }, complaint)));
      if (!gaps.length && !complaint) output.replaceChildren(await answer(cards, settings, signal));
    });
  }

  section.querySelector(".picker").append(...buttons);
  rove(buttons);
  form.addEventListener("change", () => update());
  form.addEventListener("submit", (event) => event.preventDefault());
  section.querySelector(".clear").addEventListener("click", () => {
    cards = [];
    update();
  });

  return (parameters) => {
    if (!parameters.has("cards")) return update();
    form.reset();
    for (const input of form.querySelectorAll("input")) {
      if (parameters.get(input.name) === input.value) input.checked = true;
    }
    const named = parameters.get("cards").toUpperCase().replaceAll("10", "T").split(/[-, ]+/).filter(Boolean);
    cards = [...new Set(named)].filter((card) => DECK.includes(card)).slice(0, wanted(form));
    const dropped = named.filter((card, place) => !cards.includes(card) || named.indexOf(card) !== place);
    return update(dropped.length ? `The address also named ${dropped.join(", ")}, which could not be used.` : null);
  };
}

// The deck is one stop for Tab, and the arrow keys move within it.
function rove(buttons) {
  const settleOn = (current) => buttons.forEach((button) => (button.tabIndex = button === current ? 0 : -1));
  settleOn(buttons[0]);
  buttons.forEach((button, place) => {
    button.addEventListener("focus", () => settleOn(button));
    button.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      buttons[place + ARROWS[event.key]]?.focus();
    });
  });
}
