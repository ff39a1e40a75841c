// The player's controls: the prompt, the cards in hand, the claim and the buttons.

import { reasonList, withChips } from "../common/cards.js";
import { byId, fill, stepByArrows } from "../common/dom.js";
import { cueScrolling } from "../common/scrolling.js";
import { nextEvent, pause } from "../common/waiting.js";
import { focusOn } from "./focus.js";
import { DOUBLE_TAP } from "../common/taps.js";

export const cardButtons = () => [...byId("hand").children];

// Controls are marked, not disabled, so that they can hold the keyboard's focus.
export const allow = (control, allowed) => control.setAttribute("aria-disabled", !allowed);

export const isAllowed = (control) => control.getAttribute("aria-disabled") === "false";

// The `reading` behind a hint is kept out of the prompt, all of which a screen reader says at once.
export function prompt(text, reasons = [], reading = null) {
  fill(byId("reading"), reading);
  fill(byId("prompt"), withChips(text), reasons.length > 0 && reasonList(reasons));
  byId("words").scrollTop = 0;
}

export function offer(label, allowed) {
  Object.assign(byId("confirm"), { hidden: false, textContent: label });
  allow(byId("confirm"), allowed);
}

// The button is where the last one was, so the second half of a double tap must miss it.
export async function offerAfterAMoment(label, focused, signal) {
  offer(label, false);
  focusOn(focused);
  await pause(DOUBLE_TAP, signal);
  offer(label, true);
}

export function rest() {
  focusOn(byId("words"));
  fill(byId("reading"));
  for (const control of [...cardButtons(), byId("hint"), byId("confirm")]) allow(control, false);
  for (const card of cardButtons()) {
    card.classList.remove("hinted", "barred");
    card.removeAttribute("aria-pressed");
  }
  byId("confirm").hidden = byId("claim").hidden = true;
}

export async function waitToContinue(signal) {
  await offerAfterAMoment("Continue", byId("confirm"), signal);
  await nextEvent(byId("confirm"), "click", signal);
  rest();
}

cueScrolling(byId("words"));
byId("less").addEventListener("click", () => byId("points").stepDown());
byId("greater").addEventListener("click", () => byId("points").stepUp());
byId("points").addEventListener("focus", () => byId("points").select());
byId("points").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.repeat) return;
  event.preventDefault();
  byId("confirm").click();
});
byId("table").addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault(); // a held key makes one move
});
byId("hand").addEventListener("keydown", stepByArrows);
