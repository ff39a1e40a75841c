// The game as text, to read, copy, save or share.

import { copier } from "../common/copying.js";
import { button, html } from "../common/dom.js";

export function transcribed(text) {
  const save = () => html("a", { href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`, download: "cribbage-game.txt" }).click();
  const address = new URL(`#review?${new URLSearchParams({ text })}`, location.href).href;
  const [copy, copied] = copier("Copy", () => text);
  const [share, shared] = copier("Copy this review’s address", () => address);
  return [
    html("h3", { id: "transcript-title" }, "The transcript"),
    html("pre", { tabindex: 0, role: "group", "aria-labelledby": "transcript-title" }, text),
    html("div", { class: "actions" }, button("Save", save), copy, share, copied, shared),
  ];
}
