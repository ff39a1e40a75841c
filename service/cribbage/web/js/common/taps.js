// The second half of a double tap lands on whatever has taken the place of what was tapped.

export const DOUBLE_TAP = 500;

const NEAR = 20;

export function ignoreStrayTaps(selector) {
  let first = null;
  const isStray = (tap) =>
    first &&
    tap.timeStamp - first.timeStamp < DOUBLE_TAP &&
    Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < NEAR &&
    !first.target.contains(document.elementFromPoint(first.clientX, first.clientY));
  const check = (tap) => {
    if (tap.detail === 0) return; // by keyboard
    if (tap.target.closest(selector) && isStray(tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      first = { target: tap.target, timeStamp: tap.timeStamp, clientX: tap.clientX, clientY: tap.clientY };
    }
  };
  addEventListener("click", check, true);
}
