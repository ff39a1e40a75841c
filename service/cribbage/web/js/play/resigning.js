// The question that comes before a resignation.

import { agreed } from "../common/dialogs.js";
import { byId } from "../common/dom.js";

// Each skunk line between the two scores counts as one skunk.
export function skunksForResigning({ result, scores, skunk_lines, sides, seat }) {
  const [ours, theirs] = [scores[sides[seat]], scores[1 - sides[seat]]];
  return result ? 0 : skunk_lines.filter((line) => ours <= line && line < theirs).length;
}

// For every new view, since one may arrive while the question is open.
export function showCostOfResigning(view) {
  byId("resign-cost").textContent = ["", "It will count as a skunk.", "It will count as a double skunk."][skunksForResigning(view)];
}

export const agreesToResign = (signal) => agreed("resign-dialog", signal);
