// The keyboard's focus belongs on whatever the game is waiting for.

import { byId } from "../common/dom.js";

const SURPRISE = 700;

let wanted = null;
let byKeyboard = false;
let isSurprise = false;

addEventListener("pointerdown", () => (byKeyboard = false), true);
addEventListener("keydown", () => (byKeyboard = true), true);
byId("table").addEventListener("click", (click) => isSurprise && click.detail === 0 && click.stopPropagation(), true);

export const isByKeyboard = () => byKeyboard;

export function focusOn(element) {
  // A key that was meant for a control elsewhere must not play a card.
  if (document.activeElement.closest("aside")) {
    isSurprise = true;
    setTimeout(() => (isSurprise = false), SURPRISE);
  }
  wanted = element;
  giveFocusBack();
}

// Someone who scrolled down by hand is left there. With big text, the controls may have to be brought up.
export function giveFocusBack() {
  (byId("game").querySelector(".trouble button") ?? wanted)?.focus({ preventScroll: !byKeyboard });
  const controls = byId("controls");
  if (controls.getBoundingClientRect().bottom > innerHeight) controls.scrollIntoView({ block: "end" });
}
