// Looking at the game that a friend's link leads to.

import { caller, Refused } from "../common/api.js";
import { readInvitation } from "./invitation.js";
import { NEEDS_SEAL_KEY, notices } from "./setup.js";

const DAMAGED = "This link does not open a game here. It may have been cut short, so ask your friend to send all of it again.";

const call = caller(notices);

// Resolves with the service's answer and what each later call must carry, or with null if the user gives up.
// A link that will never work is Refused, in words for the player.
export async function invitedGame(parameters, signal) {
  const carried = readInvitation(parameters);
  if (!carried) throw new Refused(DAMAGED);
  try {
    const answer = await call("v1/games/view", carried, signal);
    return answer && { answer, carried: { ...carried, seat: answer.view.seat } };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new Refused(error.code === "sealing_disabled" ? NEEDS_SEAL_KEY : DAMAGED);
  }
}
