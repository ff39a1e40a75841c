// A button that copies a text.

import { button, html } from "./dom.js";

// Gives the button, and the place where it says how that went.
export function copier(label, textNow) {
  const status = html("p", { class: "note copied", role: "status" });
  const copy = async () => {
    const text = textNow();
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = "Copied.";
    } catch {
      // Browsers keep the clipboard from a page that is served without TLS.
      status.textContent = text;
      getSelection().selectAllChildren(status);
      if (document.execCommand("copy")) status.textContent = "Copied.";
    }
  };
  return [button(label, copy), status];
}
