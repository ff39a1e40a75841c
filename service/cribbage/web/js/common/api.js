// Calls to the service. Any call that failed can simply be sent again, since no move is ever made twice.

import { askForKey } from "./dialogs.js";
import { recall } from "./storage.js";

const SLOW = 1000;
const PATIENCE = 20_000;
const REFUSALS = [403, 409, 413, 422];

// The service will never take this request, so there is no use in a retry.
export class Refused extends Error {
  constructor(detail, pointer = "", code = null) {
    super(detail);
    this.pointer = pointer;
    this.code = code;
  }
}

// Gives `call(path, body, signal)`, which tells of delays and failures in `notices`.
// It resolves with a good answer, or with null if the user gives up.
export const caller = (notices) => async (path, body, signal) => {
  for (;;) {
    const apiKey = recall("apiKey");
    const { status, answer } = await sayingIfSlow(send(path, body, apiKey, signal), notices);
    signal.throwIfAborted();
    if (status === 200) return answer;
    if (status === 401 && (recall("apiKey") !== apiKey || (await askForKey(Boolean(apiKey), signal)))) continue;
    if (REFUSALS.includes(status)) throw new Refused(answer.detail, answer.errors?.[0]?.pointer, answer.code);
    if (!(await notices.offerRetry(failure(status), signal))) return null;
  }
};

// The same, for a call that the user did not ask for. It resolves with null, and says nothing, if the server is away or busy.
export const quietCaller = (notices) => async (path, body, signal) => {
  const { status, answer } = await send(path, body, recall("apiKey"), signal);
  signal.throwIfAborted();
  if (status === 200) return answer;
  return status === 401 || REFUSALS.includes(status) ? caller(notices)(path, body, signal) : null;
};

function failure(status) {
  if (status === 401) return "This server needs an API key.";
  if (status === 429 || status === 503) return "The server is busy. Nothing is lost.";
  return `The server ${status ? "could" : "did"} not answer. Nothing is lost.`;
}

async function send(path, body, apiKey, signal) {
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(apiKey && { Authorization: `Bearer ${apiKey}` }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE)]),
    });
    return { status: response.status, answer: await response.json() };
  } catch {
    return {};
  }
}

async function sayingIfSlow(sending, notices) {
  let unsay;
  const timer = setTimeout(() => (unsay = notices.sayWaiting()), SLOW);
  const sent = await sending;
  clearTimeout(timer);
  unsay?.();
  return sent;
}
