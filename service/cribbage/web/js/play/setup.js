// The choices for a new game, which are remembered for the next.

import { caller, Refused } from "../common/api.js";
import { face } from "../common/cards.js";
import { Choices } from "../common/choices.js";
import { byId, fill } from "../common/dom.js";
import { Notices } from "../common/notices.js";
import { recall, remember } from "../common/storage.js";
import { VARIANTS } from "../common/variants.js";
import { linkToRules } from "../rules.js";

const SEAT = 0;

export const notices = new Notices(byId("setup-notices"));
const call = caller(notices);

function limits({ variant, counting }) {
  if (VARIANTS[variant].lowestWins) return { counting: ["auto"] };
  return counting === "auto" ? {} : { play_forced: [""] };
}

const choices = new Choices(byId("setup"), show, limits);

// The further choices are folded away, so their heading names any that are in force.
export function show() {
  choices.show();
  linkToRules(choices.values);
  const unusual = [...byId("more").querySelectorAll("input:checked")].filter((input) => !input.defaultChecked);
  byId("unusual").textContent = unusual.map((input) => input.labels[0].textContent.trim()).join(" · ");
}

export const offerLevel = (level) => choices.wish("level", level);

// Resolves with the service's answer and what each later call must carry, or with null.
export async function newGame(signal) {
  remember("choices", choices.wishes);
  const health = await call("health", undefined, signal);
  try {
    const answer = health && (await call("v1/games", { ...request(choices.values), sealed: health.sealing }, signal));
    return answer && { answer, carried: { seat: SEAT, seat_key: answer.seat_keys?.[SEAT] } };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    notices.tell(error.message);
    return null;
  }
}

const request = ({ level, players, target, variant, counting, play_forced }) => ({
  seats: Array.from({ length: Number(players) }, (_, seat) => (seat === SEAT ? "human" : level)),
  target: Number(target),
  variant,
  counting,
  play_forced: Boolean(play_forced),
});

fill(byId("fan"), ["5C", "5H", "JD", "5S", "5D"].map(face));
for (const [name, value] of Object.entries(recall("choices") ?? {})) choices.wish(name, String(value));
show();
