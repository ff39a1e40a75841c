// Calls to the service. It stores nothing, so any call that failed can simply be sent again.

import { byId } from "./dom.js";
import { recall, remember } from "./storage.js";
import { nextEvent } from "./waiting.js";

const PATIENCE = 20_000;

// Resolves only with a good answer. Until then it asks for a key or offers a retry, unless `signal` aborts.
export async function call(path, body, signal) {
  for (;;) {
    const { status, answer } = await send(path, body, signal);
    signal.throwIfAborted();
    if (status === 200) return answer;
    if (status === 401 && (await askForKey(signal))) continue;
    await offerRetry(answer?.detail ?? "The server did not answer. Nothing is lost.", signal);
  }
}

async function send(path, body, signal) {
  const key = recall("apiKey");
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE)]),
    });
    return { status: response.status, answer: await response.json() };
  } catch {
    return {};
  }
}

async function askForKey(signal) {
  const dialog = byId("key-dialog");
  dialog.returnValue = "";
  byId("key").value = "";
  dialog.showModal();
  await nextEvent(dialog, "close", signal);
  if (dialog.returnValue) remember("apiKey", byId("key").value.trim());
  return Boolean(dialog.returnValue);
}

let waitingToRetry = 0;

async function offerRetry(reason, signal) {
  byId("trouble-text").textContent = reason;
  byId("trouble").hidden = false;
  byId("retry").focus();
  waitingToRetry += 1;
  try {
    await nextEvent(byId("retry"), "click", signal);
  } finally {
    waitingToRetry -= 1;
    byId("trouble").hidden = waitingToRetry === 0;
  }
}
