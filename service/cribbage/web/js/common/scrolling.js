// A box that scrolls may be cut off neatly between two lines, so it says when there is more.

import { button, html } from "./dom.js";

const SLACK = 6;

export function cueScrolling(box) {
  // The keyboard scrolls the box itself, and a screen reader reads all of it.
  const more = button("More ↓", () => box.scrollBy(0, box.clientHeight * 0.7), { tabindex: -1 });
  const cue = html("div", { class: "more-below", "aria-hidden": true, hidden: "" }, more);
  const check = () => (cue.hidden = box.scrollHeight - box.scrollTop - box.clientHeight < SLACK);
  const sizes = new ResizeObserver(check);
  for (const element of [box, ...box.children]) sizes.observe(element);
  box.addEventListener("scroll", check);
  box.append(cue);
  return box;
}
