// The keyboard's focus belongs on whatever the game is waiting for.

let wanted = null;
let byKeyboard = false;

addEventListener("pointerdown", () => (byKeyboard = false), true);
addEventListener("keydown", () => (byKeyboard = true), true);

export const isByKeyboard = () => byKeyboard;

export function focusOn(element) {
  wanted = element;
  giveFocusBack();
}

// Someone who scrolled away by hand is left where they are.
export const giveFocusBack = () => wanted?.focus({ preventScroll: !byKeyboard });
