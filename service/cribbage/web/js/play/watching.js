// Hearing of a friend's moves. The service holds each call until the game moves on.

import { quietCaller } from "../common/api.js";
import { byId } from "../common/dom.js";
import { firstOf, nextEvent, pause } from "../common/waiting.js";

const WAIT_SECONDS = 15;
const SECOND = 1000;
const LONGEST_PAUSE = 5 * SECOND;

// It goes on during our own turn too: the friend may throw or resign, and a ledger that was lost learns from our token.
export async function watch(game, notices, signal) {
  const callQuietly = quietCaller(notices);
  let failures = 0;
  const listen = async (listening) => {
    const { version } = game.view;
    const began = Date.now();
    const body = { ...game.saved.carried, wait: failures > 0 ? 0 : WAIT_SECONDS, from_event: startOfDeal(game.events) };
    const answer = await callQuietly("v1/games/view", body, listening);
    if (answer && failures > 0) notices.retryNow();
    failures = answer ? 0 : failures + 1;
    byId("out-of-touch").hidden = failures < 2;
    if (!answer) return pause(Math.min(failures * SECOND, LONGEST_PAUSE), listening);
    game.take(answer);
    const isEarly = Date.now() - began < WAIT_SECONDS * SECOND;
    if (isEarly && answer.view.version <= version) await pause(SECOND, listening);
  };
  try {
    while (!game.view.result) await firstOf(signal, listen, waking);
  } finally {
    byId("out-of-touch").hidden = true;
  }
}

// This deal's events are asked for again, since they show whether we are still on the line of play that stands.
const startOfDeal = (events) => events.findLast(({ type }) => type === "deal").index;

// A call made before a phone slept, or changed network, may never be answered.
async function waking(signal) {
  const shown = async (during) => {
    do await nextEvent(document, "visibilitychange", during);
    while (document.hidden);
  };
  await firstOf(signal, shown, (during) => nextEvent(window, "online", during));
}
