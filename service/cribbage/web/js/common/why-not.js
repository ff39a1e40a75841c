// Asking why each other card comes behind the one that was advised.

import { chip, reasonList, spoken } from "./cards.js";
import { button, fill, html, stepByArrows } from "./dom.js";

// `tooHigh` has the cards in hand that do not fit, and so are not among the options.
export function whyNot([best, ...others], tooHigh = []) {
  // Without suits, two cards of a rank are one question.
  const answers = new Map([
    ...others.map(({ card, why_not }) => [card, why_not.length > 0 ? why_not : [{ text: "It is just as good." }]]),
    ...tooHigh.map((card) => [card, [{ text: "It would take the count past 31." }]]),
  ]);
  answers.delete(best?.card);
  if (answers.size === 0) return null;

  const answer = html("div", { "aria-live": "polite" });
  const ask = ({ currentTarget: asked }) => {
    for (const question of questions) question.setAttribute("aria-pressed", question === asked);
    fill(answer, reasonList(answers.get(asked.value)));
    whole.scrollIntoView({ block: "nearest" });
  };
  const questions = [...answers.keys()].map((card) =>
    button(chip(card), ask, { value: card, "aria-label": `Why not the ${spoken(card)}?`, "aria-pressed": false }),
  );
  const row = html("div", { class: "questions", keydown: stepByArrows }, html("b", { "aria-hidden": true }, "Why not"), questions);
  const whole = html("div", { class: "why-not" }, row, answer);
  return whole;
}
