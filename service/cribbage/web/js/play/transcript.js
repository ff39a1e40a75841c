// The game as text, to be copied.

import { button, html } from "../common/dom.js";

export function copyable({ text }) {
  const written = html("pre", { hidden: "" }, text);
  const status = html("p", { class: "note", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = "Copied.";
    } catch {
      // Browsers keep the clipboard from a page that is served without TLS.
      written.hidden = false;
      getSelection().selectAllChildren(written);
      status.textContent = document.execCommand("copy") ? "Copied." : "It is selected below, for you to copy.";
    }
  };
  return [html("div", { class: "actions" }, button("Copy the transcript", copy)), status, written];
}
