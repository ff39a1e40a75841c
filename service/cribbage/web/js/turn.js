// The player's controls: choosing cards, asking for a hint, and moving on from a show.

import { withChips } from "./cards.js";
import { byId } from "./dom.js";
import { whose } from "./scene.js";
import { nextEvent, oneAtATime, until } from "./waiting.js";

const REASONS_SHOWN = 2; // more would push the hand off a phone's screen

const cardButtons = () => [...byId("hand").children];

// Controls are marked, not disabled, so that they keep the keyboard's focus between turns.
const allow = (control, allowed) => control.setAttribute("aria-disabled", !allowed);

export const prompt = (text) => byId("prompt").replaceChildren(...withChips(text));

export function rest() {
  for (const control of [...cardButtons(), byId("hint"), byId("confirm")]) allow(control, false);
  for (const button of cardButtons()) button.classList.remove("hinted", "barred");
  byId("confirm").hidden = true;
}

function offer(label, allowed) {
  Object.assign(byId("confirm"), { hidden: false, textContent: label });
  allow(byId("confirm"), allowed);
}

export async function waitToContinue(signal) {
  offer("Continue", true);
  byId("confirm").focus({ preventScroll: true });
  await nextEvent(byId("confirm"), "click", signal);
  rest();
}

// Resolves with the cards chosen. The view says which are legal and how many to take.
export async function chooseCards(view, askForHint, signal) {
  const throwing = view.phase === "throw";
  const turn = new AbortController();
  const listening = { signal: AbortSignal.any([signal, turn.signal]) };
  const hinting = oneAtATime();
  let chosen = [];

  const choose = (cards) => {
    chosen = cards.slice(-view.throw_size);
    for (const button of cardButtons()) button.setAttribute("aria-pressed", chosen.includes(button.value));
    offer("Throw", chosen.length === view.throw_size);
  };
  const showHint = async (hintSignal) => {
    const hint = await askForHint(AbortSignal.any([hintSignal, listening.signal]));
    const reasons = (hint.throw ?? hint.play).reasons.slice(0, REASONS_SHOWN).map((reason) => reason.text);
    prompt([`${throwing ? "Throw" : "Play"} ${hint.action.cards.join(" and ")}.`, ...reasons].join(" "));
    for (const button of cardButtons()) button.classList.toggle("hinted", hint.action.cards.includes(button.value));
    if (throwing) choose(hint.action.cards);
  };

  const legal = cardButtons().filter((button) => view.legal_cards.includes(button.value));
  for (const button of cardButtons()) button.classList.toggle("barred", !legal.includes(button));
  for (const control of [...legal, byId("hint")]) allow(control, true);
  if (throwing) choose([]);
  const crib = whose(view, view.dealer).replace("Your", "your");
  prompt(throwing ? `Choose ${view.throw_size} for ${crib} crib.` : "Your turn: play a card.");
  if (document.activeElement === document.body || document.activeElement === byId("confirm")) {
    legal[0].focus({ preventScroll: true });
  }

  try {
    return await until(signal, (done) => {
      const toggled = (card) => (chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card]);
      for (const button of legal) {
        button.addEventListener("click", () => (throwing ? choose(toggled(button.value)) : done([button.value])), listening);
      }
      byId("confirm").addEventListener("click", () => chosen.length === view.throw_size && done(chosen), listening);
      byId("hint").addEventListener("click", () => hinting(showHint), listening);
    });
  } finally {
    hinting(() => {});
    turn.abort();
    if (!signal.aborted) rest();
  }
}
