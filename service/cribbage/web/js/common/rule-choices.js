// The choices of variant, players and target, which any form gets by a <fieldset data-choice="…">.

import { fill, html } from "./dom.js";
import { VARIANTS } from "./variants.js";

const TARGETS = new Set(Object.values(VARIANTS).flatMap(({ targets }) => targets));

// No target is lit to begin with, so that each variant brings its own.
const CHOICES = {
  variant: { legend: "Game", kind: "in-twos", usual: "six_card", options: Object.entries(VARIANTS).map(([value, { name }]) => [value, name]) },
  players: { legend: "Players", usual: 2, options: [[2, "Two"], [3, "Three"], [4, "Four"]] },
  target: { legend: "Game to", kind: "only-possible", options: [...TARGETS].sort((a, b) => b - a).map((target) => [target, target]) },
};

export function setOutRuleChoices(form) {
  for (const fieldset of form.querySelectorAll("[data-choice]")) {
    const name = fieldset.dataset.choice;
    const { legend, kind = "", usual, options } = CHOICES[name];
    const option = ([value, label]) =>
      html("label", {}, html("input", { type: "radio", name, value, checked: value === usual ? "" : null }), html("span", {}, label));
    fieldset.className = `choice ${kind}`;
    fill(fieldset, html("legend", {}, legend), options.map(option));
  }
}

export function ruleLimits({ variant }) {
  const { dealt, targets } = VARIANTS[variant];
  return { players: Object.keys(dealt), target: targets.map(String) };
}
