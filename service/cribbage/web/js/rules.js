// How to play. The text is in the page, and this shows the parts that apply.

import { Choices } from "./common/choices.js";
import { byId } from "./common/dom.js";

const section = byId("rules");
const choices = new Choices(section.querySelector("form"), show);

function show() {
  const { variant, players } = choices.values;
  choices.show();
  const table = players === "2" ? variant : players;
  for (const part of section.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(table);
  for (const part of section.querySelectorAll("[data-not]")) part.hidden = part.dataset.not.split(" ").includes(table);
  const query = String(choices.query);
  history.replaceState(null, "", `#rules${query && `?${query}`}`);
}

export const rulesScreen = {
  section,
  open(parameters) {
    choices.follow(parameters);
    show();
  },
};

// Every link to this screen opens it at the game that is being played or chosen.
export function linkToRules({ variant, players }) {
  const address = `#rules?${new URLSearchParams({ variant, players })}`;
  for (const link of document.querySelectorAll('a[href^="#rules"]')) link.setAttribute("href", address);
}
