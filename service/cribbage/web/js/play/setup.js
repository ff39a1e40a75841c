// The choices for a new game, which are remembered for the next.

import { caller, Refused } from "../common/api.js";
import { face } from "../common/cards.js";
import { Choices } from "../common/choices.js";
import { byId, fill } from "../common/dom.js";
import { Notices } from "../common/notices.js";
import { recall, remember } from "../common/storage.js";
import { VARIANTS } from "../common/variants.js";
import { linkToRules } from "../rules.js";
import { invitationTo } from "./invitation.js";

const SEAT = 0;
const FRIENDS_SEAT = 1;
const FRIEND = "friend";

export const NEEDS_SEAL_KEY =
  "To play a friend, this server needs a seal key. Whoever runs it can make one with “cribbage keygen”, and put it in CRIBBAGE_SEAL_KEYS.";

export const notices = new Notices(byId("setup-notices"));
const call = caller(notices);

function limits({ level, variant, counting }) {
  const table = level === FRIEND ? { players: ["2"] } : {};
  if (VARIANTS[variant].lowestWins) return { ...table, counting: ["auto"] };
  return counting === "auto" ? table : { ...table, play_forced: [""] };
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

// The friend who was invited never made these choices.
export function offerRematch({ variant, target, counting, play_forced }) {
  wishFor({ level: FRIEND, variant, target, counting, play_forced });
}

function wishFor(wishes) {
  for (const [name, value] of Object.entries(wishes)) choices.wish(name, String(value));
}

// Resolves with the service's answer, what each later call must carry and any invitation, or with null.
export async function newGame(signal) {
  remember("choices", choices.wishes);
  const health = await call("health", undefined, signal);
  if (!health) return null;
  const { values } = choices;
  try {
    if (values.level === FRIEND && !health.sealing) throw new Refused(NEEDS_SEAL_KEY);
    const answer = await call("v1/games", { ...request(values), sealed: health.sealing }, signal);
    if (!answer) return null;
    const invitation = values.level === FRIEND ? invitationTo(answer.token, answer.seat_keys[FRIENDS_SEAT]) : undefined;
    return { answer, carried: { seat: SEAT, seat_key: answer.seat_keys?.[SEAT] }, invitation };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    notices.tell(error.message);
    return null;
  }
}

const request = ({ level, players, target, variant, counting, play_forced }) => ({
  seats: Array.from({ length: Number(players) }, (_, seat) => (seat === SEAT || level === FRIEND ? "human" : level)),
  target: Number(target),
  variant,
  counting,
  play_forced: Boolean(play_forced),
});

fill(byId("fan"), ["5C", "5H", "JD", "5S", "5D"].map(face));
wishFor(recall("choices") ?? {});
show();
