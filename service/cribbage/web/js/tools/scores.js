// Scores that are typed into a tool.

import { Refused } from "../common/api.js";

// The service checks its range. `pointer` is the score's place in the request.
export function readScore(text, pointer) {
  if (!/^\d+$/.test(text.trim())) throw new Refused(`"${text.trim()}" is not a score. Give a whole number, such as 95.`, pointer);
  return Number(text);
}
