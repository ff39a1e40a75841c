// Whose turn it is, in a game between friends.

const TITLE = document.title;

export const isWithFriend = ({ seats, seat }) => seats.some((sitter, other) => sitter === "human" && other !== seat);

export const isOurTurn = ({ to_act, seat }) => to_act.includes(seat);

export function waitingFor({ phase, showing }, isStillInvited) {
  if (isStillInvited) return "Waiting for your friend to open the link and throw.";
  if (phase === "count") return `Your friend is counting their ${showing.crib ? "crib" : "hand"}.`;
  return `Your friend’s turn to ${phase}.`;
}

// The tab's title is all that shows of a game that waits in the background.
export function showTurnInTitle(view) {
  document.title = view && isWithFriend(view) ? `${turnInBrief(view)} · ${TITLE}` : TITLE;
}

function turnInBrief(view) {
  if (view.result) return "Game over";
  return isOurTurn(view) ? "Your turn" : "Friend’s turn";
}
