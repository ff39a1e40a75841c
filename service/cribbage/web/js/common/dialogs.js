// Questions that must be answered before anything else.

import { byId } from "./dom.js";
import { nextEvent } from "./waiting.js";

for (const cancel of document.querySelectorAll("dialog .cancel")) {
  cancel.addEventListener("click", () => cancel.closest("dialog").close(""));
}

// Resolves with whether the dialog's form was sent, and not cancelled.
export async function agreed(id, signal) {
  const dialog = byId(id);
  dialog.returnValue = "";
  dialog.showModal();
  try {
    await nextEvent(dialog, "close", signal);
    return Boolean(dialog.returnValue);
  } finally {
    dialog.close();
  }
}

export async function askForKey(wasRefused, signal) {
  byId("key").value = "";
  byId("key-refused").hidden = !wasRefused;
  return (await agreed("key-dialog", signal)) ? byId("key").value.trim() : null;
}
