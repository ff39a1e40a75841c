// A counted hand: its cards, and each combination. Pointing at a combination picks out its cards.

import { chips, face } from "./cards.js";
import { capitalised, html } from "./dom.js";

export function itemised({ title, hand, starter, combinations, total, call }) {
  const faces = [...hand, starter].map(face);
  const pickOut = (chosen) => {
    const scoring = chosen.flatMap(({ cards }) => cards);
    for (const card of faces) card.classList.toggle("idle", !scoring.includes(card.dataset.card));
  };
  const all = () => pickOut(combinations);
  const item = (combination) => {
    const one = () => pickOut([combination]);
    return html(
      "li",
      { tabindex: 0, pointerenter: one, focus: one, pointerleave: all, blur: all },
      html("span", {}, capitalised(combination.kind)),
      chips(combination.cards),
      html("b", {}, combination.points),
    );
  };
  all();
  return html(
    "div",
    { class: "show panel" },
    html("h2", {}, title, " ", html("span", { class: "total" }, total)),
    html("div", { class: "five" }, faces),
    html("p", { class: "call" }, call),
    html("ul", { class: "combinations" }, combinations.map(item)),
  );
}
