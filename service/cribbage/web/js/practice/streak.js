// How many hands in a row someone has got right, for each drill.

import { html } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";

const HANDS_REMEMBERED = 200;

const streakIn = (drill) => ({ run: 0, best: 0, hands: [], ...recall(`streak.${drill}`) });

export function streakInWords(drill) {
  const { run, best } = streakIn(drill);
  return [html("span", {}, `Streak: ${run}.`), " ", html("span", {}, `Best: ${best}.`)];
}

// False for a hand that was answered before, which does not count again.
export function countTowardsStreak(drill, hand, isRight) {
  const { run: before, best, hands } = streakIn(drill);
  if (hands.includes(hand)) return false;
  const run = isRight ? before + 1 : 0;
  remember(`streak.${drill}`, { run, best: Math.max(best, run), hands: [...hands, hand].slice(-HANDS_REMEMBERED) });
  return true;
}
