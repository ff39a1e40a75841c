// The keyboard's focus belongs on whatever the game is waiting for.

import { byId, isFocusOnOtherControls } from "../common/dom.js";

let wanted = null;
let byKeyboard = false;

addEventListener("pointerdown", () => (byKeyboard = false), true);
addEventListener("keydown", () => (byKeyboard = true), true);

export const isByKeyboard = () => byKeyboard;

export function focusOn(element) {
  wanted = element;
  if (!isFocusOnOtherControls()) giveFocusBack();
}

// Someone who scrolled down by hand is left there. With big text, the controls may have to be brought up.
export function giveFocusBack() {
  (byId("game").querySelector(".trouble button") ?? wanted)?.focus({ preventScroll: !byKeyboard });
  const controls = byId("controls");
  if (controls.getBoundingClientRect().bottom > innerHeight) controls.scrollIntoView({ block: "end" });
}
