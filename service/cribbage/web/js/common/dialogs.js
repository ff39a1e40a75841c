// Questions that must be answered before anything else.

import { byId } from "./dom.js";
import { follow, remember } from "./storage.js";
import { nextEvent } from "./waiting.js";

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".cancel").addEventListener("click", () => dialog.close(""));
  addEventListener("hashchange", () => dialog.close("")); // it belongs to the screen that was left
}

// Resolves with whether the dialog's form was sent, and not cancelled.
export async function agreed(id, signal = new AbortController().signal) {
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

follow("apiKey", () => byId("key-dialog").close("elsewhere"));

// Resolves with whether a key was given, here or in another tab.
export async function askForKey(wasRefused, signal) {
  byId("key").value = "";
  byId("key-refused").hidden = !wasRefused;
  const wasGiven = await agreed("key-dialog", signal);
  if (byId("key-dialog").returnValue === "yes") remember("apiKey", byId("key").value.trim());
  return wasGiven;
}
