// A hand and its starter. Once it is counted, pointing at a combination picks out its cards.

import { chips, face } from "./cards.js";
import { html, note } from "./dom.js";
import { capitalised } from "./words.js";

export const shown = (faces) =>
  html(
    "div",
    { class: "shown" },
    faces.slice(0, -1),
    html("figure", {}, faces.at(-1), html("figcaption", {}, "Starter")),
  );

export const uncounted = ({ title, hand, starter }) =>
  html("div", { class: "show panel" }, html("h2", {}, title), shown([...hand, starter].map(face)));

export function missedFlush({ crib, hand, starter }) {
  const [[, suit]] = hand;
  const isMissed = crib && suit && hand.every((card) => card[1] === suit) && starter[1] !== suit;
  return isMissed && "In a crib, a flush counts only if the starter is of the same suit too.";
}

export function itemised(show) {
  const { title, hand, starter, combinations, total, call } = show;
  const faces = [...hand, starter].map(face);
  const pickOut = (chosen) => {
    const scoring = chosen.flatMap(({ cards }) => cards);
    for (const card of faces) {
      // Cards without suits can be alike, so each is claimed once.
      const place = scoring.indexOf(card.dataset.card);
      card.classList.toggle("idle", place < 0);
      if (place >= 0) scoring.splice(place, 1);
    }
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
    shown(faces),
    html("p", { class: "call" }, call),
    missedFlush(show) && note(missedFlush(show)),
    total === 0 && note("“Nineteen” is what players call a hand that scores nothing."),
    html("ul", { class: "combinations" }, combinations.map(item)),
  );
}
